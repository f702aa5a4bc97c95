"""A tool's result without what it only repeats of the model's own calls and replies.

A tool that returns a name, a number or a search term beside other data confirms it, so these stay.
What goes is a statement that comes back word for word, and a result that adds nothing to its call.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial, reduce
from typing import Any

from hallusieve.files.chats.transcripts import spoken_by
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text
from hallusieve.files.shapes import leaves
from hallusieve.text.normalising import question_key, words
from hallusieve.text.sentences import sentence_spans

_STOPS = (".", "!", "?", "。", "！", "？")
# Marks after which a tool quotes its call, as in "Saved: ...".
_OPENERS = (*_STOPS, "\n", ":", "：", "=", '"', "'", "“", "‘", "«", "「", "`", "(", "[", ">")
# A shorter text is a search term and no statement, unless it ends with a full stop.
_STATEMENT_WORDS = 4


def without_echoes(result: str, arguments: Sequence[str]) -> str:
    """`arguments` holds the text of each call's arguments. Without an echo, nothing changes."""
    if not arguments:
        return result
    calls = [_call(text) for text in arguments]
    fields = {field for own, _ in calls for field in own}
    given = {text for _, text in fields}
    # A lone word or number may equal an argument by chance, unless it also has its name.
    repeats = [
        (name, text) in fields or (text in given and len(words(text)) > 1)
        for name, text in _fields(result)
    ]
    if repeats and all(repeats):
        return ""
    statements = {text for _, own in calls for text in own}
    return _cut_all(result, statements) if statements else result


def without_statements(arguments: str) -> str:
    """A call's arguments without the sentences that the model put into them."""
    _, statements = _call(arguments)
    return _cut_all(arguments, statements)


def without_replies(result: str, replies: Sequence[str], known: Sequence[str]) -> str:
    """Without the assistant's `replies`, but for what they quote of the `known` evidence.

    The document that a reply quotes may not be logged. So a line goes only if it holds nothing
    else, and if either all of the text is from replies or all of a reply is in the text.
    """
    said = [statement_keys(reply) for reply in replies]

    def cut(text: str) -> str:
        text = spoken_by("", text) + spoken_by("user", text)
        if not any(said):
            return text
        held = statement_keys(text)
        own = held if held <= set().union(*said) else set().union(*filter(held.issuperset, said))
        own = {key for key in own if not any(key in _folded(each) for each in known)}
        lines = ((line, statement_keys(line)) for line in text.splitlines(keepends=True))
        return "".join(line for line, keys in lines if not (keys and keys <= own)) if own else text

    return as_text(_without(result, cut))


@lru_cache(maxsize=256)
def statement_keys(text: str) -> frozenset[str]:
    """Its sentences, whatever their case and markup, and without a label such as "Memory:"."""
    sentences = (text[start:end].rpartition(": ")[2] for start, end in sentence_spans(text))
    return frozenset(question_key(s) for s in sentences if len(words(s)) >= _STATEMENT_WORDS)


_folded = lru_cache(maxsize=256)(question_key)


@lru_cache(maxsize=64)
def _call(arguments: str) -> tuple[set[tuple[str | None, str]], set[str]]:
    """Its fields, and the statements in them."""
    fields = set(_fields(arguments))
    texts = {text for _, text in fields}
    sentences = {text[start:end] for text in texts for start, end in sentence_spans(text)}
    return fields, set(filter(_is_statement, texts | sentences))


def _fields(text: str) -> list[tuple[str | None, str]]:
    return [(key, as_text(value).strip()) for key, value in leaves(text)]


def _cut_all(text: str, statements: Iterable[str]) -> str:
    # The longest first, so that a text goes as a whole before its sentences are looked for.
    longest_first = sorted(statements, key=lambda statement: (-len(statement), statement))
    return as_text(_without(text, partial(reduce, _cut, longest_first)))


def _is_statement(text: str) -> bool:
    length = len(words(text))
    if text.endswith(_STOPS):
        return length > 1 and not text.endswith(("?", "？"))
    initials = [word[0] for word in text.split() if word[0].isalpha()]
    is_name = 2 * sum(map(str.isupper, initials)) > len(initials)
    return length >= _STATEMENT_WORDS and not is_name


def _without(value: Any, cut: Callable[[str], str]) -> Any:
    """A field or an item that held nothing but an echo goes with it."""
    if isinstance(value, dict):
        kept = {key: _without(inner, cut) for key, inner in value.items()}
        return {key: inner for key, inner in kept.items() if inner != "" or value[key] == ""}
    if isinstance(value, list):
        return [kept for item in value if (kept := _without(item, cut)) != "" or item == ""]
    if not isinstance(value, str):
        return value
    if (record := unpack(value)) is not value:
        kept = _without(record, cut)
        return value if kept == record else as_text(kept)
    text = cut(value)
    return value if text == value else text.strip()


def _cut(text: str, statement: str) -> str:
    """Remove the statement in any case, but not where it is part of a sentence or a title."""
    core = statement.rstrip("".join(_STOPS))
    if core.lower() not in text.lower():
        return text
    stop = re.escape(statement[len(core) :])
    kept, *rest = re.split(rf"({re.escape(core)}(?:{stop}(?!\d))?)", text, flags=re.IGNORECASE)
    for echo, after in zip(rest[::2], rest[1::2], strict=True):
        before, following = kept.rstrip(" "), after.lstrip(" ")[:1]
        runs_on = following.isalnum() or following in (":", ",") or after[1:2].isdigit()
        is_set_off = (not before or before.endswith(_OPENERS)) and not runs_on
        # A search term that comes back with a capital and a full stop is a document's sentence.
        is_found = echo[0].isupper() and core[0].islower() and following in _STOPS
        kept += after if (is_set_off and not is_found) or echo.endswith(_STOPS) else echo + after
    return kept
