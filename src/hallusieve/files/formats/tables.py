"""CSV and TSV, as spreadsheets save them and people type them."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, tee, zip_longest
from typing import IO, Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.formats.decoding import numbered_lines
from hallusieve.files.record import MAX_ROW_CHARACTERS, TOO_LONG, Record, encoding_problem, unparsed
from hallusieve.files.scalars import as_text

_SEPARATORS = ",\t;|"
_HEADER_SEARCH_LINES = 50
_HEADER_SEARCH_CHARACTERS = 100_000
_FENCE = re.compile(r"```\w*\s*")
_BAD_QUOTES = 'a quote is unclosed or misplaced; put the cell in quotes and write " inside as ""'

# A leading apostrophe keeps text from running as a formula. Text that looks guarded already gets
# one more, so that removing one always restores it.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_NEGATIVE_NUMBER = re.compile(r"-(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
# Every separator is quoted, as a spreadsheet splits by its locale and not by the file.
_NEEDS_QUOTES = re.compile(r'[",;|\t\r\n]|^[\s`#]|^$')


class _Header(NamedTuple):
    line: int
    separator: str
    known: int  # how many of its cells name a column that we know
    filled: int  # how many are not blank
    padded: bool  # a space follows each separator


def table_line(values: Iterable[Any], separator: str) -> str:
    """Null is an empty cell and an empty text is "", which the csv module cannot tell apart."""
    return separator.join("" if each is None else _cell(as_text(each)) for each in values) + "\n"


def _cell(text: str) -> str:
    if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _quoted_positions(source: str, separator: str) -> set[int]:
    cells = re.finditer(rf'(?: *("(?:[^"]++|"")*+"))?[^{separator}]*.?', source, re.DOTALL)
    return {position for position, cell in enumerate(cells) if cell[1]}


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
    quotes_all = len(_quoted_positions(header_source, header.separator)) == len(titles)
    after_broken_row = False
    for line, source, cells in rows:
        if len(source) > MAX_ROW_CHARACTERS:
            raise HallusieveError(f"line {line}: {TOO_LONG}; shorten or remove it")
        if cells is None:
            after_broken_row = True
            yield unparsed(line, source, _BAD_QUOTES)
        elif any(map(str.strip, cells)) and not _is_no_row(source, cells, titles):
            unguarded = map(_unguard, cells) if "'" in source else cells
            values = [cell or None for cell in unguarded]
            if "" in cells and '""' in source and not quotes_all:
                for position in _quoted_positions(source, header.separator):
                    values[position] = values[position] or ""
            after_broken_row = after_broken_row and len(cells) < len(names)
            yield Record(line, _named(names, values), _problem(cells, len(names), after_broken_row))


def _split_rows(text: IO[str], header: _Header) -> Iterator[tuple[int, str, list[str] | None]]:
    """Line, source and cells of each row from the header on. Broken quoting costs one line."""
    numbered = ((number, line) for number, line, _ in numbered_lines(text))
    lines: Iterator[tuple[int, str]] = islice(numbered, header.line - 1, None)
    style: dict[str, Any] = {"delimiter": header.separator, "skipinitialspace": header.padded}
    while True:
        lines, ahead = tee(lines)
        reader = csv.reader((line for _, line in ahead), strict=True, **style)
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            number, line = next(lines)
            plain = line.rstrip("\r\n").split("\t")
            # Many programs write TSV with no quoting, so that a cell may start with a quote.
            is_plain = header.separator == "\t" and len(plain) >= header.filled
            yield (number, line.replace('"', ""), plain) if is_plain else (number, line, None)
        else:
            numbers, taken = zip(*islice(lines, reader.line_num), strict=True)
            yield numbers[0], "".join(taken), cells


def _find_header(text: IO[str], is_column: Callable[[str], bool]) -> _Header | None:
    """The line that names columns we know, below any title. Failing that, the first line."""
    first = best = None
    widest = 0
    for number, line, _ in islice(numbered_lines(text), _HEADER_SEARCH_LINES):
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
        name = _unguard(title)
        if name in seen and is_column(name):
            raise HallusieveError(f"line {line}: two columns are named {name!r}; rename one")
        while name.strip() and (name in seen or (name != _unguard(title) and name in taken)):
            name = f"{name} (column {position})"
        seen.add(name)
        names.append(name if name.strip() else None)
    return names


def _is_no_row(source: str, cells: list[str], titles: list[str]) -> bool:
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


def _problem(cells: list[str], width: int, after_broken_row: bool) -> str | None:
    if after_broken_row:
        return "this looks like the rest of the broken row above"
    if len(cells) > width and any(map(str.strip, cells[width:])):
        return (
            f"the row has {len(cells)} cells and the header {width}; "
            "put quotes around text that holds the separator"
        )
    return encoding_problem("".join(cells))
