"""JSON of any length, taken apart value by value."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import IO, Self

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files import record
from hallusieve.files.record import MAX_ROW_CHARACTERS

_GAP = re.compile(r"(?:[\s\ufeff,]+|(?://|#|```)[^\r\n]*)*")
_BLOCK_CHARACTERS = 1 << 16
_LOOKAHEAD = 64
_DECODER = json.JSONDecoder(strict=False)


class Document:
    """Gives the json module one value at a time, so that memory stays flat.

    ijson and its like give no line numbers, and refuse NaN, trailing commas or half an emoji.
    """

    def __init__(self, blocks: Iterator[str], line: int = 1) -> None:
        self._blocks, self._buffer, self._position, self._line = blocks, "", 0, line

    @classmethod
    def of_file(cls, text: IO[str]) -> Self:
        text.seek(0)
        return cls(iter(partial(text.read, _BLOCK_CHARACTERS), ""))

    def peek(self) -> str:
        end = _GAP.match(self._buffer, self._position).end()  # type: ignore[union-attr]
        # Far enough ahead that a number, a first key or the start of a comment is seen whole.
        if end + _LOOKAHEAD > len(self._buffer) and self._read_more():
            return self.peek()
        self._advance(end)
        return self._buffer[end : end + 1]

    def take(self, mark: str) -> bool:
        found = self.peek() == mark
        self._advance(self._position + found)
        return found

    def opens_with(self, pattern: re.Pattern[str]) -> bool:
        return bool(self.peek() and pattern.match(self._buffer, self._position))

    def items(self) -> Iterator[None]:
        """Stops before each item of a list, or once before any other value. The caller takes it."""
        if self.take("["):
            while not self.take("]"):
                yield
        else:
            yield

    def entries(self) -> Iterator[str]:
        """The keys of an object, each before the caller takes its value. Skips any other value."""
        if not self.take("{"):
            self.value()
            return
        while not self.take("}"):
            key = self.value()[1].strip('"')
            self.take(":")
            yield key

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
        more, length = [], 0
        for block in self._blocks:
            more.append(block)
            length += len(block)
            if length >= len(pending):
                break
        if more:
            self._buffer, self._position = "".join([pending, *more]), 0
        return bool(more)

    def _advance(self, end: int) -> str:
        passed = self._buffer[self._position : end]
        self._position, self._line = end, self._line + passed.count("\n")
        return passed
