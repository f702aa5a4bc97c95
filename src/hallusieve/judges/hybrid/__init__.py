"""A judge that settles clear pairs by their words, and asks an NLI model about the rest."""

from hallusieve.judges.hybrid.judge import HybridJudge

__all__ = ["HybridJudge"]
