"""Where a text has tables, and their cells: Markdown, CSV, TSV and HTML."""

import csv
import html
import re
from collections.abc import Iterator
from itertools import accumulate

from hallusieve.grounding.contexts.rows import Row, is_amount

Table = tuple[int, int, list[Row]]

_PIPE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"(?=.*-)[-:=+|\s]+")
_CLOCK = re.compile(r"\d:\d\d|\d{4}-\d\d-\d\d")
_MARKER = re.compile(r"\s*(?:[-*•#]|\d+[.)])\s")
_TAG = re.compile(r"<(/?)(\w+)([^<>]*)>")
_COLUMN_SPAN = re.compile(r"colspan=[\"']?(\d\d?)", re.IGNORECASE)
_MOST_WORDS_IN_HEADER = 5


def delimited_tables(text: str) -> Iterator[Table]:
    """The start, the end and the rows of each table."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    first = 0
    while first < len(lines) - 1:
        rows, end = _rows_from(lines, first)
        if rows:
            yield starts[first], starts[end] - 1, rows
        first = end


def _rows_from(lines: list[str], first: int) -> tuple[list[Row], int]:
    """The rows of a table that starts at a line, if one does, and the line to go on with."""
    delimiter = max("\t;,", key=lines[first].count)
    delimiter = next((sign for sign in "|\t" if sign in lines[first].strip(" ")), delimiter)
    if delimiter not in lines[first] or delimiter not in lines[first + 1]:
        return [], first + 1
    header = _cells(lines[first], delimiter)
    is_ruled = delimiter == "|" and _RULE.fullmatch(lines[first + 1]) is not None
    is_framed = lines[first].lstrip().startswith("|")
    if not (is_ruled or _is_header(header, lines[first], is_framed)):
        return [], first + 1
    rows = [Row(header, lines[first].strip())]
    end = first + 2 if is_ruled else first + 1
    while end < len(lines) and delimiter in lines[end]:
        cells = _cells(lines[end], delimiter)
        if len(cells) != len(header) and not (is_ruled or is_framed):
            break
        rows.append(Row(cells, lines[end].strip()))
        end += 1
    if len(rows) < 2 or not (is_ruled or is_framed or _is_data(rows, delimiter)):
        return [], max(first + 1, end - 1)
    return rows, end


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == "|":
        cells = _PIPE.split(line.strip().removeprefix("|").removesuffix("|"))
        return [cell.replace("\\|", "|").replace("**", "").strip() for cell in cells]
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]


def _is_header(cells: list[str], line: str, is_framed: bool) -> bool:
    """Without a rule under it, a first line may as well be data, a log or a sentence."""
    if len(cells) < 2 or any(is_amount(cell) or _CLOCK.search(cell) for cell in cells):
        return False
    if is_framed:
        return True
    are_names = all(len(cell.split()) <= _MOST_WORDS_IN_HEADER for cell in cells)
    is_listed = _MARKER.match(line) or ": " in line or "=" in line
    is_code = any(cell.count("(") != cell.count(")") for cell in cells)
    has_quantity = any(is_amount(cell.partition(" ")[0]) for cell in cells)
    return are_names and all(cells[1:]) and not (is_listed or is_code or has_quantity)


def _is_data(rows: list[Row], delimiter: str) -> bool:
    """Whether lines with equally many cells are a table, and not alike by chance."""
    header = rows[0]
    has_amounts = all(any(map(is_amount, row.cells)) for row in rows[1:])
    # Writers put a space after a comma, and programs seldom do.
    if delimiter in ",;" and f"{delimiter} " in header.given:
        return len(rows) > 2 and has_amounts and not header.given.endswith(".")
    names = sum(map(bool, header.cells))
    return names > 1 and (has_amounts or len(rows) > 2 or names > 2)


def html_tables(text: str) -> Iterator[Table]:
    """Each run of closed rows. A caption stays outside, with the text around the table."""
    rows: list[Row] = []
    cells: list[str] = []
    start = end = row_start = cell_start = width = 0
    for tag in _TAG.finditer(text):
        name = tag[1] + tag[2].lower()
        if width and name in ("td", "th", "/td", "/th", "/tr"):
            cell = html.unescape(_TAG.sub(" ", text[cell_start : tag.start()])).strip()
            cells += [cell, *[""] * (width - 1)]
            width = 0
        if name in ("td", "th"):
            span = _COLUMN_SPAN.search(tag[3])
            cell_start, width = tag.end(), max(int(span[1]), 1) if span else 1
        elif name == "tr":
            row_start, cells = tag.start(), []
        elif name == "/tr" and cells and row_start >= end:
            start, end = start if rows else row_start, tag.end()
            rows.append(Row(cells, text[row_start:end]))
            cells = []
        elif name == "/table" and rows:
            yield start, tag.end(), rows
            rows, end = [], tag.end()
