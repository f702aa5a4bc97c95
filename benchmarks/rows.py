"""The labelled rows that every benchmark reads."""

import json
import os
from functools import cache
from pathlib import Path

from hallusieve.catalog import build, declared
from hallusieve.data.grounded import GroundedFile, subsample
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.labels import GoldLabeller
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.text.hashing import digest

SENTENCES = "sac3"
# The hybrid judge was tuned on the questions before these.
HELD_OUT_FROM = {"triviaqa": 100, "nq": 100, "squad": 100, SENTENCES: 60}
RESULTS = Path("results/speed")


@cache
def labelled_rows(dataset, target="llama2_7b"):
    """In a fixed random order: for a recording, that of the committed matrices."""
    data = os.environ.get("HALLUSIEVE_DATA")
    if dataset == SENTENCES:
        with Path(data or ".", "sentence_answers/sac3_nq.jsonl").open(encoding="utf-8") as file:
            return sorted(map(json.loads, file), key=lambda row: digest(row["question"]))
    sampler = build(declared("model", target) | {"dataset": dataset, "data": data}, target)
    questions = build(declared("dataset", dataset) | {"data": data}, dataset).load()
    rows, _ = questions.split(5, None, sampler.covers)
    source = LiveSource(rows, Models(LexicalJudge(), sampler))
    answers, samples = source.answers(), Evidence(source).texts("target")
    labels = GoldLabeller()(rows, answers)
    return [
        {
            "question": row.question,
            "answer": answer,
            "samples": texts,
            "references": row.references,
            "label": label,
        }
        for row, answer, texts, label in zip(rows, answers, samples, labels, strict=True)
    ]


def rows_with_context(dataset, count):
    examples = GroundedFile(f"grounded/{dataset}.jsonl", data=os.environ.get("HALLUSIEVE_DATA"))
    rows = (example.row for example in subsample(examples.load(), count, seed=1))
    return [{"question": r.question, "context": list(r.context), "answer": r.answer} for r in rows]


def wikibio_rows(count):
    path = Path(os.environ.get("HALLUSIEVE_DATA", "."), "sampled/wikibio.jsonl")
    with path.open(encoding="utf-8") as file:
        rows = sorted(map(json.loads, file), key=lambda row: digest(row["answer"]))[:count]
    return [
        {
            "answer": row["answer"],
            "samples": row["samples"],
            "sentences": [sentence["text"] for sentence in row["sentences"]],
        }
        for row in rows
    ]


def long_row(context_sentences, answer_sentences):
    sentences = [
        f"Warehouse {n} shipped {7 * n + 3} crates of copper wire to the northern depot."
        for n in range(context_sentences)
    ]
    told = sentences[:: context_sentences // answer_sentences]
    return {"context": " ".join(sentences), "answer": " ".join(told)}
