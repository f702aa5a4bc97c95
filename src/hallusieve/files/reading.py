"""A user's file as a stream of rows."""

import io
import re
import sqlite3
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from hallusieve.errors import HallusieveError, RowNotScored, first_line
from hallusieve.files.chats.exchange import Exchange
from hallusieve.files.columns import ABSENT, Choices, checked_choices, is_column, layout_of, listing
from hallusieve.files.exports import adapt, spans
from hallusieve.files.exports.bundles import rows_in
from hallusieve.files.formats.decoding import open_bytes, open_text
from hallusieve.files.formats.json_files import content_lines, document_reader, json_reader
from hallusieve.files.formats.tables import table_records
from hallusieve.files.in_memory import RowsInMemory, RowSource
from hallusieve.files.record import RAW_FIELD, Record, Warn
from hallusieve.files.rows.building import build_row, warn_once
from hallusieve.files.rows.fields import AmbiguousColumns, Fields
from hallusieve.files.traces.drafts import without_drafts
from hallusieve.files.traces.linking import Traces
from hallusieve.files.traces.steps import Step
from hallusieve.files.unread import advice_on, unread_paths
from hallusieve.records import INVALID, NO_ANSWER, Row

# These rows are checked before any is handed on, so a wrong column fails before a paid call.
EARLY_ROWS = 200

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_JSON_START = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[{\]]|$))')
_MAIN_FIELDS = {"question", "messages", "answer", "samples", "verifier_samples"}
# An object with one of these, or a dotted key below one, is a row whatever lists it holds.
_EXPORT_KEYS = {
    *("inputs", "request", "body", "choices", "turns", "trace", "custom_id"),
    *spans.SPAN_COLUMNS,
}


@dataclass(frozen=True)
class InputRow:
    """One row of a file: `row` if it is usable, else `problem` and its `status`.

    `fields` is all that it held.
    """

    line: int
    fields: dict[str, Any]
    row: Row | None
    problem: str | None = None
    status: str = INVALID


def read_rows(path: RowSource, columns: Mapping[str, str] | None = None) -> Iterator[InputRow]:
    """Stream a file, or standard input for "-". `columns` maps our fields to columns or paths."""
    choices = checked_choices(columns)
    name = "standard input" if str(path) == "-" else str(path)
    try:
        if isinstance(path, RowsInMemory):
            yield from _input_rows(path.records.__iter__, choices, warn_once(), is_file=True)
            return
        with open_bytes(path) as stream:
            suffix = Path(str(path).lower().removesuffix(".gz")).suffix
            read = _reader(stream, suffix, choices)
            yield from _input_rows(read, choices, warn_once(), is_file=True)
    except HallusieveError as error:
        raise HallusieveError(f"{name}: {error}") from None
    except UnicodeError as error:
        raise HallusieveError(
            f"{name}: the text is damaged ({first_line(error)}); save it again as UTF-8"
        ) from None
    except sqlite3.OperationalError as error:
        raise HallusieveError(
            f"{name}: cannot keep its traces in the temporary folder ({error}); "
            "make room there, or set TMPDIR to another"
        ) from None
    except OSError as error:
        raise HallusieveError(f"cannot read {name}: {error.strerror or error}") from None


def rows_in_json(text: str, choices: Choices, warn: Warn) -> Iterator[InputRow]:
    """The rows of one JSON value, such as the body of a request. No part of it goes to disk."""
    read = document_reader(io.StringIO(text), partial(_is_key_of_row, choices=choices))
    return _input_rows(read, choices, warn, is_file=False)


def _input_rows(
    read: Callable[[], Iterator[Record]], choices: Choices, warn: Warn, *, is_file: bool
) -> Iterator[InputRow]:
    """The first rows of a file speak for the rest, so a doubt about their columns ends it."""

    def records() -> Iterator[Record]:
        return chain.from_iterable(map(rows_in, read()))

    _check_columns(list(islice(records(), EARLY_ROWS)), choices, _refuse if is_file else warn)
    with closing(_linked_rows(records, choices, warn, is_file)) as remaining:
        yield from list(islice(remaining, EARLY_ROWS))
        yield from remaining


def _linked_rows(
    records: Callable[[], Iterator[Record]], choices: Choices, warn: Warn, is_file: bool
) -> Generator[InputRow, None, None]:
    """Most files are read once. At the first step of a trace, all steps are collected first."""

    def rows(start: int, traces: Traces | None) -> Generator[InputRow, None, int | None]:
        """Without `traces`, this stops at the first row that needs them, and returns its number."""
        for number, (line, given, problem) in islice(enumerate(records()), start, None):
            if problem:
                yield InputRow(line, given, None, problem)
                continue
            is_early = number < EARLY_ROWS
            try:
                fields = Fields(given, choices)
                if fields.exchange.ids:
                    if traces is None:
                        return number
                    _note_choices(fields)
                    traces.complete(fields.exchange, number)
                row = _row(given, fields, warn, is_early=is_early)
            except HallusieveError as error:
                if is_early and is_file and isinstance(error, AmbiguousColumns):
                    raise HallusieveError(f"line {line}: {error}") from None
                status = error.status if isinstance(error, RowNotScored) else INVALID
                yield InputRow(line, given, None, str(error), status)
            else:
                yield InputRow(line, given, row)
        return None

    if (start := (yield from rows(0, None))) is not None:
        steps = (_exchange(record, choices) for record in records())
        with closing(Traces(steps, on_disk=is_file)) as traces:
            yield from rows(start, traces)


def _exchange(record: Record, choices: Choices = ()) -> Exchange | None:
    # A faulty row names its fault when its turn comes.
    with suppress(HallusieveError):
        step = adapt(record.fields)
        if isinstance(step, Step) and step.status == NO_ANSWER and dict(choices).get("answer"):
            step.has_columns = bool(Fields(record.fields, choices).filled("answer"))
        return step
    return None


def _note_choices(fields: Fields) -> None:
    """A step's place in its trace must not overrule the columns that the user chose."""
    step = fields.exchange
    if isinstance(step, Step) and "answer" in fields.chosen:
        # An empty choice leaves the answer to a model.
        is_found = fields.filled("answer") or not fields.chosen["answer"]
        step.has_columns, step.fault = bool(is_found), None


def _row(given: dict[str, Any], fields: Fields, warn: Warn, *, is_early: bool) -> Row:
    row = build_row(fields, warn)
    if isinstance(fields.exchange, Step) and fields.exchange.drafts:
        row = without_drafts(row, fields.exchange.drafts)
    if is_early and not row.context and "context" not in fields.chosen:
        for path in unread_paths(given, row):
            warn(advice_on(path))
    return row


def _reader(stream: IO[bytes], suffix: str, choices: Choices) -> Callable[[], Iterator[Record]]:
    """Each call starts again at the first row."""
    if stream.read(4) == b"PAR1" or suffix == ".parquet":
        from hallusieve.files.formats.parquet import parquet_records

        return partial(parquet_records, stream)
    text = open_text(stream)
    first = next((line for _, line, _ in content_lines(text)), "")
    if suffix in _JSON_SUFFIXES or _JSON_START.match(first):
        return json_reader(text, partial(_is_key_of_row, choices=choices))
    return partial(table_records, text, partial(is_column, choices=choices))


def _is_key_of_row(key: str, choices: Choices) -> bool:
    return is_column(key, choices) or key.split(".")[0] in _EXPORT_KEYS


def _refuse(doubt: str) -> None:
    raise HallusieveError(doubt)


def _check_columns(early: list[Record], choices: Choices, on_absent: Warn) -> None:
    if not early:
        raise HallusieveError("there are no rows")
    parsed = [row for row in early if row.problem is None or RAW_FIELD not in row.fields]
    if not parsed:
        raise HallusieveError(f"no row can be read; line {early[0].line}: {early[0].problem}")
    first = parsed[0].fields
    if first and all(isinstance(column, dict) and "0" in column for column in first.values()):
        raise HallusieveError('it holds columns; from pandas, save it with orient="records"')
    layouts = [(row.fields, layout_of(tuple(row.fields), choices)) for row in parsed]
    columns = listing(row.fields for row in parsed)
    for field, path in choices:
        if path and not any(
            field in layout and layout[field][0].find(fields) is not ABSENT
            for fields, layout in layouts
        ):
            on_absent(
                f"{path!r}, given for {field}, is in no row up to line {early[-1].line}; {columns}"
            )
    is_known = any(_MAIN_FIELDS & layout.keys() for _, layout in layouts)
    if not is_known and not any(map(_exchange, early)):
        raise HallusieveError(
            f"line {parsed[0].line}: no column holds a question, messages, an answer or samples; "
            f"{columns}. Add a header if there is none, or name them: --column question=COLUMN"
        )
