"""The one interface through which methods ask for judged pairs and likelihoods."""

import copy
from collections.abc import Mapping
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from hallusieve.errors import MissingEvidence
from hallusieve.records import Floats, Ints, Mask, Role

_LACKING: dict[Role, str] = {
    "answer": "needs the answer to judge",
    "target": "needs samples of the target",
    "verifier": "needs samples of a verifier",
}


class Source(Protocol):
    """`size` rows, each with `counts[role]` texts of each role."""

    @property
    def size(self) -> int: ...

    @property
    def counts(self) -> Mapping[Role, int]: ...

    def judged(self, premises: Role, hypotheses: Role, rows: Ints, wanted: Mask) -> Floats:
        """Shape (row, premise, hypothesis, 3), filled in at least where wanted."""

    def log_likelihoods(self, rows: Ints) -> Floats:
        """Shape (row, target sample)."""


class Evidence:
    """A view of some rows of a source that counts the samples asked for through it.

    The count ignores caches: it is what the method would cost on its own, from nothing.
    """

    def __init__(self, source: Source) -> None:
        self.source = source
        self.rows: Ints = np.arange(source.size)
        self._used = {
            role: np.zeros((source.size, count), bool) for role, count in source.counts.items()
        }

    def __len__(self) -> int:
        return len(self.rows)

    def count(self, role: Role) -> int:
        """How many texts of this role each row can have."""
        return self.source.counts[role]

    def require(self, *roles: Role) -> None:
        for role in roles:
            if not self.count(role):
                raise MissingEvidence(_LACKING[role])

    def take(self, rows: ArrayLike) -> "Evidence":
        """Some of the rows, by position or mask. What they use is counted here too."""
        view = copy.copy(self)
        view.rows = self.rows[np.asarray(rows)]
        return view

    def compare(self, premises: Role, hypotheses: Role, wanted: ArrayLike = True) -> Floats:
        """Judged pairs, shaped (row, premise, hypothesis, 3), and NaN where not `wanted`.

        `wanted` broadcasts to the first three axes. Only the samples that it touches are drawn.
        """
        self.require(premises, hypotheses)
        shape = len(self), self.count(premises), self.count(hypotheses)
        mask = np.broadcast_to(np.asarray(wanted, bool), shape)
        self._used[premises][self.rows] |= mask.any(2)
        self._used[hypotheses][self.rows] |= mask.any(1)
        judged = self.source.judged(premises, hypotheses, self.rows, mask)
        return np.where(mask[..., None], judged, np.nan)

    def log_likelihoods(self) -> Floats:
        """The mean token log-probability of each of the target's samples."""
        self.require("target")
        values = self.source.log_likelihoods(self.rows)
        self._used["target"][self.rows] = True
        return values

    def texts(self, role: Role) -> list[list[str]]:
        """All the texts of this role in each row. Only a live source has them."""
        if not hasattr(self.source, "drawn_texts"):
            raise MissingEvidence("needs the texts, which stored matrices do not hold")
        self.require(role)
        self._used[role][self.rows] = True
        return self.source.drawn_texts(role, self.rows)

    def samples_used(self, role: Role) -> Ints:
        return self._used[role][self.rows].sum(1)
