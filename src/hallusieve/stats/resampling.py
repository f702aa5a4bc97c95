"""Bootstrap resamples, and the intervals that they give.

*Replicates* are a figure on the rows as they are, followed by that figure on each resample.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.records import Floats, Ints
from hallusieve.stats.splits import independent_rows

RESAMPLES = 1000
_Z_OF_95_PERCENT = 1.959964


class Estimate(NamedTuple):
    """A value with its 95% interval."""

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


def share_of(count: int, group_sizes: Sequence[int]) -> Estimate:
    """`count` of the rows, with Wilson's interval for as many separate rows as these are worth.

    Resampling would give a share of 0 or 1 no width, however few the rows.
    """
    share = count / sum(group_sizes)
    worth = independent_rows(np.arange(len(group_sizes)).repeat(group_sizes))
    pull = _Z_OF_95_PERCENT**2 / worth
    centre, reach = share + pull / 2, (pull * share * (1 - share) + pull**2 / 4) ** 0.5
    low, high = ((centre + sign * reach) / (1 + pull) for sign in (-1, 1))
    return Estimate(share, max(0.0, low), min(1.0, high))


def times_drawn(groups: ArrayLike, resamples: int = RESAMPLES, among: int | None = None) -> Ints:
    """How often each row is in each replicate, shaped (replicate, row).

    Rows of one group are drawn together. The draws depend on nothing but the number of groups,
    so any two figures on the same rows are paired. For a part of `among` groups, `groups` are
    their numbers in the whole.
    """
    if among:
        return _times_drawn(among, resamples)[np.asarray(groups)].T
    distinct, group = np.unique(groups, return_inverse=True)
    return _times_drawn(len(distinct), resamples)[group].T


@lru_cache(maxsize=4)
def _times_drawn(groups: int, resamples: int) -> Ints:
    draws = np.random.default_rng(0).integers(groups, size=(resamples, groups))
    counts = [np.bincount(drawn, minlength=groups) for drawn in (np.arange(groups), *draws)]
    return np.stack(counts, axis=1, dtype=np.int32)
