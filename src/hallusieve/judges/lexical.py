"""Word overlap as a judge. It needs no model, and is blind to meaning."""

from collections.abc import Collection, Sequence

from hallusieve.judges.base import Ask, Judge
from hallusieve.judges.worked import Weights, WordJudge
from hallusieve.records import Pair
from hallusieve.text.conclusions import Ambiguous
from hallusieve.text.normalising import (
    NORMALISER_VERSION,
    only_signs_differ,
    signed_words,
    word_overlap,
)
from hallusieve.text.quantities import has_sign, opposite_signs


class LexicalJudge(WordJudge):
    """The agreement is the token F1 of the two answers, or of their conclusions."""

    has_model = False

    @property
    def fingerprint(self) -> str:
        name = f"lexical-{NORMALISER_VERSION}"
        return f"{name}-conclusions" if self.conclusions else name

    @property
    def identity(self) -> str:
        return "lexical"

    @property
    def for_passages(self) -> Judge:
        return self.of_whole_texts

    def agreements(self, pairs: Sequence[Pair], ask: Ask) -> dict[Pair, float]:
        return {pair: _overlap(pair.premise, pair.hypothesis) for pair in pairs}

    def asserted(self, unclear: Collection[Ambiguous], ask: Ask) -> dict[Ambiguous, Weights]:
        """With no model to read the words, each candidate is left undecided."""
        return {
            each: {each.leading: 1} if each.leading else dict.fromkeys(each.candidates, 0.5)
            for each in unclear
        }


def _overlap(first: str, second: str) -> float:
    is_signed = has_sign(first) or has_sign(second)
    if is_signed and (opposite_signs(first, second) or only_signs_differ(first, second)):
        return 0.0
    return word_overlap(first, second, signed_words)
