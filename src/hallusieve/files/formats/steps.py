"""The steps of a trace. Tools and retrievers give no answers, but evidence for the other steps."""

from typing import Any

from hallusieve.files.chats import is_message, turns_of
from hallusieve.files.formats.attributes import first_at
from hallusieve.files.formats.exchange import Exchange, Place
from hallusieve.files.literals import unpack
from hallusieve.files.passages import retrieved

MODEL_KINDS = ("llm", "generation", "chat", "text_completion", "generate_content")
SOURCE_KINDS = ("tool", "execute_tool", "retriever", "retrieval", "reranker")
_OTHER_KINDS = ("embedding", "embeddings", "prompt", "parser", "guardrail", "evaluator", "event")
_ID_NAMES = (
    ("context.trace_id", "trace_id", "traceId"),
    ("context.span_id", "span_id", "spanId", "id"),
    ("parent_id", "parent_span_id", "parentSpanId", "parent_run_id", "parentObservationId"),
)


def step(kind: Any, ids: dict[str, Any]) -> Exchange:
    place = Place(*(str(first_at(ids, *names)[0] or "") for names in _ID_NAMES))
    exchange = Exchange(kind=str(kind or "").lower(), place=place if place.trace else None)
    if exchange.kind in SOURCE_KINDS + _OTHER_KINDS:
        exchange.problem = f"a step of the kind {exchange.kind} holds no answer"
    return exchange


def take_step(exchange: Exchange, request: tuple[Any, str], reply: tuple[Any, str]) -> None:
    """Each side is a value and the path to it."""
    if exchange.kind in SOURCE_KINDS and not exchange.context:
        exchange.context += _results(reply[0])
    elif exchange.problem is None:
        if not exchange.values.keys() & {"question", "messages"}:
            exchange.take_request(*request)
        if exchange.answer is None:
            exchange.take_reply(*reply)


def _results(output: Any) -> tuple[str, ...]:
    data = unpack(output)
    if isinstance(data, dict) and data.keys() in ({"output"}, {"documents"}):
        return _results(*data.values())
    sources = turns_of([data], "output")[0].sources if is_message(data) else ()
    return sources or retrieved(output)
