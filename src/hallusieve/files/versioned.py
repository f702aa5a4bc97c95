"""JSON files that carry the version of their format."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files.atomic import atomic_path


def write_versioned(path: Path, version: int, content: Mapping[str, Any]) -> None:
    text = json.dumps({"format": version, **content}, indent=2)
    try:
        with atomic_path(path) as scratch:
            scratch.write_text(text + "\n", encoding="utf-8")
    except OSError as error:
        raise HallusieveError(f"Cannot write {path}: {error.strerror}.") from error


@contextmanager
def read_versioned(path: Path, newest: int, what: str) -> Iterator[dict[str, Any]]:
    """Yield the content. Whatever the block finds missing or malformed is the file's fault."""
    try:
        content = json.loads(path.read_bytes())
        if content["format"] > newest:
            raise HallusieveError(f"{path} has format {content['format']}: upgrade hallusieve.")
        yield content
    except OSError as error:
        raise HallusieveError(f"Cannot read {error.filename}: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else first_line(error)
        raise HallusieveError(f"{path} is not {what} ({cause}).") from error
