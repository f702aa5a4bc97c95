"""Turning a chat completion into a sample. Servers omit or null almost any part of one."""

import math
import re
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from hallusieve.records import Sample
from hallusieve.sampling.base import Draw

# The index of a draw that is read for its opening words only, so that the rest may be cut off.
OPENING_INDEX = -2

CUT_OFF = "cut off at the length limit; raise max_new_tokens"
REFUSED = "refused or filtered"
EMPTY = "empty"

# A template may open the block in the prompt, so that the reply holds only its closing tag.
_UP_TO_LAST_CLOSING_TAG = re.compile(r"\A.*</(?:think|thinking)>", re.DOTALL | re.IGNORECASE)
_CLOSED_BLOCK = re.compile(r"<(think|thinking)>.*?</\1>", re.DOTALL | re.IGNORECASE)
_UNCLOSED_BLOCK = re.compile(r"<(?:think|thinking)>.*", re.DOTALL | re.IGNORECASE)
# What vLLM writes for a token whose probability it does not have.
_PLACEHOLDER = -9999.0


def read_reply(completion: Any, draw: Draw) -> Sample:
    choice = value_at(completion, "choices", 0)
    reason = value_at(choice, "finish_reason")
    if not isinstance(choice, Mapping) or reason in ("error", "abort"):
        return Sample("", failure="the server's reply holds no finished choice")
    tokens = value_at(completion, "usage", "completion_tokens")
    tokens = tokens if isinstance(tokens, int) else 0
    if value_at(choice, "message", "refusal") or reason == "content_filter":
        return Sample("", tokens=tokens, defect=REFUSED)

    text = without_thinking(_text(value_at(choice, "message", "content"))).lstrip()
    line_ended = ""
    if draw.single_line:
        text, line_ended, _ = text.partition("\n")
    text = text.strip()
    # Two replies that break off after "The capital of France is" would seem to agree.
    if reason == "length" and not (text and (line_ended or draw.index == OPENING_INDEX)):
        return Sample("", tokens=tokens, defect=CUT_OFF)
    if not text:
        return Sample("", tokens=tokens, defect=EMPTY)
    logprobs = _logprobs(value_at(choice, "logprobs", "content"), text)
    known = [v for v in logprobs if isinstance(v, int | float) and _PLACEHOLDER < v < math.inf]
    if not known:
        return Sample(text, tokens=tokens)
    dropped = max(tokens - len(logprobs), 0)
    return Sample(text, sum(known) / len(known), len(logprobs), dropped_tokens=dropped)


def without_thinking(text: str) -> str:
    text = _UP_TO_LAST_CLOSING_TAG.sub("", _CLOSED_BLOCK.sub("", text))
    return _UNCLOSED_BLOCK.sub("", text)


def _text(content: Any) -> str:
    if isinstance(content, list):
        content = "".join(_text(value_at(part, "text")) for part in content)
    # JSON can carry half of a surrogate pair, which no output file can.
    return content.encode(errors="replace").decode() if isinstance(content, str) else ""


def _logprobs(entries: Any, text: str) -> list[Any]:
    """Those of the tokens of `text`, or of all where they do not spell it."""
    if not isinstance(entries, list):
        return []
    pieces = [_text(value_at(entry, "token")) for entry in entries]
    spelled = "".join(pieces)
    thinking = _UP_TO_LAST_CLOSING_TAG.match(spelled)
    start = spelled.find(text, thinking.end() if thinking else 0)
    return [
        value_at(entry, "logprob")
        for entry, piece, end in zip(entries, pieces, accumulate(map(len, pieces)), strict=True)
        if start < 0 or (end > start and end - len(piece) < start + len(text))
    ]


def value_at(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
