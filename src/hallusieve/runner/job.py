"""The main job: sample, judge, score and evaluate one cell."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from hallusieve.catalog import build_all, build_methods
from hallusieve.errors import HallusieveError, InvalidCell, MissingEvidence
from hallusieve.evaluation import evaluator
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.cross_fitting import Folds, Scored, seed_spread
from hallusieve.evaluation.curves import Analysis
from hallusieve.evidence import LiveSource
from hallusieve.evidence.models import given
from hallusieve.methods.base import Learned
from hallusieve.methods.gcn.oracle import GcnOracle
from hallusieve.records import STATES, Config, Ints, Role
from hallusieve.reporting import console
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.curves import curves_figure
from hallusieve.reporting.figures import ranking_figure
from hallusieve.reporting.names import readable_title
from hallusieve.runner.loading import (
    folds_of,
    label_note,
    label_rule,
    model_name,
    open_cell,
    open_training,
)
from hallusieve.runner.run import Run
from hallusieve.stats import metrics
from hallusieve.stats.metrics import RANKING, require_both_classes

_SAMPLED: tuple[Role, ...] = ("target", "verifier")


def evaluate(config: Config, run: Run) -> None:
    methods, analyses = build_methods(config["method"]), build_all(config["analysis"], "analysis")
    cell, folds = open_cell(config, run), folds_of(config)
    if config["evaluation"]["fit_on"]:
        if not (analyses or any(isinstance(method, Learned) for method in methods.values())):
            raise InvalidCell("evaluation.fit_on needs a method that is fitted, such as gcn_self.")
        cell = replace(cell, training=open_training(config, cell, run))
    evaluation = evaluator.evaluate(cell, methods, folds)
    evaluation.require_scores()
    run.notes += evaluation.skipped
    run.leave_out(evaluation.left_out())
    scored, kept = evaluation.scored, evaluation.kept
    if not len(kept):
        raise InvalidCell(" ".join(["No row suits all the methods: run them apart.", *run.notes]))
    every_row = evaluation.scores()
    cell, questions = cell.only(kept), [every_row[row] for row in kept]
    run.facts["label_rule"] = label_rule(config, cell)
    run.notes.append(label_note(config, cell))
    # Written first, so that a run with only one class still keeps its answers and scores.
    run.table("scores.jsonl", questions)
    try:
        require_both_classes(cell.labels)
    except HallusieveError as error:
        raise HallusieveError(f"{error} The scores are in {run.folder}.") from None

    baseline = config["evaluation"]["baseline"]
    ranking = evaluation.metrics(baseline)
    if baseline in methods and baseline not in scored:
        run.notes.append(f"Gains are over {ranking[0]['baseline']}, since {baseline} did not run.")
    run.facts |= {"questions": len(cell.keys), "wrong_answers": int(cell.labels.sum())}
    title = _title(config, cell, _name_models(config, cell, run.notes))
    _report_ranking(ranking, title, run)
    for name, (_, x, y) in evaluator.CURVES.items():
        run.curves(name, evaluation.curve(name), x, y)
    _report_training(scored, kept, cell, run)
    for name, analysis in analyses.items():
        _report_analysis(name, analysis, cell, folds, ranking, title, run)
    if isinstance(cell.source, LiveSource):
        # By a method fixed in advance: the best one here would be chosen on the test rows.
        console.show_doubtful(questions, list(scored)[-1], config["evaluation"]["show"])
    if faults := evaluation.faults:
        raise HallusieveError(" ".join([*faults, f"The other results are in {run.folder}."]))


def _report_ranking(ranking: list[dict[str, Any]], title: str, run: Run) -> None:
    minor = [f"{metric}_gain" for metric in RANKING[1:]] + ["target_samples", "verifier_samples"]
    minor += ["prr", "span_precision", "span_recall", "span_rows"]
    save_table(run.folder, "metrics", ranking, omit=minor)
    run.tracker.table("metrics", ranking)
    run.tracker.summary(run.facts | _flat_metrics(ranking))
    run.figure("ranking", ranking_figure(ranking, readable_title(title)))
    console.show_ranking(title, ranking)


def _report_training(scored: Mapping[str, Scored], kept: Ints, cell: Cell, run: Run) -> None:
    """The losses and choices of each fold's network, and the spread over its seeds."""
    spreads = []
    for name, each in scored.items():
        folds = [learner for learner in each.learners if isinstance(learner, GcnOracle)]
        losses = [
            {"series": f"fold {fold}, {part}", "epoch": epoch, "loss": round(loss, 5)}
            for fold, learner in enumerate(folds, start=1)
            for part, curve in learner.losses_.items()
            for epoch, loss in enumerate(curve.tolist())
        ]
        if folds:
            run.curves(f"training_{name}", losses, "epoch", "loss")
            run.facts.setdefault("chosen", {})[name] = [learner.chosen_ for learner in folds]
        if aurocs := [metrics.auroc(scores[kept], cell.labels) for scores in each.by_seed]:
            spreads.append({"method": name, "seeds": len(aurocs)} | seed_spread(aurocs))
    if spreads:
        save_table(run.folder, "seeds", spreads)
        run.tracker.summary(_flat_metrics(spreads))
        print("\nAUROC of each seed alone: the mean and the standard deviation")
        console.show_table(spreads)


def _report_analysis(
    name: str,
    analysis: Analysis,
    cell: Cell,
    folds: Folds,
    ranking: list[dict[str, Any]],
    title: str,
    run: Run,
) -> None:
    try:
        rows = [point.row() for point in analysis.measure(cell, folds)]
    except MissingEvidence as error:
        run.notes.append(f"Skipped {name}: {error}.")
        return
    run.curves(name, rows, analysis.x, "auroc")
    levels = [
        {"series": row["method"], "auroc": row["auroc"]}
        for row in ranking
        if row["method"] in analysis.beside
    ]
    run.figure(name, curves_figure(rows, analysis.x, levels, title=readable_title(title)))
    console.show_table(readable(rows))


def _flat_metrics(ranking: list[dict[str, Any]]) -> dict[str, float]:
    return {
        f"{column}/{row['method']}": value
        for row in ranking
        for column, value in row.items()
        if isinstance(value, float)
    }


def _name_models(config: Config, cell: Cell, notes: list[str]) -> dict[Role, str]:
    """For rows that bring their own samples, a model is named and noted only if it added some."""
    models = {role: model_name(config[role]) or "none" for role in _SAMPLED}
    source = cell.source
    if not (isinstance(source, LiveSource) and source.models.strict):
        return models
    if source.expected and cell.evidence().count(STATES):
        notes.append(f"The inner states are those of target={models['target']}.")
    for role in _SAMPLED:
        sampled = [source.rows[row] for row in cell.rows if source.samples[role][row]]
        if drawn := sum(not given(row, role) for row in sampled):
            notes.append(f"{drawn} rows lacked {role} samples: {role}={models[role]} drew them.")
        else:
            models[role] = "as given" if role == "target" or sampled else "none"
    return models


def _title(config: Config, cell: Cell, models: Mapping[Role, str]) -> str:
    if isinstance(source := cell.source, LiveSource) and source.models.strict:
        counts = np.array([len(source.samples["target"][row]) for row in cell.rows])
    else:
        counts = cell.evidence().counts("target")
    questions = f"{len(cell.keys)} questions"
    if (groups := len(set(cell.keys))) < len(cell.keys):
        questions += f" in {groups} groups"
    samples = " to ".join(map(str, sorted({counts.min(), counts.max()})))
    return (
        f"{config['dataset']['name']}: target {models['target']}, verifier {models['verifier']}, "
        f"judge {config['judge'].get('name', '?')}\n"
        f"{questions}, {cell.labels.sum()} answered wrongly, {samples} samples each"
    )
