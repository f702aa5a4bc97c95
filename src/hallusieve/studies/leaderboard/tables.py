"""The leaderboard's tables, which outlive a job, and its figure."""

import csv
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from matplotlib.figure import Figure

from hallusieve.data.predictions import Predictions
from hallusieve.evaluation.measures import Columns
from hallusieve.reporting.artefacts import save_table
from hallusieve.reporting.names import readable_name
from hallusieve.reporting.style import styled_figure
from hallusieve.stats import metrics

LOCK = ".lock"
_KEY = ("data", "model", "judge", "method")
_COUNTS = ("rows", "parts")


def auroc_or_none(predictions: Predictions) -> float | None:
    if len(set(predictions.labels.tolist())) < 2:
        return None
    return metrics.auroc(predictions.scores, predictions.labels)


def update_table(folder: Path, name: str, lines: list[Columns]) -> list[Columns]:
    """Replace these lines and keep the others, so that each judge can be a job of its own."""
    path = folder / f"{name}.csv"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / LOCK):
        merged = {tuple(line[key] for key in _KEY): line for line in (*_read(path), *lines)}
        table = sorted(merged.values(), key=_place)
        if lines:
            save_table(folder, name, table)
    return table


def _place(line: Columns) -> tuple[Any, ...]:
    """Within a set the best comes first, and published figures last."""
    is_published = line["judge"] == "published"
    return line["data"], line["model"], is_published, -round(line["auroc"] or 0, 6), line["method"]


def _read(path: Path) -> list[Columns]:
    if not path.exists():
        return []
    with path.open(encoding="utf-8", newline="") as file:
        return [
            {name: _typed(name, text) for name, text in row.items()} for row in csv.DictReader(file)
        ]


def _typed(column: str, text: str) -> Any:
    if column in _KEY:
        return text
    return (int if column in _COUNTS else float)(text) if text else None


def leaderboard_figure(table: list[Columns]) -> Figure:
    """A cell for each method and set. Its shade is the distance from the set's best."""
    sets = sorted({(line["data"], line["model"]) for line in table})
    methods = sorted({(line["judge"], line["method"]) for line in table})
    auroc = np.full((len(methods), len(sets)), np.nan)
    for line in table:
        row = methods.index((line["judge"], line["method"]))
        column = sets.index((line["data"], line["model"]))
        auroc[row, column] = line["auroc"]
    with styled_figure(4 + 0.42 * len(sets), 3.4 + 0.2 * len(methods)) as figure:
        axes = figure.subplots()
        behind = np.nanmax(auroc, 0) - auroc
        shades = axes.imshow(behind, cmap="Blues_r", vmin=0, vmax=0.2, aspect="auto", alpha=0.6)
        for row, column in np.argwhere(~np.isnan(auroc)).tolist():
            axes.text(column, row, f"{auroc[row, column]:.2f}", ha="center", va="center", size=7)
        axes.set_xticks(range(len(sets)), [readable_name(", ".join(each)) for each in sets], size=7)
        axes.tick_params("x", labelrotation=90)
        axes.set_yticks(
            range(len(methods)), [f"{readable_name(method)} ({judge})" for judge, method in methods]
        )
        axes.grid(False)
        figure.colorbar(shades, label="AUROC below the best on the set", shrink=0.5)
        figure.suptitle("AUROC on the rows that no setting was chosen on")
    return figure
