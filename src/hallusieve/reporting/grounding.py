"""The grounded checker's per-row predictions, and the tables and figure made from them."""

import csv
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from hallusieve.data.files import write_rows
from hallusieve.errors import HallusieveError, first_line
from hallusieve.metrics import METRICS, SCORE_DECIMALS, Estimate, resampled_rows
from hallusieve.records import Floats, Ints
from hallusieve.reporting.artefacts import save_figure, save_table
from hallusieve.reporting.style import COLOURS, GREY, styled_figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMAT_VERSION = 1
LENGTH_BANDS = 4
# Columns of scores. The last that a set has is the one whose gains are shown.
SYSTEMS = {
    "length": "answer length",
    "novel_words": "novel words",
    "nli_worst": "plain NLI, worst sentence",
    "nli_sum": "plain NLI, sum",
    "cheap": "checker, no model",
    "checker": "checker",
}

Table = list[dict[str, Any]]


@dataclass(frozen=True)
class Predictions:
    name: str
    use: str
    columns: dict[str, Floats]

    @property
    def systems(self) -> list[str]:
        return [system for system in SYSTEMS if system in self.columns]


def save_predictions(
    folder: Path, name: str, rows: Sequence[Mapping[str, float]], facts: Mapping[str, Any]
) -> None:
    """`facts` says how the rows were scored; its `use` is shown in the tables."""
    path = folder / "predictions" / f"{name}.csv"
    write_rows(path, ({key: round(value, 6) for key, value in row.items()} for row in rows))
    text = json.dumps({"format": FORMAT_VERSION, **facts}, indent=2)
    path.with_suffix(".json").write_text(text + "\n", encoding="utf-8")


def rebuild_grounding_results(folder: Path) -> dict[str, Table]:
    """Write the tables and the figure from `folder`/predictions, and return the tables."""
    sets = [_read(path) for path in sorted(Path(folder, "predictions").glob("*.csv"))]
    if not sets:
        raise HallusieveError(
            f"{folder} holds no predictions. `hallusieve run experiment=grounding` makes them."
        )
    sets.sort(key=lambda each: each.use != "test")
    tables = {
        "ranking": [row for each in sets for row in _ranking(each)],
        "spans": [row for each in sets for row in _span_quality(each)],
    }
    tables = {name: rows for name, rows in tables.items() if rows}
    for name, rows in tables.items():
        save_table(Path(folder), name, rows)
    save_figure(Path(folder), "ranking", _ranking_figure(tables["ranking"]))
    return tables


def grouped_auroc(scores: Floats, labels: Floats, groups: Floats, bands: Ints) -> Floats:
    """AUROC on the rows as they are, then on each resample of whole groups.

    Only answers of the same band are compared with each other.
    """
    counts = _times_drawn(groups)
    won, compared = np.zeros(len(counts)), np.zeros(len(counts))
    with np.errstate(invalid="ignore", divide="ignore"):
        for band in np.unique(bands):
            inside = bands == band
            distinct, rank = np.unique(scores[inside].round(SCORE_DECIMALS), return_inverse=True)
            tallies = np.zeros((2 * len(distinct), len(counts)), np.int64)
            np.add.at(tallies, 2 * rank + labels[inside].astype(int), counts[:, inside].T)
            correct, wrong = tallies[0::2].T, tallies[1::2].T
            pairs = correct.sum(1) * wrong.sum(1)
            won += np.nan_to_num(METRICS["auroc"](correct, wrong)) * pairs
            compared += pairs
        return won / compared


def _times_drawn(groups: Floats) -> Ints:
    """How often each row is in each resample."""
    distinct, group = np.unique(groups, return_inverse=True)
    draws = resampled_rows(len(distinct))
    return np.stack([np.bincount(drawn, minlength=len(distinct)) for drawn in draws])[:, group]


def _read(path: Path) -> Predictions:
    try:
        facts = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
        if facts["format"] != FORMAT_VERSION:
            raise ValueError(f"it has format {facts['format']}, not {FORMAT_VERSION}")
        with path.open(encoding="utf-8-sig", newline="") as file:
            header, *lines = csv.reader(file)
        columns = dict(zip(header, np.array(lines, float).T, strict=True))
        return Predictions(path.stem, facts["use"], columns)
    except (OSError, ValueError, KeyError) as error:
        raise HallusieveError(f"Cannot read {path}: {first_line(error)}") from error


def _ranking(predictions: Predictions) -> Table:
    columns, systems = predictions.columns, predictions.systems
    cuts = np.quantile(columns["length"], np.arange(1, LENGTH_BANDS) / LENGTH_BANDS)
    bands = np.searchsorted(cuts, columns["length"])
    rows = [_heading(predictions, system) for system in systems]
    for suffix, banding in (("", np.zeros_like(bands)), ("_in_bands", bands)):
        areas = [
            grouped_auroc(columns[s], columns["label"], columns["group"], banding) for s in systems
        ]
        for row, area in zip(rows, areas, strict=True):
            row |= _estimate(f"auroc{suffix}", area)
            if area is not areas[-1]:
                row |= _estimate(f"checker_gain{suffix}", areas[-1] - area)
    return rows


def _span_quality(predictions: Predictions) -> Table:
    """Characters are pooled over all answers, so a long span weighs more than a short one."""
    columns = predictions.columns
    if "gold_characters" not in columns:
        return []
    counts = _times_drawn(columns["group"])
    gold = counts @ columns["gold_characters"]
    marked = {"every character": (counts @ columns["characters"], gold)} | {
        system: (counts @ columns[f"{system}_characters"], counts @ columns[f"{system}_hits"])
        for system in predictions.systems
        if f"{system}_hits" in columns
    }
    return [
        _heading(predictions, system)
        | {"precision": hits[0] / max(flagged[0], 1), "recall": hits[0] / max(gold[0], 1)}
        | _estimate("f1", 2 * hits / np.maximum(flagged + gold, 1))
        for system, (flagged, hits) in marked.items()
    ]


def _heading(predictions: Predictions, system: str) -> dict[str, Any]:
    return {
        "set": predictions.name,
        "use": predictions.use,
        "rows": len(predictions.columns["label"]),
        "system": SYSTEMS.get(system, system),
    }


def _estimate(name: str, replicates: Floats) -> dict[str, float]:
    """Empty where no band holds both a right and a wrong answer."""
    if np.isnan(replicates[0]):
        return {}
    return dict(zip((name, f"{name}_low", f"{name}_high"), Estimate.of(replicates), strict=True))


def _ranking_figure(ranking: Table) -> "Figure":
    judged = dict.fromkeys(row["set"] for row in ranking if row["system"] == SYSTEMS["checker"])
    names = list(judged or dict.fromkeys(row["set"] for row in ranking))
    systems = [name for name in SYSTEMS.values() if any(row["system"] == name for row in ranking)]
    with styled_figure(2 + 2.3 * len(names), 3.4) as figure:
        panels = figure.subplots(1, len(names), sharex=True, sharey=True, squeeze=False)[0]
        for axes, name in zip(panels, names, strict=True):
            rows = [row for row in ranking if row["set"] == name]
            for column, label, shift, colour, marker in (
                ("auroc", "all answers", -0.14, COLOURS[0], "o"),
                ("auroc_in_bands", "within quartiles of length", 0.14, COLOURS[1], "s"),
            ):
                known = [row for row in rows if column in row]
                heights = [systems.index(row["system"]) + shift for row in known]
                ends = ([row[column + end] for row in known] for end in ("_low", "_high"))
                axes.hlines(heights, *ends, color=colour)
                axes.plot([row[column] for row in known], heights, marker, c=colour, label=label)
            axes.axvline(0.5, color=GREY, linestyle=":")
            axes.set_title(f"{name}\n{rows[0]['use']}, {rows[0]['rows']} rows")
            axes.set_xlabel("AUROC")
        panels[0].set_yticks(range(len(systems)), systems)
        panels[0].invert_yaxis()
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
        figure.suptitle("Ranking answers against their context; 95% intervals, resampling groups")
    return figure
