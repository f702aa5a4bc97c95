"""What a tool or a retriever of a trace returned, as passages."""

import re
from typing import Any

from hallusieve.files.chats.echoes import without_echoes
from hallusieve.files.chats.passages import retrieved
from hallusieve.files.chats.tool_calls import is_marked_failed, outcome_of
from hallusieve.files.chats.turns import bare_message, is_chat, is_message, turns_of
from hallusieve.files.columns import fold
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text

RESULT_UNLOGGED = "a tool or a retriever was asked, but the text that it returned was not logged"
# What OpenInference and Langfuse log in place of a text that they hide or drop.
_PLACEHOLDERS = (
    "__REDACTED__",
    "<truncated due to size exceeding limit>",
    "<fully masked due to failed mask function>",
)
_WRAPPERS = ({"output"}, {"documents"}, {"documents", "count"}, {"output", "kwargs"})
# All that is left of a document when its text is not logged.
_NOTES = {
    *("id", "docid", "documentid", "chunkid", "index", "rank", "type"),
    *("score", "relevancescore", "similarity", "distance"),
}
_NOTES_OF_RETRIEVERS = _NOTES | {"metadata", "source", "url", "uri", "page", "filename", "title"}
_LISTS_OF_HITS = ("matches", "results", "hits", "points", "documents")
_TEXTS = {"text", "content", "chunk", "chunktext", "pagecontent"}
_ID = re.compile(r"(?=.*[\d_/])[\w./:#-]+", re.ASCII)


def is_withheld(value: Any) -> bool:
    return value is None or (isinstance(value, str) and value in _PLACEHOLDERS)


def bare_output(output: Any) -> Any:
    """Without the object, such as {"output": ...}, that a tracer puts round it."""
    data = unpack(output)
    if isinstance(data, dict) and data.keys() in _WRAPPERS:
        return bare_output(data.get("output", data.get("documents")))
    return data


def passages_of(output: Any, arguments: Any, *, is_tool: bool) -> tuple[str, ...] | None:
    """One empty passage if nothing was found, and None if what was found is not logged."""
    data = bare_output(output)
    # LangSmith logs a function's None under a key, and hidden outputs as an empty object.
    if is_withheld(output) or unpack(output) == {} or (data and _has_only_ids(data, is_tool)):
        return None
    # Blob exports of Langfuse write an empty text for null, and an empty retrieval is a list.
    if output == "" and not is_tool:
        return None
    messages = [data] if is_message(data) else data
    turns = turns_of(messages, "output") if is_chat(messages) else []
    if turns:
        # An agent that serves as a tool returns its own words, which are no evidence.
        found = tuple(source for turn in turns for source in turn.sources)
        found = found or tuple(turn.said for turn in turns if turn.role != "assistant")
    else:
        found = retrieved(data)
    if is_tool and arguments is not None:
        found = tuple(without_echoes(passage, [as_text(arguments)]) for passage in found)
    return found or ("",)


def tells_of_failure(output: Any) -> bool:
    """A framework that catches a tool's error ends its step well, and marks the result."""
    data = bare_output(output)
    return (
        outcome_of(bare_message(data)) == "failed" if is_message(data) else is_marked_failed(data)
    )


def _has_only_ids(documents: Any, is_tool: bool) -> bool:
    if isinstance(documents, dict):
        lists = [value for key, value in documents.items() if key in _LISTS_OF_HITS]
        return any(isinstance(hits, list) and _has_only_ids(hits, is_tool) for hits in lists)
    if not isinstance(documents, list):
        return is_withheld(documents)
    return any(_lacks_text(each, is_tool) for each in documents if each is not None)


def _lacks_text(document: Any, is_tool: bool) -> bool:
    """Whether only a document's id or score was logged. From a tool, a bare id is a result."""
    if not isinstance(document, dict):
        return is_withheld(document) or (not is_tool and bool(_ID.fullmatch(str(document))))
    wrapped = document.get("document")
    fields = {
        fold(key.removeprefix("document.")): value
        for key, value in (wrapped if isinstance(wrapped, dict) else document).items()
        if not is_withheld(value) and value != ""
    }
    if is_tool:
        return {"id", "score"} <= fields.keys() <= _NOTES
    # Vector stores such as Pinecone keep the text among the metadata.
    metadata = unpack(fields.get("metadata"))
    if isinstance(metadata, dict) and _TEXTS & set(map(fold, metadata)):
        return False
    return fields.keys() <= _NOTES_OF_RETRIEVERS
