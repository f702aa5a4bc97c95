"""The file that a report's reader downloads: rows as they were read, each with a label.

A row of a trace or of a chat cannot be read again from its plain columns, since its sources differ
in standing. So a verdict has the fields of a Row under their own names, and they are not parsed.
"""

import dataclasses
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files.literals import unpack
from hallusieve.files.record import MAX_SAMPLES
from hallusieve.files.rows.fields import Fields
from hallusieve.files.scalars import as_number, as_text, plain
from hallusieve.records import Review, Row

FORMAT_VERSION = 1
REVIEW_COLUMN = "hallusieve_review"

# These are read by the rules for any row, so --column applies to them.
_ORDINARY = ("id", "group", "label", "correct")
_TEXTS = ("question", "answer")
_DECIMALS = ("answer_logprob", "p_false")
# A verdict's answer is without the thinking that came before it.
_NOT_STORED = ("label", "review", "answer_start")
_DEFAULTS = {
    field.name: field.default for field in dataclasses.fields(Row) if field.name not in _NOT_STORED
}


def verdict_fields(row: Row) -> dict[str, Any]:
    """The line of this row, before the page adds `label`, `spans` and the review."""
    given = {name: value for name in _DEFAULTS if (value := getattr(row, name)) != _DEFAULTS[name]}
    for name in given.keys() & {"messages", "tool_uses"}:
        given[name] = [each._asdict() for each in given[name]]
    return plain(given)


def verdict_row(fields: Fields) -> Row:
    """Without its id, group and label."""
    # Pydantic takes a while to load, and no other row needs it.
    from hallusieve.files.validation import validated

    for name in fields.chosen:
        if name not in _ORDINARY:
            raise HallusieveError(f"a verdict holds its row as it was read; drop --column {name}")
    given = {
        name: _from_cell(name, value)
        for name in _DEFAULTS
        if name not in _ORDINARY and (value := fields.cell(name)) is not None
    }
    try:
        review = validated(Review, _review_fields(unpack(fields.cell(REVIEW_COLUMN))))
        if review.chosen == "random" and not (review.sample and review.draw > 0):
            raise ValueError("a random row needs its `sample` and a `draw` from 1")
        row = validated(Row, given)
        _check_samples(row)
        _check_probabilities(row)
    except ValueError as error:
        raise HallusieveError(f"the verdict is damaged ({error}); download it again") from None
    return dataclasses.replace(row, review=review)


def _from_cell(name: str, value: Any) -> Any:
    """In a table, every value is a text."""
    if name in _TEXTS:
        return as_text(value)
    if name in _DECIMALS and (number := as_number(value)) is not None:
        return number
    return unpack(value)


def _review_fields(review: Any) -> dict[str, Any]:
    version = review.get("format") if isinstance(review, dict) else None
    if not isinstance(version, int | float):
        raise ValueError(f"{REVIEW_COLUMN} lacks 'format'")
    if version > FORMAT_VERSION:
        raise HallusieveError(f"the verdict has format {version}: upgrade hallusieve")
    return {name: review[name] for name in Review._fields if review.get(name) is not None}


def _check_samples(row: Row) -> None:
    count = len(row.samples or ())
    if max(count, len(row.verifier_samples or ())) > MAX_SAMPLES:
        raise ValueError(f"it has more than {MAX_SAMPLES:,} samples")
    if any(len(each) != count for each in (row.sample_logprobs, row.sample_tokens) if each):
        raise ValueError("its log-probabilities do not fit its samples")


def _check_probabilities(row: Row) -> None:
    logprobs = (row.answer_logprob or 0, *(row.sample_logprobs or ()))
    counts = (row.answer_tokens or 0, *(row.sample_tokens or ()))
    are_logprobs = all(-1e300 <= each <= 0 for each in logprobs)
    if not (are_logprobs and min(counts) >= 0 and 0 <= (row.p_false or 0) <= 1):
        raise ValueError("a probability or a number of tokens is out of range")
