"""Judges side by side on the same rows, from what is stored."""

from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path

import numpy as np

from hallusieve.data.predictions import Predictions
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.measures import Columns, by_answer
from hallusieve.records import Floats
from hallusieve.reporting.artefacts import markdown_grid, save_table
from hallusieve.reporting.main_latex import main_latex
from hallusieve.reporting.main_table import MainTable, Place, TableCell, mark_best
from hallusieve.reporting.names import readable_name
from hallusieve.stats import metrics
from hallusieve.stats.resampling import with_interval
from hallusieve.studies.leaderboard.stored import Judged, read_judged
from hallusieve.studies.leaderboard.tables import auroc_or_none

# The folder of all this, within the leaderboard's.
JUDGES = "judges"
LEXICAL = "lexical"
# The full names are wider than the columns under them.
_SHORT_NAMES = {
    "Mistral-Small-24B-Instruct-2501": "Mistral-24B",
    "Llama-3.2-3B-Instruct": "Llama-3.2-3B",
    "Llama-2-7b-chat": "Llama-2-7B",
}
# By judge, set and method: the AUROC on the tested rows, and on each of their resamples.
Replicates = dict[str, dict[str, dict[str, Floats]]]


def rebuild_judge_tables(folder: Path) -> list[Columns]:
    """Returns the lines of `by_set`."""
    judged = sorted(read_judged(folder), key=lambda each: (each.data, each.model))
    lexical = {_set_name(each): each for each in judged if each.judge == LEXICAL}
    lines = [line for each in judged for line in _lines(each, lexical.get(_set_name(each)))]
    save_table(folder, "by_set", lines)
    replicates = _replicates(judged)
    if gains := list(_gains(replicates)):
        save_table(folder, "gains", gains, within=["judge", "baseline", "sets"])
    for judge in replicates.keys() - {LEXICAL}:
        table = _methods_by_sets(replicates, judge)
        for suffix, text in (("md", _markdown(table)), ("tex", main_latex(table))):
            (folder / f"auroc_{judge}.{suffix}").write_text(text + "\n", encoding="utf-8")
    return lines


def _set_name(judged: Judged) -> str:
    return f"{readable_name(judged.data)}, {_SHORT_NAMES.get(judged.model, judged.model)}"


def _tested(judged: Judged) -> dict[str, Predictions]:
    return {name: each.only(~judged.development) for name, each in judged.methods.items()}


def _lines(judged: Judged, lexical: Judged | None) -> Iterator[Columns]:
    """`auroc_gain` is over the same method with the lexical judge."""
    if lexical is None or _ids(lexical) != _ids(judged):
        raise HallusieveError(
            f"The lexical judge has no matrices of the rows that {judged.judge} judged of "
            f"{judged.data}--{judged.model}. Run that judge again, which adds them."
        )
    baselines = _tested(lexical)
    for name, tested in _tested(judged).items():
        yield {
            "data": judged.data,
            "model": judged.model,
            "judge": judged.judge,
            "method": name,
            "rows": len(tested.labels),
            "wrong": int(tested.labels.sum()),
            **by_answer(tested, ["auroc"], baselines.get(name)),
            **metrics.measure(["aurac", "prr"], tested.scores, tested.labels),
            "development_auroc": auroc_or_none(judged.methods[name].only(judged.development)),
        }


def _ids(judged: Judged) -> set[tuple[str, ...]]:
    return {tuple(each.ids.tolist()) for each in judged.methods.values()}


def _replicates(judged: list[Judged]) -> Replicates:
    """The lexical judge comes first, and then those with the most sets."""
    found: Replicates = {}
    for each in judged:
        found.setdefault(each.judge, {})[_set_name(each)] = {
            name: metrics.bootstrap("auroc", tested.scores, tested.labels, tested.groups)
            for name, tested in _tested(each).items()
        }
    order = sorted(found, key=lambda judge: (judge != LEXICAL, -len(found[judge]), judge))
    return {judge: found[judge] for judge in order}


def _gains(replicates: Replicates) -> Iterator[Columns]:
    """Means over the sets where both judges have the method.

    Sets with the same questions get the same resamples, so a question is drawn with all its models.
    """
    for baseline, judge in combinations(replicates, 2):
        pairs: dict[str, list[tuple[Floats, Floats]]] = {}
        for name, methods in replicates[judge].items():
            theirs = replicates[baseline].get(name, {})
            for method in filter(theirs.__contains__, methods):
                pairs.setdefault(method, []).append((theirs[method], methods[method]))
        for method in sorted(pairs, key=lambda method: -len(pairs[method])):
            before, after = np.mean(pairs[method], axis=0)
            # A method that asks no judge has nothing to gain.
            if not np.array_equal(before, after, equal_nan=True):
                yield {
                    "judge": judge,
                    "baseline": baseline,
                    "sets": len(pairs[method]),
                    "method": method,
                    "baseline_auroc": float(before[0]),
                    **with_interval("auroc", after),
                    **with_interval("auroc_gain", after - before),
                }


def _methods_by_sets(replicates: Replicates, judge: str) -> MainTable:
    """The judge's sets, under each judge that has them all. Only a full line gets a mean."""
    sets = list(replicates[judge])
    judges = [other for other, own in replicates.items() if own.keys() >= set(sets)]
    columns: dict[Place, dict[str, Floats]] = {
        (name, other): replicates[other][name] for name, other in product(sets, judges)
    }
    for other in judges if len(sets) > 1 else ():
        own = [replicates[other][name] for name in sets]
        columns["Mean", other] = {
            method: np.mean([each[method] for each in own], axis=0)
            for method in own[0]
            if all(method in each for each in own)
        }
    methods = dict.fromkeys(method for column in columns.values() for method in column)
    lines: dict[Place, list[TableCell | None]] = {
        (method,): [TableCell(c[method], {}) if method in c else None for c in columns.values()]
        for method in methods
    }
    table = MainTable("auroc", ["method"], ["set", "judge"], False, list(columns), {}, lines)
    for rivals in table.rivals():
        mark_best(rivals)
    return table


def _markdown(table: MainTable) -> str:
    """Markdown has no shared headings, so the judges of a set share a cell."""
    rows = []
    for (method,), cells in table.lines.items():
        shown: dict[str, list[str]] = {}
        for (name, _), cell in zip(table.combinations, cells, strict=True):
            shown.setdefault(name, []).append(cell.shown if cell else "-")
        rows.append({"method": method} | {name: " / ".join(each) for name, each in shown.items()})
    judges = dict.fromkeys(judge for _, judge in table.combinations)
    note = f"AUROC with the judges {' / '.join(judges)}. A dash is a missing value."
    return f"{markdown_grid(rows)}\n\n{note}"
