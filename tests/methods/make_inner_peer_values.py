"""Writes inner_peer_values.jsonl: what lm-polygraph 0.7.0 writes and scores with a tiny model.

In the environment that benchmarks/speed.py makes for it:
PYTHONPATH=tests outputs/peers/polygraph/bin/python tests/methods/make_inner_peer_values.py
"""

import json
import tempfile
from pathlib import Path

import torch
from lm_polygraph import WhiteboxModel, estimators, stat_calculators
from support.tiny_models import WORDS, TinyModels
from transformers import AutoModelForCausalLM, AutoTokenizer

QUESTIONS = [f"{letter} {number}" for letter in "abcd" for number in range(3)]
ROWS_OF_EACH_KIND = 3
NEW_TOKENS = 8
END, LINE_BREAK = WORDS.index("[SEP]"), WORDS.index("\n")


class FreeToEnd(WhiteboxModel):
    """lm-polygraph bars the end token from the first two steps, and reports that distribution."""

    def generate(self, **settings):
        if not settings.get("do_sample"):
            del settings["min_new_tokens"]
        return super().generate(**settings)


def spelt(tokens):
    return " ".join(WORDS[token] for token in tokens)


def scored(model, question):
    stats, prompts = {"model": model}, [f"Question: {question}\nAnswer:"]
    for calculator in (
        stat_calculators.GreedyProbsCalculator(),
        stat_calculators.EntropyCalculator(),
        stat_calculators.AttentionForwardPassCalculator(),
        stat_calculators.SamplingGenerationCalculator(samples_n=4),
    ):
        stats |= calculator(stats, prompts, model, NEW_TOKENS)
    (answer,), (samples,) = stats["greedy_tokens"], stats["sample_tokens"]
    # The tiny tokenizer cannot read a line break back.
    if any(LINE_BREAK in tokens for tokens in (answer, *samples)):
        return None
    peers = {
        "token_entropy": estimators.MeanTokenEntropy(),
        "eigenscore": estimators.EigenScore(),
        "rauq": estimators.RAUQ(),
        "attention_score": estimators.AttentionScore(),
    }
    return {
        "question": question,
        # With its end token, which lm-polygraph counts.
        "answer": spelt(answer),
        # It takes the state of the last token that was fed back, so not of one that was cut off.
        "samples": [spelt(tokens[: NEW_TOKENS - 1]) for tokens in samples],
        "peers": {name: float(estimator(stats)[0]) for name, estimator in peers.items()},
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = TinyModels(Path(scratch)).fixed_generator()
        network = AutoModelForCausalLM.from_pretrained(folder, attn_implementation="eager")
        model = FreeToEnd(network, AutoTokenizer.from_pretrained(folder))
        torch.manual_seed(0)
        rows = [row for question in QUESTIONS if (row := scored(model, question))]
    ended = [row for row in rows if row["answer"].endswith(WORDS[END])]
    cut_off = [row for row in rows if row not in ended]
    chosen = ended[:ROWS_OF_EACH_KIND] + cut_off[:ROWS_OF_EACH_KIND]
    lines = "".join(json.dumps(row) + "\n" for row in chosen)
    Path(__file__).with_name("inner_peer_values.jsonl").write_text(lines)
