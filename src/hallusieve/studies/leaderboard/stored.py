"""What a judge made of a set, as numbers only: its matrices, and the scores that need more."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.catalog import build_methods, declared
from hallusieve.data.predictions import FOLDER, Predictions, read_all_predictions, save_predictions
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.evaluator import Evaluation, evaluate
from hallusieve.evidence.matrices import (
    SELF_BLOCKS,
    Matrices,
    block_name,
    piece_path,
    read_matrices,
    read_piece,
    write_piece,
)
from hallusieve.records import Config, Mask
from hallusieve.studies.leaderboard.sets import AnswerSet

MATRICES = "matrices"
# The sets bring their own labels, which follow none of our rules.
_RULE = "given"
# The matrices are kept in float32.
_SAME_SCORE = 1e-5


@dataclass(frozen=True)
class Judged:
    """Each method's scores under one judge, on the rows that all judges of the set share."""

    judge: str
    data: str
    model: str
    development: Mask
    methods: dict[str, Predictions]


def require_storable(folder: Path, settings: Config, answers: AnswerSet) -> None:
    """Asked before any pair is judged, since that can take hours."""
    counts = {len(row.samples or ()) for row in answers.rows}
    if len(counts) > 1 or 0 in counts or any(row.answer is None for row in answers.rows):
        raise HallusieveError(
            "With leaderboard.rows, each row needs an answer and equally many samples, which those "
            f"of {settings['dataset']} lack. Leave it out with leaderboard.sets."
        )
    if not (path := _path(folder, settings)).exists():
        return
    stored, arrays = read_piece(path)
    differing = [key for key, value in settings.items() if stored.get(key) != value]
    if arrays["ids"].tolist() != [row.id for row in answers.rows]:
        differing.append("rows")
    if differing:
        raise HallusieveError(
            f"{path} exists with other {' and '.join(differing)}. Pieces are never overwritten: "
            "choose another leaderboard.folder."
        )


def store(folder: Path, settings: Config, answers: AnswerSet, evaluation: Evaluation) -> None:
    """A method's scores are kept only if the matrices do not give them back."""
    path, judge, name = _path(folder, settings), settings["judge"], settings["dataset"]
    if not path.exists():
        cells = [[answers.model, None]]
        write_piece(path, {**settings, "cells": cells}, _arrays(answers, evaluation.cell))
    replayed = _replayed(read_matrices(folder / MATRICES / judge, name))
    kept = _of_judge(_predictions(folder), judge, name)
    for method in evaluation.scored:
        own = replace(evaluation.predictions(method), dataset=name, facts={"judge": judge})
        if method in kept or not _is_same(own, replayed.get(method)):
            kept[method] = own
    if kept:
        save_predictions(folder, f"{judge}--{name}", list(kept.values()))


def read_judged(folder: Path) -> Iterator[Judged]:
    """It needs neither a model nor the sets."""
    predictions = _predictions(folder)
    for path in sorted((folder / MATRICES).glob("*/*/000.npz")):
        judge, name = path.parts[-3:-1]
        stored = read_matrices(folder / MATRICES / judge, name)
        ((model, _),) = stored.cells()
        methods = _replayed(stored) | _of_judge(predictions, judge, name)
        yield Judged(judge, name.partition("--")[0], model, stored.arrays["development"], methods)


def _path(folder: Path, settings: Config) -> Path:
    return piece_path(folder / MATRICES / settings["judge"], settings["dataset"], 0)


def _arrays(answers: AnswerSet, cell: Cell) -> dict[str, Any]:
    arrays: dict[str, Any] = {
        "ids": cell.ids,
        "groups": cell.groups,
        "development": answers.development,
        f"labels/{answers.model}/{_RULE}": cell.labels.astype(np.int8),
    }
    for roles in SELF_BLOCKS:
        block = cell.evidence().compare(*roles)
        arrays[block_name(roles, answers.model, None)] = block.astype(np.float32)
    # A pair that failed holds a placeholder, which must not pass for a verdict.
    if failed := list(cell.evidence().gaps(()).values()):
        raise HallusieveError(f"{len(failed)} rows of {answers.data} failed: {failed[0].reason}.")
    return arrays


def _replayed(stored: Matrices) -> dict[str, Predictions]:
    """The scores of those methods of `all` that read nothing but the matrices."""
    ((model, _),) = stored.cells()
    source = stored.replay(model, None, stored.sample_counts(model, None)["target"])
    cell = Cell(stored.arrays["groups"].astype(str).tolist(), stored.labels(model, _RULE), source)
    evaluation = evaluate(cell, build_methods(declared("method", "all")))
    return {
        name: replace(evaluation.predictions(name), ids=stored.arrays["ids"])
        for name in evaluation.scored
    }


def _is_same(own: Predictions, replayed: Predictions | None) -> bool:
    return replayed is not None and np.allclose(own.scores, replayed.scores, 0, _SAME_SCORE)


def _predictions(folder: Path) -> list[Predictions]:
    return read_all_predictions(folder) if (folder / FOLDER).is_dir() else []


def _of_judge(predictions: list[Predictions], judge: str, name: str) -> dict[str, Predictions]:
    return {p.system: p for p in predictions if (p.facts["judge"], p.dataset) == (judge, name)}
