"""Sampling, which is timed against Transformers and so needs no other environment."""

import time
from functools import cache

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from hallusieve.catalog import declared
from hallusieve.data.questions import QuestionFile
from hallusieve.records import Row
from hallusieve.sampling.base import SamplingPlan
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.prompts import FewShotPrompt, render

CHECKPOINT = declared("model", "smollm2_135m")["checkpoint"]
PLAN = SamplingPlan()


@cache
def plain_model():
    model = AutoModelForCausalLM.from_pretrained(CHECKPOINT, dtype=torch.float32)
    return model, AutoTokenizer.from_pretrained(CHECKPOINT)


def sampling_works(questions):
    """Both draw ten samples at temperature 1 with no top-k, and stop at the end of the line."""
    _, examples = QuestionFile().load().split(5, None, lambda question: True)
    prompt = FewShotPrompt("Answer each question with a few words only.", examples)
    prompts = [prompt(Row(question=question)) for question in questions]

    def ours():
        sampler = LocalSampler(CHECKPOINT)
        assert sampler._decoder
        started = time.perf_counter()
        list(
            sampler.draw([PLAN.draw("", each, i) for each in prompts for i in range(PLAN.samples)])
        )
        return time.perf_counter() - started

    def generate():
        model, tokenizer = plain_model()
        line_ends = [i for token, i in tokenizer.get_vocab().items() if "Ċ" in token]
        torch.manual_seed(0)
        started = time.perf_counter()
        for messages in prompts:
            inputs = torch.tensor([render(messages, tokenizer)])
            model.generate(
                inputs,
                attention_mask=torch.ones_like(inputs),
                do_sample=True,
                top_k=0,
                num_return_sequences=PLAN.samples,
                max_new_tokens=PLAN.max_new_tokens,
                eos_token_id=[tokenizer.eos_token_id, *line_ends],
            )
        return time.perf_counter() - started

    return {"generate": generate, "ours": ours}
