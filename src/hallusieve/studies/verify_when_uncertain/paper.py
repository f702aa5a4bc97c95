"""The paper's four experiments, and a verdict on the claim that each one makes."""

from collections.abc import Sequence

import numpy as np

from hallusieve.evaluation.curves import HELD_OUT, Point
from hallusieve.evaluation.measures import Columns
from hallusieve.methods.consistency import Mixture
from hallusieve.methods.tuned import TunedMixture
from hallusieve.records import Floats
from hallusieve.reporting.figures import dots_figure
from hallusieve.stats.resampling import Estimate, with_interval
from hallusieve.studies.verify_when_uncertain.page import paper_figures
from hallusieve.studies.verify_when_uncertain.study import (
    Results,
    Study,
    judge_name,
    mean_points,
    mean_row,
)

PUBLISHED = ("mpd", "semantic_entropy", "eigv", "eccentricity", "kle")
# Our readings of "nearly reaches" and "a small budget": the slides give no numbers.
NEARLY, SMALL_BUDGET = 0.01, 0.25
_MOST_CELLS = 0.8


def reproduce_paper(study: Study, judge: str) -> list[Columns]:
    """Write the tables and figures for one judge, and return its rows of the claims table."""
    cells = study.with_oracles(judge)
    alone = [each for each in cells if not each.verifier]
    verified = [each for each in cells if each.verifier]
    _ceiling(study, judge, alone)
    _cross_ceiling(study, judge, cells)
    _mixture(study, judge, verified)
    budget_curves = _two_stage(study, judge, verified)
    for name, figure in paper_figures(study.folder, judge).items():
        study.figure(name, figure)
    claims = [
        _claim(
            "The best self-consistency score nearly reaches the GCN",
            "best_self - gcn_self",
            [each.measure("best_self") - each.measure("gcn_self") for each in alone],
            -NEARLY,
        ),
        _claim(
            "A verifier lifts the GCN",
            "gcn_cross - gcn_self",
            [each.measure("gcn_cross") - each.measure("gcn_self") for each in verified],
        ),
        _claim(
            "The mixture nearly reaches that GCN",
            "tuned_mixture - gcn_cross",
            [each.measure("tuned_mixture") - each.measure("gcn_cross") for each in verified],
            -NEARLY,
        ),
        _claim(
            "A small budget buys most of the gain",
            f"gain at p = {SMALL_BUDGET} - half the gain at the best p",
            _beyond_half_the_gain(budget_curves),
        ),
    ]
    questions = sum({each.dataset: len(each.cell.keys) for each in cells}.values())
    return [{"judge": judge, **claim, "questions": questions} for claim in claims]


def _ceiling(study: Study, judge: str, cells: Sequence[Results]) -> None:
    methods = (*PUBLISHED, "gcn_self")
    rows = [_cell_row(each, method, "gcn_self") for each in cells for method in methods]
    study.table(f"ceiling_{judge}", rows)
    means = [mean_row(cells, method, ["gcn_self"]) for method in (*methods, "best_self")]
    study.table(f"ceiling_means_{judge}", means)
    title = f"Self-consistency scores and their ceiling, {judge_name(judge)}"
    study.figure(f"ceiling_{judge}", dots_figure(rows, "method", ("auroc", "aurac"), title))


def _cross_ceiling(study: Study, judge: str, cells: Sequence[Results]) -> None:
    rows = [_cell_row(c, "gcn_cross" if c.verifier else "gcn_self", "gcn_self") for c in cells]
    study.table(f"cross_ceiling_{judge}", rows)
    title = f"The GCN with and without a verifier, {judge_name(judge)}"
    study.figure(f"cross_ceiling_{judge}", dots_figure(rows, "verifier", ("auroc", "aurac"), title))


def _mixture(study: Study, judge: str, cells: Sequence[Results]) -> None:
    tuned = [_cell_row(c, "tuned_mixture", "gcn_cross") | {"lambda": _weight(c)} for c in cells]
    study.table(f"mixture_{judge}", tuned)
    curves = [
        [p for p in study.analyses["mixture"].measure(c.cell, c.folds) if p.series == "mixture"]
        for c in cells
    ]
    _report_curves(study, "mixture", judge, cells, curves)


def _two_stage(study: Study, judge: str, cells: Sequence[Results]) -> list[list[Point]]:
    curves = [study.analyses["budget"].measure(each.cell, each.folds) for each in cells]
    _report_curves(study, "budget", judge, cells, curves)
    return curves


def _report_curves(
    study: Study,
    analysis: str,
    judge: str,
    cells: Sequence[Results],
    curves: Sequence[Sequence[Point]],
) -> None:
    name, x = f"{analysis}_curve_{judge}", study.analyses[analysis].x
    rows = [c.names | p.row() for c, curve in zip(cells, curves, strict=True) for p in curve]
    means = [point.row() for point in mean_points(curves)]
    study.table(name, rows, ["verifier"])
    study.table(f"{analysis}_means_{judge}", means)
    study.run.tracker.curves(name, means, x, "auroc", "series")


def _cell_row(each: Results, method: str, baseline: str) -> Columns:
    auroc = each.measure(method)
    return {
        **each.names,
        "method": method,
        **with_interval("auroc", auroc),
        **with_interval("aurac", each.measure(method, "aurac")),
        **with_interval(f"gain_over_{baseline}", auroc - each.measure(baseline)),
        "questions": len(each.cell.keys),
    }


def _weight(each: Results) -> float:
    """The median over the folds of the λ that validation chose."""
    tuned = TunedMixture(Mixture())
    folds = (train for train, _ in each.folds.splits(each.cell))
    return float(np.median([tuned.fit(train.evidence(), train.labels).weight_ for train in folds]))


def _beyond_half_the_gain(curves: Sequence[Sequence[Point]]) -> list[Floats]:
    """The best budget is the one with the highest mean over cells, the same for all of them."""
    by_budget = [{p.place["budget"]: p.auroc for p in c if p.series == HELD_OUT} for c in curves]
    best = max(by_budget[0], key=lambda budget: sum(cell[budget][0] for cell in by_budget))
    return [cell[SMALL_BUDGET] - (cell[0.0] + cell[best]) / 2 for cell in by_budget]


def _claim(claim: str, measure: str, differences: Sequence[Floats], bar: float = 0.0) -> Columns:
    """Holds if the mean's interval and most cells clear the bar; partly if the mean alone does."""
    mean = np.mean(differences, axis=0)
    estimate = Estimate.of(mean)
    cleared = sum(int(difference[0] > bar) for difference in differences)
    is_firm = estimate.low > bar and cleared >= _MOST_CELLS * len(differences)
    return {
        "claim": claim,
        "measure": measure,
        **with_interval("difference", mean),
        "must_exceed": bar,
        "cells_that_do": f"{cleared} of {len(differences)}",
        "verdict": "holds" if is_firm else "partly" if estimate.value > bar else "does not hold",
    }
