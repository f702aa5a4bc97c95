"""Running the method on planned rows, and putting what it says into a result for each."""

from collections.abc import Iterable, Iterator, Sequence
from math import isnan
from typing import NamedTuple

from hallusieve.detector.planning import Plan, Planner
from hallusieve.detector.result import Result, rounded
from hallusieve.detector.rivals import Rivals, rivals_of
from hallusieve.detector.scorer import Scorer
from hallusieve.evidence import Evidence, LiveSource
from hallusieve.evidence.calls import Calls
from hallusieve.methods.applying import apply
from hallusieve.methods.base import CONSISTENCY, Scores, Span
from hallusieve.records import ANSWER, CONTEXT, CROSS, OWN, Gap


class ScoredRow(NamedTuple):
    """`kinds` holds a score for each kind of evidence that was read.

    `names` are those of the methods that gave them, the one for the context first.
    """

    plan: Plan
    result: Result
    kinds: dict[str, float]
    names: Sequence[str]


def score_plans(plans: Iterable[Plan], scorer: Scorer, calls: Calls) -> Iterator[ScoredRow]:
    for batch in Planner(scorer.method, scorer.models, calls).batches(plans):
        scored = iter(_score([plan for plan in batch if not plan.gap], scorer, calls))
        for plan in batch:
            yield _unscored(plan, plan.gap, scorer) if plan.gap else next(scored)


def _score(plans: Sequence[Plan], scorer: Scorer, calls: Calls) -> list[ScoredRow]:
    if not plans:
        return []
    counts = [plan.counts for plan in plans]
    source = LiveSource([plan.row for plan in plans], scorer.models, calls, counts)
    evidence = Evidence(source)
    # Taken now, since the counts fall where samples are left out.
    alike = evidence.alike()
    try:
        with scorer.named_in_errors():
            scores = apply(scorer.method, evidence)
    finally:
        calls.allowance.release()
    rivals: dict[int, Rivals] = {}
    for rows in alike:
        rivals |= rivals_of(source, rows, judges_answer=ANSWER in plans[rows[0]].needs)
    answers = source.texts("answer")
    return [
        _scored(plan, scores, row, scorer, rivals[row], answers[row])
        for row, plan in enumerate(plans)
    ]


def _scored(
    plan: Plan, scores: Scores, row: int, scorer: Scorer, rivals: Rivals, answers: list[str]
) -> ScoredRow:
    if gap := scores.gaps.get(row):
        return _unscored(plan, gap, scorer)
    score, names = scores.item(row), scores.names.get(row, [scorer.name])
    parts = {name: part.item(row) for name, part in scores.parts.items() if not isnan(part[row])}
    if scorer.is_staged:
        consistency, kinds, parts = parts.pop(CONSISTENCY, None), parts, {}
    else:
        consistency, kinds = None, {plan.kind: score}
    if OWN not in kinds and CROSS not in kinds:
        rivals = Rivals()
    result = Result(
        score=rounded(score),
        method=names[0],
        consistency_score=rounded(consistency),
        grounded_score=None if consistency is None else rounded(kinds[CONTEXT]),
        score_parts=parts or None,
        drawn_answer=answers[0] if answers and plan.row.answer is None else None,
        compared=rivals.compared,
        rivals=rivals.listed,
        spans=_placed(scores.spans[row], plan.row.answer_start) if scores.spans else None,
        calculations=_placed(scores.calculations.get(row), plan.row.answer_start),
    )
    return ScoredRow(plan, result, kinds, names)


def _unscored(plan: Plan, gap: Gap, scorer: Scorer) -> ScoredRow:
    result = Result(method=scorer.name, status=gap.status, reason=scorer.reason(gap))
    return ScoredRow(plan, result, {}, ())


def _placed(spans: list[Span] | None, start: int) -> list[Span] | None:
    """A method's spans count from the start of the answer, and users' from that of their text."""
    if not (spans and start):
        return spans
    return [span | {"start": span["start"] + start, "end": span["end"] + start} for span in spans]
