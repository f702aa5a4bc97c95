"""The models behind live evidence, and what they can add to a row."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from hallusieve.judges.base import Judge
from hallusieve.records import (
    CALL,
    CONTEXT,
    LIKELIHOODS,
    LOGPROB,
    P_FALSE,
    RETRIEVAL,
    ROLE_OF,
    STATES,
    TOKENS,
    TWO_SAMPLES,
    Message,
    Role,
    Row,
    Sample,
)
from hallusieve.sampling.base import ANSWER_INDEX, Draw, Sampler, SamplingPlan
from hallusieve.sampling.prompts import FewShotPrompt
from hallusieve.sampling.server.replies import OPENING_INDEX

_SELF_CHECK = "Is that answer correct? Reply with Yes or No."


class Judges(NamedTuple):
    """The judge of samples, and the one through which a context may be read."""

    samples: Judge
    context: Judge


@dataclass(frozen=True)
class Models:
    """With `top_up`, a row that brings fewer samples than planned gets the rest drawn.

    `strict` is for users' rows, where an empty answer, nothing but empty samples, or a lone sample
    with none to compare it with is a lack of evidence. In a benchmark it is how the model answered.
    With `screens`, strict rows also do without a local model's cut-off samples and a greedy
    server's copies.
    """

    judge: Judge
    target: Sampler | None = None
    verifier: Sampler | None = None
    plan: SamplingPlan = field(default_factory=SamplingPlan)
    prompt: Callable[[Row], tuple[Message, ...]] = field(default_factory=FewShotPrompt)
    top_up: bool = False
    strict: bool = False
    draws_answers: bool = True
    context_judge: Judge | None = None
    screens: bool = True

    @property
    def judges(self) -> Judges:
        return Judges(self.judge, self.context_judge or self.judge)

    def sampler(self, role: Role) -> Sampler | None:
        if role == "answer" and not self.draws_answers:
            return None
        return self.verifier if role == "verifier" else self.target

    def counts(self, row: Row) -> dict[str, int]:
        """How many texts of each role the row has or can be given, and 1 or 0 for all else."""
        planned: dict[Role, int] = {
            "answer": 1,
            "target": self.plan.samples,
            "verifier": self.plan.verifier_samples,
        }
        counts: dict[str, int] = {role: len(given(row, role)) for role in planned}
        for role, count in planned.items() if row.can_be_asked else ():
            if self.sampler(role) and (self.top_up or not counts[role]):
                counts[role] = max(counts[role], count)
        counts[TWO_SAMPLES] = int(counts["target"] > self.strict)
        counts[CONTEXT] = int(bool(row.sources or row.tool_uses))
        counts[RETRIEVAL] = int(bool(row.context) or row.has_retrieval)
        counts[CALL] = 0
        is_asked = bool(row.question or row.messages)
        counts[STATES] = int(is_asked and self.target is not None and self.target.has_states)
        counts |= {need: int(met) for need, met in self._likelihoods(row, counts).items()}
        if row.answer_is_call:
            # A target that is asked again has no tools, so its words say nothing about a call.
            return {key: int(key in ("answer", CONTEXT, RETRIEVAL, CALL)) for key in counts}
        return counts

    def _likelihoods(self, row: Row, counts: dict[str, int]) -> dict[str, bool]:
        tells = bool(self.target and self.target.has_likelihoods and row.can_be_asked)
        of_drawn_answer = tells and row.answer is None and counts["answer"] > 0
        brought = len(row.samples or ())
        if counts["target"] > brought:
            # A sum without its length does not compare with the means of drawn samples.
            of_samples = tells and (not brought or row.sample_tokens is not None)
        else:
            of_samples = bool(brought and row.sample_logprobs)
        return {
            LIKELIHOODS: of_samples,
            LOGPROB: of_drawn_answer or row.answer_logprob is not None,
            TOKENS: of_drawn_answer or row.answer_tokens is not None,
            P_FALSE: tells or row.p_false is not None,
        }

    def draws(self, row: Row, role: Role, positions: Iterable[int]) -> dict[int, Draw]:
        messages = self.prompt(row)
        return {
            i: self.plan.draw(row.question, messages, ANSWER_INDEX if role == "answer" else i)
            for i in positions
        }

    def self_check(self, row: Row, answer: str) -> Draw:
        """Asks the target, in the row's own conversation, for one word on this answer."""
        messages = *self.prompt(row), Message("assistant", answer), Message("user", _SELF_CHECK)
        return Draw(row.question, messages, OPENING_INDEX, temperature=0.0, max_new_tokens=1)

    def calls_for(self, row: Row, needs: Collection[str]) -> dict[str, str]:
        """The key of each call that the row takes to meet these needs, with the model to ask."""
        counts, calls = self.counts(row), {}
        if P_FALSE in needs and row.p_false is None and self.target:
            calls[self.self_check(row, row.answer or "").key(self.target.fingerprint)] = "target"
        return calls | {
            routed.key(member.fingerprint): model_of(role)
            for role in {ROLE_OF[need] for need in needs if need in ROLE_OF}
            if (sampler := self.sampler(role))
            for draw in self.draws(row, role, range(len(given(row, role)), counts[role])).values()
            for member, routed in [sampler.route(draw)]
        }


def given(row: Row, role: Role) -> tuple[str, ...]:
    if role == "answer":
        return () if row.answer is None else (row.answer,)
    return (row.samples if role == "target" else row.verifier_samples) or ()


def given_samples(row: Row, role: Role) -> list[Sample]:
    """With their log-probabilities. A sum that comes without a length counts as one token."""
    texts, sums, lengths = given(row, role), row.sample_logprobs, row.sample_tokens
    if role == "answer":
        sums = None if row.answer_logprob is None else (row.answer_logprob,)
        lengths = (row.answer_tokens or 1,)
    if role == "verifier" or not sums:
        return list(map(Sample, texts))
    counts = [max(length, 1) for length in lengths or [1] * len(sums)]
    return [Sample(text, sums[i] / counts[i], counts[i]) for i, text in enumerate(texts)]


def model_of(role: Role) -> str:
    return "verifier" if role == "verifier" else "target"
