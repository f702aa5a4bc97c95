"""Scoring one data set with every method, and again with the probes fitted on another."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.catalog import build_methods
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.evaluator import Evaluation, evaluate
from hallusieve.methods.base import Learned, Method
from hallusieve.records import Config
from hallusieve.reporting.artefacts import readable
from hallusieve.reporting.console import show_table
from hallusieve.runner.loading import folds_of, label_note, open_cell, open_training
from hallusieve.runner.run import Run
from hallusieve.stats.metrics import require_both_classes
from hallusieve.studies.checkers import store
from hallusieve.studies.inner_states.costs import cost_to_fit, cost_to_score
from hallusieve.studies.inner_states.tables import INNER_STATES, TRANSFERRED


def compare_methods(config: Config, run: Run) -> None:
    methods = build_methods(config["method"])
    probes = {name: each for name, each in methods.items() if isinstance(each, Learned)}
    _check(config, methods)
    cell = open_cell(config, run)
    require_both_classes(cell.labels)
    run.notes.append(label_note(config, cell))
    own = _evaluated(cell, methods, config, run)
    systems = [own.predictions(name) for name in methods]
    kept, tested = own.kept, cell.only(own.kept)

    costs = []
    for name, method in methods.items():
        scorer = next(iter(own.scored[name].learners), method)
        costs.append({"method": name, "step": "score"} | cost_to_score(scorer, tested))
    costs += _costs_to_fit(probes, tested, config["dataset"]["name"])
    facts: dict[str, Any] = {
        # A checkpoint may go by its path, and this becomes part of a file's name.
        "target": Path(config["target"]["name"]).name,
        "judge": config["judge"]["name"],
        "baselines": config["inner_states"]["baselines"],
    }
    if probes and (other := config["evaluation"]["fit_on"]):
        training = _training(config, cell, run)
        moved = _evaluated(replace(cell, training=training), probes, config, run)
        systems += [replace(moved.predictions(n), system=n + TRANSFERRED) for n in probes]
        kept = np.intersect1d(kept, moved.kept)
        fitted_on = other["name"] if isinstance(other, dict) else other
        costs += _costs_to_fit(probes, training, fitted_on)
        facts["transfer"] = {
            "fitted_on": fitted_on,
            "questions": len(training.labels),
            "wrong_answers": int(training.labels.sum()),
        }

    dataset, facts = config["dataset"]["name"], facts | {"costs": costs}
    systems = [replace(each, dataset=dataset, facts=facts).only(kept) for each in systems]
    store(f"{dataset}--{facts['target']}--{facts['judge']}", systems, config, run)
    for table in INNER_STATES.report(config, run).values():
        show_table(readable(table))


def _check(config: Config, methods: Mapping[str, Method]) -> None:
    settings = config["inner_states"]
    if config["matrices"]:
        raise HallusieveError("This experiment needs a local target, so it cannot use matrices.")
    for key in ("fit_questions", "fit_samples"):
        if type(settings[key]) is not int or settings[key] < 2:
            raise HallusieveError(
                f"inner_states.{key} must be a whole number from 2, not {settings[key]!r}."
            )
    baselines = settings["baselines"]
    if not isinstance(baselines, list) or not all(name in methods for name in baselines):
        raise HallusieveError(
            f"inner_states.baselines must be a list of methods that run ({', '.join(methods)}), "
            f"not {baselines!r}."
        )


def _evaluated(cell: Cell, methods: Mapping[str, Method], config: Config, run: Run) -> Evaluation:
    evaluation = evaluate(cell, methods, folds_of(config))
    if problems := [*evaluation.faults, *evaluation.skipped]:
        raise HallusieveError(" ".join(problems))
    run.leave_out(evaluation.left_out())
    return evaluation


def _training(config: Config, tested: Cell, run: Run) -> Cell:
    settings = config["inner_states"]
    sampling = {**config["sampling"], "samples": settings["fit_samples"]}
    return open_training({**config, "sampling": sampling}, tested, run, settings["fit_questions"])


def _costs_to_fit(probes: Mapping[str, Learned], cell: Cell, dataset: str) -> list[dict[str, Any]]:
    return [
        {"method": name, "step": f"fit on {dataset}"} | cost_to_fit(probe, cell)
        for name, probe in probes.items()
    ]
