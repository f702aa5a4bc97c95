"""Which rows depend on each other, and so stay together in splits and resamples."""

from collections import Counter
from collections.abc import Sequence

from hallusieve.records import Row
from hallusieve.text.hashing import digest
from hallusieve.text.normalising import question_key


def question_hash(row: Row) -> str:
    """Names a question in results that must hold no benchmark text."""
    return digest(question_key(row.question), row.context)[:16]


def group_keys(rows: Sequence[Row]) -> list[str]:
    """A row's `group`, or else its question with its context. A row with neither stands alone."""
    keys = [group_key(row) for row in rows]
    # Where all rows ask the same, as under a fixed instruction, the question ties none to another.
    if len(set(keys)) == 1 and rows[0].group is None:
        keys = [None] * len(rows)
    seen: Counter[str] = Counter()
    for position in (position for position, key in enumerate(keys) if key is None):
        content = digest(rows[position].answer, rows[position].samples, rows[position].context)
        seen[content] += 1
        keys[position] = digest(content, seen[content])[:16]
    return [str(key) for key in keys]


def group_key(row: Row) -> str | None:
    if row.group is not None:
        return digest("group", row.group)[:16]
    return question_hash(row) if row.question.strip() else None
