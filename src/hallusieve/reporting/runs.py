"""Reading run folders and sweep folders back."""

import csv
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files.versioned import read_versioned

RUN_FORMAT_VERSION = 1
SWEEP_FORMAT_VERSION = 1
COMPLETION_MARKER = "COMPLETE"


@dataclass(frozen=True)
class StoredRun:
    folder: Path
    config: dict[str, Any]
    record: dict[str, Any]

    @classmethod
    def read(cls, folder: Path) -> "StoredRun":
        try:
            config = yaml.safe_load((folder / "config.yaml").read_text(encoding="utf-8"))
        except (OSError, yaml.YAMLError) as error:
            raise HallusieveError(f"Cannot read the run {folder}: {first_line(error)}") from error
        return cls(folder, config, _versioned(folder / "run.json", RUN_FORMAT_VERSION))

    def table(self, name: str) -> list[dict[str, Any]]:
        """The rows of a CSV file, with numbers as numbers. Empty if there is no such file."""
        if not (path := self.folder / f"{name}.csv").is_file():
            return []
        with path.open(encoding="utf-8-sig", newline="") as file:
            return [{k: _number_or_text(v) for k, v in row.items()} for row in csv.DictReader(file)]

    def questions(self) -> list[dict[str, Any]]:
        if not (path := self.folder / "scores.jsonl").is_file():
            return []
        with path.open(encoding="utf-8", newline="\n") as file:
            return [json.loads(line) for line in file]


def find_runs(folder: Path) -> tuple[list[StoredRun], list[dict[str, Any]]]:
    """The complete runs of a sweep or under a folder, and the sweep's jobs that gave none."""
    jobs = [_versioned(path, SWEEP_FORMAT_VERSION) for path in sorted(folder.glob("job-*.json"))]
    if jobs:
        folders = [(folder / job["run"]).resolve() for job in jobs if job["status"] == "done"]
    else:
        folders = sorted(marker.parent for marker in folder.rglob(COMPLETION_MARKER))
    complete = [each for each in dict.fromkeys(folders) if (each / COMPLETION_MARKER).is_file()]
    return list(map(StoredRun.read, complete)), [job for job in jobs if job["status"] != "done"]


def _versioned(path: Path, newest: int) -> dict[str, Any]:
    with read_versioned(path, newest, "the record of a job") as record:
        return record


def _number_or_text(cell: str) -> Any:
    try:
        return json.loads(cell) if cell.lstrip("-")[:1].isdigit() else cell
    except ValueError:
        return cell
