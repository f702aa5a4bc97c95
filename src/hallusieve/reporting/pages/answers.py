"""The most doubtful answers in the output of `score`."""

import heapq
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files import InputRow
from hallusieve.reporting.pages.render import render

_MOST_ANSWERS = 200
_OUR_FIELDS = {"score", "method", "status"}


def is_scored(row: InputRow) -> bool:
    return row.fields.keys() >= _OUR_FIELDS


def answers_page(title: str, rows: Iterable[InputRow]) -> str:
    counts: Counter[str] = Counter()
    reasons: dict[str, str] = {}

    def scored() -> Iterator[tuple[float, InputRow]]:
        for each in rows:
            if not is_scored(each):
                raise HallusieveError(f"{title} is not an output of score: see line {each.line}.")
            status = str(each.fields["status"])
            counts[status] += 1
            counts["flagged"] += _value(each, "flag") is True
            if status != "ok":
                reasons.setdefault(status, str(each.fields.get("reason")))
            else:
                yield _doubt(each), each

    doubtful = heapq.nlargest(_MOST_ANSWERS, scored(), key=lambda pair: pair[0])
    cards = [_card(doubt, each) for doubt, each in doubtful]
    return render("answers.html", title=title, cards=cards, counts=counts, reasons=reasons)


def _doubt(each: InputRow) -> float:
    for name in ("probability", "score"):
        if isinstance(value := _value(each, name), int | float):
            return value
    raise HallusieveError(f"Line {each.line} has the status ok, but its score is no number.")


def _card(doubt: float, each: InputRow) -> dict[str, Any]:
    row = each.row
    answer = (row and row.answer) or str(each.fields.get("drawn_answer") or "")
    spans, rivals = (_records(each, name) for name in ("spans", "rivals"))
    return {
        "doubt": doubt,
        "place": f"id {row.id}" if row and row.id else f"line {each.line}",
        "method": each.fields["method"],
        "flag": _value(each, "flag") is True,
        "label": row and row.label,
        "question": row.question if row else "",
        "pieces": _pieces(answer, spans),
        "spans": [span | {"text": answer[span["start"] : span["end"]]} for span in spans],
        "rivals": {
            source: of_source
            for source in ("target", "verifier")
            if (of_source := [rival for rival in rivals if rival["source"] == source])
        },
    }


def _pieces(answer: str, spans: list[dict[str, Any]]) -> list[tuple[str, float]]:
    """The answer cut where spans start or end, with the highest score that covers each piece."""
    cuts = sorted({0, len(answer), *(span[end] for span in spans for end in ("start", "end"))})
    return [
        (answer[a:b], max((s["score"] for s in spans if s["start"] <= a < s["end"]), default=0))
        for a, b in pairwise(cuts)
    ]


def _records(each: InputRow, name: str) -> list[dict[str, Any]]:
    value = _value(each, name)
    return value if isinstance(value, list) else []


def _value(each: InputRow, name: str) -> Any:
    """In a CSV file every value is text, and a spreadsheet writes true as TRUE."""
    value = each.fields.get(name)
    if isinstance(value, str):
        with suppress(ValueError):
            return json.loads(value if value.startswith("[") else value.lower().replace(",", "."))
    return value
