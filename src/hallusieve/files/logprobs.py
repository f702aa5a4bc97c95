"""A row's log-probabilities, checked, as the fields of a Row."""

import math
import reprlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.columns import is_blank
from hallusieve.files.fields import Fields, Found
from hallusieve.files.literals import unpack

_FIELDS = ("answer_logprobs", "answer_logprob", "sample_logprobs", "p_false")


class _Sum(NamedTuple):
    logprob: float
    tokens: int | None


def logprob_fields(
    fields: Fields, answer: str | None, samples: Sequence[str], warn: Callable[[str], None]
) -> dict[str, Any]:
    by_token, summed, sampled, p_false = (_given(fields, field) for field in _FIELDS)
    if answer is None and (orphan := by_token or summed or p_false):
        warn(f"{orphan.source.name!r} was not read in rows that have no answer")
        by_token = summed = p_false = None
    if sampled and not samples:
        warn(f"{sampled.source.name!r} was not read in rows that have no samples")
        sampled = None
    read: dict[str, Any] = {}
    if given := [each for each in (by_token, summed) if each]:
        first, *others = (_sum(each.value, each.source.name) for each in given)
        if others and not math.isclose(first.logprob, others[0].logprob, abs_tol=0.01):
            raise HallusieveError("'answer_logprob' is not the sum of 'answer_logprobs'")
        read = {"answer_logprob": first.logprob, "answer_tokens": _tokens(fields, first.tokens)}
    if sampled:
        read |= _of_samples(sampled.value, sampled.source.name, samples)
    if p_false:
        read["p_false"] = _number(p_false.value, p_false.source.name, 0, 1, "a probability")
    return read


def _given(fields: Fields, field: str) -> Found | None:
    if name := fields.infinite(field):
        raise HallusieveError(f"{name!r} must be a finite number")
    found = fields.best(field)
    if found is None or is_blank(found.value) or (value := unpack(found.value)) == []:
        return None
    return found._replace(value=value)


def _of_samples(values: Any, name: str, samples: Sequence[str]) -> dict[str, Any]:
    if not isinstance(values, list) or len(values) != len(samples):
        raise HallusieveError(
            f"{name!r} must be a list with a sum, or a list by token, for each of the "
            f"{len(samples)} samples, not {reprlib.repr(values)}"
        )
    logprobs, tokens = zip(*(_sum(value, name) for value in values), strict=True)
    if set(tokens) == {0}:
        return {}  # The backend gave none. As sums of 0, they would make every sample certain.
    if any(count == 0 and text.strip() for count, text in zip(tokens, samples, strict=True)):
        raise HallusieveError(f"{name!r} holds an empty list for a sample that has words")
    if None in tokens and any(tokens):
        raise HallusieveError(f"{name!r} must hold only sums, or only lists by token")
    return {"sample_logprobs": logprobs, "sample_tokens": None if None in tokens else tokens}


def _sum(value: Any, name: str) -> _Sum:
    by_token = value if isinstance(value, list) else [value]
    # OpenAI's API gives an object for each token.
    numbers = (each.get("logprob", each) if isinstance(each, dict) else each for each in by_token)
    total = sum(_number(each, name, -1e300, 0, "finite log-probabilities") for each in numbers)
    return _Sum(total, len(value) if isinstance(value, list) else None)


def _tokens(fields: Fields, listed: int | None) -> int | None:
    if (found := _given(fields, "answer_tokens")) is None:
        return listed
    value, name = found.value, found.source.name
    count = len(value) if isinstance(value, list) else _number(value, name, 1, 1e9, "a count")
    if count != (listed or int(count)):
        expected = f"{listed}, one for each log-probability" if listed else "a whole number"
        raise HallusieveError(f"{name!r} must be {expected}, not {count:g}")
    return int(count)


def _number(value: Any, name: str, low: float, high: float, what: str) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if not isinstance(value, bool) and low <= float(value) <= high:
            return float(value)
    bounds = "of 0 or less" if high == 0 else f"from {low}" + " to 1" * (high == 1)
    found = "null, NaN or infinity" if value is None else reprlib.repr(value)
    raise HallusieveError(f"{name!r} must hold {what} {bounds}, not {found}")
