"""Turning a chat completion into a sample. Servers omit or null almost any part of one."""

import math
from collections.abc import Mapping
from typing import Any

from hallusieve.files import endings
from hallusieve.files.endings import BROKEN_OFF, REFUSED, UNKNOWN_LOGPROB, defect_of
from hallusieve.records import Sample
from hallusieve.sampling.base import CUT_OFF, EMPTY, Draw
from hallusieve.text.thinking import tokens_of

# The index of a draw that is read for its opening words only, so that the rest may be cut off.
OPENING_INDEX = -2


def read_reply(completion: Any, draw: Draw) -> Sample:
    choice = value_at(completion, "choices", 0)
    defect = defect_of(choice)
    if not isinstance(choice, Mapping) or defect == BROKEN_OFF:
        return Sample("", failure="the server's reply holds no finished choice")
    tokens = value_at(completion, "usage", "completion_tokens")
    tokens = tokens if isinstance(tokens, int) else 0
    if value_at(choice, "message", "refusal") or defect == REFUSED:
        return Sample("", tokens=tokens, defect=REFUSED)

    text, line_ended = draw.answer_in(_text(value_at(choice, "message", "content")))
    # Two replies that break off after "The capital of France is" would seem to agree.
    if defect == endings.CUT_OFF and not (text and (line_ended or draw.index == OPENING_INDEX)):
        return Sample("", tokens=tokens, defect=CUT_OFF)
    if not text:
        return Sample("", tokens=tokens, defect=EMPTY)
    logprobs = _logprobs(value_at(choice, "logprobs", "content"), text)
    known = [v for v in logprobs if isinstance(v, int | float) and UNKNOWN_LOGPROB < v < math.inf]
    if not known:
        return Sample(text, tokens=tokens)
    dropped = max(tokens - len(logprobs), 0)
    return Sample(text, sum(known) / len(known), len(logprobs), dropped_tokens=dropped)


def _text(content: Any) -> str:
    if isinstance(content, list):
        content = "".join(_text(value_at(part, "text")) for part in content)
    # JSON can carry half of a surrogate pair, which no output file can.
    return content.encode(errors="replace").decode() if isinstance(content, str) else ""


def _logprobs(entries: Any, text: str) -> list[Any]:
    if not isinstance(entries, list):
        return []
    pieces = [_text(value_at(entry, "token")) for entry in entries]
    return [value_at(entries[position], "logprob") for position in tokens_of(text, pieces)]


def value_at(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
