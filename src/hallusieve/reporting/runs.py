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
            config = yaml.load((folder / "config.yaml").read_bytes(), yaml.CSafeLoader)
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


def find_runs(folder: Path) -> tuple[list[StoredRun], list[str]]:
    """The complete runs of a sweep or under a folder, and a line for each job that gave none."""
    jobs = [_versioned(path, SWEEP_FORMAT_VERSION) for path in sorted(folder.glob("job-*.json"))]
    folders = [(folder / job["run"]).resolve() for job in jobs if job["status"] == "done"]
    if not jobs:
        started = (path.parent for path in folder.rglob("config.yaml"))
        folders = sorted(
            {marker.parent for marker in folder.rglob(COMPLETION_MARKER)}
            | {each for each in started if each.parent.name == "runs"}
        )
    complete = [each for each in dict.fromkeys(folders) if (each / COMPLETION_MARKER).is_file()]
    common = set.intersection(*(set(job["overrides"]) for job in jobs)) if jobs[1:] else set()
    missing = [
        f"{job['status'].capitalize()}: {own}. {job['reason']}".strip()
        for job in jobs
        if job["status"] != "done"
        for own in [" ".join(each for each in job["overrides"] if each not in common)]
    ]
    missing += [f"Unfinished: {each}." for each in sorted({*folders} - {*complete})]
    return list(map(StoredRun.read, complete)), missing


def _versioned(path: Path, newest: int) -> dict[str, Any]:
    with read_versioned(path, newest, "the record of a job") as record:
        return record


def _number_or_text(cell: str) -> Any:
    try:
        return json.loads(cell) if cell.lstrip("-")[:1].isdigit() else cell
    except ValueError:
        return cell
