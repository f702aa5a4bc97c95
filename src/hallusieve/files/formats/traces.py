"""What other rows tell about a step, such as what the tools of its trace returned."""

import json
import sqlite3
from collections.abc import Iterable

from hallusieve.files.formats.exchange import Exchange
from hallusieve.files.formats.steps import MODEL_KINDS, SOURCE_KINDS

_SCHEMA = """
    CREATE TABLE sources (trace, found);
    CREATE INDEX sources_by_trace ON sources (trace);
    CREATE TABLE answering (trace, id);
    CREATE INDEX answering_by_id ON answering (trace, id);
"""


class Traces:
    """Kept in a temporary database, as the steps of a trace may lie anywhere in a large file."""

    def __init__(self, steps: Iterable[Exchange]) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(_SCHEMA)
        for step in steps:
            if step.place and step.kind in SOURCE_KINDS:
                self._run("INSERT INTO sources VALUES (?, ?)", step.place.trace, step.context)
            elif step.place and step.place.own and step.answer:
                self._run("INSERT INTO answering VALUES (?, ?)", step.place.trace, step.place.own)

    def complete(self, step: Exchange) -> None:
        """A model's own call needs nothing, as its messages show all that it saw."""
        is_model = step.kind in MODEL_KINDS
        if step.place is None or step.problem or (is_model and "messages" in step.values):
            return
        trace, _, parent = step.place
        # The links of a chain pass on questions and documents, which would count as answers.
        if not is_model and self._run(
            "SELECT 1 FROM answering WHERE trace = ? AND id = ?", trace, parent
        ):
            step.problem = "an inner step of a chain holds no answer of its own"
        for (found,) in self._run(
            "SELECT found FROM sources WHERE trace = ? ORDER BY rowid", trace
        ):
            step.context += json.loads(found)

    def _run(self, query: str, *values: object) -> list[tuple[str]]:
        return self._database.execute(query, [json.dumps(value) for value in values]).fetchall()

    def close(self) -> None:
        self._database.close()
