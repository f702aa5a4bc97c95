"""A row's log-probabilities, checked, as the fields of a Row."""

import math
import reprlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.provider_notes import token_logprobs
from hallusieve.files.columns import is_blank
from hallusieve.files.endings import UNKNOWN_LOGPROB
from hallusieve.files.literals import unpack
from hallusieve.files.record import Warn
from hallusieve.files.rows.fields import Fields, Found
from hallusieve.files.rows.samples import Reply
from hallusieve.files.scalars import as_number
from hallusieve.files.shapes import one_or_many
from hallusieve.text.thinking import has_thinking, tokens_of

_FIELDS = ("answer_logprobs", "answer_logprob", "sample_logprobs", "p_false")


class _Sum(NamedTuple):
    logprob: float
    tokens: int | None


class _Tokens(NamedTuple):
    logprobs: list[float]
    texts: list[str] | None  # None for bare numbers
    is_listed: bool  # False if only their sum was given


class _Unusable(Exception):
    """The numbers are well formed, but those of the judged text cannot be told from them."""


def logprob_fields(
    fields: Fields, answer: Reply | None, samples: Sequence[Reply], warn: Warn
) -> dict[str, Any]:
    came_with_some = (answer and answer.logprobs is not None) or any(s.logprobs for s in samples)
    if not (came_with_some or fields.has_any(_FIELDS)):
        return {}
    by_token, summed, sampled, p_false = (_given(fields, field) for field in _FIELDS)
    if answer is None and (orphan := by_token or summed or p_false):
        warn(f"{orphan.column.name!r} was not read in rows that have no answer")
        by_token = summed = p_false = None
    if sampled and not samples:
        warn(f"{sampled.column.name!r} was not read in rows that have no samples")
        sampled = None
    read: dict[str, Any] = {}
    try:
        read |= _of_answer(fields, answer, by_token or summed, summed) if answer else {}
    except _Unusable as error:
        warn(f"some answers have no log-probability, since {error}")
    try:
        read |= _of_samples(fields, samples, sampled)
    except _Unusable as error:
        warn(f"the samples of some rows have no log-probabilities, since {error}")
    if p_false:
        read["p_false"] = _number(p_false.value, p_false.column.name, 0, 1, "a probability")
    return read


def _of_answer(
    fields: Fields, answer: Reply, given: Found | None, summed: Found | None
) -> dict[str, Any]:
    if given is None:
        if answer.logprobs is None or "answer_logprobs" in fields.chosen:
            return {}
        total, count = _sum_in_response(answer)
        return {"answer_logprob": total, "answer_tokens": count}
    tokens = _tokens(given.value, given.column.name)
    if summed and summed is not given:
        stated = sum(_tokens(summed.value, summed.column.name).logprobs)
        if not math.isclose(sum(tokens.logprobs), stated, abs_tol=0.01):
            raise HallusieveError("'answer_logprob' is not the sum of 'answer_logprobs'")
    counted = _given(fields, "answer_tokens")
    stated_count = counted and _count(counted, len(tokens.logprobs) if tokens.is_listed else None)
    if counted and tokens.is_listed and isinstance(counted.value, list):
        tokens = tokens._replace(texts=tokens.texts or _texts(counted.value))
    total, count = _sum(tokens, answer)
    return {"answer_logprob": total, "answer_tokens": count or stated_count}


def _given(fields: Fields, field: str) -> Found | None:
    if name := fields.infinite(field):
        raise HallusieveError(f"{name!r} must be a finite number")
    found = fields.best(field)
    if found is None or is_blank(found.value) or (value := unpack(found.value)) == []:
        return None
    return found._replace(value=value)


def _of_samples(fields: Fields, samples: Sequence[Reply], given: Found | None) -> dict[str, Any]:
    if given is None:
        if "sample_logprobs" in fields.chosen or not any(each.logprobs for each in samples):
            return {}
        if any(each.text and not each.logprobs for each in samples):
            raise _Unusable("only some of them came with any")
        logprobs, tokens = zip(*map(_sum_in_response, samples), strict=True)
        return {"sample_logprobs": logprobs, "sample_tokens": tokens}
    values, name = given.value, given.column.name
    if not isinstance(values, list) or len(values) != len(samples):
        raise HallusieveError(
            f"{name!r} must be a list with a sum, or a list by token, for each of the "
            f"{len(samples)} samples, not {reprlib.repr(values)}"
        )
    sums = (_sum(_tokens(value, name), each) for value, each in zip(values, samples, strict=True))
    logprobs, tokens = zip(*sums, strict=True)
    if set(tokens) == {0}:
        return {}  # The backend gave none. As sums of 0, they would make every sample certain.
    if any(count == 0 and each.text.strip() for count, each in zip(tokens, samples, strict=True)):
        raise HallusieveError(f"{name!r} holds an empty list for a sample that has words")
    if None in tokens and any(tokens):
        raise HallusieveError(f"{name!r} must hold only sums, or only lists by token")
    return {"sample_logprobs": logprobs, "sample_tokens": None if None in tokens else tokens}


def _sum_in_response(reply: Reply) -> _Sum:
    """The sum of those that came inside a response. If they are faulty, the row goes without."""
    try:
        return _sum(_tokens(reply.logprobs or [], "logprobs"), reply, is_exact=True)
    except HallusieveError as error:
        raise _Unusable(str(error)) from None


def _tokens(value: Any, name: str) -> _Tokens:
    value = (token_logprobs(value) if isinstance(value, dict) else None) or value
    entries = one_or_many(value)
    # OpenAI's API gives an object for each token.
    numbers = (each.get("logprob", each) if isinstance(each, dict) else each for each in entries)
    return _Tokens(
        [_number(each, name, -1e300, 0, "finite log-probabilities") for each in numbers],
        _texts([each.get("token") if isinstance(each, dict) else None for each in entries]),
        isinstance(value, list),
    )


def _texts(tokens: list[Any]) -> list[str] | None:
    return tokens if tokens and all(isinstance(token, str) for token in tokens) else None


def _sum(tokens: _Tokens, reply: Reply, *, is_exact: bool = False) -> _Sum:
    """The sum without thinking and placeholders. With `is_exact`, over the text's own tokens."""
    logprobs, spells_thinking = tokens.logprobs, has_thinking("".join(tokens.texts or ()))
    # An empty sample agrees with nothing, and weighs what all its tokens do.
    if reply.text and tokens.texts and (is_exact or spells_thinking or reply.text != reply.written):
        logprobs = [logprobs[position] for position in tokens_of(reply.text, tokens.texts)]
    elif reply.text and logprobs and reply.text != reply.written:
        raise _Unusable("without the tokens, those of the thinking cannot be left out")
    known = [each for each in logprobs if each > UNKNOWN_LOGPROB]
    if tokens.logprobs and not known:
        raise _Unusable("none is known of the words that are judged")
    return _Sum(sum(known), len(known) if tokens.is_listed else None)


def _count(found: Found, listed: int | None) -> int:
    value, name = found.value, found.column.name
    count = len(value) if isinstance(value, list) else _number(value, name, 1, 1e9, "a count")
    if count != (listed or int(count)):
        expected = f"{listed}, one for each log-probability" if listed else "a whole number"
        raise HallusieveError(f"{name!r} must be {expected}, not {count:g}")
    return int(count)


def _number(value: Any, name: str, low: float, high: float, what: str) -> float:
    if (number := as_number(value)) is not None and low <= number <= high:
        return number
    bounds = {0.0: "of 0 or less", 1.0: f"from {low} to 1"}.get(high, f"from {low}")
    found = "null, NaN or infinity" if value is None else reprlib.repr(value)
    raise HallusieveError(f"{name!r} must hold {what} {bounds}, not {found}")
