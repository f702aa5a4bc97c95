"""Scores that average over pairs (Xue et al. 2025; Lin et al. 2023)."""

from numpy.typing import ArrayLike

from hallusieve.records import Floats
from hallusieve.scores.matrices import Affinity, affinities, checked


def mpd(nli: ArrayLike, *, affinity: Affinity = "entail", temperature: float = 1.0) -> Floats:
    """Mean pairwise distance: 1 minus the mean of all entries, the diagonal as given.

    The matrix need not be square, so this also scores target samples against verifier samples.
    """
    return 1 - affinities(checked(nli, square=False), affinity, temperature).mean((-2, -1))


def degree(nli: ArrayLike, *, affinity: Affinity = "entail", temperature: float = 1.0) -> Floats:
    """Deg as published. It is MPD; its authors use non-contradiction at temperature 3."""
    return mpd(checked(nli), affinity=affinity, temperature=temperature)


def mixture(
    self_nli: ArrayLike,
    cross_nli: ArrayLike,
    weight: float,
    *,
    affinity: Affinity = "entail",
    temperature: float = 1.0,
) -> Floats:
    """(1 - λ) MPD(P^self) + λ MPD(P^cross), with λ = `weight`."""
    own, cross = (
        mpd(nli, affinity=affinity, temperature=temperature) for nli in (self_nli, cross_nli)
    )
    return blend(own, cross, weight)


def blend(own: Floats, cross: Floats, weight: float) -> Floats:
    if not 0 <= weight <= 1:
        raise ValueError(f"weight must lie between 0 and 1, not {weight}.")
    return (1 - weight) * own + weight * cross
