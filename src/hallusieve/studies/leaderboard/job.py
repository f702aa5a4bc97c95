"""Scoring the sets one by one, each into the tables at once, so that a stopped job loses little."""

import logging
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from hallusieve.catalog import build_methods, build_model
from hallusieve.data.predictions import Predictions
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.evaluator import Evaluation, evaluate
from hallusieve.evaluation.measures import Columns, by_answer
from hallusieve.evidence import LiveSource, Models
from hallusieve.evidence.interface import NEEDS
from hallusieve.judges.base import Judge
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.methods.base import Method, Scores, needs_of
from hallusieve.records import FAILED, P_FALSE, Config, Mask
from hallusieve.reporting.artefacts import save_figure
from hallusieve.runner.loading import folds_of
from hallusieve.runner.run import Run
from hallusieve.stats import metrics
from hallusieve.studies.leaderboard.judge_tables import JUDGES, LEXICAL, rebuild_judge_tables
from hallusieve.studies.leaderboard.sets import AnswerSet
from hallusieve.studies.leaderboard.stored import require_storable, store
from hallusieve.studies.leaderboard.tables import (
    LOCK,
    auroc_or_none,
    leaderboard_figure,
    update_table,
)
from hallusieve.text.normalising import word_overlap

log = logging.getLogger(__name__)

Methods = dict[str, Method]


def rank_methods(config: Config, run: Run) -> None:
    judge, declared = build_model(config["judge"], "judge"), dict(config["method"])
    # The experiment sets the aggregate of `paragraph`, also if that method was not chosen.
    if "_target_" not in declared.get("paragraph", {}):
        declared.pop("paragraph", None)
    rank = _on_all_rows if config["leaderboard"]["rows"] is None else _beside_lexical
    rank(config, run, judge, build_methods(declared))


def _on_all_rows(config: Config, run: Run, judge: Judge, methods: Methods) -> None:
    settings = config["leaderboard"]
    folder = Path(settings["folder"])
    for path in _paths(config):
        log.info("Scoring %s", path.stem)
        answers = AnswerSet.read(path, config["sampling"]["samples"])
        source = LiveSource(answers.rows, Models(judge), run.calls)
        evaluation = _evaluated(config, source, methods, path.stem)
        names = {"data": answers.data, "model": answers.model}
        lines, by_part = list(_published(settings, path.stem, names)), []
        for name, scored in evaluation.scored.items():
            line = names | {"judge": config["judge"]["name"], "method": name}
            asks = P_FALSE in needs_of(methods[name], NEEDS)
            line["calls"] = scored.target_samples + scored.verifier_samples + asks
            lines.append(line | _ranking(evaluation.predictions(name), answers.development))
            if scored.scores.spans and any(answers.parts):
                by_part.append(line | _ranking_of_parts(name, scored.scores, answers))
        table = update_table(folder, "leaderboard", lines)
        update_table(folder, "paragraphs", by_part)
    save_figure(folder, "leaderboard", leaderboard_figure(table))
    run.table("leaderboard.csv", table)
    run.notes.append(f"The tables and the figure are in {folder}.")


def _beside_lexical(config: Config, run: Run, judge: Judge, methods: Methods) -> None:
    """On seeded rows, and through the stored numbers, so that a replay gives the same tables."""
    root, samples = Path(config["leaderboard"]["folder"]), config["sampling"]["samples"]
    folder, judges = root / JUDGES, {LEXICAL: LexicalJudge(), config["judge"]["name"]: judge}
    planned = []
    for path in _paths(config):
        answers = AnswerSet.read(path, samples)
        answers = answers.seeded(config["leaderboard"]["rows"], config["seed"])
        for name, each in judges.items():
            settings = {"dataset": path.stem, "judge": name, "samples": samples}
            settings["judge_fingerprint"] = each.fingerprint
            require_storable(folder, settings, answers)
            planned.append((settings, answers))
    root.mkdir(parents=True, exist_ok=True)
    for settings, answers in planned:
        log.info("Scoring %s with %s", settings["dataset"], settings["judge"])
        source = LiveSource(answers.rows, Models(judges[settings["judge"]]), run.calls)
        evaluation = _evaluated(config, source, methods, settings["dataset"])
        _require_every_row(evaluation, settings["dataset"])
        with FileLock(root / LOCK):
            store(folder, settings, answers, evaluation)
    with FileLock(root / LOCK):
        run.table("by_set.csv", rebuild_judge_tables(folder))
    run.notes.append(f"The matrices and the tables are in {folder}.")


def _evaluated(config: Config, source: LiveSource, methods: Methods, stem: str) -> Evaluation:
    only_on = config["leaderboard"]["only_on"]
    suited = {
        name: method
        for name, method in methods.items()
        if any(fnmatch(stem, each) for each in only_on.get(name, ["*"]))
    }
    evaluation = evaluate(Cell.of(source), suited, folds_of(config))
    _require_no_failure(evaluation, stem)
    return evaluation


def _paths(config: Config) -> list[Path]:
    folder = Path(config["paths"]["data"] or "").expanduser() / "sampled"
    if not (paths := sorted(folder.glob(f"{config['leaderboard']['sets']}.jsonl"))):
        raise HallusieveError(
            f"{folder} holds no set named {config['leaderboard']['sets']}. "
            "Set HALLUSIEVE_DATA as in docs/results/leaderboard.md."
        )
    return paths


def _published(settings: Config, stem: str, names: Columns) -> Iterator[Columns]:
    published = settings["published"]
    figures = published["auroc"].get(stem, ())
    for (method, calls), auroc in zip(published["calls"].items(), figures, strict=False):
        yield names | {
            "judge": "published",
            "method": method,
            "calls": float(calls),
            "auroc": auroc,
        }


def _require_no_failure(evaluation: Evaluation, stem: str) -> None:
    if evaluation.faults:
        raise HallusieveError(" ".join(evaluation.faults))
    for name, scored in evaluation.scored.items():
        if failed := [gap for gap in scored.scores.gaps.values() if gap.status == FAILED]:
            raise HallusieveError(
                f"{name} failed on {len(failed)} rows of {stem}: {failed[0].reason}."
            )


def _require_every_row(evaluation: Evaluation, stem: str) -> None:
    if gaps := list(evaluation.gaps.values()):
        raise HallusieveError(
            f"With leaderboard.rows, all methods are measured on the same rows, but {len(gaps)} of "
            f"{stem} have no score: {gaps[0].reason}. Leave that method out with method=[...]."
        )


def _ranking(predictions: Predictions, development: Mask) -> Columns:
    """A method that needs verifier samples is measured on the rows that have them."""
    is_scored = ~np.isnan(predictions.scores)
    tested = predictions.only(is_scored & ~development)
    return {
        "rows": len(tested.labels),
        **by_answer(tested, ["auroc"]),
        **metrics.measure(["aurac", "prr"], tested.scores, tested.labels),
        "development_auroc": auroc_or_none(predictions.only(is_scored & development)),
    }


def _ranking_of_parts(name: str, scores: Scores, answers: AnswerSet) -> Columns:
    """A labelled sentence or claim takes the score of the span that is most like it."""
    parts: list[tuple[Any, ...]] = []
    for number, (row, spans) in enumerate(zip(answers.rows, scores.spans or (), strict=True)):
        texts = {
            (row.answer or "")[span["start"] : span["end"]]: span["score"] for span in spans or ()
        }
        for part in answers.parts[number] if texts else ():
            _, score = max((word_overlap(text, part["text"]), each) for text, each in texts.items())
            parts.append((score, part["label"], number))
    values, labels, numbers = map(np.array, zip(*parts, strict=True))
    by_part = Predictions(name, numbers.astype(str), numbers, labels, values)
    tested = by_part.only(~answers.development[numbers])
    rows = ~answers.development & ~np.isnan(scores)
    return {
        "parts": len(tested.labels),
        "false_share": float(tested.labels.mean()),
        **by_answer(tested, ["auc_pr_trapezoid", "auroc"]),
        "pearson": float(np.corrcoef(scores[rows], np.array(answers.shares, float)[rows])[0, 1]),
        "development_auroc": auroc_or_none(by_part.only(answers.development[numbers])),
    }
