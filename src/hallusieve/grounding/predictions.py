"""Each system's scores on a labelled set, stored as numbers only. Tables are rebuilt from these."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.errors import HallusieveError
from hallusieve.files import write_rows
from hallusieve.files.versioned import read_versioned, write_versioned
from hallusieve.records import Floats

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Predictions:
    name: str
    use: str
    columns: dict[str, Floats]


def save_predictions(
    folder: Path, name: str, rows: Sequence[Mapping[str, float]], facts: Mapping[str, Any]
) -> None:
    """`facts` says how the rows were scored; its `use` is shown in the tables."""
    path = folder / "predictions" / f"{name}.csv"
    write_rows(path, ({key: round(value, 6) for key, value in row.items()} for row in rows))
    write_versioned(path.with_suffix(".json"), FORMAT_VERSION, facts)


def read_all_predictions(folder: Path) -> list[Predictions]:
    if not (paths := sorted(Path(folder, "predictions").glob("*.csv"))):
        raise HallusieveError(
            f"{folder} holds no predictions. `hallusieve run experiment=grounding` makes them."
        )
    return [_read(path) for path in paths]


def _read(path: Path) -> Predictions:
    with read_versioned(path.with_suffix(".json"), FORMAT_VERSION, "of predictions") as facts:
        with path.open(encoding="utf-8-sig", newline="") as file:
            header, *lines = csv.reader(file)
        columns = dict(zip(header, np.array(lines, float).T, strict=True))
        return Predictions(path.stem, facts["use"], columns)
