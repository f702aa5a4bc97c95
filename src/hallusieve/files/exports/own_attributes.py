"""Spans outside the conventions: those of Vercel's AI SDK, and an application's own."""

import re
from typing import Any

from hallusieve.files.columns import field_named
from hallusieve.files.shapes import first_at
from hallusieve.files.traces.results import is_withheld
from hallusieve.files.traces.steps import Logged, Step
from hallusieve.files.unread import could_be_evidence

# By the last part of `ai.operationId`. Any other, such as generateText, is the loop around them.
_VERCEL_KINDS = {
    **dict.fromkeys(("doGenerate", "doStream"), "llm"),
    **dict.fromkeys(("embed", "embedMany", "doEmbed"), "embedding"),
    **dict.fromkeys(("rerank", "doRerank"), "parser"),  # they log an order, and no new text
    "toolCall": "tool",
}
# The word that says what an attribute holds, as in app.final_answer or llm.response.text.
_WORD = re.compile(r"([^\W_]+?)(?:[._](?:text|content|value))?$")


def vercel_kind(span: dict[str, Any]) -> str | None:
    operation = first_at(span, "ai.operationId")[0]
    return operation and _VERCEL_KINDS.get(str(operation).rpartition(".")[2], "agent")


def vercel_reply(span: dict[str, Any]) -> Logged:
    text, path = first_at(span, "ai.response.text", "ai.response.object", "ai.result.text")
    calls = first_at(span, "ai.response.toolCalls", "ai.result.toolCalls")[0]
    if not (text or calls):
        return None, path
    return [{"content": text or "", "tool_calls": calls}], path


def take_named(step: Step, attributes: dict[str, Any], root: str) -> None:
    """Attributes that are named as our columns are. Without an answer none of them is read."""
    found: dict[str, Logged] = {}
    for key, value in attributes.items():
        word = _WORD.search(key[-100:])
        name = field_named(key.rpartition(".")[2]) or (word and field_named(word[1]))
        # Of several, the longest is the text, and the others are notes such as cache.response=hit.
        is_text = isinstance(value, str | list) and not is_withheld(value)
        if name and is_text and len(str(value)) > _length(found.get(name)):
            found[name] = value, f"{root}.{key}"
    answer, path = found.get("answer", ("", ""))
    asked = found.get("messages") or found.get("question")
    if answer and (asked or path.endswith("answer") or could_be_evidence(answer)):
        if asked and not step.is_asked:
            step.take_request(*asked)
        for name in {"system", "context"} & found.keys():
            step.put(name, *found[name])
        step.take_reply(answer, path)


def _length(logged: Logged | None) -> int:
    return len(str(logged[0])) if logged else 0
