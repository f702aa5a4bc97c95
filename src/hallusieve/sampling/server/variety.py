"""Telling a server that ignores the temperature from a model that is sure of its answers.

Only samples that were asked for anyway are read. A sure model repeats a short answer, but it words
a long one differently from one sample to the next.
"""

from collections import Counter
from dataclasses import dataclass, field

from hallusieve.records import Sample
from hallusieve.sampling.base import Draw
from hallusieve.text.normalising import words

# A model that samples may well repeat so many words.
_SHORT_WORDS = 8
# It does not repeat so many further words, summed over its samples, without any change.
_TELLING_WORDS = 80
# Short answers prove nothing, but so many repeats with no change at all deserve a warning.
_SUSPICIOUS_REPEATS = 30
# By then the matter is settled, and memory stays flat.
_MOST_PROMPTS = 2000


@dataclass(slots=True)
class _Copies:
    """The samples of a prompt while they are all the same."""

    text_hash: int
    further_words: int
    indices: set[int] = field(default_factory=set)

    @property
    def repeats(self) -> int:
        return len(self.indices) - 1


class Variety:
    """A sample that is added twice counts once."""

    def __init__(self) -> None:
        self._copies: dict[int, _Copies] = {}
        self._varied: set[int] = set()
        self._repeats = self._repeated_words = 0
        # By text, since a fixed reply to many prompts says no more than it does to one.
        self._long_copies: Counter[int] = Counter()

    def add(self, draw: Draw, sample: Sample) -> None:
        prompt = hash(draw.messages)
        if draw.index < 0 or not sample.text or prompt in self._varied:
            return
        if prompt not in self._copies:
            if len(self._copies) + len(self._varied) < _MOST_PROMPTS:
                further = _further_words(sample.text)
                self._copies[prompt] = _Copies(hash(sample.text), further, {draw.index})
            return
        copies = self._copies[prompt]
        self._count(copies, -1)
        if copies.text_hash == hash(sample.text):
            copies.indices.add(draw.index)
            self._count(copies, 1)
        else:
            del self._copies[prompt]
            self._varied.add(prompt)

    @property
    def is_suspicious(self) -> bool:
        return self._repeats >= _SUSPICIOUS_REPEATS and not self._varied

    def is_forced(self, text: str) -> bool:
        """Whether a prompt that got only this text owes that to the server."""
        if self._repeated_words < _TELLING_WORDS:
            return False
        if not self._varied:
            return True
        # Rounding changes a few long replies even of a greedy server.
        return _further_words(text) > 0 and len(+self._long_copies) > len(self._varied)

    def _count(self, copies: _Copies, sign: int) -> None:
        self._repeats += sign * copies.repeats
        self._repeated_words += sign * copies.repeats * copies.further_words
        if copies.repeats and copies.further_words:
            self._long_copies[copies.text_hash] += sign


def _further_words(text: str) -> int:
    return max(len(words(text)) - _SHORT_WORDS, 0)
