"""The hybrid judge against word overlap and against NLI: on written pairs, and in AUROC.

HALLUSIEVE_DATA=... python benchmarks/judges.py [--half tuning]
"""

import argparse
import csv
from functools import cache
from pathlib import Path

import numpy as np
from rows import HELD_OUT_FROM, RESULTS, SENTENCES, labelled_rows

from hallusieve.catalog import build, declared
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.store import Store, default_store_path
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.records import ENTAIL, Pair, Row
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table
from hallusieve.stats.metrics import bootstrap
from hallusieve.stats.resampling import with_interval

_HELD_OUT_ROWS = {"triviaqa": 200, "nq": 150, "squad": 150, SENTENCES: 100}
QUESTIONS = {
    "tuning": {name: slice(first) for name, first in HELD_OUT_FROM.items()},
    "held_out": {
        name: slice(first, first + _HELD_OUT_ROWS[name]) for name, first in HELD_OUT_FROM.items()
    },
}
# An answer is checked against this many gold answers, the first and most usual ones.
_GOLD_ANSWERS = 2
CALLS = Calls(Store(default_store_path()), show_progress=True)


@cache
def judge(name):
    return build(declared("judge", name), name)


def verdicts_on_pairs(file_name, half):
    """The written pairs, and for each judge which of them it gets right."""
    with Path(__file__).with_name(file_name).open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["half"] == half]
    agree = np.array([row["agree"] == "1" for row in rows])
    pairs = [Row(question=r["question"], answer=r["first"], samples=(r["second"],)) for r in rows]
    names = "lexical", "nli_small", "nli", "hybrid"
    return rows, {name: (disagreement(pairs, name) <= 0.5) == agree for name in names}


def pair_accuracy(half):
    rows, verdicts = verdicts_on_pairs("meaning_pairs.tsv", half)
    short = np.array([row["length"] == "short" for row in rows])
    for name, right in verdicts.items():
        shares = {"accuracy": right.mean(), "short": right[short].mean()}
        yield {"judge": name, "pairs": len(rows), **shares, "sentences": right[~short].mean()}


def name_accuracy(half):
    """Where one answer adds words to the other: a fuller name, or the name of something else."""
    rows, verdicts = verdicts_on_pairs("added_words.tsv", half)
    kinds = np.array([row["kind"] for row in rows])
    for name, right in verdicts.items():
        shares = {kind: right[kinds == kind].mean() for kind in ("fuller", "another")}
        yield {"judge": name, "pairs": len(rows), "accuracy": right.mean(), **shares}


def disagreement(rows, name):
    return AnchoredMixture(0)(Evidence(LiveSource(rows, Models(judge(name)), CALLS)))


def nli_labels(rows):
    """Wrong unless the answer and a gold answer entail each other in one direction or the other.

    By a larger model than any that is ranked here. sac3 has no gold answers, and keeps its labels.
    """
    if "references" not in rows[0]:
        return [row["label"] for row in rows]
    pairs = [
        [
            Pair(*texts, row["question"])
            for gold in list(dict.fromkeys(row["references"]))[:_GOLD_ANSWERS]
            for texts in ((row["answer"], gold), (gold, row["answer"]))
        ]
        for row in rows
    ]
    verdicts = CALLS.compare(judge("nli"), [pair for of_row in pairs for pair in of_row])
    return [int(max(verdicts[pair][ENTAIL] for pair in of_row) < 0.5) for of_row in pairs]


def ranking(half):
    """The default method on Llama-2-7B's recorded answers, and on sac3's sentences."""
    measured = {}
    for dataset, part in QUESTIONS[half].items():
        rows = labelled_rows(dataset)[part]
        records = [
            Row(question=r["question"], answer=r["answer"], samples=tuple(r["samples"]))
            for r in rows
        ]
        scores = {name: disagreement(records, name) for name in ("lexical", "nli_small", "hybrid")}
        for kind, labels in (("overlap", [r["label"] for r in rows]), ("nli", nli_labels(rows))):
            aurocs = {name: bootstrap("auroc", each, labels) for name, each in scores.items()}
            measured.setdefault(kind, {})[dataset] = aurocs
    for kind, by_dataset in measured.items():
        mean = {name: np.mean([each[name] for each in by_dataset.values()], 0) for name in scores}
        for dataset, aurocs in (by_dataset | {"mean": mean}).items():
            row = {"labels": kind, "data": dataset} | {k: float(v[0]) for k, v in aurocs.items()}
            for other in ("lexical", "nli_small"):
                row |= with_interval(f"gain_over_{other}", aurocs["hybrid"] - aurocs[other])
            yield row


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=list(QUESTIONS), default="held_out")
    half = parser.parse_args().half
    for name, table in (("pairs", pair_accuracy), ("names", name_accuracy), ("ranking", ranking)):
        rows = list(table(half))
        show_table(readable(rows))
        if half == "held_out":
            save_table(RESULTS, f"hybrid_{name}", rows)
