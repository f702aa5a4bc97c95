"""The interface between evidence and anything that can compare two texts."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from hallusieve.records import Pair, Triple


class Judge(ABC):
    # Cheap judges bypass the store and the progress bar.
    cheap = False

    @property
    @abstractmethod
    def fingerprint(self) -> str:
        """Everything that changes the judge's output. Must not load a model."""

    @property
    def identity(self) -> str:
        """What makes it the same judge for a calibration, on any hardware and in any release."""
        return self.fingerprint

    @abstractmethod
    def compare(self, pairs: Sequence[Pair]) -> Iterator[dict[Pair, Triple]]:
        """Yield the verdicts as they finish, so that a killed run keeps them."""
