"""The models behind live evidence, and what they can add to a row."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from hallusieve.judges.base import Judge
from hallusieve.records import CONTEXT, LIKELIHOODS, RETRIEVAL, TWO_SAMPLES, Message, Role, Row
from hallusieve.sampling.base import ANSWER_INDEX, Draw, Sampler, SamplingPlan
from hallusieve.sampling.prompts import FewShotPrompt


@dataclass(frozen=True)
class Models:
    """With `top_up`, a row that brings fewer samples than planned gets the rest drawn.

    `strict` is for users' rows, where an empty answer, nothing but empty samples, or a lone sample
    with none to compare it with is a lack of evidence. In a benchmark it is how the model answered.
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
        for role, count in planned.items() if row.question or row.messages else ():
            if self.sampler(role) and (self.top_up or not counts[role]):
                counts[role] = max(counts[role], count)
        counts[TWO_SAMPLES] = int(counts["target"] > self.strict)
        counts[CONTEXT] = int(bool(row.sources))
        counts[RETRIEVAL] = int(bool(row.context) or row.has_retrieval)
        all_drawn = counts["target"] and not row.samples
        counts[LIKELIHOODS] = int(bool(all_drawn and self.target and self.target.has_likelihoods))
        return counts

    def draws(self, row: Row, role: Role, positions: Iterable[int]) -> dict[int, Draw]:
        messages = self.prompt(row)
        return {
            i: self.plan.draw(row.question, messages, ANSWER_INDEX if role == "answer" else i)
            for i in positions
        }

    def calls_for(self, row: Row, roles: Iterable[Role]) -> dict[str, str]:
        """The key of each sample of these roles that the row lacks, with the model to ask."""
        counts = self.counts(row)
        return {
            draw.key(sampler.fingerprint): model_of(role)
            for role in roles
            if (sampler := self.sampler(role))
            for draw in self.draws(row, role, range(len(given(row, role)), counts[role])).values()
        }


def given(row: Row, role: Role) -> tuple[str, ...]:
    if role == "answer":
        return () if row.answer is None else (row.answer,)
    return (row.samples if role == "target" else row.verifier_samples) or ()


def model_of(role: Role) -> str:
    return "verifier" if role == "verifier" else "target"
