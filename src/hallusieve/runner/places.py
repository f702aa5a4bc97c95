"""Where a job's run folder and store are, and how a finished run is kept from harm.

A run's folder is named by its identity. A finished run is never worked in again: a rerun gets the
next free folder, NAME-2, and takes the finished run's place only if it gave the same results.
"""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from hallusieve.errors import HallusieveError
from hallusieve.evidence.job_stores import is_on_a_network, job_store
from hallusieve.evidence.store import Store, default_store_path
from hallusieve.records import Config
from hallusieve.reporting.run_format import Origin
from hallusieve.reporting.runs import COMPLETION_MARKER, StoredRun
from hallusieve.reporting.scored_runs import check_readable
from hallusieve.runner.inputs import cached_commit
from hallusieve.text.hashing import file_digest

# What a run writes about itself, as opposed to its results.
_RECORDS = (COMPLETION_MARKER, "run.json", "config.yaml")
_SCORES = ("scores.jsonl", "predictions/*.csv")


class Attempts:
    """The folders of one identity. `folder` is the one to work in, and `number` its number.

    `finished` are the finished runs whose models are at the commits that would be loaded now.
    """

    def __init__(self, config: Config, origin: Origin) -> None:
        runs = Path(config["paths"]["output"]).expanduser() / "runs"
        self._config, self.finished = config, list[StoredRun]()
        for number in count(1):
            name = origin.identity if number == 1 else f"{origin.identity}-{number}"
            self.folder, self.number = runs / name, number
            if not (run := _stored(self.folder, config)):
                return
            models = run.record.origin.models.items()
            if all(cached_commit(model) in (commit, None) for model, commit in models):
                # The marker of a run with failed calls is empty, and that run is to be completed.
                if (self.folder / COMPLETION_MARKER).read_bytes() != origin.identity.encode():
                    return
                self.finished.append(run)

    def done_already(self) -> Path | None:
        """The finished run for which a sweep skips this job. It must have the same logger."""
        if self._config["sweep"]["skip_finished"]:
            for run in reversed(self.finished):
                if run.config.get("logger") == self._config["logger"]:
                    return run.folder
        return None

    def start(self) -> None:
        """A rerun starts from a copy of the finished run, so that it trains nothing again."""
        if self.finished and not self.folder.exists():
            with TemporaryDirectory(prefix=".", dir=self.folder.parent) as scratch:
                copy, records = Path(scratch, "copy"), shutil.ignore_patterns(*_RECORDS)
                shutil.copytree(self.finished[-1].folder, copy, ignore=records)
                # Another process of the same DDP job may have been quicker.
                with suppress(OSError):
                    copy.rename(self.folder)
        self.folder.mkdir(parents=True, exist_ok=True)

    def repeated(self, models: dict[str, str]) -> StoredRun | None:
        """The finished run that has the models and the very results of the one in `folder`."""
        for run in self.finished:
            is_alike = run.record.origin.models.items() <= models.items()
            if is_alike and _results(run.folder) == _results(self.folder):
                return run
        return None

    def move_to(self, finished: Path) -> None:
        """File by file, so that the finished run is whole at every moment."""
        for file in _files(self.folder):
            place = finished / file.relative_to(self.folder)
            place.parent.mkdir(parents=True, exist_ok=True)
            file.replace(place)
        shutil.rmtree(self.folder)


def shared_store_path(config: Config) -> Path:
    return Path(config["paths"]["store"] or default_store_path()).expanduser()


def open_store(config: Config, job: str) -> Store:
    shared, own = shared_store_path(config), config["paths"]["store_per_job"]
    if own == "auto":
        own = is_on_a_network(shared)
    return job_store(shared, job) if own else Store(shared)


def _stored(folder: Path, config: Config) -> StoredRun | None:
    """None if the folder holds no run that ended, or a damaged one."""
    with suppress(HallusieveError, OSError):
        if (folder / COMPLETION_MARKER).is_file():
            run = StoredRun.read(folder)
            # A user's own job need not write our tables.
            if config["job"].startswith("hallusieve."):
                check_readable(run)
            return run
    return None


def _results(folder: Path) -> dict[Path, str]:
    """The scores where there are any, since a job's other files may hold timings."""
    files = {file.relative_to(folder): file for file in _files(folder)}
    scores = [name for name in files if any(map(name.match, _SCORES))]
    others = [name for name in files if str(name) not in _RECORDS]
    return {name: file_digest(files[name]) for name in scores or others}


def _files(folder: Path) -> Iterator[Path]:
    return (file for file in sorted(folder.rglob("*")) if file.is_file())
