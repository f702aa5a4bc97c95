"""A row's samples, given as texts, messages, choices, whole responses or streams."""

import re
import reprlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.exchange import Exchange, is_completion, is_envelope, is_structured
from hallusieve.files.chats.parts import inner_text
from hallusieve.files.chats.streams import assembled, has_ended
from hallusieve.files.columns import is_blank
from hallusieve.files.endings import REFUSED
from hallusieve.files.literals import unpack
from hallusieve.files.record import MAX_SAMPLES, Warn
from hallusieve.files.rows.fields import Fields
from hallusieve.files.rows.values import reply_text
from hallusieve.text.thinking import PLAIN_OPENINGS, answer_in

# No mark of thinking, envelope, stream or printed object is without one of these.
_MARKUP = re.compile(r"[<\[{=]")


class Reply(NamedTuple):
    """The `text` that is judged, from `start` in what was `written`, and its log-probabilities."""

    text: str
    written: str
    logprobs: Any = None
    start: int = 0


def samples_of(fields: Fields, field: str, warn: Warn) -> list[Reply] | None:
    """A sample that was cut off or refused is made empty, so that it agrees with nothing."""
    found = fields.best(field)
    if found is None or is_blank(found.value):
        return None
    name, items = found.column.name, unpack(found.value)
    if isinstance(items, dict) and is_completion(items):
        items = [items]
    if not isinstance(items, list):
        raise HallusieveError(
            f'{name!r} must be a list such as ["Paris", "Lyon"], not {reprlib.repr(found.value)}; '
            "or give one sample a column, in sample_1, sample_2, ..."
        )
    _check_count(len(items), name)
    if _are_plain_texts(items):
        return [Reply(item, item) for item in items]  # the usual case, and most of reading's time
    # The pieces of one stream are no samples.
    if items and isinstance(items[0], dict) and not has_ended(items[0]) and assembled(items):
        items = [items]
    replies = []
    for item in items:
        for written, defect, logprobs in _read(item, name, field):
            if defect:
                warn(f"some samples in {name!r} agree with nothing, since they were {defect}")
            replies.append(Reply("" if defect else answer_in(written).text, written, logprobs))
    _check_count(len(replies), name)
    return replies


def _are_plain_texts(items: list[Any]) -> bool:
    if set(map(type, items)) != {str}:
        return False
    joined = "".join(items)
    may_think = any(opening in joined for opening in PLAIN_OPENINGS)
    return joined.isascii() and not (may_think or _MARKUP.search(joined))


def _read(item: Any, name: str, field: str) -> Iterator[tuple[str, str | None, Any]]:
    """The text, the defect and the log-probabilities of each reply in one item."""
    if not (is_structured(item) and is_envelope(item, of_application=False)):
        if isinstance(item, list):
            raise _no_text(item, name, field)
        yield "" if item is None else reply_text(item, name, field), None, None
        return
    exchange = Exchange()
    exchange.take_reply(item, name)
    text = inner_text(exchange.answer)
    if text is None and not exchange.defect:
        raise _no_text(item, name, field)
    has_refused = any(turn.is_refusal for turn in exchange.reply)
    yield text or "", REFUSED if has_refused else exchange.defect, exchange.logprobs
    for choice in exchange.samples:
        yield from _read(choice, name, field)


def _no_text(item: Any, name: str, field: str) -> HallusieveError:
    return HallusieveError(
        f"{name!r} must hold texts, not {reprlib.repr(item)}; "
        f"name the part to use, as in --column '{field}={name}.*.KEY'"
    )


def _check_count(count: int, name: str) -> None:
    if count > MAX_SAMPLES:
        raise HallusieveError(f"{name!r} holds {count:,} samples, and the limit is {MAX_SAMPLES:,}")
