"""Whole scorers on the same labelled rows: how long each takes, and how well it ranks."""

from statistics import median

import numpy as np
from processes import distinct_rows, score_file
from rows import HELD_OUT_FROM, SENTENCES, labelled_rows

from hallusieve.stats.metrics import bootstrap
from hallusieve.stats.resampling import with_interval

ROWS = {"triviaqa": 130, "nq": 70, SENTENCES: 30}
TURNS = 5
FILE_ROWS = 10_000
TIMED = {
    "uqlm": ("uqlm", "scorers"),
    "same_scorers": ("ours", "scorers"),
    "with_answer": ("ours", "scorers_with_answer"),
    "default": ("ours", "default"),
}
RANKED = [("uqlm", "scorers"), ("ours", "scorers"), ("ours", "default"), ("polygraph", "scorers")]


def time_scorers(run):
    """Each turn gives every side the same new rows, since the cost of a row varies widely."""
    for dataset, count in ROWS.items():
        rows, size = _held_out(dataset), count // TURNS
        turns = [_turn(run, dataset, rows[i : i + size]) for i in range(0, count, size)]
        yield {"data": dataset, "rows": count, **_times(turns)}


def rank_scorers(run):
    return _quality({dataset: _aurocs(run, _held_out(dataset)) for dataset in ROWS})


def _held_out(dataset):
    return labelled_rows(dataset)[HELD_OUT_FROM[dataset] :][: ROWS[dataset]]


def _turn(run, dataset, rows):
    replies = {name: run(side, task, rows) for name, (side, task) in TIMED.items()}
    seconds, peak = score_file(distinct_rows(labelled_rows(dataset), FILE_ROWS))
    return replies | {"lexical": {"seconds": seconds / FILE_ROWS * len(rows), "peak": peak}}


def _times(turns):
    """A ratio is the median over the turns of uqlm's time over ours."""

    def ratio(name):
        return median(turn["uqlm"]["seconds"] / turn[name]["seconds"] for turn in turns)

    def total(name, what):
        return sum(turn[name][what] for turn in turns)

    return {
        **{f"{name}_s": total(name, "seconds") for name in TIMED},
        **{f"{name}_pairs": total(name, "pairs") for name in TIMED},
        "same_scorers_ratio": ratio("same_scorers"),
        "with_answer_ratio": ratio("with_answer"),
        "default_ratio": ratio("default"),
        "lexical_ratio": round(ratio("lexical")),
        "lexical_peak_mb": max(turn["lexical"]["peak"] for turn in turns),
    }


def _aurocs(run, rows):
    labels = [row["label"] for row in rows]
    return {
        f"{side}: {score}": bootstrap("auroc", values, labels)
        for side, task in RANKED
        for score, values in run(side, task, rows)["scores"].items()
    }


def _quality(by_dataset):
    mean = {
        name: np.mean([each[name] for each in by_dataset.values()], 0) for name in by_dataset["nq"]
    }
    for dataset, aurocs in (by_dataset | {"mean": mean}).items():
        for name, auroc in aurocs.items():
            yield {
                "data": dataset,
                "rows": ROWS.get(dataset, sum(ROWS.values())),
                "scorer": name,
                **with_interval("auroc", auroc),
                **with_interval("gain_of_default", aurocs["ours: default"] - auroc),
            }
