"""Telling a server that ignores the temperature from a model that is sure of its answers.

Only samples that were asked for anyway are read. A sure model repeats a short answer, but it words
a long one differently from one sample to the next.
"""

from hallusieve.records import Sample
from hallusieve.sampling.base import Draw
from hallusieve.text.normalising import words

# A model that samples may well repeat so many words.
_SHORT_WORDS = 8
# It does not repeat so many further words, summed over its samples, without any change.
_TELLING_WORDS = 80
# It may know one or two texts by heart, such as a refusal.
_TELLING_TEXTS = 3
# Short answers prove nothing, but so many repeats with no change at all deserve a warning.
_SUSPICIOUS_REPEATS = 30
# By then the matter is settled, and memory stays flat.
_MOST_PROMPTS = 2000


class Variety:
    """Watches until two samples of a prompt differ. A sample that is added twice counts once."""

    def __init__(self) -> None:
        # By prompt: the hash of its one text, and the indices of the samples that had it.
        self._copies: dict[int, tuple[int, set[int]]] = {}
        self._has_varied = False
        self._repeats = self._repeated_words = 0
        self._long_texts: set[int] = set()

    def add(self, draw: Draw, sample: Sample) -> None:
        if self._has_varied or draw.index < 0 or not sample.text:
            return
        prompt, text = hash(draw.messages), hash(sample.text)
        if prompt not in self._copies:
            if len(self._copies) < _MOST_PROMPTS:
                self._copies[prompt] = text, {draw.index}
            return
        first_text, indices = self._copies[prompt]
        if text != first_text:
            self._has_varied = True
        elif draw.index not in indices:
            indices.add(draw.index)
            self._repeats += 1
            if (further := len(words(sample.text)) - _SHORT_WORDS) > 0:
                self._repeated_words += further
                self._long_texts.add(text)

    @property
    def is_suspicious(self) -> bool:
        return self._repeats >= _SUSPICIOUS_REPEATS and not self._has_varied

    @property
    def is_greedy(self) -> bool:
        has_enough_texts = len(self._long_texts) >= _TELLING_TEXTS
        return has_enough_texts and self._repeated_words >= _TELLING_WORDS and not self._has_varied
