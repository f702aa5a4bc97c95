"""Evidence that lies in other rows: what the tools and retrievers of the same trace returned."""

import json
import sqlite3
from collections.abc import Iterable

from hallusieve.files.formats.exchange import Exchange
from hallusieve.files.formats.steps import MODEL_KINDS, SOURCE_KINDS


class Traces:
    """Kept in a temporary database, as the steps of a trace may lie anywhere in a large file."""

    def __init__(self, steps: Iterable[Exchange]) -> None:
        self._database = sqlite3.connect("", check_same_thread=False)
        self._database.execute("CREATE TABLE found (trace, passages)")
        sources = (step for step in steps if step.trace and step.kind in SOURCE_KINDS)
        found = ((json.dumps(step.trace), json.dumps(step.context)) for step in sources)
        self._database.executemany("INSERT INTO found VALUES (?, ?)", found)
        self._database.execute("CREATE INDEX by_trace ON found (trace)")

    def context_of(self, step: Exchange) -> list[str]:
        """A model's own call needs none, as its messages show all that it saw."""
        if step.kind in MODEL_KINDS and "messages" in step.values:
            return []
        query = "SELECT passages FROM found WHERE trace = ? ORDER BY rowid"
        rows = self._database.execute(query, [json.dumps(step.trace)])
        return [passage for (found,) in rows for passage in json.loads(found)]

    def close(self) -> None:
        self._database.close()
