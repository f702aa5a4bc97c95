"""A user's own benchmark: questions with gold answers."""

from collections.abc import Mapping
from pathlib import Path

from hallusieve.errors import HallusieveError
from hallusieve.files.columns import checked_choices, fold
from hallusieve.files.reading import open_records
from hallusieve.files.record import Record
from hallusieve.files.rows import Fields, context_of, id_of, prompt_of, references_of
from hallusieve.records import Row


def read_questions(path: Path | str, columns: Mapping[str, str] | None = None) -> list[Row]:
    """Every row must be usable: a benchmark that silently shrank would not be the user's."""
    chosen = dict(checked_choices(columns))
    # No model has answered yet, so a column chosen as the answer is the gold one.
    if "answer" in chosen:
        chosen.setdefault("references", chosen.pop("answer"))
    if "references" in chosen:
        chosen["answer"] = ""
    choices = tuple(chosen.items())
    questions = []
    with open_records(path, choices) as records:
        for number, record in enumerate(records, 1):
            try:
                questions.append(_question(record, Fields(record.fields, choices)))
            except HallusieveError as error:
                raise HallusieveError(f"line {record.line} (row {number}): {error}") from None
    return questions


def _question(record: Record, fields: Fields) -> Row:
    if record.problem is not None:
        raise HallusieveError(record.problem)
    question, _ = prompt_of(fields)
    if not question.strip():
        raise HallusieveError("there is no question; fill it in, or remove the row")
    # A `response`, or an `answer` beside gold answers, is some model's and may be wrong.
    answers = [found for found in fields.filled("answer") if fold(found.source.name) == "answer"]
    references = references_of((fields.filled("references") or answers) + fields.filled("aliases"))
    if not references:
        raise HallusieveError(
            "there is no gold answer; give one in a column named 'references' or 'answer'"
        )
    return Row(
        id=id_of(fields),
        question=question,
        context=context_of(fields),
        references=references,
        group=id_of(fields, "group"),
    )
