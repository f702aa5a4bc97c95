"""A tool that stores what the assistant gives it shows that it was stored, not that it is true."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import regex

from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text
from hallusieve.grounding.claims import claims_of
from hallusieve.grounding.remarks import is_singular
from hallusieve.grounding.terms import content_terms, terms
from hallusieve.records import Row, ToolUse
from hallusieve.text.normalising import well_formed, words

# The first word of such a tool's name, and the word with which its result acknowledges.
# A tool that updates something is not among them: it makes the new value true.
_STORING = {"save", "remember", "memorize", "memorise"}
_STORED = {"saved", "stored", "noted", "remembered", "memorized", "memorised", "recorded", "logged"}
# What a tool of such a name returns is a finding, even if that is "Payment recorded".
_READING = {"get", "search", "find", "lookup", "fetch", "read", "retrieve"}
# A file that was saved is where the call has put it.
_PLACES = {"path", "file", "filename", "filepath"}
# A text with more words of its own is a finding, in which those words are ordinary ones.
_RECEIPT_WORDS = 6
_PART_OF_NAME = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+")


def without_stored_values(row: Row) -> Row:
    """Takes out of such calls, and of their results, what the answer states as a fact.

    A value that the user or a document gave is still supported by them.
    """
    storing = {use[:2] for use in row.tool_uses if use.outcome == "returned" and _stores(use)}
    if not storing:
        return row
    claims = claims_of(well_formed(row.answer or ""), well_formed(row.question))
    uses = []
    results: dict[str, str] = {}
    for use in row.tool_uses:
        if use[:2] in storing:
            deeds = set(terms(" ".join([*_STORED, *_words_of_name(use.name)[:1]])))
            # "I have put that down" and "It is saved" only report the call.
            facts = [c for c in claims if not is_singular(c.text) and deeds.isdisjoint(c.terms)]
            struck = _stored_terms(use) & {term for claim in facts for term in claim.terms}
            results[use.result] = _cut(results.get(use.result, use.result), struck)
            use = use._replace(arguments=_cut(use.arguments, struck))
        uses.append(use)
    return replace(
        row,
        context=tuple(results.get(chunk, chunk) for chunk in row.context),
        tool_uses=tuple(use._replace(result=results.get(use.result, use.result)) for use in uses),
    )


def _stores(use: ToolUse) -> bool:
    named = _words_of_name(use.name)
    if not _STORING.isdisjoint(named[:1]):
        return True
    if _STORING.isdisjoint(named) and not _READING.isdisjoint(named):
        return False
    given = {word for _, text in _leaves(use.arguments) for word in words(text)}
    for name, text in _leaves(use.result):
        said = _words_of_name(name) if text.lower() == "true" else words(text)
        own = set(said) - given
        if len(own) <= _RECEIPT_WORDS and own & _STORED:
            return True
    return False


def _stored_terms(use: ToolUse) -> set[str]:
    values: set[str] = set()
    places: set[str] = set()
    for name, text in _leaves(use.arguments):
        is_place = "".join(_words_of_name(name)) in _PLACES
        (places if is_place else values).update(content_terms(text))
    return values - places


def _words_of_name(name: str) -> list[str]:
    """Without the server or the namespace that may stand before it."""
    return [part.lower() for part in _PART_OF_NAME.findall(regex.split(r"__|[./]", name)[-1])]


def _leaves(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    value = unpack(value)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(inner, str(key))
    elif isinstance(value, list):
        for inner in value:
            yield from _leaves(inner, name)
    else:
        yield name, well_formed(as_text(value))


def _cut(text: str, struck: set[str]) -> str:
    if all(struck.isdisjoint(content_terms(leaf)) for _, leaf in _leaves(text)):
        return text
    return as_text(_without(text, struck))


def _without(value: Any, struck: set[str]) -> Any:
    value = unpack(value)
    if isinstance(value, dict):
        kept = {key: _without(inner, struck) for key, inner in value.items()}
        return {key: inner for key, inner in kept.items() if inner != ""}
    if isinstance(value, list):
        return [kept for inner in value if (kept := _without(inner, struck)) != ""]
    written = well_formed(as_text(value)).split(" ")
    left = [word for word in written if struck.isdisjoint(content_terms(word))]
    return value if left == written else " ".join(left)
