"""Requests and responses of the providers' APIs, alone, in batch files or in Bedrock's logs."""

from typing import Any

from hallusieve.files.chats.exchange import Exchange, StepIds, is_completion
from hallusieve.files.chats.failures import cause_of, error_in
from hallusieve.files.chats.turns import is_chat
from hallusieve.files.endings import FEEDBACK_KEYS, REASON_KEYS, defect_of
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text
from hallusieve.files.traces.steps import BATCH_REQUEST, BATCH_RESULT
from hallusieve.records import FAILED, NO_EVIDENCE

_RESPONSE_KEYS = ("choices", "candidates", *FEEDBACK_KEYS)
COLUMNS = {
    *("custom_id", "request", "body", "params", "instructions", "contents"),
    *("modelInput", "schemaType", "incomplete_details", "done", *_RESPONSE_KEYS, *REASON_KEYS),
}
_PROMPT_KEYS = {"messages", "input", "prompt", "contents", "inputText"}
_OF_GEMINI_REQUEST = ("contents", "config", "systemInstruction", "system_instruction")
_OF_GEMINI_RESPONSE = ("automatic_function_calling_history", *_RESPONSE_KEYS)
_OF_REPLY = ("role", "content", "refusal", "tool_calls")


def adapt(row: dict[str, Any]) -> Exchange | None:
    exchange = Exchange()
    _take_request(row, exchange)
    _take_response(row, exchange)
    if "custom_id" in row:
        _take_batch_result(row, exchange)
        if row["custom_id"] is not None and exchange != Exchange():
            is_request = exchange.answer is None and not (exchange.problem or exchange.defect)
            exchange.kind = BATCH_REQUEST if is_request else BATCH_RESULT
            exchange.ids = StepIds(as_text(row["custom_id"]), "", "")
    return None if exchange == Exchange() else exchange


def _take_request(row: dict[str, Any], exchange: Exchange) -> None:
    for column in ("request", "body", "params", "modelInput"):
        request = _body(row.get(column))
        if isinstance(request, dict) and _PROMPT_KEYS & request.keys():
            exchange.take_request(request, _path(row, column))
    if is_chat(row.get("output")) or (row.get("model") and row.get("input")):
        exchange.put("system", row.get("instructions"), "instructions")
    if is_chat(row.get("contents")) or (row.get("contents") and is_completion(row)):
        exchange.take_request(_columns(row, _OF_GEMINI_REQUEST), "row")


def _take_response(row: dict[str, Any], exchange: Exchange) -> None:
    if row.get("schemaType") == "ModelInvocationLog":
        _take_invocation(row, exchange)
    elif "modelInput" in row:
        exchange.take_reply(row.get("modelOutput"), "modelOutput")
        _note_failure(exchange, row.get("error"))
    elif is_completion(row) and "choices" in row:
        exchange.take_alternatives(unpack(row["choices"]), "choices")
    elif is_completion(row):
        exchange.take_reply(_columns(row, _OF_GEMINI_RESPONSE), "row")
    elif row.get("role") == "assistant" and "content" in row:
        exchange.take_reply(_columns(row, _OF_REPLY), "content")
    # Ollama's `context` is the conversation as the numbers of its tokens.
    if "done" in row and row.keys() & {"done_reason", "model"}:
        exchange.replaced.add("context")
    if exchange.values and "request" in row:
        _note_error_as_response(row, exchange)
    ending = _columns(row, ("incomplete_details", "object", "status", "model", "done"))
    exchange.defect = exchange.defect or defect_of(ending)


def _note_error_as_response(row: dict[str, Any], exchange: Exchange) -> None:
    """No provider answers with a bare message, which is how AWS words its errors."""
    response = row.get("response")
    if isinstance(response, dict) and response.keys() in ({"message"}, {"Message"}):
        [message] = response.values()
        error = cause_of(message) if isinstance(message, str) else ""
    else:
        status = _columns(row, ("status_code", "statusCode")) | {"message": response}
        error = error_in(unpack(response)) or error_in(status)
    if error:
        exchange.fail(error)


def _take_batch_result(row: dict[str, Any], exchange: Exchange) -> None:
    response, result = unpack(row.get("response")), unpack(row.get("result"))
    failure = unpack(row.get("error")) if response is None else None
    if isinstance(response, dict) and "body" in response:
        exchange.replaced.add("response")
        if response.get("status_code") in (200, None):
            exchange.take_reply(response["body"], "response.body")
        else:
            failure = response["body"] or f"status {response['status_code']}"
    elif isinstance(result, dict) and "type" in result:
        if result["type"] == "succeeded":
            exchange.take_reply(result.get("message"), "result.message")
        else:
            failure = result.get("error") or result["type"]
    _note_failure(exchange, failure)


def _take_invocation(row: dict[str, Any], exchange: Exchange) -> None:
    exchange.replaced |= {"input", "output"}
    _note_failure(exchange, row.get("errorCode"))
    for side, take in (("input", exchange.take_request), ("output", exchange.take_reply)):
        logged = unpack(row.get(side))
        if isinstance(logged, dict) and (body := logged.get(f"{side}BodyJson")):
            take(body, f"{side}.{side}BodyJson")
        elif not exchange.problem:
            exchange.problem = f"the {side} was not logged here; Bedrock keeps a large one in S3"
            exchange.status = NO_EVIDENCE


def _columns(row: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: unpack(row[name]) for name in names if row.get(name) is not None}


def _note_failure(exchange: Exchange, failure: Any) -> None:
    if failure:
        exchange.problem = f"the logged request failed: {as_text(failure)[:200]}"
        exchange.status = FAILED


def _body(request: Any) -> Any:
    request = unpack(request)
    return unpack(request.get("body", request)) if isinstance(request, dict) else None


def _path(row: dict[str, Any], column: str) -> str:
    return f"{column}.body" if "body" in unpack(row[column]) else column
