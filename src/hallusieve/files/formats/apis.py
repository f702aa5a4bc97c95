"""Requests and responses of the OpenAI and Anthropic APIs, alone or in batch files."""

from typing import Any

from hallusieve.files.chats import is_chat
from hallusieve.files.formats.exchange import Exchange, Place, is_completion
from hallusieve.files.formats.steps import BATCH_REQUEST, BATCH_RESULT
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text

COLUMNS = {"custom_id", "request", "body", "params", "choices", "instructions", "stop_reason"}
_PROMPT_KEYS = {"messages", "input", "prompt", "contents"}


def adapt(row: dict[str, Any]) -> Exchange | None:
    exchange = Exchange()
    for column in ("request", "body", "params"):
        request = _body(row.get(column))
        if isinstance(request, dict) and _PROMPT_KEYS & request.keys():
            exchange.take_request(request, _path(row, column))
    if is_chat(row.get("output")) or (row.get("model") and row.get("input")):
        exchange.put("system", row.get("instructions"), "instructions")
    if is_completion(row) and "choices" in row:
        exchange.take_alternatives(unpack(row["choices"]), "choices")
    elif row.get("role") == "assistant":
        exchange.take_reply({"role": "assistant", "content": unpack(row.get("content"))}, "content")
    if "custom_id" in row:
        _take_batch_result(row, exchange)
        if row["custom_id"] is not None and exchange != Exchange():
            is_request = exchange.answer is None and not exchange.problem
            exchange.kind = BATCH_REQUEST if is_request else BATCH_RESULT
            exchange.place = Place(as_text(row["custom_id"]), "", "")
    return None if exchange == Exchange() else exchange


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
    if failure:
        exchange.problem = f"the logged request failed: {as_text(failure)[:200]}"


def _body(request: Any) -> Any:
    request = unpack(request)
    return unpack(request.get("body", request)) if isinstance(request, dict) else None


def _path(row: dict[str, Any], column: str) -> str:
    return f"{column}.body" if "body" in unpack(row[column]) else column
