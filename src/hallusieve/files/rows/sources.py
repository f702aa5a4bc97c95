"""What a row's answer may rest on: its context, and what its conversation holds besides."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Any

from hallusieve.files.chats.echoes import without_echoes, without_replies
from hallusieve.files.chats.passages import passages, retrieved
from hallusieve.files.chats.tool_uses import Invocation, Pairing, tool_uses
from hallusieve.files.chats.transcripts import spoken_by
from hallusieve.files.chats.turns import SYSTEM_ROLES, Turn, asked_at, unknown_roles
from hallusieve.files.record import Warn
from hallusieve.files.rows.fields import Fields
from hallusieve.files.unread import advice_on
from hallusieve.records import PASTED_CHARACTERS

_SEVERAL_SENTENCES = re.compile(r"[.!?\n]\s+\S|\n\S|[。！？]\S")
# A result may repeat an earlier call or reply, as a memory does. The bound keeps reading linear.
_RECENT = 32


def source_fields(
    fields: Fields, conversations: Sequence[Sequence[Turn]], warn: Warn
) -> dict[str, Any]:
    """The fields of a Row that hold its sources, and the calls that gave them."""
    given = _given_context(fields, warn)
    if fields.chosen.get("context") == "":
        return {}
    if "context" not in fields.chosen:
        if fields.exchange.context:
            given += _besides(given, fields.exchange.context)
        for path in fields.exchange.unread:
            warn(advice_on(path))
    context = tuple(filter(None, given))
    implied: list[str] = []
    said: list[str] = []
    accounts: list[list[Invocation]] = []
    has_retrieval = bool(given)
    for conversation in conversations:
        found, invocations = _evidence_in(conversation, context)
        implied += found
        accounts.append(invocations)
        said += _user_words(conversation, bool(context), bool(implied))
        has_retrieval |= any(turn.sources for turn in conversation)
        for role in unknown_roles(conversation):
            warn(f"messages of the role {role[:40]!r} are not read; call it tool or assistant")
        if any(turn.has_unread for turn in conversation):
            warn("images, audio, files and unknown parts of messages are not read as evidence")
    uses = tool_uses([*accounts, *fields.exchange.invocations], {*context, *implied})
    if not (given or implied or said):
        return {"tool_uses": uses}
    more = _besides(context, filter(None, implied))
    user_words = _besides(context + more, said)
    if not (context or more or user_words):
        more = ("",)
    return {
        "context": context,
        "implied_context": more,
        "user_words": user_words,
        "has_retrieval": has_retrieval and not context,
        "tool_uses": uses,
    }


def _evidence_in(
    turns: Sequence[Turn], context: Sequence[str]
) -> tuple[list[str], list[Invocation]]:
    """Documents, tool results and system prompts. The assistant vouches for nothing."""
    system = [spoken_by("", turn.said) for turn in turns if turn.role in SYSTEM_ROLES]
    found: list[str] = []
    calls: deque[str] = deque(maxlen=_RECENT)
    replies: deque[str] = deque(maxlen=_RECENT)
    pairing = Pairing()
    for turn in turns:
        calls += turn.calls
        kept = {}
        for source in turn.sources:
            known = [*context, *system, *found[-_RECENT:]]
            found.append(without_replies(without_echoes(source, calls), replies, known))
            kept[source] = found[-1]
        pairing.add(turn.events, kept)
        if reply := turn.said if turn.role == "assistant" else spoken_by("assistant", turn.said):
            replies.append(reply)
    return found + list(filter(str.strip, system)), pairing.invocations


def _user_words(turns: Sequence[Turn], has_context: bool, has_evidence: bool) -> list[str]:
    """The earlier messages, and the last one if it is more than the question."""
    if (last := asked_at(turns)) is None:
        return []
    said = [spoken_by("user", turn.said) for turn in turns if turn.role in SYSTEM_ROLES]
    said += [turn.said for turn in turns[:last] if turn.role == "user"]
    said = list(filter(str.strip, said))
    # Many applications paste their documents into the question.
    asked = "" if has_context else turns[last].said.strip()
    is_more = has_evidence or said or len(asked) > PASTED_CHARACTERS
    return [*said, asked] if is_more and _SEVERAL_SENTENCES.search(asked) else said


def _given_context(fields: Fields, warn: Warn) -> tuple[str, ...]:
    found = fields.best("context")
    if found is None:
        return ()
    filled = fields.filled("context")
    # Tools that always write several such columns leave an empty list in the unused ones.
    if len(filled) > 1:
        found = next((each for each in filled if passages(each.value)), found)
    others = filled[filled.index(found) + 1 :] if filled else []
    for other in others:
        if retrieved(other.value) != retrieved(found.value):
            used, left = found.column.name, other.column.name
            warn(
                f"both {used!r} and {left!r} hold a context, and {used!r} was used; "
                f"for the other, give --column context={left}"
            )
    if found.column.numbered:
        return tuple(passage for cell in found.value for passage in passages(cell))
    return retrieved(found.value)


def _besides(known: Iterable[str], more: Iterable[str]) -> tuple[str, ...]:
    held = set(known)
    return tuple(text for text in dict.fromkeys(more) if text not in held)
