"""Comparing worked solutions by their conclusions, and quantities by their values."""

import copy
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from hallusieve.judges.base import Ask, Judge
from hallusieve.records import Pair, Triple
from hallusieve.released import SCORER_VERSION
from hallusieve.text.conclusions import conclusion
from hallusieve.text.normalising import normalise, word_overlap
from hallusieve.text.quantities import quantity

# The version of the scorers from which judges do this.
SINCE = 3
# Too little to outweigh one agreeing sample. It orders the answers that none agrees with.
_CREDIT_FOR_SHARED_WORKING = 0.02


class WordJudge(Judge):
    """Gives (a, 0, 1 - a) for an agreement a. `agreements` gets the pairs that stay open."""

    cheap = True
    version = SCORER_VERSION

    @abstractmethod
    def agreements(self, pairs: Sequence[Pair], ask: Ask) -> Mapping[Pair, float]: ...

    def as_of(self, version: int) -> Self:
        earlier = copy.copy(self)
        earlier.version = version
        return earlier

    def gist(self, text: str, question: str) -> str:
        return (self.version >= SINCE and conclusion(text, question)) or text

    def compare(self, pairs: Sequence[Pair]) -> Iterator[dict[Pair, Triple]]:
        yield self.compare_at_once(pairs)

    def compare_at_once(self, pairs: Sequence[Pair], ask: Ask | None = None) -> dict[Pair, Triple]:
        ask = ask or (lambda judge, asked: judge.compare_at_once(asked))
        found = (
            self._concluded(pairs, ask) if self.version >= SINCE else self.agreements(pairs, ask)
        )
        return {pair: (found[pair], 0.0, 1 - found[pair]) for pair in pairs}

    def _concluded(self, pairs: Sequence[Pair], ask: Ask) -> dict[Pair, float]:
        texts = {(text, pair.question) for pair in pairs for text in pair[:2]}
        # Most answers are neither, and their pairs are too many for a second look at each.
        special = {text for text, question in texts if conclusion(text, question) or quantity(text)}
        found, unsettled = {}, {}
        for pair in (each for each in pairs if each[0] in special or each[1] in special):
            first, second = self.gist(pair[0], pair.question), self.gist(pair[1], pair.question)
            is_cut = (first, second) != pair[:2]
            if (agreement := _settled(first, second, is_cut)) is None:
                unsettled[pair] = Pair(first, second, pair.question) if is_cut else pair
            elif is_cut and not agreement:
                found[pair] = _CREDIT_FOR_SHARED_WORKING * word_overlap(*pair[:2])
            else:
                found[pair] = agreement
        asked = self.agreements([unsettled.get(p, p) for p in pairs if p not in found], ask)
        return {**asked, **found, **{pair: asked[gists] for pair, gists in unsettled.items()}}


def _settled(first: str, second: str, are_conclusions: bool) -> float | None:
    if (one := quantity(first)) and (other := quantity(second)):
        # Between two units, "1 hour" may be "60 minutes", and "5 km" is not "5 miles".
        is_comparable = one.unit == other.unit or not (one.unit and other.unit)
        return float(one.value == other.value) if is_comparable else None
    if are_conclusions and normalise(first) == normalise(second):
        return 1.0
    are_letters = are_conclusions and len(first) == len(second) == 1
    return 0.0 if are_letters else None
