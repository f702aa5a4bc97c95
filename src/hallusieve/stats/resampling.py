"""Bootstrap resamples, and the intervals that they give.

*Replicates* are a figure on the rows as they are, followed by that figure on each resample.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.records import Floats, Ints

RESAMPLES = 1000


class Estimate(NamedTuple):
    """A value with its 95% percentile-bootstrap interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, replicates: Floats) -> "Estimate":
        low, high = np.nanquantile(replicates[1:], [0.025, 0.975])
        return cls(float(replicates[0]), float(low), float(high))


def with_interval(name: str, replicates: Floats) -> dict[str, Any]:
    """The columns `name`, `name_low` and `name_high`: None where the figure is undefined."""
    ends = Estimate.of(replicates) if np.isfinite(replicates[0]) else (None, None, None)
    return dict(zip((name, f"{name}_low", f"{name}_high"), ends, strict=True))


def times_drawn(groups: ArrayLike, resamples: int = RESAMPLES) -> Ints:
    """How often each row is in each replicate, shaped (replicate, row).

    Rows of one group are drawn together. The draws depend on nothing but the number of groups,
    so any two figures on the same rows are paired.
    """
    distinct, group = np.unique(groups, return_inverse=True)
    return _times_drawn(len(distinct), resamples)[group].T


@lru_cache(maxsize=4)
def _times_drawn(groups: int, resamples: int) -> Ints:
    draws = np.random.default_rng(0).integers(groups, size=(resamples, groups))
    counts = [np.bincount(drawn, minlength=groups) for drawn in (np.arange(groups), *draws)]
    return np.stack(counts, axis=1, dtype=np.int32)
