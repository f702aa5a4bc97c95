"""The budget rule: spend on as many rows as fit, with tied rows in or out together."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.errors import HallusieveError
from hallusieve.records import Floats, Ints, Mask
from hallusieve.stats.metrics import SCORE_DECIMALS

_LOWER_STEPS = 100


class Band(NamedTuple):
    """The first-stage scores from t1 to t*, both included. It is empty if `high` is below `low`."""

    low: float
    high: float

    def holds(self, own: Floats) -> Mask:
        rounded = np.asarray(own).round(SCORE_DECIMALS)
        return (self.low <= rounded) & (rounded <= self.high)


def affordable(ascending: Floats, start: ArrayLike, allowed: float) -> Ints:
    """Where a run of at most `allowed` values from `start` on must end, so as to split no tie."""
    limit = np.add(start, int(allowed + 1e-9))
    first_beyond = np.append(ascending, np.inf)[np.minimum(limit, len(ascending))]
    return np.searchsorted(ascending, first_beyond)


def require_share(budget: float) -> None:
    if not 0 <= budget <= 1:
        raise HallusieveError(f"The budget is a share of the rows, from 0 to 1, not {budget}.")


def bands(own: Floats, budget: float) -> list[Band]:
    """For each candidate t1, the widest band that holds at most the share `budget` of the rows."""
    require_share(budget)
    ranked = np.sort(own.round(SCORE_DECIMALS))
    starts = np.searchsorted(ranked, score_grid(own, _LOWER_STEPS))
    ends = affordable(ranked, starts, budget * len(own))
    return [
        Band(float(ranked[start]), float(ranked[end - 1]) if end > start else -1.0)
        for start, end in zip(starts, ends, strict=True)
    ]


def unsure(band: Band | None, own: Floats) -> Mask:
    """The rows for the verifier: those in the band, and those with no first-stage score."""
    return np.ones(len(own), bool) if band is None else band.holds(own) | np.isnan(own)


def second_stage(band: Band | None, own: Floats, verify: Callable[[Mask], Floats]) -> Floats:
    """The verifier's score for the unsure rows, and NaN for the rest."""
    cross, asked = np.full(len(own), np.nan), unsure(band, own)
    cross[asked] = verify(asked)
    return cross


def score_grid(scores: Floats, steps: int) -> Floats:
    levels = np.linspace(0, 1, steps + 1)
    return np.unique(np.quantile(scores.round(SCORE_DECIMALS), levels, method="lower"))
