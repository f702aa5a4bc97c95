"""Where a job's run folder and store are, and whether it has finished."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any

from hallusieve.evidence.job_stores import is_on_a_network, job_store
from hallusieve.evidence.store import Store, default_store_path
from hallusieve.released import as_released, improvements
from hallusieve.reporting.runs import COMPLETION_MARKER
from hallusieve.reporting.tracking import flatten
from hallusieve.text.hashing import digest

Config = Mapping[str, Any]

# The last part of the keys that may name an input file or folder.
_INPUT_KEYS = ("path", "data", "matrices", "checkpoint", "trained", "fit_on", "weights")
_MOST_FILES = 10_000


def run_folder(config: Config) -> Path:
    """Named by the settings that can change a result."""
    settings = {k: v for k, v in config.items() if k not in ("logger", "sweep", "paths")}
    name = digest(as_released(settings))[:12]
    return Path(config["paths"]["output"]).expanduser() / "runs" / name


def stamp(config: Config) -> str:
    """Changes with what the folder's name leaves out: input files, logger, version and defaults."""
    inputs = {
        value
        for key, value in flatten(config).items()
        if key.rpartition(".")[2] in _INPUT_KEYS and isinstance(value, str) and value
    }
    files = [list(_file_states(Path(each).expanduser())) for each in sorted(inputs)]
    return digest(files, config["logger"], version("hallusieve"), *improvements(config).values())


def is_finished(config: Config) -> bool:
    marker = run_folder(config) / COMPLETION_MARKER
    if not (config["sweep"]["skip_finished"] and marker.is_file()):
        return False
    return marker.read_text(encoding="utf-8") == stamp(config)


def shared_store_path(config: Config) -> Path:
    return Path(config["paths"]["store"] or default_store_path()).expanduser()


def open_store(config: Config, job: str) -> Store:
    shared, own = shared_store_path(config), config["paths"]["store_per_job"]
    return (
        job_store(shared, job)
        if (is_on_a_network(shared) if own == "auto" else own)
        else Store(shared)
    )


def _file_states(path: Path) -> Iterator[tuple[str, int, int]]:
    with suppress(OSError):
        for file in sorted(islice(path.rglob("*"), _MOST_FILES)) if path.is_dir() else [path]:
            status = file.stat()
            yield file.name, status.st_size, status.st_mtime_ns
