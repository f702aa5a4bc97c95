"""Word overlap as a judge. It needs no model, and is blind to meaning."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from hallusieve.judges.base import Judge
from hallusieve.records import Pair, Triple
from hallusieve.text.normalising import NORMALISER_VERSION, Bag, bag_of, overlap_f1, words


class LexicalJudge(Judge):
    """Gives (f, 0, 1 - f) for the token F1 f of the two answers. The question plays no part."""

    cheap = True

    @property
    def fingerprint(self) -> str:
        return f"lexical-{NORMALISER_VERSION}"

    @property
    def identity(self) -> str:
        return "lexical"

    def compare(self, pairs: Sequence[Pair]) -> Iterator[dict[Pair, Triple]]:
        overlaps = (overlap_f1(_bag(pair.premise), _bag(pair.hypothesis)) for pair in pairs)
        yield {pair: (f1, 0.0, 1 - f1) for pair, f1 in zip(pairs, overlaps, strict=True)}


# Holds the texts of a batch of rows, which are compared in both directions.
@lru_cache(maxsize=4096)
def _bag(text: str) -> Bag:
    return bag_of(words(text))
