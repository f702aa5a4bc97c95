"""Scores that weigh each sample by how alike and how likely it is."""

import numpy as np

from hallusieve.records import Floats

# Of entail, neutral and contradict.
DISTANCE_OF_CLASS = np.array([0, 0.5, 1])


def sentence_sar(similarity: Floats, logprobs: Floats, temperature: float) -> Floats:
    """Duan et al. (2024): the mean over i of -ln(p_i + Σ_{j≠i} s_ij p_j / temperature).

    It works on logarithms, since the probability of a long sample is too small for a float.
    """
    relevance = np.where(np.eye(similarity.shape[-1]), 1.0, similarity / temperature)
    with np.errstate(divide="ignore"):
        terms = np.log(relevance) + logprobs[..., None, :]
    return -np.logaddexp.reduce(terms, axis=-1).mean(-1)


def semantic_density(nli: Floats, log_weights: Floats) -> Floats:
    """Qiu and Miikkulainen (2024), turned round: the weighted mean of contradict + neutral / 2.

    `nli` is the answer against each sample, shaped (..., sample, 3).
    """
    weights = np.exp(log_weights - log_weights.max(-1, keepdims=True))
    return (weights * (nli @ DISTANCE_OF_CLASS)).sum(-1) / weights.sum(-1)


def snne(similarity: Floats, temperature: float) -> Floats:
    """Nguyen et al. (2025): the mean over i of -ln Σ_j exp(s_ij / temperature)."""
    return -np.logaddexp.reduce(similarity / temperature, axis=-1).mean(-1)
