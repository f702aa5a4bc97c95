"""What the reader of every format yields, and the limits that they share."""

from typing import Any, NamedTuple

MAX_ROW_CHARACTERS = 10_000_000
MAX_NESTING = 50
MAX_SAMPLES = 1_000

TOO_LONG = f"the row is longer than the limit of {MAX_ROW_CHARACTERS:,} characters"
TOO_DEEP = f"the row is nested deeper than the limit of {MAX_NESTING} levels"

RAW_FIELD = "raw_line"
_KEPT_OF_LONG_ROW = 1_000


class Record(NamedTuple):
    """One row of a file, before its fields are given a meaning."""

    line: int
    fields: dict[str, Any]
    problem: str | None = None


def unparsed(line: int, text: str, problem: str) -> Record:
    """A row that could not be split into fields. Its text is kept, so nothing is lost."""
    kept = text[:_KEPT_OF_LONG_ROW] if problem == TOO_LONG else text.rstrip("\r\n")
    return Record(line, {RAW_FIELD: kept}, problem)


def nests_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING + 1):
        containers = [item for item in level if isinstance(item, dict | list | tuple)]
        if not containers:
            return False
        level = [
            child
            for item in containers
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    return True
