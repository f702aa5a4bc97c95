"""Calibrating: fit on one half of the labelled rows, and set the threshold on the other."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from hallusieve.calibration.combination import CROSS, FEWEST_OF_A_CLASS, Combination
from hallusieve.calibration.conformal import Promise
from hallusieve.detector.measuring import Measured
from hallusieve.detector.result import OK
from hallusieve.errors import HallusieveError
from hallusieve.methods.two_stage import Band
from hallusieve.records import Ints, Row
from hallusieve.stats.metrics import auroc

Measure = Callable[[Sequence[Row], Band | None], list[Measured]]


class Fit(NamedTuple):
    combination: Combination
    threshold: float
    held_out: dict[str, Any]
    used: list[Measured]


def fit(
    rows: Sequence[Row],
    measure: Measure,
    weight: float,
    promise: Promise,
    budget: float | None,
    seed: int,
) -> Fit:
    """The held-out half takes the very path of `score`, the budget included."""
    _require_enough(_labels(rows), promise)
    for_fitting, held_out = _halves(rows, seed)
    fitted, lost = _usable(measure(for_fitting, None))
    parts, labels = [each.parts for each in fitted], _labels([each.row for each in fitted])
    combination = Combination.fit(parts, labels, weight)
    if not combination.mappings:
        raise _too_few_scored(len(rows), lost)
    if budget is not None:
        combination = combination.with_budget(budget, parts, labels, promise.max_false_alarm)

    tested, also_lost = _usable(measure(held_out, verifier_band(combination)))
    tested = [each for each in tested if combination.probability(each.parts) is not None]
    probabilities = np.array([combination.probability(each.parts) for each in tested])
    labels = _labels([each.row for each in tested])
    if (labels == 0).sum() < promise.fewest_rows() or not labels.any():
        raise _too_few_scored(len(rows), lost + also_lost)
    threshold, bound = promise.threshold(probabilities[labels == 0])
    measurements = {
        "of_rows": len(fitted) + len(tested),
        "correct": int((labels == 0).sum()),
        "wrong": int(labels.sum()),
        "false_alarms": float((probabilities[labels == 0] > threshold).mean()),
        "false_alarm_bound": bound,
        "recall": float((probabilities[labels == 1] > threshold).mean()),
        "auroc": auroc(probabilities, labels),
        "verified": float(np.mean([CROSS in each.parts for each in tested])),
    }
    return Fit(combination, threshold, measurements, fitted + tested)


def verifier_band(combination: Combination) -> Band | None:
    """A verifier that has no weight is never worth a call."""
    return combination.band if combination.weight else Band(0.0, -1.0)


def _require_enough(labels: Ints, promise: Promise) -> None:
    correct, wrong = np.bincount(labels, minlength=2)
    needed = max(2 * promise.fewest_rows() - 1, 2 * FEWEST_OF_A_CLASS), 2 * FEWEST_OF_A_CLASS
    if correct < needed[0] or wrong < needed[1]:
        stricter = f" at confidence {promise.confidence:g}" if promise.confidence else ""
        raise HallusieveError(
            f"Too few labels: a false-alarm rate of {promise.max_false_alarm:g}{stricter} needs at "
            f"least {needed[0]} correct answers (label 0) and {needed[1]} hallucinations "
            f"(label 1). The usable rows have {correct} and {wrong}."
        )


def _halves(rows: Sequence[Row], seed: int) -> tuple[list[Row], list[Row]]:
    """Each class is halved at random: files are often sorted by label or by time."""
    order = np.random.default_rng(seed).permutation(len(rows))
    classes = [[rows[i] for i in order if rows[i].label == label] for label in (0, 1)]
    return classes[0][1::2] + classes[1][1::2], classes[0][::2] + classes[1][::2]


def _usable(measured: list[Measured]) -> tuple[list[Measured], list[Measured]]:
    return [m for m in measured if m.status == OK], [m for m in measured if m.status != OK]


def _labels(rows: Sequence[Row]) -> Ints:
    return np.array([row.label for row in rows], int)


def _too_few_scored(rows: int, lost: list[Measured]) -> HallusieveError:
    cause = (
        f"{len(lost)} could not be scored, the first because {lost[0].reason}"
        if lost
        else "too few of them have the same kind of evidence"
    )
    return HallusieveError(f"Too few of the {rows} labelled rows are left to calibrate: {cause}.")
