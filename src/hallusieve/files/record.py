"""What the reader of every format yields, and the limits that they share."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

MAX_ROW_CHARACTERS = 10_000_000
MAX_NESTING = 50
MAX_SAMPLES = 1_000

TOO_LONG = f"the row is longer than the limit of {MAX_ROW_CHARACTERS:,} characters"
TOO_DEEP = f"the row is nested deeper than the limit of {MAX_NESTING} levels"

RAW_FIELD = "raw_line"
_KEPT_OF_LONG_ROW = 1_000
_STRAY_BYTE = re.compile("[\udc80-\udcff]")

# Takes a warning about a row that is read all the same.
Warn = Callable[[str], None]


class Record(NamedTuple):
    """One row of a file, before its fields are given a meaning."""

    line: int
    fields: dict[str, Any]
    problem: str | None = None


def unparsed(line: int, text: str, problem: str) -> Record:
    """A row that could not be split into fields. Its text is kept, so nothing is lost."""
    kept = text[:_KEPT_OF_LONG_ROW] if problem == TOO_LONG else text.rstrip("\r\n")
    return Record(line, {RAW_FIELD: kept}, problem)


def encoding_problem(text: str) -> str | None:
    if text.isascii() or not _STRAY_BYTE.search(text):
        return None
    return "the row holds bytes that are not UTF-8; save the whole file as UTF-8"


def nests_deeper(value: Any, levels: int = MAX_NESTING) -> bool:
    if not isinstance(value, dict | list | tuple):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(nests_deeper(child, levels - 1) for child in children)
