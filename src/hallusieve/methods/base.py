"""What a method is."""

from typing import Protocol, Self, runtime_checkable

from hallusieve.evidence import Evidence
from hallusieve.records import Floats, Ints


class Method(Protocol):
    def __call__(self, evidence: Evidence) -> Floats:
        """One score per row; higher means more likely a hallucination."""


@runtime_checkable
class Learned(Protocol):
    """A method that must see labelled rows first. Experiments score it by cross-fitting."""

    def fit(self, evidence: Evidence, labels: Ints) -> Self: ...

    def __call__(self, evidence: Evidence) -> Floats: ...
