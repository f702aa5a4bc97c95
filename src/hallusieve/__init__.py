"""Find the answers that a language model made up."""

from hallusieve import scores
from hallusieve.errors import HallusieveError

__all__ = ["HallusieveError", "scores"]
