"""AUROC of the default method against all the calls that a question takes."""

from collections.abc import Iterator, Sequence

import numpy as np

from hallusieve.evaluation.curves import Point
from hallusieve.methods.anchored import AnchoredMixture, disagreement
from hallusieve.reporting.curves import curves_figure
from hallusieve.reporting.names import readable_name
from hallusieve.scores.pairwise import blend
from hallusieve.stats.resampling import with_interval
from hallusieve.studies.verify_when_uncertain.study import (
    Results,
    Study,
    judge_name,
    mean_auroc,
    mean_points,
)

_CALLS = (2, 3, 4, 6, 10)
_CEILING = "tuned_mixture"
# The turns of a pool in which the second verifier gives every third sample, from the second on.
_ROUND = 3


def count_calls(study: Study, judge: str, cells: Sequence[Results]) -> None:
    ceiling, name = mean_auroc(cells, _CEILING), f"calls_curve_{judge}"
    seconds = [_second(study, judge, each) for each in cells]
    curves = [
        list(_curve(each, second if all(seconds) else None))
        for each, second in zip(cells, seconds, strict=True)
    ]
    rows = [
        point.row() | with_interval(f"gain_over_{_CEILING}", point.auroc - ceiling)
        for point in mean_points(curves)
    ]
    levels = [{"series": f"{_CEILING}, 20 calls", "auroc": ceiling[0]}]
    verifier = readable_name(str(cells[0].verifier))
    title = f"Verifier {verifier}: means over {len(cells)} cells, {judge_name(judge)}"
    study.table(name, rows)
    study.figure(name, curves_figure(rows, "calls", levels, title))


def _second(study: Study, judge: str, first: Results) -> Results | None:
    """The same questions with the smallest other verifier, where its matrices are stored."""
    others = (
        each
        for each in study.with_oracles(judge)
        if (each.target, each.cell.keys) == (first.target, first.cell.keys)
        and each.verifier not in (None, first.verifier)
    )
    return min(others, key=lambda each: each.cell.cost_ratio or 0, default=None)


def _curve(results: Results, second: Results | None) -> Iterator[Point]:
    evidence, weight = results.cell.evidence(), AnchoredMixture().weight
    own, cross = disagreement(evidence, "target"), disagreement(evidence, "verifier")
    other = disagreement(second.cell.evidence(), "verifier") if second else None
    for calls in (each for each in _CALLS if each <= min(own.shape[1], cross.shape[1])):
        scores = {
            "target alone": own[:, :calls].mean(1),
            "verifier alone": cross[:, :calls].mean(1),
            "one target sample": blend(own[:, 0], cross[:, : calls - 1].mean(1), weight),
        }
        if other is not None:
            turns = len(range(1, calls, _ROUND))
            pooled = np.hstack([cross[:, : calls - turns], other[:, :turns]])
            scores["two verifiers"] = pooled.mean(1)
        for series, each in scores.items():
            yield Point(series, {"calls": calls}, results.cell.measure(each))
