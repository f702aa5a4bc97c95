"""The requests and the results of batch files, joined by their ids."""

import json
import sqlite3

from hallusieve.files.chats.exchange import Exchange
from hallusieve.files.traces.steps import BATCH_REQUEST, BATCH_RESULT
from hallusieve.records import INVALID, NO_ANSWER


class BatchRequests:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute
        self._run("CREATE TABLE batches (id, kind, value, UNIQUE (id, kind, value))")

    def note(self, row: Exchange) -> None:
        if row.ids:
            value = json.dumps(row.values if row.kind == BATCH_REQUEST else {}, default=str)
            entry = (json.dumps(row.ids.trace), row.kind, value)
            self._run("INSERT OR IGNORE INTO batches VALUES (?, ?, ?)", entry)

    def join(self, row: Exchange) -> None:
        if row.ids is None or row.problem:
            return
        other = BATCH_RESULT if row.kind == BATCH_REQUEST else BATCH_REQUEST
        query = "SELECT value FROM batches WHERE id = ? AND kind = ? LIMIT 2"
        cursor = self._run(query, (json.dumps(row.ids.trace), other))
        found = [json.loads(value) for (value,) in cursor]
        if found and row.kind == BATCH_REQUEST:
            row.problem, row.status = "this request is judged in the row of its result", NO_ANSWER
        elif found:
            row.values = found[0] | row.values
            # Ids such as request-1 come again in each batch.
            if found[0] != found[-1]:
                row.problem = "different requests have its custom_id; give each batch its own file"
                row.status = INVALID
