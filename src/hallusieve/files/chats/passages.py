"""A context as passages of text: plain texts, retrieved chunks and JSON records."""

from typing import Any

from hallusieve.files.columns import fold, is_blank
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text

_TEXT_KEYS = ("text", "content", "pagecontent", "chunk", "snippet", "passage", "body")
_TITLE_KEYS = ("title", "heading", "header", "section", "name")
_WRAPPERS = ("kwargs", "document", "node", "metadata")
# What a retriever notes about a chunk. These numbers would vouch for any figure in an answer.
_BOOKKEEPING = {
    *("docid", "chunkid", "documentid", "fileid", "lc", "relevancescore", "similarity"),
    *("embedding", "vector", "startindex", "cachecontrol", "citations", "annotations"),
}
# The same in a list of chunks, but facts in a record such as a ticket.
_BOOKKEEPING_OR_FACT = {"id", "index", "rank", "type", "score", "distance"}
_OF_CHUNKS = {
    *_TEXT_KEYS,
    *_TITLE_KEYS,
    *_WRAPPERS,
    "source",
    "url",
    "page",
    "filename",
    "attributes",
}


def passages(value: Any) -> tuple[str, ...]:
    """A record with no text of its own is evidence too, and stays as JSON."""
    unpacked = unpack(value)
    items = unpacked if isinstance(unpacked, list) else [unpacked]
    filled = (item for item in items if not is_blank(item) and item not in ([], {}))
    texts = (_passage(item, is_listed=items is unpacked) for item in filled)
    return tuple(text for text in texts if text.strip())


def retrieved(value: Any) -> tuple[str, ...]:
    """As `passages`, but a list with nothing in it is one empty passage: nothing was found."""
    return passages(value) or (("",) if isinstance(unpack(value), list) else ())


def _passage(item: Any, is_listed: bool) -> str:
    if not isinstance(item, dict):
        return as_text(item)
    chunk = _flat(item)
    names = {fold(key): key for key in chunk}
    bodies = [names[name] for name in _TEXT_KEYS if name in names]
    body = next((key for key in bodies if chunk[key]), bodies[0] if bodies else None)
    if body is None:
        message = item.get("message") if len(item) == 1 else None
        return message if isinstance(message, str) else as_text(item)
    text = chunk.pop(body)
    text = as_text(text) if isinstance(text, str) else "\n".join(passages(text))
    titles = [
        as_text(chunk.pop(names[name])) for name in _TITLE_KEYS if chunk.get(names.get(name, ""))
    ]
    notes = _BOOKKEEPING | _BOOKKEEPING_OR_FACT
    filled = {fold(key.rpartition(".")[2]) for key in item if item[key] is not None}
    is_chunk = is_listed and filled <= _OF_CHUNKS | notes
    dropped = notes if is_chunk else _BOOKKEEPING
    rest = {
        key: each
        for key, each in chunk.items()
        if fold(key.rpartition(".")[2]) not in dropped and each not in (None, "", [], {})
    }
    return ": ".join([*titles, text]) + (f"\n{as_text(rest)}" if rest else "")


def _flat(item: dict[str, Any]) -> dict[str, Any]:
    """With the fields of a wrapped document, and of its metadata, beside its own."""
    flat: dict[str, Any] = {}
    for key, value in item.items():
        name = key.removeprefix("document.")
        inner = unpack(value) if name in _WRAPPERS else None
        for inner_name, each in (
            _flat(inner) if isinstance(inner, dict) else {name: value}
        ).items():
            flat[f"{name}.{inner_name}" if inner_name in flat else inner_name] = each
    return flat
