"""Checks of the oracle, and the methods that go beyond the paper."""

import numpy as np

from hallusieve.evaluation.cross_fitting import seed_spread
from hallusieve.evaluation.curves import Point
from hallusieve.evidence.matrices import read_piece
from hallusieve.reporting.curves import curves_figure
from hallusieve.reporting.names import readable_name
from hallusieve.stats.resampling import with_interval
from hallusieve.studies.verify_when_uncertain.few_calls import count_calls
from hallusieve.studies.verify_when_uncertain.oracles import synthetic_cell, synthetic_path
from hallusieve.studies.verify_when_uncertain.study import (
    Results,
    Study,
    judge_name,
    mean_auroc,
    mean_points,
    mean_row,
)

_WITH_A_STRONG_VERIFIER = (
    "mpd",
    "tuned_mixture",
    "gcn_cross",
    "tuned_anchored_mixture",
    "gcn_anchored",
    "sequential",
    "sequential_verifier",
)
_WITH_A_WEAK_VERIFIER = (
    "mpd",
    "anchored",
    "mixture",
    "tuned_mixture",
    "sequential",
    "sequential_verifier",
)


def check_oracle(study: Study, judge: str) -> None:
    """A GCN that lacked data or power would confirm the paper for the wrong reason."""
    cell = synthetic_cell()
    scores = {
        "mpd": study.methods["mpd"](cell.evidence()),
        "gcn_self": read_piece(synthetic_path(study.root))[1]["gcn_self"],
    }
    study.table(
        "synthetic",
        [
            {"method": name, **with_interval("auroc", cell.measure(values))}
            for name, values in scores.items()
        ],
    )

    alone = [each for each in study.with_oracles(judge) if not each.verifier]
    groups = {"gcn_self": (alone, "mpd"), "gcn_cross": (_verified(study, judge), "tuned_mixture")}
    rows, levels = [], []
    for oracle, (cells, score) in groups.items():
        most = round(np.mean([len(each.folds.splits(each.cell)[0][0].keys) for each in cells]))
        columns = {size: f"{oracle}@{size}" for size in study.settings["learning_sizes"]}
        for size, column in (columns | {most: oracle}).items():
            rows.append(Point(oracle, {"fitted_rows": size}, mean_auroc(cells, column)).row())
        levels.append({"series": score, "auroc": mean_auroc(cells, score)[0]})
    title = f"Learning curves of the GCNs: means over cells, {judge_name(judge)}"
    study.table("learning_curve", rows)
    study.run.tracker.curves("learning_curve", rows, "fitted_rows", "auroc", "series")
    study.figure("learning_curve", curves_figure(rows, "fitted_rows", levels, title))


def report_seeds(study: Study, judge: str) -> None:
    """Each seed's AUROC is a mean over the cells, as the GCN's own is."""
    cells, rows = study.with_oracles(judge), []
    for oracle in ("gcn_self", "gcn_cross", "gcn_anchored"):
        own = [
            c for c in cells if oracle in c.scored and bool(c.verifier) == (oracle != "gcn_self")
        ]
        seeds = [name for name in own[0].scored if name.startswith(f"{oracle}/")] if own else []
        if seeds:
            spread = seed_spread([mean_auroc(own, seed)[0] for seed in seeds])
            # As text, or three decimals would show most spreads as 0.
            shown = {name: f"{value:.4f}" for name, value in spread.items()}
            rows.append(mean_row(own, oracle) | shown | {"seeds": len(seeds)})
    if rows:
        study.table(f"gcn_seeds_{judge}", rows, ["method"])


def go_beyond(study: Study, judge: str) -> None:
    strong, model = _verified(study, judge), study.settings["verifier"]
    baselines = ["tuned_mixture", "gcn_cross"]
    rows = [mean_row(strong, method, baselines) for method in _WITH_A_STRONG_VERIFIER]
    study.table(f"strong_verifier_{judge}", rows)
    if weak := [c for c in study.with_oracles(judge) if c.verifier and c.target == model]:
        table = [mean_row(weak, method, ["mpd", "anchored"]) for method in _WITH_A_WEAK_VERIFIER]
        study.table(f"weak_verifier_{judge}", table)

    count_calls(study, judge, strong)

    analysis, name = study.analyses["sequential"], f"sequential_curve_{judge}"
    curve = [p.row() for p in mean_points([analysis.measure(c.cell, c.folds) for c in strong])]
    levels = [
        {"series": f"{row['method']}, {row['verifier_samples']:.0f} samples", "auroc": row["auroc"]}
        for row in rows
        if row["method"] in (*baselines, "tuned_anchored_mixture")
    ]
    title = (
        f"Verifier {readable_name(model)}, one sample at a time\n"
        f"Means over {len(strong)} cells, {judge_name(judge)}"
    )
    study.table(name, curve)
    study.run.tracker.curves(name, curve, analysis.x, "auroc", "series")
    study.figure(name, curves_figure(curve, analysis.x, levels, title))


def _verified(study: Study, judge: str) -> list[Results]:
    return [c for c in study.with_oracles(judge) if c.verifier == study.settings["verifier"]]
