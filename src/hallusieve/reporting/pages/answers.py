"""The output of `score`, as a page on which to review it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from hallusieve.detector.result import input_fields
from hallusieve.errors import HallusieveError
from hallusieve.files import InputRow, read_rows
from hallusieve.files.in_memory import RowsInMemory
from hallusieve.files.literals import unpack
from hallusieve.files.record import Record
from hallusieve.files.rows.verdicts import FORMAT_VERSION, REVIEW_COLUMN, verdict_fields
from hallusieve.files.scalars import as_number
from hallusieve.records import OK
from hallusieve.reporting.breakdown import NO_VALUE, Breakdown, checked
from hallusieve.reporting.pages.render import render
from hallusieve.text.hashing import digest

Card = dict[str, Any]

_OUR_FIELDS = {"score", "method", "status"}
# Of a span that a comparison with samples gave.
_USUAL_KIND = "opposed"


def is_scored(row: InputRow) -> bool:
    return row.fields.keys() >= _OUR_FIELDS


def answers_page(path: Path, columns: Mapping[str, str], by: Iterable[str] = ()) -> str:
    outputs = list(read_rows(path, columns))
    if other := next((each for each in outputs if not is_scored(each)), None):
        raise HallusieveError(f"{path.name} is not an output of score: see line {other.line}.")
    breakdowns = [Breakdown(name) for name in by]
    inputs = checked(iter(_as_given(outputs, columns)), breakdowns)
    cards: list[dict[str, Any]] = []
    reasons: dict[str, str] = {}
    for each, given in zip(outputs, inputs, strict=True):
        card = _card(replace(each, row=given.row))
        is_ok = card["status"] == OK
        for breakdown in breakdowns:
            breakdown.add(given, _number(each, "score") if is_ok else None, card["flag"])
        if not is_ok:
            reasons.setdefault(card["status"], str(card["reason"]))
        cards.append(card | {"by": [part.value_of(given) or NO_VALUE for part in breakdowns]})
    keys = _keys(cards)
    order = sorted(range(len(cards)), key=lambda i: -cards[i].get("doubt", float("-inf")))
    texts: dict[str, int] = {}
    data = {
        "format": FORMAT_VERSION,
        "column": REVIEW_COLUMN,
        "download": f"{path.name.partition('.')[0]}.verdicts.jsonl",
        "sample": digest(sorted(filter(None, keys)))[:16],
        "by": [breakdown.name for breakdown in breakdowns],
        "keys": [keys[i] for i in order],
        "cards": [_packed(cards[i], texts) for i in order],
        "texts": list(texts),
    }
    return render(
        "answers.html",
        title=path.name,
        data=data,
        counts=Counter(card["status"] for card in cards),
        flagged=sum(card["flag"] is True for card in cards),
        unread=sum(card["status"] == OK and "row" not in card for card in cards),
        reasons=reasons,
        kinds=sorted({span["kind"] for card in cards for span in card.get("spans", ())}),
        tables=[breakdown.table() for breakdown in breakdowns],
    )


def _as_given(outputs: list[InputRow], columns: Mapping[str, str]) -> list[InputRow]:
    """A trace's own `spans` or `status` made way for ours, and its row is read from them."""
    records = [Record(each.line, input_fields(each.fields)) for each in outputs]
    if all(record.fields == each.fields for record, each in zip(records, outputs, strict=True)):
        return outputs
    return list(read_rows(RowsInMemory(records, index=None), columns))


def _card(each: InputRow) -> Card:
    row, fields = each.row, each.fields
    card: Card = {
        "place": f"id {row.id}" if row and row.id else f"line {each.line}",
        "status": str(fields["status"]),
        "flag": _flag(each),
        "reason": fields.get("reason"),
        "method": fields["method"],
    }
    if card["status"] == OK:
        card["doubt"] = _number(each, "probability", "score")
    if row is None:
        return card
    if row.answer is None and fields.get("drawn_answer"):
        row = replace(row, answer=str(fields["drawn_answer"]))
    return card | {
        "row": verdict_fields(row),
        "label": row.label,
        # A sample of the rows that a reader once picked is no random sample of the answers.
        "review": row.review and {k: value for k, value in row.review._asdict().items() if value},
        "compared": fields.get("compared"),
        "rivals": _records(each, "rivals"),
        "spans": _marks(each, "spans", row.answer_start),
        "calculations": _marks(each, "calculations", row.answer_start),
    }


def _keys(cards: list[Card]) -> list[str | None]:
    """Names for the rows that can be judged, which stay the same when they are scored again.

    Being hashes, they also give the order of the random sample.
    """
    seen: Counter[str] = Counter()
    keys: list[str | None] = []
    for card in cards:
        if card["status"] == OK and "row" in card:
            content = digest(card["row"])
            seen[content] += 1
            keys.append(digest(content, seen[content])[:16])
        else:
            keys.append(None)
    return keys


def _packed(value: Any, texts: dict[str, int]) -> Any:
    """Each text becomes its number, as a text, so a context that many rows share is held once."""
    if isinstance(value, str):
        return str(texts.setdefault(value, len(texts)))
    if isinstance(value, list):
        return [_packed(item, texts) for item in value]
    if isinstance(value, dict):
        return {name: _packed(item, texts) for name, item in value.items() if item is not None}
    return value


def _number(each: InputRow, *names: str) -> float:
    for name in names:
        # Our output never groups thousands, so a comma is a spreadsheet's decimal mark.
        if (number := as_number(str(each.fields.get(name)).replace(",", "."))) is not None:
            return number
    raise HallusieveError(f"Line {each.line} has the status ok, but its score is no number.")


def _marks(each: InputRow, name: str, answer_start: int) -> list[dict[str, Any]]:
    try:
        return [
            {
                "start": int(mark["start"]) - answer_start,
                "end": int(mark["end"]) - answer_start,
                "score": as_number(mark.get("score")),
                "kind": str(mark.get("kind") or _USUAL_KIND),
                "evidence": str(mark.get("evidence") or ""),
            }
            for mark in _records(each, name)
        ]
    except (KeyError, TypeError, ValueError, OverflowError):
        raise HallusieveError(f"The {name} in line {each.line} need a start and an end.") from None


def _records(each: InputRow, name: str) -> list[dict[str, Any]]:
    value = unpack(each.fields.get(name))
    return value if isinstance(value, list) else []


def _flag(each: InputRow) -> bool | None:
    """In a CSV file it is text, which a spreadsheet writes as TRUE."""
    return {"true": True, "false": False}.get(str(each.fields.get("flag")).strip().lower())
