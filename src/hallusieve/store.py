"""The persistent cache of samples and judged pairs: one SQLite file that jobs can share."""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock

from hallusieve.errors import HallusieveError
from hallusieve.paths import cache_folder

FORMAT_VERSION = 1
_APPLICATION_ID = 0x48534956  # "HSIV"
_KEYS_PER_QUERY = 500

Table = Literal["samples", "pairs"]


def default_store_path() -> Path:
    return cache_folder() / "store.sqlite"


class Store:
    """JSON values under SHA-256 keys. Without a path it lives in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._open_connection: sqlite3.Connection | None = None

    def get(self, table: Table, keys: Sequence[str]) -> dict[str, Any]:
        """The values of those keys that are present."""
        found = {}
        with self._connection() as connection:
            for start in range(0, len(keys), _KEYS_PER_QUERY):
                chunk = [bytes.fromhex(key) for key in keys[start : start + _KEYS_PER_QUERY]]
                query = (
                    f"SELECT key, value FROM {table} WHERE key IN ({','.join('?' * len(chunk))})"
                )
                found |= {k.hex(): json.loads(v) for k, v in connection.execute(query, chunk)}
        return found

    def add(self, table: Table, values: Mapping[str, Any]) -> dict[str, Any]:
        """Commit the values and return what is stored: where jobs race, the first one wins."""
        rows = [(bytes.fromhex(key), json.dumps(value)) for key, value in values.items()]
        with self._connection() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", rows)
        return self.get(table, list(values))

    def close(self) -> None:
        if self._open_connection is not None:
            self._open_connection.close()
            self._open_connection = None

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            if self._open_connection is None:
                self._open_connection = self._open()
            yield self._open_connection
        except (sqlite3.Error, OSError) as error:
            raise self._unusable(str(error)) from error

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self.path}.lock") if self.path else nullcontext():
            connection = sqlite3.connect(
                self.path or ":memory:", timeout=120, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        if not connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            connection.executescript(f"""
                BEGIN IMMEDIATE;
                CREATE TABLE samples (key BLOB PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
                CREATE TABLE pairs (key BLOB PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
                PRAGMA application_id = {_APPLICATION_ID};
                PRAGMA user_version = {FORMAT_VERSION};
                COMMIT;
            """)
        if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise self._unusable("it is another program's database")
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise self._unusable(f"its format {version} needs a newer hallusieve")

    def _unusable(self, reason: str) -> HallusieveError:
        return HallusieveError(
            f"Cannot use the store {self.path}: {reason}. "
            "Set HALLUSIEVE_CACHE to another folder, or move that file away."
        )
