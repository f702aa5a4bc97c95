"""From what each kind of evidence says about a row to one probability."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np

from hallusieve.errors import HallusieveError
from hallusieve.methods.budget import Band, bands
from hallusieve.methods.tuned import best_weight
from hallusieve.records import CONTEXT, CROSS, LOGPROB, OWN, STATES, Floats, Ints
from hallusieve.stats.logistic import Logistic

# One row's score by each kind of evidence that it has.
Parts = Mapping[str, float]

FEWEST_OF_A_CLASS = 2
_DECIMALS = 6
# The middle of the scale on which `auto` and the mixtures score each kind of evidence.
_DOUBTED_ABOVE = 0.5
_KINDS = (CONTEXT, OWN, CROSS, LOGPROB, STATES)


@dataclass(frozen=True)
class Combination:
    """`mappings` has a regression for each set of kinds, such as "context+samples".

    With a `band`, the verifier counts only for rows whose own samples leave them inside it.
    """

    weight: float
    mappings: Mapping[str, Logistic]
    band: Band | None = None

    @classmethod
    def fit(cls, rows: Sequence[Parts], labels: Ints, weight: float) -> "Combination":
        """`weight` stays unless the rows can choose a better one."""
        if both := _having((OWN, CROSS), rows, labels):
            own, cross = (np.array([row[kind] for row in both[0]]) for kind in (OWN, CROSS))
            weight = best_weight(own, cross, both[1])
        mappings = {}
        for kinds in _subsets(_KINDS):
            if subset := _having(kinds, rows, labels):
                features = np.array([_features(row, kinds, weight) for row in subset[0]])
                mappings["+".join(kinds)] = _rising(features, subset[1])
        return cls(weight, mappings)

    @property
    def verifier_band(self) -> Band | None:
        """A verifier that has no weight is never worth a call."""
        return self.band if self.weight else Band(0.0, -1.0)

    @property
    def kinds(self) -> set[str]:
        """Those that enough of the labelled rows had."""
        return {kind for joined in self.mappings for kind in joined.split("+")}

    def with_budget(
        self, budget: float, rows: Sequence[Parts], labels: Ints, false_alarms: float
    ) -> "Combination":
        """Take the band with the most recall, at rates around the wanted one to damp the noise."""
        both = _having((OWN, CROSS), rows, labels)
        if both is None:
            raise HallusieveError(
                "A budget needs labelled rows of both classes with samples of the target and of "
                "a verifier. Add verifier_samples or give --verifier, and use a mixture or auto."
            )
        rows, labels = both
        own = np.array([row[OWN] for row in rows])
        verified = np.array([self.probability(row) for row in rows])
        alone = np.array([self.probability(_without_verifier(row)) for row in rows])
        levels = 1 - np.minimum(false_alarms * np.linspace(0.5, 1.5, 5), 1)

        def merit(band: Band) -> tuple[float, int]:
            inside = band.holds(own)
            scores = np.where(inside, verified, alone)
            cuts = np.quantile(scores[labels == 0], levels, method="higher")
            return float((scores[labels == 1, None] > cuts).mean()), int(inside.sum())

        return replace(self, band=max(bands(own, budget), key=merit))

    def probability(self, row: Parts) -> float | None:
        """By the richest mapping that the row has the evidence for. None if there is none."""
        for kinds in _subsets([kind for kind in _KINDS if kind in row]):
            if mapping := self.mappings.get("+".join(kinds)):
                return round(float(mapping(_features(row, kinds, self.weight))), _DECIMALS)
        return None

    def has_unweighed_doubt(self, row: Parts) -> bool:
        """Whether a kind of evidence that it has no mapping for speaks against this row."""
        return any(row[kind] > _DOUBTED_ABOVE for kind in row.keys() - self.kinds)

    def combines(self, row: Parts) -> bool:
        """Whether it has learned to weigh this row's context against its samples."""
        return CONTEXT in row and any(
            f"{CONTEXT}+{kind}" in self.mappings for kind in (OWN, CROSS) if kind in row
        )


def _consistency(row: Parts, weight: float) -> float | None:
    if OWN in row and CROSS in row:
        return (1 - weight) * row[OWN] + weight * row[CROSS]
    return next((row[kind] for kind in (OWN, CROSS, LOGPROB, STATES) if kind in row), None)


def _without_verifier(row: Parts) -> Parts:
    return {kind: score for kind, score in row.items() if kind != CROSS}


def _subsets(kinds: Sequence[str]) -> Iterator[tuple[str, ...]]:
    for size in range(len(kinds), 0, -1):
        yield from combinations(kinds, size)


def _features(row: Parts, kinds: Collection[str], weight: float) -> Floats:
    sampled = _consistency({kind: row[kind] for kind in kinds}, weight)
    grounded = row[CONTEXT] if CONTEXT in kinds else None
    return np.array([score for score in (grounded, sampled) if score is not None])


def _having(
    kinds: Sequence[str], rows: Sequence[Parts], labels: Ints
) -> tuple[list[Parts], Ints] | None:
    """The rows with all these kinds, and their labels, if there are enough to fit on."""
    kept = [i for i, row in enumerate(rows) if all(kind in row for kind in kinds)]
    if np.bincount(labels[kept], minlength=2).min() < FEWEST_OF_A_CLASS:
        return None
    return [rows[i] for i in kept], labels[kept]


def _rising(features: Floats, labels: Ints) -> Logistic:
    """A higher score must never give a lower probability, whatever a few rows suggest."""
    weights, useful = np.zeros(features.shape[1]), np.ones(features.shape[1], bool)
    while useful.any():
        model = Logistic.fit(features[:, useful], labels)
        if min(model.weights) > 0:
            weights[useful] = model.weights
            return Logistic(tuple(weights.tolist()), model.bias)
        useful[np.flatnonzero(useful)[np.argmin(model.weights)]] = False
    # Nearly flat, but the order of the scores survives for the threshold.
    return Logistic((0.1,) * len(weights), float(np.log(labels.mean() / (1 - labels.mean()))))
