"""Running any method on any rows, so that what goes wrong with a row costs that row alone."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from hallusieve.errors import (
    BrokenMethod,
    CallsFailed,
    HallusieveError,
    MissingEvidence,
    OverLimit,
    described,
)
from hallusieve.evidence import Evidence
from hallusieve.methods.base import Method, Scores, Span, needs_of, reads_calls, summaries_of
from hallusieve.records import (
    ANSWER,
    CALL,
    FAILED,
    NO_ANSWER,
    ONLY_CALLS,
    OVER_LIMIT,
    Floats,
    Gap,
    Ints,
    Mask,
)


def apply(method: Method, evidence: Evidence, wanted: Mask | None = None) -> Scores:
    """NaN for the rows that are not `wanted`, and for those with a gap, which says why."""
    rows = np.arange(len(evidence)) if wanted is None else np.flatnonzero(wanted)
    evidence.expect(summaries_of(method))
    sheet = Sheet(len(evidence))
    for alike in evidence.take(rows).alike():
        _isolating(method, evidence, rows[alike], sheet)
    return sheet.scores()


class Sheet:
    """Collects the scores of rows that come in several sets."""

    def __init__(self, size: int) -> None:
        self.values = np.full(size, np.nan)
        self.parts: dict[str, Floats] = {}
        self.spans: list[list[Span] | None] = [None] * size
        self.gaps: dict[int, Gap] = {}
        self.names: dict[int, Sequence[str]] = {}
        self.calculations: dict[int, list[Span]] = {}

    def put(self, rows: Ints, scores: Scores) -> None:
        self.values[rows] = scores
        for name, part in scores.parts.items():
            self.parts.setdefault(name, np.full(len(self.values), np.nan))[rows] = part
        for row, spans in zip(rows.tolist(), scores.spans or (), strict=False):
            self.spans[row] = spans
        self.names |= {int(rows[position]): names for position, names in scores.names.items()}
        self.calculations |= {int(rows[at]): own for at, own in scores.calculations.items()}
        self.give_up(rows, scores.gaps)

    def give_up(self, rows: Ints, gaps: Mapping[int, Gap]) -> None:
        self.gaps |= {int(rows[position]): gap for position, gap in gaps.items()}

    def scores(self) -> Scores:
        for array in (self.values, *self.parts.values()):
            array[list(self.gaps)] = np.nan
        spans = self.spans if any(each is not None for each in self.spans) else None
        return Scores(
            self.values,
            parts=self.parts,
            spans=spans,
            reasons=self.gaps,
            names=self.names,
            calculations=self.calculations,
        )


def _isolating(method: Method, evidence: Evidence, rows: Ints, sheet: Sheet) -> None:
    """An error is traced to its rows by halving. What was drawn or judged before it is kept."""
    try:
        _score(method, evidence, rows, sheet)
        return
    except MissingEvidence as error:
        sheet.gaps |= dict.fromkeys(rows.tolist(), Gap(str(error)))
        return
    except (CallsFailed, OverLimit) as error:
        gap = Gap(str(error), OVER_LIMIT if isinstance(error, OverLimit) else FAILED)
    except HallusieveError:
        raise
    except Exception as error:
        gap = Gap(f"scoring raised {described(error)}", FAILED)
    if len(rows) == 1:
        sheet.give_up(rows, {0: gap})
        return
    for half in np.array_split(rows, 2):
        _isolating(method, evidence, half, sheet)


def _score(method: Method, evidence: Evidence, rows: Ints, sheet: Sheet) -> None:
    if evidence.take(rows).count(CALL) and not reads_calls(method, evidence.judges):
        sheet.gaps |= dict.fromkeys(rows.tolist(), Gap(ONLY_CALLS, NO_ANSWER))
        return
    needs = needs_of(method, evidence.take(rows).needs_met)
    if callable(getattr(method, "needs", None)):
        # A method that chooses its needs also decides what to do about empty samples.
        needs = {ANSWER} & {*needs}
    sheet.give_up(rows, gaps := evidence.take(rows).gaps(needs))
    if len(rows := np.delete(rows, list(gaps))):
        view = evidence.take(rows)
        returned = method(view)
        # Which samples are missing shows only once the method has had them drawn.
        if view.leave_out_missing():
            sheet.put(rows, apply(method, view))
            return
        sheet.put(rows, _checked(returned, len(rows)))
        sheet.give_up(rows, view.gaps(needs))


def _checked(returned: Any, rows: int) -> Scores:
    try:
        scores = returned if isinstance(returned, Scores) else Scores(returned)
        spans = scores.spans and [
            of_row and [_checked_span(span, score) for span in of_row]
            for of_row, score in zip(scores.spans, scores.tolist(), strict=True)
        ]
    except (TypeError, ValueError, KeyError) as error:
        raise BrokenMethod(
            "it must return a number for each row, and may add a list of {start, end} for each: "
            f"{type(error).__name__}: {error}"
        ) from error
    shapes = {array.shape for array in (scores, *scores.parts.values())} - {(rows,)}
    if shapes or not all(0 <= row < rows for row in scores.gaps):
        found = "None" if returned is None else f"the shape {min(shapes, default='of other rows')}"
        raise BrokenMethod(f"it must return one score for each of the {rows} rows, not {found}")
    no_number = Gap("the method's score is not a finite number", FAILED)
    gaps = dict.fromkeys(np.flatnonzero(~np.isfinite(scores)).tolist(), no_number)
    gaps |= scores.gaps
    return Scores(
        scores,
        parts=scores.parts,
        spans=spans,
        reasons=gaps,
        names=scores.names,
        calculations=scores.calculations,
    )


def _checked_span(span: Span, score: float) -> Span:
    place = {"start": int(span["start"]), "end": int(span["end"])}
    return (
        span
        | place
        | {"score": float(span.get("score", score))}
        | {"evidence": str(span.get("evidence", ""))}
    )
