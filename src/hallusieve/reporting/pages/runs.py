"""The dashboard: what a setting changed, and the runs side by side."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, product
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.records import Floats
from hallusieve.reporting.comparison import FAULTS, KEPT_APART, SAME_SAMPLES, values_of
from hallusieve.reporting.main_table import NOTES, TOLERANCE
from hallusieve.reporting.names import heading
from hallusieve.reporting.pages.render import render
from hallusieve.reporting.runs import StoredRun
from hallusieve.reporting.scored_runs import METHOD, Entry, Questions, ScoredRuns
from hallusieve.stats.metrics import RANKING
from hallusieve.stats.resampling import RESAMPLES, with_interval

_SHOWN = (*RANKING, "f1")
_MOST_STEPS = 2**15 - 1


def runs_page(folders: Sequence[Path], stored: Sequence[StoredRun], missing: Sequence[str]) -> str:
    runs = ScoredRuns(stored)
    described = [
        {
            "name": run.folder.name,
            "title": runs.title(place),
            "settings": {key: runs.settings[place][key] for key in runs.keys},
            "started": run.record.origin.started,
            "rows": _method_rows(runs, place) or _system_rows(run),
            "curves": run.curves(),
        }
        for place, run in enumerate(stored)
    ]
    notes = dict.fromkeys(
        str(note) for run in stored for note in (*run.record.notes, run.config.get("note")) if note
    )
    keys = [*runs.keys, METHOD]
    data = {
        "folders": list(map(str, folders)),
        "runs": described,
        "keys": keys,
        "values": {key: list(filter(None, values_of(runs, runs.entries, key))) for key in keys},
        "tied": {key: runs.tied(key) for key in keys},
        "metrics": {name: heading(name) for name in runs.metrics},
        "shown": {name: heading(name) for name in _SHOWN},
        "faults": FAULTS,
        "main_notes": NOTES,
        "tolerance": TOLERANCE,
        "same_samples": SAME_SAMPLES,
        "kept_apart": KEPT_APART,
        "resamples": RESAMPLES,
        **_resampled(runs, keys),
    }
    title = ", ".join(folder.name for folder in folders)
    return render("runs.html", title=title, data=data, missing=missing, notes=notes)


def _resampled(runs: ScoredRuns, keys: Sequence[str]) -> dict[str, Any]:
    """Each entry's replicates, on its own questions and on those that it may be paired on."""
    # Each of these gives a new key the next number, by which the page refers to it.
    sets, outcomes, arrays = (defaultdict[Any, int](count().__next__) for _ in range(3))
    needed: dict[Entry, set[Questions]] = {entry: set() for entry in runs.entries}
    shared, packed = {}, {}
    cells: dict[Any, list[Entry]] = {}
    for key, entry in product(keys, runs.entries):
        alike = key, runs.others(entry, key), key == METHOD or entry.method
        cells.setdefault(alike, []).append(entry)
    for cell in cells.values():
        for entry, other in product(cell, set(map(runs.questions, cell))):
            if common := runs.common(own := runs.questions(entry), other):
                needed[entry].add(common)
                shared[f"{sets[own]} {sets[other]}"] = sets[common]

    def number(entry: Entry, metric: str, on: Questions) -> int:
        replicates = runs.replicates(entry, metric, on)
        if (place := arrays[id(replicates)]) not in packed:
            packed[place] = _packed(replicates)
        return place

    entries = [
        {"run": entry.run, METHOD: entry.method, "set": sets[runs.questions(entry)]}
        | {"outcome": outcomes[entry.outcome], "unseeded": entry.is_unseeded}
        | {"replicates": {m: {sets[on]: number(entry, m, on) for on in ons} for m in entry.metrics}}
        for entry, ons in needed.items()
    ]
    return {"entries": entries, "shared": shared, "replicates": list(packed.values())}


def _packed(replicates: Floats) -> tuple[float, float, str]:
    """As 16-bit steps from the value itself, which are exact to about a millionth."""
    value = float(np.nan_to_num(replicates[0]))
    step = float(np.abs(np.nan_to_num(replicates - value)).max()) / _MOST_STEPS or 1.0
    steps = np.nan_to_num((replicates - value) / step, nan=-_MOST_STEPS - 1).round()
    return value, step, b64encode(steps.astype("<i2").tobytes()).decode()


def _method_rows(runs: ScoredRuns, place: int) -> list[dict[str, Any]]:
    """As the run stored them. A metric that its release lacked is computed from its scores."""
    rows = {str(row[METHOD]): row for row in runs.runs[place].table("metrics")}
    for entry in (each for each in runs.entries if each.run == place and each.method in rows):
        for metric in set(entry.metrics) - rows[entry.method].keys():
            replicates = runs.replicates(entry, metric, runs.questions(entry))
            rows[entry.method] |= with_interval(metric, replicates)
    costs = METHOD, "questions", "target_samples", "verifier_samples"
    return [{key: row[key] for key in costs} | _intervals(row) for row in rows.values()]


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
