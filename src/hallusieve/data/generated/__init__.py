"""Seeded rows, labelled by rule: twins that differ in one fact, and answers that claim nothing."""

from hallusieve.data.generated.rows import GeneratedRows
from hallusieve.data.generated.scenes import Scenes
from hallusieve.data.generated.unfounded import UnfoundedRows

__all__ = ["GeneratedRows", "Scenes", "UnfoundedRows"]
