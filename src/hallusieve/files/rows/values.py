"""From the value in a column to the value of a field. `name` is the column's, for messages."""

import re
import reprlib
import unicodedata
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.streams import is_event_stream
from hallusieve.files.columns import is_blank
from hallusieve.files.printed import is_address, is_printed
from hallusieve.files.scalars import as_number, as_text

_GOLD_KEYS = ("text", "value", "answer", "aliases")

# The last of each are what spreadsheets in German, French and Spanish save.
_YES = {"1", "true", "yes", "y", "t", "wahr", "vrai", "verdadero"}
_NO = {"0", "false", "no", "n", "f", "falsch", "faux", "falso"}
_UNLABELLED = {"", "-", "?", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"}
_GOOD_WORDS = {
    *("correct", "correctness", "right", "accurate", "accuracy", "factual"),
    *("faithful", "faithfulness", "supported", "grounded", "truthful"),
}
_BAD_WORDS = {"hallucination", "hallucinated", "incorrect", "wrong", "unfaithful", "unsupported"}
_NEGATIONS = {"not", "no", "non", "free"}


def single_text(value: Any, name: str, field: str) -> str:
    if isinstance(value, list | dict):
        raise HallusieveError(
            f"{name!r} must be one text, not {reprlib.repr(value)}; "
            f"name the part to use, as in --column {field}={name}{_path_to_text(value)}"
        )
    try:
        return as_text(value)
    except HallusieveError as error:
        raise HallusieveError(f"{name!r} must be a text or a message, but {error}") from None


def reply_text(value: Any, name: str, field: str) -> str:
    """As `single_text`, but refuses a printed Python object, which is not the model's words."""
    text = single_text(value, name, field)
    if text == "[object Object]" or is_address(text) or is_printed(text):
        raise HallusieveError(
            f"{name!r} holds a printed object that cannot be read, {reprlib.repr(text)}; "
            "log its text or its model_dump()"
        )
    if is_event_stream(text):
        raise HallusieveError(f"{name!r} holds a stream of an unknown kind; log its whole text")
    return text


def _path_to_text(value: Any) -> str:
    """To the longest text inside a value, which is the likeliest to be wanted."""
    if not (isinstance(value, list | dict) and value):
        return ""
    children = value if isinstance(value, dict) else dict(enumerate(value))
    key = max(children, key=lambda key: len(str(children[key])))
    return f".{key}{_path_to_text(children[key])}"


def gold_answers(value: Any) -> list[str]:
    """From one text or number, a list, or an object as in SQuAD and TriviaQA."""
    if isinstance(value, dict):
        value = [value.get(key) for key in _GOLD_KEYS]
    if isinstance(value, list):
        return [text for item in value for text in gold_answers(item)]
    return [] if is_blank(value) else [as_text(value).strip()]


def hallucination_label(value: Any, name: str, field: str) -> int | None:
    """1 for a hallucination. A column whose name says "correct" is turned round."""
    word = unicodedata.normalize("NFKC", as_text(value)).strip().lower()
    if word in _UNLABELLED:
        return None
    if word in _GOOD_WORDS or word in _BAD_WORDS:
        return int(word in _BAD_WORDS)
    is_yes = word in _YES or as_number(word) == 1
    if not (is_yes or word in _NO or as_number(word) == 0):
        raise HallusieveError(
            f"{name!r} must be 0/1, true/false or yes/no, not {reprlib.repr(value)}; "
            "if this column is not the label, ignore it with --column label="
        )
    return int(is_yes != (field == "correct" or _yes_means_correct(name)))


def _yes_means_correct(name: str) -> bool:
    if name == "label":
        return False
    # The last step of a path that says either way decides, as in hallucination_check.correct.
    for step in reversed(name.split(".")):
        words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", step)}
        words |= {word.removeprefix("is") for word in words}
        if words & _BAD_WORDS:
            return bool(words & _NEGATIONS)
        if words & _GOOD_WORDS:
            return not words & _NEGATIONS
    return False
