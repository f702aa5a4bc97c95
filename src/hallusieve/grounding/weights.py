"""The fitted numbers that turn a claim's signals into its score, and their file."""

import json
import math
from dataclasses import asdict, dataclass
from pathlib import Path

from hallusieve.atomic import atomic_path
from hallusieve.errors import HallusieveError, first_line
from hallusieve.grounding.signals import SIGNALS_VERSION, Signals

FORMAT_VERSION = 1
SHIPPED_WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True)
class Logistic:
    """A claim whose probability reaches `threshold` is shown as a span."""

    intercept: float
    slopes: dict[str, float]
    threshold: float

    def probability(self, signals: Signals) -> float:
        logit = self.intercept + sum(slope * signals[name] for name, slope in self.slopes.items())
        return (1 + math.tanh(logit / 2)) / 2


@dataclass(frozen=True)
class Weights:
    """`cheap` reads words alone. `judged` also reads verdicts, and was fitted on `judge`'s."""

    cheap: Logistic
    judged: Logistic
    judge: str

    def save(self, path: Path) -> None:
        content = {"format": FORMAT_VERSION, "signals": SIGNALS_VERSION, **asdict(self)}
        with atomic_path(path) as scratch:
            scratch.write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: Path = SHIPPED_WEIGHTS) -> "Weights":
        try:
            content = json.loads(path.read_text(encoding="utf-8"))
            if (content["format"], content["signals"]) != (FORMAT_VERSION, SIGNALS_VERSION):
                raise ValueError("another version of hallusieve wrote them")
            return cls(
                Logistic(**content["cheap"]), Logistic(**content["judged"]), content["judge"]
            )
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise HallusieveError(
                f"Cannot use the weights in {path} ({first_line(error)}). "
                "`hallusieve run experiment=grounding_fit` makes new ones."
            ) from error
