"""The rows in the body of a request, read such that no row takes the others down with it."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from uuid import uuid4

from hallusieve.errors import HallusieveError, described
from hallusieve.files import InputRow
from hallusieve.files.columns import Choices
from hallusieve.files.reading import rows_in_json
from hallusieve.files.record import MAX_ROW_CHARACTERS, TOO_LONG, unparsed

# A row can be two bytes long, and its result is not.
MOST_ROWS = 10_000

# A text that never ends matches too, or each quote in it would start another search to the end.
_TEXT_OR_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]', re.DOTALL)
_LINE_NUMBER = re.compile(r"^line \d+: ")


class Asked(NamedTuple):
    rows: list[InputRow]
    is_list: bool
    warnings: Sequence[str] = ()


def read_request(text: str, choices: Choices) -> Asked:
    """Gives at most one row more than `MOST_ROWS`."""
    try:
        return _read(text, choices)
    except json.JSONDecodeError:
        raise
    # One row can stop the reader, as by its depth, its length or a number of thousands of digits.
    except Exception:
        rest, set_aside = _set_aside_unreadable(text, choices)
        if not set_aside:
            raise
        asked = _read(rest, choices)
        rows = [set_aside.get(str(each.fields.get("answer")), each) for each in asked.rows]
        if rows == asked.rows:
            # What was set aside is a part of a row, which must not be scored without it.
            raise
        return asked._replace(rows=rows)


def _read(text: str, choices: Choices) -> Asked:
    # Only the shape is needed, and Python refuses to convert a very long number.
    value = json.loads(text, strict=False, parse_int=str)
    if value == []:
        return Asked([], is_list=True)
    warnings: dict[str, None] = {}
    rows = list(islice(rows_in_json(text, choices, warnings.setdefault), MOST_ROWS + 1))
    # An object may also hold rows, as an export does, and then gets a list however few.
    is_row = isinstance(value, dict) and rows[0].fields.keys() == value.keys()
    return Asked(rows, len(rows) > 1 or not is_row, list(warnings))


def _set_aside_unreadable(text: str, choices: Choices) -> tuple[str, dict[str, InputRow]]:
    """The text with a stand-in for each such row, and those rows by their stand-ins' answers."""
    parts, set_aside, copied = [], {}, 0
    for start, end in islice(_listed_items(text), MOST_ROWS + 1):
        source = text[start:end].strip()
        if problem := _problem_in_reading(source, choices):
            name, record = uuid4().hex, unparsed(0, source, problem)
            set_aside[name] = InputRow(record.line, record.fields, None, problem)
            parts += [text[copied:start], json.dumps({"answer": name})]
            copied = end
    return "".join([*parts, text[copied:]]), set_aside


def _problem_in_reading(source: str, choices: Choices) -> str | None:
    try:
        # With a sound row after it, since a list that has none is refused.
        list(rows_in_json(f'[{source}, {{"answer": "a"}}]', choices, lambda warning: None))
    except HallusieveError as error:
        return TOO_LONG if len(source) > MAX_ROW_CHARACTERS else _LINE_NUMBER.sub("", str(error))
    except Exception as error:
        return f"reading the row raised {described(error)}"
    return None


def _listed_items(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each item of the outermost lists, however deeply it is nested."""
    depth = start = 0
    for token in _TEXT_OR_MARK.finditer(text):
        mark = token[0]
        if depth == 0:
            if mark == "[":
                depth, start = 1, token.end()
            continue
        if depth == 1 and mark in (",", "]"):
            yield start, token.start()
            start = token.end()
        if mark in ("[", "{"):
            depth += 1
        elif mark in ("]", "}"):
            depth -= 1
