"""Rows to a file that appears whole or not at all, in the format of its extension."""

import pickle
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO, Any

from hallusieve.errors import HallusieveError
from hallusieve.files.atomic import atomic_path
from hallusieve.files.cells import format_cell
from hallusieve.files.scalars import as_text, plain, to_json

Rows = Iterable[dict[str, Any]]
Writer = Callable[[IO[bytes], Rows], None]


class _SourceFailed(Exception):
    """Carries an OSError of the rows' producer past the handler for our own."""

    def __init__(self, error: OSError) -> None:
        self.error = error


class _Spool:
    """Rows held on disk, for formats that need every column before the first row."""

    def __init__(self, file: IO[bytes], rows: Rows) -> None:
        self._file = file
        self._count = 0
        for row in rows:
            pickle.dump(row, file)
            self._count += 1

    def __iter__(self) -> Iterator[dict[str, Any]]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))


def write_rows(path: Path | str, rows: Iterable[Mapping[str, Any]]) -> None:
    """Write `rows`, as JSON Lines on standard output for "-". Checks come before the first row."""
    if str(path) == "-":
        _write_standard_output(_plain_rows(rows))
        return
    try:
        _write_file(Path(path), _kept_apart(_plain_rows(rows)))
    except _SourceFailed as failure:
        raise failure.error from failure.error.__cause__
    except OSError as error:
        raise HallusieveError(
            f"cannot write {path}: {error.strerror or error}; choose another place"
        ) from None


def _plain_rows(rows: Iterable[Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
    for row in rows:
        yield plain(row)


def _kept_apart(rows: Rows) -> Iterator[dict[str, Any]]:
    try:
        yield from rows
    except OSError as error:
        raise _SourceFailed(error) from error


def _write_standard_output(rows: Rows) -> None:
    sys.stdout.flush()
    # Bytes, so that the result is UTF-8 in any locale. Notebooks offer only text.
    binary = getattr(sys.stdout, "buffer", None)
    for row in rows:
        line = _json_line(row) + b"\n"
        if binary is None:
            sys.stdout.write(line.decode())
        else:
            binary.write(line)
    sys.stdout.flush()


def _write_file(path: Path, rows: Rows) -> None:
    if path.exists() and not path.is_file():
        raise HallusieveError(f"cannot write {path}: it is a folder or a device; name a file")
    suffix = path.suffix.lower()
    if suffix not in _WRITERS:
        raise HallusieveError(
            f"cannot tell the format of {path}; end its name in one of {', '.join(_WRITERS)}, "
            "or give - for standard output"
        )
    write = _WRITERS[suffix]
    # Replacing a link would leave the file that it points to as it was.
    target = path.resolve() if path.is_symlink() else path
    with atomic_path(target) as scratch, scratch.open("wb") as stream:
        if suffix in _STREAMED:
            write(stream, rows)
        else:
            # Beside the output, because the usual temporary folder is often in memory.
            with tempfile.TemporaryFile(dir=scratch.parent) as file:
                write(stream, _Spool(file, rows))


def _json_line(row: dict[str, Any]) -> bytes:
    text = to_json(row)
    # Many readers end a line at these.
    for separator in "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    # A lone surrogate becomes \ud83d, which is also its JSON escape.
    return text.encode("utf-8", "backslashreplace")


def _write_json_lines(stream: IO[bytes], rows: Rows) -> None:
    for row in rows:
        stream.write(_json_line(row) + b"\n")


def _write_json_array(stream: IO[bytes], rows: Rows) -> None:
    stream.write(b"[")
    for position, row in enumerate(rows):
        stream.write((b",\n" if position else b"\n") + _json_line(row))
    stream.write(b"\n]\n")


def _write_table(stream: IO[bytes], rows: Rows, separator: str) -> None:
    names: dict[str, None] = {}
    is_ascii = True
    for row in rows:
        names |= dict.fromkeys(row)
        is_ascii = is_ascii and to_json(row).isascii()
    if not names:
        return
    # Without the mark Excel garbles accents; without accents it would only trouble scripts.
    if not is_ascii:
        stream.write("\ufeff".encode())
    stream.write(_table_line(names, separator))
    for row in rows:
        stream.write(_table_line(map(row.get, names), separator))


def _table_line(values: Iterable[Any], separator: str) -> bytes:
    cells = (format_cell(None if value is None else as_text(value)) for value in values)
    return (separator.join(cells) + "\n").encode()


def _write_parquet(stream: IO[bytes], rows: Rows) -> None:
    from hallusieve.files.parquet import write_parquet

    write_parquet(stream, rows)


_STREAMED: dict[str, Writer] = {
    ".jsonl": _write_json_lines,
    ".ndjson": _write_json_lines,
    ".json": _write_json_array,
}
_WRITERS: dict[str, Writer] = {
    **_STREAMED,
    ".csv": partial(_write_table, separator=","),
    ".tsv": partial(_write_table, separator="\t"),
    ".parquet": _write_parquet,
}
