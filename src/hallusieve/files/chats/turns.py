"""The messages of a conversation, in the spelling of any provider or framework."""

import json
import re
import reprlib
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.parts import (
    UNLOGGED,
    UNREADABLE,
    ReadPart,
    cites_unlogged,
    is_content,
    read_part,
    read_result,
    result_in,
)
from hallusieve.files.chats.passages import passages, retrieved
from hallusieve.files.chats.tool_calls import (
    ToolEvent,
    ToolResult,
    arguments_in,
    is_definition,
    named_calls,
    result_from,
    written_calls,
)
from hallusieve.files.columns import field_named
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text
from hallusieve.files.shapes import one_or_many

_ROLES = {
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "ai", "model"), "assistant"),
    **{role: role for role in ("system", "developer", "tool", "function")},
}
_TOOL_ROLES = ("tool", "function", "observation", "ipython", "function_response")
_CALL_ROLE = "function_call"  # ShareGPT's
SYSTEM_ROLES = ("system", "developer")
# The items of OpenAI's Responses API that stand between its messages.
_RESPONSES_ITEM = re.compile(
    r"reasoning|item_reference|compaction(_trigger)?|additional_tools|program(_output)?"
    r"|mcp_\w+|\w+_call(_output)?|tool_search_output"
)
_ITEMS_WITHOUT_EVIDENCE = ("reasoning", "compaction", "image_generation_call")
# The provider runs these, and logs what they found only if the request asks for that.
_HOSTED_TOOLS = ("file_search_call", "web_search_call", "code_interpreter_call")
# Some chat templates give a tool's result to the model as a message of the user.
_RESULT_TAG = "<tool_response>"
_TAGGED_RESULT = re.compile(rf"{_RESULT_TAG}(.*?)(?:</tool_response>|$)", re.DOTALL)
_PLAIN_KEYS = {"role", "content"}
_CONTENT_KEYS = ("content", "parts", "contents", "value", "refusal", "text")


class Turn(NamedTuple):
    """One message of a conversation, as it was read."""

    role: str
    text: str  # all of it, as it is replayed to a model
    said: str  # the speaker's own words
    sources: tuple[str, ...] = ()  # the rest: documents and the results of tools
    has_unread: bool = False  # it holds a part such as an image
    calls: tuple[str, ...] = ()  # the arguments of each call of a tool, as JSON or plain text
    missing: str | None = None  # why evidence that the model saw here cannot be read
    has_citations: bool = False
    is_refusal: bool = False
    events: tuple[ToolEvent, ...] = ()  # its named calls and its tools' results, in order


def plain_turn(role: str, text: str) -> Turn:
    return Turn(role, text, text)


def is_chat(value: Any) -> bool:
    items = _items(value)
    if not isinstance(items, list) or is_content(items):
        return False
    others = [item for item in items if not is_message(item)]
    return len(others) < len(items) and all(map(_is_unknown_item, others))


def is_message(value: Any) -> bool:
    return isinstance(value, dict) and bool(_role(bare_message(value)))


def is_plain_message(message: dict[str, Any]) -> bool:
    """It holds a text, and nothing else but its role."""
    return isinstance(message.get("content"), str) and message.keys() <= _PLAIN_KEYS


def turns_of(value: Any, name: str) -> list[Turn]:
    items = _items(value)
    if items != [] and not is_chat(items):
        raise HallusieveError(
            f'{name!r} must be a list of {{"role": ..., "content": ...}}, not {reprlib.repr(value)}'
        )
    turns: list[Turn] = []
    awaits_result = False
    for message in map(bare_message, filter(is_message, items)):
        role = _role(message)
        if _is_bookkeeping(message, role):
            continue
        # In JavaScript, LangChain logs a tool's name as the role of its result.
        is_known = role in (*_ROLES, *_TOOL_ROLES, _CALL_ROLE)
        if not is_known and (awaits_result or message.get("tool_call_id")):
            role = "tool"
        turn = _turn(message, role, name)
        if role == _CALL_ROLE:
            turn = Turn("assistant", turn.text, "", calls=(turn.text,))
            turn = turn._replace(events=tuple(written_calls(turn.text)))
        elif role == "user" and turn.said.lstrip().startswith(_RESULT_TAG):
            found = tuple(_TAGGED_RESULT.findall(turn.said))
            results = tuple(ToolResult((text,)) for text in found)
            turn = Turn("tool", turn.text, "", found, events=results)
        # An open model's call is logged as its text, in marks that differ from model to model.
        if turn.role in _TOOL_ROLES and turns and turns[-1].role == "assistant":
            turns[-1] = _with_written_calls(turns[-1])
        turns.append(turn)
        awaits_result = bool(turn.calls) or (awaits_result and role == "tool")
    if turns and not all(map(is_message, items)):
        turns[0] = turns[0]._replace(has_unread=True)
    return turns


def as_history(value: Any) -> Any:
    """As messages. Chains also keep a history as questions and replies, in pairs or by turns."""
    items = unpack(value)
    if is_chat(items) or not isinstance(items, list):
        return value
    texts: list[Sequence[Any]] = []
    for item in items:
        if isinstance(item, dict):
            item = [item[key] for key in sorted(item, key=_names_reply)]
        texts += [item[:-1], item[-1:]] if isinstance(item, list | tuple) else [[item]]
    turns = zip(cycle(("user", "assistant")), texts)
    return [{"role": role, "content": "\n".join(passages(list(own)))} for role, own in turns]


def bare_message(message: dict[str, Any]) -> dict[str, Any]:
    """A message without the wrapper of LangChain or OpenInference."""
    if "lc" in message and isinstance(message.get("kwargs"), dict):
        names = message["id"][-1:] if isinstance(message.get("id"), list) else ()
        kind = "".join(map(str, names)).removesuffix("Chunk").removesuffix("Message")
        return message["kwargs"] | {"type": kind.lower()}
    if isinstance(message.get("data"), dict) and "type" in message:
        return message["data"] | {"type": message["type"]}
    if "message.role" in message:
        return {key.removeprefix("message."): value for key, value in message.items()}
    wraps = "role" not in message and is_message(message.get("message"))
    return bare_message(message["message"]) if wraps else message


def text_of(content: Any, name: str) -> str:
    """A text, or content in parts, as a system prompt may be."""
    parts = unpack(content)
    if isinstance(parts, dict) and "parts" in parts:
        parts = parts["parts"]
    # Gemini's SDK takes a list of texts too.
    in_parts = isinstance(parts, list) and all(isinstance(part, dict | str) for part in parts)
    text = _turn({"content": parts}, "system", name).text if in_parts else ""
    return text or _turn({"content": content}, "system", name).text


def has_system(turns: Sequence[Turn]) -> bool:
    return any(turn.role in SYSTEM_ROLES for turn in turns)


def asked_at(turns: Sequence[Turn]) -> int | None:
    """The user's last turn. Some providers send tool results as the user, which asks nothing."""
    asking = (i for i, t in enumerate(turns) if t.role == "user" and (t.said or not t.sources))
    return max(asking, default=None)


def unknown_roles(turns: Sequence[Turn]) -> list[str]:
    """The unknown roles since the question: such a turn may be a tool's or the model's own."""
    since = turns[asked_at(turns) or 0 :]
    return [turn.role for turn in since if turn.said and turn.role not in _ROLES.values()]


def _items(value: Any) -> Any:
    """LangChain logs a batch of one conversation, and takes a message as a pair."""
    items = unpack(value)
    if not isinstance(items, list):
        return items
    items = [_from_pair(item) if isinstance(item, list) else item for item in items]
    return _items(items[0]) if len(items) == 1 and isinstance(items[0], list) else items


def _names_reply(key: str) -> bool:
    return _ROLES.get(key) == "assistant" or field_named(key) == "answer"


def _from_pair(item: list[Any]) -> Any:
    is_pair = len(item) == 2 and str(item[0]) in _ROLES
    return {"role": item[0], "content": item[1]} if is_pair else item


def _is_unknown_item(item: Any) -> bool:
    """Providers keep adding kinds of item, and a new one must not cost the conversation."""
    return isinstance(item, dict) and isinstance(item.get("type"), str)


def _is_bookkeeping(message: dict[str, Any], role: str) -> bool:
    """Tools that are on offer, and a provider's own bookkeeping, are no part of what was said."""
    kind = str(message.get("type"))
    if kind.startswith(("compaction", "additional_tools", "tool_search_", "mcp_list_tools")):
        return True
    return (
        role == "tool" and "tool_call_id" not in message and is_definition(message.get("content"))
    )


def _role(message: dict[str, Any]) -> str:
    role, kind = message.get("role") or message.get("from"), str(message.get("type"))
    if isinstance(role, str):
        return _ROLES.get(role.strip().lower(), role.strip().lower())
    if _RESPONSES_ITEM.fullmatch(kind):
        has_result = result_in(message) is not None and kind not in _ITEMS_WITHOUT_EVIDENCE
        is_hosted = kind in _HOSTED_TOOLS and message.get("status") != "failed"
        return "tool" if has_result or is_hosted else "assistant"
    # Gemini lets a request leave out the user's role.
    if isinstance(message.get("parts"), list) and is_content(message["parts"]):
        return "user"
    if "content" not in message:
        return ""
    return _ROLES.get(kind.removesuffix("MessageChunk").lower(), "")


def _turn(message: dict[str, Any], role: str, name: str) -> Turn:
    content = next((message[key] for key in _CONTENT_KEYS if message.get(key) is not None), None)
    parts = one_or_many(content)
    if _RESPONSES_ITEM.fullmatch(str(message.get("type"))):
        parts, read = [], [_item_result(message)] if role == "tool" else []
    elif is_plain_message(message) and role not in _TOOL_ROLES:
        return plain_turn(role, as_text(content))  # the usual case, and most of reading's time
    else:
        read = [read_part(part, of_tool=role in _TOOL_ROLES) for part in parts]
    if parts and isinstance(content, dict) and not (read[0].text or read[0].sources):
        raise HallusieveError(f"a message in {name!r} has no text: {reprlib.repr(content)}")
    sources = [source for part in read for source in part.sources]
    if role in _TOOL_ROLES:
        sources = [source for source in sources if source] or [""]
    # deepeval keeps what was retrieved for a reply with that reply.
    sources += retrieved(message.get("retrieval_context", message.get("retrievalContext")))
    # Words before the last result of a tool that the provider ran only announce the call.
    results = [i for i, part in enumerate(read) if part.sources and role == "assistant"]
    # A reply with citations is cut where they start and end, also within a sentence.
    cited = [passage for part in read for passage in part.cited]
    # An image that the assistant made is nothing that its words could rest on.
    seen = [p for p in read if role != "assistant" or p.sources or p.missing != UNREADABLE]
    missing = next(filter(None, (part.missing for part in seen)), cites_unlogged(message))
    return Turn(
        role,
        "\n".join(part.text for part in read if part.text),
        ("" if cited else "\n").join(p.said for p in read[max(results, default=0) :] if p.said),
        (*sources, *cited),
        any(part.has_unread for part in read),
        tuple(call for block in (message, *parts) for call in arguments_in(block)),
        missing,
        bool(cited),
        any(_is_refusal(block) for block in (message, *parts)),
        tuple(_events(message, role, parts, read)),
    )


def _events(
    message: dict[str, Any], role: str, parts: list[Any], read: list[ReadPart]
) -> Iterator[ToolEvent]:
    own = named_calls(message)
    yield from own
    # LangChain repeats among its own calls those that are parts of the content.
    repeated = {call.id or call for call in own}
    is_one_result = role in _TOOL_ROLES
    for part, each in zip(parts, read, strict=False):
        yield from (call for call in named_calls(part) if (call.id or call) not in repeated)
        is_error = isinstance(part, dict) and part.get("type") == "tool-error"
        if each.result is not None or is_error:
            yield result_from(each.result or part, each.sources)
            is_one_result = False
    if is_one_result:
        yield result_from(message, [source for each in read for source in each.sources])


def _with_written_calls(turn: Turn) -> Turn:
    if turn.calls:
        return turn
    found = _json_objects_in(turn.said)
    calls = [call for text in found for call in written_calls(text) if call.name]
    return turn._replace(calls=found, events=(*turn.events, *calls))


def _json_objects_in(text: str) -> tuple[str, ...]:
    """The JSON objects among its words."""
    found, end = [], 0
    while (start := text.find("{", end)) >= 0:
        try:
            end = json.JSONDecoder(strict=False, parse_int=str).raw_decode(text, start)[1]
        except json.JSONDecodeError as error:
            end = max(error.pos, start + 1)
        else:
            found.append(text[start:end])
    return tuple(found)


def _item_result(item: dict[str, Any]) -> ReadPart:
    result = result_in(item)
    return ReadPart(sources=("",), missing=UNLOGGED) if result is None else read_result(result)


def _is_refusal(block: Any) -> bool:
    return isinstance(block, dict) and bool(block.get("refusal"))
