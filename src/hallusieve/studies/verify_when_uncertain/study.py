"""The stored cells, the results of methods on them, and means over cells."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from hallusieve.catalog import build_all
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.cell import Cell, replayed_cell
from hallusieve.evaluation.cross_fitting import Folds, Scored, score_whole_cell
from hallusieve.evaluation.curves import Point
from hallusieve.evaluation.measures import Columns
from hallusieve.evidence.matrices import Matrices, read_matrices
from hallusieve.methods.base import Method, Scores
from hallusieve.records import Config, Floats
from hallusieve.reporting.artefacts import save_figure, save_table
from hallusieve.reporting.names import readable_name
from hallusieve.runner.loading import cost_ratio, folds_of, sampling_plan
from hallusieve.runner.run import Run
from hallusieve.stats.resampling import with_interval
from hallusieve.studies.verify_when_uncertain.oracles import (
    datasets_of,
    predictions_path,
    read_predictions,
)

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass
class Results:
    """What the methods give on one cell. Each is computed once; a GCN's scores are read."""

    dataset: str
    target: str
    verifier: str | None
    cell: Cell
    folds: Folds
    methods: Mapping[str, Method]
    scored: dict[str, Scored] = field(default_factory=dict)

    @property
    def names(self) -> Columns:
        return {"dataset": self.dataset, "target": self.target, "verifier": self.verifier or "none"}

    def of(self, method: str) -> Scored:
        if method not in self.scored:
            self.scored[method] = score_whole_cell(self.methods[method], self.cell, self.folds)
        return self.scored[method]

    def measure(self, method: str, metric: str = "auroc") -> Floats:
        return self.cell.measure(self.of(method).scores, metric)


class Study:
    """Reads `results`, and writes into its folder `verify` and to the run's log."""

    def __init__(self, config: Config, run: Run) -> None:
        self.config, self.run = config, run
        self.settings = config["study"]
        self.root = Path(self.settings["folder"])
        self.folder = self.root / "verify"
        self.methods = build_all(config["method"], "method")
        self.analyses = build_all(config["analysis"], "analysis")
        self._searched: set[bool] = set()
        self._poolings: set[int] = set()
        self.with_oracles = cache(self._with_oracles)

    def replayed(
        self,
        stored: Matrices,
        target: str,
        verifier: str | None,
        rule: str | None = None,
        fit_rows: int | None = None,
        **sampling: Any,
    ) -> Results:
        plan = replace(sampling_plan(self.config), **sampling)
        cell = replayed_cell(stored, target, verifier, plan, rule or self.config["labels"]["rule"])
        models = self.config["models"]
        cell = replace(cell, cost_ratio=cost_ratio(models[target], models.get(verifier)))
        folds = replace(folds_of(self.config), fit_rows=fit_rows)
        return Results(stored.folder.name, target, verifier, cell, folds, self.methods)

    def matrices(self, matrix_set: str) -> list[Matrices]:
        names = datasets_of(self.root, matrix_set, self.settings["datasets"])
        return [read_matrices(self.root / "matrices" / matrix_set, name) for name in names]

    def of_main_verifier(self, matrix_set: str, **settings: Any) -> list[Results]:
        """The cells of `study.verifier`, on all their questions. `settings` are for `replayed`."""
        return [
            self.replayed(stored, target, verifier, **settings)
            for stored in self.matrices(matrix_set)
            for target, verifier in stored.cells()
            if verifier == self.settings["verifier"]
        ]

    def _with_oracles(self, judge: str) -> list[Results]:
        """Every cell of a judge, on the questions that its GCNs were fitted on."""
        results = []
        for stored in self.matrices(judge):
            for target, verifier in stored.cells():
                columns = self._predictions(judge, stored.folder.name, target, None)
                columns |= self._predictions(judge, stored.folder.name, target, verifier)
                ids = columns.pop("ids").tolist()
                each = self.replayed(stored.only(ids), target, verifier)
                if each.cell.keys != ids or {len(c) for c in columns.values()} != {len(ids)}:
                    raise HallusieveError("The GCNs saw other questions. Run `make oracles`.")
                count = each.cell.evidence().count
                for name, scores in columns.items():
                    verified = 0 if name.startswith("gcn_self") else count("verifier")
                    each.scored[name] = Scored(Scores(scores), count("target"), verified)
                results.append(each)
        return results

    def table(self, name: str, rows: list[Columns], within: Sequence[str] = ()) -> None:
        save_table(self.folder / "tables", name, rows, within)
        self.run.tracker.table(name, rows)

    def figure(self, name: str, figure: "Figure") -> None:
        folder = self.folder / "figures"
        save_figure(folder, name, figure)
        self.run.tracker.image(f"figures/{name}", folder / f"{name}.png")

    def _predictions(self, *cell: Any) -> dict[str, np.ndarray]:
        path = predictions_path(self.root, *cell)
        if not path.exists():
            raise HallusieveError(f"{path} is missing. Run `make oracles`.")
        settings, columns = read_predictions(path)
        self._searched.update(bool(each.get("search")) for each in settings["methods"].values())
        self._poolings.add(settings["pooling"])
        if len(self._poolings) > 1:
            raise HallusieveError("Only some GCNs have been fitted again. Run `make oracles`.")
        if len(self._searched) > 1:
            raise HallusieveError("Only some GCNs have had their search. Run `make oracles`.")
        return columns


def judge_name(judge: str) -> str:
    return f"judge: {readable_name(judge)}"


def mean_auroc(cells: Iterable[Results], method: str) -> Floats:
    """Cells of one data set share their resamples, so the mean is paired over its questions."""
    return np.mean([each.measure(method) for each in cells], axis=0)


def mean_row(cells: Sequence[Results], method: str, baselines: Sequence[str] = ()) -> Columns:
    auroc = mean_auroc(cells, method)
    row: Columns = {"method": method, **with_interval("auroc", auroc)}
    for baseline in baselines:
        row |= with_interval(f"gain_over_{baseline}", auroc - mean_auroc(cells, baseline))
    for role in ("target_samples", "verifier_samples"):
        row[role] = float(np.mean([getattr(each.of(method), role) for each in cells]))
    return row | {"cells": len(cells)}


def mean_points(curves: Sequence[Sequence[Point]]) -> list[Point]:
    """The mean of the same curve over several cells."""
    return [
        Point(
            points[0].series,
            {key: float(np.mean([p.place[key] for p in points])) for key in points[0].place},
            np.mean([p.auroc for p in points], axis=0),
        )
        for points in zip(*curves, strict=True)
    ]
