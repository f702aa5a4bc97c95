"""Calls, results and definitions of tools, in the spelling of any provider."""

import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from hallusieve.files.chats.failures import cause_of
from hallusieve.files.columns import fold
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text
from hallusieve.files.shapes import object_or_empty, objects_in, one_or_many

_CALL_KIND = re.compile(r".*(tool[_-]use|[_-]call(_chunk)?)")
# The keys under which a message, or a part of it, holds one call or a list of them.
_CALL_HOLDERS = {
    *("toolcalls", "toolcall", "toolscalled", "invalidtoolcalls"),
    *("functioncall", "tooluse", "executablecode"),
}
_SCHEMAS = ("parameters", "inputschema")
_HOSTED_TOOL = re.compile(r"web_search(_preview)?|file_search|code_interpreter|\w+_20\d{6}")
_WRAPPERS = {"function", "custom", "toolcall", "servertoolcall"}
_ARGUMENTS = {
    *("arguments", "args", "input", "inputparameters", "toolinput", "toolkwargs"),
    *("action", "queries", "code"),
}
_NAMES = ("name", "toolname", "tool")
_CALL_IDS = ("toolcallid", "tooluseid", "callid", "toolid")
_OWN_RESULTS = ("output", "outputs", "result", "results")
_FAILED_STATES = ("error", "failed", "outcome_failed", "outcome_deadline_exceeded")
_FAILED_KIND = re.compile(r"\w+_tool_result_error|error-(text|json)|tool-error|execution-denied")

Outcome = Literal["returned", "failed", "pending"]


class ToolCall(NamedTuple):
    name: str
    arguments: str
    id: str = ""
    outcome: Outcome = "pending"
    error: str = ""


class ToolResult(NamedTuple):
    """It has at least one passage. In some formats, `own_id` is the id of its call."""

    passages: tuple[str, ...]
    name: str = ""
    call_id: str = ""
    own_id: str = ""
    outcome: Outcome = "returned"
    error: str = ""


ToolEvent = ToolCall | ToolResult


def arguments_in(block: Any) -> list[str]:
    """The arguments of each call in a message or a part. A call without any gives an empty text."""
    if not isinstance(block, dict):
        return []
    calls = [block, *_held_calls(block)] if _is_call(block) else _held_calls(block)
    found = [text for call in calls for text in _arguments(call) or [""]]
    # LangChain repeats the provider's spelling of a call beside its own.
    return found or arguments_in(block.get("additional_kwargs"))


def is_definition(content: Any) -> bool:
    """Whether this describes a tool to the model. Langfuse logs that as a message of the tool."""
    tool = unpack(content)
    if not isinstance(tool, dict):
        return False
    names = {fold(key) for key in tool}
    if tool.get("type") == "function" or names & {"toolspec", "functiondeclarations"}:
        return True
    schemas = [each for key, each in tool.items() if fold(key) in _SCHEMAS]
    has_schema = any(isinstance(each, dict) and "properties" in each for each in schemas)
    return ("name" in names and has_schema) or bool(_HOSTED_TOOL.fullmatch(str(tool.get("type"))))


def _arguments(call: Any) -> list[str]:
    found = []
    for key, value in object_or_empty(call).items():
        name = fold(key.rpartition(".")[2])
        if name in _WRAPPERS:
            found += _arguments(value)
        elif name in _ARGUMENTS and value not in (None, "", [], {}):
            found.append(arguments_text(value))
    return found


def named_calls(block: Any) -> list[ToolCall]:
    """Each call in a message or a part, once and with its name."""
    if not isinstance(block, dict):
        return []
    if _is_call(block):
        return [call_from(block)]
    found = [call_from(call) for call in objects_in(_held_calls(block))]
    return found or named_calls(block.get("additional_kwargs"))


def _is_call(block: dict[str, Any]) -> bool:
    return bool(_CALL_KIND.fullmatch(str(block.get("type"))))


def _held_calls(block: dict[str, Any]) -> list[Any]:
    held = (unpack(value) for key, value in block.items() if fold(key) in _CALL_HOLDERS)
    return [call for each in held for call in one_or_many(each) if call]


def call_from(record: dict[str, Any]) -> ToolCall:
    named = _unwrapped(record)
    kind = str(named.get("type", ""))
    # A tool that the provider runs has no name but its kind.
    unnamed = kind.removesuffix("_call") if kind.endswith("_call") else ""
    name = _text_at(named, _NAMES) or ("" if unnamed in ("tool", "function") else unnamed)
    given = [value for key, value in named.items() if key in _ARGUMENTS]
    arguments = next(filter(None, given), given[0] if given else "")
    # Some formats log what became of a call in the call itself.
    outcome = outcome_of(record)
    if outcome == "returned" and named.keys().isdisjoint(_OWN_RESULTS):
        outcome = "pending"
    call_id, error = _text_at(named, (*_CALL_IDS, "id")), cause_of(named.get("error"))
    return ToolCall(name, arguments_text(arguments), call_id, outcome, error)


def written_calls(text: str) -> list[ToolCall]:
    """The calls that an open model wrote into its text as JSON."""
    records = objects_in(one_or_many(unpack(text)))
    # Llama's word for the arguments is what other formats call a tool's schema.
    calls = [call_from({"args": each.get("parameters")} | each) for each in records]
    found = [ToolCall(call.name, call.arguments, call.id) for call in calls if call.name]
    return found or [ToolCall("", text)]


def result_from(record: dict[str, Any], passages: Sequence[str]) -> ToolResult:
    named = _unwrapped(record)
    return ToolResult(
        tuple(filter(None, passages)) or ("",),
        _text_at(named, _NAMES),
        _text_at(named, _CALL_IDS),
        _text_at(named, ("id",)),
        outcome_of(record),
        cause_of(named.get("error")),
    )


def outcome_of(record: dict[str, Any]) -> Outcome:
    """Only the marks of the log's format count, not what a tool says in its own words."""
    named = _unwrapped(record)
    state = _text_at(named, ("status", "outcome")).lower().rpartition(".")[2]
    held = [unpack(named.get(key)) for key in ("content", *_OWN_RESULTS)]
    # Gemini reserves this key of a response. Other formats leave the response to the tool.
    response = named.get("response") if "type" not in named else None
    has_failed = (
        state in _FAILED_STATES
        or cause_of(named.get("error"))
        or (isinstance(response, dict) and cause_of(response.get("error")))
        or any(map(is_marked_failed, (record, *held)))
    )
    return "failed" if has_failed else "returned"


def is_marked_failed(value: Any) -> bool:
    """As Anthropic, the Model Context Protocol and Vercel's AI SDK mark a result."""
    if not isinstance(value, dict):
        return False
    is_error = value.get("is_error", value.get("isError"))
    return str(is_error).lower() == "true" or bool(_FAILED_KIND.fullmatch(str(value.get("type"))))


def arguments_text(arguments: Any) -> str:
    return "" if arguments is None else as_text(unpack(arguments))


def _unwrapped(record: dict[str, Any]) -> dict[str, Any]:
    """Its fields by their folded names, with those of a call that it wraps."""
    named = {fold(k.rpartition(".")[2]): v for k, v in record.items() if v is not None}
    for wrapper in sorted(named.keys() & _WRAPPERS):
        if isinstance(named[wrapper], dict):
            named |= _unwrapped(named[wrapper])
    return named


def _text_at(named: dict[str, Any], names: Sequence[str]) -> str:
    found = (named[name] for name in names if isinstance(named.get(name), str | int))
    return next(filter(None, map(as_text, found)), "")
