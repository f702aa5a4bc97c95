"""The file of a calibration, and the earlier formats of it."""

from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, FiniteFloat, model_validator

from hallusieve.calibration.calibration import Calibration, Rules, Setting
from hallusieve.calibration.combination import Combination
from hallusieve.calibration.conformal import Promise
from hallusieve.files.validation import validated
from hallusieve.files.versioned import read_versioned, write_versioned
from hallusieve.methods.budget import Band
from hallusieve.records import CONTEXT, OWN
from hallusieve.stats.logistic import Logistic

FORMAT_VERSION = 4
_UNRECORDED_IN_FORMAT_1 = {"context_method": "grounded", "method_settings": None, "learned": None}
_Earlier = partial(
    Rules,
    aggregate="mean",
    facts=False,
    discord=0.0,
    denials=False,
    screens=False,
    word_weights="words-1",
    grounded_weights="grounded-1",
)
# Formats 1 and 2 went with the scorers of their own number, and format 3 names one of these.
_RULES_OF_SCORER = {
    1: _Earlier(conclusions=False, longer_names=False, paragraphs=False, logprobs=False),
    2: _Earlier(conclusions=False, paragraphs=False, logprobs=False),
    3: _Earlier(),
}

_Share = Annotated[FiniteFloat, Field(ge=0, le=1)]


class _SavedMapping(BaseModel):
    weights: tuple[FiniteFloat, ...]
    bias: FiniteFloat


class _SavedBand(BaseModel):
    low: FiniteFloat
    high: FiniteFloat


class _SavedFit(BaseModel):
    weight: _Share = Field(alias="lambda")
    mappings: dict[str, _SavedMapping]
    band: _SavedBand | None
    threshold: _Share
    budget: _Share | None
    held_out: dict[str, Any]
    learned: Any

    @model_validator(mode="after")
    def _has_a_weight_for_each_score(self) -> Self:
        for kinds, mapping in self.mappings.items():
            scores = 2 if kinds.startswith(f"{CONTEXT}+") else 1
            if len(mapping.weights) != scores:
                raise ValueError(f"the mapping {kinds} has the wrong number of weights")
        return self


def save_calibration(calibration: Calibration, path: Path) -> None:
    combination = calibration.combination
    saved = {
        **asdict(calibration.setting),
        "lambda": combination.weight,
        "mappings": {kinds: asdict(each) for kinds, each in combination.mappings.items()},
        "budget": calibration.budget,
        "band": combination.band and combination.band._asdict(),
        "threshold": calibration.threshold,
        **asdict(calibration.promise),
        "held_out": calibration.held_out,
        "learned": calibration.learned,
    }
    write_versioned(path, FORMAT_VERSION, saved)


def load_calibration(path: Path) -> Calibration:
    with read_versioned(path, FORMAT_VERSION, "a calibration from `calibrate`") as saved:
        if saved["format"] < FORMAT_VERSION:
            saved = _migrated(saved)
        fit = validated(_SavedFit, saved)
        mappings = {kinds: Logistic(m.weights, m.bias) for kinds, m in fit.mappings.items()}
        band = Band(fit.band.low, fit.band.high) if fit.band else None
        return Calibration(
            validated(Setting, saved),
            Combination(fit.weight, mappings, band),
            fit.threshold,
            Promise(saved["max_false_alarm"], saved["confidence"]),
            fit.budget,
            fit.held_out,
            fit.learned,
        )


def _migrated(saved: dict[str, Any]) -> dict[str, Any]:
    if saved["format"] == 1:
        saved = _UNRECORDED_IN_FORMAT_1 | saved
    scorer = saved["scorer_version"] if saved["format"] == 3 else saved["format"]
    if scorer not in _RULES_OF_SCORER:
        raise ValueError("its scorers are unknown to this hallusieve, which may need an upgrade")
    migrated = saved | {"rules": _RULES_OF_SCORER[scorer]}
    if OWN in saved["scorers"]:
        # The judge's fingerprint was of the scorers' number, for which the rules now stand.
        migrated["scorers"] = saved["scorers"] | {
            OWN: saved["scorers"][OWN] | {"fingerprint": None}
        }
    if CONTEXT not in saved["scorers"]:
        # A checker was recorded even where it had read nothing.
        migrated["context_method"] = None
    return migrated
