"""Whether `calibrate` keeps its promise, over many random splits of the stored cells."""

from itertools import product
from typing import Any

import numpy as np

from hallusieve.calibration.combination import Parts
from hallusieve.calibration.conformal import Promise
from hallusieve.calibration.fitting import Split, fit
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.cell import Cell
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.budget import Band, unsure
from hallusieve.records import CROSS, OWN, Config, Ints
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table
from hallusieve.runner.run import Run
from hallusieve.studies.verify_when_uncertain.study import Study


def check_promise(config: Config, run: Run) -> None:
    study, settings = Study(config, run), config["promise"]
    judge = config["judge"]["name"]
    cells = [_Measurements(each.cell) for each in study.of_main_verifier(judge)]
    if not cells:
        raise HallusieveError(
            f"{study.root} holds no matrices of judge={judge} with the verifier "
            f"{study.settings['verifier']}. "
            "Run this in a clone of the repository, or set study.folder."
        )
    table = []
    for budget, confidence in product(settings["budgets"], settings["confidences"]):
        promise = Promise(settings["max_false_alarm"], confidence)
        trials = [
            cell.trial(promise, budget, settings["labelled_rows"], seed)
            for cell, seed in product(cells, range(settings["splits"]))
        ]
        means = {key: float(np.mean([trial[key] for trial in trials])) for key in trials[0]}
        names = {"budget": budget or "none", "confidence": confidence or "on average"}
        table.append({**names, **means, "splits": len(trials)})
    save_table(study.root / "calibration", "promise", table)
    run.table("promise.csv", table)
    show_table(readable(table))


class _Measurements:
    """A cell's stored scores, handed to the code that `calibrate` runs."""

    def __init__(self, cell: Cell) -> None:
        method = AnchoredMixture()
        self.weight, self.labels = method.weight, cell.labels
        self.own, self.cross = method.own(cell.evidence()), method.cross(cell.evidence())

    def measure(self, rows: Ints, band: Band | None) -> list[Parts]:
        verified = unsure(band, self.own)
        return [{OWN: self.own[i]} | ({CROSS: self.cross[i]} if verified[i] else {}) for i in rows]

    def trial(self, promise: Promise, budget: float | None, size: int, seed: int) -> dict[str, Any]:
        """The labelled rows are drawn with replacement, so the cell itself is the population.

        Its false-alarm rate is then exact, where a test split would blur it with its own noise.
        """
        drawn = np.random.default_rng(seed).integers(len(self.labels), size=size)
        split = Split.of(self.labels[drawn], np.arange(size), promise, seed)
        fitted = fit(
            split, lambda rows, band: [*self.measure(drawn[rows], band)], self.weight, budget
        )
        measured = self.measure(np.arange(len(self.labels)), fitted.combination.verifier_band)
        scores = np.array([fitted.combination.probability(each) for each in measured])
        unseen = ~np.isin(np.arange(len(scores)), drawn)
        correct, wrong = (scores[unseen & (self.labels == label)] for label in (0, 1))
        best = np.sort(correct)[-1 - int(promise.max_false_alarm * len(correct))]
        rate = (scores[self.labels == 0] > fitted.threshold).mean()
        return {
            "false_alarms": (correct > fitted.threshold).mean(),
            "promise_kept": rate <= promise.max_false_alarm,
            "recall": (wrong > fitted.threshold).mean(),
            "best_threshold_recall": (wrong > best).mean(),
            "verified": np.mean([CROSS in each for each in measured]),
        }
