"""Rows in, results out: what the Python interface and the commands both run."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from hallusieve.calibration.combination import CONTEXT, CROSS, OWN, consistency
from hallusieve.calibration.conformal import Promise
from hallusieve.calibration.file import Calibration, Mismatches, Setting
from hallusieve.detector.choices import GROUNDED
from hallusieve.detector.fitting import fit, verifier_band
from hallusieve.detector.measuring import ROLES, Measured, Measurer
from hallusieve.detector.recipes import Recipes
from hallusieve.detector.result import INVALID, OK, Result
from hallusieve.detector.settings import Settings
from hallusieve.errors import HallusieveError
from hallusieve.evidence.allowance import Allowance
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.store import Store, default_store_path
from hallusieve.grounding import GroundedChecker
from hallusieve.methods.two_stage import Band
from hallusieve.records import Row

log = logging.getLogger(__name__)

# A batch ends at any of these, so that memory stays flat whatever the rows hold.
_BATCH_ROWS, _BATCH_CHARACTERS, _BATCH_PAIRS = 256, 2_000_000, 200_000
_DECIMALS = 6
_MOST_REASONS = 10


class Unreadable(NamedTuple):
    reason: str


class Pipeline:
    def __init__(
        self, settings: Settings, calibration: Calibration | None = None, progress: bool = False
    ) -> None:
        calibrated = calibration.setting if calibration else None
        self.settings = settings.following(calibrated) if calibrated else settings
        self.calls = Calls(Store(default_store_path()), show_progress=progress, nested=True)
        self.models = self.settings.models(calibrated)
        self.recipes = Recipes(self.settings.method_name)
        self.allowance = Allowance(self.models, self.calls.store, settings.max_calls)
        self._measurer = Measurer(
            self.models, self.recipes, self.calls, self.allowance, lambda: self._checker
        )
        self._adopt(calibration)
        if settings.judge_model or self.models.target or self.models.verifier:
            # Identities find each model, so a wrong name fails before any call is paid for.
            samplers = filter(None, (self.models.target, self.models.verifier))
            _ = self.models.judge.identity, [sampler.fingerprint for sampler in samplers]

    def score(self, rows: Iterable[Row | Unreadable]) -> Iterator[Result]:
        return map(self._result, self._measure(rows, self._band))

    def rehearse(self, rows: Iterable[Row | Unreadable]) -> Iterator[Measured]:
        """Plan every row, so that `allowance` counts the most calls that they could take."""
        never = self._band is not None and self._band.high < self._band.low
        return (self._plan(row, self._band if never else None) for row in rows)

    def calibrate(
        self, rows: Iterable[Row | Unreadable], promise: Promise, budget: float | None
    ) -> Calibration:
        if budget is not None and not 0 <= budget <= 1:
            raise HallusieveError(f"The budget is a share of the rows, from 0 to 1, not {budget}.")
        labelled, left_out = self._labelled(rows)

        def measure(some: Sequence[Row], band: Band | None) -> list[Measured]:
            measured = list(self._measure(some, band))
            left_out.update(each.reason for each in measured if each.reason)
            return measured

        fitted = fit(labelled, measure, self.recipes.weight, promise, budget, self.settings.seed)
        setting = self._setting(fitted.used)
        calibration = Calibration(
            setting, fitted.combination, fitted.threshold, promise, budget, fitted.held_out
        )
        self._adopt(calibration)
        for reason, count in left_out.most_common(_MOST_REASONS):
            log.warning("warning: %d rows were left out: %s.", count, reason)
        return calibration

    def _labelled(self, rows: Iterable[Row | Unreadable]) -> tuple[list[Row], Counter[str]]:
        """Rows that lack evidence go now, so that too few labels show before any paid call."""
        labelled, left_out = [], Counter[str]()
        for row in rows:
            if isinstance(row, Unreadable):
                left_out[row.reason] += 1
            elif row.label is None:
                left_out["they have no label"] += 1
            elif reason := self._measurer.assess(row).reason:
                left_out[reason] += 1
            else:
                labelled.append(row)
        if left_out and not labelled:
            raise HallusieveError(
                f"No row is of use to calibrate: {left_out.most_common(1)[0][0]}."
            )
        return labelled, left_out

    def _measure(self, rows: Iterable[Row | Unreadable], band: Band | None) -> Iterator[Measured]:
        batch: list[Measured] = []
        characters = pairs = 0
        for row in rows:
            batch.append(each := self._plan(row, band))
            characters += _characters(each.row)
            pairs += sum(each.counts.values()) ** (1 if "answer" in each.recipe.roles else 2)
            if len(batch) >= _BATCH_ROWS or characters > _BATCH_CHARACTERS or pairs > _BATCH_PAIRS:
                self._measurer.measure(batch, band)
                yield from batch
                batch, characters, pairs = [], 0, 0
        self._measurer.measure(batch, band)
        yield from batch

    def _plan(self, row: Row | Unreadable, band: Band | None) -> Measured:
        if isinstance(row, Unreadable):
            return Measured(Row(), status=INVALID, reason=row.reason)
        return self._measurer.plan(row, band)

    def _result(self, each: Measured) -> Result:
        if each.status != OK:
            return Result(method=self.recipes.name, status=each.status, reason=each.reason)
        combination = self.calibration.combination if self.calibration else None
        sampled = consistency(
            each.parts, combination.weight if combination else self.recipes.weight
        )
        grounded = each.parts.get(CONTEXT)
        names = [GROUNDED] * (grounded is not None)
        if sampled is not None:
            names.append(self.recipes.name_for(each.parts, each.answer is not None))
        score, method = sampled if grounded is None else grounded, names[0]
        probability = flag = None
        if self.calibration and combination:
            self._mismatches.check_row(_evidence(each), _sample_counts(each))
            if (probability := combination.probability(each.parts)) is not None:
                flag = probability > self.calibration.threshold
                # Raw scores do not compare between rows inside and outside a band.
                if combination.band or combination.combines(each.parts):
                    score = probability
                method = "+".join(names) if combination.combines(each.parts) else method
        return Result(
            score=_rounded(score),
            method=method,
            probability=probability,
            flag=flag,
            consistency_score=_rounded(sampled) if len(names) > 1 else None,
            grounded_score=_rounded(grounded) if len(names) > 1 else None,
            drawn_answer=each.drawn_answer,
            rivals=each.rivals,
            spans=each.spans,
        )

    def _adopt(self, calibration: Calibration | None) -> None:
        self.calibration = calibration
        self._band = verifier_band(calibration.combination) if calibration else None
        if calibration is None:
            return
        setting = calibration.setting
        self._mismatches = Mismatches(setting)
        for kind, then in setting.scorers.items():
            now = self._scorer(kind)
            if now["identity"] != then["identity"]:
                name = setting.context_judge if kind == CONTEXT else setting.judge
                raise HallusieveError(
                    f"The calibration was made with another judge or other weights: {name}"
                    f"{f' ({setting.judge_model})' if setting.judge_model else ''}. "
                    "Use that judge, or calibrate again."
                )
            if now["fingerprint"] != then["fingerprint"]:
                self._mismatches.warn(kind, "the judge's precision or version has changed")
        for role in ROLES.values():
            self._mismatches.check_model(role, getattr(self.settings, role))

    def _setting(self, used: Sequence[Measured]) -> Setting:
        kinds = {OWN if kind == CROSS else kind for each in used for kind in each.parts}
        counts: dict[str, list[int]] = {}
        for each in used:
            for role, count in _sample_counts(each).items():
                low, high = counts.get(role, (count, count))
                counts[role] = [min(low, count), max(high, count)]
        settings = self.settings
        return Setting(
            method=settings.method_name,
            judge=settings.judge_choice().name,
            context_judge=settings.context_judge_choice().name,
            judge_model=settings.judge_model,
            scorers={kind: self._scorer(kind) for kind in sorted(kinds)},
            target=settings.target,
            verifier=settings.verifier,
            evidence=sorted({_evidence(each) for each in used}),
            sample_counts=counts,
        )

    def _scorer(self, kind: str) -> dict[str, str]:
        judge = self._checker.judge if kind == CONTEXT else self.models.judge
        fingerprint = self._checker.fingerprint if kind == CONTEXT else judge.fingerprint
        return {"identity": judge.identity, "fingerprint": fingerprint}

    @cached_property
    def _checker(self) -> GroundedChecker:
        choice = self.settings.context_judge_choice()
        is_same = choice == self.settings.judge_choice()
        judge = self.models.judge if is_same else choice.build()
        return GroundedChecker(judge.for_passages, self.calls)


def _evidence(each: Measured) -> str:
    return "+".join([*["answer"] * ("answer" in each.recipe.roles), *each.recipe.kinds])


def _sample_counts(each: Measured) -> dict[str, int]:
    return {role: each.counts[role] for role in each.recipe.roles if role != "answer"}


def _characters(row: Row) -> int:
    texts = *row.context, *(row.samples or ()), *(row.verifier_samples or ()), row.answer or ""
    return len(row.question) + sum(map(len, texts)) + sum(len(m.content) for m in row.messages)


def _rounded(score: float | None) -> float | None:
    return None if score is None else round(score, _DECIMALS)
