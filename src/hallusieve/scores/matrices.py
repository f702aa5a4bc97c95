"""Reading an entailment matrix as affinities or as classes."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.records import CONTRADICT, ENTAIL, Floats, Ints

Affinity = Literal["entail", "noncontradict"]


def checked(nli: ArrayLike, *, square: bool = True) -> Floats:
    triples = np.asarray(nli, dtype=float)
    shape = triples.shape
    if len(shape) < 3 or shape[-1] != 3 or 0 in shape[-3:] or (square and shape[-2] != shape[-3]):
        expected = "(..., m, m, 3)" if square else "(..., m, k, 3)"
        raise ValueError(f"nli must have shape {expected} with m >= 1, not {shape}.")
    if np.isnan(triples).any():
        raise ValueError("nli holds NaN: a pair that this score needs was not judged.")
    if ((triples < -1e-6) | (triples > 1 + 1e-6)).any():
        raise ValueError("nli must hold probabilities between 0 and 1, not logits.")
    return triples


def affinities(nli: Floats, affinity: Affinity = "entail", temperature: float = 1.0) -> Floats:
    """How well each pair agrees, from 0 to 1. `temperature` divides the judge's logits."""
    if affinity not in ("entail", "noncontradict"):
        raise ValueError(f"affinity must be 'entail' or 'noncontradict', not {affinity!r}.")
    if temperature <= 0:
        raise ValueError(f"temperature must be above 0, not {temperature}.")
    if temperature != 1:
        nli = (nli.clip(min=0) / nli.max(-1, keepdims=True)) ** (1 / temperature)
        nli = nli / nli.sum(-1, keepdims=True)
    return nli[..., ENTAIL] if affinity == "entail" else 1 - nli[..., CONTRADICT]


def classes(nli: Floats) -> Ints:
    """The likeliest class of each pair. A tie, such as a token F1 of 0.5, goes to entailment."""
    return nli.round(6).argmax(-1)


def symmetrised(matrix: Floats) -> Floats:
    return (matrix + matrix.swapaxes(-1, -2)) / 2


def entropy(masses: Floats) -> Floats:
    """Shannon entropy in nats over the last axis. Masses within 1e-8 of zero are float noise."""
    safe = np.where(masses > 1e-8, masses, 1.0)
    return np.abs((safe * np.log(safe)).sum(-1))
