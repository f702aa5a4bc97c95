"""The main job: sample, judge, score and evaluate one cell."""

from collections.abc import Mapping
from typing import Any

from hallusieve.catalog import build_all
from hallusieve.errors import HallusieveError, InvalidCell, MissingEvidence
from hallusieve.evidence import LiveSource
from hallusieve.experiments.cell import Cell, model_name, open_cell
from hallusieve.experiments.curves import Analysis, Point
from hallusieve.experiments.scoring import Folds, Scored, ranking_table, score_cell
from hallusieve.methods.base import Method
from hallusieve.reporting import console
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.curves import curves_figure
from hallusieve.reporting.figures import ranking_figure
from hallusieve.runner.places import Config
from hallusieve.runner.run import Run
from hallusieve.stats.metrics import rejection_points, require_both_classes, roc_points


def evaluate(config: Config, run: Run) -> None:
    methods = build_all(config["method"], "method")
    analyses = build_all(config["analysis"], "analysis")
    cell, folds = open_cell(config, run), Folds.of(config)
    scored = _score(methods, cell, folds, run)
    questions = _question_table(cell, scored)
    # Written first, so that a run with only one class still keeps its answers and scores.
    run.table("scores.jsonl", questions)
    try:
        require_both_classes(cell.labels)
    except HallusieveError as error:
        raise HallusieveError(f"{error} The scores are in {run.folder}.") from None

    baseline = config["evaluation"]["baseline"]
    ranking = ranking_table(
        scored, cell.labels, baseline if baseline in scored else next(iter(scored))
    )
    title = _title(config, cell)
    save_table(run.folder, "metrics", ranking)
    run.tracker.table("metrics", ranking)
    run.facts |= {"questions": len(cell.keys), "wrong_answers": int(cell.labels.sum())}
    run.tracker.summary(run.facts | _flat_metrics(ranking))
    run.figure("ranking", ranking_figure(ranking, title))
    _log_metric_curves(scored, cell, run)
    console.show_ranking(title, ranking)
    for name, analysis in analyses.items():
        try:
            _report_curves(name, analysis, analysis.measure(cell, folds), ranking, title, run)
        except MissingEvidence as error:
            run.notes.append(f"Skipped {name}: {error}.")
    if isinstance(cell.source, LiveSource):
        # By a method fixed in advance: the best one here would be chosen on the test rows.
        console.show_doubtful(questions, list(scored)[-1], config["evaluation"]["show"])


def _score(methods: Mapping[str, Method], cell: Cell, folds: Folds, run: Run) -> dict[str, Scored]:
    scored: dict[str, Scored] = {}
    skipped: dict[str, list[str]] = {}
    for name, method in methods.items():
        try:
            scored[name] = score_cell(method, cell, folds)
        except MissingEvidence as error:
            skipped.setdefault(str(error), []).append(name)
    notes = [f"Skipped {', '.join(names)}: {reason}." for reason, names in skipped.items()]
    if not scored:
        raise InvalidCell(" ".join(["No method can run with these models.", *notes]))
    run.notes += notes
    if isinstance(cell.source, LiveSource) and (failures := cell.source.failures()):
        run.had_failures, reason = True, next(iter(failures.values()))
        run.notes.append(
            f"Samples of {len(failures)} questions failed and count as empty: {reason}"
        )
    return scored


def _log_metric_curves(scored: Mapping[str, Scored], cell: Cell, run: Run) -> None:
    """The curves whose areas are AUROC and AURAC."""
    for name, curve, x, y in (
        ("roc", roc_points, "false_alarms", "recall"),
        ("rejection", rejection_points, "share_kept", "accuracy"),
    ):
        rows = [
            {"series": method, x: across, y: up}
            for method, each in scored.items()
            for across, up in curve(each.scores, cell.labels).round(4).tolist()
        ]
        run.curves(name, rows, x, y)


def _report_curves(
    name: str,
    analysis: Analysis,
    points: list[Point],
    ranking: list[dict[str, Any]],
    title: str,
    run: Run,
) -> None:
    rows = [point.row() for point in points]
    run.curves(name, rows, analysis.x, "auroc")
    levels = [
        {"series": row["method"], "auroc": row["auroc"]}
        for row in ranking
        if row["method"] in analysis.beside
    ]
    run.figure(name, curves_figure(rows, analysis.x, levels, title=title))
    console.show_table(readable(rows))


def _question_table(cell: Cell, scored: Mapping[str, Scored]) -> list[dict[str, Any]]:
    columns: dict[str, list[Any]] = {"id": cell.keys}
    if isinstance(source := cell.source, LiveSource):
        columns = {
            "id": [row.id for row in source.rows],
            "question": [row.question for row in source.rows],
            "references": [list(row.references) for row in source.rows],
            "answer": source.answers(),
            "samples": source.texts("target"),
            "verifier_samples": source.texts("verifier"),
        }
    columns["label"] = cell.labels.tolist()
    columns |= {f"score_{name}": each.scores.tolist() for name, each in scored.items()}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _flat_metrics(ranking: list[dict[str, Any]]) -> dict[str, float]:
    return {
        f"{column}/{row['method']}": value
        for row in ranking
        for column, value in row.items()
        if isinstance(value, float)
    }


def _title(config: Config, cell: Cell) -> str:
    return (
        f"{config['dataset']['name']}: target {config['target']['name']}, "
        f"verifier {model_name(config['verifier']) or 'none'}, judge {config['judge']['name']}\n"
        f"{len(cell.keys)} questions, {cell.labels.sum()} answered wrongly, "
        f"{cell.source.counts['target']} samples each"
    )
