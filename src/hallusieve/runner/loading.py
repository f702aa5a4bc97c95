"""From a run's settings to its cell: rows, models and labels, or stored matrices."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from hallusieve.catalog import (
    build,
    build_labeller,
    build_methods,
    build_models,
    declared,
    locate,
    names,
)
from hallusieve.data.questions import QuestionSet, is_answered
from hallusieve.errors import HallusieveError, InvalidCell
from hallusieve.evaluation.cell import Cell, replayed_cell
from hallusieve.evaluation.cross_fitting import Folds
from hallusieve.evaluation.labels import labelled_cell
from hallusieve.evidence import Models
from hallusieve.evidence.interface import NEEDS
from hallusieve.evidence.labels import GUARDED, RULES
from hallusieve.evidence.matrices import Matrices, read_matrices
from hallusieve.methods.base import Method, fitting_needs_of
from hallusieve.records import P_FALSE, STATES, Config, Message, Role, Row
from hallusieve.reporting.runs import SEEDED_ROLES
from hallusieve.runner.inputs import named_dataset
from hallusieve.runner.run import Run
from hallusieve.sampling.base import SamplingPlan
from hallusieve.sampling.prompts import FewShotPrompt, LoggedPrompt


def open_cell(config: Config, run: Run) -> Cell:
    cell = _replayed(config, run) if config["matrices"] else _live(config, run)
    return replace(cell, cost_ratio=cost_ratio(config["target"], config["verifier"]))


def open_training(config: Config, tested: Cell, run: Run, limit: int | None = None) -> Cell:
    """The first `limit` rows of `evaluation.fit_on`, less the groups that are tested."""
    chosen, dataset = config["evaluation"]["fit_on"], config["dataset"]
    if isinstance(chosen, dict):
        dataset = chosen
    elif chosen in names("dataset") and not Path(chosen).exists():
        dataset = named_dataset(chosen, config)
    else:
        of_file = dataset if "answer_is" in dataset else declared("dataset", "file")
        dataset = {**of_file, "path": str(chosen), "answer_is": None}
    # A recording is of one data set, which its declaration names.
    models = {
        role: {**config[role], "dataset": dataset["name"]}
        for role in ("target", "verifier")
        if "dataset" in config[role]
    }
    cell = open_cell({**config, **models, "dataset": dataset, "limit": limit}, run)
    training, note = apart_from(cell, tested, dataset.get("path") or dataset["name"])
    run.notes.append(note)
    return training


def apart_from(cell: Cell, tested: Cell, name: str) -> tuple[Cell, str]:
    """The rows that may be fitted on, and a note that says so."""
    shared = np.isin(cell.keys, tested.keys)
    if shared.all():
        raise InvalidCell("evaluation.fit_on holds only questions or groups that are tested too.")
    note = f"Fitted on {name}"
    if shared.any():
        note += f", less {shared.sum()} rows whose question or group is tested"
    return cell.only(~shared), f"{note}."


def load_questions(config: Config) -> QuestionSet:
    return build(config["dataset"], "the data set").load()


def roles_to_ask(rows: Sequence[Row], asks_p_false: bool) -> list[Role]:
    """The models that must add something to what these rows bring."""
    roles: list[Role] = []
    lacks_texts = any(not row.samples or (row.answer is None and row.label is None) for row in rows)
    if lacks_texts or (asks_p_false and any(row.p_false is None for row in rows)):
        roles.append("target")
    if any(not row.verifier_samples for row in rows):
        roles.append("verifier")
    return roles


def rows_and_models(
    config: Config, questions: QuestionSet, methods: Mapping[str, Method]
) -> tuple[list[Row], Models]:
    plan, as_given = sampling_plan(config), is_answered(questions.rows)
    needs = {need for each in methods.values() for need in fitting_needs_of(each, NEEDS)}
    # A model that no row has a use for is not even looked up, so that such a run works offline.
    used = ["judge", *roles_to_ask(questions.rows, P_FALSE in needs)]
    if STATES in needs:
        used.append("target")
    models = build_models({role: config[role] for role in used}, plan=plan, strict=as_given)
    if models.target is None and not as_given:
        raise HallusieveError("Questions need a target model, for example target=smollm2_135m.")
    samplers = list(filter(None, (models.target, models.verifier)))
    rows, examples = questions.split(
        config["prompt"]["shots"],
        config["limit"],
        lambda question: all(sampler.covers(question) for sampler in samplers),
    )
    if not as_given:
        locate(models, needs)
        own, *others = ({each.fingerprint for each in model.members} for model in samplers)
        if others and own & others[0]:
            raise InvalidCell(f"{config['target']['name']} cannot be its own verifier.")
    prompt = partial(_prompt, FewShotPrompt(config["prompt"]["instruction"], examples))
    # A label is about the answer that was given. If the row lacks that answer, none is drawn.
    is_lost = any(row.answer is None and row.label is not None for row in rows)
    return rows, replace(models, prompt=prompt, draws_answers=not is_lost)


def label_rule(config: Config, cell: Cell) -> str | None:
    """None if every row brought its label. A user's own labeller goes by its import path."""
    if cell.texts and all(row.label is not None for row in cell.texts):
        return None
    return config["labels"].get("rule") or config["labels"]["_target_"]


def label_note(config: Config, cell: Cell) -> str:
    if (rule := label_rule(config, cell)) is None:
        return "The rows brought their own labels."
    note = f"The rule {rule} labelled the answers"
    if not cell.texts:
        note += " when their matrices were stored"
    elif any(row.label is not None for row in cell.texts):
        note += " that brought no label"
    if rule in RULES.keys() - {GUARDED} and any(row.incorrect_answers for row in cell.texts):
        note += ". It does not read incorrect_answers"
    return f"{note}."


def folds_of(config: Config) -> Folds:
    return Folds(config["evaluation"]["folds"], config["seed"], config["evaluation"]["fit_rows"])


def cost_ratio(target: Config, verifier: Config | None) -> float | None:
    sizes = target.get("parameters"), (verifier or {}).get("parameters")
    return sizes[1] / sizes[0] if sizes[0] and sizes[1] else None


def sampling_plan(config: Config) -> SamplingPlan:
    return build(config["sampling"], "sampling", seed=config["seed"])


def model_name(declaration: Config | None) -> str | None:
    return declaration.get("name", "?") if declaration and "_target_" in declaration else None


def roles_with_spare_samples(config: Config) -> list[Role]:
    """Those of which `matrices` holds more samples than are used, for the seed to choose from."""
    plan, models = sampling_plan(config), _model_names(config)
    used = {"target": plan.samples, "verifier": plan.verifier_samples}
    stored = _stored(config).sample_counts(*models)
    return [role for role, count in stored.items() if count > used[role]]


def _stored(config: Config) -> Matrices:
    return read_matrices(Path(config["matrices"]).expanduser(), config["dataset"]["name"])


def _model_names(config: Config) -> tuple[str, str | None]:
    return config["target"]["name"], model_name(config["verifier"])


def _replayed(config: Config, run: Run) -> Cell:
    stored = _stored(config)
    if stored.settings["judge"] != config["judge"]["name"]:
        raise InvalidCell(f"{stored.folder} was made with judge={stored.settings['judge']}.")
    models = _model_names(config)
    cell = replayed_cell(stored, *models, sampling_plan(config), config["labels"]["rule"])
    run.facts.setdefault(SEEDED_ROLES, roles_with_spare_samples(config))
    return cell.only(cell.rows[: config["limit"]])


def _live(config: Config, run: Run) -> Cell:
    questions = load_questions(config)
    run.notes += questions.notes
    rows, models = rows_and_models(config, questions, build_methods(config["method"]))
    samplers = {"target": models.target, "verifier": models.verifier}
    run.facts.setdefault(SEEDED_ROLES, [role for role in samplers if samplers[role]])
    if models.target and models.target.caveat and models.target.caveat not in run.notes:
        run.notes.append(models.target.caveat)
    cell, lost = labelled_cell(rows, models, run.calls, build_labeller(config["labels"], run.calls))
    run.leave_out(lost)
    return cell


def _prompt(few_shot: FewShotPrompt, row: Row) -> tuple[Message, ...]:
    return LoggedPrompt()(row) if row.messages else few_shot(row)
