"""The words that say what a figure is, and how well a claim's words match them."""

from collections import defaultdict
from functools import lru_cache

import numpy as np
import regex

from hallusieve.text.stems import stem

WORD = regex.compile(r"[\p{Han}\p{Thai}]|\p{Lu}?[\p{Ll}\p{M}]+|\p{L}+|(?<!\d)(?:19|20)\d\d\b|%")
_EMPTY_WORDS = """a an and are as at between by did does for from how in is it its much of on or s
that the this to was were what which with thousand million billion"""
_EMPTY = frozenset(_EMPTY_WORDS.split())
# A set of a claim's words is held as the bits of one integer.
_MOST_WORDS = 62
_MOST_RIVALS = 64


def words_of(text: str) -> frozenset[str]:
    return frozenset(map(_stem, WORD.findall(text))) - {""}


@lru_cache(maxsize=2**16)
def _stem(word: str) -> str:
    return "" if word.lower() in _EMPTY else stem(word.lower())


def _weight(word: str) -> float:
    # In most languages the short words say least.
    return min(len(word), 4) / 4


class Labels:
    """Sets of words, each known by the number that `add` gave it."""

    def __init__(self) -> None:
        self._holders: dict[str, list[int]] = defaultdict(list)
        self._weights: list[float] = []
        self._numbers: dict[frozenset[str], int] = {}

    def add(self, words: frozenset[str]) -> int:
        if words not in self._numbers:
            self._numbers[words] = len(self._weights)
            for word in words:
                self._holders[word].append(len(self._weights))
            self._weights.append(sum(map(_weight, words)))
        return self._numbers[words]

    def overlaps(self, words: frozenset[str]) -> np.ndarray:
        """How much of each label the words repeat."""
        shared = np.zeros(len(self._weights))
        for word in words & self._holders.keys():
            shared[self._holders[word]] += _weight(word)
        return shared / (np.minimum(self._weights, sum(map(_weight, words))) + 0.1)

    def outdone(self, words: frozenset[str], cells: np.ndarray) -> np.ndarray:
        """For each cell, whether another has all of the words that it has, and more.

        Each row of `cells` holds the labels of one cell. A claim about "net sales in 2019" is not
        about the cell for net sales in 2018, though that matches most of its words.
        """
        of_labels = np.zeros(len(self._weights), dtype=np.int64)
        for bit, word in enumerate(sorted(words & self._holders.keys())[:_MOST_WORDS]):
            of_labels[self._holders[word]] |= 1 << bit
        matched, of_cells = np.unique(
            np.bitwise_or.reduce(of_labels[cells], axis=1), return_inverse=True
        )
        counts = np.array([each.bit_count() for each in matched.tolist()], dtype=int)
        rivals = np.argsort(-counts, kind="stable")[:_MOST_RIVALS]
        is_covered = (matched[:, None] & ~matched[rivals]) == 0
        is_outdone = is_covered & (counts[rivals] > counts[:, None])
        return np.asarray(is_outdone.any(axis=1))[of_cells]
