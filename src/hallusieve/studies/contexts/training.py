"""Training the claim model, and measuring it on rows that it did not learn from."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from tqdm import tqdm

from hallusieve.backends.hardware import Placement, side_by_side
from hallusieve.backends.integers import integer_placement
from hallusieve.data.grounded import Example
from hallusieve.errors import HallusieveError
from hallusieve.grounding.claimwise.checker import verdict_on
from hallusieve.grounding.claimwise.encoder import Encoder
from hallusieve.grounding.claimwise.model import ClaimModel
from hallusieve.grounding.shipped import checker_file
from hallusieve.halluformer import training
from hallusieve.halluformer.lightning import SplitsModule
from hallusieve.halluformer.settings import Recipe
from hallusieve.records import Config
from hallusieve.reporting.tracking import Tracker
from hallusieve.runner.run import Run, uses_several_processes
from hallusieve.stats.splits import fold_numbers
from hallusieve.studies.checkers import checked_settings
from hallusieve.studies.contexts.jobs import record, report, training_set
from hallusieve.studies.contexts.learning import ClaimModule, batches
from hallusieve.studies.contexts.lessons import Lesson, lessons_of
from hallusieve.studies.contexts.settling import Answered, answered, settle
from hallusieve.studies.contexts.systems import held_out, reading

log = logging.getLogger(__name__)

WEIGHTS_FILE = "weights.safetensors"
Sets = Mapping[str, Sequence[Example]]


def train(config: Config, run: Run) -> None:
    """One fit is validated, one more leaves out each chosen set, and the last learns from all."""
    settings, names = config["words"], config["grounding"]["sets"]
    if uses_several_processes(config["trainer"]):
        raise HallusieveError("The checker trains on one device: use trainer=cpu or gpu.")
    if unknown := set(settings["leave_out"]) - (set(names) if len(names) > 1 else set()):
        raise HallusieveError(f"words.leave_out names {min(unknown)}, but the sets are {names}.")
    start = _first_model(config)
    # Every set is loaded first, so that a bad file shows before the long reading.
    sets = {name: training_set(name, config) for name in names}
    kept, held = _split(sets, config)
    teacher = _Teacher(config, run, _encoder(config, start))

    model = teacher.fit("validated", kept, held)
    for name, answers in settle(model, teacher.encoder, held).items():
        teacher.record("validation", name, answers, model)
    for name in settings["leave_out"]:
        others = [{k: each for k, each in part.items() if k != name} for part in (kept, held)]
        without = teacher.fit(f"without_{name}", *others)
        settle(without, teacher.encoder, others[1])
        answers = answered(without, teacher.encoder, sets[name])
        teacher.record("left out", f"{name}_left_out", answers, without)
    if settings["refit"]:
        validated, model = model, teacher.fit("final", sets, None)
        model.word_threshold = validated.word_threshold
        model.network.offset.copy_(validated.network.offset)

    model.training = run.facts["training"] = {
        "rows": {name: len(each) for name, each in (sets if settings["refit"] else kept).items()},
        "started_from": start.training or None,
        "epochs": config["trainer"]["max_epochs"],
        "seed": config["seed"],
        "recipe": asdict(teacher.recipe),
    }
    for path in filter(None, [run.folder / WEIGHTS_FILE, config["export"]["weights"]]):
        model.save(Path(path).expanduser())
    run.notes.append(f"The weights are in {run.folder / WEIGHTS_FILE}.")
    report(config, run)


@dataclass
class _Teacher:
    config: Config
    run: Run
    encoder: Encoder

    @property
    def recipe(self) -> Recipe:
        return checked_settings(self.config["words"]["recipe"], "words.recipe")

    def fit(self, name: str, train: Sets, validation: Sets | None) -> ClaimModel:
        """The weights after the last step, which the validation rows have had no say in."""
        seed, recipe, model = self.config["seed"], self.recipe, _first_model(self.config)
        # Only one fit is logged, since W&B would join the curves of several into one.
        tracker = self.run.tracker if name == "validated" else Tracker()
        folder = self.run.folder / "fits" / name
        folder.mkdir(parents=True, exist_ok=True)
        trainer = training.make_trainer(self.config["trainer"], folder, tracker.epoch)
        if trainer.strategy.root_device.type != torch.device(self.encoder.placement.device).type:
            raise HallusieveError(
                f"The backbone is on {self.encoder.placement.device} and the trainer is not. "
                "Set trainer= and words.device to the same kind of device."
            )
        learned = batches(self._lessons(train), recipe.batch_size, seed)
        log.info("Training on %d claims: %s", len(learned.items), name)
        module = ClaimModule(model.network.train(), self.encoder, recipe, seed)
        if validation is None:
            training.fit_unvalidated(trainer, module, learned)
        else:
            held = batches(self._lessons(validation), recipe.batch_size, seed)
            history = training.fit(trainer, module, SplitsModule(learned, held))
            if name == "validated":
                self.run.table("epochs.csv", history)
        model.network.to(self.encoder.placement.device).eval()
        return model

    def record(self, use: str, name: str, answers: Sequence[Answered], model: ClaimModel) -> None:
        results = [verdict_on(each.claims, each.faults, model) for each in answers]
        examples = [each.example for each in answers]
        record(name, use, examples, {"halluformer": held_out(results)}, self.config, self.run)

    def _lessons(self, sets: Sets) -> list[Lesson]:
        """Their states are computed now, which takes most of the time."""
        lessons = []
        for name, examples in sets.items():
            settings, encoder = self.config["grounded_sets"][name], self.encoder
            shares = settings.get("faithful", 1.0), settings.get("weight", 1.0)
            own = lessons_of(examples, encoder.readings, *shares, self.config["seed"])
            texts = [ids for lesson in own for ids in lesson.key]
            log.info("Reading %s: %d claims, %d tokens", name, len(texts), sum(map(len, texts)))
            read = side_by_side(encoder.keep, texts, encoder.placement.device)
            for _ in tqdm(read, f"Reading {name}", len(texts), disable=None):
                pass
            lessons += own
        return lessons


def _first_model(config: Config) -> ClaimModel:
    torch.manual_seed(config["seed"])
    if (weights := config["grounding"]["weights"]) is not None:
        return ClaimModel.load(checker_file(weights))
    return ClaimModel.untrained(checked_settings(config["words"]["design"], "words.design"))


def _encoder(config: Config, model: ClaimModel) -> Encoder:
    settings = reading(config)
    placement = integer_placement(settings["device"], settings["precision"])
    if placement.precision == "float16":
        # Small gradients would vanish in it.
        placement = Placement(placement.device, "float32")
    return Encoder(model.design, placement, settings["states"], passes_gradients=True)


def _split(sets: Sets, config: Config) -> tuple[Sets, Sets]:
    """One fold of each set's groups is held out."""
    kept, held = {}, {}
    for name, examples in sets.items():
        groups = [str(example.group) for example in examples]
        folds = fold_numbers(groups, config["evaluation"]["folds"], config["seed"])
        kept[name] = [example for example, fold in zip(examples, folds, strict=True) if fold]
        held[name] = [example for example, fold in zip(examples, folds, strict=True) if not fold]
        if len({example.label for example in held[name]}) < 2:
            raise HallusieveError(
                f"The {len(held[name])} validation rows of {name} have one label only. Use more "
                "rows, or fewer evaluation.folds."
            )
    return kept, held
