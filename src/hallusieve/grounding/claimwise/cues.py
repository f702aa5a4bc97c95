"""What can be looked up about each word of a claim, as numbers for the network."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from hallusieve.grounding.answers import Claim
from hallusieve.grounding.claimwise.sources import Sources
from hallusieve.grounding.numbers import WAYS, Working
from hallusieve.grounding.terms import content_terms, is_negated, terms
from hallusieve.records import Floats

Span = tuple[int, int]

_OF_WORD = (
    *("is word", "has content", "has digit", "is capitalised", "is confirmed"),
    *("nowhere", "only asked", "not in the passages read", "not in the best passage"),
    *("follows as there", "precedes as there"),
    *WAYS,
    *("chance", "relevance"),
)
_OF_CLAIM = (
    *("cell", "field", "code", "all is read", "other polarity"),
    *("share nowhere", "share not in the best passage", "count nowhere"),
)
CUES = len(_OF_WORD) + len(_OF_CLAIM)


def cues_of(
    claim: Claim,
    words: Sequence[Span],
    workings: Sequence[Working],
    confirmed: Sequence[Span],
    sources: Sources,
    chosen: Sequence[int],
) -> Floats:
    """A row for each of the `words` of its text, and a last one for tokens that are in none."""
    index, texts = sources.index, [claim.text[start:end] for start, end in words]
    contents = [set(content_terms(text)) for text in texts]
    wanted = set().union(*contents)
    matches = index.matches(wanted.union(content_terms(claim.lead)))
    best = max(chosen, key=matches.__getitem__)
    nowhere = index.vocabulary.lacks(wanted, claim.text)
    lacking = {
        "nowhere": nowhere,
        "only asked": sources.found.lacks(wanted, claim.text) - nowhere,
        "not in the passages read": wanted.difference(*(index.terms[place] for place in chosen)),
        "not in the best passage": wanted - index.terms[best],
    }
    stems = [terms(text) or [""] for text in texts]
    joined = [(left[-1], right[0]) in index.vocabulary.bigrams for left, right in pairwise(stems)]
    columns: dict[str, Sequence[float]] = {
        "is word": [1] * len(texts),
        "has content": list(map(bool, contents)),
        "has digit": [any(map(str.isdigit, text)) for text in texts],
        "is capitalised": [place > 0 and text[0].isupper() for place, text in enumerate(texts)],
        "is confirmed": [any(_meet(claim.span(*w), own) for own in confirmed) for w in words],
        "follows as there": [False, *joined][: len(texts)],
        "precedes as there": [*joined, False][: len(texts)],
        **{name: [bool(own & absent) for own in contents] for name, absent in lacking.items()},
    }
    cues = np.zeros((len(words) + 1, CUES))
    for name, column in columns.items():
        cues[:-1, _OF_WORD.index(name)] = column
    for working in workings:
        own = [place for place, word in enumerate(words) if _meet(word, working[:2])]
        cues[own, _OF_WORD.index(working.way)] = 1
        cues[own, _OF_WORD.index("chance")] = working.chance
        cues[own, _OF_WORD.index("relevance")] = working.relevance
    cues[:, len(_OF_WORD) :] = [
        *(claim.kind == kind for kind in _OF_CLAIM[:3]),
        len(chosen) == len(index.texts),
        is_negated(claim.text) != is_negated(index.texts[best]),
        len(nowhere) / max(len(wanted), 1),
        len(lacking["not in the best passage"]) / max(len(wanted), 1),
        math.log1p(len(nowhere)) / 2,
    ]
    return cues


def _meet(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
