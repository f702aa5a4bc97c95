"""Scores that group samples by meaning (Farquhar et al. 2024; Lin et al. 2023)."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.records import CONTRADICT, ENTAIL, Floats, Ints, Mask
from hallusieve.scores.matrices import checked, classes, entropy


def semantic_entropy(
    nli: ArrayLike, log_likelihoods: ArrayLike | None = None, *, strict: bool = True
) -> Floats:
    """Entropy over clusters, weighted by size or by each sample's mean token log-probability."""
    return entropy(cluster_masses(clusters(checked(nli), strict=strict), log_likelihoods))


def num_sets(nli: ArrayLike) -> Floats:
    """NumSet: each sample in turn hands its label to the later ones that do not contradict it."""
    compatible = classes(checked(nli)) != CONTRADICT
    compatible &= compatible.swapaxes(-1, -2)
    size = compatible.shape[-1]
    positions = np.arange(size)
    labels = np.broadcast_to(positions, compatible.shape[:-1])
    for i in range(size):
        labels = np.where(compatible[..., i, :] & (positions > i), labels[..., i, None], labels)
    return membership(labels).any(-2).sum(-1).astype(float)


def clusters(nli: Floats, *, strict: bool = True) -> Ints:
    pair_classes = classes(nli)
    matches = same_meaning(pair_classes, pair_classes.swapaxes(-1, -2), strict=strict)
    return greedy_clusters(matches.shape[:-1], lambda founder, _: matches[..., founder, :])


def same_meaning(forward: Ints, backward: Ints, *, strict: bool) -> Mask:
    if strict:
        return (forward == ENTAIL) & (backward == ENTAIL)
    either_entails = (forward == ENTAIL) | (backward == ENTAIL)
    return either_entails & (forward != CONTRADICT) & (backward != CONTRADICT)


def greedy_clusters(shape: tuple[int, ...], matches: Callable[[int, Mask], Mask]) -> Ints:
    """The authors' clustering: an unassigned sample founds a cluster and claims each later match.

    It claims those already assigned too, so order matters. `matches(founder, candidates)` says
    which samples mean the same as the founder, and need only be right for the candidates.
    """
    ids = np.full(shape, -1)
    positions = np.arange(shape[-1])
    for i in positions:
        founds = ids[..., i, None] < 0
        candidates = founds & (positions > i)
        claimed = (candidates & matches(int(i), candidates)) | (founds & (positions == i))
        ids = np.where(claimed, ids.max(-1, keepdims=True) + 1, ids)
    return ids


def membership(ids: Ints) -> Mask:
    """Shape (..., sample, cluster), with as many cluster columns as samples."""
    return ids[..., None] == np.arange(ids.shape[-1])


def cluster_masses(ids: Ints, log_likelihoods: ArrayLike | None = None) -> Floats:
    logs = np.zeros(ids.shape) if log_likelihoods is None else np.asarray(log_likelihoods, float)
    if logs.shape != ids.shape or not np.isfinite(logs.max(-1)).all():
        raise ValueError(f"log_likelihoods must be one number per sample, of shape {ids.shape}.")
    weights = np.exp(logs - logs.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    return (weights[..., None] * membership(ids)).sum(-2)
