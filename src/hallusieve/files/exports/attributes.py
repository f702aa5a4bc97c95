"""The attributes of a span as nested objects, from dotted keys or OTLP's pairs."""

import json
from contextlib import suppress
from copy import deepcopy
from typing import Any

from hallusieve.files.literals import unpack
from hallusieve.files.record import MAX_NESTING
from hallusieve.files.shapes import objects_at


def by_key(attributes: Any) -> Any:
    """OTLP's [{"key": ..., "value": {"stringValue": ...}}] as an object."""
    pairs = unpack(attributes)
    if not (isinstance(pairs, list) and all(isinstance(p, dict) and "key" in p for p in pairs)):
        return pairs
    return {str(pair["key"]): _any_value(pair.get("value")) for pair in pairs}


def _any_value(value: Any) -> Any:
    """Some writers list every type of value, with null for all but one."""
    match value:
        case {"arrayValue": dict() as array} | {"array_value": dict() as array}:
            return [_any_value(item) for item in objects_at(array, "values")]
        case {"kvlistValue": dict() as pairs} | {"kvlist_value": dict() as pairs}:
            return by_key(objects_at(pairs, "values"))
        case dict():
            return next((each for each in value.values() if each is not None), None)
    return value


def nested(flat: dict[str, Any]) -> dict[str, Any]:
    """Dotted keys as nested objects, and those whose keys are all numbers as lists."""
    tree: dict[str, Any] = {}
    for key, value in flat.items():
        if value is not None:
            *parents, last = key.split(".", MAX_NESTING)
            branch = tree
            for parent in parents:
                if not isinstance(branch.get(parent), dict):
                    branch[parent] = {}
                branch = branch[parent]
            branch[last] = deepcopy(value) if isinstance(value, dict) else value
    return {key: _with_lists(value) for key, value in tree.items()}


def _with_lists(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if numbers := sorted((key for key in value if key.isdecimal() and len(key) < 7), key=int):
        return [_with_lists(value[number]) for number in numbers]
    return {key: _with_lists(each) for key, each in value.items()}


def decoded(value: Any) -> Any:
    """A text without the quotes and escapes of a tool that encodes every value as JSON."""
    if isinstance(value, str) and (value == "null" or value[:1] + value[-1:] == '""'):
        with suppress(ValueError):
            return json.loads(value)
    return value
