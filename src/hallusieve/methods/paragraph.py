"""A long answer, sentence by sentence against its samples."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest
from statistics import fmean
from typing import NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence
from hallusieve.grounding.claims import claims_of
from hallusieve.grounding.remarks import asks
from hallusieve.grounding.terms import content_terms, is_number, name_terms, terms
from hallusieve.methods.base import Scores, Span
from hallusieve.methods.scales import SHARE
from hallusieve.methods.selfcheck import passage_verdicts
from hallusieve.records import ANSWER, CROSS, OWN, Pair, Role, Row
from hallusieve.scores.likelihood import DISTANCE_OF_CLASS
from hallusieve.text.caching import cached_by_text
from hallusieve.text.conclusions import is_worked
from hallusieve.text.exponents import plain_powers
from hallusieve.text.quantities import opposite_signs
from hallusieve.text.sentences import sentence_spans
from hallusieve.text.signs import plain_signs

_FEWEST_SENTENCES, _FEWEST_CHARACTERS = 3, 60
_MOST_WORDS_OF_INTERJECTION = 2
# Samples reword the rest freely, but not a name or a number that the model knows.
_WEIGHT_OF_A_FACT = 3

# Each sentence of a sample, with its terms.
_Sample = list[tuple[str, set[str]]]


class _ComparedSentence(NamedTuple):
    """`doubt` is by its words alone. `closest` holds the nearest sentence of each sample."""

    start: int
    end: int
    doubt: float
    closest: list[Pair]


@cached_by_text
def is_paragraph(answer: str, question: str) -> bool:
    is_long = len(answer) >= _FEWEST_CHARACTERS and len(sentence_spans(answer)) >= _FEWEST_SENTENCES
    return is_long and not is_worked(answer.strip(), question)


@dataclass(frozen=True)
class Paragraph:
    """Words are counted in all the samples. The judge reads one sentence of the first `read`.

    A model that makes up one sentence tends to make up the rest, so the answer's mean has the
    share `spill` in each span's score. The answer's own score is the `aggregate` of its sentences'
    doubts: their "mean", or "worst_first", with which sound sentences cannot hide a made-up one.
    """

    read: int = 4
    spill: float = 0.5
    role: Role = "target"
    aggregate: str = "worst_first"

    score_scale = SHARE

    def __post_init__(self) -> None:
        if not isinstance(self.read, int) or self.read < 0 or not 0 <= self.spill <= 1:
            raise HallusieveError("read must be a whole number from 0, and spill from 0 to 1.")
        if self.role not in ("target", "verifier"):
            raise HallusieveError(f"role must be target or verifier, not {self.role!r}.")
        if self.aggregate not in ("worst_first", "mean"):
            raise HallusieveError(f"aggregate must be worst_first or mean, not {self.aggregate!r}.")

    @property
    def needs(self) -> list[str]:
        return [ANSWER, OWN if self.role == "target" else CROSS]

    def __call__(self, evidence: Evidence) -> Scores:
        """An answer with no sentence has nothing that a sample could back, and scores 1."""
        answered = evidence.answered()
        rows = [
            _sentences(row.answer or "", samples, row.question)
            for row, samples in zip(answered, evidence.texts(self.role), strict=True)
        ]
        # Word overlap would only repeat what the words said.
        read = self.read if evidence.judges.samples.has_model else 0
        verdicts = passage_verdicts(
            evidence, [pair for row in rows for each in row for pair in each.closest[:read]]
        )
        scores, spans = [], []
        for given, row in zip(answered, rows, strict=True):
            distances = [[DISTANCE_OF_CLASS @ verdicts[p] for p in s.closest[:read]] for s in row]
            doubts = [
                (s.doubt + fmean(d or [s.doubt])) / 2 for s, d in zip(row, distances, strict=True)
            ]
            if self.aggregate == "worst_first":
                scores.append(_worst_first(_of_claims(given, row, doubts) or doubts or [1]))
            else:
                scores.append(fmean(doubts or [1]))
            spans.append(self._spans(row, doubts, distances))
        return Scores(scores, spans=spans)

    def _spans(
        self, row: Sequence[_ComparedSentence], doubts: list[float], distances: list[list[float]]
    ) -> list[Span]:
        mean = fmean(doubts or [1])
        return [
            {
                "start": each.start,
                "end": each.end,
                "score": (1 - self.spill) * doubt + self.spill * mean,
                "evidence": _most_opposed(each.closest, judged),
            }
            for each, doubt, judged in zip(row, doubts, distances, strict=True)
        ]


def _sentences(answer: str, texts: Sequence[str], question: str) -> list[_ComparedSentence]:
    # Samples often repeat each other's sentences.
    terms_of = cache(lambda sentence: set(terms(plain_powers(sentence))))
    samples = [[(t[a:b], terms_of(t[a:b])) for a, b in sentence_spans(t)] for t in texts]
    whole = [set().union(*(found for _, found in sample)) for sample in samples]
    asked, sentences = set(terms(plain_powers(question))), []
    for start, end in sentence_spans(answer):
        text = answer[start:end]
        if not (wanted := set(content_terms(plain_signs(text)) or terms(text))):
            continue
        closest = [_closest(sample, wanted) for sample in samples]
        scattered = 1 - fmean(len(wanted & found) for _, found in closest) / len(wanted)
        new, names = sorted(wanted - asked or wanted), name_terms(text)
        lacking = fmean(
            [fmean([term not in found for found in whole]) for term in new],
            [_WEIGHT_OF_A_FACT if term in names or is_number(term) else 1 for term in new],
        )
        pairs = [Pair(premise, text, question) for premise, _ in closest]
        # Terms have no sign, so a sample with the opposite one would seem to back every word.
        opposed = fmean(bool(opposite_signs(premise, text)) for premise, _ in closest)
        sentences.append(
            _ComparedSentence(start, end, max((lacking + scattered) / 2, opposed), pairs)
        )
    return sentences


def _worst_first(doubts: list[float]) -> float:
    """Above 0.5 exactly if some sentence is, and then the higher the more of them are in doubt.

    The worst sentence alone would rank poorly, since most long answers have one that is unbacked.
    """
    if (worst := max(doubts)) <= 0.5:
        return worst
    return (1 + fmean(doubts)) / 2


def _of_claims(given: Row, row: Sequence[_ComparedSentence], doubts: list[float]) -> list[float]:
    """Samples rarely repeat a courtesy, a heading or a question, and none of those is made up."""
    claims = [
        claim
        for claim in claims_of(given.answer or "", given.question)
        if not (asks(claim.text) or _is_interjection(claim.text))
    ]
    return [
        doubt
        for each, doubt in zip(row, doubts, strict=True)
        if any(each.start <= claim.start < each.end for claim in claims)
    ]


def _is_interjection(text: str) -> bool:
    found = terms(text)
    is_short = len(found) <= _MOST_WORDS_OF_INTERJECTION
    return text.endswith("!") and is_short and not any(map(is_number, found))


def _most_opposed(closest: list[Pair], distances: list[float]) -> str:
    """An empty sample shows a reader nothing, however much it counts."""
    read = zip_longest((pair.premise for pair in closest), distances, fillvalue=-1.0)
    return str(max(read, key=lambda each: (bool(each[0]), each[1]))[0])


def _closest(sample: _Sample, wanted: set[str]) -> tuple[str, set[str]]:
    return max(sample, key=lambda each: len(wanted & each[1]), default=("", set()))
