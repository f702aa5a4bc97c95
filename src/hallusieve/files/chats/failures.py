"""Errors that were logged in the place of a reply, or beside one."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from hallusieve.files.columns import fold
from hallusieve.files.endings import REASON_KEYS, defect_of
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import as_text, plain

# Names are folded.
_ERRORS = ("error", "errors", "errormessage", "exception")
# What providers and gateways send beside an error.
_NOTES = {
    *("type", "object", "code", "status", "statuscode", "message", "detail", "details", "param"),
    *("id", "requestid", "userid", "model", "success", "ok", "timestamp", "path", "errortype"),
    *("stacktrace", "responsemetadata", *_ERRORS),
}
_NO_ERROR = ("false", "none", "null", "nan", "0", "")
_LONGEST_CAUSE = 200
_STATUSES = ("status", "statuscode", "httpstatus", "httpstatuscode", "responsestatus")
_SPAN_ERRORS = ("error", "statuscodeerror")
_FLAGS = ("true", "1", "1.0")
# As in f"Error: {error}", which an application returns in an answer's place.
_ERROR_PREFIX = re.compile(r"^[\w.]{0,80}(?:error|exception): ", re.IGNORECASE)


def error_in(reply: Any) -> str:
    """The cause, if this object is an error and no answer. Other content makes it a model's own."""
    if not isinstance(reply, dict):
        return ""
    named = {fold(key): value for key, value in reply.items() if value}
    if not (named.keys() <= _NOTES or "choices" in named or named.get("object") == "response"):
        return ""
    causes = [cause_of(named.get(key)) for key in _ERRORS]
    if _is_marked(reply) or named.keys() == {"detail"}:
        causes.append(cause_of(named.get("detail") or reply))
    return next(filter(None, causes), "")


def is_providers_error(reply: dict[str, Any]) -> bool:
    """A model that writes JSON may well write {"error": "..."}, but not a provider's record."""
    error = reply.get("error")
    has_record = isinstance(error, dict) and "message" in error
    return (has_record or _is_marked(reply)) and bool(error_in(reply))


def cause_of(error: Any) -> str:
    """On one line, and empty for what loggers write where there was no error."""
    error = unpack(error)
    if isinstance(error, dict):
        error = error.get("message") or error.get("Message") or error
    told = as_text(error) if isinstance(error, list | dict) else str(error)
    if not error or told.strip().lower() in _NO_ERROR:
        return ""
    return " ".join(told.partition("Traceback (most")[0].split())[:_LONGEST_CAUSE] or "an exception"


def notes_beside(row: Mapping[str, Any]) -> tuple[str, str | None]:
    """The error and the defect that a row's own columns, or its metadata, tell of its answer."""
    if not (keys := _telling_keys(tuple(row))):
        return "", None
    notes = {name: unpack(plain(row[key])) for name, key in keys}
    return next(filter(None, (cause_of(notes.get(name)) for name in _ERRORS)), ""), defect_of(notes)


def failure_beside(row: Mapping[str, Any], answer: str, taken: Collection[str] = ()) -> str:
    """The cause, if a row's other fields show that the text in its answer's place is an error.

    An evaluation marks a wrong answer as failed too, or names its error, so neither shows it.
    `taken` are columns that the user has given another meaning.
    """
    if not (keys := _outcome_keys(tuple(row))):
        return ""
    notes = {name: unpack(plain(row[key])) for name, key in keys if key not in taken}
    if isinstance(metadata := notes.pop("metadata", None), dict):
        notes = {fold(str(key)): value for key, value in metadata.items()} | notes
    statuses = {name: _first_word(notes[name]) for name in _STATUSES if name in notes}
    for name, status in statuses.items():
        if _is_failing_code(status) or (status in _SPAN_ERRORS and "200" not in statuses.values()):
            return f"its {name} is {cause_of(notes[name])}"
    for name in _ERRORS:
        cause = cause_of(notes.get(name))
        is_message = cause and cause.lower() not in _FLAGS
        if is_message and cause in (cause_of(answer), cause_of(_ERROR_PREFIX.sub("", answer))):
            return f"its {name} is {cause}"
    return ""


def _first_word(status: Any) -> str:
    """Of "503 Service Unavailable", of 503.0 as a table holds it, or of "StatusCode.ERROR"."""
    text = str(status).strip().removesuffix(".0")
    return text.split()[0] if text[:1].isdigit() else fold(text.rpartition(".")[2])


def _is_failing_code(status: str) -> bool:
    return len(status) == 3 and status.isdigit() and status[0] in "45"


@lru_cache(maxsize=256)
def _outcome_keys(keys: tuple[Any, ...]) -> list[tuple[str, Any]]:
    folded = ((fold(str(key).rpartition("metadata.")[2]), key) for key in keys)
    return [(name, key) for name, key in folded if name in (*_STATUSES, *_ERRORS, "metadata")]


@lru_cache(maxsize=256)
def _telling_keys(keys: tuple[Any, ...]) -> list[tuple[str, Any]]:
    """Each with the name that it is read by. A table spells metadata as dotted columns."""
    names = {fold(name): name for name in (*_ERRORS, *REASON_KEYS, "metadata", "response_metadata")}
    folded = ((fold(str(key).rpartition("metadata.")[2]), key) for key in keys)
    return [(names[name], key) for name, key in folded if name in names]


def _is_marked(reply: dict[str, Any]) -> bool:
    status = str(reply.get("status_code") or reply.get("statusCode"))
    has_failed = _is_failing_code(status)
    return has_failed or "__type" in reply or "error" in (reply.get("type"), reply.get("object"))
