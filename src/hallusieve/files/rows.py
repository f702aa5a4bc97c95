"""From the fields of one row, under the user's names, to a Row."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files import values
from hallusieve.files.columns import (
    ABSENT,
    Choices,
    Source,
    checked_choices,
    is_blank,
    layout_of,
)
from hallusieve.files.record import TOO_DEEP
from hallusieve.files.scalars import as_text
from hallusieve.records import Message, Row


class AmbiguousColumns(HallusieveError):
    """Two columns could be the same field. Early in a file, this is a fault of the whole file."""


class Found(NamedTuple):
    value: Any
    source: Source


class Fields:
    """One row's values, looked up by our names."""

    def __init__(self, fields: Mapping[str, Any], choices: Choices) -> None:
        self._fields = fields
        self._layout = layout_of(tuple(fields), choices)

    def filled(self, field: str) -> list[Found]:
        """Every column for this field that holds something, best first."""
        if field not in self._layout:
            return []
        return [found for found in self._given(field) if not is_blank(found.value)]

    def best(self, field: str) -> Found | None:
        """The one column for this field. It is blank only if all of them are."""
        if field not in self._layout:
            return None
        given = self._given(field)
        if len(given) < 2:
            return given[0] if given else None
        first, *others = self.filled(field) or given[:1]
        for other in others:
            if other.source.rank == first.source.rank and other.value != first.value:
                raise AmbiguousColumns(
                    f"both {first.source.name!r} and {other.source.name!r} could be the {field}; "
                    f"choose one, as in --column {field}={first.source.name}"
                )
        return first

    def text(self, field: str) -> str | None:
        found = self.best(field)
        return None if found is None else values.single_text(found.value, found.source.name, field)

    def _given(self, field: str) -> list[Found]:
        return [
            Found(value, source)
            for source in self._layout[field]
            if (value := source.find(self._fields)) is not None and value is not ABSENT
        ]


def parse_row(fields: Mapping[str, Any], columns: Mapping[str, str] | None = None) -> Row:
    """Read one dict by the rules for a row of a file."""
    if not hasattr(fields, "keys"):
        raise HallusieveError(f"a row must be a dict of fields, not a {type(fields).__name__}")
    try:
        return build_row(Fields(dict(fields), checked_choices(columns)))
    except RecursionError:
        raise HallusieveError(TOO_DEEP) from None


def build_row(fields: Fields) -> Row:
    question, messages = prompt_of(fields)
    answer = fields.text("answer")
    # A logged reply that stayed in the prompt would be shown to the models asked to redo it.
    if messages and messages[-1].role == "assistant" and answer in (None, messages[-1].content):
        answer, messages = messages[-1].content, messages[:-1]
    row = Row(
        id=id_of(fields),
        question=question,
        messages=messages,
        context=context_of(fields),
        answer=answer,
        samples=_samples(fields, "samples"),
        verifier_samples=_samples(fields, "verifier_samples"),
        references=references_of(fields.filled("references") + fields.filled("aliases")),
        label=_label(fields),
        group=id_of(fields, "group"),
    )
    if not (question or messages or answer or row.samples or row.verifier_samples):
        raise HallusieveError("the row has no question, messages, answer or samples")
    return row


def id_of(fields: Fields, field: str = "id") -> str | None:
    # Logs often carry several ids, and no score depends on the choice.
    found = fields.filled(field)
    return as_text(found[0].value).strip() if found else None


def prompt_of(fields: Fields) -> tuple[str, tuple[Message, ...]]:
    """The question, and the messages to replay if there is more to the prompt than that."""
    asked, chat = fields.best("question"), fields.best("messages")
    if asked and values.is_chat(asked.value):
        asked, chat = None, chat or asked
    question = ""
    if asked and not is_blank(asked.value):
        question = values.single_text(asked.value, asked.source.name, "question")
    messages: tuple[Message, ...] = ()
    if chat and not is_blank(chat.value):
        messages = values.chat_messages(chat.value, chat.source.name)
    if not question:
        question = next((text for role, text in reversed(messages) if role == "user"), "")
    system = fields.text("system") or ""
    has_system = any(role in ("system", "developer") for role, _ in messages)
    if system.strip() and (question or messages) and not has_system:
        messages = (Message("system", system), *(messages or [Message("user", question)]))
    return question, messages


def context_of(fields: Fields) -> tuple[str, ...]:
    found = fields.best("context")
    if found is None:
        return ()
    cells = found.value if found.source.numbered else [found.value]
    return tuple(passage for cell in cells for passage in values.passages(cell))


def references_of(columns: list[Found]) -> tuple[str, ...]:
    """The gold answers in all of these columns, without repeats."""
    if not columns:
        return ()
    cells = [cell for value, source in columns for cell in (value if source.numbered else [value])]
    return tuple(dict.fromkeys(text for cell in cells for text in values.gold_answers(cell)))


def _samples(fields: Fields, field: str) -> tuple[str, ...] | None:
    found = fields.best(field)
    if found is None or is_blank(found.value):
        return None
    return values.sample_texts(found.value, found.source.name, field)


def _label(fields: Fields) -> int | None:
    labels = {
        source.name: label
        for field in ("label", "correct")
        for value, source in fields.filled(field)
        if (label := values.hallucination_label(value, source.name, field)) is not None
    }
    if len(set(labels.values())) > 1:
        raise AmbiguousColumns(
            f"{' and '.join(map(repr, labels))} disagree on whether the answer is a hallucination "
            f"(label 1); choose one, as in --column label={next(reversed(labels))}"
        )
    return next(iter(labels.values()), None)
