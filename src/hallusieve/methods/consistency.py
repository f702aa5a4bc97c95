"""The published scores: the target against itself, and against a verifier."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

import numpy as np

from hallusieve import scores
from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence
from hallusieve.records import CONTRADICT, ENTAIL, Floats, Mask
from hallusieve.scores.clustering import cluster_masses, greedy_clusters, same_meaning
from hallusieve.scores.matrices import Affinity, classes, entropy
from hallusieve.scores.pairwise import blend

_ONE_SAMPLE = np.array([[[1.0, 0.0, 0.0]]])


class SelfConsistency:
    """A function of `hallusieve.scores`, with its settings, applied to P^self."""

    def __init__(self, score: str, likelihoods: bool = False, **settings: Any) -> None:
        if score not in scores.__all__:
            raise HallusieveError(f"Unknown score {score!r}. Use {', '.join(scores.__all__)}.")
        self.function = partial(getattr(scores, score), **settings)
        self.likelihoods = likelihoods
        # Bad settings should fail now, not after hours of sampling.
        self.function(_ONE_SAMPLE, *[np.zeros(1)] * likelihoods)

    def __call__(self, evidence: Evidence) -> Floats:
        weights = [evidence.log_likelihoods()] if self.likelihoods else []
        return self.function(evidence.compare("target", "target"), *weights)


@dataclass(frozen=True)
class SemanticEntropy:
    """Equals `scores.semantic_entropy`, but judges only the pairs that its clustering reads."""

    strict: bool = True
    likelihoods: bool = False

    def __call__(self, evidence: Evidence) -> Floats:
        evidence.require("target")
        weights = evidence.log_likelihoods() if self.likelihoods else None
        shape = len(evidence), evidence.count("target")
        ids = greedy_clusters(shape, partial(self._matches, evidence))
        return entropy(cluster_masses(ids, weights))

    def _matches(self, evidence: Evidence, founder: int, candidates: Mask) -> Mask:
        is_founder = np.arange(candidates.shape[1]) == founder
        outward = is_founder[:, None] & candidates[:, None, :]
        forward = classes(evidence.compare("target", "target", outward)[:, founder])
        possible = candidates & (forward == ENTAIL if self.strict else forward != CONTRADICT)
        inward = possible[:, :, None] & is_founder
        backward = classes(evidence.compare("target", "target", inward)[:, :, founder])
        return possible & same_meaning(forward, backward, strict=self.strict)


@dataclass(frozen=True)
class Mixture:
    """(1 - λ) MPD(P^self) + λ MPD(P^cross). A part with no weight is never asked for."""

    weight: float = 0.7
    affinity: Affinity = "entail"

    def __post_init__(self) -> None:
        scores.mixture(_ONE_SAMPLE, _ONE_SAMPLE, self.weight, affinity=self.affinity)

    def __call__(self, evidence: Evidence) -> Floats:
        # The verifier first: if there is none, nothing is spent on finding that out.
        cross = self.cross(evidence) if self.weight > 0 else np.zeros(len(evidence))
        own = self.own(evidence) if self.weight < 1 else np.zeros(len(evidence))
        return blend(own, cross, self.weight)

    def with_weight(self, weight: float) -> Self:
        return replace(self, weight=weight)

    def own(self, evidence: Evidence) -> Floats:
        return scores.mpd(evidence.compare("target", "target"), affinity=self.affinity)

    def cross(self, evidence: Evidence) -> Floats:
        return scores.mpd(evidence.compare("target", "verifier"), affinity=self.affinity)
