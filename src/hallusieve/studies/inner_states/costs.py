"""What a method would ask of the models if it ran alone, with nothing stored."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import cast

from hallusieve.evaluation.cell import Cell
from hallusieve.evidence import Evidence, LiveSource
from hallusieve.evidence.calls import Calls
from hallusieve.judges.base import Judge
from hallusieve.methods.applying import apply
from hallusieve.methods.base import Learned, Method
from hallusieve.methods.learning import fitted
from hallusieve.records import Pair, Sample, Triple
from hallusieve.sampling.base import ANSWER_INDEX, Draw, Sampler
from hallusieve.sampling.summaries import Reply, Summary

# For an average question.
Cost = dict[str, float]


def cost_to_score(method: Method, cell: Cell) -> Cost:
    evidence, tally = _counted(cell)
    apply(method, evidence)
    return tally.per_question(len(evidence))


def cost_to_fit(method: Learned, cell: Cell) -> Cost:
    evidence, tally = _counted(cell)
    fitted(method, evidence, cell.labels)
    return tally.per_question(len(evidence))


@dataclass
class _Tally(Calls):
    """Notes each distinct request, also if the store answers it."""

    judge: Judge | None = None
    samples: dict[tuple[str, Draw], Sample] = field(default_factory=dict)
    replies: set[Reply] = field(default_factory=set)
    pairs: set[Pair] = field(default_factory=set)

    def draw(self, sampler: Sampler, draws: Iterable[Draw], model: str) -> dict[Draw, Sample]:
        drawn = super().draw(sampler, draws, model)
        # The answer is there before any method is.
        self.samples.update({(model, d): s for d, s in drawn.items() if d.index != ANSWER_INDEX})
        return drawn

    def read(
        self, sampler: Sampler, wanted: Mapping[Reply, Collection[Summary]]
    ) -> dict[Reply, str]:
        self.replies.update(wanted)
        return super().read(sampler, wanted)

    def compare(self, judge: Judge, pairs: Iterable[Pair]) -> dict[Pair, Triple]:
        pairs = list(pairs)
        # What a judge hands on to another is not counted twice.
        if judge is self.judge:
            self.pairs.update(pairs)
        return super().compare(judge, pairs)

    def per_question(self, questions: int) -> Cost:
        counts = {
            "samples": len(self.samples),
            "tokens_drawn": sum(s.tokens + s.dropped_tokens for s in self.samples.values()),
            "texts_read": len(self.replies),
            "pairs_judged": len(self.pairs),
        }
        return {name: round(count / questions, 2) for name, count in counts.items()}


def _counted(cell: Cell) -> tuple[Evidence, _Tally]:
    source = cast(LiveSource, cell.source)
    tally = _Tally(source.calls.store, spent=source.calls.spent, judge=source.models.judge)
    return replace(cell, source=LiveSource(source.rows, source.models, tally)).evidence(), tally
