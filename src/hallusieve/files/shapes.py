"""Looking into logged JSON, where any value may be absent, of another type, or saved as text."""

from collections.abc import Iterator
from typing import Any

from hallusieve.files.literals import unpack


def object_or_empty(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def list_or_empty(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def one_or_many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def objects_in(value: Any) -> list[dict[str, Any]]:
    return [item for item in list_or_empty(value) if isinstance(item, dict)]


def objects_at(holder: dict[str, Any], *keys: str) -> list[dict[str, Any]]:
    """The objects in the lists under all of these keys."""
    return [item for key in keys for item in objects_in(unpack(holder.get(key)))]


def first_at(tree: dict[str, Any], *paths: str) -> tuple[Any, str]:
    """The value at the first of these dotted paths that has one, and that path."""
    for path in paths:
        value: Any = tree
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        if value is not None:
            return value, path
    return None, paths[0]


def leaves(value: Any, key: str | None = None) -> Iterator[tuple[str | None, Any]]:
    """Each value that is neither a list nor an object, after the nearest key above it."""
    value = unpack(value)
    if isinstance(value, dict):
        for inner_key, inner in value.items():
            yield from leaves(inner, inner_key)
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, key)
    else:
        yield key, value
