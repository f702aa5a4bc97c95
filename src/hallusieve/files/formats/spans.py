"""OpenTelemetry spans, by the GenAI conventions or by those of OpenInference, as from Phoenix."""

from collections.abc import Iterator
from typing import Any

from hallusieve.files.chats import is_chat, turns_of
from hallusieve.files.formats.attributes import by_key, first_at, nested, objects_at
from hallusieve.files.formats.exchange import Exchange
from hallusieve.files.formats.steps import MODEL_KINDS, step, take_step
from hallusieve.files.literals import unpack
from hallusieve.files.record import Record

COLUMNS = {"attributes", "span_attributes", "gen_ai", "llm", "context.span_id"}
_REQUESTS = ("gen_ai.input.messages", "gen_ai.prompt", "llm.input_messages", "llm.prompts")
_REPLIES = ("gen_ai.output.messages", "gen_ai.completion", "llm.output_messages")
_INPUTS = ("input.value", "traceloop.entity.input")
_OUTPUTS = ("output.value", "traceloop.entity.output", "gen_ai.tool.call.result")
_DOCUMENTS = ("retrieval.documents", "reranker.output_documents", "gen_ai.retrieval.documents")
_PART_KINDS = ("text", "tool_", "image", "document", "thinking", "input_", "output_")
_KINDS = ("openinference.span.kind", "gen_ai.operation.name", "traceloop.span.kind")


def adapt(row: dict[str, Any]) -> Exchange | None:
    root = next((key for key in ("attributes", "span_attributes") if key in row), "attributes")
    own = by_key(row.get(root))
    columns = {key.removeprefix("attributes."): value for key, value in row.items() if key != root}
    columns["context"] = unpack(row.get("context"))
    events = _from_events(objects_at(row, "events"))
    span = nested(columns | events | (own if isinstance(own, dict) else {}))

    def first(*paths: str) -> tuple[Any, str]:
        value, path = first_at(span, *paths)
        return value, path if root not in row and path in row else f"{root}.{path}"

    known = first(*_REQUESTS, *_REPLIES, *_INPUTS, *_OUTPUTS, *_DOCUMENTS, *_KINDS)[0]
    is_span = first_at(span, "context.span_id", "span_id", "spanId")[0] is not None
    if known is None and not is_span:
        return None
    exchange = step(first(*_KINDS)[0] or row.get("span_kind"), span)
    if first_at(span, "context.span_id")[0] is not None:
        exchange.replaced.add("context")
    # Phoenix's table of questions and answers calls what was retrieved the reference.
    if is_span and known is None and {"input", "output", "reference"} <= row.keys():
        exchange.replaced.add("reference")
        exchange.put("context", row["reference"], "reference")
    exchange.put("context", *first(*_DOCUMENTS))
    exchange.put("system", *first("gen_ai.system_instructions"))
    if exchange.problem is None:
        _take_messages(exchange, first(*_REQUESTS), first(*_REPLIES))
    take_step(exchange, first(*_INPUTS), first(*_OUTPUTS))
    return exchange


def spans_in(record: Record) -> Iterator[Record]:
    """An OTLP export holds many spans in one object. Each is a row, with its resource."""
    resources = objects_at(record.fields, "resourceSpans")
    if not resources or record.problem:
        yield record
        return
    for resource in resources:
        shared = by_key(first_at(resource, "resource.attributes")[0])
        scopes = objects_at(resource, "scopeSpans")
        for span in (span for scope in scopes for span in objects_at(scope, "spans")):
            attributes = by_key(span.get("attributes") or [])
            yield Record(record.line, span | {"attributes": attributes, "resource": shared})


def _take_messages(exchange: Exchange, request: tuple[Any, str], reply: tuple[Any, str]) -> None:
    exchange.take_request(_with_role(request[0], "user"), request[1])
    replies = _with_role(reply[0], "assistant")
    # By the GenAI conventions each message is one choice, unless they tell of an agent's steps.
    is_model = "gen_ai" in reply[1] and exchange.kind in ("", *MODEL_KINDS) and is_chat(replies)
    turns = turns_of(replies, reply[1]) if is_model else []
    if turns and all(turn.role == "assistant" and not turn.sources for turn in turns):
        exchange.take_alternatives(replies, reply[1])
    else:
        exchange.take_reply(replies, reply[1])


def _with_role(value: Any, role: str) -> Any:
    """Indexed keys such as gen_ai.completion.0.content may come without a role."""
    items = unpack(value)
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        return value
    opened = [each.get("message", each) for each in map(nested, items)]
    return [
        _with_parts({"role": role} | each) if isinstance(each, dict) else each for each in opened
    ]


def _with_parts(message: dict[str, Any]) -> dict[str, Any]:
    """An attribute holds only text, so content in parts is logged as JSON."""
    parts = objects_at(message, "content")
    in_parts = parts and all(str(each.get("type")).startswith(_PART_KINDS) for each in parts)
    return message | {"content": parts} if in_parts else message


def _from_events(events: list[dict[str, Any]]) -> dict[str, Any]:
    """Earlier conventions log the messages as events of the span."""
    found: dict[str, Any] = {}
    for event in events:
        details, name = by_key(event.get("attributes")), str(event.get("name"))
        if not (isinstance(details, dict) and name.startswith("gen_ai.")):
            continue
        if name == "gen_ai.choice":
            message = unpack(details.get("message", details))
            reply = message if isinstance(message, dict) else {"content": message}
            found.setdefault("gen_ai.completion", []).append(reply)
        elif name.endswith(".message"):
            found.setdefault("gen_ai.prompt", []).append({"role": name.split(".")[1]} | details)
        else:
            found |= details
    return found
