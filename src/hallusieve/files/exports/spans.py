"""OpenTelemetry spans: the GenAI conventions, OpenInference, OpenLLMetry, Langfuse and MLflow."""

from contextlib import suppress
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.exchange import Exchange
from hallusieve.files.chats.turns import is_chat, turns_of
from hallusieve.files.endings import defect_of, reason_for
from hallusieve.files.exports.attributes import by_key, decoded, nested
from hallusieve.files.exports.own_attributes import take_named, vercel_kind, vercel_reply
from hallusieve.files.literals import unpack
from hallusieve.files.shapes import first_at, object_or_empty, objects_at, one_or_many
from hallusieve.files.traces.outcomes import conclude
from hallusieve.files.traces.results import RESULT_UNLOGGED, is_withheld, passages_of
from hallusieve.files.traces.steps import (
    Category,
    Logged,
    Step,
    new_step,
    note_columns,
    take_texts,
)
from hallusieve.files.traces.whole_traces import whole_trace

SPAN_COLUMNS = {"attributes", "span_attributes", "gen_ai", "llm", "context.span_id"}
COLUMNS = {*SPAN_COLUMNS, "spans", "data"}
_IDS = ("context.span_id", "span_id", "spanId")
_OF_SPANS = {"name", "attributes"}
_REQUESTS = (
    *("gen_ai.input.messages", "gen_ai.prompt", "llm.input_messages", "llm.prompts"),
    "ai.prompt.messages",
)
_REPLIES = ("gen_ai.output.messages", "gen_ai.completion", "llm.output_messages")
_INPUTS = (
    *("input.value", "traceloop.entity.input", "gen_ai.tool.call.arguments"),
    *("langfuse.observation.input", "langfuse.trace.input", "mlflow.spanInputs"),
    *("ai.prompt", "ai.toolCall.args"),
)
_OUTPUTS = (
    *("output.value", "traceloop.entity.output", "gen_ai.tool.call.result"),
    *("langfuse.observation.output", "langfuse.trace.output", "mlflow.spanOutputs"),
    "ai.toolCall.result",
)
_REASONS = (
    *("gen_ai.response.finish_reasons", "gen_ai.response.finish_reason", "llm.finish_reason"),
    *("llm.response.finish_reason", "llm.response.stop_reason", "ai.response.finishReason"),
)
_DOCUMENTS = ("retrieval.documents", "reranker.output_documents", "gen_ai.retrieval.documents")
_PART_KINDS = ("text", "tool_", "image", "document", "thinking", "input_", "output_")
_KINDS = (
    *("openinference.span.kind", "langfuse.observation.type", "mlflow.spanType"),
    *("gen_ai.operation.name", "llm.request.type", "traceloop.span.kind"),
)


def adapt(row: dict[str, Any]) -> Exchange | None:
    if row.keys() & {"spans", "data"} and (trace := _trace(row)):
        return trace
    is_span = any(key in SPAN_COLUMNS or key.partition(".")[0] in SPAN_COLUMNS for key in row)
    return _span(row) if is_span else None


def _trace(row: dict[str, Any]) -> Step | None:
    """MLflow keeps the spans of a trace in one row."""
    data = unpack(row.get("data"))
    listed = objects_at(data if isinstance(data, dict) else row, "spans")
    steps = [each for span in listed if span.keys() >= _OF_SPANS and (each := _span(span))]
    if not steps:
        return None
    root = Step(replaced={"request", "response"})
    note_columns(root, row)
    return whole_trace(root, steps)


def _span(row: dict[str, Any]) -> Step | None:
    root = next((key for key in ("attributes", "span_attributes") if key in row), "attributes")
    own = by_key(row.get(root))
    columns = {key.removeprefix("attributes."): value for key, value in row.items() if key != root}
    columns["status"] = unpack(row.get("status"))
    events = _from_events(objects_at(row, "events"))
    attributes = {
        key.removeprefix("attributes."): row[key] for key in row if key.startswith("attributes.")
    } | object_or_empty(own)
    # An attribute named context must not take the place of the span's ids.
    merged = columns | events | attributes
    span = nested({key: merged[key] for key in merged if key != "context"} | _ids_in(row))

    def first(*paths: str) -> Logged:
        value, path = first_at(span, *paths)
        if "traceloop" in path:
            value = _without_settings(value)
        return decoded(value), path if root not in row and path in row else f"{root}.{path}"

    known = first(*_REQUESTS, *_REPLIES, *_INPUTS, *_OUTPUTS, *_DOCUMENTS, *_KINDS)[0]
    is_span = first_at(span, *_IDS)[0] is not None
    if known is None and not is_span:
        return None
    documents, output = first(*_DOCUMENTS), first(*_OUTPUTS)
    kind, convention = first(*_KINDS)
    step = new_step(kind or vercel_kind(span) or row.get("span_kind"), span, output[0])
    if first_at(span, "context.span_id")[0] is not None:
        step.replaced.add("context")
    # Phoenix's table of questions and answers calls what was retrieved the reference.
    if is_span and known is None and {"input", "output", "reference"} <= row.keys():
        step.replaced.add("reference")
        step.put("context", row["reference"], "reference")
    note_columns(step, row)
    if step.category == Category.SOURCE:
        # OpenInference has one attribute for each document, so none where none was found.
        is_listed = step.kind != "tool" and "openinference" in convention
        nothing: Logged = ([] if is_listed else None, "")
        output = next((each for each in (documents, output) if each[0] is not None), nothing)
    elif step.category != Category.ASIDE:
        _take_documents(step, documents[0])
        step.put("system", *first("gen_ai.system_instructions"))
        reply = first(*_REPLIES)
        reply = vercel_reply(span) if reply[0] is None else reply
        # Without messages, the response is read later, and its ending with it.
        defects = _defects(first(*_REASONS)[0], None if reply[0] is None else output[0])
        _take_messages(step, first(*_REQUESTS), reply, defects)
    take_texts(step, first(*_INPUTS), output)
    if step.category <= Category.CALL and step.answer is None and output[0] is None:
        take_named(step, attributes, root)
    return conclude(step)


def _ids_in(row: dict[str, Any]) -> dict[str, Any]:
    ids = object_or_empty(unpack(row.get("context")))
    return {f"context.{key}": value for key, value in ids.items()}


def _defects(reasons: Any, output: Any) -> list[str | None]:
    """One for each choice, from the span's own reasons or from the response that it logs."""
    if listed := unpack(reasons):
        return [defect_of({"finish_reason": reason}) for reason in one_or_many(listed)]
    response = Exchange()
    # The step's messages are what is judged, so a response that cannot be read is no fault.
    with suppress(HallusieveError):
        response.take_reply(output, "")
    return [response.defect, *map(defect_of, response.samples)]


def _without_settings(value: Any) -> Any:
    """OpenLLMetry logs LangChain's settings beside the inputs and outputs of a step."""
    data = unpack(value)
    if isinstance(data, dict) and "kwargs" in data:
        return data.get("inputs", data.get("outputs", value))
    return value


def _take_documents(step: Step, documents: Any) -> None:
    if documents is not None:
        found = passages_of(documents, None, is_tool=False)
        step.context += found or ()
        if found is None:
            step.missing = RESULT_UNLOGGED


def _take_messages(step: Step, request: Logged, reply: Logged, defects: list[str | None]) -> None:
    if (asked := _with_role(request[0], "user")) is not None:
        step.take_request(asked, request[1])
    replies = _with_role(reply[0], "assistant")
    is_listed = isinstance(replies, list) and all(isinstance(each, dict) for each in replies)
    if is_listed and len(replies) == len(defects) > 1:
        replies = [
            message | {"finish_reason": reason_for(defect)} if defect else message
            for message, defect in zip(replies, defects, strict=True)
        ]
    elif step.category == Category.CALL or defects[-1]:
        step.defect = step.defect or next(filter(None, defects), None)
    if replies is None:
        return
    # By the GenAI conventions each message is one choice, unless they tell of an agent's steps.
    is_model = "gen_ai" in reply[1] and (step.category == Category.CALL or not step.kind)
    turns = turns_of(replies, reply[1]) if is_model and is_chat(replies) else []
    if turns and all(turn.role == "assistant" and not turn.sources for turn in turns):
        step.take_alternatives(replies, reply[1])
    else:
        step.take_reply(replies, reply[1])


def _with_role(value: Any, role: str) -> Any:
    """Indexed keys such as gen_ai.completion.0.content may come without a role. None if hidden."""
    if is_withheld(value):
        return None
    items = unpack(value)
    if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
        return value
    opened = [each.get("message", each) for each in map(nested, items)]
    messages = [_with_parts({"role": role} | e) if isinstance(e, dict) else e for e in opened]
    return None if all(map(_has_no_text, messages)) or any(map(_is_hidden, messages)) else messages


def _has_no_text(message: Any) -> bool:
    return isinstance(message, dict) and message.keys() == {"role"}


def _is_hidden(message: Any) -> bool:
    text = object_or_empty(message).get("content")
    return text is not None and is_withheld(text)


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
            ending = {key: details[key] for key in details.keys() & {"finish_reason"}}
            found.setdefault("gen_ai.completion", []).append(reply | ending)
        elif name.endswith(".message"):
            found.setdefault("gen_ai.prompt", []).append({"role": name.split(".")[1]} | details)
        else:
            found |= details
    return found
