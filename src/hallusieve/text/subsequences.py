"""ROUGE-L: how much of two texts is a common subsequence of words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from hallusieve.records import Floats
from hallusieve.text.normalising import every_word


def rouge_l(texts: Sequence[str]) -> Floats:
    """The F1 of each two texts. An empty one matches only itself, on the diagonal."""
    distinct = {text: every_word(text) for text in texts}
    scores = np.zeros((len(distinct), len(distinct)))
    for i, first in enumerate(distinct.values()):
        places: Counter[str] = Counter()
        for place, word in enumerate(first):
            places[word] |= 1 << place
        for j, second in zip(range(i + 1), distinct.values(), strict=False):
            common = _common_length(places, len(first), second)
            scores[i, j] = scores[j, i] = 2 * common / (len(first) + len(second) or 1)
    order = list(map({text: i for i, text in enumerate(distinct)}.__getitem__, texts))
    return np.maximum(scores[np.ix_(order, order)], np.eye(len(texts)))


def _common_length(places: Counter[str], length: int, other: list[str]) -> int:
    """The length of the longest common subsequence. A row of its table is one integer's bits."""
    row = full = (1 << length) - 1
    for word in other:
        matched = row & places.get(word, 0)
        row = ((row + matched) | (row - matched)) & full
    return length - row.bit_count()
