"""The two stages of the hybrid judge."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from hallusieve.judges.base import Ask, Judge
from hallusieve.judges.hybrid.clear_cases import Difference
from hallusieve.judges.nli import NliJudge
from hallusieve.records import Pair, Triple
from hallusieve.text.hashing import digest

# Part of the fingerprint: raise it when any pair would get another verdict.
_RULES_VERSION = 1


class HybridJudge(Judge):
    """Gives (a, 0, 1 - a) for an agreement a, the same in both directions.

    Answers that are short or share little go to the model only if their differing words have a
    cosine of at least `related` in its own word vectors. Other arguments are the NLI judge's.
    """

    cheap = True

    def __init__(self, related: float = 0.2, **nli: Any) -> None:
        self.related = related
        self.nli = NliJudge(**nli)

    @cached_property
    def fingerprint(self) -> str:
        return digest("hybrid", self.nli.fingerprint, self.related, _RULES_VERSION)

    @property
    def identity(self) -> str:
        return digest("hybrid", self.nli.identity)

    @property
    def for_passages(self) -> Judge:
        return self.nli

    def compare(self, pairs: Sequence[Pair]) -> Iterator[dict[Pair, Triple]]:
        yield self.compare_at_once(pairs)

    def compare_at_once(self, pairs: Sequence[Pair], ask: Ask | None = None) -> dict[Pair, Triple]:
        ask = ask or (lambda judge, asked: judge.compare_at_once(asked))
        longer_first = {pair: _longer_first(pair) for pair in pairs}
        agreements: dict[Pair, float] = {}
        open_pairs: dict[Pair, Difference] = {}
        for pair in dict.fromkeys(longer_first.values()):
            difference = Difference.of(pair.premise, pair.hypothesis)
            if (agreement := difference.settled()) is None:
                open_pairs[pair], agreement = difference, difference.if_unrelated
            agreements[pair] = agreement
        for pair, verdict in ask(self.nli, self._doubtful(open_pairs)).items():
            agreements[pair] = _graded(verdict, open_pairs[pair])
        return {pair: (agreements[p], 0.0, 1 - agreements[p]) for pair, p in longer_first.items()}

    def _doubtful(self, open_pairs: dict[Pair, Difference]) -> list[Pair]:
        needs_reading = {pair: each.needs_reading() for pair, each in open_pairs.items()}
        if rest := [pair for pair, needed in needs_reading.items() if not needed]:
            likeness = self.nli.likeness([_differing_words(pair) for pair in rest])
            needs_reading |= zip(rest, (likeness >= self.related).tolist(), strict=True)
        return [pair for pair, needed in needs_reading.items() if needed]


def _graded(verdict: Triple, difference: Difference) -> float:
    """The model decides which side of 0.5 a pair is on, and word overlap how far from it."""
    entail, neutral, contradict = verdict
    overlap = difference.overlap
    if_entailed = 1.0 if difference.is_short else 0.7 + 0.3 * overlap
    return min(entail * if_entailed + (0.5 * neutral + 0.3 * contradict) * overlap, 1.0)


def _longer_first(pair: Pair) -> Pair:
    """One call serves both directions: does the fuller answer bear out the other?"""
    if (len(pair.premise), pair.premise) >= (len(pair.hypothesis), pair.hypothesis):
        return pair
    return Pair(pair.hypothesis, pair.premise, pair.question)


def _differing_words(pair: Pair) -> tuple[str, str]:
    first, second = pair.premise.split(), pair.hypothesis.split()
    shared = {word.casefold() for word in first} & {word.casefold() for word in second}
    left, right = (
        " ".join(w for w in side if w.casefold() not in shared) for side in (first, second)
    )
    return left, right
