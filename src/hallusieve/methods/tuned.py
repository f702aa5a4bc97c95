"""Choices made on labelled rows: the mixture's λ, and the best of several scores."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from hallusieve.evidence import Evidence
from hallusieve.evidence.interface import NEEDS
from hallusieve.methods.base import Method, needs_of
from hallusieve.methods.consistency import Mixture
from hallusieve.records import Floats, Ints
from hallusieve.scores.pairwise import blend
from hallusieve.stats.metrics import auroc

WEIGHTS = [step / 10 for step in range(11)]


def best_weight(own: Floats, cross: Floats, labels: Ints) -> float:
    """The λ with the highest AUROC; of equals, the one that leans least on the verifier."""
    return max(WEIGHTS, key=lambda weight: auroc(blend(own, cross, weight), labels))


@dataclass
class TunedMixture:
    mixture: Mixture

    @property
    def needs(self) -> list[str]:
        return self.mixture.with_weight(0.5).needs

    def fit(self, evidence: Evidence, labels: Ints) -> Self:
        cross, own = self.mixture.cross(evidence), self.mixture.own(evidence)
        self.weight_ = best_weight(own, cross, labels)
        return self

    def __call__(self, evidence: Evidence) -> Floats:
        return self.mixture.with_weight(self.weight_)(evidence)


@dataclass
class BestOf:
    """Whichever of several methods has the highest AUROC on the fitted rows."""

    methods: Mapping[str, Method]

    @property
    def needs(self) -> set[str]:
        return {need for method in self.methods.values() for need in needs_of(method, NEEDS)}

    def fit(self, evidence: Evidence, labels: Ints) -> Self:
        self.choice_ = max(self.methods, key=lambda m: auroc(self.methods[m](evidence), labels))
        return self

    def __call__(self, evidence: Evidence) -> Floats:
        return self.methods[self.choice_](evidence)
