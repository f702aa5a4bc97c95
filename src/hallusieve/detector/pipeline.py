"""Rows in, results out: what the Python interface and the commands both run."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.calibration.combination import Parts, consistency
from hallusieve.calibration.conformal import Promise
from hallusieve.calibration.file import Calibration, Setting
from hallusieve.calibration.fitting import Split, fit
from hallusieve.calibration.mismatches import Mismatches
from hallusieve.data.groups import group_keys
from hallusieve.detector.measuring import Measured, Measurer
from hallusieve.detector.result import Result
from hallusieve.detector.settings import Settings
from hallusieve.errors import BrokenMethod, HallusieveError, described
from hallusieve.evidence import Evidence, LiveSource
from hallusieve.evidence.allowance import Allowance
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.interface import NEEDS
from hallusieve.evidence.store import Store, default_store_path
from hallusieve.methods.base import (
    Learned,
    Method,
    Staged,
    needs_logprobs,
    needs_no_judge,
    needs_of,
)
from hallusieve.methods.budget import Band, require_share
from hallusieve.methods.learning import fitted, restored, saved_state
from hallusieve.records import CONTEXT, CROSS, LOGPROB, OWN, Gap, Ints, Row
from hallusieve.stats.splits import group_numbers

log = logging.getLogger(__name__)

_DECIMALS = 6
_MOST_REASONS = 10


class Pipeline:
    """A row that could not be read is passed as the `Gap` that says why."""

    def __init__(
        self, settings: Settings, calibration: Calibration | None = None, progress: bool = False
    ) -> None:
        calibrated = calibration.setting if calibration else None
        self.settings = settings.following(calibrated) if calibrated else settings
        self.name, self._declared, self._method_settings = self.settings.method_choice()
        self.models = self.settings.models(calibrated, needs_logprobs(self._declared))
        self.calls = Calls(
            Store(default_store_path()),
            progress,
            nested=True,
            allowance=Allowance(settings.max_calls),
        )
        self.calibration: Calibration | None = None
        self._method = self._declared
        self._unsavable: BrokenMethod | None = None
        if calibration:
            self._adopt(calibration, self._restored(calibration.learned))
        if settings.judge_model or self.models.target or self.models.verifier:
            # Identities find each model, so a wrong name fails before any call is paid for.
            samplers = filter(None, (self.models.target, self.models.verifier))
            _ = [sampler.fingerprint for sampler in samplers]
            _ = needs_no_judge(needs_of(self._declared, NEEDS)) or self.models.judge.identity

    def score(self, rows: Iterable[Row | Gap]) -> Iterator[Result]:
        is_named = isinstance(self.settings.method, str)
        if isinstance(self._method, Learned) and is_named and not self.calibration:
            raise HallusieveError(
                f"The method {self.name} must be fitted first: run `hallusieve calibrate LABELLED "
                f"--method {self.name} -o calibration.json`, and score with that calibration."
            )
        band = self.calibration.combination.verifier_band if self.calibration else None
        return map(self._result, self._measure(self._method, rows, band))

    def rehearse(self, rows: Iterable[Row | Gap]) -> Iterator[Measured]:
        """Make the allowance count the most calls that the rows could take."""
        band = self.calibration.combination.verifier_band if self.calibration else None
        never = isinstance(self._method, Staged) and band is not None and band.high < band.low
        return self._measurer(self._method).rehearse(rows, [CROSS] * never)

    def calibrate(
        self, rows: Iterable[Row | Gap], promise: Promise, budget: float | None
    ) -> Calibration:
        require_share(budget or 0)
        self.settings.refuse_threshold()
        labelled, left_out = self._labelled(rows)
        labels = np.array([row.label for row in labelled], int)
        split = Split.of(labels, group_numbers(group_keys(labelled)), promise, self.settings.seed)
        method, learned = self._learn([labelled[i] for i in split.for_fitting])
        used: list[Measured] = []

        def measure(positions: Ints, band: Band | None) -> list[Parts | str]:
            measured = list(self._measure(method, (labelled[i] for i in positions), band))
            used.extend(each for each in measured if not each.gap)
            left_out.update(self._reason(each.gap) for each in measured if each.gap)
            return [self._reason(each.gap) if each.gap else each.kinds for each in measured]

        weight = method.weight if isinstance(method, Staged) else 0.0
        combination, threshold, held_out = fit(split, measure, weight, budget)
        calibration = Calibration(
            self._setting(used), combination, threshold, promise, budget, held_out, learned
        )
        self._adopt(calibration, method)
        for reason, count in left_out.most_common(_MOST_REASONS):
            log.warning("warning: %d rows were left out: %s.", count, reason)
        return calibration

    def save(self, path: Path) -> None:
        if self.calibration is None:
            raise HallusieveError("There is nothing to save until the detector is calibrated.")
        if self._unsavable:
            raise self._unsavable.naming(self.name)
        self.calibration.save(path)

    def _labelled(self, rows: Iterable[Row | Gap]) -> tuple[list[Row], Counter[str]]:
        """Rows that lack evidence go now, so that too few labels show before any paid call."""
        labelled, left_out = [], Counter[str]()
        for each in map(self._measurer(self._declared).assess, rows):
            if each.row.label is None and each.counts:
                left_out["they have no label"] += 1
            elif each.gap:
                left_out[self._reason(each.gap)] += 1
            else:
                labelled.append(each.row)
        if not labelled:
            cause = left_out.most_common(1)[0][0] if left_out else "there are none"
            raise HallusieveError(f"No row is of use to calibrate: {cause}.")
        return labelled, left_out

    def _learn(self, rows: Sequence[Row]) -> tuple[Method, Any]:
        """The method to score with, and what it learned from these rows."""
        self._unsavable = None
        if not isinstance(self._declared, Learned):
            return self._declared, None
        evidence = Evidence(LiveSource(rows, self.models, self.calls))
        with self._named():
            learner = fitted(self._declared, evidence, np.array([row.label for row in rows]))
        try:
            return learner, saved_state(self._declared, learner, evidence)
        except BrokenMethod as error:
            self._unsavable = error
            return learner, None

    def _restored(self, learned: Any) -> Method:
        if not isinstance(self._declared, Learned):
            return self._declared
        try:
            return restored(self._declared, learned)
        except Exception as error:
            raise HallusieveError(
                f"The calibration does not restore the method {self.name}: {described(error)}. "
                "Calibrate again."
            ) from error

    def _measure(
        self, method: Method, rows: Iterable[Row | Gap], band: Band | None
    ) -> Iterator[Measured]:
        with self._named():
            yield from self._measurer(method, band).measure(rows)

    def _measurer(self, method: Method, band: Band | None = None) -> Measurer:
        banded = method.within(band) if band and isinstance(method, Staged) else method
        return Measurer(banded, self.models, self.calls)

    @contextmanager
    def _named(self) -> Iterator[None]:
        try:
            yield
        except BrokenMethod as error:
            raise error.naming(self.name) from error

    def _reason(self, gap: Gap) -> str:
        return (
            f"the method {self.name} {gap.reason}"
            if gap.reason.startswith("needs ")
            else gap.reason
        )

    def _result(self, each: Measured) -> Result:
        if each.gap:
            return Result(method=self.name, status=each.gap.status, reason=self._reason(each.gap))
        naming = getattr(self._method, "names", None)
        names = naming(each.kinds, each.answer, each.row.question) if naming else [self.name]
        weight = getattr(
            self.calibration.combination if self.calibration else self._method, "weight", 0
        )
        sampled, grounded = consistency(each.kinds, weight), each.kinds.get(CONTEXT)
        score, method = sampled if grounded is None else grounded, names[0]
        probability = flag = None
        if self.calibration:
            combination = self.calibration.combination
            self._mismatches.check_row(each.evidence, each.sample_counts)
            if (probability := combination.probability(each.kinds)) is not None:
                flag = probability > self.calibration.threshold
                # Raw scores do not compare between rows inside and outside a band.
                if combination.band or combination.combines(each.kinds):
                    score = probability
                method = "+".join(names) if combination.combines(each.kinds) else method
        elif self.settings.threshold is not None and score is not None:
            # The score as it is written, so that the output bears its flag out.
            flag = bool(round(score, _DECIMALS) > self.settings.threshold)
        return Result(
            score=_rounded(score),
            method=method,
            probability=probability,
            flag=flag,
            consistency_score=_rounded(sampled) if len(names) > 1 else None,
            grounded_score=_rounded(grounded) if len(names) > 1 else None,
            score_parts=each.parts,
            drawn_answer=each.drawn_answer,
            compared=each.compared,
            rivals=each.rivals,
            spans=each.spans,
        )

    def _adopt(self, calibration: Calibration, method: Method) -> None:
        self.calibration, self._method, setting = calibration, method, calibration.setting
        self._mismatches = Mismatches(setting)
        self._mismatches.check_scorers({kind: self._scorer(kind) for kind in setting.scorers})
        self._mismatches.check_method(self._method_settings)
        for role, name in self.settings.model_names.items():
            self._mismatches.check_model(role, name)

    def _setting(self, used: Sequence[Measured]) -> Setting:
        kinds = {OWN if kind == CROSS else kind for each in used for kind in each.kinds}
        counts: dict[str, list[int]] = {}
        for each in used:
            for role, count in each.sample_counts.items():
                low, high = counts.get(role, (count, count))
                counts[role] = [min(low, count), max(high, count)]
        settings = self.settings
        return Setting(
            method=self.name,
            judge=settings.judge_choice().name,
            context_judge=settings.context_judge_choice().name,
            judge_model=settings.judge_model,
            scorers={kind: self._scorer(kind) for kind in sorted(kinds)},
            target=settings.target,
            verifier=settings.model_names["verifier"],
            evidence=sorted({each.evidence for each in used}),
            sample_counts=counts,
            context_method=settings.context_method_name,
            method_settings=self._method_settings,
            scorer_version=settings.scorer_version,
        )

    def _scorer(self, kind: str) -> dict[str, str]:
        if kind == LOGPROB:
            return {"identity": self.name, "fingerprint": ""}
        if kind != CONTEXT:
            judge = self.models.judge
            return {"identity": judge.identity, "fingerprint": judge.fingerprint}
        scorer = getattr(self._declared, "scorer", None)
        return scorer(self.models) if scorer else {"identity": self.name, "fingerprint": ""}


def _rounded(score: float | None) -> float | None:
    return None if score is None else round(score, _DECIMALS)
