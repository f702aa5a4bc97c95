"""An answer's paragraphs, lists, tables, code and JSON as claims."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

import regex

from hallusieve.grounding.answers.citations import MARKER, cited_numbers
from hallusieve.grounding.answers.fields import json_fields
from hallusieve.grounding.answers.inline import InlineReader, lines_of
from hallusieve.grounding.answers.links import bare_links
from hallusieve.grounding.answers.placed import Placed, joined
from hallusieve.grounding.answers.records import Citation, Claim, CodeBlock, Link, ParsedAnswer
from hallusieve.grounding.answers.syntax import markdown
from hallusieve.grounding.claims import piece_spans
from hallusieve.text.normalising import well_formed

if TYPE_CHECKING:
    from markdown_it.token import Token

_LEAD_CHARACTERS = 100
_SHORT_ITEM_CHARACTERS = 100
_LONGEST_VALUE = 200
_LONGEST_CODE = 500
_COLONS = (":", "：")
_LINE = regex.compile(r"[^\n]*\n")
_CELL = regex.compile(r"((?:\\.|[^|\n])*+)[|\n]")
_BOLD_LINE = regex.compile(r"\*\*[^*.]+\*\*")
# List markers that Markdown does not know, or does not accept in the middle of a paragraph.
_BULLET = regex.compile(r"^ *(?:[•·◦▪‣●] *|(?:\d{1,2}[.)]|[a-z]\)) +(?=\S))")
_CONTINUATION = regex.compile(r"\\(?=\s*\Z)")


def parse_answer(answer: str) -> ParsedAnswer:
    """Read an answer as Markdown that may hold JSON. What is malformed is plain text."""
    # The parser would make these changes itself, but without keeping the length.
    source = well_formed(answer).replace("\r\n", " \n").replace("\r", "\n").replace("\0", " ")
    reader = _BlockReader(source)
    tokens = markdown().parse(source)
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        reader.read(token, before.type if before else "", after.type if after else "")
    return ParsedAnswer(
        tuple(reader.claims),
        tuple(sorted(set(reader.inline.links))),
        tuple(reader.inline.code),
        tuple(reader.code_blocks),
    )


class _BlockReader:
    def __init__(self, source: str) -> None:
        self.lines = [
            Placed(line[0], tuple(range(*line.span()))) for line in _LINE.finditer(source + "\n")
        ]
        self.inline = InlineReader()
        self.claims: list[Claim] = []
        self.code_blocks: list[CodeBlock] = []
        self.heading = ""
        # What would introduce a list that opened now, and what introduces each open list.
        self.opener = ""
        self.list_leads: list[str] = []

    def read(self, token: "Token", before: str, after: str) -> None:
        lines = self.lines[slice(*token.map)] if token.map else []
        if token.type.endswith("list_open"):
            self.list_leads.append(self.opener)
        elif token.type.endswith("list_close"):
            self.opener = self.list_leads.pop()
        elif token.type == "inline" and before in ("paragraph_open", "heading_open"):
            is_heading = before == "heading_open" or bool(_BOLD_LINE.fullmatch(token.content))
            self._prose(joined(_located(token.content, lines)), is_heading)
        elif token.type == "table_open":
            self._table(lines)
        elif token.type == "fence":
            self._fence(token, lines)
        elif token.type == "json":
            text, opening = joined(_located(token.content, lines)), token.meta["opening"]
            self._prose(text[:opening])
            if not self._json(text[opening:]):
                self._prose(text[opening:])
        elif token.nesting > 0 and after == token.type.replace("_open", "_close"):
            # The parser finds nothing in a lone "12.", or in what is nested too deeply.
            self._prose(joined(lines))
        elif token.type == "list_item_open" and len(token.info) > 2:
            # A year that opens a line is no list marker.
            start = lines[0].text.find(token.info)
            self._prose(lines[0][start : start + len(token.info)])

    def _prose(self, written: Placed, is_heading: bool = False) -> None:
        for line in lines_of(self.inline.plain(written)):
            if self._cites_last_claim(line):
                continue
            is_item = bool(self.list_leads or _BULLET.match(line.text))
            lead = self.list_leads[-1] if self.list_leads else self.opener
            claims = self.inline.sentences(line.without(_BULLET))
            if not claims:
                continue
            if is_item and sum(len(claim.text) for claim in claims) <= _SHORT_ITEM_CHARACTERS:
                claims = [replace(claim, lead=_shortened(lead)) for claim in claims]
            self.claims += claims
            if is_heading and not self.list_leads:
                self.heading = claims[0].text
            if claims[-1].text.endswith(_COLONS):
                self.opener = claims[-1].text
            elif self.list_leads:
                self.opener = claims[0].text
            elif not is_item:
                self.opener = self.heading

    def _cites_last_claim(self, line: Placed) -> bool:
        """Attach a line of nothing but markers, unless it is the value that a colon announces."""
        if not self.claims or self.claims[-1].text.endswith(_COLONS):
            return False
        if any(map(str.isalnum, MARKER.sub("", line.text))):
            return False
        citations = tuple(
            Citation(*line.span(*marker.span()), number)
            for marker in MARKER.finditer(line.text)
            for number in cited_numbers(marker[0])
        )
        self.claims[-1] = replace(self.claims[-1], citations=self.claims[-1].citations + citations)
        return True

    def _table(self, lines: list[Placed]) -> None:
        # The parser's own cells have no positions, and it drops those that have no header.
        headers = [self.inline.plain(cell) for cell in _cells(lines[0])]
        names = [header.squeezed().text for header in headers]
        if len(lines) == 2:
            for header in headers:
                self._value("cell", header, "")
        for line in lines[2:]:
            if "|" not in line.text:
                self._prose(line)
                continue
            cells = [self.inline.plain(cell) for cell in _cells(line)]
            row = cells[0].without(MARKER).squeezed().text if cells else ""
            for column, cell in enumerate(cells):
                parts = [row if column else "", names[column] if column < len(names) else ""]
                lead = ", ".join(filter(None, parts))
                self._value("cell", cell, f"{lead.rstrip(':')}:" if lead else "")
        self.opener = self.heading

    def _json(self, written: Placed) -> bool:
        fields = json_fields(written)
        for lead, value in fields or ():
            self._value("field", value, lead)
        return bool(fields)

    def _value(self, kind: Literal["cell", "field"], value: Placed, lead: str) -> None:
        """One claim, or one for each sentence of a long value."""
        claims = [claim for line in lines_of(value) for claim in self.inline.sentences(line)]
        whole = value.squeezed()
        if len(claims) > 1 and len(whole.text) <= _LONGEST_VALUE:
            citations = tuple(citation for claim in claims for citation in claim.citations)
            whole = whole.without(regex.compile(f" ?(?i:{MARKER.pattern})")).squeezed()
            claims = [Claim(kind, whole.text, whole.places, citations=citations)]
        elif not claims and regex.search(r"\p{So}|\p{Sc}", whole.text):
            # A tick or a cross answers its header.
            claims = [Claim(kind, whole.text, whole.places)]
        self.claims += [replace(claim, kind=kind, lead=_shortened(lead)) for claim in claims]

    def _fence(self, token: "Token", lines: list[Placed]) -> None:
        language, _, rest = token.info.strip().partition(" ")
        body = _located(token.content, lines[1:])
        if rest:
            body = _located(token.info, lines[:1]) + body
        if not self._json(joined(body)):
            claims = _code_claims(body)
            self.claims += claims
            self.inline.links += [
                Link(*claim.span(start, end), target)
                for claim in claims
                for start, end, target in bare_links(claim.text)
            ]
            self.code_blocks.append(CodeBlock(language.lower(), tuple(claims)))
        self.opener = self.heading


def _located(content: str, lines: list[Placed]) -> list[Placed]:
    """The part of each line that a token holds, with the line's break."""
    parts = []
    for held, line in zip(content.split("\n"), lines, strict=False):
        start = max(line.text.rfind(held.strip()), 0)
        parts.append(joined([line[start : start + len(held.strip())], line[-1:]]))
    return parts


def _cells(line: Placed) -> list[Placed]:
    indent = len(line.text) - len(line.text.lstrip(" \t>").removeprefix("|"))
    return [line[slice(*cell.span(1))] for cell in _CELL.finditer(line.text, indent)]


def _code_claims(lines: list[Placed]) -> list[Claim]:
    statements: list[list[Placed]] = []
    continues, depth = False, 0
    for line in lines:
        if not continues:
            statements.append([])
            depth = 0
        statements[-1].append(line.without(_CONTINUATION))
        depth += line.text.count("(") - line.text.count(")")
        text = line.text.rstrip()
        continues = text.endswith("\\") or (depth > 0 and text.endswith(("(", ",")))
    claims = []
    for statement in statements:
        code = joined(statement).squeezed()
        is_long = len(code.text) > _LONGEST_CODE
        for start, end in piece_spans(code.text) if is_long else [(0, len(code.text))]:
            if any(map(str.isalnum, code.text[start:end])):
                claims.append(Claim("code", code.text[start:end], code.places[start:end]))
    return claims


def _shortened(lead: str) -> str:
    """The end of a long lead, from the start of a word."""
    if len(lead) <= _LEAD_CHARACTERS:
        return lead
    return lead[-_LEAD_CHARACTERS:].split(" ", 1)[-1]
