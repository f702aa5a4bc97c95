"""The grounded checker: its jobs, tables and figure."""

from hallusieve.experiments.grounding.jobs import evaluate, fit

__all__ = ["evaluate", "fit"]
