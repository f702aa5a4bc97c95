"""What other rows tell about a step, such as what the tools of its trace returned."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any

from hallusieve.files.formats.exchange import Exchange
from hallusieve.files.formats.steps import BATCH_REQUEST, BATCH_RESULT, MODEL_KINDS, SOURCE_KINDS

_SCHEMA = """
    CREATE TABLE notes (trace, topic, value);
    CREATE INDEX notes_by_topic ON notes (trace, topic);
"""


class Traces:
    """Kept in a temporary database, as the steps of a trace may lie anywhere in a large file."""

    def __init__(self, steps: Iterable[Exchange]) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.executescript(_SCHEMA)
        for step in steps:
            for topic, value in _notes(step) if step.place else ():
                self._run("INSERT INTO notes VALUES (?, ?, ?)", step, topic, value)

    def complete(self, step: Exchange) -> None:
        """A model's own call needs nothing, as its messages show all that it saw."""
        is_model = step.kind in MODEL_KINDS
        if step.place is None or step.problem or (is_model and "messages" in step.values):
            return
        if step.kind in (BATCH_REQUEST, BATCH_RESULT):
            self._join_batch(step)
            return
        # The links of a chain pass on questions and documents, which would count as answers.
        if not is_model and self._find(step, ["answers", step.place.parent]):
            step.problem = "an inner step of a chain holds no answer of its own"
        step.context += [passage for found in self._find(step, "sources") for passage in found]
        if prompts := self._find(step, ["prompt of", step.answer]):
            # A later call may only repeat an answer that it was shown.
            step.put("prompt", *min(prompts, key=lambda each: str(step.answer) in str(each)))

    def _join_batch(self, step: Exchange) -> None:
        if step.kind == BATCH_REQUEST and self._find(step, BATCH_RESULT):
            step.problem = "this request is judged in the row of its result"
        elif step.kind == BATCH_RESULT and (requests := self._find(step, BATCH_REQUEST)):
            step.values = requests[0] | step.values
            # Ids such as request-1 come again in each batch.
            if any(request != requests[0] for request in requests):
                step.problem = "different requests have its custom_id; give each batch its own file"

    def _find(self, step: Exchange, topic: object) -> list[Any]:
        query = "SELECT value FROM notes WHERE trace = ? AND topic = ? ORDER BY rowid"
        return [json.loads(value) for (value,) in self._run(query, step, topic)]

    def _run(self, query: str, step: Exchange, *values: object) -> list[tuple[str]]:
        texts = [json.dumps(v, default=str) for v in (step.place and step.place.trace, *values)]
        return self._database.execute(query, texts).fetchall()

    def close(self) -> None:
        self._database.close()


def _notes(step: Exchange) -> Iterator[tuple[object, object]]:
    if step.kind in SOURCE_KINDS:
        yield "sources", step.context
    elif step.kind in (BATCH_REQUEST, BATCH_RESULT):
        yield step.kind, step.values
    elif step.answer:
        if step.place and step.place.own:
            yield ["answers", step.place.own], None
        # The call that wrote an answer shows what the model saw.
        if step.kind in MODEL_KINDS and "messages" in step.values:
            yield ["prompt of", step.answer], step.values["messages"]
