"""One step of a trace, whichever tool logged it."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.exchange import Exchange, StepIds, is_envelope
from hallusieve.files.chats.failures import cause_of, error_in, notes_beside
from hallusieve.files.chats.tool_calls import arguments_text
from hallusieve.files.chats.tool_uses import Invocation
from hallusieve.files.chats.turns import is_chat
from hallusieve.files.columns import field_named
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text
from hallusieve.files.shapes import first_at
from hallusieve.files.traces.results import bare_output, is_withheld, passages_of, tells_of_failure
from hallusieve.records import Gap
from hallusieve.text.thinking import without_thinking

# The rows of batch files. The two share an id, as the steps of a trace do.
BATCH_REQUEST, BATCH_RESULT = "batch request", "batch result"


class Category(IntEnum):
    APPLICATION = 0  # a chain or an agent
    CALL = 1  # of a model
    SOURCE = 2  # a tool or a retriever
    ASIDE = 3  # gives neither answers nor evidence


_TOOLS = ("tool", "execute_tool")
_RETRIEVERS = ("retriever", "retrieval", "reranker", "rerank", "vector_db_retrieve")
_CALLS = ("llm", "generation", "chat", "chat_model", "completion", "text_completion")
_ASIDES = (
    *("embedding", "embeddings", "prompt", "parser", "guardrail", "evaluator", "event"),
    "create_agent",
)
_CATEGORY_OF_KIND = {
    **dict.fromkeys((*_CALLS, "generate_content"), Category.CALL),
    **dict.fromkeys(_TOOLS + _RETRIEVERS, Category.SOURCE),
    **dict.fromkeys(_ASIDES, Category.ASIDE),
}
# These may be all that a sound trace holds, as a health check's GET request may.
_CHORES = ("embedding", "embeddings", "evaluator", "create_agent")
_FUNCTIONS = ("span", "chain", "task", "execute_task", "unknown")
_ID_NAMES = (
    ("context.trace_id", "trace_id", "traceId"),
    ("context.span_id", "span_id", "spanId", "id"),
    (
        *("parent_id", "parent_span_id", "parentSpanId", "parent_run_id"),
        *("parentObservationId", "parent_observation_id"),
    ),
)
_TIMES = (
    *("end_time", "endTime", "endTimeUnixNano", "end_time_unix_nano"),
    *("start_time", "startTime", "startTimeUnixNano", "start_time_unix_nano"),
)
_STATES = (
    *("status.status_code", "status.code", "status_code", "statusCode", "status"),
    *("level", "langfuse.observation.level"),
)
_FAILED_STATES = ("error", "status_code_error", "2")
_ERRORS = ("status.description", "status.message", "status_message", "statusMessage")
_MODEL_KEYS = ("gen_ai.request.model", "llm.model_name", "llm.output_messages", "gen_ai.completion")
_TOOL_NAMES = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name", "name")

Logged = tuple[Any, str]  # a value, and the path to it


@dataclass(slots=True)
class Step(Exchange):
    """A span, a run or an observation."""

    category: Category = Category.APPLICATION
    time: str = ""
    fault: Gap | None = None  # keeps it from being judged wherever it stands in its trace
    is_unlogged: bool = False  # a tool or a retriever whose result is missing
    has_columns: bool = False  # the user's own columns say what to judge
    is_whole_trace: bool = False  # its row holds all the other steps too
    is_chore: bool = False  # known to be no request for an answer, such as a health check
    drafts: tuple[str, ...] = ()  # a model's words among its evidence
    tool: Invocation | None = None  # of a tool's step, whose passages are in `context`

    @property
    def is_asked(self) -> bool:
        return bool(self.values.keys() & {"question", "messages"})

    @property
    def calls_tools(self) -> bool:
        return bool(self.reply and self.reply[-1].calls) and not self.reply[-1].sources

    @property
    def said(self) -> str:
        if self.answer is None or self.error:
            return ""
        return without_thinking(as_text(self.answer)).strip()


def new_step(kind: Any, logged: dict[str, Any], output: Any) -> Step:
    """Without its texts, which `take_texts` adds."""
    ids = StepIds(*(str(first_at(logged, *names)[0] or "") for names in _ID_NAMES))
    kind, name = str(kind or "").lower(), str(logged.get("name")).lower()
    # A function of the user's is logged as a plain span or chain, whatever it does.
    if kind in _FUNCTIONS and ("retriev" in name or "search" in name):
        found = bare_output(output)
        if isinstance(found, list) and not is_chat(found):
            kind = "retriever"
    if not kind and first_at(logged, *_MODEL_KEYS)[0] is not None:
        kind = "llm"
    method = first_at(logged, "http.request.method", "http.method")[0]
    tool = Invocation(as_text(first_at(logged, *_TOOL_NAMES)[0] or "")) if kind in _TOOLS else None
    return Step(
        kind=kind,
        ids=ids if ids.trace else None,
        category=_CATEGORY_OF_KIND.get(kind, Category.APPLICATION),
        time=as_text(first_at(logged, *_TIMES)[0] or ""),
        is_chore=kind in _CHORES or method in ("GET", "HEAD", "OPTIONS"),
        error=_error(logged),
        defect=notes_beside(logged)[1],
        tool=tool,
    )


def take_texts(step: Step, request: Logged, reply: Logged) -> None:
    if step.category == Category.SOURCE:
        _take_result(step, request[0], reply[0])
    elif step.category != Category.ASIDE:
        try:
            if not step.is_asked and not is_withheld(request[0]):
                step.take_request(*request)
            if step.answer is None and step.category == Category.CALL and _is_own_error(reply[0]):
                step.put("answer", *reply)
            elif step.answer is None and not _is_nothing(reply[0]):
                step.take_reply(*reply)
        except HallusieveError as error:
            # That is no fault in an inner step, whose texts are not needed.
            step.problem = str(error)


def note_columns(step: Step, row: dict[str, Any]) -> None:
    given = (key for key in row if row[key] is not None and key not in step.replaced)
    step.has_columns = any(field_named(key) in ("answer", "messages", "samples") for key in given)


def _is_nothing(output: Any) -> bool:
    return is_withheld(data := bare_output(output)) or data == {}


def _is_own_error(output: Any) -> bool:
    """A text such as {"error": "No such order."}, which a model wrote as it was asked to."""
    is_json = isinstance(output, str) and bool(error_in(unpack(output)))
    return is_json and not is_envelope(output, of_application=False)


def _take_result(step: Step, arguments: Any, result: Any) -> None:
    if step.error:
        step.context = [""]
    else:
        found = passages_of(result, arguments, is_tool=step.kind in _TOOLS)
        step.is_unlogged = found is None
        step.context = list(found or ())
    if tool := step.tool:
        tool.arguments = "" if is_withheld(arguments) else arguments_text(arguments)
        if step.error or tells_of_failure(result):
            tool.outcome, tool.error = "failed", step.error or "\n".join(step.context)
        elif not step.is_unlogged:
            tool.outcome = "returned"


def _error(logged: dict[str, Any]) -> str:
    states = (str(first_at(logged, path)[0]).lower() for path in _STATES)
    cause = cause_of(first_at(logged, "error.type", "error")[0])
    if not cause and not any(state in _FAILED_STATES for state in states):
        return ""
    return cause_of(first_at(logged, *_ERRORS)[0]) or cause or "no cause was logged"
