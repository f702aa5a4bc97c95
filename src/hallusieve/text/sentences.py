"""Where the sentences of a text start and end."""

from collections.abc import Iterator
from itertools import pairwise

import regex
from sentencex import get_sentence_boundaries

from hallusieve.text.normalising import well_formed

# A line break ends a heading or a list item. Before a small letter it only wraps a sentence.
_BLOCK_END = regex.compile(r"\n(?![ \t]*+\p{Ll}(?![.)]))")
# "1." or "b)" opens a list item and is no sentence of its own.
_LIST_MARKER = regex.compile(r"[\s*#(]*+(?:\d{1,2}|\p{L})[.)][\s*]*")
# The splitter pairs quotes across all that it is given, so a bound keeps its time linear.
_WINDOW_CHARACTERS = 4000


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """The (start, end) of each sentence in characters. Only white space lies outside them."""
    text = well_formed(text)
    cuts = [0, *(match.end() for match in _BLOCK_END.finditer(text)), len(text)]
    spans = []
    for start, block_end in pairwise(cuts):
        for end in _sentence_ends(text, start, block_end):
            piece = text[start:end]
            if end < block_end and _LIST_MARKER.fullmatch(piece):
                continue
            if piece.strip():
                spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
            start = end
    return spans


def _sentence_ends(text: str, start: int, end: int) -> Iterator[int]:
    while start < end:
        stop = min(start + _WINDOW_CHARACTERS, end)
        found = get_sentence_boundaries("en", text[start:stop])
        # The last sentence may go on beyond the window, so the next window starts with it.
        ends = [start + each["end_index"] for each in found[:-1]]
        yield from ends
        if stop == end:
            break
        start = ends[-1] if ends and ends[-1] > start else stop
    yield end
