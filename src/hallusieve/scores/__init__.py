"""Consistency scores as pure array functions. A higher score means more likely a hallucination.

`nli` has shape (..., m, m, 3): entail, neutral and contradict, with the premise in the row.
Each function returns one number for each matrix.
"""

from hallusieve.scores.clustering import num_sets, semantic_entropy
from hallusieve.scores.kernel import kle
from hallusieve.scores.pairwise import degree, mixture, mpd
from hallusieve.scores.spectral import eccentricity, eigv

__all__ = [
    "degree",
    "eccentricity",
    "eigv",
    "kle",
    "mixture",
    "mpd",
    "num_sets",
    "semantic_entropy",
]
