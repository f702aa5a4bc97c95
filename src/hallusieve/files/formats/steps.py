"""The steps of a trace. Tools and retrievers give no answers, but evidence for the other steps."""

from typing import Any

from hallusieve.files.chats import is_chat, is_message, turns_of
from hallusieve.files.formats.attributes import first_at
from hallusieve.files.formats.exchange import Exchange, Place
from hallusieve.files.literals import unpack
from hallusieve.files.passages import retrieved

MODEL_KINDS = ("llm", "generation", "chat", "text_completion", "generate_content")
SOURCE_KINDS = ("tool", "execute_tool", "retriever", "retrieval", "reranker")
# The rows of batch files. The two share an id, as the steps of a trace do.
BATCH_REQUEST, BATCH_RESULT = "batch request", "batch result"
_OTHER_KINDS = ("embedding", "embeddings", "prompt", "parser", "guardrail", "evaluator", "event")
_ID_NAMES = (
    ("context.trace_id", "trace_id", "traceId"),
    ("context.span_id", "span_id", "spanId", "id"),
    ("parent_id", "parent_span_id", "parentSpanId", "parent_run_id", "parentObservationId"),
)


def step(kind: Any, ids: dict[str, Any]) -> Exchange:
    place = Place(*(str(first_at(ids, *names)[0] or "") for names in _ID_NAMES))
    kind = str(kind or "").lower()
    # A function of the user's is logged as a plain span or chain, whatever it does.
    output, name = _opened(ids.get("output", ids.get("outputs"))), str(ids.get("name")).lower()
    if ("retriev" in name or "search" in name) and isinstance(output, list) and not is_chat(output):
        kind = "retriever" if kind in ("span", "chain") else kind
    exchange = Exchange(kind=kind, place=place if place.trace else None)
    if exchange.kind in SOURCE_KINDS + _OTHER_KINDS:
        exchange.problem = f"a step of the kind {exchange.kind} holds no answer"
    return exchange


def take_step(exchange: Exchange, request: tuple[Any, str], reply: tuple[Any, str]) -> None:
    """Each side is a value and the path to it."""
    if exchange.kind in SOURCE_KINDS and not exchange.context:
        # Where the query was logged and no result, nothing was found.
        exchange.context += _results(reply[0]) or ("",) * (request[0] is not None)
    elif exchange.problem is None:
        if not exchange.values.keys() & {"question", "messages"}:
            exchange.take_request(*request)
        if exchange.answer is None:
            exchange.take_reply(*reply)


def _opened(output: Any) -> Any:
    data = unpack(output)
    wraps = isinstance(data, dict) and data.keys() in ({"output"}, {"documents"})
    return _opened(*data.values()) if wraps else data


def _results(output: Any) -> tuple[str, ...]:
    data = _opened(output)
    sources = turns_of([data], "output")[0].sources if is_message(data) else ()
    return sources or retrieved(data)
