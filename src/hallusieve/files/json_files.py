"""Records from JSON Lines, a JSON array, or an array inside one wrapping object."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import IO, Any

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files.decoding import STRAY_BYTES, has_stray_bytes, numbered_lines
from hallusieve.files.record import (
    MAX_NESTING,
    MAX_ROW_CHARACTERS,
    TOO_DEEP,
    TOO_LONG,
    Record,
    nests_too_deep,
    unparsed,
)

_WRAPPER_KEYS = ("data", "rows", "records", "items", "examples", "results", "questions")
_REMARKS = ("//", "#", "```")
_BLANK = re.compile(r"(?:[\s\ufeff]+|(?://|#|```)[^\r\n]*)*")
_LINES_SAMPLED = 20
_BLOCK_CHARACTERS = 1 << 16


class _RepeatedKey(ValueError):
    pass


def _object_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise _RepeatedKey(f"the key {key!r} appears twice; keep one")
    return fields


_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_object_without_repeats)
_LAX_DECODER = json.JSONDecoder(strict=False)


def content_lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """Stripped lines, without blank ones, comments and Markdown fences."""
    for number, line in numbered_lines(text):
        # Files joined with `cat` keep their byte-order marks.
        content = line if len(line) > MAX_ROW_CHARACTERS else line.lstrip("\ufeff").strip()
        if content and not content.startswith(_REMARKS):
            yield number, content


def json_records(text: IO[str], is_column: Callable[[str], bool]) -> Iterator[Record]:
    """The content decides the layout, since .json and .jsonl are often mixed up."""
    if _is_line_by_line(text):
        return (_line_record(number, line) for number, line in content_lines(text))
    return _document_records(text, is_column)


def _is_line_by_line(text: IO[str]) -> bool:
    lines = [line.lstrip() for _, line in islice(content_lines(text), _LINES_SAMPLED)]
    if not lines or lines[0][:1] not in ("[", "{"):
        return True
    if len(lines) == 1 or lines[0] == "[":
        return False
    if _is_whole_row(lines[0]):
        return True
    # The first row may be broken. Inside a document, rows are parted by commas, and a closing
    # bracket follows the last.
    whole = [*map(_is_whole_row, lines), len(lines) < _LINES_SAMPLED]
    return any(first and second for first, second in pairwise(whole))


def _is_whole_row(line: str) -> bool:
    return _line_record(1, line).problem in (None, STRAY_BYTES)


def _line_record(number: int, line: str) -> Record:
    if len(line) > MAX_ROW_CHARACTERS:
        return unparsed(number, line, TOO_LONG)
    try:
        value = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        return unparsed(number, line, f"not valid JSON: {error.msg} (character {error.pos + 1})")
    except RecursionError:
        return unparsed(number, line, TOO_DEEP)
    except ValueError as error:
        return unparsed(number, line, first_line(error))
    return _checked(number, line, value)


def _checked(number: int, source: str, value: Any) -> Record:
    if not isinstance(value, dict):
        return unparsed(number, source, 'a row must be a JSON object, such as {"question": ...}')
    if source.count("[") + source.count("{") > MAX_NESTING and nests_too_deep(value):
        return unparsed(number, source, TOO_DEEP)
    return Record(number, value, STRAY_BYTES if has_stray_bytes(source) else None)


def _document_records(text: IO[str], is_column: Callable[[str], bool]) -> Iterator[Record]:
    wrapper = _wrapper_key(_Scanner(text), is_column)
    scanner = _Scanner(text)
    if wrapper is not None:
        for key in scanner.keys_of_object():
            if key == wrapper:
                yield from scanner.records_of_array()
            else:
                scanner.skip_value()
        return
    while opening := scanner.peek():
        if opening == "[":
            yield from scanner.records_of_array()
        else:
            yield _refuse_column_layout(scanner.record())


def _wrapper_key(scanner: "_Scanner", is_column: Callable[[str], bool]) -> str | None:
    """The key that holds the rows, if the whole file is one object such as {"data": [...]}."""
    if scanner.peek() != "{":
        return None
    line, holders = scanner.line, []
    for key in scanner.keys_of_object():
        if key in _WRAPPER_KEYS and scanner.peek() == "[":
            holders.append(key)
        elif is_column(key):
            return None
        scanner.skip_value()
    if not holders or scanner.peek():
        return None
    if len(holders) > 1:
        raise HallusieveError(
            f"line {line}: both {holders[0]!r} and {holders[1]!r} could hold the rows; "
            "save one of them as a file of its own"
        )
    return holders[0]


def _refuse_column_layout(record: Record) -> Record:
    columns = record.fields.values()
    if columns and all(isinstance(column, dict) and "0" in column for column in columns):
        raise HallusieveError(
            f"line {record.line}: the JSON holds columns, not rows; "
            'from pandas, save it with to_json(orient="records")'
        )
    return record


class _Scanner:
    """Walks a JSON document a value at a time.

    The streaming parsers on PyPI give no line numbers and reject the NaN that Python writes.
    """

    def __init__(self, text: IO[str]) -> None:
        text.seek(0)
        self._text = text
        self._buffer = ""
        self._position = 0
        self.line = 1

    def peek(self) -> str:
        """The next character that is not blank, or "" at the end."""
        while True:
            end = _BLANK.match(self._buffer, self._position).end()  # type: ignore[union-attr]
            # Two characters ahead, so that the start of a comment is seen whole.
            if end + 2 < len(self._buffer) or not self._read_more():
                self._advance(end)
                return self._buffer[end : end + 1]

    def record(self) -> Record:
        self.peek()
        line = self.line
        try:
            return _checked(line, *self._value(_DECODER))
        except _RepeatedKey as error:
            return unparsed(line, self._value(_LAX_DECODER)[0], str(error))

    def records_of_array(self) -> Iterator[Record]:
        return (self.record() for _ in self._members("[", "]"))

    def keys_of_object(self) -> Iterator[str]:
        """Yield each key. The caller consumes its value."""
        for _ in self._members("{", "}"):
            key = self._value(_LAX_DECODER)[1]
            self._expect(":")
            yield str(key)

    def skip_value(self) -> None:
        if self.peek() == "[":
            for _ in self._members("[", "]"):
                self._value(_LAX_DECODER)
        else:
            self._value(_LAX_DECODER)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self._expect(",")
        self._expect(closing)

    def _expect(self, character: str) -> None:
        found = self.peek()
        if found != character:
            cause = f"expected {character!r}, found {found!r}" if found else "the file ends early"
            raise self._invalid(self.line, cause)
        self._advance(self._position + 1)

    def _value(self, decoder: json.JSONDecoder) -> tuple[str, Any]:
        while True:
            try:
                value, end = decoder.raw_decode(self._buffer, self._position)
            except json.JSONDecodeError as error:
                # An error near the end of the buffer may only mean that the value goes on.
                cut = error.msg.startswith("Unterminated") or error.pos + 16 > len(self._buffer)
                if not (cut and self._read_more()):
                    line = self.line + self._buffer.count("\n", self._position, error.pos)
                    raise self._invalid(line, error.msg.removesuffix(" at")) from None
            except RecursionError:
                raise HallusieveError(f"line {self.line}: {TOO_DEEP}") from None
            except _RepeatedKey:
                raise
            except ValueError as error:
                raise self._invalid(self.line, first_line(error)) from None
            else:
                if end + 2 < len(self._buffer) or not self._read_more():
                    source = self._buffer[self._position : end]
                    self._advance(end)
                    return source, value

    def _read_more(self) -> bool:
        pending = len(self._buffer) - self._position
        if pending > MAX_ROW_CHARACTERS:
            raise HallusieveError(f"line {self.line}: {TOO_LONG}; shorten or remove it")
        # Doubling keeps the repeated parses of a long value linear in its length.
        block = self._text.read(max(_BLOCK_CHARACTERS, min(pending, MAX_ROW_CHARACTERS - pending)))
        if block:
            self._buffer, self._position = self._buffer[self._position :] + block, 0
        return bool(block)

    def _advance(self, end: int) -> None:
        self.line += self._buffer.count("\n", self._position, end)
        self._position = end

    @staticmethod
    def _invalid(line: int, cause: str) -> HallusieveError:
        return HallusieveError(
            f"line {line}: not valid JSON: {cause}; repair it, or save the rows as JSON Lines, "
            "where one broken row does not stop the others"
        )
