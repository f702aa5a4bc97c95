"""A streamed reply, put together as the response that the provider would have sent at once."""

import re
from collections import defaultdict
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.failures import error_in
from hallusieve.files.endings import BROKEN_OFF, REASON_KEYS, defect_of, reason_for
from hallusieve.files.literals import unpack
from hallusieve.files.shapes import object_or_empty, objects_in, one_or_many

Object = dict[str, Any]

_EVENT_STREAM = re.compile(r"\s*(?:(?:event|id|retry)?:.*\s+)*+data: ?\{")
_DATA_LINE = re.compile(r"^[ \t]*data: ?(.*)", re.MULTILINE)
_DONE = {"type": "done"}
_BROKEN = {"finish_reason": reason_for(BROKEN_OFF)}
_BLOCK_EVENTS = {"message_start", "content_block_start", "content_block_delta"}
_BEDROCK_EVENTS = {"messageStart", "contentBlockStart", "contentBlockDelta"}


def is_event_stream(value: Any) -> bool:
    return isinstance(value, str) and bool(_EVENT_STREAM.match(value))


def assembled(value: Any) -> Object | None:
    """From server-sent events, lines of JSON or a list of chunks. None if it is no stream."""
    if not (events := _events(value)):
        return None
    whole = _whole(events, is_series=len(events) > 1 or is_event_stream(value))
    # A gateway that has begun to reply sends its error as an event, and may still end as usual.
    failure = next(filter(error_in, events), None)
    return failure if failure and (whole or is_event_stream(value)) else whole


def _whole(events: list[Object], *, is_series: bool) -> Object | None:
    kinds = {str(event.get("type")) for event in events}
    keys = {key for event in events for key in event}
    choices = [choice for event in events for choice in objects_in(event.get("choices"))]
    if any("delta" in choice for choice in choices) or (is_series and _are_pieces(events)):
        return _completion(choices, is_done=_DONE in events)
    if any(kind.startswith("response.") for kind in kinds):
        return _response(events)
    if kinds & _BLOCK_EVENTS:
        return _anthropic_message(events)
    if keys & _BEDROCK_EVENTS:
        return _bedrock_message(events)
    if is_series and any("content" in each for each in objects_in(events[0].get("candidates"))):
        return _gemini_response(events)
    if is_series and {"model", "done"} <= keys and keys & {"message", "response"}:
        return _ollama_message(events)
    if all(_chunk_of_langchain(event) for event in events):
        return _langchain_message([_chunk_of_langchain(event) for event in events])
    return None


def has_ended(chunk: Any) -> bool:
    """Whether this is the last of a stream, or a whole response."""
    chunk = object_or_empty(chunk)
    holders = [chunk, object_or_empty(chunk.get("response_metadata"))]
    holders += objects_in(chunk.get("choices") or chunk.get("candidates"))
    has_reason = any(holder.get(key) for holder in holders for key in REASON_KEYS)
    return has_reason or chunk.get("done") is True or chunk.get("chunk_position") == "last"


def _events(value: Any) -> list[Object]:
    items = unpack(value)
    if isinstance(items, list) and items and all(isinstance(item, str | bytes) for item in items):
        lines = [each if isinstance(each, str) else each.decode(errors="replace") for each in items]
        is_json = all(line.startswith("{") for line in lines)
        items = list(map(unpack, lines)) if is_json else "\n".join(lines)
    if is_event_stream(items):
        data = [line.strip() for line in _DATA_LINE.findall(items)]
        items = [_DONE if line == "[DONE]" else unpack(line) for line in data if line]
        if not all(isinstance(item, dict) for item in items[:-1]):
            raise HallusieveError("an event of the logged stream is not JSON")
        if not isinstance(items[-1], dict):
            items[-1] = {"choices": [_BROKEN]}
    elif isinstance(items, str) and items.lstrip().startswith("{"):
        items = [unpack(line) for line in items.split("\n") if line.strip()]
    elif isinstance(items, dict) and "ResponseMetadata" in items:
        items = items.get("stream")
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        return []
    return [_unwrapped(item) for item in items]


def _unwrapped(event: Object) -> Object:
    """OpenAI's helper wraps each chunk in an event, and Bedrock wraps a model's own as bytes."""
    chunk = object_or_empty(event.get("chunk")) or event
    held = chunk.get("bytes")
    return (
        object_or_empty(unpack(held.decode(errors="replace"))) if isinstance(held, bytes) else chunk
    )


def _are_pieces(events: list[Object]) -> bool:
    """The older completions API streams objects of the same kind as it sends whole."""
    ids = {str(event.get("id")) for event in events if event != _DONE}
    return len(ids) == 1 and events[0].get("object") == "text_completion"


def _completion(pieces: list[Object], *, is_done: bool) -> Object:
    choices: dict[str, Object] = defaultdict(dict)
    for piece in pieces:
        choice = choices[str(piece.get("index") or 0).zfill(6)]
        delta = object_or_empty(piece.get("delta")) or {"content": piece.get("text")}
        message = choice.setdefault("message", {"role": "assistant"})
        _add(message, {key: delta.get(key) for key in ("content", "refusal", "annotations")})
        for call in objects_in(delta.get("tool_calls")):
            calls = choice.setdefault("calls", defaultdict(dict))
            _add(calls[str(call.get("index"))], object_or_empty(call.get("function")))
            message["tool_calls"] = list(calls.values())
        _add(choice.setdefault("logprobs", {}), object_or_empty(piece.get("logprobs")))
        if "finish_reason" in piece:
            choice["finish_reason"] = piece["finish_reason"] or choice.get("finish_reason")
    for choice in choices.values():
        # Some loggers keep no reasons at all. Where they are kept, a finished stream has one.
        if not (is_done or choice.get("finish_reason", True)):
            choice |= _BROKEN
    return {"choices": [_joined(choices[index]) for index in sorted(choices)]}


def _response(events: list[Object]) -> Object:
    """The last event of the Responses API holds the whole response."""
    items: dict[str, Object] = defaultdict(lambda: {"role": "assistant"})
    ending: Object = {}
    for event in events:
        kind, whole = event.get("type"), object_or_empty(event.get("response"))
        place = str(event.get("output_index") or 0)
        if kind == "response.output_text.delta":
            _add(items[place], {"content": event.get("delta")})
        elif kind == "response.output_item.done":
            items[place] = dict(object_or_empty(event.get("item")))
        elif kind in ("response.created", "response.failed", "error"):
            ending = whole | _BROKEN
        elif kind in ("response.completed", "response.incomplete"):
            ending = whole
    return ending | {"output": ending.get("output") or _joined(list(items.values()))}


def _anthropic_message(events: list[Object]) -> Object:
    blocks: dict[str, Object] = defaultdict(dict)
    ending: Object = {}
    for event in events:
        kind, delta, place = (
            event.get("type"),
            object_or_empty(event.get("delta")),
            event.get("index") or 0,
        )
        if kind == "content_block_start":
            start = object_or_empty(event.get("content_block"))
            _add(blocks[str(place)], {key: value or None for key, value in start.items()})
        elif kind == "content_block_delta":
            added = {"text": delta.get("text"), "arguments": delta.get("partial_json")}
            _add(blocks[str(place)], added | {"citations": objects_in([delta.get("citation")])})
        elif kind == "message_start":
            ending = _BROKEN
        elif kind == "message_delta" or (kind == "message_stop" and ending is _BROKEN):
            ending = {"stop_reason": delta.get("stop_reason")}
    return {"role": "assistant", "content": _joined(list(blocks.values()))} | ending


def _bedrock_message(events: list[Object]) -> Object:
    blocks: dict[str, Object] = defaultdict(dict)
    ending: Object = {}
    for event in events:
        if piece := object_or_empty(
            event.get("contentBlockStart") or event.get("contentBlockDelta")
        ):
            delta = dict(object_or_empty(piece.get("start") or piece.get("delta")))
            delta["citations"] = objects_in([delta.pop("citation", None)])
            if isinstance(delta.get("toolResult"), list):
                delta["toolResult"] = {"content": delta["toolResult"]}
            _add(blocks[str(piece.get("contentBlockIndex") or 0)], delta)
        elif "messageStop" in event:
            ending = {"stopReason": object_or_empty(event["messageStop"]).get("stopReason")}
        elif any(key == "messageStart" or key.endswith("Exception") for key in event):
            ending = _BROKEN
    return {"role": "assistant", "content": _joined(list(blocks.values()))} | ending


def _gemini_response(events: list[Object]) -> Object:
    whole: Object = {}
    candidates: dict[str, Object] = defaultdict(dict)
    parts: dict[str, list[Any]] = defaultdict(list)
    for event in events:
        whole |= {key: value for key, value in event.items() if value}
        for piece in objects_in(event.get("candidates")):
            index = str(piece.get("index") or 0)
            parts[index] += objects_in(object_or_empty(piece.get("content")).get("parts"))
            _add(candidates[index], {k: v for k, v in piece.items() if k != "content"})
    for index, candidate in candidates.items():
        candidate["content"] = {"role": "model", "parts": _merged_texts(parts[index])}
        if not candidate.keys() & REASON_KEYS:
            candidate |= _BROKEN
    return whole | {"candidates": [_joined(candidates[index]) for index in sorted(candidates)]}


def _ollama_message(events: list[Object]) -> Object:
    message: Object = {}
    for event in events:
        piece = object_or_empty(event.get("message")) or {"content": event.get("response")}
        _add(message, piece | {"logprobs": event.get("logprobs")})
    last = events[-1]
    ending = {"done_reason": last.get("done_reason")} if last.get("done") else _BROKEN
    return {**_joined(message), "role": "assistant", **ending}


def _chunk_of_langchain(event: Object) -> Object:
    name = event["id"][-1:] if isinstance(event.get("id"), list) else [event.get("type")]
    if name != ["AIMessageChunk"]:
        return {}
    return object_or_empty(event.get("kwargs") or event.get("data")) or event


def _langchain_message(chunks: list[Object]) -> Object:
    parts: list[Any] = []
    notes: Object = {}
    for chunk in chunks:
        parts += one_or_many(chunk.get("content"))
        metadata = object_or_empty(chunk.get("response_metadata"))
        for call in objects_in(chunk.get("tool_call_chunks")):
            _add(notes, {"function_call": {"arguments": call.get("args")}})
        _add(notes, {"logprobs": metadata.get("logprobs")})
        if defect := defect_of(chunk):
            notes["finish_reason"] = reason_for(defect)
    texts = [{"text": part} if isinstance(part, str) else part for part in parts]
    return {"role": "assistant", "content": _merged_texts(objects_in(texts)), **_joined(notes)}


def _merged_texts(parts: list[Object]) -> Any:
    """A chunk may end anywhere, so neighbouring pieces of text are one part."""
    merged: list[Object] = []
    for part in parts:
        if part.get("thought") or not isinstance(part.get("text"), str):
            merged.append(part)
            continue
        if not (merged and isinstance(merged[-1].get("text"), _Pieces)):
            merged.append({})
        _add(merged[-1], {key: part.get(key) for key in ("text", "citations", "annotations")})
    return _joined(merged)


class _Pieces(list[str]):
    """A text that is still growing. Adding to a str would copy it each time."""


def _add(whole: Object, piece: Object) -> None:
    """Texts and lists grow, objects are added to in turn, and anything else is replaced."""
    for key, value in piece.items():
        held = whole.get(key)
        if isinstance(value, str) and key not in REASON_KEYS:
            whole[key] = held if isinstance(held, _Pieces) else _Pieces()
            whole[key].append(value)
        elif isinstance(value, list) and value:
            whole[key] = held if type(held) is list else []
            whole[key].extend(value)
        elif isinstance(value, dict):
            whole[key] = object_or_empty(held)
            _add(whole[key], value)
        elif value not in (None, []):
            whole[key] = value


def _joined(value: Any) -> Any:
    if isinstance(value, _Pieces):
        return "".join(value)
    if isinstance(value, dict):
        return {key: _joined(each) for key, each in value.items()}
    return list(map(_joined, value)) if isinstance(value, list) else value
