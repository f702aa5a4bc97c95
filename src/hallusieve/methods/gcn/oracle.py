"""The GCN as a learned method."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np

from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence
from hallusieve.methods.gcn.graphs import Graphs, build_graphs
from hallusieve.records import ANSWER, CROSS, TWO_SAMPLES, Floats, Ints
from hallusieve.scores.matrices import Affinity

_VALIDATION_EVERY = 5


@dataclass
class GcnOracle:
    """`cross` adds the verifier's samples, and `anchored` each sample's distance from the answer.

    `trainer` holds arguments of Lightning's Trainer. A fifth of the rows decide when to stop.
    """

    cross: bool = False
    anchored: bool = False
    affinity: Affinity = "entail"
    width: int = 16
    learning_rate: float = 0.01
    max_epochs: int = 300
    patience: int = 25
    seed: int = 0
    trainer: Mapping[str, Any] = field(default_factory=lambda: {"accelerator": "cpu"})

    def __post_init__(self) -> None:
        if self.trainer.get("devices", 1) != 1 or self.trainer.get("num_nodes", 1) != 1:
            raise HallusieveError("The GCN trains on one device: use trainer=cpu or trainer=gpu.")

    @property
    def needs(self) -> list[str]:
        return [TWO_SAMPLES, *[CROSS] * self.cross, *[ANSWER] * self.anchored]

    def fit(self, evidence: Evidence, labels: Ints) -> Self:
        graphs = self._graphs(evidence)
        if len(labels) < _VALIDATION_EVERY:
            raise HallusieveError(f"The GCN needs at least {_VALIDATION_EVERY} rows to fit on.")

        from hallusieve.methods.gcn.network import train

        shuffled = np.random.default_rng(self.seed).permutation(len(labels))
        by_label = shuffled[np.argsort(labels[shuffled], kind="stable")]
        is_validation = np.isin(np.arange(len(labels)), by_label[::_VALIDATION_EVERY])
        self.weights_ = train(
            graphs,
            labels,
            is_validation,
            width=self.width,
            learning_rate=self.learning_rate,
            patience=self.patience,
            seed=self.seed,
            trainer={**self.trainer, "devices": 1, "max_epochs": self.max_epochs},
        )
        return self

    def __call__(self, evidence: Evidence) -> Floats:
        from hallusieve.methods.gcn.network import predict

        return predict(self.weights_, self._graphs(evidence))

    def _graphs(self, evidence: Evidence) -> Graphs:
        return build_graphs(evidence, self.cross, self.anchored, self.affinity)
