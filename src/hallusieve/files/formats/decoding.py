"""From a path or standard input to lines of text."""

import gzip
import io
import logging
import re
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, cast

from hallusieve.errors import HallusieveError
from hallusieve.files.record import MAX_ROW_CHARACTERS, encoding_problem

log = logging.getLogger(__name__)

_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_READ = ("utf-8", "utf-8-sig", "cp1252", *_WIDE)
# Offered to chardet so that other scripts are refused, and not read as Windows-1252. Offering it
# Mac Roman or more Latin code pages makes it misread short files in Windows-1252.
_REFUSED = ("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030")
_SAMPLED_LINES, _SAMPLED_LINE_BYTES = 500, 4096
# Against gzip bombs: real logs unpack to 10 or 100 times their size, and bombs to about 1,000.
_MAX_EXPANSION, _ALWAYS_UNPACKED = 500, 32 << 20
_PIECE_CHARACTERS = 1 << 16
# Without U+07C0 to U+07FF, which is how a Windows-1252 ß before a closing quote reads as UTF-8.
_ACCENT = re.compile("[^\x00-\x7f\u07c0-\u07ff]")


@contextmanager
def open_bytes(path: Path | str) -> Iterator[IO[bytes]]:
    """A seekable stream. A pipe is copied to disk, as its encoding can show on its last line."""
    piped = str(path) == "-"
    if piped and (sys.stdin is None or sys.stdin.isatty()):
        raise HallusieveError("nothing is piped in; give a file name, or pipe rows to the command")
    with ExitStack() as files:
        stream: IO[bytes] = (
            sys.stdin.buffer if piped else files.enter_context(Path(path).open("rb"))
        )
        if piped or not stream.seekable():
            stream = files.enter_context(_copied(stream))
        is_packed = stream.read(2) == b"\x1f\x8b"
        stream.seek(0)
        yield _unpacked(stream) if is_packed else stream


def _copied(pipe: IO[bytes]) -> IO[bytes]:
    try:
        with ExitStack() as unfinished:
            copy = unfinished.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(pipe, copy)
            copy.seek(0)
            unfinished.pop_all()
    except OSError as error:
        raise HallusieveError(
            f"cannot be copied to the temporary folder ({error.strerror or error}); "
            "make room there, set TMPDIR to another, or give a file name"
        ) from None
    return copy


def _unpacked(packed: IO[bytes]) -> IO[bytes]:
    """Read through once, so that a damaged or oversized file is refused before any work."""
    stream = gzip.GzipFile(fileobj=packed, mode="rb")
    try:
        while stream.read(1 << 20):
            if stream.tell() > max(_ALWAYS_UNPACKED, _MAX_EXPANSION * packed.tell()):
                raise HallusieveError(
                    f"it unpacks to more than the limit of {_MAX_EXPANSION} times its size; "
                    "if it is sound, unpack it first"
                )
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise HallusieveError(f"the gzip data is damaged ({error}); copy it again") from None
    stream.seek(0)
    return cast(IO[bytes], stream)


def open_text(stream: IO[bytes]) -> IO[str]:
    """Undecodable bytes survive as surrogates, so that only their own row is refused."""
    encoding = _encoding(stream)
    stream.seek(0)
    # newline="" ends lines at CR, LF and CRLF only, never at a Unicode separator.
    return io.TextIOWrapper(stream, encoding, "surrogateescape", newline="")


def numbered_lines(text: IO[str]) -> Iterator[tuple[int, str, Iterator[str]]]:
    """The number and the text of each line from the start, and the rest of an overlong one.

    Such a line is cut just past the limit. Its rest comes in pieces, which need not be taken.
    """
    text.seek(0)
    for number, line in enumerate(iter(partial(text.readline, MAX_ROW_CHARACTERS + 1), ""), 1):
        is_cut = len(line) > MAX_ROW_CHARACTERS and line[-1] not in "\r\n"
        rest = _rest_of_line(text) if is_cut else iter(())
        yield number, line, rest
        for _ in rest:
            pass


def _rest_of_line(text: IO[str]) -> Iterator[str]:
    for piece in iter(partial(text.readline, _PIECE_CHARACTERS), ""):
        yield piece
        if piece[-1] in "\r\n":
            return


def _encoding(stream: IO[bytes]) -> str:
    stream.seek(0)
    has_zero_bytes = 0 in stream.read(_SAMPLED_LINE_BYTES)  # as UTF-16 and binary files have
    sample = _sample(stream)
    if not has_zero_bytes and _is_utf8(sample):
        return "utf-8-sig"

    import chardet  # takes a quarter of a second to start

    found = chardet.detect(sample, include_encodings=_READ + _REFUSED, compat_names=False)
    if found["encoding"] not in _READ:
        raise HallusieveError(
            f"this looks like {found['encoding'] or found['mime_type']}, not text in UTF-8, "
            "UTF-16 or Windows-1252; unpack an archive, and save an Excel workbook or other text "
            "as CSV or JSON in UTF-8"
        )
    if found["encoding"] == "cp1252":
        log.warning("warning: read as Windows-1252; if accents come out wrong, save it as UTF-8.")
    return str(found["encoding"])


def _sample(stream: IO[bytes]) -> bytes:
    """The first line, and from anywhere in the file the lines that are not plain ASCII."""
    stream.seek(0)
    lines = iter(partial(stream.readline, _SAMPLED_LINE_BYTES), b"")
    telling = (line for line in lines if not line.isascii() or 0 in line)
    return next(lines, b"") + b"".join(islice(telling, _SAMPLED_LINES))


def _is_utf8(sample: bytes) -> bool:
    """Asked before chardet, which misreads ordinary logs.

    It takes UTF-8 with one cut character for Windows-1252, and text with a terminal's colour
    codes for binary data.
    """
    words = [word for word in sample.decode(errors="surrogateescape").split() if not word.isascii()]
    damaged = [word for word in words if encoding_problem(word)]
    sound = [word for word in words if _ACCENT.search(word) and not encoding_problem(word)]
    return len(damaged) <= 10 * len(sound)
