"""Records from CSV and TSV, as spreadsheets save them and people type them."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import IO, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.cells import quoted_positions, unguard
from hallusieve.files.decoding import STRAY_BYTES, has_stray_bytes, numbered_lines
from hallusieve.files.record import MAX_ROW_CHARACTERS, TOO_LONG, Record, unparsed

_SEPARATORS = (",", "\t", ";", "|")
_HEADER_SEARCH_LINES = 50
_HEADER_SEARCH_CHARACTERS = 100_000
_FENCE = re.compile(r"```\w*\s*")

_BAD_QUOTES = 'a quote is unclosed or misplaced; put the cell in quotes and write " inside as ""'


class _Header(NamedTuple):
    line: int
    separator: str
    known: int
    filled: int
    padded: bool


class _Lines:
    """Feeds the csv module and keeps the current row's lines, to go on after a broken one."""

    def __init__(self, lines: Iterator[tuple[int, str]]) -> None:
        self._lines = lines
        self._returned: deque[tuple[int, str]] = deque()
        self._size = 0
        self.taken: list[tuple[int, str]] = []

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        number, line = self._returned.popleft() if self._returned else next(self._lines)
        self.taken.append((number, line))
        self._size += len(line)
        if self._size > MAX_ROW_CHARACTERS:
            raise HallusieveError(
                f"line {self.taken[0][0]}: {TOO_LONG}; shorten it, or close its open quote"
            )
        return line

    def start_row(self) -> None:
        self.taken, self._size = [], 0

    def keep_first_only(self) -> None:
        self._returned.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]


def table_records(text: IO[str], is_column: Callable[[str], bool]) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    header = _find_header(text, is_column)
    if header is None:
        return
    rows = _split_rows(text, header)
    _, header_source, titles = next(rows)
    if titles is None:
        raise HallusieveError(f"line {header.line}: {_BAD_QUOTES}")
    names = _column_names(titles, header.line, is_column)
    # A program that quotes everything means nothing special by "".
    quotes_all = len(quoted_positions(header_source, header.separator)) == len(titles)
    after_broken_row = False
    for line, source, cells in rows:
        if cells is None:
            after_broken_row = True
            yield unparsed(line, source, _BAD_QUOTES)
        elif any(map(str.strip, cells)) and not _is_furniture(source, cells, titles):
            values = [unguard(cell) or None for cell in cells]
            if "" in cells and '""' in source and not quotes_all:
                for position in quoted_positions(source, header.separator):
                    values[position] = values[position] or ""
            after_broken_row = after_broken_row and len(cells) < len(names)
            problem = _problem(source, cells, len(names), after_broken_row)
            yield Record(line, _named(names, values), problem)


def _split_rows(text: IO[str], header: _Header) -> Iterator[tuple[int, str, list[str] | None]]:
    """Line, source and cells of each row from the header on. Broken quoting gives no cells."""
    lines = _Lines(islice(numbered_lines(text), header.line - 1, None))
    reader = csv.reader(
        lines, delimiter=header.separator, skipinitialspace=header.padded, strict=True
    )
    while True:
        lines.start_row()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            lines.keep_first_only()
            number, line = lines.taken[0]
            plain = line.rstrip("\r\n").split("\t")
            # Many programs write TSV with no quoting, so that a cell may start with a quote.
            is_plain = header.separator == "\t" and len(plain) >= header.filled
            yield number, "" if is_plain else line, plain if is_plain else None
        else:
            yield lines.taken[0][0], "".join([line for _, line in lines.taken]), cells


def _find_header(text: IO[str], is_column: Callable[[str], bool]) -> _Header | None:
    """The line that names columns we know, below any title. Failing that, the first line."""
    first = best = None
    widest = 0
    for number, line in islice(numbered_lines(text), _HEADER_SEARCH_LINES):
        start = line[:_HEADER_SEARCH_CHARACTERS]
        readings = (_as_header(number, start, separator, is_column) for separator in _SEPARATORS)
        header = max(readings, key=lambda reading: (reading.known, reading.filled))
        if not header.filled or line.startswith("sep=") or _FENCE.fullmatch(line):
            continue
        first = first or header
        # A title has fewer cells than the header, and a row of data no more than it.
        if best is None:
            if header.known > 1 or (header.known and header.filled > widest):
                best = header
        elif header.known > best.known and header.filled > best.filled:
            best = header
        widest = max(widest, header.filled)
    return best or first


def _as_header(number: int, line: str, separator: str, is_column: Callable[[str], bool]) -> _Header:
    cells = next(csv.reader([line], delimiter=separator), [])
    filled = [cell for cell in cells if cell.strip()]
    padded = len(filled) > 1 and f"{separator} " in line and all(c[0] == " " for c in filled[1:])
    return _Header(number, separator, sum(map(is_column, filled)), len(filled), padded)


def _column_names(
    titles: list[str], line: int, is_column: Callable[[str], bool]
) -> list[str | None]:
    """A distinct name for each column, or None where the header has none."""
    names: list[str | None] = []
    taken = set(titles)
    seen: set[str] = set()
    for position, title in enumerate(titles, 1):
        name = unguard(title)
        if name in seen and is_column(name):
            raise HallusieveError(f"line {line}: two columns are named {name!r}; rename one")
        while name.strip() and (name in seen or (name != unguard(title) and name in taken)):
            name = f"{name} (column {position})"
        seen.add(name)
        names.append(name if name.strip() else None)
    return names


def _is_furniture(source: str, cells: list[str], titles: list[str]) -> bool:
    """A closing Markdown fence, or the header again where files were joined."""
    if source.startswith("\ufeff"):
        cells = [cells[0][1:], *cells[1:]]
    return cells == titles or _FENCE.fullmatch(source) is not None


def _named(names: list[str | None], values: list[str | None]) -> dict[str, str | None]:
    return {
        name or f"(column {position})": value
        for position, (name, value) in enumerate(zip_longest(names, values), 1)
        if name or value
    }


def _problem(source: str, cells: list[str], width: int, after_broken_row: bool) -> str | None:
    if after_broken_row:
        return "this looks like the rest of the broken row above"
    if len(cells) > width and any(map(str.strip, cells[width:])):
        return (
            f"the row has {len(cells)} cells and the header {width}; "
            "put quotes around text that holds the separator"
        )
    return STRAY_BYTES if has_stray_bytes(source or "".join(cells)) else None
