"""A reply that only calls tools, as an answer whose arguments can be checked."""

from collections.abc import Sequence
from itertools import takewhile

from hallusieve.files.chats.tool_calls import ToolCall
from hallusieve.files.chats.turns import Turn
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text
from hallusieve.text.arguments import exact_values


def call_answer(turns: Sequence[Turn]) -> tuple[str, list[Turn]] | None:
    """The JSON text of the calls that end a conversation, and the turns before them.

    None if no argument is exact, or if one may come from a part that is not read, such as an image.
    """
    before = len(turns) - len(list(takewhile(_only_asks, reversed(turns))))
    calls = [
        {"name": call.name, "arguments": unpack(call.arguments) or {}}
        for turn in turns[before:]
        for call in turn.events
        if isinstance(call, ToolCall)
    ]
    text = as_text(calls[0] if len(calls) == 1 else calls)
    if not exact_values(text) or any(turn.has_unread for turn in turns):
        return None
    return text, list(turns[:before])


def _only_asks(turn: Turn) -> bool:
    """The Responses API has an item for each of the calls that a model makes at once."""
    are_open = all(isinstance(each, ToolCall) and each.outcome == "pending" for each in turn.events)
    return turn.role == "assistant" and not turn.sources and are_open
