"""The numbers that describe how well a claim is supported. Higher always means worse."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from hallusieve.grounding.claims import Claim, claims_of
from hallusieve.grounding.retrieval import Context
from hallusieve.grounding.terms import Vocabulary, is_negated, is_number, name_terms, terms
from hallusieve.records import Pair, Row, Triple

# Part of the checker's fingerprint and of its weights: raise it with any change to the claims,
# their evidence or their signals, and fit again.
SIGNALS_VERSION = 1

Signals = dict[str, float]


@dataclass(frozen=True)
class Finding:
    """A claim with its evidence, and what comparing their words shows."""

    claim: Claim
    evidence: str
    signals: Signals

    @property
    def pair(self) -> Pair:
        return Pair(self.evidence, self.claim.statement)


def examine(rows: Iterable[Row]) -> Iterator[list[Finding]]:
    """The findings of each row. Neighbouring rows often share a context, which is indexed once."""
    indexed = lru_cache(maxsize=8)(Context)
    for row in rows:
        context, question = indexed(tuple(row.context)), Vocabulary([row.question])
        claims = claims_of(row.answer or "", row.question)
        yield [_finding(claim, context, question) for claim in claims]


def _finding(claim: Claim, context: Context, question: Vocabulary) -> Finding:
    places = context.evidence(claim)
    evidence = context.text(places)
    own = set(claim.terms)
    absent = context.vocabulary.lacks(own, claim.text)
    novel = absent if claim.topic else question.lacks(absent, claim.text)
    uncovered = Vocabulary([evidence]).lacks(own, claim.text)
    bigrams = set(pairwise(terms(claim.text)))
    signals = {
        "novel_words": math.log1p(len(novel)),
        "novel_share": len(novel) / len(own),
        "novel_number": any(map(is_number, novel)),
        "novel_name": bool(novel & name_terms(claim.text)),
        "uncovered_share": len(uncovered) / len(own),
        "novel_bigrams": len(bigrams - context.vocabulary.bigrams) / max(len(bigrams), 1),
        "negation": is_negated(claim.text) != is_negated(context.text(places[:1])),
    }
    return Finding(claim, evidence, {name: float(value) for name, value in signals.items()})


def judged_signals(finding: Finding, verdict: Triple) -> Signals:
    entail, _, contradict = verdict
    return finding.signals | {"not_entailed": 1 - entail, "contradicted": contradict}
