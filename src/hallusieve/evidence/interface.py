"""The one interface through which methods ask for judged pairs, texts and inner states."""

import copy
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.errors import MissingEvidence
from hallusieve.evidence.calls import Checker
from hallusieve.evidence.live import LiveSource
from hallusieve.evidence.models import Judges
from hallusieve.judges.base import Judge
from hallusieve.records import (
    ANSWER,
    CALL,
    CONTEXT,
    CROSS,
    FAILED,
    LIKELIHOODS,
    LOGPROB,
    OWN,
    P_FALSE,
    RETRIEVAL,
    ROLE_OF,
    STATES,
    TOKENS,
    TWO_SAMPLES,
    Floats,
    Gap,
    Ints,
    Mask,
    Pair,
    Part,
    Role,
    Row,
    Sample,
    Triple,
)
from hallusieve.sampling.base import Sampler
from hallusieve.sampling.summaries import Summary

# Each need, with the count that meets it and what to say of a row that does not.
NEEDS = {
    ANSWER: ("answer", "needs the answer to judge"),
    OWN: ("target", "needs samples of the target"),
    TWO_SAMPLES: (TWO_SAMPLES, "needs samples of the target, at least two"),
    CROSS: ("verifier", "needs samples of a verifier (verifier_samples)"),
    CONTEXT: (CONTEXT, "needs a context"),
    RETRIEVAL: (RETRIEVAL, "needs a context other than the prompt"),
    LIKELIHOODS: (LIKELIHOODS, "needs the likelihoods of the target's samples (sample_logprobs)"),
    LOGPROB: (LOGPROB, "needs the answer's log-probabilities (answer_logprobs or answer_logprob)"),
    TOKENS: (TOKENS, "needs the answer's length in tokens (answer_logprobs or answer_tokens)"),
    P_FALSE: (P_FALSE, "needs p_false, or a question and a target that gives log-probabilities"),
    STATES: (STATES, "needs a question and a local target, as no other shows its inner states"),
}
_LACKING = dict(NEEDS.values())


class Source(Protocol):
    """`size` rows. `counts` is as `Models.counts`, with one number for all rows or one for each."""

    @property
    def size(self) -> int: ...

    @property
    def counts(self) -> Mapping[Any, int | Ints]: ...

    def judged(
        self, premises: Role, hypotheses: Role, rows: Ints, wanted: Mask, part: Part
    ) -> Floats:
        """That part of the matrix: (row, premise, hypothesis, 3), filled in where wanted."""


def needs_met(counts: Mapping[str, int]) -> frozenset[str]:
    return frozenset(need for need, (key, _) in NEEDS.items() if counts[key])


def require(needs: Collection[str], met: Collection[str]) -> None:
    for need, (_, complaint) in NEEDS.items():
        if need in needs and need not in met:
            raise MissingEvidence(complaint)


def _empty_context(row: Row) -> tuple[str, ...]:
    """A call is evidence even without a result, and is read as a retrieval that found nothing."""
    return ("",) if (row.tool_uses or row.answer_is_call) and not row.sources else ()


class Evidence:
    """A view of some rows of a source that counts the samples asked for through it.

    The count ignores caches: it is what the method would cost on its own, from nothing.
    Where the rows differ, the view shows as many samples of each as all of them have.
    """

    def __init__(self, source: Source) -> None:
        self.source = source
        self.rows: Ints = np.arange(source.size)
        counts = {
            **dict.fromkeys((*_LACKING, CALL), 0),
            TWO_SAMPLES: source.counts["target"],
            **source.counts,
        }
        self._counts = {key: np.broadcast_to(each, source.size) for key, each in counts.items()}
        self._most = {key: int(np.max(each)) for key, each in counts.items()}
        self._used = {r: np.zeros((source.size, self._most[r]), bool) for r in ROLE_OF.values()}

    def __len__(self) -> int:
        return len(self.rows)

    def counts(self, role: str) -> Ints:
        """How many texts of this role each row can have."""
        return self._counts[role][self.rows]

    def count(self, role: str) -> int:
        if role not in self._counts:
            raise ValueError(f"the roles are answer, target and verifier, not {role!r}")
        return int(self.counts(role).min(initial=self._most[role]))

    @property
    def needs_met(self) -> frozenset[str]:
        return needs_met({key: self.count(key) for key in self._counts})

    def require(self, *roles: str) -> None:
        for role in roles:
            if not self.count(role):
                raise MissingEvidence(_LACKING[role])

    def take(self, rows: ArrayLike) -> "Evidence":
        """Some of the rows, by position or mask. What they use is counted here too."""
        view = copy.copy(self)
        view.rows = self.rows[np.asarray(rows)]
        return view

    def alike(self) -> list[Ints]:
        """The positions of the rows, in sets that have the same evidence."""
        shapes = np.column_stack([self.counts(key) for key in self._counts])
        if (shapes == shapes[:1]).all():
            return [np.arange(len(self))] if len(self) else []
        distinct, shape_of = np.unique(shapes, axis=0, return_inverse=True)
        return [np.flatnonzero(shape_of == shape) for shape in range(len(distinct))]

    def compare(
        self, premises: Role, hypotheses: Role, wanted: ArrayLike = True, part: Part | None = None
    ) -> Floats:
        """Judged pairs, shaped (row, premise, hypothesis, 3), and NaN where not `wanted`.

        `wanted` broadcasts to the first three axes. Only the samples that it touches are drawn.
        `part` is a slice of the premises and one of the hypotheses, in place of all.
        """
        self.require(premises, hypotheses)
        first, second = part or (slice(0, self.count(premises)), slice(0, self.count(hypotheses)))
        shape = len(self), first.stop - first.start, second.stop - second.start
        mask = np.broadcast_to(np.asarray(wanted, bool), shape)
        self._used[premises][self.rows, first] |= mask.any(2)
        self._used[hypotheses][self.rows, second] |= mask.any(1)
        judged = self.source.judged(premises, hypotheses, self.rows, mask, (first, second))
        return np.where(mask[..., None], judged, np.nan)

    def log_likelihoods(self, role: Role = "target") -> Floats:
        """The mean token log-probability of each of the target's samples, or of the answer."""
        return self._numbers(role, "log_likelihood")

    def logprobs(self, role: Role = "target") -> Floats:
        """The same as sums over the tokens."""
        return self._numbers(role, "logprob")

    def texts(self, role: Role) -> list[list[str]]:
        """All the texts of this role in each row."""
        return [[sample.text for sample in row] for row in self._drawn(role)]

    def answered(self) -> list[Row]:
        """Each row's question, messages, context, calls, answer and p_false; never its label."""
        rows = (self._live.rows[number] for number in self.rows)
        return [
            Row(
                question=row.question,
                messages=row.messages,
                context=row.sources or _empty_context(row),
                answer=answer,
                p_false=row.p_false,
                tool_uses=row.tool_uses,
                answer_is_call=row.answer_is_call,
            )
            for row, (answer,) in zip(rows, self.texts("answer"), strict=True)
        ]

    def with_standing(self) -> list[Row]:
        """As `answered`, with the user's words apart from the context, and the question among them.

        A question that comes with nothing but a context is no part of a conversation.
        """
        found = []
        for number, answered in zip(self.rows, self.answered(), strict=True):
            row = self._live.rows[number]
            said = row.user_words
            if row.messages or row.implied_context or said:
                said = tuple(filter(None, dict.fromkeys([*said, row.question.strip()])))
            context = row.context + row.implied_context
            found.append(replace(answered, context=context or _empty_context(row), user_words=said))
        return found

    @property
    def has_texts(self) -> bool:
        """Stored matrices have none, nor any model."""
        return isinstance(self.source, LiveSource)

    @property
    def judges(self) -> Judges:
        return self._live.models.judges

    def judged_by(self, judge: Judge) -> "Evidence":
        """The same rows and samples, compared by another judge."""
        view, live = copy.copy(self), self._live
        view.source = LiveSource(live.rows, replace(live.models, judge=judge), live.calls)
        return view

    def verdicts(self, judge: Judge, pairs: Iterable[Pair]) -> dict[Pair, Triple]:
        """On pairs of any texts, such as sentences. They are stored and capped like all others."""
        return self._live.calls.compare(judge, pairs)

    def checked(self, checker: Checker, rows: Iterable[Row]) -> dict[Row, Any]:
        """The score and spans that a model of contexts gives each row, through the store."""
        return self._live.calls.check(checker, rows)

    def self_checks(self) -> list[Sample]:
        """The first word of the target's reply, when it is asked whether each answer is correct."""
        live, target = self._live, self._target
        draws = [
            live.models.self_check(live.rows[row], answer)
            for row, (answer,) in zip(self.rows, self.texts("answer"), strict=True)
        ]
        replies = live.calls.draw(target, draws, "target")
        return [replies[draw] for draw in draws]

    def states(self, summary: Summary) -> Iterator[list[Floats]]:
        """For each row, that summary of the target's inner states on each text of its role."""
        self.require(STATES, summary.role)
        count = self.count(summary.role)
        self._used[summary.role][self.rows, :count] = True
        return self._live.states(self._target, summary, self.rows.tolist(), count)

    def expect(self, summaries: Iterable[Summary]) -> None:
        """These will be asked for, so the pass that computes any of them computes all."""
        if isinstance(self.source, LiveSource):
            self.source.expected.update(summaries)

    @property
    def target_has_chat_template(self) -> bool:
        """Whether a local target has one, which is the mark of instruction tuning."""
        return self._target.has_chat_template

    @property
    def _target(self) -> Sampler:
        if (target := self._live.models.target) is None:
            raise MissingEvidence("needs a target to ask")
        return target

    @property
    def _live(self) -> LiveSource:
        if not isinstance(self.source, LiveSource):
            raise MissingEvidence("needs the texts, which stored matrices do not hold")
        return self.source

    def gaps(self, needs: Collection[str]) -> dict[int, Gap]:
        """By position: the rows whose calls failed, or whose needed texts are all empty.

        A needed answer is drawn now, since without one no sample is worth its call.
        """
        if not isinstance(self.source, LiveSource):
            return {}
        roles = sorted({ROLE_OF[need] for need in needs if need in ROLE_OF}, reverse=True)
        if "answer" in roles:
            self.source.draw("answer", self.rows, np.ones((len(self), 1), bool))
        unread = self.source.unread if STATES in needs else {}
        failed = {i: Gap(unread[row], FAILED) for i, row in enumerate(self.rows) if row in unread}
        return failed | self.source.gaps(self.rows, roles)

    def leave_out_missing(self) -> bool:
        """Whether some rows have lost samples by it. Those may be alike no longer."""
        return isinstance(self.source, LiveSource) and self.source.leave_out_missing(self.rows)

    def samples_used(self, role: Role) -> Ints:
        return self._used[role][self.rows].sum(1)

    def _numbers(self, role: Role, field: str) -> Floats:
        if role == "verifier":
            raise MissingEvidence("needs log-probabilities that only the target's texts have")
        self.require(role, LOGPROB if role == "answer" else LIKELIHOODS)
        # An unusable sample has no log-probability. It gets 0, so that weighted scores count it.
        values = [
            [getattr(s, field) if s.log_likelihood is not None else 0 for s in row]
            for row in self._drawn(role)
        ]
        return np.array(values, dtype=float).reshape(len(self), self.count(role))

    def _drawn(self, role: Role) -> list[list[Any]]:
        source = self._live
        self.require(role)
        self._used[role][self.rows, : self.count(role)] = True
        return source.drawn(role, self.rows, self.count(role))
