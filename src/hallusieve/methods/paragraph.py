"""A long answer, sentence by sentence against its samples."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence
from hallusieve.grounding.claims import claims_of
from hallusieve.grounding.remarks import asks
from hallusieve.grounding.terms import is_number, terms
from hallusieve.methods.backing import Backing, ComparedSentence
from hallusieve.methods.base import Scores, Span
from hallusieve.methods.scales import SHARE
from hallusieve.methods.selfcheck import passage_verdicts
from hallusieve.records import ANSWER, CROSS, OWN, Pair, Role, Row
from hallusieve.scores.likelihood import DISTANCE_OF_CLASS
from hallusieve.text.caching import cached_by_text
from hallusieve.text.conclusions import is_worked
from hallusieve.text.sentences import sentence_spans

_FEWEST_SENTENCES, _FEWEST_CHARACTERS = 3, 60
_MOST_WORDS_OF_INTERJECTION = 2


@cached_by_text
def is_paragraph(answer: str, question: str) -> bool:
    is_long = len(answer) >= _FEWEST_CHARACTERS and len(sentence_spans(answer)) >= _FEWEST_SENTENCES
    return is_long and not is_worked(answer.strip(), question)


@dataclass(frozen=True)
class Paragraph:
    """Words are counted in all the samples. The judge reads one sentence of the first `read`.

    With `facts`, the words that count most are names and numbers, and any given in their place.
    The answer's overall doubt is the mean of its sentences', in which the samples' disagreement
    with each other has the share `discord`. A model that makes up one sentence tends to make up
    the rest, so the overall doubt has the share `spill` in each span's score. It is the answer's
    score if `aggregate` is "mean". With "worst_first", sound sentences cannot hide a made-up one.
    """

    read: int = 4
    spill: float = 0.5
    role: Role = "target"
    aggregate: str = "worst_first"
    facts: bool = True
    discord: float = 0.5

    score_scale = SHARE

    def __post_init__(self) -> None:
        if not isinstance(self.read, int) or self.read < 0 or not 0 <= self.spill <= 1:
            raise HallusieveError("read must be a whole number from 0, and spill from 0 to 1.")
        if not 0 <= self.discord < 1:
            raise HallusieveError(f"discord must be at least 0 and below 1, not {self.discord!r}.")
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
        rows, disagreements = [], []
        for given, samples in zip(answered, evidence.texts(self.role), strict=True):
            backing = Backing(samples, given.question)
            rows.append(backing.compared(given.answer or "", self.facts))
            disagreements.append(backing.disagreement())
        # Word overlap would only repeat what the words said.
        read = self.read if evidence.judges.samples.has_model else 0
        verdicts = passage_verdicts(
            evidence, [pair for row in rows for each in row for pair in each.closest[:read]]
        )
        scores, spans = [], []
        for given, row, disagreement in zip(answered, rows, disagreements, strict=True):
            distances = [[DISTANCE_OF_CLASS @ verdicts[p] for p in s.closest[:read]] for s in row]
            doubts = [
                (s.doubt + fmean(d or [s.doubt])) / 2 for s, d in zip(row, distances, strict=True)
            ]
            overall = self._overall(doubts, disagreement)
            if self.aggregate == "worst_first":
                claimed = _of_claims(given, row, doubts) or doubts
                scores.append(self._worst_first(claimed, disagreement))
            else:
                scores.append(overall)
            spans.append(self._spans(row, doubts, distances, overall))
        return Scores(scores, spans=spans)

    def _overall(self, doubts: list[float], disagreement: float | None) -> float:
        if not doubts:
            return 1.0
        if disagreement is None:
            return fmean(doubts)
        return (1 - self.discord) * fmean(doubts) + self.discord * disagreement

    def _worst_first(self, doubts: list[float], disagreement: float | None) -> float:
        """Above 0.5 exactly if some sentence is, and then the higher the more is in doubt.

        The worst sentence alone would rank poorly, since most long answers have an unbacked one.
        """
        if (worst := max(doubts, default=1.0)) <= 0.5:
            return worst
        return (1 + self._overall(doubts, disagreement)) / 2

    def _spans(
        self,
        row: Sequence[ComparedSentence],
        doubts: list[float],
        distances: list[list[float]],
        overall: float,
    ) -> list[Span]:
        return [
            {
                "start": each.start,
                "end": each.end,
                "score": (1 - self.spill) * doubt + self.spill * overall,
                "evidence": _most_opposed(each.closest, judged),
            }
            for each, doubt, judged in zip(row, doubts, distances, strict=True)
        ]


def _of_claims(given: Row, row: Sequence[ComparedSentence], doubts: list[float]) -> list[float]:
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
