"""The paper's measures. Hallucination is the positive class, flagged above one half."""

import numpy as np

from hallusieve.records import Floats, Ints
from hallusieve.stats.metrics import METRICS, SCORE_DECIMALS
from hallusieve.stats.resampling import RESAMPLES, resampled_rows

THRESHOLD = 0.5
MEASURES = ("precision", "recall", "f1", "auroc")


def confusion(scores: Floats, labels: Ints) -> Ints:
    """Counts indexed [label][flag]."""
    return np.bincount(2 * labels + (scores > THRESHOLD), minlength=4).reshape(2, 2)


def measure(scores: Floats, labels: Ints) -> dict[str, float]:
    replicates = resample(scores, labels, np.zeros_like(labels), resamples=0)
    return {name: float(values[0]) for name, values in replicates.items()}


def resample(
    scores: Floats, labels: Ints, groups: Ints, resamples: int = RESAMPLES
) -> dict[str, Floats]:
    """Each measure on the rows as they are, then on resamples of whole groups.

    The resamples depend only on the groups, so results on the same rows are paired.
    Flagging nothing has precision 0, and one class alone has AUROC NaN.
    """
    names, group_of = np.unique(groups, return_inverse=True)
    distinct, rank = np.unique(scores.round(SCORE_DECIMALS), return_inverse=True)
    ranked_cell, flagged_cell = 2 * rank + labels, 2 * labels + (scores > THRESHOLD)
    areas, counts = [], []
    for drawn in resampled_rows(len(names), resamples):
        weights = np.bincount(drawn, minlength=len(names))[group_of]
        tally = np.bincount(ranked_cell, weights, 2 * len(distinct)).astype(np.int64)[None]
        with np.errstate(invalid="ignore"):
            areas.append(METRICS["auroc"](tally[:, 0::2], tally[:, 1::2])[0])
        counts.append(np.bincount(flagged_cell, weights, 4))
    _, false_alarms, misses, hits = np.transpose(counts)
    return {
        "precision": hits / np.maximum(hits + false_alarms, 1),
        "recall": hits / np.maximum(hits + misses, 1),
        "f1": 2 * hits / np.maximum(2 * hits + false_alarms + misses, 1),
        "auroc": np.array(areas),
    }
