"""Scoring a cell with several methods on the same rows and folds, and ranking them."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from hallusieve.experiments.cell import Cell
from hallusieve.methods.base import Learned, Method
from hallusieve.records import Floats, Ints
from hallusieve.runner.places import Config
from hallusieve.stats.metrics import METRICS, SCORE_DECIMALS, bootstrap
from hallusieve.stats.resampling import with_interval
from hallusieve.stats.splits import cross_fitting_splits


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
            known = cell.evidence().take(train)
            fitted = copy.deepcopy(method).fit(known, cell.labels[train])
            scores[test] = _as_quantiles(fitted(evidence.take(test)), fitted(known))
    else:
        scores = method(evidence)
    target, verifier = (evidence.samples_used(role).mean() for role in ("target", "verifier"))
    return Scored(scores, float(target), float(verifier))


def _as_quantiles(scores: Floats, training_scores: Floats) -> Floats:
    """Put the folds on one scale. Flags have one already.

    A fold with many wrong answers is scored by a model that saw few, so pooled probabilities
    would order tied rows against their labels, and understate every learned method.
    """
    if np.isin(np.append(scores, training_scores), (0, 1)).all():
        return scores
    values, counts = np.unique(training_scores.round(SCORE_DECIMALS), return_counts=True)
    quantiles = (counts.cumsum() - counts / 2) / counts.sum()
    return np.interp(scores.round(SCORE_DECIMALS), values, quantiles, left=0, right=1)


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
