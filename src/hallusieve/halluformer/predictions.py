"""One system's scores on one test set, stored as numbers only. Tables are rebuilt from these."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.errors import HallusieveError
from hallusieve.files import write_rows
from hallusieve.files.versioned import read_versioned, write_versioned
from hallusieve.records import Floats, Ints, Row
from hallusieve.stats.metrics import SCORE_DECIMALS

FORMAT_VERSION = 1
FOLDER = "predictions"


@dataclass(frozen=True)
class Predictions:
    """Rows of a group share their context. `tokens` is a row's length before truncation."""

    system: str
    dataset: str
    facts: Mapping[str, Any]
    ids: Sequence[str]
    groups: Ints
    tokens: Ints
    labels: Ints
    scores: Floats

    @classmethod
    def of(
        cls,
        system: str,
        dataset: str,
        facts: Mapping[str, Any],
        rows: Sequence[Row],
        tokens: Sequence[int],
        scores: Floats,
    ) -> "Predictions":
        numbers: dict[tuple[str, ...], int] = {}
        groups = [numbers.setdefault(row.context, len(numbers)) for row in rows]
        ids, labels = [str(row.id) for row in rows], np.array([row.label for row in rows])
        scores = scores.round(SCORE_DECIMALS)
        return cls(system, dataset, facts, ids, np.array(groups), np.array(tokens), labels, scores)

    def rows(self) -> list[dict[str, Any]]:
        arrays = (self.groups, self.tokens, self.labels, self.scores)
        return [
            dict(zip(("id", "group", "tokens", "label", "score"), row, strict=True))
            for row in zip(self.ids, *(array.tolist() for array in arrays), strict=True)
        ]

    def write(self, results: Path) -> None:
        """The description comes last: where it exists, the piece is whole."""
        path = description_path(results, self.system, self.dataset)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_rows(path.with_suffix(".csv"), self.rows())
        description = {"system": self.system, "dataset": self.dataset, "facts": dict(self.facts)}
        write_versioned(path, FORMAT_VERSION, description)


def description_path(results: Path, system: str, dataset: str) -> Path:
    return results / FOLDER / f"{system}--{dataset}.json"


def read_predictions(path: Path) -> Predictions:
    """From a description and the CSV file beside it."""
    with read_versioned(path, FORMAT_VERSION, "of predictions") as description:
        with path.with_suffix(".csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        if not rows:
            raise ValueError("its CSV file has no rows")
        groups, tokens, labels = (
            np.array([int(row[column]) for row in rows]) for column in ("group", "tokens", "label")
        )
        return Predictions(
            description["system"],
            description["dataset"],
            description["facts"],
            [row["id"] for row in rows],
            groups,
            tokens,
            labels,
            np.array([float(row["score"]) for row in rows]),
        )


def read_all_predictions(results: Path) -> list[Predictions]:
    paths = sorted((results / FOLDER).glob("[!.]*.json"))
    if not paths:
        raise HallusieveError(f"There are no predictions in {results / FOLDER}.")
    return [read_predictions(path) for path in paths]
