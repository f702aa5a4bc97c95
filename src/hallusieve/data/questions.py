"""Questions with gold answers: which to evaluate, and which to show as examples."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from hallusieve.errors import HallusieveError
from hallusieve.files import read_questions
from hallusieve.records import Row
from hallusieve.text.hashing import digest
from hallusieve.text.normalising import question_key

_PACKAGED = Path(__file__).parent


def question_hash(row: Row) -> str:
    """Names a question in results that must hold no benchmark text."""
    return digest(question_key(row.question), row.context)[:16]


@dataclass(frozen=True)
class QuestionSet:
    """Without `spare_examples`, a few of the rows are set aside as few-shot examples."""

    rows: list[Row]
    spare_examples: list[Row] | None = None

    def split(
        self, shots: int, limit: int | None = None, covers: Callable[[str], bool] = lambda _: True
    ) -> tuple[list[Row], list[Row]]:
        """The rows to evaluate and the examples, which never ask an evaluated question.

        The examples do not depend on `limit`, so raising it keeps the stored samples valid.
        """
        if shots < 0 or (limit is not None and limit < 1):
            raise HallusieveError("limit must be at least 1, and prompt.shots at least 0.")
        rows = [row for row in self.rows if covers(row.question)]
        if self.spare_examples is not None:
            asked = {question_key(row.question) for row in rows}
            pool = [row for row in self.spare_examples if question_key(row.question) not in asked]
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


@dataclass(frozen=True)
class QuestionFile:
    """The user's own questions, or without a path the built-in ones. All are evaluated."""

    path: str | None = None
    columns: Mapping[str, str] | None = None

    def load(self) -> QuestionSet:
        path = Path(str(self.path)).expanduser() if self.path else _PACKAGED / "builtin.jsonl"
        rows = [
            row if row.id else replace(row, id=str(number))
            for number, row in enumerate(read_questions(path, self.columns), start=1)
        ]
        return QuestionSet(rows, read_questions(_PACKAGED / "examples.jsonl"))
