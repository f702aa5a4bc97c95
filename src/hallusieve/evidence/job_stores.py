"""A store for each job, where jobs cannot share one: SQLite's locks fail over a network."""

from contextlib import closing, suppress
from pathlib import Path

from hallusieve.evidence.store import Store

_NETWORK_FILE_SYSTEMS = (
    "nfs", "cifs", "smb", "lustre", "gpfs", "beegfs", "ceph", "panfs", "wekafs", "fuse.",
)  # fmt: skip


def job_store(shared: Path, job: str) -> Store:
    """It reads the shared store too. The same job finds its own again after a kill."""
    base = Store(shared, read_only=True) if shared.exists() else None
    return Store(_folder(shared) / f"{job}.sqlite", base)


def merge_job_stores(shared: Path, pattern: str = "*") -> tuple[int, int]:
    """Move them into the shared store. Returns how many files, and how many new values."""
    files, values = sorted(_folder(shared).glob(f"{pattern}.sqlite")), 0
    with closing(Store(shared)) as store:
        for file in files:
            values += store.absorb(file)
            file.unlink()
            Path(f"{file}.lock").unlink(missing_ok=True)
    return len(files), values


def is_on_a_network(path: Path, mounts: Path = Path("/proc/mounts")) -> bool:
    """By Linux's table of mounts. Elsewhere the answer is no."""
    with suppress(OSError):
        entries = (line.split() for line in mounts.read_text(errors="replace").splitlines())
        kinds = {Path(entry[1].replace("\\040", " ")): entry[2] for entry in entries}
        kind = next((kinds[place] for place in path.resolve().parents if place in kinds), "")
        return kind.startswith(_NETWORK_FILE_SYSTEMS)
    return False


def _folder(shared: Path) -> Path:
    return shared.with_name(f"{shared.name}.jobs")
