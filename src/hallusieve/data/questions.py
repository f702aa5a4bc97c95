"""The rows of a data set: which to evaluate, and which to show as examples."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from hallusieve.data.spans import RowWithSpans, labelled_spans
from hallusieve.errors import HallusieveError
from hallusieve.files import InputRow, read_questions, read_rows
from hallusieve.files.columns import checked_choices
from hallusieve.files.in_memory import RowsInMemory, RowSource, place_in
from hallusieve.files.rows.fields import Fields
from hallusieve.records import Row
from hallusieve.text.normalising import question_key

GOLD, JUDGED = "gold", "judged"
_PACKAGED = Path(__file__).parent


@dataclass(frozen=True)
class QuestionSet:
    """Without `spare_examples`, a few of the rows are set aside as few-shot examples."""

    rows: list[Row]
    spare_examples: list[Row] | None = None
    notes: Sequence[str] = ()

    def split(
        self, shots: int, limit: int | None = None, covers: Callable[[str], bool] = lambda _: True
    ) -> tuple[list[Row], list[Row]]:
        """The rows to evaluate and the examples, which never ask an evaluated question.

        The examples do not depend on `limit`, so raising it keeps the stored samples valid.
        """
        if shots < 0 or (limit is not None and limit < 1):
            raise HallusieveError("limit must be at least 1, and prompt.shots at least 0.")
        rows = [row for row in self.rows if covers(row.question)]
        if self.spare_examples is not None or is_answered(rows):
            asked = {question_key(row.question) for row in rows}
            spare = self.spare_examples or ()
            pool = [row for row in spare if question_key(row.question) not in asked]
        else:
            pool = [row for row in self.rows if not covers(row.question)] or rows[::-1]
        examples = pool[:shots]
        shown = {question_key(row.question) for row in examples}
        rows = [row for row in rows if question_key(row.question) not in shown]
        if not rows:
            raise HallusieveError(
                "No question is left to evaluate: the data set is empty, went into the few-shot "
                "examples (lower prompt.shots), or holds none of the recorded questions."
            )
        return rows[:limit], examples


def is_answered(rows: Iterable[Row]) -> bool:
    """Whether these are some model's generations, and not only questions to put to one."""
    return any(
        row.answer is not None or row.label is not None or row.samples or row.verifier_samples
        for row in rows
    )


@dataclass(frozen=True)
class QuestionFile:
    """The user's own rows, or without a path the built-in questions. All are evaluated.

    `answer_is` says whether the column `answer` is "gold" or "judged"; None goes by the other
    columns. A row's own samples are cut to `samples` and `verifier_samples`, if these are given.
    """

    path: str | None = None
    columns: Mapping[str, str] | None = None
    answer_is: str | None = None
    samples: int | None = None
    verifier_samples: int | None = None

    def __post_init__(self) -> None:
        if self.answer_is not in (None, GOLD, JUDGED):
            raise HallusieveError(f"dataset.answer_is is gold or judged, not {self.answer_is!r}.")

    def load(self, source: RowSource | None = None) -> QuestionSet:
        """`source` takes the place of the path."""
        rows, notes = self._read((self.path or None) if source is None else source)
        rows = [
            replace(
                row,
                id=row.id or str(number),
                samples=row.samples and row.samples[: self.samples],
                verifier_samples=row.verifier_samples
                and row.verifier_samples[: self.verifier_samples],
            )
            for number, row in enumerate(rows, start=1)
        ]
        return QuestionSet(rows, read_questions(_PACKAGED / "examples.jsonl"), notes)

    def _read(self, source: RowSource | None) -> tuple[list[Row], list[str]]:
        if source is None:
            return read_questions(_PACKAGED / "builtin.jsonl"), []
        path = source if isinstance(source, RowsInMemory) else Path(str(source)).expanduser()
        columns = dict(self.columns or {})
        read = list(read_rows(path, columns))
        held = _held(read, columns)
        has_samples = bool(held["samples"] or held["verifier_samples"])
        has_labels = any(each.row and each.row.label is not None for each in read)
        answer_is = self.answer_is
        if answer_is is None and (
            has_labels or (held["references"] and (held["answer"] or has_samples))
        ):
            answer_is = JUDGED
        if answer_is == GOLD and has_samples and held["answer"]:
            read = list(read_rows(path, columns | {"answer": "", "references": held["answer"][0]}))
        elif answer_is != JUDGED and not has_samples:
            return read_questions(path, columns), _gold_notes(held, self.answer_is)
        if unusable := [each for each in read if each.row is None]:
            first, *others = unusable
            more = f" and {len(others)} more" if others else ""
            raise HallusieveError(
                f"{place_in(path, first.line)}: {first.problem}. Mend or remove that row{more}."
            )
        if answer_is is None:
            raise HallusieveError(
                f"{path} has samples, but no label and no references. If the column `answer` "
                "holds gold answers, set dataset.answer_is=gold. If it holds the answers to "
                "judge, add a column `label` or `references`; `hallusieve score` needs neither."
            )
        notes = _judged_notes(held) if answer_is == JUDGED else []
        rows, unread = _with_spans(read)
        return rows, notes + unread + _picked_notes(rows)


def _with_spans(read: Sequence[InputRow]) -> tuple[list[Row], list[str]]:
    """Traces and the results of `score` have other `spans`, so those are noted and no error."""
    plain = [each.row for each in read if each.row]
    rows = []
    for each, row in zip(read, plain, strict=True):
        try:
            spans = labelled_spans(each)
        except ValueError as error:
            return plain, [f"There are no metrics by span, because of line {each.line}: {error}."]
        rows.append(row if spans is None else RowWithSpans(**vars(row), spans=spans))
    return rows, []


def _picked_notes(rows: Sequence[Row]) -> list[str]:
    if picked := sum(row.review.chosen == "picked" for row in rows if row.review):
        return [
            f"A reader picked {picked} of these {len(rows)} rows, so the metrics may differ from "
            "those on all your answers."
        ]
    return []


def _held(read: Sequence[InputRow], columns: Mapping[str, str]) -> dict[str, list[str]]:
    """For some of our fields, the names of the user's columns that hold a value, best first."""
    rows = [Fields(each.fields, checked_choices(columns)) for each in read]
    return {
        field: list(dict.fromkeys(found.column.name for row in rows for found in row.filled(field)))
        for field in ("answer", "references", "samples", "verifier_samples", "label")
    }


def _gold_notes(held: Mapping[str, list[str]], chosen: str | None) -> list[str]:
    if held["references"] or chosen:
        return []
    gold, *unused = *held["answer"], *held["label"]
    note = (
        f"The column {gold!r} was taken as the gold answer, and the target gave the answers to "
        "judge. If it holds those already, add labels and set dataset.answer_is=judged."
    )
    if unused:
        note += f" Not used: {', '.join(unused)}."
    return [note]


def _judged_notes(held: Mapping[str, list[str]]) -> list[str]:
    judged, *others = held["answer"] or [""]
    if others:
        return [
            f"The column {judged!r} was judged, and not {others[0]!r}. "
            f"+dataset.columns.answer={others[0]} chooses that one."
        ]
    if judged and not (held["samples"] or held["label"]):
        return [f"The column {judged!r} was judged. dataset.answer_is=gold draws new answers."]
    return []
