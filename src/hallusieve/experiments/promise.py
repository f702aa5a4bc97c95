"""Whether `calibrate` keeps its promise, over many random splits of the stored cells."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from hallusieve.calibration.combination import CROSS, OWN
from hallusieve.calibration.conformal import Promise
from hallusieve.detector.fitting import fit, verifier_band
from hallusieve.detector.measuring import Measured
from hallusieve.experiments.cell import Cell
from hallusieve.experiments.verify_when_uncertain.study import Study
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.two_stage import Band
from hallusieve.records import Row
from hallusieve.reporting.artefacts import readable, save_table
from hallusieve.reporting.console import show_table
from hallusieve.runner.places import Config
from hallusieve.runner.run import Run


def check_promise(config: Config, run: Run) -> None:
    study, settings = Study(config, run), config["promise"]
    cells = [
        _Measurements(study.replayed(stored, target, verifier).cell)
        for stored in study.matrices(config["judge"]["name"])
        for target, verifier in stored.cells()
        if verifier == study.settings["verifier"]
    ]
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
        self.rows = [Row(id=str(i), label=label) for i, label in enumerate(cell.labels.tolist())]

    def measure(self, rows: Sequence[Row], band: Band | None) -> list[Measured]:
        verified = np.ones(len(self.own), bool) if band is None else band.holds(self.own)
        measured = [Measured(row) for row in rows]
        for each in measured:
            i = int(each.row.id or 0)
            each.parts = {OWN: self.own[i]} | ({CROSS: self.cross[i]} if verified[i] else {})
        return measured

    def trial(self, promise: Promise, budget: float | None, size: int, seed: int) -> dict[str, Any]:
        """The labelled rows are drawn with replacement, so the cell itself is the population.

        Its false-alarm rate is then exact, where a test split would blur it with its own noise.
        """
        drawn = np.random.default_rng(seed).integers(len(self.rows), size=size)
        fitted = fit(
            [self.rows[i] for i in drawn], self.measure, self.weight, promise, budget, seed
        )
        measured = self.measure(self.rows, verifier_band(fitted.combination))
        scores = np.array([fitted.combination.probability(each.parts) for each in measured])
        unseen = ~np.isin(np.arange(len(scores)), drawn)
        correct, wrong = (scores[unseen & (self.labels == label)] for label in (0, 1))
        best = np.sort(correct)[-1 - int(promise.max_false_alarm * len(correct))]
        rate = (scores[self.labels == 0] > fitted.threshold).mean()
        return {
            "false_alarms": (correct > fitted.threshold).mean(),
            "promise_kept": rate <= promise.max_false_alarm,
            "recall": (wrong > fitted.threshold).mean(),
            "best_threshold_recall": (wrong > best).mean(),
            "verified": np.mean([CROSS in each.parts for each in measured]),
        }
