"""Places in a row that are named like evidence and hold text, but were not read."""

from collections.abc import Iterator, Mapping
from typing import Any

from hallusieve.files.columns import fold
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text, plain
from hallusieve.files.shapes import leaves
from hallusieve.records import Row

_STEMS = (
    *("context", "document", "retriev", "chunk", "passage", "sources", "knowledge", "history"),
    *("searchresult", "toolresult", "tooloutput", "toolresponse"),
)
# A shorter value is a setting or an id, and nothing that an answer could rest on.
_EVIDENCE_WORDS = 6


def could_be_evidence(value: Any) -> bool:
    return len(str(value).split(maxsplit=_EVIDENCE_WORDS)) >= _EVIDENCE_WORDS


def advice_on(path: str) -> str:
    return f"{path} was not read; if it is evidence, give --column context={path}"


def unread_paths(fields: Mapping[str, Any], row: Row) -> Iterator[str]:
    read = "\n".join((*row.sources, row.question, row.answer or ""))
    for path, value in _named_like_evidence(plain(fields), ""):
        held = (as_text(leaf).strip() for _, leaf in leaves(value))
        texts = list(filter(could_be_evidence, held))
        if texts and not any(text in read for text in texts):
            yield path


def _named_like_evidence(holder: dict[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in holder.items():
        if any(stem in fold(key) for stem in _STEMS):
            yield f"{prefix}{key}", value
        elif isinstance(inner := unpack(value), dict):
            yield from _named_like_evidence(inner, f"{prefix}{key}.")
