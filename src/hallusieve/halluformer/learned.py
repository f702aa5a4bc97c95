"""Hashes of the rows that a model learned from or was chosen on, to keep them out of its tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hallusieve.files.versioned import read_versioned, write_versioned
from hallusieve.records import Row
from hallusieve.text.hashing import digest

FORMAT_VERSION = 1
_FILE = "learned.json"
_HASH_LENGTH = 16


@dataclass(frozen=True)
class LearnedRows:
    hashes: frozenset[str] = frozenset()

    @classmethod
    def of(cls, rows: Iterable[Row]) -> "LearnedRows":
        return cls(frozenset(each for row in rows for each in _hashes(row)))

    @classmethod
    def read(cls, folder: Path) -> "LearnedRows":
        """A model without the file learned from no file of a user's."""
        if not (path := folder / _FILE).exists():
            return cls()
        with read_versioned(path, FORMAT_VERSION, "a list of learned rows") as content:
            return cls(frozenset(content["hashes"]))

    def write(self, folder: Path) -> None:
        write_versioned(folder / _FILE, FORMAT_VERSION, {"hashes": sorted(self.hashes)})

    def unseen(self, rows: Sequence[Row]) -> list[Row]:
        return [row for row in rows if self.hashes.isdisjoint(_hashes(row))]


def _hashes(row: Row) -> list[str]:
    """A group counts only with its context, since two files may number their groups alike."""
    keys = (row.context, row.group), (row.context, row.question, row.answer)
    return [digest(*key)[:_HASH_LENGTH] for key in keys]
