"""The two-stage detector of Xue et al. 2025: ask the verifier only when unsure."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from hallusieve.errors import HallusieveError, first_line
from hallusieve.evidence import Evidence
from hallusieve.files.atomic import atomic_path
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import Mixture
from hallusieve.records import Floats, Ints, Mask
from hallusieve.stats.metrics import SCORE_DECIMALS, require_both_classes

FORMAT_VERSION = 1
_LOWER_STEPS, _CROSS_STEPS = 100, 30


class Band(NamedTuple):
    """The first-stage scores from t1 to t*, both included. It is empty if `high` is below `low`."""

    low: float
    high: float

    def holds(self, own: Floats) -> Mask:
        rounded = own.round(SCORE_DECIMALS)
        return (self.low <= rounded) & (rounded <= self.high)


class Thresholds(NamedTuple):
    band: Band
    t2: float

    def flags(self, own: Floats, cross: Floats) -> Mask:
        """Safe below the band, flagged above it. `cross` is read only inside it."""
        confirmed = cross.round(SCORE_DECIMALS) >= self.t2
        return np.where(self.band.holds(own), confirmed, own.round(SCORE_DECIMALS) >= self.band.low)


class OperatingPoint(NamedTuple):
    thresholds: Thresholds
    false_alarms: float
    recall: float


def bands(own: Floats, budget: float) -> list[Band]:
    """For each candidate t1, the widest band that holds at most the share `budget` of the rows.

    Tied scores are in or out together, so a band may hold fewer rows, or none.
    """
    if not 0 <= budget <= 1:
        raise HallusieveError(f"The budget is a share of the rows, from 0 to 1, not {budget}.")
    values, counts = np.unique(own.round(SCORE_DECIMALS), return_counts=True)
    through = counts.cumsum()
    allowed = np.floor(budget * len(own) + 1e-9)
    firsts = np.searchsorted(values, _grid(own, _LOWER_STEPS))
    lasts = np.searchsorted(through, through[firsts] - counts[firsts] + allowed, side="right") - 1
    return [
        Band(float(values[first]), float(values[last]) if last >= first else -1.0)
        for first, last in zip(firsts, lasts, strict=True)
    ]


def frontier(own: Floats, cross: Floats, labels: Ints, budget: float) -> list[OperatingPoint]:
    """The thresholds that no others beat in both false alarms and recall on these rows."""
    require_both_classes(labels)
    candidates, second = bands(own, budget), _grid(cross, _CROSS_STEPS)
    inside = np.array([band.holds(own) for band in candidates])
    above = ~inside & (own.round(SCORE_DECIMALS) >= np.array(candidates)[:, :1])
    confirmed = (cross.round(SCORE_DECIMALS)[:, None] >= second).astype(float)

    def flagged_share(rows: Mask) -> Floats:
        flagged = above[:, rows].sum(1, keepdims=True) + inside[:, rows] @ confirmed[rows]
        return flagged.ravel() / rows.sum()

    false_alarms, recall = flagged_share(labels == 0), flagged_share(labels == 1)
    sent = inside.sum(1).repeat(len(second))
    # Of equal points, the one that asks the verifier least comes first and is kept.
    order = np.lexsort((sent, -recall, false_alarms))
    record = np.maximum.accumulate(recall[order])
    return [
        OperatingPoint(
            Thresholds(candidates[i // len(second)], float(second[i % len(second)])),
            float(false_alarms[i]),
            float(recall[i]),
        )
        for i in order[np.diff(record, prepend=-1) > 0]
    ]


def cross_inside(band: Band, own: Floats, mixture: Mixture, evidence: Evidence) -> Floats:
    """The second stage: the verifier's score for the rows in the band, and NaN for the rest."""
    evidence.require("verifier")
    cross, unsure = np.full(len(own), np.nan), band.holds(own)
    cross[unsure] = mixture.cross(evidence.take(unsure))
    return cross


@dataclass
class TwoStageDetector:
    """Flags rows with 1 or 0, sending about the share `budget` of them to the verifier.

    `fit` takes the most recall within `max_false_alarm` on its rows, or without that limit the
    widest gap between recall and false alarms.
    """

    budget: float = 0.25
    max_false_alarm: float | None = None
    anchored: bool = False
    thresholds_: Thresholds = field(init=False)

    def fit(self, evidence: Evidence, labels: Ints) -> Self:
        cross, own = self._mixture.cross(evidence), self._mixture.own(evidence)
        never = OperatingPoint(Thresholds(Band(2.0, -1.0), 2.0), 0.0, 0.0)
        points = [never, *frontier(own, cross, labels, self.budget)]
        if self.max_false_alarm is None:
            best = max(points, key=lambda point: point.recall - point.false_alarms)
        else:
            allowed = [point for point in points if point.false_alarms <= self.max_false_alarm]
            best = max(allowed, key=lambda point: point.recall)
        self.thresholds_ = best.thresholds
        return self

    def __call__(self, evidence: Evidence) -> Floats:
        own = self._mixture.own(evidence)
        cross = cross_inside(self.thresholds_.band, own, self._mixture, evidence)
        return self.thresholds_.flags(own, cross).astype(float)

    def save(self, path: str | Path) -> None:
        settings = asdict(self)
        (t1, t_star), t2 = settings.pop("thresholds_")
        saved = {"format": FORMAT_VERSION, **settings, "t1": t1, "t_star": t_star, "t2": t2}
        with atomic_path(Path(path)) as scratch:
            scratch.write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: str | Path) -> Self:
        try:
            saved = json.loads(Path(path).read_text(encoding="utf-8-sig"))
            if saved["format"] > FORMAT_VERSION:
                raise HallusieveError(f"{path} has format {saved['format']}: upgrade hallusieve.")
            detector = cls(saved["budget"], saved["max_false_alarm"], saved["anchored"])
            detector.thresholds_ = Thresholds(Band(saved["t1"], saved["t_star"]), saved["t2"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise HallusieveError(
                f"{path} is no two-stage detector: {first_line(error)}"
            ) from error
        return detector

    @property
    def _mixture(self) -> Mixture:
        return AnchoredMixture() if self.anchored else Mixture()


def _grid(scores: Floats, steps: int) -> Floats:
    levels = np.linspace(0, 1, steps + 1)
    return np.unique(np.quantile(scores.round(SCORE_DECIMALS), levels, method="lower"))
