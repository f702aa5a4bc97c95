"""What `score` and `calibrate` can be told, and the models that follow from it."""

import logging
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from numbers import Real

from hallusieve import grounding
from hallusieve.calibration.calibration import Rules, Setting
from hallusieve.catalog import Catalog, build_models, locate
from hallusieve.detector.choices import (
    AUTO,
    DEFAULT_JUDGE,
    Several,
    choose_method,
    judge_declaration,
    listed,
    name_of,
    sampler_declaration,
    verifier_declaration,
)
from hallusieve.detector.scorer import Scorer
from hallusieve.errors import HallusieveError
from hallusieve.evidence import Models
from hallusieve.evidence.interface import NEEDS
from hallusieve.files.record import MAX_SAMPLES
from hallusieve.judges.prompted import PromptedJudge
from hallusieve.methods.base import Method, needs_logprobs, needs_of
from hallusieve.sampling.base import SamplingPlan
from hallusieve.sampling.prompts import LoggedPrompt
from hallusieve.sampling.server import ServerSampler
from hallusieve.sampling.server.sampler import checked_timeout

log = logging.getLogger(__name__)

_DEFAULT_SAMPLES = 10


@dataclass(frozen=True)
class Settings:
    """None means not given: a calibration then decides, or else the default.

    `usual_samples` are how many of each role the rows of a calibration had.
    """

    judge: str | None = None
    context_judge: str | None = None
    method: str | Method | None = None
    context_method: str | None = None
    rules: Rules = field(default_factory=Rules)
    config_dir: str | None = None
    judge_model: str | None = None
    judge_url: str | None = None
    target: str | None = None
    target_url: str | None = None
    target_key_variable: str | None = None
    verifier: Several = None
    verifier_url: Several = None
    verifier_key_variable: Several = None
    samples: int | None = None
    verifier_samples: int | None = None
    max_new_tokens: int = 256
    usual_samples: Mapping[str, int] = field(default_factory=dict)
    prompt_template: str | None = None
    max_calls: int | None = None
    seed: int = 0
    timeout: float | None = None
    threshold: float | None = None

    def __post_init__(self) -> None:
        ranges = {
            "samples": (1, MAX_SAMPLES),
            "verifier_samples": (1, MAX_SAMPLES),
            "max_calls": (0, None),
            "seed": (0, None),
        }
        for name, (least, most) in ranges.items():
            value = getattr(self, name)
            if value is not None and not (
                isinstance(value, int) and least <= value <= (most or value)
            ):
                span = f"from {least} to {most}" if most else f"from {least}"
                raise HallusieveError(f"{name} must be a whole number {span}, not {value!r}.")
        if self.timeout is not None:
            checked_timeout(self.timeout)
        if self.threshold is not None and not (
            isinstance(self.threshold, Real) and math.isfinite(self.threshold)
        ):
            raise HallusieveError(f"threshold must be a finite number, not {self.threshold!r}.")

    def refuse_threshold(self) -> None:
        if self.threshold is not None:
            raise HallusieveError("A calibration sets its own threshold. Give only one of the two.")

    def following(self, calibrated: Setting) -> "Settings":
        """Fill in the calibration's method and judge. The judge's weights are checked later."""
        self.refuse_threshold()
        if self.method is not None and (name := name_of(self.method)) != calibrated.method:
            raise HallusieveError(
                f"The calibration is for the method {calibrated.method}, not {name}. "
                "Leave out the method, or calibrate again."
            )
        if self.judge not in (None, calibrated.judge, calibrated.context_judge):
            raise HallusieveError(
                f"The calibration is for the judge {calibrated.judge}, not {self.judge}. "
                "Leave out the judge, or calibrate again."
            )
        return replace(
            self,
            method=calibrated.method if self.method is None else self.method,
            rules=calibrated.rules,
            usual_samples={role: most for role, (_, most) in calibrated.sample_counts.items()},
            context_method=calibrated.context_method,
            judge=self.judge or calibrated.judge,
            context_judge=calibrated.context_judge,
            judge_model=self.judge_model or calibrated.judge_model,
        )

    def afresh(self) -> "Settings":
        """With the judge and method that a calibration named, but as they are today."""
        return replace(self, rules=Rules(), context_method=None)

    @property
    def judge_name(self) -> str:
        return self.judge or DEFAULT_JUDGE

    @property
    def context_judge_name(self) -> str:
        """The judge through which the method `grounded` reads."""
        return self.context_judge or self.judge or grounding.DEFAULT_JUDGE

    @property
    def model_names(self) -> dict[str, str | None]:
        return {"target": self.target, "verifier": ", ".join(listed(self.verifier)) or None}

    def scorer(self) -> Scorer:
        catalog = Catalog.of(self.config_dir)
        chosen = AUTO if self.method is None else self.method
        name, method, hashed = choose_method(
            catalog, chosen, self.seed, self.rules, self.context_method
        )
        models = self._models(catalog, needs_logprobs(method))
        if self.judge_model or models.target or models.verifier:
            locate(models, needs_of(method, NEEDS))
        return Scorer(name, method, models, hashed)

    def _models(self, catalog: Catalog, logprobs: bool) -> Models:
        usual = self.usual_samples
        plan = SamplingPlan(
            samples=self.samples or usual.get("target", _DEFAULT_SAMPLES),
            verifier_samples=self.verifier_samples
            or self.samples
            or usual.get("verifier", _DEFAULT_SAMPLES),
            seed=self.seed,
            max_new_tokens=self.max_new_tokens,
            single_line=False,
        )
        if plan.verifier_samples < (verifiers := len(listed(self.verifier))):
            raise HallusieveError(
                f"Some verifiers would never be asked: set verifier_samples to {verifiers} or more."
            )
        judging = self.judge_model, self.judge_url, self.rules
        target = self.target, self.target_url, self.target_key_variable
        verifier = self.verifier, self.verifier_url, self.verifier_key_variable
        declared = {
            "judge": judge_declaration(catalog, self.judge_name, *judging),
            "context_judge": judge_declaration(catalog, self.context_judge_name, *judging),
            "target": sampler_declaration(catalog, "target", *target, logprobs),
            "verifier": verifier_declaration(catalog, *verifier),
        }
        models = build_models(
            declared,
            plan=plan,
            prompt=LoggedPrompt(self.prompt_template),
            top_up=bool(self.samples or self.verifier_samples),
            strict=True,
            screens=self.rules.screens,
        )
        if self.timeout is not None:
            _set_timeout(models, self.timeout)
        return models


def _set_timeout(models: Models, seconds: float) -> None:
    """On the built models, since a user's own config may declare a server too."""
    asked = (judge.prompted.model for judge in models.judges if isinstance(judge, PromptedJudge))
    samplers = filter(None, (models.target, models.verifier, *asked))
    served = [m for each in samplers for m in each.members if isinstance(m, ServerSampler)]
    for model in served:
        model.timeout = seconds
    if not served:
        log.warning("warning: the timeout is for served models, and none is used.")
