"""Lists and objects that were saved as text in a cell, by JSON, Python or NumPy."""

import ast
import json
import re
import warnings
from contextlib import suppress
from typing import Any

from hallusieve.files.printed import ROLE_OF_CLASS, STRING, as_python, is_printed
from hallusieve.files.record import MAX_NESTING, nests_deeper

# NumPy prints ['a' 'b'], which Python would read as the one text 'ab'.
_ITEM_AND_GAP = re.compile(rf"""({STRING}|\}}|\b(?:None|nan|\d+)\b\.?)(\s*(?=['"{{])|\s+(?=\w))?""")
_NAMES = {"nan": None, "NaN": None, "null": None, "true": True, "false": False}
_WRAPPERS = ("array", "str_", "int64", "float64", "list")
# Python's parser needs about a hundred bytes for each character.
_MAX_PYTHON_CHARACTERS = 2_000_000
# Python reads a longer number in hexadecimal, but then refuses to write it.
_MOST_BITS = 14_000
_DECODER = json.JSONDecoder(strict=False)


def unpack(value: Any) -> Any:
    """The list or dict that a text spells. Anything else comes back as it is."""
    if not isinstance(value, str):
        return value
    text = value.strip()
    # An export may encode as JSON what was logged as JSON already.
    if text[:2] + text[-2:] in ('"[]"', '"{}"'):
        with suppress(ValueError):
            text = _DECODER.decode(text)
    if text[:1] + text[-1:] not in ("[]", "{}", "()") and not is_printed(text):
        return value
    try:
        parsed = _parse(text)
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return value
    if not isinstance(parsed, list | dict):
        return value
    if text.count("[") + text.count("{") > MAX_NESTING and nests_deeper(parsed):
        return value
    return parsed


def _parse(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except ValueError:
        # "(1, 2)" is more often an answer than a tuple.
        if len(text) > _MAX_PYTHON_CHARACTERS or (text[0] == "(" and text[1] not in "'\""):
            raise
    source = as_python(text) if is_printed(text) else _ITEM_AND_GAP.sub(_with_comma, text)
    with warnings.catch_warnings(action="ignore"):  # about unknown escapes
        return _evaluate(ast.parse(source, mode="eval").body, is_printed(text))


def _with_comma(item: re.Match[str]) -> str:
    return item[1] if item[2] is None else f"{item[1]},"


def _evaluate(node: ast.expr | None, is_object: bool) -> Any:
    match node:
        case ast.Constant(value=int() as size) if size.bit_length() > _MOST_BITS:
            raise ValueError("too long a number")
        case ast.Constant(value=str() | int() | float() | None as value):
            return value
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return [_evaluate(item, is_object) for item in items]
        case ast.Dict(keys=keys, values=values):
            pairs = zip(keys, values, strict=True)
            held = {_evaluate(key, is_object): _evaluate(each, is_object) for key, each in pairs}
            return {str(key): each for key, each in held.items()}  # as in JSON, keys are texts
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float()) as number):
            return -_evaluate(number, is_object)
        case ast.Name(id=name) if name in _NAMES:
            return _NAMES[name]
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[inner]) if (
            name in _WRAPPERS
        ):
            return _evaluate(inner, is_object)
        case ast.Call(func=kind, args=[], keywords=keywords) if is_object:
            role = ROLE_OF_CLASS.get(ast.unparse(kind))
            fields = {str(each.arg): _evaluate(each.value, is_object) for each in keywords}
            return fields | {"type": role} if role else fields
        case ast.Constant(value=bytes()) | ast.Call() if is_object:
            return None  # a signature or a date
    raise ValueError("not a literal")
