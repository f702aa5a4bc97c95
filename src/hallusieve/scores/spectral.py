"""Scores from the spectrum of the affinity graph (Lin et al. 2023)."""

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.records import Floats
from hallusieve.scores.matrices import Affinity, affinities, checked, symmetrised


def eigv(nli: ArrayLike, *, affinity: Affinity = "entail", temperature: float = 1.0) -> Floats:
    """A continuous count of meanings: the sum of max(0, 1 - λ) over Laplacian eigenvalues."""
    eigenvalues = np.linalg.eigvalsh(_laplacian(nli, affinity, temperature))
    return (1 - eigenvalues).clip(min=0).sum(-1)


def eccentricity(
    nli: ArrayLike,
    *,
    threshold: float = 0.9,
    affinity: Affinity = "entail",
    temperature: float = 1.0,
) -> Floats:
    """The spread of the samples, embedded by the eigenvectors with eigenvalue below `threshold`."""
    eigenvalues, vectors = np.linalg.eigh(_laplacian(nli, affinity, temperature))
    # Rounded, or sample order would decide the fate of an eigenvalue equal to the threshold.
    kept = vectors * (eigenvalues.round(9) < threshold)[..., None, :]
    return np.linalg.norm(kept - kept.mean(-2, keepdims=True), axis=(-2, -1))


def _laplacian(nli: ArrayLike, affinity: Affinity, temperature: float) -> Floats:
    weights = symmetrised(affinities(checked(nli), affinity, temperature))
    identity = np.eye(weights.shape[-1])
    weights = np.where(identity, 1.0, weights)
    scale = weights.sum(-1) ** -0.5
    return identity - scale[..., :, None] * weights * scale[..., None, :]
