"""Word overlap as a judge. It needs no model, and is blind to meaning."""

from collections.abc import Sequence

from hallusieve.judges.base import Ask, Judge
from hallusieve.judges.worked import SINCE, WordJudge
from hallusieve.records import Pair
from hallusieve.text.normalising import NORMALISER_VERSION, word_overlap


class LexicalJudge(WordJudge):
    """The agreement is the token F1 of the two answers, or of their conclusions."""

    @property
    def fingerprint(self) -> str:
        rules = f"-{self.version}" * (self.version >= SINCE)
        return f"lexical-{NORMALISER_VERSION}{rules}"

    @property
    def identity(self) -> str:
        return "lexical"

    @property
    def for_passages(self) -> Judge:
        return self.as_of(1)

    def agreements(self, pairs: Sequence[Pair], ask: Ask) -> dict[Pair, float]:
        return {pair: word_overlap(pair.premise, pair.hypothesis) for pair in pairs}
