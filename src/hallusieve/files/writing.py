"""Rows to a file that appears whole or not at all, in the format of its extension."""

import pickle
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import IO, Any

from hallusieve.errors import HallusieveError
from hallusieve.files.atomic import atomic_path
from hallusieve.files.formats.tables import table_line
from hallusieve.files.scalars import plain, to_json

Rows = Iterator[dict[str, Any]]
SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet")


def write_rows(path: Path | str, rows: Iterable[Mapping[str, Any]]) -> None:
    """Write `rows`, as JSON Lines on standard output for "-". Checks come before the first row."""
    producer_errors = []

    def produced() -> Rows:
        try:
            yield from map(plain, rows)
        except OSError as error:
            producer_errors.append(error)
            raise

    try:
        if str(path) == "-":
            _write_standard_output(produced())
        else:
            _write_file(Path(path), produced())
    except OSError as error:
        if error in producer_errors or isinstance(error, BrokenPipeError):
            raise
        place = "to standard output" if str(path) == "-" else path
        cause = error.strerror or error
        raise HallusieveError(f"cannot write {place}: {cause}; choose another place") from None


def _write_standard_output(rows: Rows) -> None:
    if sys.stdout is None:
        raise HallusieveError("standard output is closed; name a file to write to")
    sys.stdout.flush()
    # Bytes, so that the result is UTF-8 in any locale. Notebooks offer only text.
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.writelines(json_line(row) + b"\n" for row in rows)
    else:
        sys.stdout.writelines(json_line(row).decode() + "\n" for row in rows)
    sys.stdout.flush()


def _write_file(path: Path, rows: Rows) -> None:
    suffix = path.suffix.lower()
    if path.exists() and not path.is_file():
        raise HallusieveError(f"cannot write {path}: it is a folder or a device; name a file")
    if suffix not in SUFFIXES:
        raise HallusieveError(
            f"cannot tell the format of {path}; end its name in one of {', '.join(SUFFIXES)}, "
            "or give - for standard output"
        )
    # Replacing a link would leave the file that it points to as it was.
    with atomic_path(path.resolve()) as scratch, scratch.open("wb") as stream:
        if suffix in (".jsonl", ".ndjson"):
            stream.writelines(json_line(row) + b"\n" for row in rows)
        elif suffix == ".json":
            stream.write(b"[")
            for position, row in enumerate(rows):
                stream.write((b",\n" if position else b"\n") + json_line(row))
            stream.write(b"\n]\n")
        else:
            # Beside the output, because the usual temporary folder is often in memory.
            with tempfile.TemporaryFile(dir=scratch.parent) as spool:
                _write_columns(stream, rows, spool, suffix)


def json_line(row: dict[str, Any]) -> bytes:
    text = to_json(row)
    # Many readers end a line at these.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    # A lone surrogate becomes \ud83d, which is also its JSON escape.
    return text.encode("utf-8", "backslashreplace")


def _write_columns(stream: IO[bytes], rows: Rows, spool: IO[bytes], suffix: str) -> None:
    """These formats need every column before the first row, so the rows wait on disk.

    Pickle keeps their dates and bytes. It reads only `spool`, a nameless file of this process.
    """
    names: dict[str, None] = {}
    count = 0
    for row in rows:
        names |= dict.fromkeys(row)
        pickle.dump(row, spool)
        count += 1

    def spooled() -> Rows:
        spool.seek(0)
        return (pickle.load(spool) for _ in range(count))

    if suffix == ".parquet":
        from hallusieve.files.formats.parquet import write_parquet

        write_parquet(stream, list(names), spooled)
    elif names:
        separator = "," if suffix == ".csv" else "\t"
        # Without the mark Excel garbles accents; without accents it would only trouble scripts.
        mark = "" if all(to_json(row).isascii() for row in spooled()) else "\ufeff"
        stream.write((mark + table_line(names, separator)).encode())
        stream.writelines(table_line(map(row.get, names), separator).encode() for row in spooled())
