"""Test cases of deepeval and samples of ragas. Most of their columns are known by name."""

from typing import Any

from hallusieve.files.chats.exchange import Exchange
from hallusieve.files.chats.tool_calls import call_from
from hallusieve.files.chats.tool_uses import Invocation
from hallusieve.files.chats.turns import is_chat
from hallusieve.files.literals import unpack
from hallusieve.files.shapes import first_at, objects_at
from hallusieve.files.traces.results import RESULT_UNLOGGED, passages_of

_TOOLS = ("tools_called", "toolsCalled")
_CONTEXTS = ("retrieval_context", "retrievalContext")
COLUMNS = {"turns", "retrieved_context_ids", *_TOOLS}


def adapt(row: dict[str, Any]) -> Exchange | None:
    exchange = Exchange()
    turns = objects_at(row, "turns") if is_chat(row.get("turns")) else []
    if turns:
        exchange.put("messages", row["turns"], "turns")
    is_unlogged = bool(unpack(row.get("retrieved_context_ids")))
    invocations = []
    for holder in (row, *turns):
        for call in objects_at(holder, *_TOOLS):
            arguments = first_at(call, "input_parameters", "inputParameters")[0]
            found = passages_of(call.get("output"), arguments, is_tool=True)
            exchange.context += found or ()
            is_unlogged |= found is None
            name, given, _, outcome, error = call_from(call)
            invocations.append(Invocation(name, given, outcome, error, found or ()))
    if invocations:
        exchange.invocations.append(invocations)
    # A turn often names its tools without their results, and gives those as its context.
    if is_unlogged and not any(first_at(turn, *_CONTEXTS)[0] for turn in turns):
        exchange.missing = RESULT_UNLOGGED
    return None if exchange == Exchange() else exchange
