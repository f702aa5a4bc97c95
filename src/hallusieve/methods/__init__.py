"""Methods: evidence in, one score per row out. See docs/extending.md."""

from hallusieve.methods.base import Scores

__all__ = ["Scores"]
