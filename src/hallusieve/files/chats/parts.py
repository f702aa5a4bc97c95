"""The parts of a message: words, thinking, tools' results, documents and citations."""

import base64
import re
from contextlib import suppress
from typing import Any, NamedTuple

from hallusieve.files.chats.passages import passages
from hallusieve.files.columns import fold
from hallusieve.files.scalars import as_text
from hallusieve.files.shapes import list_or_empty, object_or_empty, objects_in

UNLOGGED = "the text that was retrieved for this answer was not logged"
CITES_UNLOGGED = "the answer cites retrieved text that was not logged"
ATTACHED = "the answer rests on an attached file whose text was not logged"
UNREADABLE = "the answer may rest on an image, audio or another part that cannot be read"

_RESULT_KIND = re.compile(r"(?!tool_search).*(tool[_-]result|tool_call_response|tool_response)")
_RESULT_KEYS = ("content", "response", "result", "results", "output", "outputs")
_UNSAID_KIND = re.compile(
    r".*(reasoning|thinking|tool[_-]use|[_-]call(_chunk)?)|compaction|tool_(search_.*|reference)"
)
_MEDIA_KIND = re.compile(r"(input_)?(image(_url|_result)?|audio|video)|computer_screenshot")
_FILE_KIND = re.compile(r"(input_)?file|blob|uri|document|text-plain|container_upload")
_TEXT_KEYS = ("text", "content", "page_content", "message")
_TEXT_KINDS = ("text", "input_text", "output_text")
# Gemini and Bedrock tell the kind of a part by its key, here folded.
_RESULT_HOLDERS = ("functionresponse", "toolresponse", "toolresult", "codeexecutionresult")
_UNSAID_KEYS = {
    *("functioncall", "toolcall", "tooluse", "executablecode", "thought", "reasoningcontent"),
    *("cachepoint", "tooladdition", "toolremoval"),
}
_FILE_HOLDERS = ("document", "inlinedata", "filedata")
_MEDIA_HOLDERS = {"image", "audio", "video"}
_PART_KEYS = {
    *("text", "thoughtsignature", "citationscontent", "guardcontent", "searchresult"),
    *(*_RESULT_HOLDERS, *_UNSAID_KEYS, *_FILE_HOLDERS, *_MEDIA_HOLDERS),
}
# A record of a tool's own, such as a line of a folder's listing, has other keys than these.
_UPLOAD_KEYS = {
    *("source", "file", "fileid", "filedata", "fileurl", "imageurl", "inputaudio", "url", "uri"),
    *("data", "base64", "content", "text", "image", "audio"),
}
_UPLOAD_NOTES = {
    *("type", "id", "index", "title", "context", "citations", "cachecontrol", "detail", "extras"),
    *("filename", "mimetype", "mediatype", "sourcetype", "modality", "promptcachebreakpoint"),
}
_TEXT_FORMATS = ("text/", "txt", "md", "csv", "html", "application/json")
_BARE_CITATIONS = ("url_citation", "file_citation")


class ReadPart(NamedTuple):
    """What one part adds to the `Turn` of its message, whose fields have the same meaning."""

    text: str = ""
    said: str = ""
    sources: tuple[str, ...] = ()
    has_unread: bool = False
    missing: str | None = None
    cited: tuple[str, ...] = ()  # the passages that it quotes in its support
    result: dict[str, Any] | None = None  # its record, if the part is a tool's result


_UNREAD = ReadPart(has_unread=True, missing=UNREADABLE)


def is_content(value: Any) -> bool:
    """Whether this is a list of parts with text, as opposed to one of messages or of records."""
    if not isinstance(value, list):
        return False
    if not all(isinstance(each, dict) and each.get("role") is None for each in value):
        return False
    blocks = list(map(_filled, value))
    has_text = any("text" in each and each.get("type", "text") in _TEXT_KINDS for each in blocks)
    return has_text and all("type" in each or {*map(fold, each)} <= _PART_KEYS for each in blocks)


def inner_text(item: Any) -> str | None:
    """The text of a list's item, or of an object such as {"text": ...}. None if there is none."""
    if isinstance(item, dict):
        present = [item[key] for key in _TEXT_KEYS if key in item]
        return inner_text(next(filter(None, present), present[0])) if present else None
    if isinstance(item, list):
        return None
    return "" if item is None else as_text(item)


def read_part(part: Any, *, of_tool: bool) -> ReadPart:
    block = _filled(object_or_empty(part))
    for wrapper in ("message_content", "guardContent"):
        block = block[wrapper] if isinstance(block.get(wrapper), dict) else block
    kind, named = str(block.get("type")), {fold(key): value for key, value in block.items()}
    if _RESULT_KIND.fullmatch(kind):
        return _tool_result(block, kind)._replace(result=block)
    if _UNSAID_KIND.fullmatch(kind) or any(map(named.get, _UNSAID_KEYS)):
        return ReadPart()
    if result := next(filter(None, map(named.get, _RESULT_HOLDERS)), None):
        return read_result(_held_result(result))._replace(result=object_or_empty(result))
    if of_tool:
        only_text = "message_content" in (part if block else ()) and block.get("text")
        return read_result(only_text or ([part] if "type" in block else part), inner_text(part))
    if (
        _is_attached(block, named)
        or kind in ("document", "search_result")
        or "searchresult" in named
    ):
        attached = _evidence(block)
        return attached._replace(text="\n".join(attached.sources))
    if isinstance(cited := named.get("citationscontent"), dict):
        pieces = map(inner_text, list_or_empty(cited.get("content")))
        block = cited | {"text": "".join(filter(None, pieces))}
    text = inner_text(block if isinstance(part, dict) else part) or block.get("refusal")
    if text is None and inner_text(block) is None:
        is_empty = named.keys() <= {"type", "thoughtsignature", "thought"}
        return ReadPart() if is_empty and not _MEDIA_KIND.fullmatch(kind) else _UNREAD
    said = str(text or "")
    return ReadPart(said, said, cited=_cited(block), missing=cites_unlogged(block))


def read_result(result: Any, text: str | None = None) -> ReadPart:
    """What a tool returned. One that found nothing gives one empty passage."""
    if isinstance(result, list):
        read = list(map(_evidence, result))
    else:
        read = [_evidence(result) if _needs_opening(result) else ReadPart(sources=passages(result))]
    sources = tuple(source for each in read for source in each.sources)
    has_unread = any(each.has_unread for each in read)
    missing = next(filter(None, (each.missing for each in read)), None)
    return ReadPart(text or "\n".join(sources), "", sources or ("",), has_unread, missing)


def result_in(block: dict[str, Any]) -> Any:
    return next((block[key] for key in _RESULT_KEYS if block.get(key) is not None), None)


def cites_unlogged(block: dict[str, Any]) -> str | None:
    """OpenAI's notes name the page or the file that was found, and hold nothing of its text."""
    kinds = [note.get("type") for note in objects_in(block.get("annotations"))]
    return CITES_UNLOGGED if any(kind in _BARE_CITATIONS for kind in kinds) else None


def _tool_result(block: dict[str, Any], kind: str) -> ReadPart:
    # OpenTelemetry keeps a server's result under the name of the part's kind.
    held = block.get(kind, block)
    result = result_in(held) if isinstance(held, dict) else held
    # Vercel's AI SDK says of which type each result is.
    if kind == "tool-result" and isinstance(result, dict) and result.keys() == {"type", "value"}:
        result = result["value"]
    if result is None and isinstance(held, dict) and held is not block:
        result = {key: each for key, each in held.items() if key not in ("type", "id")} or None
    if result is None and kind.startswith("server_"):
        return ReadPart(sources=("",), missing=UNLOGGED)
    return read_result(result, inner_text(block))


def _held_result(result: Any) -> Any:
    """Bedrock's blocks lose their wrapper. Gemini's record keeps the name of its tool."""
    if not isinstance(result, dict):
        return result
    return result["content"] if isinstance(result.get("content"), list) else _filled(result)


def _needs_opening(block: Any) -> bool:
    """Whether it is a provider's wrapper of a file, a hit or JSON, and no plain result."""
    if not isinstance(block, dict):
        return False
    named = _by_folded_name(block)
    return (
        _is_attached(block, named)
        or _is_unlogged_hit(block)
        or block.get("type") == "web_fetch_result"
        or named.keys() in ({"json"}, {"searchresult"})
    )


def _is_unlogged_hit(block: dict[str, Any]) -> bool:
    """A hit that only its provider can read, or of which only the address was kept."""
    kind = str(block.get("type"))
    is_hit = kind in ("web_search_result", "text_result") or "file_id" in block
    has_text = any(map(block.get, ("text", "snippet", "content")))
    is_encrypted = kind.endswith("_result") and any(key.startswith("encrypted_") for key in block)
    is_reference = is_hit and (kind != "None" or "score" in block)
    return (is_encrypted or is_reference) and not has_text


def _is_attached(block: dict[str, Any], named: dict[str, Any]) -> bool:
    kind = str(block.get("type"))
    if _MEDIA_KIND.fullmatch(kind) or _FILE_KIND.fullmatch(kind):
        return bool(named.keys() & _UPLOAD_KEYS) and named.keys() <= _UPLOAD_KEYS | _UPLOAD_NOTES
    held = next(filter(None, map(named.get, (*_FILE_HOLDERS, *_MEDIA_HOLDERS))), None)
    is_upload = isinstance(held, dict) and bool({"source", "mimetype"} & {*map(fold, held)})
    return is_upload and named.keys() <= _PART_KEYS


def _evidence(block: Any) -> ReadPart:
    if not _needs_opening(block):
        return ReadPart(sources=passages([block]))
    if block.get("type") == "web_fetch_result":
        return _evidence(block.get("content"))
    named = _by_folded_name(block)
    if _is_attached(block, named):
        return _attachment(next(filter(None, map(named.get, _FILE_HOLDERS)), block), named)
    if _is_unlogged_hit(block):
        return ReadPart(missing=UNLOGGED)
    return ReadPart(sources=passages(named["json"] if "json" in named else [named["searchresult"]]))


def _attachment(file: Any, named: dict[str, Any]) -> ReadPart:
    file = file if isinstance(file, dict) else {"text": file}
    source = object_or_empty(file.get("source"))
    fields = _by_folded_name(file | source)
    form = str(next(filter(None, map(fields.get, ("mimetype", "mediatype", "format"))), ""))
    kind = str(fields.get("modality") or named.get("type"))
    if _MEDIA_KIND.fullmatch(kind) or {*named, form.partition("/")[0]} & _MEDIA_HOLDERS:
        return _UNREAD
    text = fields.get("text")
    if source.get("type") == "text":
        text = source.get("data")
    elif "content" in source or kind == "document":
        text = text or fields.get("content")
    if not text and form.startswith(_TEXT_FORMATS):
        text = _decoded(next(filter(None, map(fields.get, ("bytes", "data", "base64"))), None))
    if not text:
        return ReadPart(has_unread=True, missing=ATTACHED)
    title = fields.get("title") or fields.get("name")
    return ReadPart(sources=passages([{"title": title, "text": text}]))


def _decoded(data: Any) -> str | None:
    with suppress(TypeError, ValueError):
        if isinstance(data, str):
            data = base64.b64decode(data, altchars="-_", validate=True)
        return str(data, "utf-8")
    return None


def _cited(block: dict[str, Any]) -> tuple[str, ...]:
    notes = objects_in(block.get("citations")) + objects_in(block.get("annotations"))
    quotes = [
        quote
        for note in notes
        for quote in (note.get("cited_text"), *list_or_empty(note.get("sourceContent")))
    ]
    return tuple(filter(None, map(inner_text, quotes)))


def _filled(block: dict[str, Any]) -> dict[str, Any]:
    """An SDK dumps every field that a part could have, most of them as null."""
    return {key: value for key, value in block.items() if value is not None}


def _by_folded_name(block: dict[str, Any]) -> dict[str, Any]:
    return {fold(key): value for key, value in _filled(block).items()}
