"""A cell is one data set, target, verifier and judge: its evidence and its labels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from hallusieve.catalog import build, build_labeller
from hallusieve.data.questions import question_hash
from hallusieve.errors import HallusieveError, InvalidCell, MissingEvidence
from hallusieve.evidence import Evidence, LiveSource, Models, Source
from hallusieve.evidence.matrices import Matrices, read_matrices
from hallusieve.records import Ints, Row
from hallusieve.runner.places import Config
from hallusieve.runner.run import Run
from hallusieve.sampling.base import SamplingPlan
from hallusieve.sampling.prompts import FewShotPrompt

# Samples 0-9 are scored and 10-19 are the fresh draw, whatever the number of samples up to 10.
_FIRST_FRESH_INDEX = 10


@dataclass(frozen=True)
class Cell:
    """`keys` name the questions. `cost_ratio` is the verifier's size over the target's."""

    keys: list[str]
    labels: Ints
    source: Source
    open_fresh: Callable[[], Source]
    cost_ratio: float | None = None

    def evidence(self) -> Evidence:
        """A new view, with nothing counted yet."""
        return Evidence(self.source).take(np.arange(len(self.keys)))

    def fresh_evidence(self) -> Evidence:
        """Other samples of the same questions."""
        return Evidence(self.open_fresh()).take(np.arange(len(self.keys)))


def open_cell(config: Config, run: Run) -> Cell:
    if not config["matrices"]:
        return _live_cell(config, run)
    stored = read_matrices(Path(config["matrices"]).expanduser(), config["dataset"]["name"])
    if stored.settings["judge"] != config["judge"]["name"]:
        raise InvalidCell(f"{stored.folder} was made with judge={stored.settings['judge']}.")
    cell = replayed_cell(
        stored,
        config["target"]["name"],
        model_name(config["verifier"]),
        sampling_plan(config),
        config["labels"]["rule"],
    )
    kept = slice(config["limit"])
    return replace(
        cell,
        keys=cell.keys[kept],
        labels=cell.labels[kept],
        cost_ratio=cost_ratio(config["target"], config["verifier"]),
    )


def replayed_cell(
    stored: Matrices, target: str, verifier: str | None, plan: SamplingPlan, rule: str
) -> Cell:
    """Fresh samples are looked for in the sibling set `<name>_fresh`."""

    def fresh() -> Source:
        folder = stored.folder.parent
        sibling = folder.with_name(f"{folder.name}_fresh")
        if not (sibling / stored.folder.name).is_dir():
            raise MissingEvidence(f"needs the fresh samples in {sibling}")
        other = read_matrices(sibling, stored.folder.name)
        other = other.only(stored.ids)
        if other.ids != stored.ids:
            raise InvalidCell(f"{other.folder} holds other questions than {stored.folder}.")
        return other.replay(target, verifier, plan.samples, plan.verifier_samples)

    source = stored.replay(target, verifier, plan.samples, plan.verifier_samples)
    return Cell(stored.ids, stored.labels(target, rule), source, fresh)


def _live_cell(config: Config, run: Run) -> Cell:
    rows, models = load_rows_and_models(config)
    labeller = build_labeller(config["labels"], run.calls)
    if models.target and models.target.caveat:
        run.notes.append(models.target.caveat)
    source = LiveSource(rows, models, run.calls)
    source.answers()
    if failures := source.failures():
        if len(failures) == len(rows):
            raise HallusieveError(f"The target answered no question: {failures[0]}")
        run.had_failures = True
        run.notes += [f"Left out question {rows[i].id}: {why}" for i, why in failures.items()]
        rows = [row for i, row in enumerate(rows) if i not in failures]
        source = LiveSource(rows, models, run.calls)

    def fresh() -> Source:
        plan = models.plan
        first = plan.first_index + max(_FIRST_FRESH_INDEX, plan.samples, plan.verifier_samples)
        return LiveSource(rows, replace(models, plan=replace(plan, first_index=first)), run.calls)

    labels = np.array(labeller(rows, source.answers()))
    ratio = cost_ratio(config["target"], config["verifier"])
    return Cell([question_hash(row) for row in rows], labels, source, fresh, ratio)


def load_rows_and_models(config: Config) -> tuple[list[Row], Models]:
    plan, judge = sampling_plan(config), build(config["judge"], "the judge")
    target, verifier = (build(config[role], f"the {role}") for role in ("target", "verifier"))
    if target is None:
        raise HallusieveError("A run needs a target model, for example target=smollm2_135m.")
    samplers = [target, verifier] if verifier else [target]
    rows, examples = (
        build(config["dataset"], "the data set")
        .load()
        .split(
            config["prompt"]["shots"],
            config["limit"],
            lambda question: all(sampler.covers(question) for sampler in samplers),
        )
    )
    # Fingerprints find each model, so a wrong name fails before any other model has run.
    _, *fingerprints = (each.fingerprint for each in (judge, *samplers))
    if len(set(fingerprints)) < len(samplers):
        raise InvalidCell(f"{config['target']['name']} cannot be its own verifier.")
    prompt = FewShotPrompt(config["prompt"]["instruction"], examples)
    return rows, Models(judge, target, verifier, plan, prompt)


def sampling_plan(config: Config) -> SamplingPlan:
    return build(config["sampling"], "sampling", seed=config["seed"])


def model_name(declaration: Config | None) -> str | None:
    return declaration["name"] if declaration and "_target_" in declaration else None


def cost_ratio(target: Config, verifier: Config | None) -> float | None:
    sizes = target.get("parameters"), (verifier or {}).get("parameters")
    return sizes[1] / sizes[0] if sizes[0] and sizes[1] else None
