"""One row's values, looked up by our names, wherever its columns or its format keep them."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.exchange import Exchange, is_envelope, is_structured
from hallusieve.files.chats.failures import error_in, failure_beside, notes_beside
from hallusieve.files.columns import (
    ABSENT,
    Choices,
    ColumnPath,
    fold,
    is_blank,
    keys_by_folded_name,
    layout_of,
)
from hallusieve.files.exports import adapt
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import plain

# Below every column that the user named or chose.
_ADAPTED_RANK = 3


class AmbiguousColumns(HallusieveError):
    """Two columns could be the same field. Early in a file, this is a fault of the whole file."""


class Found(NamedTuple):
    value: Any
    column: ColumnPath


class Fields:
    """A column that the user chose wins, then one with a known name, then the row's format."""

    def __init__(self, fields: Mapping[str, Any], choices: Choices) -> None:
        self._fields: Mapping[Any, Any] = fields
        self._layout = layout_of(tuple(fields), choices)
        self._opened: set[str] = set()
        self._found: dict[str, list[Found]] = {}
        self.chosen = dict(choices)
        self.exchange = adapt(fields) or Exchange()
        if "answer" in self.chosen:
            self.exchange.forget("answer", "samples")
            self.exchange.problem, self.exchange.only_calls = None, False
        if self.chosen.get("answer") != "":
            error, defect = notes_beside(fields)
            self.exchange.error = self.exchange.error or error
            self.exchange.defect = self.exchange.defect or defect
        if self.chosen.get("messages"):
            self.exchange.forget("question")

    def open_envelopes(self) -> None:
        """Take the question and the answer out of any message or API call that holds them."""
        exchange = self.exchange
        for field, take in (("question", exchange.take_request), ("answer", exchange.take_reply)):
            found = self.best(field)
            if not found or found.column.rank == _ADAPTED_RANK or not is_structured(found.value):
                continue
            # A user may paste an error to ask about it.
            if field == "question" and error_in(unpack(found.value)):
                continue
            logged = field not in self.chosen and fold(found.column.name) in ("input", "output")
            if is_envelope(found.value, of_application=logged):
                defect = exchange.defect
                exchange.forget(field)
                exchange.defect = defect
                self._opened.add(field)
                take(found.value, found.column.name)

    def failure_as_answer(self, found: Found) -> str:
        """The cause, if other columns show that this text is an error. A format tells its own."""
        if found.column.rank == _ADAPTED_RANK or not isinstance(found.value, str):
            return ""
        return failure_beside(self._fields, found.value, self.chosen.values())

    def cell(self, column: str) -> Any:
        """The plain value under this name in any spelling, or None."""
        key = keys_by_folded_name(tuple(self._fields)).get(fold(column))
        return plain(self._fields.get(column, self._fields.get(key)))

    def has_any(self, names: tuple[str, ...]) -> bool:
        """Whether any of these fields has a place in the row, be it empty."""
        in_columns = not self._layout.keys().isdisjoint(names)
        return in_columns or not self.exchange.values.keys().isdisjoint(names)

    def filled(self, field: str) -> list[Found]:
        """Every column for this field that holds something, best first."""
        if field not in self._layout and field not in self.exchange.values:
            return []
        return [found for found in self._given(field) if not is_blank(found.value)]

    def best(self, field: str) -> Found | None:
        """The one column for this field. It is blank only if all of them are."""
        if field not in self._layout and field not in self.exchange.values:
            return None
        given = self._given(field)
        if len(given) < 2:
            return given[0] if given else None
        first, *others = self.filled(field) or given[:1]
        for other in others:
            if other.column.rank == first.column.rank and other.value != first.value:
                raise AmbiguousColumns(
                    f"both {first.column.name!r} and {other.column.name!r} could be the {field}; "
                    f"choose one, as in --column {field}={first.column.name}"
                )
        return first

    def infinite(self, field: str) -> str | None:
        """The column that holds infinity for this field, which otherwise reads as not given."""
        for column in self._layout.get(field, ()):
            if isinstance(value := self._fields[column.keys[0]], float) and math.isinf(value):
                return column.name
        return None

    def _given(self, field: str) -> list[Found]:
        opened, chosen = field in self._opened, field in self.chosen
        if field not in self._found:
            self._found[field] = [
                Found(value, column)
                for column in self._layout.get(field, ())
                if chosen or column.keys[0] not in self.exchange.replaced
                if (value := column.find(self._fields)) is not None and value is not ABSENT
            ]
        given = [] if opened else self._found[field]
        if field in self.exchange.values and (opened or not chosen):
            value, path = self.exchange.values[field]
            return [*given, Found(value, ColumnPath(path, (), rank=_ADAPTED_RANK))]
        return given
