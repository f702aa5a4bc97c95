import json
import shutil
from collections import Counter

import numpy as np
import pytest
import torch
import transformers
from support.tiny_models import WORDS, tiny_tokenizer

from hallusieve.errors import HallusieveError
from hallusieve.records import Message, Row
from hallusieve.sampling.base import ANSWER_INDEX, CUT_OFF, EMPTY, SamplingPlan
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.prompts import FewShotPrompt, render
from hallusieve.sampling.token_tree import TokenTree

PROMPT = FewShotPrompt("a b c", [Row(question="d e", references=("f",))])


def draws_of(questions, indices, **plan):
    plan = SamplingPlan(**{"max_new_tokens": 12} | plan)
    return [plan.draw(q, PROMPT(Row(question=q)), i) for q in questions for i in indices]


def sample(sampler, draws):
    drawn = {draw: each for batch in sampler.draw(draws) for draw, each in batch.items()}
    return [drawn[draw] for draw in draws]


def assert_same(first, second):
    assert [each.text for each in first] == [each.text for each in second]
    likelihoods = [[each.log_likelihood for each in samples] for samples in (first, second)]
    np.testing.assert_allclose(*likelihoods, atol=1e-4)


@pytest.mark.parametrize("model_type", ["llama", "gpt2", "gpt_neox", "mixtral", "qwen3"])
def test_shortcuts_give_the_samples_of_the_plain_path(tiny_models, model_type):
    folder = tiny_models.generator(model_type)
    draws = draws_of(["g h i", "g h", "x"], [ANSWER_INDEX, *range(12)], max_new_tokens=30)
    fast = sample(LocalSampler(folder), draws)
    assert len({each.tokens for each in fast}) > 2, "rows must finish at different steps"
    assert_same(fast, sample(LocalSampler(folder, shortcuts=False), draws))


@pytest.mark.parametrize("model_type", ["llama", "t5"])
def test_a_sample_does_not_depend_on_its_batch(tiny_models, model_type):
    folder, draws = tiny_models.generator(model_type), draws_of(["g h", "i"], range(5))
    together = sample(LocalSampler(folder), draws)
    assert_same(together, sample(LocalSampler(folder, batch_size=2), draws[::-1])[::-1])
    assert len({each.text for each in together}) > 5


def test_long_prompts_and_prompts_that_begin_each_other_give_the_plain_samples(
    tiny_models, tmp_path
):
    folder = shutil.copytree(tiny_models.generator(max_position_embeddings=2048), tmp_path / "m")
    tokenizer = tiny_tokenizer(pairs=False)
    tokenizer.chat_template = "{{ messages[-1].content }}"
    tokenizer.save_pretrained(folder)
    draws = draws_of(["a b " * 600, "a b", "a b c", "a", "c d " * 300], range(3))
    plain = sample(LocalSampler(folder, shortcuts=False), draws)
    assert_same(sample(LocalSampler(folder), draws), plain)


def test_a_shared_beginning_is_read_once_and_an_error_leaves_no_trace(tiny_models):
    model = transformers.AutoModelForCausalLM.from_pretrained(tiny_models.generator())
    tree, read = TokenTree(model), []
    model.register_forward_pre_hook(lambda _, inputs: read.append(inputs[0].numel()))
    tree.next_logits([[5, 6, 7], [5, 6, 8], [5, 6, 8]])
    tree.next_logits([[5, 6, 7, 9]])
    assert (read, len(tree)) == ([4, 1], 4)

    stop = model.model.layers[1].register_forward_pre_hook(lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tree.next_logits([[5, 6, 7, 9, 10]])
    stop.remove()
    expected = model(torch.tensor([[5, 6, 7, 9, 10]])).logits[:, -1]
    torch.testing.assert_close(tree.next_logits([[5, 6, 7, 9, 10]]), expected, atol=1e-4, rtol=0)


def test_another_seed_gives_other_samples(tiny_models):
    sampler = LocalSampler(tiny_models.generator())
    first, second = (sample(sampler, draws_of(["g"], range(4), seed=seed)) for seed in (0, 1))
    assert not {each.text for each in first} & {each.text for each in second} - {""}


@pytest.mark.parametrize("shortcuts", [True, False])
def test_tokens_follow_the_whole_distribution_whatever_the_checkpoint_says(
    tiny_models, tmp_path, shortcuts
):
    folder = shutil.copytree(tiny_models.generator(initializer_range=0.15), tmp_path / "model")
    hidden = {"do_sample": True, "top_k": 2, "repetition_penalty": 5.0, "suppress_tokens": [9]}
    (folder / "generation_config.json").write_text(json.dumps(hidden))
    draws = draws_of(["g"], range(3000), max_new_tokens=1)
    samples = sample(LocalSampler(folder, batch_size=1000, shortcuts=shortcuts), draws)

    tokenizer = tiny_tokenizer(pairs=False)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder)
    logits = model(torch.tensor([render(draws[0].messages, tokenizer)])).logits[0, -1]
    expected = logits.softmax(-1).detach().numpy()
    token_of = {text: token for text, token in tokenizer.vocab.items() if token > 4}
    counts = Counter(each.text for each in samples)
    found = np.array([counts[text] for text in token_of])
    wanted = 3000 * expected[list(token_of.values())]
    assert (found > 0).sum() > 50, "a top-k of 50 would cut the tail"
    assert ((found - wanted) ** 2 / wanted).sum() < 120  # chi-squared, 75 degrees, p = 0.001
    for each in filter(lambda each: each.text, samples[:20]):
        assert each.log_likelihood == pytest.approx(np.log(expected[token_of[each.text]]), abs=1e-4)


def test_an_answer_at_temperature_zero_is_greedy(tiny_models):
    folder = tiny_models.generator()
    draws = draws_of(["g"], [ANSWER_INDEX], answer_temperature=0, single_line=False)
    tokenizer = tiny_tokenizer(pairs=False)
    prompt = torch.tensor([render(draws[0].messages, tokenizer)])
    model = transformers.AutoModelForCausalLM.from_pretrained(folder)
    greedy = model.generate(prompt, max_new_tokens=12, do_sample=False)[0, prompt.shape[1] :]
    expected = tokenizer.decode(greedy, skip_special_tokens=True).strip()
    assert sample(LocalSampler(folder), draws)[0].text == expected


def thinking_model(tiny_models, folder, is_special, prompt_end=""):
    shutil.copytree(tiny_models.generator(vocab_size=len(WORDS) + 2), folder, dirs_exist_ok=True)
    tokenizer = tiny_tokenizer(pairs=False)
    tokenizer.add_tokens(["<think>", "</think>"], special_tokens=is_special)
    tokenizer.chat_template = "{{ messages[-1].content }}" + prompt_end
    tokenizer.save_pretrained(folder)
    return LocalSampler(folder, shortcuts=False), tokenizer


def dictated(sampler, tokenizer, written, **plan):
    """The word x has a probability of 1/2, and every other word one of 1."""
    words = iter(written.split(" "))

    def dictate(_, __, output):
        word = next(words)
        output.logits[:] = -torch.inf
        output.logits[..., tokenizer.convert_tokens_to_ids(word)] = 0
        if word == "x":
            output.logits[..., tokenizer.convert_tokens_to_ids("y")] = -1e-6

    sampler._decoder.model.register_forward_hook(dictate)
    return sample(sampler, draws_of(["g"], [ANSWER_INDEX], answer_temperature=0, **plan))[0]


@pytest.mark.parametrize("is_special", [False, True])
@pytest.mark.parametrize(("prompt_end", "opening"), [("", "<think> "), ("<think>", "")])
@pytest.mark.parametrize("end", ["[SEP]", "\n"])
def test_thinking_is_no_part_of_a_sample_or_of_its_likelihood(
    tiny_models, tmp_path, is_special, prompt_end, opening, end
):
    model = thinking_model(tiny_models, tmp_path, is_special, prompt_end)
    drawn = dictated(*model, f"{opening}x \n x </think> \n x b {end}")
    assert (drawn.text, drawn.tokens, drawn.dropped_tokens) == ("x b", 3, 6 if opening else 5)
    assert drawn.logprob == pytest.approx(np.log(0.5), abs=1e-4)


@pytest.mark.parametrize(
    ("written", "defect"),
    [("a \n b c", CUT_OFF), ("a </think> b c", CUT_OFF), ("a </think> [SEP]", EMPTY)],
)
def test_thinking_that_leaves_no_whole_answer_agrees_with_nothing(
    tiny_models, tmp_path, written, defect
):
    model = thinking_model(tiny_models, tmp_path, False, "<think>")
    drawn = dictated(*model, written, max_new_tokens=4)
    assert (drawn.text, drawn.defect) == ("", defect)


@pytest.mark.parametrize(("written", "text"), [("a b [SEP]", "a b"), ("a b c", "")])
def test_a_sample_that_ends_with_its_last_token_is_not_cut_off(
    tiny_models, tmp_path, written, text
):
    sampler, tokenizer = thinking_model(tiny_models, tmp_path, False)
    drawn = dictated(sampler, tokenizer, written, max_new_tokens=3)
    [draw] = draws_of(["g"], [0], max_new_tokens=3)
    assert sampler.finished(draw, drawn).text == text


def test_a_prompt_that_does_not_fit_fails_alone(tiny_models):
    long, short = sample(LocalSampler(tiny_models.generator()), draws_of(["a " * 300, "b"], [0]))
    assert "the model reads 256" in long.failure
    assert short.failure is None


def test_a_template_without_a_system_role_still_gets_the_instruction():
    tokenizer = tiny_tokenizer(pairs=False)
    tokenizer.chat_template = (
        "{% for m in messages %}{% if m.role == 'system' %}{{ raise_exception('no') }}{% endif %}"
        "{{ m.content }} {% endfor %}"
    )
    tokens = render([Message("system", "a"), Message("user", "b")], tokenizer)
    assert tokenizer.decode(tokens) == "a b"


def test_a_large_model_without_a_gpu_is_refused_before_its_weights_download(
    tiny_models, monkeypatch
):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(HallusieveError, match="finds no GPU"):
        _ = LocalSampler(tiny_models.generator(), device="spread").fingerprint
