"""From a path or standard input to lines of text, whatever the encoding."""

import codecs
import io
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from hallusieve.errors import HallusieveError
from hallusieve.files.record import MAX_ROW_CHARACTERS

_CHUNK_BYTES = 1 << 20

# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "an Excel workbook or a zip archive; save it as CSV UTF-8, or unpack it",
    b"\xd0\xcf\x11\xe0": "an Excel workbook; save it as CSV UTF-8",
    b"\x1f\x8b": "compressed with gzip; unpack it, or pipe it in with zcat",
    b"\x28\xb5\x2f\xfd": "compressed with zstd; unpack it",
    b"%PDF-": "a PDF; give JSON Lines, JSON, CSV, TSV or Parquet",
}
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Without U+07C0 to U+07FF, which is how a Windows-1252 ß before a closing quote reads as UTF-8.
_WIDE_CHARACTER = re.compile("[^\x00-\x7f\u07c0-\u07ff\udc80-\udcff]")
# Western text has accents here and there; other scripts give whole words of high bytes.
_HIGH_RUN = re.compile(rb"[\x80-\xff]{4,}")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
_NOT_IN_WINDOWS_1252 = re.compile(rb"[\x81\x8d\x8f\x90\x9d]")


@contextmanager
def open_bytes(path: Path | str) -> Iterator[IO[bytes]]:
    """A seekable stream. A pipe is copied to disk, as its encoding can show on its last line."""
    if str(path) != "-":
        with Path(path).open("rb") as stream, _seekable(stream) as seekable:
            yield seekable
    elif sys.stdin is None or sys.stdin.isatty():
        raise HallusieveError("nothing is piped in; give a file name, or pipe rows to the command")
    else:
        with _copied(sys.stdin.buffer) as copy:
            yield copy


@contextmanager
def _seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    if stream.seekable():
        yield stream
    else:
        with _copied(stream) as copy:
            yield copy


@contextmanager
def _copied(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def open_text(stream: IO[bytes]) -> IO[str]:
    """Decode a stream. Bytes that are not UTF-8 survive, for `has_stray_bytes` to find."""
    encoding = _encoding(stream)
    stream.seek(0)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"
    # newline="" ends lines at CR, LF and CRLF only, never at a Unicode separator.
    return io.TextIOWrapper(stream, encoding, errors, newline="")


def has_stray_bytes(text: str) -> bool:
    return not text.isascii() and _STRAY_BYTE.search(text) is not None


STRAY_BYTES = "the row holds bytes that are not UTF-8; save the whole file as UTF-8"


def numbered_lines(text: IO[str]) -> Iterator[tuple[int, str]]:
    """Lines from the start, with their ends. An overlong one is cut just past the limit."""
    text.seek(0)
    number = 0
    while line := text.readline(MAX_ROW_CHARACTERS + 1):
        number += 1
        yield number, line
        while len(line) > MAX_ROW_CHARACTERS and line[-1] not in "\r\n":
            line = text.readline(MAX_ROW_CHARACTERS + 1)


def _encoding(stream: IO[bytes]) -> str:
    stream.seek(0)
    head = stream.read(4096)
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    for magic, kind in _NOT_TEXT.items():
        if head.startswith(magic):
            raise HallusieveError(f"this is {kind}")
    even_zeros, odd_zeros = head[::2].count(0), head[1::2].count(0)
    if max(even_zeros, odd_zeros) > len(head) / 16 + 4 * min(even_zeros, odd_zeros):
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    return _eight_bit_encoding(stream)


def _eight_bit_encoding(stream: IO[bytes]) -> str:
    stream.seek(0)
    try:
        for _ in codecs.iterdecode(_chunks(stream), "utf-8"):
            pass
    except UnicodeDecodeError:
        return _legacy_encoding(stream)
    return "utf-8"


def _legacy_encoding(stream: IO[bytes]) -> str:
    """Tell damaged UTF-8 from Windows-1252, and refuse other code pages rather than guess."""
    stream.seek(0)
    wide = stray = high = in_runs = undefined = 0
    line, first_stray_line = 1, None
    for chunk in _chunks(stream):
        text = chunk.decode("utf-8", "surrogateescape")
        if first_stray_line is None and (found := _STRAY_BYTE.search(text)):
            first_stray_line = line + text.count("\n", 0, found.start())
        line += text.count("\n")
        wide += len(_WIDE_CHARACTER.findall(text))
        stray += len(_STRAY_BYTE.findall(text))
        high += len(_HIGH_BYTE.findall(chunk))
        in_runs += sum(map(len, _HIGH_RUN.findall(chunk)))
        undefined += len(_NOT_IN_WINDOWS_1252.findall(chunk))
    other_script = in_runs > high / 3
    # A few pairs of Windows-1252 characters happen to be valid UTF-8, so one proves nothing.
    if wide >= stray or (wide * 10 >= stray and not other_script):
        return "utf-8"
    if other_script or undefined:
        raise HallusieveError(
            f"line {first_stray_line}: the text is not UTF-8, UTF-16 or Windows-1252; "
            "save the file as UTF-8"
        )
    return "cp1252"


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    while chunk := stream.read(_CHUNK_BYTES):
        yield chunk
