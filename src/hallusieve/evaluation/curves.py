"""Curves of AUROC against a setting or a cost, measured on one cell."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Protocol

import numpy as np

from hallusieve.errors import MissingEvidence
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.cross_fitting import Folds, score_whole_cell
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.base import Method
from hallusieve.methods.consistency import Mixture
from hallusieve.methods.sequential import SequentialDetector
from hallusieve.methods.tuned import WEIGHTS
from hallusieve.methods.two_stage import OperatingPoint, frontier
from hallusieve.records import CROSS, OWN, Floats, Ints
from hallusieve.scores.pairwise import blend
from hallusieve.stats.metrics import decisions_auroc
from hallusieve.stats.resampling import times_drawn, with_interval

HELD_OUT, FRESH = "other questions", "fresh samples (no hold-out)"


class Point(NamedTuple):
    """`place` holds the settings and costs; `auroc` is as `metrics.bootstrap` returns it."""

    series: str
    place: dict[str, float]
    auroc: Floats

    def row(self) -> dict[str, Any]:
        return {"series": self.series, **self.place, **with_interval("auroc", self.auroc)}


class Analysis(Protocol):
    """`x` is a key of each point's place. The methods `beside` are drawn as levels, if they ran."""

    x: ClassVar[str]
    beside: Sequence[str]

    def measure(self, cell: Cell, folds: Folds) -> list[Point]: ...


@dataclass
class MixtureCurve:
    x: ClassVar[str] = "lambda"
    beside: Sequence[str] = ()

    def measure(self, cell: Cell, folds: Folds) -> list[Point]:
        points = []
        for series, mixture in (("mixture", Mixture()), ("anchored_mixture", AnchoredMixture())):
            own, cross, _ = _Stages.of(cell, mixture)
            points += [
                Point(series, {self.x: w}, cell.measure(blend(own, cross, w))) for w in WEIGHTS
            ]
        return points


@dataclass
class LearningCurve:
    """A learned method, fitted on fewer rows in each fold."""

    x: ClassVar[str] = "fitted_rows"
    method: Method
    sizes: Sequence[int]
    beside: Sequence[str] = ()

    def measure(self, cell: Cell, folds: Folds) -> list[Point]:
        most = len(folds.splits(cell)[0][0].keys)
        points = []
        for size in (*(size for size in self.sizes if size < most), most):
            scored = score_whole_cell(self.method, cell, replace(folds, fit_rows=size))
            points.append(Point("learning curve", {self.x: size}, cell.measure(scored.scores)))
        return points


@dataclass
class SequentialCurve:
    x: ClassVar[str] = "verifier_samples"
    target_budget: float
    verifier_budgets: Sequence[float]
    beside: Sequence[str] = ()

    def measure(self, cell: Cell, folds: Folds) -> list[Point]:
        points = []
        for budget in self.verifier_budgets:
            scored = score_whole_cell(SequentialDetector(self.target_budget, budget), cell, folds)
            place = {
                "budget": float(budget),
                "target_samples": scored.target_samples,
                "verifier_samples": scored.verifier_samples,
            }
            points.append(Point("sequential", place, cell.measure(scored.scores)))
        return points


@dataclass
class BudgetCurve:
    """The two-stage detector: its thresholds are frozen on validation rows, then tested.

    Folds have different thresholds, so each gets its own ROC curve and the areas are averaged.
    """

    x: ClassVar[str] = "relative_cost"
    budgets: Sequence[float]
    beside: Sequence[str] = ()

    def measure(self, cell: Cell, folds: Folds) -> list[Point]:
        stages = _Stages.of(cell, Mixture())
        if cell.cost_ratio is None:
            raise MissingEvidence("needs the `parameters` of both models")
        splits = folds.splits(cell)
        validation = {HELD_OUT: [_Stages.of(train, Mixture()) for train, _ in splits]}
        with suppress(MissingEvidence):
            validation[FRESH] = [_Stages.of(cell.afresh(), Mixture())]
        weights = times_drawn(cell.groups).astype(float)
        points = []
        for regime, fitted_on in validation.items():
            for budget in self.budgets:
                frontiers = [frontier(*rows, budget) for rows in fitted_on]
                tested = [
                    stages.take(test).test(frontiers[fold % len(frontiers)], weights[:, test])
                    for fold, (_, test) in enumerate(splits)
                ]
                areas, shares = (np.array(column) for column in zip(*tested, strict=True))
                if np.isnan(areas[:, 0]).all():
                    raise MissingEvidence("needs correct and wrong answers in one fold")
                share = float(shares.mean())
                place = {"budget": float(budget), "share": share, self.x: share * cell.cost_ratio}
                points.append(
                    Point(regime, place, np.ma.masked_invalid(areas).mean(0).filled(np.nan))
                )
        return points


class _Stages(NamedTuple):
    own: Floats
    cross: Floats
    labels: Ints

    @classmethod
    def of(cls, cell: Cell, mixture: Mixture) -> "_Stages":
        parts = score_whole_cell(mixture, cell, Folds()).scores.parts
        return cls(parts[OWN], parts[CROSS], cell.labels)

    def take(self, rows: Ints) -> "_Stages":
        return _Stages(self.own[rows], self.cross[rows], self.labels[rows])

    def test(self, points: list[OperatingPoint], weights: Floats) -> tuple[Floats, float]:
        """The AUROC, and the share of rows that an average operating point sends on."""
        flags = np.array([point.thresholds.flags(self.own, self.cross) for point in points])
        share = np.mean([point.thresholds.band.holds(self.own) for point in points])
        return decisions_auroc(flags, self.labels, weights), float(share)
