"""Runs side by side."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from hallusieve.reporting.pages.render import render
from hallusieve.reporting.runs import StoredRun
from hallusieve.reporting.tracking import flatten
from hallusieve.stats.metrics import bootstrap
from hallusieve.stats.splits import group_numbers
from hallusieve.text.hashing import digest

_METRICS = ("auroc", "aurac")
_SHOWN = ("auroc", "aurac", "f1")
_NOT_SETTINGS = ("paths.", "logger.", "sweep.", "note")
# Resamples travel as whole numbers, which halves the page.
_SCALE = 10_000


def runs_page(title: str, runs: Sequence[StoredRun], other_jobs: Sequence[dict[str, Any]]) -> str:
    settings = _differing_settings([run.config for run in runs])
    described = [
        {
            "name": run.folder.name,
            "settings": values,
            "rows": _method_rows(run) or _system_rows(run),
            "curves": {
                name: axes | {"points": _points(run.table(name), axes)}
                for name, axes in run.record.get("curves", {}).items()
            },
        }
        for run, values in zip(runs, settings, strict=True)
    ]
    notes = dict.fromkeys(
        note for run in runs for note in (*run.record["notes"], run.config.get("note")) if note
    )
    data = {"runs": described, "scale": _SCALE}
    return render("runs.html", title=title, data=data, other_jobs=other_jobs, notes=notes)


def _differing_settings(configs: Sequence[dict[str, Any]]) -> list[dict[str, str]]:
    """Only what tells runs apart: not a model's size or checkpoint once its name has done so."""
    flat = [
        {
            key: value if isinstance(value, str) else json.dumps(value)
            for key, value in flatten(config).items()
            if not key.startswith(_NOT_SETTINGS)
        }
        for config in configs
    ]
    keys = list(dict.fromkeys(key for each in flat for key in each))
    chosen = []
    for key in keys:
        name = f"{key.partition('.')[0]}.name"
        # Each method is a row of its own already, so one that a run lacks is no difference.
        having = [each for each in flat if key in each or not key.startswith("method.")]
        explained_by = [k for k in (name, "dataset.name") if k != key and _follows(k, key, flat)]
        is_named_by = name in explained_by or (key.endswith(".dataset") and explained_by)
        if len({each.get(key) for each in having}) > 1 and not is_named_by:
            chosen.append(key)
    return [{key.removesuffix(".name"): each.get(key, "") for key in chosen} for each in flat]


def _follows(cause: str, key: str, settings: Sequence[dict[str, str]]) -> bool:
    pairs = {(each.get(cause), each.get(key)) for each in settings}
    return len(pairs) == len({first for first, _ in pairs})


def _method_rows(run: StoredRun) -> list[dict[str, Any]]:
    """With the resamples, so that the page can pair any two rows on the same questions."""
    questions = run.questions()
    labels, paired_on = [row["label"] for row in questions], digest([q["id"] for q in questions])
    groups = group_numbers([str(q.get("group", n)) for n, q in enumerate(questions)])
    rows = []
    for row in run.table("metrics") if questions else ():
        scores = [question[f"score_{row['method']}"] for question in questions]
        resamples = {name: _whole(bootstrap(name, scores, labels, groups)) for name in _METRICS}
        costs = {key: row[key] for key in ("questions", "target_samples", "verifier_samples")}
        named = {"method": row["method"], "paired_on": paired_on[:12], "resamples": resamples}
        rows.append(named | costs | _intervals(row))
    return rows


def _system_rows(run: StoredRun) -> list[dict[str, Any]]:
    """The classifier and the grounded checker name each row by several columns."""
    return [
        {"method": ", ".join(str(row[k]) for k in ("dataset", "system", "band") if k in row)}
        | {"questions": row.get("rows")}
        | _intervals(row)
        for row in run.table("table") or run.table("ranking")
    ]


def _intervals(row: dict[str, Any]) -> dict[str, list[float]]:
    ends = {metric: [row.get(metric + end) for end in ("", "_low", "_high")] for metric in _SHOWN}
    return {
        metric: [value for value in values if isinstance(value, int | float)]
        for metric, values in ends.items()
        if isinstance(values[0], int | float)
    }


def _points(rows: Sequence[dict[str, Any]], axes: dict[str, str]) -> dict[str, list[list[float]]]:
    points: dict[str, list[list[float]]] = {}
    for row in rows:
        points.setdefault(row["series"], []).append([row[axes["x"]], row[axes["y"]]])
    return points


def _whole(resamples: np.ndarray) -> list[int | None]:
    return [None if np.isnan(value) else round(value * _SCALE) for value in resamples.tolist()]
