"""A paper's main table: a line for each method, and a column for each combination of settings.

pages/main_table.js builds it by the same rules.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

import numpy as np

from hallusieve.records import Floats
from hallusieve.reporting.comparison import (
    KEPT_APART,
    SAME_SAMPLES,
    Comparison,
    setting_of,
    values_of,
)
from hallusieve.reporting.names import heading
from hallusieve.reporting.scored_runs import METHOD, ORIGIN, Entry, ScoredRuns
from hallusieve.stats.resampling import Estimate

Place = tuple[str, ...]
BEST, CLOSE = "best", "close"
# An interval that ends this near to 0 holds it. The dashboard's replicates are no more exact.
TOLERANCE = 5e-5
NOTES = {
    CLOSE: "it is not clearly worse: the 95% interval of its difference from the best, in a "
    "bootstrap paired by question, holds 0.",
    "uneven": "Not every cell averages the same settings.",
    "deviation": "± is the standard deviation over seeds.",
    "repeats": f"In some cells without a deviation, {SAME_SAMPLES}.",
    "questions": "Some rows of a column were measured on different questions.",
    "missing": "A row that lacks a cell which others have gets no mean.",
    "origins": KEPT_APART,
}


@dataclass
class TableCell:
    """`by_seed` is empty unless the seeds drew other samples, each in the same settings."""

    replicates: Floats
    by_seed: dict[str, float]
    entries: Sequence[Entry] = ()
    mark: str = ""

    @property
    def value(self) -> float:
        return float(self.replicates[0])

    @property
    def shown(self) -> str:
        # Adding 0.0 turns -0.0 into 0.0.
        return f"{round(self.value, 3) + 0.0:.3f}"

    @property
    def deviation(self) -> float | None:
        values = list(self.by_seed.values())
        return float(np.std(values, ddof=1)) if len(set(values)) > 1 else None


@dataclass
class MainTable:
    """Each line has a cell for each combination, and then its mean if there is a `mean_title`.

    `labels` are the keys that name a line. `rows` are the comparison's, by line and combination.
    """

    metric: str
    labels: Sequence[str]
    across: Sequence[str]
    is_by_method: bool
    combinations: list[Place]
    rows: dict[tuple[Place, Place], dict[str, Any]]
    lines: dict[Place, list[TableCell | None]]
    mean_title: str = ""
    averaged: dict[str, list[str]] = field(default_factory=dict)
    # For a column that lacks some of those values, the ones that it has.
    partial: dict[Place, dict[str, list[str]]] = field(default_factory=dict)
    differing: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def caption(
        self,
        best: str,
        close: str,
        key: Callable[[str], str] = str,
        value: Callable[[str], str] = str,
    ) -> str:
        """`best` and `close` say how the marks look. The functions spell settings and values."""

        def listed(values: dict[str, list[str]]) -> str:
            return " and ".join(f"{key(k)} ({', '.join(map(value, v))})" for k, v in values.items())

        scope = "column and method" if self.is_by_method else "column"
        said = [f"{heading(self.metric)}. The best of each {scope} is {best}."]
        said.append(f"A value is {close} if {NOTES[CLOSE]}")
        if self.averaged:
            said.append(f"Means over {listed(self.averaged)}.")
        for place, values in self.partial.items():
            said.append(f"The column {', '.join(map(value, place))} has only {listed(values)}.")
        said += self.notes
        if self.differing:
            said.append(f"The cells also differ in {', '.join(map(key, self.differing))}.")
        return " ".join(said)

    def rivals(self) -> Iterator[list[TableCell]]:
        """The cells that compete with each other."""
        groups: dict[str, list[list[TableCell | None]]] = {}
        for place, cells in self.lines.items():
            groups.setdefault(place[0] if self.is_by_method else "", []).append(cells)
        for lines in groups.values():
            for column in zip(*lines, strict=True):
                yield [cell for cell in column if cell]


def main_table(runs: ScoredRuns, found: Comparison, metric: str) -> MainTable:
    apart = list(map(setting_of, found.across))
    names = [METHOD, found.key, ORIGIN] if found.has_origins else [METHOD, found.key]
    labels = [name for name in dict.fromkeys(names) if name not in apart]
    keys = list(map(setting_of, labels))
    places = [(runs.values(each[0], keys), runs.values(each[0], apart)) for each in found.entries]
    cells = {
        place: _cell(runs, entries, metric)
        for place, entries in zip(places, found.entries, strict=True)
    }
    combinations = _in_order(runs, apart, _combinations({each for _, each in places}))
    lines = {
        line: [cells.get((line, each)) for each in combinations]
        for line in _in_order(runs, keys, {line for line, _ in places})
    }
    is_by_method = found.key != METHOD and METHOD in labels
    rows = dict(zip(places, found.rows, strict=True))
    table = MainTable(metric, labels, found.across, is_by_method, combinations, rows, lines)
    _add_means(table)
    for rivals in table.rivals():
        mark_best(rivals)
    _describe(table, runs, [*keys, *apart])
    return table


def _combinations(found: set[Place]) -> Iterable[Place]:
    """Also those that no run has, unless one of the keys settles the others."""
    values = [set(each) for each in zip(*found, strict=True)]
    return found if len(found) in map(len, values) else product(*values)


def _in_order(runs: ScoredRuns, keys: Sequence[str], places: Iterable[Place]) -> list[Place]:
    orders = [["", *values_of(runs, runs.entries, key)] for key in keys]
    return sorted(places, key=lambda place: [orders[n].index(v) for n, v in enumerate(place)])


def _cell(runs: ScoredRuns, entries: Sequence[Entry], metric: str) -> TableCell | None:
    own = {entry: runs.replicates(entry, metric, runs.questions(entry)) for entry in entries}
    replicates = np.mean(list(own.values()), axis=0)
    if np.isnan(replicates[0]):
        return None
    seeds: dict[str, list[Entry]] = {}
    if "seed" in runs.keys and not any(entry.is_unseeded for entry in entries):
        for entry in entries:
            seeds.setdefault(runs.value(entry, "seed"), []).append(entry)
    # Else the deviation would be that between the other settings.
    if not _are_alike([runs.others(entry, "seed") for entry in each] for each in seeds.values()):
        seeds = {}
    by_seed = {seed: float(np.mean([own[e][0] for e in each])) for seed, each in seeds.items()}
    return TableCell(replicates, by_seed, entries)


def _add_means(table: MainTable) -> None:
    """Every mean covers the same columns: all but those that are empty for every line."""
    count = len(table.combinations)
    filled = [n for n in range(count) if any(cells[n] for cells in table.lines.values())]
    if len(filled) < 2:
        return
    table.mean_title = "Mean" if len(filled) == count else f"Mean of {len(filled)}"
    for line in table.lines.values():
        cells = [cell for cell in line if cell]
        line.append(_mean(cells) if len(cells) == len(filled) else None)


def _mean(cells: Sequence[TableCell]) -> TableCell:
    seeds = list(cells[0].by_seed) if _are_alike(cell.by_seed for cell in cells) else []
    by_seed = {seed: float(np.mean([cell.by_seed[seed] for cell in cells])) for seed in seeds}
    return TableCell(np.mean([cell.replicates for cell in cells], axis=0), by_seed)


def mark_best(rivals: Sequence[TableCell]) -> None:
    """A resample draws a question alike in all runs, so the difference of two cells is paired."""
    if len(rivals) < 2:
        return
    best = max(rivals, key=lambda cell: cell.value)
    for cell in rivals:
        if cell.shown == best.shown:
            cell.mark = BEST
        elif Estimate.of(cell.replicates - best.replicates).high > -TOLERANCE:
            cell.mark = CLOSE


def _describe(table: MainTable, runs: ScoredRuns, shown: Collection[str]) -> None:
    def values(entries: Sequence[Entry], key: str) -> list[str]:
        return list(filter(None, values_of(runs, entries, key)))

    every = [cell for line in table.lines.values() for cell in line]
    cells = [cell.entries for cell in every if cell and cell.entries]
    used = [entry for entries in cells for entry in entries]
    varied = [k for k in runs.keys if k not in (*shown, ORIGIN) and len(values(used, k)) > 1]
    averaged = [key for key in varied if any(len(values(each, key)) > 1 for each in cells)]
    table.differing = [key for key in varied if key not in averaged]
    # A mean over seeds would be read as one over samples.
    renamed = {"seed": "repeat"} if all(entry.is_unseeded for entry in used) else {}
    table.averaged = {renamed.get(key, key): values(used, key) for key in averaged}
    for n, place in enumerate(table.combinations):
        column = [e for line in table.lines.values() if (cell := line[n]) for e in cell.entries]
        fewer = [key for key in averaged if 0 < len(values(column, key)) < len(values(used, key))]
        if fewer:
            table.partial[place] = {renamed.get(key, key): values(column, key) for key in fewer}
    holds = {
        "uneven": not _are_alike([runs.values(e, averaged) for e in each] for each in cells),
        "deviation": any(cell and cell.deviation for cell in every),
        "repeats": "seed" in averaged and any(entry.is_unseeded for entry in used),
        "questions": not all(
            _are_alike(map(runs.questions, cell.entries) for cell in rivals)
            for rivals in table.rivals()
        ),
        "missing": not all(every),
        "origins": ORIGIN in shown,
    }
    table.notes = [NOTES[name] for name in holds if holds[name]]


def _are_alike(collections: Iterable[Iterable[Hashable]]) -> bool:
    return len({frozenset(each) for each in collections}) < 2
