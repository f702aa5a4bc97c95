"""Summaries, which are read in parts, against one plain pass over the prompt and the text."""

import numpy as np
import pytest
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers

from hallusieve.errors import HallusieveError
from hallusieve.records import Message
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.prompts import render, reply_tokens
from hallusieve.sampling.summaries import OF_ATTENTION, OF_LOGITS, OF_STATES, Reply, Summary

PROMPT = (Message("user", "a b c d e f"),)
EVERY = [*map(Summary, OF_LOGITS), *(Summary(name, "all") for name in OF_STATES + OF_ATTENTION)]


def by_one_pass(folder, reply):
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, attn_implementation="eager")
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    prompt, tokens = render(reply.messages, tokenizer), tokenizer(reply.text)["input_ids"]
    with torch.no_grad():
        inputs = torch.tensor([prompt + tokens])
        output = model(inputs, output_hidden_states=True, output_attentions=True)
    first, steps = len(prompt), range(len(prompt) - 1, len(prompt) + len(tokens) - 1)
    logprobs = output.logits[0, steps].log_softmax(-1).numpy()
    states = torch.cat(output.hidden_states).numpy().swapaxes(0, 1)
    attention = torch.cat(output.attentions).numpy().transpose(2, 0, 1, 3)
    own = np.array([attention[i, ..., i] for i in range(len(attention))])
    back = np.array([attention[i, ..., : first - 1].mean(-1) for i in steps])
    new = np.array([attention[i, ..., first - 1 : i + 1].mean(-1) for i in steps])
    return {
        "logprobs": logprobs[range(len(tokens)), tokens],
        "entropies": -(np.exp(logprobs) * logprobs).sum(-1),
        "token_states": states[first:],
        "last_state": states[-1],
        "mean_state": states[first:].mean(0),
        "prompt_state": states[first - 1],
        "attention": attention[first:],
        "self_attention": own[first:],
        "log_self_attention": np.log(own + 1e-12).sum(0),
        "lookback": (back / (back + new)).mean(0),
    }


@pytest.mark.parametrize(
    ("model_type", "settings"),
    [*((name, {}) for name in ("llama", "gpt2", "gpt_neox")), ("mixtral", {"sliding_window": 6})],
)
def test_every_summary_is_that_of_one_plain_pass(tiny_models, monkeypatch, model_type, settings):
    monkeypatch.setattr("hallusieve.sampling.reading._TOKENS_PER_PART", 4)
    monkeypatch.setattr("hallusieve.sampling.reading._MOST_REPLY_TOKENS", 21)
    sampler = LocalSampler(folder := tiny_models.generator(model_type, **settings))
    usual = sampler._decoder.model.config._attn_implementation
    prompts = [PROMPT, (Message("user", "a b c x"),), (Message("user", "a b c x y z"),)]
    asked = {"n o": [Summary("last_state", "all")]}
    asked |= dict.fromkeys(["g h i j k l", "m", "g h", "g h p"], EVERY)
    wanted = {Reply(prompt, text): asked[text] for prompt in prompts for text in asked}
    readings = {reply: each for batch in sampler.read(wanted) for reply, each in batch.items()}
    for reply, summaries in wanted.items():
        expected = by_one_pass(folder, reply)
        for summary in summaries:
            np.testing.assert_allclose(
                readings[reply][summary], expected[summary.name], 1e-3, 1e-4, err_msg=summary.name
            )
    assert sampler._decoder.model.config._attn_implementation == usual


def test_common_beginnings_are_read_once_and_nothing_unasked_is_computed(tiny_models):
    sampler, passes, predicted = LocalSampler(tiny_models.generator()), [], []
    model = sampler._decoder.model
    model.model.embed_tokens.register_forward_pre_hook(
        lambda _, inputs: passes.append((inputs[0].numel(), model.config._attn_implementation))
    )
    model.lm_head.register_forward_pre_hook(lambda _, inputs: predicted.append(inputs[0].shape[1]))
    wanted = {}
    for prompt in (PROMPT, (Message("user", "a b c d e x"),)):
        wanted[Reply(prompt, "g h")] = [Summary("entropies"), Summary("log_self_attention")]
        wanted |= {Reply(prompt, text): [Summary("last_state")] for text in ("i j", "i k", "l")}
    list(sampler.read(wanted))
    # The prompt has ten tokens, of which seven are shared. Its last one is read with each group.
    assert passes == [(10 + 2, "eager"), (1 + 4, "sdpa"), (3 + 2, "eager"), (1 + 4, "sdpa")]
    assert predicted == [3, 3]


def test_a_reply_is_spelt_as_the_model_would_write_it_after_the_prompt():
    words = ["</s>", "Answer", ":", "Ċ", "Lima", "ĠLima"]
    inner = Tokenizer(models.WordLevel({word: i for i, word in enumerate(words)}, "</s>"))
    inner.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=inner, eos_token="</s>")
    assert reply_tokens("Lima", [1, 2], tokenizer) == [5]
    assert reply_tokens(" ", [1, 2], tokenizer) == [0]
    tokenizer.chat_template = "{{ messages }}"
    assert reply_tokens("Lima", [3], tokenizer) == [4]


def test_layers_are_chosen_by_name_or_number():
    assert Summary("last_state").among(32) == [16]
    assert Summary("lookback", "middle_third").among(32) == list(range(10, 23))
    assert Summary("lookback", "middle_third").among(2) == [0, 1]
    assert Summary("last_state", [2, -3]).among(2) == [2, -3]
    with pytest.raises(HallusieveError, match="no layer 2 for lookback"):
        Summary("lookback", 2).among(2)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["hidden"], "'hidden'"),
        (["last_state", "top"], "'top'"),
        (["last_state", 0.5], "0.5"),
        (["entropies", 1], "no layers"),
        (["last_state", 1, "verifier"], "'verifier'"),
    ],
)
def test_a_bad_summary_is_named(arguments, named):
    with pytest.raises(HallusieveError, match=named):
        Summary(*arguments)
