"""Seeded rows, labelled by rule: twins that differ in one fact, and answers that claim nothing."""

from hallusieve.data.generated.rows import GeneratedRows

__all__ = ["GeneratedRows"]
