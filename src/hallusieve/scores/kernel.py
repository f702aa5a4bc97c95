"""Kernel language entropy (Nikitin et al. 2024).

Two defects of the released code are repaired: KLE-full keeps the edge weights, and KLE-c sums
every pair of members into the edge between two clusters.
"""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.records import Floats
from hallusieve.scores.clustering import cluster_masses, clusters, membership
from hallusieve.scores.matrices import checked, classes, entropy

_WEIGHT_OF_CLASS = np.array([1.0, 0.5, 0.0])


def kle(
    nli: ArrayLike,
    log_likelihoods: ArrayLike | None = None,
    *,
    kernel: Literal["heat", "matern"] = "heat",
    variant: Literal["plain", "full", "clusters"] = "plain",
    t: float = 0.3,
    nu: float = 1.0,
    kappa: float = 1.0,
    alpha: float = 0.5,
    normalised_laplacian: bool = False,
    scaled: bool = False,
) -> Floats:
    """The von Neumann entropy of a kernel on the graph of samples.

    `full` mixes that kernel (share `alpha`) with the semantic-entropy clusters; `clusters`
    (KLE-c) does so on the graph of clusters. Both weigh clusters by `log_likelihoods` if given,
    else by size. `scaled` divides by the log of the number of nodes.
    """
    _check_settings(kernel, variant, alpha, t=t, nu=nu, kappa=kappa)
    triples = checked(nli)
    identity = np.eye(triples.shape[-2])
    one_way = _WEIGHT_OF_CLASS[classes(triples)]
    edges = (one_way + one_way.swapaxes(-1, -2)) * (1 - identity)
    is_node = np.ones(edges.shape[:-1])
    cluster_kernel = np.zeros(edges.shape)

    if variant != "plain":
        ids = clusters(triples)
        members = membership(ids).astype(float)
        sizes, masses = members.sum(-2), cluster_masses(ids, log_likelihoods)
        if variant == "full":
            per_member = (masses / sizes.clip(min=1))[..., None, :]
            cluster_kernel = (members * per_member) @ members.swapaxes(-1, -2)
        else:
            edges = members.swapaxes(-1, -2) @ edges @ members * (1 - identity)
            is_node = (sizes > 0).astype(float)
            cluster_kernel = masses[..., None] * identity

    eigenvalues, vectors = np.linalg.eigh(_laplacian(edges, normalised_laplacian))
    eigenvalues = eigenvalues.clip(min=0)
    if kernel == "heat":
        spectrum = np.exp(-t * eigenvalues)
    else:
        spectrum = (2 * nu / kappa**2 + eigenvalues) ** -nu
    graph_kernel = (vectors * spectrum[..., None, :]) @ vectors.swapaxes(-1, -2)

    share = 1.0 if variant == "plain" else alpha
    density = share * _unit_trace(graph_kernel, is_node) + (1 - share) * cluster_kernel
    value = entropy(np.linalg.eigvalsh(density).astype(float))
    # A single node has entropy 0, scaled or not.
    return value / np.log(is_node.sum(-1).clip(min=2)) if scaled else value


def _laplacian(edges: Floats, normalised: bool) -> Floats:
    degrees = edges.sum(-1)
    laplacian = degrees[..., None] * np.eye(edges.shape[-1]) - edges
    if not normalised:
        return laplacian
    scale = np.where(degrees > 0, degrees, np.inf) ** -0.5
    return scale[..., :, None] * laplacian * scale[..., None, :]


def _unit_trace(kernel: Floats, is_node: Floats) -> Floats:
    """K_ij / (size sqrt(K_ii K_jj)), with the padding of a cluster graph set to zero."""
    size = is_node.sum(-1, keepdims=True)
    scale = is_node / np.sqrt(size * np.diagonal(kernel, axis1=-2, axis2=-1))
    return scale[..., :, None] * kernel * scale[..., None, :]


def _check_settings(kernel: str, variant: str, alpha: float, **positive: float) -> None:
    if kernel not in ("heat", "matern"):
        raise ValueError(f"kernel must be 'heat' or 'matern', not {kernel!r}.")
    if variant not in ("plain", "full", "clusters"):
        raise ValueError(f"variant must be 'plain', 'full' or 'clusters', not {variant!r}.")
    if not 0 <= alpha <= 1:
        raise ValueError(f"alpha must lie between 0 and 1, not {alpha}.")
    for name, value in positive.items():
        if value <= 0:
            raise ValueError(f"{name} must be above 0, not {value}.")
