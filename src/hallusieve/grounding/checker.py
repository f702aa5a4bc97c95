"""An answer and its context in; a score and the doubtful spans out."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from hallusieve.evidence.calls import Calls
from hallusieve.grounding.signals import SIGNALS_VERSION, Finding, examine, judged_signals
from hallusieve.grounding.weights import Weights
from hallusieve.hashing import digest
from hallusieve.judges.base import Judge
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.records import CONTRADICT, Row, Triple

DEFAULT_JUDGE = "nli_small"


@dataclass(frozen=True)
class Grounding:
    """Each span holds start, end, score, kind and evidence, in characters of the answer."""

    score: float
    spans: list[dict[str, Any]]


class GroundedChecker:
    def __init__(
        self, judge: Judge, calls: Calls | None = None, weights: Weights | None = None
    ) -> None:
        self.judge = judge
        self.calls = calls or Calls()
        weights = weights or Weights.load()
        # Word overlap would only repeat the cheap signals, and its "contradiction" is none.
        self._reads_meaning = not isinstance(judge, LexicalJudge)
        self._model = weights.judged if self._reads_meaning else weights.cheap

    @cached_property
    def fingerprint(self) -> str:
        return digest("grounded", self.judge.fingerprint, asdict(self._model), SIGNALS_VERSION)

    def check(self, rows: Sequence[Row]) -> list[Grounding]:
        found = list(examine(rows))
        pairs = [finding.pair for findings in found for finding in findings]
        verdicts = self.calls.compare(self.judge, pairs if self._reads_meaning else [])
        groundings = []
        for findings in found:
            spans = [self._span(finding, verdicts.get(finding.pair)) for finding in findings]
            score = 1.0 - math.prod(1 - span["score"] for span in spans)
            shown = [span for span in spans if span["score"] >= self._model.threshold]
            groundings.append(Grounding(score, shown))
        return groundings

    def _span(self, finding: Finding, verdict: Triple | None) -> dict[str, Any]:
        signals = finding.signals if verdict is None else judged_signals(finding, verdict)
        contradicted = verdict is not None and verdict[CONTRADICT] > 0.5
        return {
            "start": finding.claim.start,
            "end": finding.claim.end,
            "score": self._model.probability(signals),
            "kind": "contradicted" if contradicted else "unsupported",
            "evidence": finding.evidence,
        }
