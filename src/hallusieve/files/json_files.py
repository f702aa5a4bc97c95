"""Records from JSON Lines, a JSON array, or an array inside one wrapping object."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import IO, Any

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files import record
from hallusieve.files.chats import is_chat
from hallusieve.files.decoding import numbered_lines
from hallusieve.files.record import MAX_ROW_CHARACTERS, Record, unparsed

_WRAPPER_KEYS = (
    *("data", "rows", "records", "items", "examples", "results", "questions"),
    *("spans", "runs", "traces", "testCases", "test_cases", "conversationalTestCases"),
)
_GAP = re.compile(r"(?:[\s\ufeff,]+|(?://|#|```)[^\r\n]*)*")
_LINES_SAMPLED = 20
_BLOCK_CHARACTERS = 1 << 16
_LOOKAHEAD = 32


def _object_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} appears twice; keep one")
    return fields


_DECODER = json.JSONDecoder(strict=False)
_ROW_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_object_without_repeats)


def content_lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """Stripped lines, without blank ones, comments and Markdown fences."""
    for number, line in numbered_lines(text):
        # Files joined with `cat` keep their byte-order marks.
        content = line if len(line) > MAX_ROW_CHARACTERS else line.lstrip("\ufeff").strip()
        if content and not content.startswith(("//", "#", "```")):
            yield number, content


def json_records(text: IO[str], is_column: Callable[[str], bool]) -> Iterator[Record]:
    """The content decides the layout, since .json and .jsonl are often mixed up."""
    if _is_line_by_line(text):
        return (_record(*numbered) for numbered in content_lines(text))
    wrapper = _wrapper_key(text, is_column)
    items = _items(_Document(text), wrapped=wrapper is not None)
    return (_record(line, source) for key, line, source in items if key == wrapper)


def _is_line_by_line(text: IO[str]) -> bool:
    lines = [line.lstrip() for _, line in islice(content_lines(text), _LINES_SAMPLED)]
    if not lines or lines[0][:1] not in ("[", "{"):
        return True
    if len(lines) == 1 or lines[0] == "[":
        return False
    # The first row may be broken. Inside a document, no two whole rows follow without a comma.
    whole = [_record(1, line).problem in (None, record.encoding_problem(line)) for line in lines]
    return whole[0] or any(map(all, pairwise([*whole, len(lines) < _LINES_SAMPLED])))


def _record(line: int, source: str) -> Record:
    if len(source) > MAX_ROW_CHARACTERS:
        return unparsed(line, source, record.TOO_LONG)
    try:
        fields = _ROW_DECODER.decode(source)
    except json.JSONDecodeError as error:
        return unparsed(line, source, f"not valid JSON: {error.msg} (character {error.pos + 1})")
    except RecursionError:
        return unparsed(line, source, record.TOO_DEEP)
    except ValueError as error:
        return unparsed(line, source, first_line(error))
    if isinstance(fields, list) and not record.nests_deeper(fields) and is_chat(fields):
        fields = {"messages": fields}
    if not isinstance(fields, dict):
        return unparsed(line, source, 'a row must be a JSON object, such as {"question": ...}')
    if source.count("[") + source.count("{") > record.MAX_NESTING and record.nests_deeper(fields):
        return unparsed(line, source, record.TOO_DEEP)
    return Record(line, fields, record.encoding_problem(source))


def _wrapper_key(text: IO[str], is_column: Callable[[str], bool]) -> str | None:
    """The key that holds the rows, if the whole file is one object such as {"data": [...]}."""
    holders = set()
    for key, _, source in _items(_Document(text), wrapped=True):
        if key in _WRAPPER_KEYS and source.startswith("{"):
            holders.add(key)
        elif key is None or is_column(key):
            return None
    if len(holders) > 1:
        raise HallusieveError(f"each of {sorted(holders)} could hold the rows; keep one of them")
    return next(iter(holders), None)


def _items(document: "_Document", *, wrapped: bool) -> Iterator[tuple[str | None, int, str]]:
    """Key, line and source of each value, with lists and the wrapping object taken apart."""
    if wrapped and document.take("{"):
        while not document.take("}"):
            key = document.value()[1].strip('"')
            document.take(":")
            yield from ((key, *item) for item in document.items())
    while document.peek():
        yield from ((None, *item) for item in document.items())


class _Document:
    """Gives the json module one value at a time, so that memory stays flat.

    ijson and its like give no line numbers, and refuse NaN, trailing commas or half an emoji.
    """

    def __init__(self, text: IO[str]) -> None:
        text.seek(0)
        self._text, self._buffer, self._position, self._line = text, "", 0, 1

    def peek(self) -> str:
        end = _GAP.match(self._buffer, self._position).end()  # type: ignore[union-attr]
        # Far enough ahead that a number, or the start of a comment, is seen whole.
        if end + _LOOKAHEAD > len(self._buffer) and self._read_more():
            return self.peek()
        self._advance(end)
        return self._buffer[end : end + 1]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._advance(self._position + found)
        return found

    def items(self) -> Iterator[tuple[int, str]]:
        if self.take("["):
            while not self.take("]"):
                yield self.value()
        else:
            yield self.value()

    def value(self) -> tuple[int, str]:
        """The line and source of the next value."""
        if not self.peek():
            raise HallusieveError(f"line {self._line}: not valid JSON: the file ends early")
        try:
            end = _DECODER.raw_decode(self._buffer, self._position)[1]
        except json.JSONDecodeError as error:
            cut = error.msg.startswith("Unterminated") or error.pos + _LOOKAHEAD > len(self._buffer)
            if cut and self._read_more():
                return self.value()
            self._advance(error.pos)
            raise HallusieveError(
                f"line {self._line}: not valid JSON: {error.msg.removesuffix(' at')}; repair it, "
                "or save the rows as JSON Lines, where one broken row does not stop the others"
            ) from None
        except (RecursionError, ValueError) as error:
            cause = record.TOO_DEEP if isinstance(error, RecursionError) else first_line(error)
            raise HallusieveError(f"line {self._line}: {cause}") from None
        return self._line, self._advance(end)

    def _read_more(self) -> bool:
        pending = self._buffer[self._position :]
        if len(pending) > MAX_ROW_CHARACTERS:
            raise HallusieveError(f"line {self._line}: {record.TOO_LONG}; shorten or remove it")
        # Doubling keeps the repeated parses of a long value linear in its length.
        if block := self._text.read(max(_BLOCK_CHARACTERS, len(pending))):
            self._buffer, self._position = pending + block, 0
        return bool(block)

    def _advance(self, end: int) -> str:
        passed = self._buffer[self._position : end]
        self._position, self._line = end, self._line + passed.count("\n")
        return passed
