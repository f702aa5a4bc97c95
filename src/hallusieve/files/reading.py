"""A user's file as a stream of rows."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, Any

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files.columns import ABSENT, Choices, checked_choices, is_column, layout_of
from hallusieve.files.decoding import open_bytes, open_text
from hallusieve.files.json_files import content_lines, json_records
from hallusieve.files.record import RAW_FIELD, Record
from hallusieve.files.rows import AmbiguousColumns, Fields, build_row
from hallusieve.files.tables import table_records
from hallusieve.records import Row

# These rows are checked before any is handed on, so a wrong column fails before a paid call.
EARLY_ROWS = 200

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_JSON_START = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]]|$))')
_MAIN_FIELDS = {"question", "messages", "answer", "samples", "verifier_samples"}
_COLUMNS_SHOWN = 15


@dataclass(frozen=True)
class InputRow:
    """One row of a file: `row` if it is usable, else `problem`. `fields` is all that it held."""

    line: int
    fields: dict[str, Any]
    row: Row | None
    problem: str | None = None


def read_rows(path: Path | str, columns: Mapping[str, str] | None = None) -> Iterator[InputRow]:
    """Stream a file, or standard input for "-". `columns` maps our fields to columns or paths."""
    choices = checked_choices(columns)
    name = "standard input" if str(path) == "-" else str(path)
    try:
        with open_bytes(path) as stream:
            records = _records(stream, Path(path).suffix.lower(), choices)
            early = list(islice(records, EARLY_ROWS))
            _check_columns(early, choices)
            yield from [_input_row(record, choices, early=True) for record in early]
            yield from (_input_row(record, choices, early=False) for record in records)
    except HallusieveError as error:
        raise HallusieveError(f"{name}: {error}") from None
    except UnicodeError as error:
        raise HallusieveError(
            f"{name}: the text is damaged ({first_line(error)}); save it again as UTF-8"
        ) from None
    except OSError as error:
        raise HallusieveError(f"cannot read {name}: {error.strerror or error}") from None


def _input_row(record: Record, choices: Choices, *, early: bool) -> InputRow:
    line, fields, problem = record
    if problem is not None:
        return InputRow(line, fields, None, problem)
    try:
        return InputRow(line, fields, build_row(Fields(fields, choices)))
    except HallusieveError as error:
        if early and isinstance(error, AmbiguousColumns):
            raise HallusieveError(f"line {line}: {error}") from None
        return InputRow(line, fields, None, str(error))


def _records(stream: IO[bytes], suffix: str, choices: Choices) -> Iterator[Record]:
    if stream.read(4) == b"PAR1" or suffix == ".parquet":
        from hallusieve.files.parquet import parquet_records

        return parquet_records(stream)
    text = open_text(stream)
    _, first = next(content_lines(text), (0, ""))
    is_json = suffix in _JSON_SUFFIXES or _JSON_START.match(first)
    return (json_records if is_json else table_records)(text, partial(is_column, choices=choices))


def _check_columns(early: list[Record], choices: Choices) -> None:
    if not early:
        raise HallusieveError("there are no rows")
    parsed = [row for row in early if row.problem is None or RAW_FIELD not in row.fields]
    if not parsed:
        raise HallusieveError(f"no row can be read; line {early[0].line}: {early[0].problem}")
    first = parsed[0].fields
    if first and all(isinstance(column, dict) and "0" in column for column in first.values()):
        raise HallusieveError('it holds columns; from pandas, save it with orient="records"')
    layouts = [(row.fields, layout_of(tuple(row.fields), choices)) for row in parsed]
    names = list(dict.fromkeys(name for row in parsed for name in row.fields))
    shown = ", ".join(repr(name[:40]) for name in names[:_COLUMNS_SHOWN]) or "none"
    listing = f"the columns are {shown}{', ...' * (len(names) > _COLUMNS_SHOWN)}"
    for field, path in choices:
        if path and not any(
            field in layout and layout[field][0].find(fields) is not ABSENT
            for fields, layout in layouts
        ):
            raise HallusieveError(
                f"{path!r}, given for {field}, is in no row up to line {early[-1].line}; {listing}"
            )
    if not any(_MAIN_FIELDS & layout.keys() for _, layout in layouts):
        raise HallusieveError(
            f"line {parsed[0].line}: no column holds a question, messages, an answer or samples; "
            f"{listing}. Add a header if there is none, or name them: --column question=COLUMN"
        )
