"""Calibrating: fit on one half of the labelled rows, and set the threshold on the other."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from hallusieve.calibration.combination import FEWEST_OF_A_CLASS, Combination, Parts
from hallusieve.calibration.conformal import Promise
from hallusieve.errors import HallusieveError
from hallusieve.methods.budget import Band
from hallusieve.records import CROSS, Ints
from hallusieve.stats.metrics import auroc
from hallusieve.stats.splits import halves, independent_rows

# For the rows at these positions: their parts, or why they have none.
Measure = Callable[[Ints, Band | None], list[Parts | str]]
# Above any probability, for a row that is flagged whatever the threshold is.
_ALWAYS_FLAGGED = 2.0


class Fit(NamedTuple):
    combination: Combination
    threshold: float
    held_out: dict[str, Any]


class Split(NamedTuple):
    """Labelled rows, and the positions of those to fit on and of those to hold out."""

    labels: Ints
    groups: Ints
    promise: Promise
    for_fitting: Ints
    held_out: Ints

    @classmethod
    def of(cls, labels: Ints, groups: Ints, promise: Promise, seed: int) -> "Split":
        """Too few labels show here, before any call is paid for."""
        split = cls(labels, groups, promise, *halves(labels, groups, seed))
        fewest = np.bincount(labels[split.for_fitting], minlength=2).min()
        if fewest >= FEWEST_OF_A_CLASS and split.can_promise(split.held_out):
            return split
        counts = np.bincount(labels, minlength=2)
        worth = [int(independent_rows(groups[labels == label])) for label in (0, 1)]
        needed = max(2 * promise.fewest_rows() - 1, 2 * FEWEST_OF_A_CLASS), 2 * FEWEST_OF_A_CLASS
        stricter = f" at confidence {promise.confidence:g}" if promise.confidence else ""
        message = (
            f"Too few labels: a false-alarm rate of {promise.max_false_alarm:g}{stricter} needs at "
            f"least {needed[0]} correct answers (label 0) and {needed[1]} hallucinations "
            f"(label 1). The usable rows have {counts[0]} and {counts[1]}."
        )
        if len(set(groups)) < len(groups):
            message += (
                f" Rows with one question or `group` count together, as about {worth[0]} and "
                f"{worth[1]}, and stay in one half: label other questions."
            )
        raise HallusieveError(message)

    def can_promise(self, rows: Ints) -> bool:
        worth = independent_rows(self.groups[rows][self.labels[rows] == 0])
        return worth >= self.promise.fewest_rows() and bool(self.labels[rows].any())


def fit(split: Split, measure: Measure, weight: float, budget: float | None) -> Fit:
    """The held-out half takes the very path of `score`, the budget included."""
    lost: list[str] = []

    def measured(rows: Ints, band: Band | None) -> dict[int, Parts]:
        found = dict(zip(rows.tolist(), measure(rows, band), strict=True))
        lost.extend(each for each in found.values() if isinstance(each, str))
        return {row: each for row, each in found.items() if not isinstance(each, str)}

    fitted = measured(split.for_fitting, None)
    parts, labels = list(fitted.values()), split.labels[list(fitted)]
    combination = Combination.fit(parts, labels, weight)
    if not combination.mappings:
        raise _too_few_scored(len(split.labels), lost)
    if budget is not None:
        combination = combination.with_budget(budget, parts, labels, split.promise.max_false_alarm)

    tested = measured(split.held_out, combination.verifier_band)
    rows = np.array([i for i in tested if combination.probability(tested[i]) is not None], int)
    if not split.can_promise(rows):
        raise _too_few_scored(len(split.labels), lost)
    probabilities = np.array([combination.probability(tested[i]) for i in rows])
    probabilities[[combination.has_unweighed_doubt(tested[i]) for i in rows]] = _ALWAYS_FLAGGED
    labels, groups = split.labels[rows], split.groups[rows]
    threshold, bound = split.promise.threshold(probabilities[labels == 0], groups[labels == 0])
    if threshold == _ALWAYS_FLAGGED:
        raise HallusieveError(
            f"No threshold keeps false alarms within {split.promise.max_false_alarm:g}: too many "
            "correct answers are doubted by a context, a system prompt or other evidence that too "
            "few labelled rows have to weigh it. Label more rows that have it, of both classes."
        )
    measurements = {
        "of_rows": len(fitted) + len(rows),
        "correct": int((labels == 0).sum()),
        "wrong": int(labels.sum()),
        "groups": len(set(groups)),
        "false_alarms": float((probabilities[labels == 0] > threshold).mean()),
        "false_alarm_bound": bound,
        "recall": float((probabilities[labels == 1] > threshold).mean()),
        "auroc": auroc(probabilities, labels),
        "verified": float(np.mean([CROSS in tested[i] for i in rows])),
    }
    return Fit(combination, threshold, measurements)


def _too_few_scored(rows: int, lost: list[str]) -> HallusieveError:
    cause = (
        f"{len(lost)} could not be scored, the first because {lost[0]}"
        if lost
        else "too few of them have the same kind of evidence"
    )
    return HallusieveError(f"Too few of the {rows} labelled rows are left to calibrate: {cause}.")
