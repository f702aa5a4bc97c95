"""Getting each kind of evidence's score for a batch of rows, through the experiments' methods."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from hallusieve.calibration.combination import CONTEXT, CROSS, OWN
from hallusieve.detector.recipes import Recipe, Recipes
from hallusieve.detector.result import FAILED, NO_EVIDENCE, OK, OVER_LIMIT
from hallusieve.errors import MissingEvidence
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.allowance import Allowance
from hallusieve.evidence.calls import Calls
from hallusieve.grounding import GroundedChecker
from hallusieve.methods.two_stage import Band
from hallusieve.records import Role, Row
from hallusieve.text.normalising import answer_counts, normalise

ROLES: dict[str, Role] = {OWN: "target", CROSS: "verifier"}
# A sample that the judge finds this close to the answer is the same one in other words.
_NO_RIVAL = 0.9


@dataclass
class Measured:
    """`parts` holds a score for each kind of evidence that was read."""

    row: Row
    recipe: Recipe = field(default_factory=Recipe)
    counts: dict[Role, int] = field(default_factory=dict)
    parts: dict[str, float] = field(default_factory=dict)
    status: str = OK
    reason: str | None = None
    drawn_answer: str | None = None
    rivals: list[dict[str, Any]] | None = None
    spans: list[dict[str, Any]] | None = None

    @property
    def answer(self) -> str | None:
        return self.drawn_answer if self.row.answer is None else self.row.answer

    def give_up(self, status: str, reason: str) -> None:
        if self.status == OK:
            self.status, self.reason = status, reason


@dataclass
class Measurer:
    """With a `band`, the verifier is asked only about rows whose own score lies inside it."""

    models: Models
    recipes: Recipes
    calls: Calls
    allowance: Allowance
    checker: Callable[[], GroundedChecker]

    def assess(self, row: Row) -> Measured:
        """Decide what to read of a row. It calls no model."""
        can_ask = bool(row.question or row.messages)
        each = Measured(row, counts=self._models(can_ask).counts(row))
        try:
            each.recipe = self.recipes.for_row(each.counts, bool(row.context))
        except MissingEvidence as error:
            unasked = not can_ask and (self.models.target or self.models.verifier)
            each.give_up(NO_EVIDENCE, "there is no question to ask" if unasked else str(error))
        if "answer" in each.recipe.roles and row.answer is not None and not normalise(row.answer):
            each.give_up(NO_EVIDENCE, "the answer is empty")
        return each

    def plan(self, row: Row, band: Band | None) -> Measured:
        """Assess a row, and reserve the calls that it is sure to take."""
        each = self.assess(row)
        later = ["verifier"] if band and OWN in each.recipe.steps else []
        self._reserve(each, [role for role in each.recipe.roles if role not in later])
        return each

    def measure(self, planned: Sequence[Measured], band: Band | None) -> None:
        groups: dict[tuple[Any, ...], list[Measured]] = defaultdict(list)
        for each in _going(planned):
            row = each.row
            alike = bool(row.question or row.messages), bool(row.context), bool(row.samples)
            groups[*alike, *each.counts.values()].append(each)
        for (can_ask, *_), group in groups.items():
            source = LiveSource([each.row for each in group], self._models(can_ask), self.calls)
            try:
                self._measure_samples(group, source, band)
            except MissingEvidence as error:
                for each in group:
                    each.give_up(NO_EVIDENCE, f"the method {self.recipes.name} {error}")
        self.allowance.settle()
        if grounded := [each for each in _going(planned) if each.recipe.reads_context]:
            checked = self.checker().check([replace(e.row, answer=e.answer) for e in grounded])
            for each, grounding in zip(grounded, checked, strict=True):
                each.parts[CONTEXT], each.spans = grounding.score, grounding.spans

    def _measure_samples(
        self, group: list[Measured], source: LiveSource, band: Band | None
    ) -> None:
        recipe, evidence = group[0].recipe, Evidence(source)
        if "answer" in recipe.roles and source.models.target:
            _draw_answers(group, source)
        for kind, step in recipe.steps.items():
            asked = [each.status == OK for each in group]
            if kind == CROSS and band:
                asked = [self._is_unsure(each, band) for each in group]
            rows = np.flatnonzero(asked)
            if len(rows):
                for number, score in zip(rows, step(evidence.take(rows)).tolist(), strict=True):
                    group[number].parts[kind] = score
                _note_failures(group, source)
        if recipe.selfcheck and (rows := np.flatnonzero([e.status == OK for e in group])).size:
            for number, spans in zip(
                rows, recipe.selfcheck.spans(evidence.take(rows)), strict=True
            ):
                group[number].spans = spans
        for kind in ROLES:
            self._read_samples(group, source, kind)

    def _is_unsure(self, each: Measured, band: Band) -> bool:
        if OWN in each.parts:
            if not band.holds(np.array(each.parts[OWN])):
                return False
            self._reserve(each, ["verifier"])
        return each.status == OK

    def _read_samples(self, group: list[Measured], source: LiveSource, kind: str) -> None:
        """List the rivals, and drop a score that rests on nothing but empty samples."""
        role = ROLES[kind]
        agrees = (source.support(role) >= _NO_RIVAL).tolist()
        for each, samples, agreeing in zip(group, source.samples[role], agrees, strict=True):
            if not (each.parts and samples):
                continue
            judged = normalise(each.answer or "") or None
            others = [s.text for i, s in samples.items() if not agreeing[i]]
            each.rivals = (each.rivals or []) + [
                {"text": text, "count": count, "source": role}
                for text, count in (answer_counts(others) if others else ())
                if normalise(text) != judged
            ]
            if kind in each.parts and not any(normalise(s.text) for s in samples.values()):
                del each.parts[kind]
                if self.recipes.insists or not (each.parts or each.recipe.reads_context):
                    defect = f": {samples[0].defect}" if samples[0].defect else ""
                    each.give_up(NO_EVIDENCE, f"all samples of the {role} are empty{defect}")

    def _reserve(self, each: Measured, roles: Iterable[Role]) -> None:
        can_draw = (self.models.target or self.models.verifier) and self.models.prompt(each.row)
        if each.status == OK and can_draw and not self.allowance.admits(each.row, roles):
            each.give_up(OVER_LIMIT, f"its calls would pass the limit of {self.allowance.limit}")

    def _models(self, can_ask: bool) -> Models:
        return self.models if can_ask else replace(self.models, target=None, verifier=None)


def _going(rows: Iterable[Measured]) -> Iterator[Measured]:
    return (each for each in rows if each.status == OK)


def _draw_answers(group: list[Measured], source: LiveSource) -> None:
    answers = source.answers()
    _note_failures(group, source)
    for number, (each, answer) in enumerate(zip(group, answers, strict=True)):
        if each.row.answer is None:
            each.drawn_answer = answer
            if not normalise(answer):
                why = source.samples["answer"][number][0].defect or "it is empty"
                each.give_up(NO_EVIDENCE, f"the target gave no answer: {why}")


def _note_failures(group: list[Measured], source: LiveSource) -> None:
    """A score over failed samples would be a guess. The next run tries them again."""
    for number, reason in source.failures().items():
        group[number].give_up(FAILED, f"a sample could not be drawn: {reason}")
