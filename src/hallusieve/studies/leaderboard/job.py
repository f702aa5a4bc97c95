"""Scoring the sets one by one, each into the tables at once, so that a stopped job loses little."""

import logging
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.catalog import build_methods, build_model
from hallusieve.data.predictions import Predictions
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.evaluator import Evaluation, evaluate
from hallusieve.evaluation.measures import Columns, by_answer
from hallusieve.evidence import LiveSource, Models
from hallusieve.evidence.interface import NEEDS
from hallusieve.methods.base import Scores, needs_of
from hallusieve.records import FAILED, P_FALSE, Config, Mask
from hallusieve.reporting.artefacts import save_figure
from hallusieve.runner.loading import folds_of
from hallusieve.runner.run import Run
from hallusieve.stats import metrics
from hallusieve.studies.leaderboard.sets import AnswerSet
from hallusieve.studies.leaderboard.tables import leaderboard_figure, update_table
from hallusieve.text.normalising import word_overlap

log = logging.getLogger(__name__)


def rank_methods(config: Config, run: Run) -> None:
    settings, judge = config["leaderboard"], build_model(config["judge"], "judge")
    declared = dict(config["method"])
    # The experiment sets the aggregate of `paragraph`, also if that method was not chosen.
    if "_target_" not in declared.get("paragraph", {}):
        declared.pop("paragraph", None)
    folder, methods = Path(settings["folder"]), build_methods(declared)
    for path in _paths(config):
        log.info("Scoring %s", path.stem)
        answers = AnswerSet.read(path, config["sampling"]["samples"])
        cell = Cell.of(LiveSource(answers.rows, Models(judge), run.calls))
        suited = {
            name: method
            for name, method in methods.items()
            if any(fnmatch(path.stem, each) for each in settings["only_on"].get(name, ["*"]))
        }
        evaluation = evaluate(cell, suited, folds_of(config))
        _require_no_failure(evaluation, path.stem)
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


def _ranking(predictions: Predictions, development: Mask) -> Columns:
    """A method that needs verifier samples is measured on the rows that have them."""
    is_scored = ~np.isnan(predictions.scores)
    tested = predictions.only(is_scored & ~development)
    return {
        "rows": len(tested.labels),
        **by_answer(tested, ["auroc"]),
        **metrics.measure(["aurac", "prr"], tested.scores, tested.labels),
        "development_auroc": _auroc(predictions.only(is_scored & development)),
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
        "development_auroc": _auroc(by_part.only(answers.development[numbers])),
    }


def _auroc(predictions: Predictions) -> float | None:
    if len(set(predictions.labels.tolist())) < 2:
        return None
    return metrics.auroc(predictions.scores, predictions.labels)
