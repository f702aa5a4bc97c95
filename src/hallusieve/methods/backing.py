"""How far the words of samples back the sentences of a long answer, and each other."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from hallusieve.grounding.terms import content_terms, is_number, name_terms, terms
from hallusieve.records import Pair
from hallusieve.text.exponents import plain_powers
from hallusieve.text.quantities import opposite_signs
from hallusieve.text.sentences import sentence_spans
from hallusieve.text.signs import plain_signs

# Samples reword the rest freely, but not a name or a number that the model knows.
_WEIGHT_OF_A_FACT, _SLIGHT_WEIGHT_OF_A_FACT = 10, 3
# A sample may leave a fact out by chance. One that gives another in its place says more.
_SHARE_OF_REPLACEMENTS = 0.25


class ComparedSentence(NamedTuple):
    """`doubt` is by its words alone. `closest` holds the nearest sentence of each sample."""

    start: int
    end: int
    doubt: float
    closest: list[Pair]


class _Sentence(NamedTuple):
    """`content` is the terms that say something, and `names` and `numbers` are its facts."""

    text: str
    terms: set[str]
    content: set[str]
    names: set[str]
    numbers: set[str]

    @classmethod
    def of(cls, text: str, plain: Callable[[str], str] = plain_powers) -> "_Sentence":
        written = plain(text)
        content = set(content_terms(written) or terms(text))
        numbers = set(filter(is_number, content))
        return cls(text, set(terms(written)), content, name_terms(text) - numbers, numbers)

    @property
    def facts(self) -> set[str]:
        return self.names | self.numbers


_NOTHING = _Sentence("", set(), set(), set(), set())


class Backing:
    """The samples of one row. Words of the question count only in a text that has no others."""

    def __init__(self, samples: Sequence[str], question: str) -> None:
        # Samples often repeat each other's sentences.
        read = cache(_Sentence.of)
        self._samples = [[read(text[a:b]) for a, b in sentence_spans(text)] for text in samples]
        self._samples_with = Counter(
            term for sample in self._samples for term in set().union(*(s.terms for s in sample))
        )
        self._question, self._asked = question, set(terms(plain_powers(question)))

    def compared(self, answer: str, facts: bool) -> list[ComparedSentence]:
        """With `facts`, a sentence's doubt rests mostly on its names and numbers."""
        compared = []
        for start, end in sentence_spans(answer):
            sentence = _Sentence.of(answer[start:end], plain_signs)
            if not sentence.content:
                continue
            closest = [_closest(sample, sentence.content) for sample in self._samples]
            doubt = (self._by_facts if facts else self._by_wording)(sentence, closest)
            # Terms have no sign, so a sample with the opposite one would seem to back every word.
            opposed = fmean(bool(opposite_signs(each.text, sentence.text)) for each in closest)
            pairs = [Pair(each.text, sentence.text, self._question) for each in closest]
            compared.append(ComparedSentence(start, end, max(doubt, opposed), pairs))
        return compared

    def disagreement(self) -> float | None:
        """How much of a sample the others lack, on average. A lone sample has no others."""
        if not (others := len(self._samples) - 1):
            return None
        lacking = []
        for sample in self._samples:
            new = self._new(set().union(*(each.content for each in sample)))
            facts = set().union(*(each.facts for each in sample))
            shares = [1 - (self._samples_with[term] - 1) / others for term in new]
            lacking.append(fmean(shares, _weights(new, facts)) if new else 1.0)
        return fmean(lacking)

    def _by_facts(self, sentence: _Sentence, closest: Sequence[_Sentence]) -> float:
        new = self._new(sentence.content)
        shares = [
            (self._share_without(term) + fmean(term not in each.terms for each in closest)) / 2
            for term in new
        ]
        lacking = fmean(shares, _weights(new, sentence.facts))
        if sentence.facts.isdisjoint(new):
            return lacking
        replaced = fmean(_replaces(each, sentence, new) for each in closest)
        return (1 - _SHARE_OF_REPLACEMENTS) * lacking + _SHARE_OF_REPLACEMENTS * replaced

    def _by_wording(self, sentence: _Sentence, closest: Sequence[_Sentence]) -> float:
        wanted, new = sentence.content, self._new(sentence.content)
        scattered = 1 - fmean(len(wanted & each.terms) for each in closest) / len(wanted)
        weights = _weights(new, sentence.facts, _SLIGHT_WEIGHT_OF_A_FACT)
        return (fmean(map(self._share_without, new), weights) + scattered) / 2

    def _new(self, content: set[str]) -> list[str]:
        return sorted(content - self._asked or content)

    def _share_without(self, term: str) -> float:
        return 1 - self._samples_with[term] / len(self._samples)


def _weights(new: Sequence[str], facts: set[str], of_fact: int = _WEIGHT_OF_A_FACT) -> list[int]:
    return [of_fact if term in facts else 1 for term in new]


def _closest(sample: Sequence[_Sentence], wanted: set[str]) -> _Sentence:
    return max(sample, key=lambda each: len(wanted & each.terms), default=_NOTHING)


def _replaces(other: _Sentence, sentence: _Sentence, new: Collection[str]) -> bool:
    """Whether it lacks a name or a number and has another. An empty sample agrees with nothing."""
    lacking = set(new) - other.terms
    return not other.terms or any(
        own & lacking and rivals - sentence.content
        for own, rivals in ((sentence.names, other.names), (sentence.numbers, other.numbers))
    )
