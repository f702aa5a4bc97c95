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


@lru_cache(maxsize=4)
def resampled_rows(size: int, resamples: int = RESAMPLES, seed: int = 0) -> Ints:
    """Row numbers: first each row once, then `resamples` draws with replacement."""
    draws = np.random.default_rng(seed).integers(size, size=(resamples, size))
    rows = np.vstack([np.arange(size), draws])
    rows.flags.writeable = False
    return rows


def times_drawn(groups: ArrayLike) -> Ints:
    """How often each row is in each replicate. Rows of one group are drawn together."""
    distinct, group = np.unique(groups, return_inverse=True)
    draws = resampled_rows(len(distinct))
    return np.stack([np.bincount(drawn, minlength=len(distinct)) for drawn in draws])[:, group]
