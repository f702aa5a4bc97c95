"""A calibration, its file, and whether it suits the rows that it meets."""

import json
import logging
import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from hallusieve.calibration.combination import CONTEXT, Combination
from hallusieve.calibration.conformal import Promise
from hallusieve.errors import HallusieveError, first_line
from hallusieve.files.atomic import atomic_path
from hallusieve.methods.two_stage import Band
from hallusieve.stats.logistic import Logistic

log = logging.getLogger(__name__)

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Setting:
    """What the labelled rows were scored with, and what they held.

    `scorers` has the identity and fingerprint of what judged "samples" and "context".
    `evidence` lists the combinations of fields; `sample_counts` the least and most of each role.
    """

    method: str
    judge: str
    context_judge: str
    judge_model: str | None
    scorers: dict[str, dict[str, str]]
    target: str | None
    verifier: str | None
    evidence: list[str]
    sample_counts: dict[str, list[int]]


@dataclass(frozen=True)
class Calibration:
    """A row is flagged if its probability is above `threshold`. `held_out` has the measurements."""

    setting: Setting
    combination: Combination
    threshold: float
    promise: Promise
    budget: float | None
    held_out: dict[str, Any]

    def save(self, path: Path) -> None:
        band = self.combination.band
        saved = {
            "format": FORMAT_VERSION,
            **asdict(self.setting),
            "lambda": self.combination.weight,
            "mappings": {kinds: asdict(each) for kinds, each in self.combination.mappings.items()},
            "budget": self.budget,
            "band": band and band._asdict(),
            "threshold": self.threshold,
            **asdict(self.promise),
            "held_out": self.held_out,
        }
        try:
            with atomic_path(path) as scratch:
                scratch.write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")
        except OSError as error:
            raise HallusieveError(f"Cannot write {path}: {error.strerror}.") from error

    @classmethod
    def load(cls, path: Path) -> "Calibration":
        try:
            saved = json.loads(path.read_bytes())
            if saved["format"] > FORMAT_VERSION:
                raise HallusieveError(f"{path} has format {saved['format']}: upgrade hallusieve.")
            return cls._of(saved)
        except OSError as error:
            raise HallusieveError(f"Cannot read {path}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else first_line(error)
            raise HallusieveError(
                f"{path} is not a calibration ({cause}). `hallusieve calibrate` writes one."
            ) from error

    @classmethod
    def _of(cls, saved: dict[str, Any]) -> "Calibration":
        mappings = {
            kinds: Logistic(tuple(map(_number, each["weights"])), _number(each["bias"]))
            for kinds, each in saved["mappings"].items()
        }
        for kinds, mapping in mappings.items():
            if len(mapping.weights) != 1 + kinds.startswith(f"{CONTEXT}+"):
                raise ValueError(f"the mapping {kinds} has the wrong number of weights")
        band = saved["band"] and Band(*(_number(saved["band"][end]) for end in Band._fields))
        setting = Setting(
            str(saved["method"]),
            str(saved["judge"]),
            str(saved["context_judge"]),
            saved["judge_model"],
            {
                kind: {key: str(each[key]) for key in ("identity", "fingerprint")}
                for kind, each in saved["scorers"].items()
            },
            saved["target"],
            saved["verifier"],
            list(saved["evidence"]),
            {role: [int(low), int(high)] for role, (low, high) in saved["sample_counts"].items()},
        )
        return cls(
            setting,
            Combination(_share(saved["lambda"]), mappings, band),
            _share(saved["threshold"]),
            Promise(saved["max_false_alarm"], saved["confidence"]),
            saved["budget"],
            saved["held_out"],
        )


class Mismatches:
    """Warns, once each, of what differs from the labelled rows."""

    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._said: set[str] = set()

    def check_model(self, role: str, model: str | None) -> None:
        calibrated = getattr(self.setting, role)
        if model and model != calibrated:
            then = f"the {role} {calibrated}" if calibrated else f"no {role} model named"
            self.warn(role, f"the {role} is {model}, but the calibration had {then}")

    def check_row(self, evidence: str, counts: dict[str, int]) -> None:
        if evidence not in self.setting.evidence:
            then = " or ".join(self.setting.evidence)
            self.warn(
                evidence, f"some rows have the evidence {evidence}; the calibration had {then}"
            )
        for role, count in counts.items():
            low, high = self.setting.sample_counts.get(role, (count, count))
            if not low <= count <= high:
                then = str(low) if low == high else f"{low} to {high}"
                self.warn(
                    f"{role} count", f"a row has {count} {role} samples; the calibration had {then}"
                )

    def warn(self, topic: str, difference: str) -> None:
        if topic not in self._said:
            self._said.add(topic)
            log.warning("warning: %s. The promised false-alarm rate may not hold.", difference)


def _number(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{value} is not a finite number")
    return float(value)


def _share(value: Any) -> float:
    if not 0 <= _number(value) <= 1:
        raise ValueError(f"{value} does not lie between 0 and 1")
    return float(value)
