"""Running a method on a stream of users' rows, a batch at a time and within the limit on calls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import isnan
from typing import Any

from hallusieve.errors import MissingEvidence, OverLimit
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls, Rehearsal
from hallusieve.evidence.interface import needs_met
from hallusieve.evidence.live import EMPTY_ANSWER
from hallusieve.methods.applying import apply
from hallusieve.methods.base import Method, Span, Staged, needs_no_judge, needs_of, on_demand
from hallusieve.methods.paragraph import is_paragraph
from hallusieve.records import (
    ANSWER,
    CONTEXT,
    CROSS,
    LOGPROB,
    OVER_LIMIT,
    OWN,
    ROLE_OF,
    TWO_SAMPLES,
    Gap,
    Ints,
    Row,
)
from hallusieve.text.normalising import answer_counts, normalise

# A batch ends at any of these, so that memory stays flat whatever the rows hold.
_BATCH_ROWS, _BATCH_CHARACTERS, _BATCH_PAIRS = 256, 2_000_000, 200_000
# A sample that the judge finds this close to the answer is the same one in other words.
_NO_RIVAL = 0.9


@dataclass
class Measured:
    """`kinds` holds a score for each kind of evidence that was read, and `parts` any others."""

    row: Row
    counts: dict[str, int] = field(default_factory=dict)
    needs: frozenset[str] = frozenset()
    gap: Gap | None = None
    kinds: dict[str, float] = field(default_factory=dict)
    parts: dict[str, float] | None = None
    drawn_answer: str | None = None
    compared: str | None = None
    rivals: list[dict[str, Any]] | None = None
    spans: list[Span] | None = None

    @property
    def answer(self) -> str | None:
        """The one that the method judged, if it judges one."""
        return (self.row.answer or self.drawn_answer) if ANSWER in self.needs else None

    @property
    def evidence(self) -> str:
        """The fields that the method reads of this row, such as "answer+samples"."""
        has_pairs = {OWN} if TWO_SAMPLES in self.needs else set()
        # Samples that only stand in for the answer against the verifier's are no kind of their own.
        read = self.needs | has_pairs if ANSWER in self.needs else self.needs - {OWN} | has_pairs
        return "+".join(need for need in (ANSWER, CONTEXT, OWN, CROSS, LOGPROB) if need in read)

    @property
    def kind(self) -> str:
        """What a calibration files the score under, if the method has no parts by kind."""
        if CONTEXT in self.needs:
            return CONTEXT
        return LOGPROB if needs_no_judge(self.needs) else OWN

    @property
    def sample_counts(self) -> dict[str, int]:
        roles = {ROLE_OF.get(need) for need in self.needs}
        return {role: self.counts[role] for role in ("target", "verifier") if role in roles}


@dataclass
class Measurer:
    method: Method
    models: Models
    calls: Calls
    _needs: dict[tuple[int, ...], frozenset[str]] = field(default_factory=dict, init=False)

    def measure(self, rows: Iterable[Row | Gap]) -> Iterator[Measured]:
        # Calls to a judge cannot be reserved, so under a limit each row ends before the next.
        is_capped = self.calls.allowance.limit is not None
        most_rows = 1 if is_capped and self.models.judge.paid else _BATCH_ROWS
        batch: list[Measured] = []
        characters = pairs = 0
        for row in rows:
            batch.append(each := self.assess(row))
            characters += _characters(each.row)
            squared = TWO_SAMPLES in each.needs or ANSWER not in each.needs
            pairs += sum(each.sample_counts.values()) ** (1 + squared)
            if len(batch) >= most_rows or characters > _BATCH_CHARACTERS or pairs > _BATCH_PAIRS:
                yield from self._measure(batch)
                batch, characters, pairs = [], 0, 0
        yield from self._measure(batch)

    def rehearse(self, rows: Iterable[Row | Gap], spared: Iterable[str]) -> Iterator[Measured]:
        """Reserve the most calls that the rows could take, less any for the `spared` needs."""
        possible, spared = {*on_demand(self.method)}, {*spared}
        rehearsal = Rehearsal(self.calls.store, allowance=self.calls.allowance)
        for each in map(self.assess, rows):
            self.reserve(each, (each.needs | possible) - spared)
            if self.models.judge.paid and not each.gap:
                source = LiveSource([each.row], self.models, rehearsal)
                each.gap = apply(self.method, Evidence(source)).gaps.get(0)
            yield each

    def assess(self, row: Row | Gap) -> Measured:
        """Decide what to read of a row. It calls no model."""
        if isinstance(row, Gap):
            return Measured(Row(), gap=row)
        each = Measured(row, self.models.counts(row))
        try:
            if (shape := (*each.counts.values(),)) not in self._needs:
                self._needs[shape] = frozenset(needs_of(self.method, needs_met(each.counts)))
            each.needs = self._needs[shape]
        except MissingEvidence as error:
            unasked = (self.models.target or self.models.verifier) and not self.models.prompt(row)
            each.gap = Gap("there is no question to ask" if unasked else str(error))
        if ANSWER in each.needs and row.answer is not None and not normalise(row.answer):
            each.gap = Gap(EMPTY_ANSWER)
        return each

    def reserve(self, each: Measured, needs: Iterable[str]) -> None:
        if each.gap or not (self.models.target or self.models.verifier):
            return
        calls = self.models.calls_for(each.row, {*needs})
        stored = self.calls.store.get("samples", list(calls))
        try:
            self.calls.allowance.reserve({key: calls[key] for key in calls.keys() - stored.keys()})
        except OverLimit as error:
            each.gap = Gap(str(error), OVER_LIMIT)

    def _measure(self, batch: list[Measured]) -> list[Measured]:
        for each in batch if self.calls.allowance.limit is not None else ():
            self.reserve(each, each.needs - {*on_demand(self.method)})
        if going := [each for each in batch if not each.gap]:
            evidence = Evidence(LiveSource([each.row for each in going], self.models, self.calls))
            try:
                self._note(going, evidence)
            finally:
                self.calls.allowance.release()
        return batch

    def _note(self, going: Sequence[Measured], evidence: Evidence) -> None:
        scores, is_staged = apply(self.method, evidence), isinstance(self.method, Staged)
        columns = {name: part.tolist() for name, part in scores.parts.items()}
        answers = evidence.live.texts("answer")
        for number, (each, score) in enumerate(zip(going, scores.tolist(), strict=True)):
            if gap := scores.gaps.get(number):
                each.gap = gap
                continue
            parts = {
                name: part[number] for name, part in columns.items() if not isnan(part[number])
            }
            each.spans = scores.spans[number] if scores.spans else None
            each.kinds = parts if is_staged else {each.kind: score}
            each.parts = None if is_staged else parts or None
            if each.row.answer is None and answers[number]:
                each.drawn_answer = answers[number][0]
        for rows in evidence.alike():
            _list_rivals([going[number] for number in rows], evidence.live, rows)


def _list_rivals(measured: Sequence[Measured], source: LiveSource, rows: Ints) -> None:
    gist = source.models.judge.gist
    for role in (ROLE_OF[OWN], ROLE_OF[CROSS]):
        supports = source.support(role, rows).tolist()
        for each, number, support in zip(measured, rows.tolist(), supports, strict=True):
            samples, question = source.samples[role][number], each.row.question
            if not samples or each.kinds.keys().isdisjoint((OWN, CROSS)):
                continue
            answer = (each.row.answer or each.drawn_answer or "").strip()
            if isnan(support[0]) and each.answer and is_paragraph(each.answer, question):
                # Whole paragraphs are no rivals, and the spans say more.
                each.rivals = each.rivals or []
                continue
            if not isnan(support[0]) and (compared := gist(answer, question)) != answer:
                each.compared = compared
            judged = normalise(gist(answer, question)) or None
            others = [s.text for i, s in samples.items() if not support[i] >= _NO_RIVAL]
            each.rivals = (each.rivals or []) + [
                {"text": text, "count": count, "source": role}
                for text, count in answer_counts(gist(other, question) for other in others)
                if normalise(text) != judged
            ]


def _characters(row: Row) -> int:
    texts = *row.sources, *(row.samples or ()), *(row.verifier_samples or ()), row.answer or ""
    return len(row.question) + sum(map(len, texts)) + sum(len(m.content) for m in row.messages)
