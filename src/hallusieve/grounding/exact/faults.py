"""The exact things in an answer that its sources lack, and those that they confirm."""

from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

import regex

from hallusieve.grounding.answers.placed import Placed, joined
from hallusieve.grounding.answers.records import ParsedAnswer
from hallusieve.grounding.exact.calls import unknown_calls
from hallusieve.grounding.exact.commands import KnownCommands
from hallusieve.grounding.exact.everyday import SHELL, TOOLS
from hallusieve.grounding.exact.identifiers import KnownIdentifiers, identifiers
from hallusieve.grounding.exact.known import FLAG, NAME, Kind, Known, Unknown, unescaped
from hallusieve.grounding.exact.links import KnownLinks, addresses, is_email, is_sure
from hallusieve.grounding.exact.mentions import is_only_mentioned

_SHELLS = frozenset(["", "bash", "cmd", "console", "powershell", "sh", "shell", "terminal", "zsh"])
_SINGLE_NAME = regex.compile(r"([\w./\\~-]+)(?:\(\)|(?<=_\w+)(?:: |=)\w+)?")
_THINGS: dict[Kind, Callable[[str], list[str]]] = {
    "link": lambda line: [each for each in addresses(line) if not is_email(each)],
    "email": lambda line: [each for each in addresses(line) if is_email(each)],
    "identifier": lambda line: identifiers(line) + regex.findall(r"`([^`\s]+)`", line),
    "command": NAME.findall,
    "flag": lambda line: FLAG.findall(line) + regex.findall(r"\b\w++(?==)", line),
}
# Finding the nearest thing compares each fault with each thing, so both are bounded.
_EXPLAINED_FAULTS = 20
_COMPARED_THINGS = 2000
_COMPARED_CHARACTERS = 200


class ExactFault(NamedTuple):
    """`evidence` is the source's line with the nearest thing of this kind, or empty."""

    start: int
    end: int
    kind: Kind
    evidence: str


def exact_faults(answer: str, parsed: ParsedAnswer, sources: Sequence[str]) -> list[ExactFault]:
    """The links, addresses, identifiers, commands and flags that no source gives, in order."""
    known = Known(sources)
    found = {
        *_unknown_links(parsed, known),
        *_unknown_identifiers(parsed, known),
        *_unknown_in_blocks(parsed, known),
        *_unknown_in_inline_code(answer, parsed, known),
    }
    found = {each for each in found if not is_only_mentioned(answer, each)}
    lines = {kind: _lines_by_thing(kind, sources) for kind in {each.kind for each in found}}
    faults: list[ExactFault] = []
    for start, end, kind in sorted(found):
        if faults and start < faults[-1].end:
            continue
        things = lines[kind] if len(faults) < _EXPLAINED_FAULTS else {}
        nearest = get_close_matches(answer[start:end][:_COMPARED_CHARACTERS], things, 1, 0)
        faults.append(ExactFault(start, end, kind, things[nearest[0]] if nearest else ""))
    return faults


def confirmed(parsed: ParsedAnswer, sources: Sequence[str]) -> list[tuple[int, int]]:
    """The spans of the links, addresses and lines of code that are in a source as they stand."""
    known = Known(sources)
    links = KnownLinks(known)
    spans = [(link.start, link.end) for link in parsed.links if links.gives(link.target)]
    if parsed.code_blocks:
        text = " ".join(["", *regex.sub(r"\\\r?\n|`", " ", known.text).split(), ""])
        lines = (line for block in parsed.code_blocks for line in block.lines)
        spans += [
            line.span(0, len(line.text))
            for line in lines
            if f" {line.text.removeprefix('$ ')} " in text
        ]
    return sorted(spans)


def _unknown_links(parsed: ParsedAnswer, known: Known) -> Iterator[Unknown]:
    links = KnownLinks(known)
    lines = (line for block in parsed.code_blocks for line in block.lines)
    in_code = {place for line in lines for place in line.places}
    # A link that is alone in inline code is only set off, and is no value in a command.
    whole = {(link.start, link.end) for link in parsed.links}
    in_code.update(*(range(*span) for span in parsed.inline_code if span not in whole))
    for start, end, target in parsed.links:
        if is_sure(target) and not links.allows(target, start in in_code):
            yield Unknown(start, end, "email" if is_email(target) else "link")
        elif target.startswith("/") and not links.allows_path(target):
            yield Unknown(start, end, "link")


def _unknown_identifiers(parsed: ParsedAnswer, known: Known) -> Iterator[Unknown]:
    checker = KnownIdentifiers(known)
    links = [(link.start, link.end) for link in parsed.links if is_sure(link.target)]
    elsewhere = {place for span in (*links, *parsed.inline_code) for place in range(*span)}
    own = Known([claim.text for claim in parsed.claims if claim.kind == "code"])
    for claim in parsed.claims:
        if claim.kind == "code":
            continue
        pairs = zip(claim.text, claim.places, strict=True)
        text = "".join(" " if place in elsewhere else letter for letter, place in pairs)
        for start, end in checker.unknown_in(text.replace("‑", "-"), claim.kind == "field"):
            if not own.holds(text[start:end]):
                yield Unknown(*claim.span(start, end), "identifier")


def _unknown_in_blocks(parsed: ParsedAnswer, known: Known) -> Iterator[Unknown]:
    commands = KnownCommands(known)
    program: list[Placed] = []
    for language, lines in parsed.code_blocks:
        program += [Placed(f"{line.text}\n", (*line.places, line.places[-1])) for line in lines]
        if language in _SHELLS:
            # Beside lines with a prompt, the others are output.
            for line in [line for line in lines if line.text.startswith("$ ")] or lines:
                for start, end, kind in commands.unknown_in(line.text):
                    yield Unknown(*line.span(start, end), kind)
    if program:
        code = joined(program)
        for start, end, kind in unknown_calls(code.text, known):
            yield Unknown(*code.span(start, end), kind)


def _unknown_in_inline_code(answer: str, parsed: ParsedAnswer, known: Known) -> Iterator[Unknown]:
    names, commands = KnownIdentifiers(known), KnownCommands(known)
    pieces = [(start, answer[start:end]) for start, end in parsed.inline_code]
    # Prose may explain the variables and values of the answer's own code, which is checked itself.
    code = [claim.text for claim in parsed.claims if claim.kind == "code"]
    code += [text for _, text in pieces if regex.match(r"[\w.$/][^\s:]* ", text)]
    own = Known(code)
    uses_common_tool = any(line.split(" ")[0] in SHELL | TOOLS for line in code)
    links = {link.start for link in parsed.links if is_sure(link.target)}
    for offset, text in pieces:
        found: list[Unknown] = []
        if FLAG.match(text):
            if known.flags and not uses_common_tool:
                found += commands.unknown_flags(list(regex.finditer(r"\S+", text)))
        elif name := _SINGLE_NAME.fullmatch(text):
            if offset not in links and not own.holds(name[1]) and names.lacks_name(name[1]):
                found.append(Unknown(name.start(1), name.end(1), "identifier"))
        else:
            found += commands.unknown_in(text)
            found += unknown_calls(text, known) if "(" in text else ()
        yield from (Unknown(offset + start, offset + end, kind) for start, end, kind in found)


def _lines_by_thing(kind: Kind, sources: Sequence[str]) -> dict[str, str]:
    lines = (line.strip() for source in sources for line in source.splitlines())
    pairs = (
        (thing[:_COMPARED_CHARACTERS], line)
        for line in lines
        for thing in _THINGS[kind](unescaped(line))
    )
    return dict(reversed(list(islice(pairs, _COMPARED_THINGS))))
