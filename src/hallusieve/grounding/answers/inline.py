"""A paragraph, cell or string as sentences without markup, with their citations."""

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import pairwise

import regex

from hallusieve.grounding.answers.citations import MARKER, cited_numbers
from hallusieve.grounding.answers.links import bare_links
from hallusieve.grounding.answers.placed import Placed
from hallusieve.grounding.answers.records import Citation, Claim, Link
from hallusieve.grounding.answers.syntax import markdown
from hallusieve.grounding.claims import piece_spans

Edit = tuple[int, int, str]

_DESTINATION = regex.compile(r"\]\(\s*<?([^\s<>]*[./#:@][^\s<>]*?)>?(?:\s+[\"'(].*)?\s*\)")
_ATTRIBUTES = r"(?: \w+=[^<>]{0,200})? ?/?"
_STAND_INS = {"line": "\n", "cell": ", "}
# HTML that only lays text out, the brackets of an autolink, and bold that found no partner.
_LEFTOVER = regex.compile(
    rf"(?P<line></?(?:br|p|div|[ou]l|li|h[1-6]|table|thead|tbody|tr){_ATTRIBUTES}>)"
    rf"|(?P<cell></t[dh]>\s*<t[dh]{_ATTRIBUTES}>)|</?(?:[biu]|em|strong|span|t[dh]){_ATTRIBUTES}>"
    r"|<(?=https?://[^\s<>]{1,500}>)|(?<=<https?://[^\s<>]{1,500})>"
    r"|(?<![\d *])\*\*(?!\*)|(?<![\d*])\*\*(?![\d *])"
)
_LINE = regex.compile(r"[^\n]+")
_RUNS_ON = regex.compile(r"[\w,;]\n *\p{Ll}(?![.)]|\w*:)")
_WRAPPED_WIDTH = range(40, 121)
_GAP = regex.compile(r"(?r)[ ,]{0,2}")


@dataclass
class InlineReader:
    """Collects the links and the inline code of all that it reads."""

    links: list[Link] = field(default_factory=list)
    code: list[tuple[int, int]] = field(default_factory=list)
    _in_code: set[int] = field(default_factory=set)

    def plain(self, written: Placed) -> Placed:
        """The text without its inline Markdown."""
        shown = written.edited(self._markup(written))
        return shown.edited(
            (match.start(), match.end(), _STAND_INS.get(match.lastgroup or "", ""))
            for match in _LEFTOVER.finditer(shown.text)
            if shown.places[match.start()] not in self._in_code
        )

    def sentences(self, line: Placed) -> list[Claim]:
        """The sentences of one line. Markers with nothing else to attach to stay as text."""
        markers = [
            match
            for match in MARKER.finditer(line.text)
            if line.places[match.start()] not in self._in_code
        ]
        text = line.edited(_marker_edits(line.text, markers)).squeezed()
        if not any(map(str.isalnum, text.text)):
            text, markers = line.squeezed(), []
        pieces = [text[start:end] for start, end in piece_spans(self._masked(text))]
        pieces = [piece for piece in pieces if any(map(str.isalnum, piece.text))]
        starts = [piece.places[0] for piece in pieces]
        cited: list[list[Citation]] = [[] for _ in pieces]
        for marker in markers:
            start, end = line.span(*marker.span())
            cited[max(bisect_right(starts, start) - 1, 0)] += [
                Citation(start, end, number) for number in cited_numbers(marker[0])
            ]
        return [
            Claim("sentence", piece.text, piece.places, citations=tuple(citations))
            for piece, citations in zip(pieces, cited, strict=True)
        ]

    def _masked(self, text: Placed) -> str:
        """The text with capitals for code and links, whose punctuation ends no sentence."""
        letters = [
            "X" if place in self._in_code and letter != " " else letter
            for letter, place in zip(text.text, text.places, strict=True)
        ]
        for start, end, target in bare_links(text.text):
            self.links.append(Link(*text.span(start, end), target))
            letters[start:end] = "X" * (end - start)
        return "".join(letters)

    def _markup(self, written: Placed) -> list[Edit]:
        # Inline tokens have no positions, but each one is as long as what it was made from.
        source, parser = written.text, markdown()
        edits: list[Edit] = []
        opened: list[int] = []
        at = 0
        for token in parser.inline.parse(source, parser, {}, []):
            if token.type == "text":
                at = max(source.find(token.content, at), at) + len(token.content)
            elif token.type == "link_close":
                edits += self._link(written, opened.pop(), source.find("]", at), token.meta["end"])
                at = token.meta["end"]
            elif markup := "[" if token.type == "link_open" else token.markup:
                start = max(source.find(markup, at), at)
                at = start + len(markup)
                if token.nesting > 0:
                    opened.append(start)
                elif token.nesting < 0:
                    edits += _emphasis(source, opened.pop(), at, len(markup))
                elif token.type == "code_inline":
                    end = source.index(markup, at + len(token.content))
                    self.code.append(written.span(at, end))
                    self._in_code.update(written.places[at:end])
                    edits += [(start, at, ""), (end, end + len(markup), "")]
                    at = end + len(markup)
                else:
                    edits.append((start, at, token.content))
        return edits

    def _link(self, written: Placed, start: int, label_end: int, end: int) -> list[Edit]:
        source = written.text
        destination = _DESTINATION.fullmatch(source, label_end, end)
        if destination is None:
            return []
        self.links.append(Link(*written.span(*destination.span(1)), destination[1]))
        if MARKER.fullmatch(source[start : label_end + 1]):
            return [(label_end + 1, end, "")]
        first = start - 1 if source[start - 1 : start] == "!" else start
        return [(first, start + 1, ""), (label_end, end, "")]


def lines_of(text: Placed) -> list[Placed]:
    """The lines, with those joined that were only broken to fit a width."""
    lines = list(_LINE.finditer(text.text))
    full = [
        first.end()
        for first, second in pairwise(lines)
        if len(first[0]) in _WRAPPED_WIDTH
        and second.start() == first.end() + 1
        and not first[0].endswith(":")
    ]
    if any(_RUNS_ON.match(text.text, end - 1) for end in full):
        text = text.edited((end, end + 1, " ") for end in full)
    return [text[line.start() : line.end()] for line in _LINE.finditer(text.text)]


def _emphasis(source: str, start: int, end: int, width: int) -> list[Edit]:
    # "2*3*4" and "__init__.py" are not emphasised.
    before, after = source[start - 1 : start], source[end : end + 2]
    is_product = width == 1 and before.isascii() and before.isalnum()
    is_name = source[start] == "_" and (before == "/" or regex.match(r"[./]\w|\(", after))
    return [] if is_product or is_name else [(start, start + width, ""), (end - width, end, "")]


def _marker_edits(text: str, markers: list[regex.Match[str]]) -> list[Edit]:
    """Each marker goes with the space before it, or with the comma after another marker."""
    edits: list[Edit] = []
    for marker in markers:
        start, end = marker.span()
        if edits and _GAP.fullmatch(text, edits[-1][1], start):
            start = edits.pop()[0]
        elif text[start - 1 : start] == " " and not text[end : end + 1].isalnum():
            start -= 1
        edits.append((start, end, ""))
    # "one.[1]Two" needs a space in the marker's place.
    return [
        (start, end, " " if regex.match(r"[A-Za-z\d]", text[end : end + 1]) else "")
        for start, end, _ in edits
    ]
