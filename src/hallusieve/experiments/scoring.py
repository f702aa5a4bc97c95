"""Scoring a cell with several methods on the same rows and folds, and ranking them."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hallusieve.experiments.cell import Cell, Config
from hallusieve.methods.base import Learned, Method
from hallusieve.metrics import METRICS, Estimate, bootstrap
from hallusieve.records import Floats, Ints
from hallusieve.splits import cross_fitting_splits


@dataclass(frozen=True)
class Folds:
    count: int = 5
    seed: int = 0
    fit_rows: int | None = None

    @classmethod
    def of(cls, config: Config) -> "Folds":
        return cls(config["evaluation"]["folds"], config["seed"], config["evaluation"]["fit_rows"])

    def splits(self, cell: Cell) -> list[tuple[Ints, Ints]]:
        return cross_fitting_splits(cell.keys, self.count, self.seed, self.fit_rows)


@dataclass(frozen=True)
class Scored:
    """A method's scores, and the samples that it used for an average question."""

    scores: Floats
    target_samples: float
    verifier_samples: float


def score_cell(method: Method, cell: Cell, folds: Folds) -> Scored:
    """A learned method scores each fold with a copy that was fitted on the other folds only."""
    evidence = cell.evidence()
    if isinstance(method, Learned):
        scores = np.empty(len(evidence))
        for train, test in folds.splits(cell):
            fitted = copy.deepcopy(method).fit(cell.evidence().take(train), cell.labels[train])
            scores[test] = fitted(evidence.take(test))
    else:
        scores = method(evidence)
    target, verifier = (evidence.samples_used(role).mean() for role in ("target", "verifier"))
    return Scored(scores, float(target), float(verifier))


def ranking_table(
    scored: Mapping[str, Scored], labels: Ints, baseline: str
) -> list[dict[str, Any]]:
    """One row per method: each metric, and its paired gain over the baseline, with intervals."""
    replicates = {
        name: {metric: bootstrap(metric, each.scores, labels) for metric in METRICS}
        for name, each in scored.items()
    }
    table = []
    for name, each in scored.items():
        row: dict[str, Any] = {"method": name}
        for metric, values in replicates[name].items():
            row |= with_interval(metric, values)
            row |= with_interval(f"{metric}_gain", values - replicates[baseline][metric])
        row |= {"target_samples": each.target_samples, "verifier_samples": each.verifier_samples}
        table.append(row | {"baseline": baseline, "questions": len(labels)})
    return table


def with_interval(name: str, replicates: Floats) -> dict[str, float]:
    """The columns `name`, `name_low` and `name_high`."""
    value, low, high = Estimate.of(replicates)
    return {name: value, f"{name}_low": low, f"{name}_high": high}
