"""A calibration and its file."""

import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from hallusieve.calibration.combination import Combination
from hallusieve.calibration.conformal import Promise
from hallusieve.files.versioned import read_versioned, write_versioned
from hallusieve.methods.budget import Band
from hallusieve.records import CONTEXT
from hallusieve.released import SCORER_VERSION
from hallusieve.stats.logistic import Logistic

FORMAT_VERSION = 3
# What format 1 did not record, as it was then.
_IN_FORMAT_1 = {"context_method": "grounded", "method_settings": None, "learned": None}


@dataclass(frozen=True)
class Setting:
    """What the labelled rows were scored with, and what they held.

    `scorers` has the identity and fingerprint of what judged "samples" and "context".
    `evidence` lists the combinations of fields; `sample_counts` the least and most of each role.
    `context_method` is what `auto` read contexts with, and `method_settings` a hash of the YAML.
    `scorer_version` is the version of the judge and of `auto`.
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
    context_method: str
    method_settings: str | None
    scorer_version: int = SCORER_VERSION


@dataclass(frozen=True)
class Calibration:
    """A row is flagged if its probability is above `threshold`. `held_out` has the measurements.

    `learned` is the state of a method that was fitted.
    """

    setting: Setting
    combination: Combination
    threshold: float
    promise: Promise
    budget: float | None
    held_out: dict[str, Any]
    learned: Any = None

    def save(self, path: Path) -> None:
        band = self.combination.band
        saved = {
            **asdict(self.setting),
            "lambda": self.combination.weight,
            "mappings": {kinds: asdict(each) for kinds, each in self.combination.mappings.items()},
            "budget": self.budget,
            "band": band and band._asdict(),
            "threshold": self.threshold,
            **asdict(self.promise),
            "held_out": self.held_out,
            "learned": self.learned,
        }
        write_versioned(path, FORMAT_VERSION, saved)

    @classmethod
    def load(cls, path: Path) -> "Calibration":
        with read_versioned(path, FORMAT_VERSION, "a calibration from `calibrate`") as saved:
            return cls._of(_IN_FORMAT_1 | saved if saved["format"] == 1 else saved)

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
            str(saved["context_method"]),
            saved["method_settings"],
            # Formats 1 and 2 did not record it, and went with the scorers of their own number.
            int(saved["scorer_version" if saved["format"] > 2 else "format"]),
        )
        if not 1 <= setting.scorer_version <= SCORER_VERSION:
            raise ValueError(
                "its scorers are unknown to this hallusieve, which may need an upgrade"
            )
        return cls(
            setting,
            Combination(_share(saved["lambda"]), mappings, band),
            _share(saved["threshold"]),
            Promise(saved["max_false_alarm"], saved["confidence"]),
            saved["budget"],
            saved["held_out"],
            saved["learned"],
        )


def _number(value: Any) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{value} is not a finite number")
    return float(value)


def _share(value: Any) -> float:
    if not 0 <= _number(value) <= 1:
        raise ValueError(f"{value} does not lie between 0 and 1")
    return float(value)
