"""Ranking metrics with bootstrap intervals. Label 1 and a high score both mean hallucination."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.errors import HallusieveError
from hallusieve.records import Floats, Ints, Mask
from hallusieve.stats.resampling import RESAMPLES, Estimate, resampled_rows, times_drawn

# NLI outputs move by about 1e-6 with the batch, and that must not split ties.
SCORE_DECIMALS = 5
_AURAC_LEVELS = np.linspace(0.1, 1, 20)


def auroc(scores: ArrayLike, labels: ArrayLike) -> float:
    """The chance that a hallucination outscores a correct answer; a tie counts half."""
    return float(bootstrap("auroc", scores, labels, resamples=0)[0])


def aurac(scores: ArrayLike, labels: ArrayLike) -> float:
    """Area under the rejection-accuracy curve, as the semantic-entropy authors compute it.

    The accuracy of the answers at or below 20 score quantiles from 0.1 to 1, summed and
    multiplied by the step. Tied answers stay together. The maximum is 18/19.
    """
    return float(bootstrap("aurac", scores, labels, resamples=0)[0])


def auc_pr(scores: ArrayLike, labels: ArrayLike) -> float:
    """Area under the precision-recall curve as average precision, which ties cannot inflate."""
    return float(bootstrap("auc_pr", scores, labels, resamples=0)[0])


def interval(metric: str, scores: ArrayLike, labels: ArrayLike) -> Estimate:
    return Estimate.of(bootstrap(metric, scores, labels))


def paired_difference(
    metric: str, scores: ArrayLike, baseline: ArrayLike, labels: ArrayLike
) -> Estimate:
    """The gain of `scores` over `baseline`, both measured on the same resampled rows."""
    return Estimate.of(bootstrap(metric, scores, labels) - bootstrap(metric, baseline, labels))


def bootstrap(
    metric: str, scores: ArrayLike, labels: ArrayLike, resamples: int = RESAMPLES, seed: int = 0
) -> Floats:
    """The metric on the rows as they are, then on each resample (NaN if it has one class).

    The resamples depend only on the number of rows and the seed, so results are paired.
    """
    values, truth = np.asarray(scores, dtype=float), np.asarray(labels)
    _check(values, truth)
    if metric != "aurac":
        require_both_classes(truth)
    distinct, rank = np.unique(values.round(SCORE_DECIMALS), return_inverse=True)
    cell = 2 * rank + truth.astype(int)
    tallies = np.stack(
        [
            np.bincount(cell[rows], minlength=2 * len(distinct))
            for rows in resampled_rows(len(values), resamples, seed)
        ]
    )
    with np.errstate(invalid="ignore", divide="ignore"):
        return METRICS[metric](tallies[:, 0::2], tallies[:, 1::2])


def grouped_auroc(scores: Floats, labels: Floats, groups: Floats, bands: Ints) -> Floats:
    """AUROC on the rows as they are, then on each resample of whole groups.

    Only answers of the same band are compared with each other.
    """
    counts = times_drawn(groups)
    won, compared = np.zeros(len(counts)), np.zeros(len(counts))
    with np.errstate(invalid="ignore", divide="ignore"):
        for band in np.unique(bands):
            inside = bands == band
            distinct, rank = np.unique(scores[inside].round(SCORE_DECIMALS), return_inverse=True)
            tallies = np.zeros((2 * len(distinct), len(counts)), np.int64)
            np.add.at(tallies, 2 * rank + labels[inside].astype(int), counts[:, inside].T)
            correct, wrong = tallies[0::2].T, tallies[1::2].T
            pairs = correct.sum(1) * wrong.sum(1)
            won += np.nan_to_num(_auroc(correct, wrong)) * pairs
            compared += pairs
        return won / compared


def roc_points(scores: Floats, labels: Ints) -> Floats:
    """(false alarms, recall) at up to a hundred thresholds."""
    rounded = scores.round(SCORE_DECIMALS)
    cuts = np.unique(np.quantile(rounded, np.linspace(0, 1, 100), method="lower"))
    flags = rounded >= np.append(cuts, np.inf)[::-1, None]
    return np.column_stack([flags[:, labels == label].mean(1) for label in (0, 1)])


def rejection_points(scores: Floats, labels: Ints) -> Floats:
    """(level, accuracy of the answers kept) at AURAC's levels."""
    rounded = scores.round(SCORE_DECIMALS)
    kept = rounded <= np.quantile(rounded, _AURAC_LEVELS, method="lower")[:, None]
    return np.column_stack([_AURAC_LEVELS, (kept & (labels == 0)).sum(1) / kept.sum(1)])


def decisions_auroc(flags: Mask, labels: Ints, weights: Floats) -> Floats:
    """The trapezoid area under fixed decision rules, for each row of `weights`.

    `flags` is (rule, answer). Every rule counts, also one that others beat on these answers:
    a frontier taken here would be chosen on the test rows.
    """
    with np.errstate(invalid="ignore"):
        false_alarms, recall = (
            weights[:, rows] @ flags[:, rows].T / weights[:, rows].sum(1, keepdims=True)
            for rows in (labels == 0, labels == 1)
        )
    order = np.lexsort((recall, false_alarms))
    x, y = (
        np.pad(np.take_along_axis(rate, order, 1), ((0, 0), (1, 1)), constant_values=(0, 1))
        for rate in (false_alarms, recall)
    )
    return np.trapezoid(y, x)


def require_both_classes(labels: ArrayLike) -> None:
    truth = np.asarray(labels)
    if truth.all() or not truth.any():
        kind = "wrong" if truth.any() else "correct"
        raise HallusieveError(
            f"All {len(truth)} answers are {kind}. Measuring a detector needs both correct and "
            "wrong answers: use more questions, or other ones."
        )


def _check(scores: Floats, labels: np.ndarray) -> None:
    if scores.ndim != 1 or scores.shape != labels.shape or not len(scores):
        raise ValueError(f"Expected one score per label, got {scores.shape} and {labels.shape}.")
    if not np.isfinite(scores).all():
        raise ValueError("Some scores are missing: drop those rows for every method alike.")
    if not np.isin(labels, (0, 1)).all():
        raise ValueError("Labels must be 0 (correct) or 1 (hallucination).")


# Each takes counts of correct and wrong answers, shaped (resample, distinct score ascending).
def _auroc(correct: Ints, wrong: Ints) -> Floats:
    beaten = correct.cumsum(1) - correct / 2
    return (wrong * beaten).sum(1) / (wrong.sum(1) * correct.sum(1))


def _aurac(correct: Ints, wrong: Ints) -> Floats:
    kept = (correct + wrong).cumsum(1)
    # An interpolated quantile keeps the same answers as the order statistic just below it.
    needed = np.floor(_AURAC_LEVELS * (kept[0, -1] - 1)) + 1
    cuts = np.stack([np.searchsorted(row, needed) for row in kept])
    accuracy = np.take_along_axis(correct.cumsum(1) / kept, cuts, axis=1)
    return accuracy.sum(1) * (_AURAC_LEVELS[1] - _AURAC_LEVELS[0])


def _auc_pr(correct: Ints, wrong: Ints) -> Floats:
    correct, wrong = correct[:, ::-1], wrong[:, ::-1]
    precision = wrong.cumsum(1) / np.maximum((correct + wrong).cumsum(1), 1)
    return (wrong * precision).sum(1) / wrong.sum(1)


METRICS: dict[str, Callable[[Ints, Ints], Floats]] = {
    "auroc": _auroc,
    "aurac": _aurac,
    "auc_pr": _auc_pr,
}
