"""What one setting changed: means over the other settings, and gains paired by question.

pages/comparison.js pairs runs by the same rules.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from hallusieve.errors import HallusieveError
from hallusieve.reporting.scored_runs import METHOD, ORIGIN, Entry, ScoredRuns
from hallusieve.stats.resampling import with_interval

# The entries of one method that differ only in the key, by its value.
Variants = dict[str, Entry]
FAULTS = {
    "left_out": "Left out, as repeats or for lack of a counterpart with each other value",
    "unpaired": "No gain, since they share no questions with a like run of the baseline",
    "partly": "Gains are on the questions shared with the baseline, which are not all",
    "origin": "Gains are over a baseline of another origin, the latest that has the same settings",
    "same": "The setting changed no score of",
}
SAME_SAMPLES = "the repeats have the same samples, and differ only in the folds of fitted methods"
KEPT_APART = "Runs that other code, input files or models made are kept apart, by their origin."


@dataclass
class Comparison:
    """`warnings` name the runs that are not in the rows, or not paired.

    `unseeded` are the key's values whose seeds all have the same samples. `entries` has those that
    each row averages. The keys `across` are kept apart, and `caption` is for a table without any.
    """

    key: str
    baseline: str
    across: Sequence[str] = ()
    rows: list[dict[str, Any]] = field(default_factory=list)
    entries: list[list[Entry]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    averaged: dict[str, list[str]] = field(default_factory=dict)
    tied: list[str] = field(default_factory=list)
    unseeded: list[str] = field(default_factory=list)
    is_uneven: bool = False
    has_origins: bool = False

    def caption(self, key: Callable[[str], str] = str, value: Callable[[str], str] = str) -> str:
        """The functions spell settings and their values."""
        name, base = key(self.key), value(self.baseline)
        said = [
            f"Gains are over {name} = {base}, paired by question, with 95% bootstrap intervals."
        ]
        means = [f"{key(k)} ({', '.join(map(value, v))})" for k, v in self.averaged.items()]
        said.append(f"Means over {' and '.join(means)}." if means else "Each row is one run.")
        if self.unseeded:
            values = ", ".join(map(value, self.unseeded))
            said.append(f"In runs with {name} = {values}, {SAME_SAMPLES}.")
        if self.is_uneven:
            said.append("Not every row has all of those.")
        if self.tied:
            said.append(f"Changing along with {name}: {', '.join(map(key, self.tied))}.")
        if self.has_origins:
            said.append(KEPT_APART)
        return " ".join(said)


def compare(
    runs: ScoredRuns,
    key: str,
    baseline: str | None,
    metrics: Sequence[str],
    where: Mapping[str, Sequence[str]],
    across: Sequence[str] = (),
) -> Comparison:
    """`where` keeps the runs and methods that have one of the given values for each of its keys."""
    entries = [entry for entry in runs.entries if metrics[0] in entry.metrics]
    for name, wanted in where.items():
        setting = _known_key(runs, name)
        kept = {_known_value(runs, entries, setting, value) for value in wanted}
        entries = [entry for entry in entries if runs.value(entry, setting) in kept]
    setting = _known_key(runs, key)
    apart = _keys_apart(runs, across, setting)
    entries = [entry for entry in entries if runs.value(entry, setting)]
    values = values_of(runs, entries, setting)
    origins = {_origin(runs, entry, setting) for entry in entries}
    if not values or (len(values) < 2 and len(origins) < 2 and not across):
        raise HallusieveError(f"{key} has one value in these runs, so there is nothing to compare.")
    base = values[0] if baseline is None else _known_value(runs, entries, setting, baseline)

    found, used = Comparison(key, base, across, has_origins=any(origins)), list[Entry]()
    faults: dict[str, dict[int, None]] = {}
    for origin, cells in _grids(runs, entries, setting, base, apart):
        for value, (chosen, is_paired) in _chosen(runs, cells, values, base).items():
            pairs = [(cell[value], cell[base] if is_paired else None) for cell in chosen]
            # A baseline that was taken from another origin has its row there.
            pairs = [pair for pair in pairs if _origin(runs, pair[0], setting) == origin]
            if not pairs:
                continue
            place = dict(zip(across, map(typed, runs.values(pairs[0][0], apart)), strict=True))
            row = {key: typed(value)} | place | _row(runs, pairs, metrics, typed(base))
            found.rows.append(row | {ORIGIN: origin} if found.has_origins else row)
            found.entries.append([entry for entry, _ in pairs])
            used += found.entries[-1]
            for entry, other in pairs:
                faults.setdefault(_fault(runs, entry, other), {})[entry.run] = None
                if other and _origin(runs, other, setting) not in (origin, ""):
                    faults.setdefault(FAULTS["origin"], {})[entry.run] = None
    counted = set(used)
    faults[FAULTS["left_out"]] = dict.fromkeys(
        entry.run for entry in entries if entry not in counted
    )
    found.warnings = [
        f"{fault}: {'; '.join(map(runs.title, named))}."
        for fault, named in faults.items()
        if fault and named
    ]
    _describe(found, runs, used, setting)
    return found


def values_of(runs: ScoredRuns, entries: Iterable[Entry], key: str) -> list[str]:
    """Methods and origins as they ran; else numbers by size, and then names."""
    if key == ORIGIN:
        entries = sorted(entries, key=runs.started)
    values = list(dict.fromkeys(runs.value(entry, key) for entry in entries))
    if key in (METHOD, ORIGIN):
        return values
    return sorted(values, key=lambda value: (isinstance(typed(value), str), typed(value)))


def typed(value: str) -> Any:
    for kind in (int, float):
        with suppress(ValueError):
            if np.isfinite(float(value)) and "_" not in value:
                return kind(value)
    return value


def setting_of(key: str) -> str:
    return key.removesuffix(".name")


def _keys_apart(runs: ScoredRuns, across: Sequence[str], by: str) -> list[str]:
    """Such a key need not vary, so that one command serves a study as it grows."""
    settings = list(map(setting_of, across))
    for key, setting in zip(across, settings, strict=True):
        if [by, *settings].count(setting) > 1:
            raise HallusieveError(f"{key} is given twice. Give it to --by or --across, once.")
        if not any(runs.value(entry, setting) for entry in runs.entries):
            raise HallusieveError(f"These runs have no {key}. These vary: {_choices(runs)}.")
    return settings


def _known_key(runs: ScoredRuns, key: str) -> str:
    if (setting := setting_of(key)) == METHOD or setting in runs.settings[0]:
        return setting
    raise HallusieveError(f"{key} does not vary in these runs. These do: {_choices(runs)}.")


def _known_value(runs: ScoredRuns, entries: Sequence[Entry], key: str, wanted: str) -> str:
    values = values_of(runs, entries, key)
    for value in values:
        if typed(value) == typed(wanted):
            return value
    raise HallusieveError(f"No run has {key}={wanted}. Choose from: {', '.join(values)}.")


def _choices(runs: ScoredRuns) -> str:
    listed = {key: values_of(runs, runs.entries, key) for key in (*runs.keys, METHOD)}
    shown = [f"{key} ({', '.join(values)})" for key, values in listed.items() if len(values) > 1]
    return ", ".join(shown) or "none"


def _origin(runs: ScoredRuns, entry: Entry, key: str) -> str:
    """What keeps entries apart, unless it is the very thing that is compared."""
    return "" if key == ORIGIN else runs.origins[entry.run]


def _grids(
    runs: ScoredRuns, entries: Sequence[Entry], key: str, base: str, apart: Sequence[str]
) -> Iterator[tuple[str, list[Variants]]]:
    """The cells of each method, origin and combination of the keys `apart`.

    One that lacks the baseline gets another origin's.
    """
    parts: dict[tuple[str, ...], list[Entry]] = {}
    for entry in entries:
        part = runs.values(entry, apart if key == METHOD else [METHOD, *apart])
        parts.setdefault(part, []).append(entry)
    for own in parts.values():
        by_time = sorted(own, key=runs.started)
        latest = {runs.others(e, key): e for e in by_time if runs.value(e, key) == base}
        grids: dict[str, dict[tuple[str, ...], Variants]] = {
            _origin(runs, e, key): {} for e in by_time
        }
        for entry in own:
            cell = grids[_origin(runs, entry, key)].setdefault(runs.others(entry, key), {})
            cell.setdefault(runs.value(entry, key), entry)
        for origin, grid in grids.items():
            for others in grid.keys() & latest.keys():
                grid[others].setdefault(base, latest[others])
            yield origin, list(grid.values())


def _chosen(
    runs: ScoredRuns, cells: list[Variants], values: Sequence[str], base: str
) -> dict[str, tuple[list[Variants], bool]]:
    """For each value the cells to average, and whether they pair with the baseline.

    Where possible they are the same cells for every value, or the rows would not compare.
    """

    def pairs(cell: Variants, value: str) -> bool:
        return value in cell and base in cell and bool(runs.shared(cell[value], cell[base]))

    paired = [value for value in values if any(pairs(cell, value) for cell in cells)]
    whole = [cell for cell in cells if all(pairs(cell, value) for value in paired)]
    return {
        value: (whole or [cell for cell in cells if pairs(cell, value)], True)
        if value in paired
        else (having, False)
        for value in values
        if (having := [cell for cell in cells if value in cell])
    }


def _row(
    runs: ScoredRuns, pairs: Sequence[tuple[Entry, Entry | None]], metrics: Sequence[str], base: Any
) -> dict[str, Any]:
    entries = [entry for entry, _ in pairs]
    row: dict[str, Any] = {METHOD: entries[0].method}
    for metric in (metric for metric in runs.metrics if metric in metrics):
        own = [runs.replicates(entry, metric, runs.questions(entry)) for entry in entries]
        gains = [
            runs.replicates(entry, metric, on) - runs.replicates(other, metric, on)
            for entry, other in pairs
            if other and (on := runs.shared(entry, other))
        ]
        row |= with_interval(metric, np.mean(own, axis=0))
        row |= with_interval(f"{metric}_gain", np.mean(gains or [np.array([np.nan])], axis=0))
    row |= {name: float(np.mean([e.costs[name] for e in entries])) for name in entries[0].costs}
    questions = len(frozenset().union(*map(runs.questions, entries)))
    return row | {"baseline": base, "questions": questions}


def _fault(runs: ScoredRuns, entry: Entry, other: Entry | None) -> str:
    if other is None:
        return FAULTS["unpaired"]
    if runs.questions(entry) != runs.questions(other):
        return FAULTS["partly"]
    if entry is not other and entry.outcome == other.outcome:
        return f"{FAULTS['same']} {entry.method}"
    return ""


def _describe(found: Comparison, runs: ScoredRuns, used: Sequence[Entry], key: str) -> None:
    others = (other for other in runs.keys if other not in (key, ORIGIN))
    listed = {other: [v for v in values_of(runs, used, other) if v] for other in others}
    varied = {other: each for other, each in listed.items() if len(each) > 1}
    found.tied = [other for other in runs.tied(key) if other in varied]
    found.averaged = {other: each for other, each in varied.items() if other not in found.tied}
    mixes: dict[tuple[str, ...], set[tuple[str, ...]]] = {}
    for entry in used:
        mix = mixes.setdefault(
            (entry.method, runs.value(entry, key), runs.origins[entry.run]), set()
        )
        mix.add(tuple(runs.value(entry, other) for other in found.averaged))
    found.is_uneven = len({frozenset(mix) for mix in mixes.values()}) > 1
    if "seed" in found.averaged and (unseeded := [entry for entry in used if entry.is_unseeded]):
        found.unseeded = values_of(runs, unseeded, key)
        # A mean over seeds would be read as one over samples.
        found.averaged = {"repeat" if k == "seed" else k: v for k, v in found.averaged.items()}
