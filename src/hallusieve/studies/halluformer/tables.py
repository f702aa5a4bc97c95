"""HalluFormer's tables, made from stored predictions alone."""

from collections.abc import Iterator, Sequence

import numpy as np

from hallusieve.data.predictions import Predictions
from hallusieve.evaluation.measures import Columns, by_answer
from hallusieve.reporting.latex import CONFUSION_COUNTS
from hallusieve.stats.metrics import CLASSIFYING, confusion
from hallusieve.studies.checkers import Layout, Tables
from hallusieve.studies.halluformer.figures import figures
from hallusieve.studies.halluformer.published import PUBLISHED

_DETAILS = (
    "positives",
    "test_cpu_seconds",
    "processes",
    "precision_low",
    "precision_high",
    "recall_low",
    "recall_high",
)
_SYSTEM_FACTS = ("encoder", "inputs", "trained_on", "train_rows", "epochs", "best_epoch")
# Fewer rows than this on one side of the length limit make no table row of their own.
_SMALLEST_BAND = 20


def tables(pieces: Sequence[Predictions]) -> Tables:
    return {
        "table": _results_table(pieces),
        "gains": _gains_table(pieces),
        "systems": _systems_table(pieces),
        "confusion": _confusion_table(pieces),
    }


HALLUFORMER = Layout(tables, figures, _DETAILS)


def _results_table(pieces: Sequence[Predictions]) -> list[Columns]:
    """The paper's Table 1 with intervals, and its own figures below ours."""
    table = []
    for dataset in sorted({piece.dataset for piece in pieces}):
        for piece in pieces:
            if piece.dataset == dataset:
                table += [_result(part, band) for band, part in _bands(piece)]
        if paper := PUBLISHED.get(dataset):
            names = {"dataset": dataset, "system": "paper", "band": "all"}
            sizes = {"rows": paper.rows, "positives": paper.positives}
            table.append({**names, **sizes, **paper.trained})
    return table


def _result(piece: Predictions, band: str) -> Columns:
    return {
        "dataset": piece.dataset,
        "system": piece.system,
        "band": band,
        "rows": len(piece.labels),
        "positives": int(piece.labels.sum()),
        **by_answer(piece, CLASSIFYING),
        "test_cpu_seconds": _whole(piece.facts.get("test_cpu_seconds")) if band == "all" else None,
    }


def _gains_table(pieces: Sequence[Predictions]) -> list[Columns]:
    """What each baseline's reference system gains over it, on the rows that both scored."""
    by_name = {(piece.system, piece.dataset): piece for piece in pieces}
    table = []
    for baseline in pieces:
        system = by_name.get((baseline.facts.get("reference", ""), baseline.dataset))
        if system is None or system is baseline:
            continue
        _, ours, theirs = np.intersect1d(system.ids, baseline.ids, return_indices=True)
        if len(set(system.labels[ours])) < 2:
            continue
        paired = by_answer(system.only(ours), ("f1", "auroc"), baseline.only(theirs))
        names = {"dataset": system.dataset, "system": system.system, "baseline": baseline.system}
        gains = {column: value for column, value in paired.items() if "gain" in column}
        table.append(names | {"rows": len(ours)} | gains)
    return table


def _systems_table(pieces: Sequence[Predictions]) -> list[Columns]:
    """What each system is, and what its training cost."""
    systems = {piece.system: piece.facts for piece in pieces}
    return [
        {
            "system": system,
            **{name: facts.get(name) for name in _SYSTEM_FACTS},
            # As text, or three decimals would show most rates as 0.
            "learning_rate": f"{facts['recipe']['learning_rate']:g}" if "recipe" in facts else None,
            "processes": facts.get("processes"),
            "train_cpu_seconds_each": _whole(facts.get("train_cpu_seconds")),
            "caveat": facts.get("caveat"),
        }
        for system, facts in systems.items()
    ]


def _confusion_table(pieces: Sequence[Predictions]) -> list[Columns]:
    table: list[Columns] = []
    for piece in pieces:
        counts = confusion(piece.scores, piece.labels).ravel().tolist()
        named = dict(zip(CONFUSION_COUNTS, counts, strict=True))
        table.append({"dataset": piece.dataset, "system": piece.system, **named})
    return table


def _bands(piece: Predictions) -> Iterator[tuple[str, Predictions]]:
    """All rows, then those that the model read whole and those that were cut."""
    limit = piece.facts["max_length"]
    whole = piece.lengths <= limit
    yield "all", piece
    bands = {f"up to {limit} tokens": whole, f"over {limit} tokens": ~whole}
    if all(chosen.sum() >= _SMALLEST_BAND for chosen in bands.values()):
        yield from ((band, piece.only(chosen)) for band, chosen in bands.items())


def _whole(seconds: float | None) -> int | None:
    return None if seconds is None else round(seconds)
