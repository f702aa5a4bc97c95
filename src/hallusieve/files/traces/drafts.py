"""A draft is what one call wrote and a later call was shown. It is no evidence for the answer."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.echoes import without_echoes
from hallusieve.files.chats.turns import SYSTEM_ROLES, text_of, turns_of
from hallusieve.files.traces.steps import Category, Step
from hallusieve.records import PASTED_CHARACTERS, Row

# A shorter text that does not end as a sentence does is a query or a label.
_DRAFT_WORDS = 8
_MOSTLY = 0.75
_STOPS = (".", "!", "。", "！")


class ModelCall(NamedTuple):
    said: str
    shown: list[str]  # the evidence in its prompt
    has_messages: bool
    repeats: bool  # what it said was in its prompt already


def call_of(step: Step) -> ModelCall:
    evidence, asked = _prompt_texts(step, "messages")
    evidence += filter(None, step.context)
    repeats = any(step.said in text for text in evidence + asked)
    shown = evidence + [text for text in asked if len(text) > PASTED_CHARACTERS]
    return ModelCall(step.said, shown, "messages" in step.values, repeats)


def take_drafts(step: Step, others: list[ModelCall]) -> None:
    """Note the drafts in the step's prompt, and add the evidence from which they were written."""
    calls = [call for call in others if call.has_messages and not call.repeats and _is_draft(call)]
    if not calls:
        return
    # Only the prompt is searched: drafts in a tool's results were removed with the trace.
    evidence, asked = _prompt_texts(
        step, "messages" if step.category == Category.CALL else "prompt"
    )
    seen = evidence + asked
    # The last first, as a draft may rest on an earlier one.
    for call in reversed(calls):
        if call.said not in step.drafts and any(call.said in text for text in seen):
            more = [text for text in call.shown if not any(text in known for known in seen)]
            step.drafts += (call.said,)
            step.context += more
            seen += more
    # Beside a context the last message counts as the question, though it may hold documents too.
    if step.drafts and step.context:
        step.context += [text for text in asked[-1:] if len(text) > PASTED_CHARACTERS]


def shared_words(call: ModelCall, answer: str) -> int:
    """0 unless one text is mostly within the other. A query shares words, and wrote no answer."""
    said, given = (set(re.findall(r"\w+", text.casefold())) for text in (call.said, answer))
    within = [given, said] if _is_draft(call) else [given]
    shared = len(said & given)
    return shared if any(shared >= _MOSTLY * len(words) for words in within) else 0


def without_drafts(row: Row, drafts: tuple[str, ...]) -> Row:
    def cleared(passages: tuple[str, ...]) -> tuple[str, ...]:
        for draft in drafts:
            passages = tuple(passage.replace(draft, "") for passage in passages)
        return tuple(passage for passage in passages if passage.strip())

    context, implied = cleared(row.context), cleared(row.implied_context)
    user_words = cleared(row.user_words)
    if row.sources and not (context or implied or user_words):
        implied = ("",)
    uses = tuple(use._replace(result="".join(cleared((use.result,)))) for use in row.tool_uses)
    return replace(
        row, context=context, implied_context=implied, user_words=user_words, tool_uses=uses
    )


def _is_draft(call: ModelCall) -> bool:
    length = len(call.said.split())
    if call.said.endswith(_STOPS):
        return length > 2 or not call.said.isascii()
    return length >= _DRAFT_WORDS and not call.said.endswith("?")


def _prompt_texts(step: Step, messages: str) -> tuple[list[str], list[str]]:
    """System prompts, documents and tools' results, and apart from them the user's messages."""
    evidence: list[str] = []
    asked: list[str] = []
    # Messages that cannot be read are named in their own row.
    with suppress(HallusieveError):
        if "system" in step.values:
            evidence.append(text_of(*step.values["system"]))
        calls: tuple[str, ...] = ()
        for turn in turns_of(*step.values[messages]) if messages in step.values else ():
            calls = turn.calls or calls
            evidence += [without_echoes(source, calls) for source in turn.sources]
            if turn.role in SYSTEM_ROLES:
                evidence.append(turn.said)
            elif turn.role == "user":
                asked.append(turn.said)
    return list(filter(str.strip, evidence)), list(filter(str.strip, asked))
