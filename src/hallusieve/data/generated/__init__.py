"""Seeded rows, labelled by rule: twins that differ in one fact, and answers that claim nothing."""

from hallusieve.data.generated.rows import GeneratedRows
from hallusieve.data.generated.written import Descriptions

__all__ = ["Descriptions", "GeneratedRows"]
