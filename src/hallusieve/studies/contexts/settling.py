"""The two numbers of a claim model that are set on validation rows."""

from collections.abc import Mapping, Sequence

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


def settle(model: ClaimModel, encoder: Encoder, sets: Mapping[str, Sequence[Example]]) -> None:
    """Claims were taught one by one, but it is an answer's worst that is held against 0.5."""
    examples = [example for each in sets.values() for example in each]
    answers = [examined(example, encoder.readings).readings for example in examples]
    judged = zip(examples, judge_claims(model.network, encoder, answers), strict=True)
    read = [(example, claims) for example, claims in judged if claims]
    worst = logit([max(claim.score for claim in claims) for _, claims in read])
    offset = _best_offset(worst, np.array([example.label for example, _ in read]))
    model.network.offset += offset
    doubtful = expit(worst + offset) > DOUBTFUL
    # A faulty answer without spans does not say which of its words are sound.
    marked = [
        (example, claims, is_doubtful)
        for (example, claims), is_doubtful in zip(read, doubtful, strict=True)
        if example.spans or not example.label
    ]
    if any(example.spans for example, _, _ in marked):
        model.word_threshold = _best_threshold(marked, offset)


def _best_offset(logits: np.ndarray, labels: np.ndarray) -> float:
    """Faulty and faithful answers count alike, however many there are of each."""
    weights = len(labels) / (2 * np.bincount(labels)[labels])
    losses = np.logaddexp(0, (logits + _OFFSETS[:, None]) * (1 - 2 * labels)) @ weights
    return float(_OFFSETS[(losses + _RESTRAINT * _OFFSETS**2 / 8).argmin()])


def _best_threshold(answers: Sequence[tuple[Example, list[Judged], bool]], offset: float) -> float:
    """For the F1 of marked words."""
    hits, marked, faulty = np.zeros(len(_WORD_THRESHOLDS)), np.zeros(len(_WORD_THRESHOLDS)), 0
    for example, claims, is_doubtful in answers:
        for claim in claims:
            truth = np.array(faulty_words(claim.reading, example.spans or ()))
            marks = (expit(logit(claim.words) + offset) >= _WORD_THRESHOLDS[:, None]) & is_doubtful
            hits += (marks & truth).sum(1)
            marked += marks.sum(1)
            faulty += int(truth.sum())
    return float(_WORD_THRESHOLDS[(hits / np.maximum(marked + faulty, 1)).argmax()])
