"""What a calibration holds, and the verdict that it gives on a row."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from hallusieve.calibration.combination import Combination, Parts
from hallusieve.calibration.conformal import Promise
from hallusieve.grounding.shipped import NEWEST_CHECKER_WEIGHTS, NEWEST_GROUNDED_WEIGHTS
from hallusieve.methods.base import Stamp


@dataclass(frozen=True)
class Rules:
    """The settings of packaged judges, methods and models that a calibration holds fixed.

    The last two name the shipped weights. The others are named as in the classes that take them.
    """

    conclusions: bool = True
    longer_names: bool = True
    paragraphs: bool = True
    aggregate: Literal["worst_first", "mean"] = "worst_first"
    facts: bool = True
    discord: float = 0.5
    logprobs: bool = True
    denials: bool = True
    screens: bool = True
    word_weights: str = NEWEST_CHECKER_WEIGHTS
    grounded_weights: str = NEWEST_GROUNDED_WEIGHTS


@dataclass(frozen=True)
class Setting:
    """What the labelled rows were scored with, and what they held.

    `scorers` has the stamp of what judged each kind of evidence.
    `evidence` lists the combinations of fields; `sample_counts` the least and most of each role.
    `context_method` is what read the contexts, if there were any.
    `method_settings` is a hash of the YAML of a user's own method.
    """

    method: str
    judge: str
    context_judge: str
    judge_model: str | None
    scorers: dict[str, Stamp]
    target: str | None
    verifier: str | None
    evidence: list[str]
    sample_counts: dict[str, tuple[int, int]]
    context_method: str | None
    method_settings: str | None
    rules: Rules = field(default_factory=Rules)


class Verdict(NamedTuple):
    probability: float | None = None
    flag: bool | None = None


@dataclass(frozen=True)
class Calibration:
    """A row is flagged if its probability is above `threshold`. `held_out` has the measurements.

    `learned` is the state of a method that was fitted.
    """

    setting: Setting
    combination: Combination
    threshold: float
    promise: Promise
    budget: float | None
    held_out: dict[str, Any]
    learned: Any = None

    def verdict(self, row: Parts) -> Verdict:
        """Evidence that too few labelled rows had cannot be weighed, and so is not outvoted."""
        probability = self.combination.probability(row)
        if probability is None:
            return Verdict()
        if probability > self.threshold:
            return Verdict(probability, True)
        if self.combination.has_unweighed_doubt(row):
            return Verdict(None, True)
        return Verdict(probability, False)
