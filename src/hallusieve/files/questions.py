"""A user's own benchmark: questions with gold answers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files.columns import checked_choices, fold
from hallusieve.files.in_memory import RowsInMemory, RowSource, place_in
from hallusieve.files.reading import read_rows
from hallusieve.files.rows.building import references_of
from hallusieve.files.rows.fields import Fields
from hallusieve.records import Row

_UNUSED = dict.fromkeys(("answer", "samples", "verifier_samples", "label", "correct"), "")
_NOT_ASKED: dict[str, Any] = {
    "messages": (),
    "implied_context": (),
    "user_words": (),
    "tool_uses": (),
    "answer": None,
    "answer_is_call": False,
}


def read_questions(path: RowSource, columns: Mapping[str, str] | None = None) -> list[Row]:
    """Every row must be usable: a benchmark that silently shrank would not be the user's."""
    chosen = dict(checked_choices(columns))
    # No model has answered yet, so a column chosen as the answer is the gold one.
    if "answer" in chosen:
        chosen.setdefault("references", chosen.pop("answer"))
    choices = tuple((chosen | ({"answer": ""} if "references" in chosen else {})).items())
    questions = []
    for number, each in enumerate(read_rows(path, _UNUSED | chosen), 1):
        place = place_in(path, each.line)
        if not isinstance(path, RowsInMemory):
            place += f" (row {number})"
        if each.row is None or not each.row.question.strip():
            raise HallusieveError(f"{place}: {each.problem or 'there is no question'}")
        if not (gold := _gold_answers(Fields(each.fields, choices))):
            raise HallusieveError(
                f"{place}: there is no gold answer; give one in a column 'references' or 'answer'"
            )
        questions.append(replace(each.row, references=gold, **_NOT_ASKED))
    return questions


def _gold_answers(fields: Fields) -> tuple[str, ...]:
    # A `response`, or an `answer` beside gold answers, is some model's and may be wrong.
    answers = [found for found in fields.filled("answer") if fold(found.column.name) == "answer"]
    return references_of((fields.filled("references") or answers) + fields.filled("aliases"))
