"""The HalluFormer job: train, then test beside the baselines, then report."""

import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.catalog import build
from hallusieve.data.predictions import Predictions
from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence
from hallusieve.halluformer import export
from hallusieve.halluformer.inputs import InputFormat
from hallusieve.halluformer.settings import Architecture, Recipe
from hallusieve.halluformer.sources import group_of
from hallusieve.records import CONTRADICT, ENTAIL, Config, Floats, Pair, Row
from hallusieve.reporting import artefacts, console
from hallusieve.runner.run import Run
from hallusieve.stats.metrics import CLASSIFYING, SCORE_DECIMALS, roc_points
from hallusieve.studies.checkers import checked_settings, predicted, store
from hallusieve.studies.halluformer.data import Data, load_data
from hallusieve.studies.halluformer.tables import HALLUFORMER

SYSTEMS = ("trained", "untrained", "judge")
_SHOWN = ("dataset", "system", "band", "rows", "f1", "auroc")
Predict = Callable[[Sequence[Row]], Iterator[tuple[list[int], Floats]]]


class System(NamedTuple):
    name: str
    facts: Mapping[str, Any]
    predict: Predict

    def __call__(self, evidence: Evidence) -> Floats:
        scores = np.empty(len(evidence))
        with tqdm(total=len(scores), desc=f"Testing {self.name}", disable=None) as progress:
            for positions, values in self.predict(evidence.answered()):
                scores[positions] = values
                progress.update(len(positions))
        return scores.round(SCORE_DECIMALS)


def train_and_test(config: Config, run: Run) -> None:
    settings = config["halluformer"]
    _check(config)
    given = Path(str(settings["trained"])).expanduser() if settings["trained"] else None
    if given:
        architecture, encoder = export.read_manifest(given).architecture, Checkpoint(str(given))
    else:
        architecture = checked_settings(settings["architecture"], "halluformer.architecture")
        encoder = _encoder(config)
    trains = "trained" in settings["systems"] and not given
    if not trains and not run.is_main:
        return
    count_tokens = InputFormat(encoder.tokenizer(), architecture).count
    data = load_data(config, count_tokens, trains, run.notes)
    if trains:
        given = _train(config, architecture, data, run)
        if not run.is_main:
            return

    pieces = []
    for kind in settings["systems"]:
        system = _system(kind, config, architecture, given)
        for name, rows in data.tests.items():
            pieces.append(_test(system, name, rows, count_tokens, run))
            store(f"{system.name}--{name}", pieces[-1:], config, run)
    _report(pieces, config, run)


def _check(config: Config) -> None:
    """Mistakes that would otherwise show only after training."""
    settings = config["halluformer"]
    systems = settings["systems"]
    if not isinstance(systems, list) or not systems or not set(systems) <= set(SYSTEMS):
        raise HallusieveError(f"halluformer.systems must be a list from {', '.join(SYSTEMS)}.")
    if not re.fullmatch(r"\w[\w.-]*", str(settings["name"])):
        raise HallusieveError("halluformer.name names files: use letters, digits, _ . and - only.")
    if config["export"]["model"]:
        export.require_replaceable(Path(config["export"]["model"]).expanduser())


def _encoder(config: Config) -> Checkpoint:
    return Checkpoint(config["encoder"]["checkpoint"], config["encoder"]["revision"])


def _train(config: Config, architecture: Architecture, data: Data, run: Run) -> Path:
    from hallusieve.halluformer import training
    from hallusieve.halluformer.lightning import HalluFormerModule, RowsModule
    from hallusieve.halluformer.model import HalluFormerNetwork

    recipe: Recipe = checked_settings(config["halluformer"]["recipe"], "halluformer.recipe")
    seed, folder = config["seed"], run.folder / export.MODEL_FOLDER
    trainer = training.make_trainer(config["trainer"], run.folder, run.tracker.epoch)
    model = HalluFormerNetwork(_encoder(config), architecture, seed)
    rows = RowsModule(data.train, data.validation, model.format, recipe.batch_size, seed)
    history = training.fit(trainer, HalluFormerModule(model, recipe, seed), rows)
    if not history:
        return folder
    best = training.best_epoch(history)
    facts = _encoder_facts(config) | {
        "trained_on": data.name,
        "train_rows": len(data.train),
        "validation_rows": len(data.validation),
        "epochs": history[-1]["epoch"],
        "best_epoch": best["epoch"],
        "validation_f1": best["validation_f1"],
        "train_cpu_seconds": history[-1]["cpu_seconds"],
        "processes": trainer.world_size,
        "seed": seed,
        "recipe": asdict(recipe),
    }
    export.record_training(folder, facts)
    data.learned.write(folder)
    run.table("epochs.csv", history)
    run.facts["training"] = facts
    run.notes.append(f"Model of epoch {best['epoch']}: {folder}")
    if copy := config["export"]["model"]:
        export.copy_model(folder, Path(copy).expanduser())
    return folder


def _system(kind: str, config: Config, architecture: Architecture, trained: Path | None) -> System:
    from hallusieve.backends.hardware import choose_placement
    from hallusieve.halluformer.model import HalluFormerNetwork

    settings, name = config["halluformer"], str(config["halluformer"]["name"])
    facts = {"max_length": architecture.max_length, "reference": settings["reference"]}
    if kind == "judge":
        declared = config["judge"]
        facts |= {"encoder": declared.get("checkpoint"), "caveat": settings["judge_caveat"]}
        return System(declared["name"], facts, partial(_judged, build(declared, "the judge")))
    if kind == "untrained":
        model = HalluFormerNetwork(_encoder(config), architecture, config["seed"])
        name, facts = f"{name}_untrained", facts | _encoder_facts(config) | {"reference": name}
    else:
        assert trained
        model = export.load_model(trained)
        facts |= export.read_manifest(trained).training
    # One device and full precision, so that a test does not depend on how the model was trained.
    on_cpu = config["trainer"].get("accelerator") == "cpu"
    model.to(choose_placement("cpu" if on_cpu else "auto", "float32").device)
    return System(name, facts | {"inputs": architecture.inputs}, model.predict)


def _encoder_facts(config: Config) -> dict[str, Any]:
    return {"encoder": config["encoder"]["checkpoint"], "caveat": config["encoder"]["caveat"]}


def _judged(judge: Any, rows: Sequence[Row]) -> Iterator[tuple[list[int], Floats]]:
    """Contradiction against entailment alone, since the task has no neutral class."""
    positions: dict[Pair, list[int]] = {}
    for position, row in enumerate(rows):
        positions.setdefault(Pair("\n".join(row.context), row.answer or ""), []).append(position)
    for verdicts in judge.compare(list(positions)):
        for pair, verdict in verdicts.items():
            score = verdict[CONTRADICT] / max(verdict[CONTRADICT] + verdict[ENTAIL], 1e-300)
            yield positions[pair], np.full(len(positions[pair]), score)


def _test(
    system: System, dataset: str, rows: list[Row], count_tokens: Callable[[Row], int], run: Run
) -> Predictions:
    """A row's length is its tokens before any is cut."""
    lengths = np.array([count_tokens(row) for row in rows])
    grouped = [replace(row, group=group_of(row)) for row in rows]
    started = time.process_time()
    [piece] = predicted(grouped, {system.name: system}, run, dataset=dataset, lengths=lengths)
    seconds = round(time.process_time() - started, 1)
    return replace(piece, facts={**system.facts, "test_cpu_seconds": seconds})


def _report(pieces: list[Predictions], config: Config, run: Run) -> None:
    table = HALLUFORMER.report(config, run)["table"]
    for dataset in dict.fromkeys(piece.dataset for piece in pieces):
        points = [
            {"system": piece.system, "false_alarms": across, "recall": up}
            for piece in pieces
            if piece.dataset == dataset
            for across, up in roc_points(piece.scores, piece.labels).tolist()
        ]
        run.tracker.curves(f"roc_{dataset}", points, "false_alarms", "recall", "system")
    ours = [row for row in table if row["band"] == "all" and row["system"] != "paper"]
    run.tracker.summary(
        {f"{m}/{row['dataset']}/{row['system']}": row[m] for row in ours for m in CLASSIFYING}
    )
    shown = artefacts.readable(table)
    console.show_table([{column: row[column] for column in _SHOWN} for row in shown])
