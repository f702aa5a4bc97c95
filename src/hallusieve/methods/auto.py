"""The default method: whatever a row has the evidence for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any, Self

import numpy as np

from hallusieve.errors import MissingEvidence
from hallusieve.evidence import Evidence, Judges
from hallusieve.grounding.denials import denial, touched_claims
from hallusieve.grounding.scoring import Grounding
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.applying import Sheet, apply
from hallusieve.methods.base import CONSISTENCY, Scores, Span, Stamp, reads_calls
from hallusieve.methods.budget import Band, unsure
from hallusieve.methods.consistency import Mixture, mixed
from hallusieve.methods.logprobs import Nll
from hallusieve.methods.paragraph import Paragraph, is_paragraph
from hallusieve.methods.scales import SHARE, SHARE_OF_PAIRS, SURPRISAL, Scale
from hallusieve.records import (
    ANSWER,
    CONTEXT,
    CROSS,
    LOGPROB,
    NO_EVIDENCE,
    OWN,
    RETRIEVAL,
    TWO_SAMPLES,
    Floats,
    Gap,
    Mask,
    Role,
)

# By whether the row has a score from the target's samples, and one from the verifier's.
_NAMES_WITH_ANSWER = {
    (True, False): "anchored",
    (True, True): "anchored_mixture",
    (False, True): "anchored_cross",
}
_NAMES_WITHOUT_ANSWER = {(True, False): "mpd", (True, True): "mixture", (False, True): "mpd_cross"}


@dataclass(frozen=True)
class Auto:
    """`context` holds the method for contexts under its name. That method's score comes first.

    If it holds two, the second is for a judge without a model, so that none is loaded at all.
    With `paragraphs`, a long answer is read by sentence, with `aggregate`, `facts` and `discord`.
    With `logprobs`, a row that has nothing else is scored by those.
    With `denials`, a system prompt that contradicts the answer overrules the samples.
    """

    context: Mapping[str, Any]
    weight: float = 0.7
    paragraphs: bool = True
    aggregate: str = "worst_first"
    logprobs: bool = True
    band: Band | None = None
    denials: bool = True
    facts: bool = True
    discord: float = 0.5

    def needs(self, met: Collection[str]) -> set[str]:
        if ANSWER in met:
            if kinds := {OWN, CROSS, CONTEXT} & {*met}:
                # Few prompts hold all the facts, so one is the context only for want of samples.
                # Beside them, it is read only for what it denies.
                if RETRIEVAL not in met and len(kinds) > 1:
                    kinds.discard(CONTEXT)
                return {ANSWER, *kinds}
            if LOGPROB in met and self.logprobs:
                return {ANSWER, LOGPROB}
            raise MissingEvidence(
                "there is nothing to check the answer against: give samples or a context, "
                "or a target to draw samples from"
            )
        if OWN in met and (kinds := {TWO_SAMPLES, CROSS} & {*met}):
            return {OWN, *kinds}
        raise MissingEvidence("there is no answer to judge, and there are not two samples")

    @property
    def on_demand(self) -> list[str]:
        return [CROSS] if self.band else []

    def score_scale(self, needs: Collection[str]) -> Scale:
        if LOGPROB in needs:
            return SURPRISAL
        return SHARE if ANSWER in needs or CROSS in needs else SHARE_OF_PAIRS

    def __call__(self, evidence: Evidence) -> Scores:
        needs = self.needs(evidence.needs_met)
        if LOGPROB in needs:
            nll = Nll()(evidence)
            names = dict.fromkeys(range(len(evidence)), ("sequence_nll",))
            return Scores(nll, parts={LOGPROB: nll}, names=names)
        sampled = self._by_samples(evidence, needs)
        has_context = {ANSWER, CONTEXT} <= evidence.needs_met
        if CONTEXT not in needs and not (has_context and self.denials):
            return sampled
        name, checker = self._checker(evidence.judges)
        if CONTEXT in needs:
            return _context_first(apply(checker, evidence), name, sampled)
        return _context_first(_denials(checker, evidence, sampled), name, sampled)

    def calibrated(self, weight: float, band: Band | None) -> Self:
        return replace(self, weight=weight, band=band)

    def reads_calls(self, judges: Judges) -> bool:
        _, checker = self._checker(judges)
        return reads_calls(checker, judges)

    def stamp(self, judges: Judges) -> Stamp:
        _, checker = self._checker(judges)
        return checker.stamp(judges)

    def _by_samples(self, evidence: Evidence, needs: Collection[str]) -> Scores:
        own = cross = Scores(np.full(len(evidence), np.nan))
        if TWO_SAMPLES in needs or (ANSWER in needs and OWN in needs):
            own = self._against("target", evidence, np.ones(len(evidence), bool))
        if CROSS in needs:
            cross = self._against("verifier", evidence, unsure(self.band, own))
        scores = mixed(own, cross, self.weight)
        by_kinds = _NAMES_WITH_ANSWER if ANSWER in needs else _NAMES_WITHOUT_ANSWER
        kinds = zip((~np.isnan(own)).tolist(), (~np.isnan(cross)).tolist(), strict=True)
        names = {row: [by_kinds[each]] for row, each in enumerate(kinds) if any(each)}
        spans = [
            self._mixed_spans(*of_row) for of_row in zip(_spans(own), _spans(cross), strict=True)
        ]
        names |= {row: ["paragraph"] for row, of_row in enumerate(spans) if of_row is not None}
        return Scores(
            scores,
            parts={OWN: own, CROSS: cross},
            spans=spans,
            reasons=_lasting_gaps(scores, own, cross),
            names=names,
        )

    def _against(self, role: Role, evidence: Evidence, wanted: Mask) -> Scores:
        weight = float(role == "verifier")
        if not evidence.count("answer"):
            return apply(Mixture(weight), evidence, wanted)
        if not (self.paragraphs and evidence.has_texts):
            return apply(AnchoredMixture(weight), evidence, wanted)
        is_long = np.array([is_paragraph(r.answer or "", r.question) for r in evidence.answered()])
        by_sentence = Paragraph(
            role=role, aggregate=self.aggregate, facts=self.facts, discord=self.discord
        )
        sheet = Sheet(len(evidence))
        if role == "target" and is_long.any() and not is_long.all():
            # Whether a server samples at all shows in both kinds of rows together.
            evidence.texts(role)
        for method, rows in ((by_sentence, is_long), (AnchoredMixture(weight), ~is_long)):
            chosen = np.flatnonzero(wanted & rows)
            sheet.put(chosen, apply(method, evidence.take(chosen)))
        return sheet.scores()

    def _mixed_spans(self, own: list[Span] | None, cross: list[Span] | None) -> list[Span] | None:
        """A sentence's score is mixed like the answer's. The higher side gives the evidence."""
        if own is None or cross is None:
            return cross if own is None else own
        return [
            max(first, second, key=itemgetter("score"))
            | {"score": (1 - self.weight) * first["score"] + self.weight * second["score"]}
            for first, second in zip(own, cross, strict=True)
        ]

    def _checker(self, judges: Judges) -> tuple[str, Any]:
        return [*self.context.items()][0 if judges.samples.has_model else -1]


def _denials(checker: Any, evidence: Evidence, sampled: Scores) -> Scores:
    """The score of what the prompt denies, where the samples leave less doubt; elsewhere NaN.

    A prompt on other matters loads no checker.
    """
    rows = evidence.with_standing()
    touched = [list(touched_claims(row)) for row in rows]
    checked = apply(checker, evidence, np.array([bool(claims) for claims in touched]))
    scores = np.full(len(rows), np.nan)
    spans: list[list[Span] | None] = [None] * len(rows)
    for place, found in enumerate(_spans(checked)):
        if np.isnan(checked[place]):
            continue
        denied = denial(Grounding(checked.item(place), found or []), rows[place], touched[place])
        if denied and not sampled[place] >= denied.score:
            scores[place], spans[place] = denied.score, denied.spans
    return Scores(scores, spans=spans, reasons=checked.gaps)


def _context_first(checked: Scores, name: str, sampled: Scores) -> Scores:
    is_checked = ~np.isnan(checked)
    scores = np.where(is_checked, checked, sampled)
    names = {
        row: [name, *sampled.names.get(row, ())] for row in np.flatnonzero(is_checked).tolist()
    }
    spans = zip(_spans(checked), _spans(sampled), strict=True)
    beside = {CONTEXT: checked, CONSISTENCY: np.where(is_checked, sampled, np.nan)}
    return Scores(
        scores,
        parts={**sampled.parts, **beside},
        spans=[
            of_samples if of_context is None else of_context for of_context, of_samples in spans
        ],
        reasons=_lasting_gaps(scores, sampled, checked),
        names={**sampled.names, **names},
        calculations=checked.calculations,
    )


def _lasting_gaps(scores: Floats, *kinds: Scores) -> dict[int, Gap]:
    """A kind that is merely lacking leaves the others; one that failed leaves no score."""
    gaps: dict[int, Gap] = {}
    for kind in kinds:
        for row, gap in kind.gaps.items():
            if gap.status != NO_EVIDENCE or np.isnan(scores[row]):
                gaps.setdefault(row, gap)
    return gaps


def _spans(scores: Scores) -> Sequence[list[Span] | None]:
    return scores.spans or [None] * len(scores)
