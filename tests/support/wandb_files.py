"""Reading offline W&B runs back. W&B has no public reader for them."""

import json
import struct
from dataclasses import dataclass, field
from pathlib import Path

from wandb.proto.wandb_internal_pb2 import Record

FILE_HEADER, CHUNK_HEADER, BLOCK = 7, 7, 32 * 1024
ENDS_A_RECORD = (1, 4)


@dataclass
class OfflineRun:
    folder: Path
    id: str = ""
    name: str = ""
    group: str = ""
    exit_code: int | None = None
    config: dict = field(default_factory=dict)
    # The key that each chart has on its x axis.
    axes: dict = field(default_factory=dict)
    history: list = field(default_factory=list)

    @property
    def logged(self):
        """The last value of each key."""
        return {key: value for step in self.history for key, value in step.items()}

    def curve(self, key):
        return [(step[self.axes[key]], step[key]) for step in self.history if key in step]

    def table(self, key):
        table = json.loads((self.folder / "files" / self.logged[f"{key}.path"]).read_text())
        return [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]


def read_runs(folder):
    return [_read_run(path) for path in sorted(Path(folder).rglob("offline-run-*/*.wandb"))]


def _read_run(path):
    run = OfflineRun(path.parent)
    for record in _records(path.read_bytes()):
        if record.HasField("run"):
            run.id, run.group = record.run.run_id, record.run.run_group
            run.name = record.run.display_name
            run.config |= _values(record.run.config.update)
        elif record.HasField("history"):
            run.history.append(_values(record.history.item))
        elif record.HasField("metric"):
            run.axes[record.metric.name] = record.metric.step_metric
        elif record.HasField("exit"):
            run.exit_code = record.exit.exit_code
    return run


def _values(items):
    return {item.key or ".".join(item.nested_key): json.loads(item.value_json) for item in items}


def _records(data):
    position, pending = FILE_HEADER, b""
    while position + CHUNK_HEADER <= len(data):
        if (room := BLOCK - position % BLOCK) < CHUNK_HEADER:
            position += room
            continue
        _, length, kind = struct.unpack_from("<IHB", data, position)
        position += CHUNK_HEADER + length
        pending += data[position - length : position]
        if kind in ENDS_A_RECORD:
            yield Record.FromString(pending)
            pending = b""
