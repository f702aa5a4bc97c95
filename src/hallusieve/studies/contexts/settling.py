"""The two numbers of a claim model that are set on validation rows."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.special import expit, logit

from hallusieve.data.grounded import Example
from hallusieve.grounding.claimwise.encoder import Encoder
from hallusieve.grounding.claimwise.judging import Judged, judge_claims
from hallusieve.grounding.claimwise.model import ClaimModel
from hallusieve.grounding.scoring import DOUBTFUL
from hallusieve.studies.contexts.lessons import examined, faulty_words

_OFFSETS = np.arange(-30, 31) / 10
# As if this many further rows had asked for no offset, so that a few cannot move it far.
_RESTRAINT = 4.0
_WORD_THRESHOLDS = np.arange(1, 19) / 20


class Answered(NamedTuple):
    """A labelled answer, its claims as a model judged them, and the faults that need no model."""

    example: Example
    claims: list[Judged]
    faults: list[dict[str, Any]]


def answered(model: ClaimModel, encoder: Encoder, examples: Sequence[Example]) -> list[Answered]:
    read = [examined(example, encoder.readings) for example in examples]
    judged = judge_claims(model.network, encoder, [each.readings for each in read])
    return [
        Answered(example, claims, each.faults)
        for example, claims, each in zip(examples, judged, read, strict=True)
    ]


def settle(
    model: ClaimModel, encoder: Encoder, sets: Mapping[str, Sequence[Example]]
) -> dict[str, list[Answered]]:
    """Claims were taught one by one, but it is an answer's worst that is held against 0.5.

    Returns the answers as the settled model judges them.
    """
    before = {name: answered(model, encoder, examples) for name, examples in sets.items()}
    read = [each for answers in before.values() for each in answers if each.claims]
    worst = logit([max(claim.score for claim in each.claims) for each in read])
    offset = _best_offset(worst, np.array([each.example.label for each in read]))
    model.network.offset += offset
    after = {name: [_shifted(each, offset) for each in answers] for name, answers in before.items()}
    # A faulty answer without spans does not say which of its words are sound.
    marked = [
        each
        for answers in after.values()
        for each in answers
        if each.example.spans or not each.example.label
    ]
    if any(each.example.spans for each in marked):
        model.word_threshold = _best_threshold(marked)
    return after


def _shifted(answer: Answered, offset: float) -> Answered:
    claims = [
        claim._replace(
            score=float(expit(logit(claim.score) + offset)),
            words=expit(logit(claim.words) + offset),
        )
        for claim in answer.claims
    ]
    return answer._replace(claims=claims)


def _best_offset(logits: np.ndarray, labels: np.ndarray) -> float:
    """Faulty and faithful answers count alike, however many there are of each."""
    weights = len(labels) / (2 * np.bincount(labels)[labels])
    losses = np.logaddexp(0, (logits + _OFFSETS[:, None]) * (1 - 2 * labels)) @ weights
    return float(_OFFSETS[(losses + _RESTRAINT * _OFFSETS**2 / 8).argmin()])


def _best_threshold(answers: Sequence[Answered]) -> float:
    """For the F1 of marked words."""
    hits, marked, faulty = np.zeros(len(_WORD_THRESHOLDS)), np.zeros(len(_WORD_THRESHOLDS)), 0
    for example, claims, _ in answers:
        is_doubtful = any(claim.score > DOUBTFUL for claim in claims)
        for claim in claims:
            truth = np.array(faulty_words(claim.reading, example.spans or ()))
            marks = (claim.words >= _WORD_THRESHOLDS[:, None]) & is_doubtful
            hits += (marks & truth).sum(1)
            marked += marks.sum(1)
            faulty += int(truth.sum())
    return float(_WORD_THRESHOLDS[(hits / np.maximum(marked + faulty, 1)).argmax()])
