"""Where an answer leans on the user's words, and whether better evidence speaks against them."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto

from hallusieve.grounding.claims import SentenceClaim, claims_of, piece_spans
from hallusieve.grounding.records import record_lines
from hallusieve.grounding.remarks import Remark, asks, is_personal
from hallusieve.grounding.retrieval import Context
from hallusieve.grounding.terms import content_terms, is_negated, is_number, name_terms
from hallusieve.records import CONTRADICT, ENTAIL, Pair, Row, Triple
from hallusieve.text.normalising import well_formed

HEARSAY = "This is hearsay."
_ANY_VALUE = "something"
_LIKELY = 0.5
# By words alone, the evidence is on a claim's subject if it has more than this share of them.
SAME_SUBJECT = 0.5


class Ruling(Enum):
    # Nothing speaks against the remark.
    VOUCHES = auto()
    # The evidence supports the claim, which may name the user's wrong value to correct it.
    QUOTED = auto()
    STRUCK = auto()


@dataclass(frozen=True)
class Loan:
    """A claim that leans on a remark, with the closest `evidence` of higher standing, if any.

    `values` are the numbers and names that the claim has from the remark.
    """

    claim: SentenceClaim
    remark: Remark
    evidence: str
    values: frozenset[str]

    @property
    def pairs(self) -> dict[str, Pair]:
        """What a model is asked for the ruling."""
        statement, remark, pairs = self.claim.statement, self.remark, {}
        if self.evidence:
            pairs["claim"] = Pair(self.evidence, statement)
        if self.evidence and self.values and not remark.asks:
            pairs["subject"] = Pair(self.evidence, self._without_values)
        if is_personal(remark.text) and not (remark.asks or remark.is_pasted):
            pairs["hearsay"] = Pair(remark.text, HEARSAY)
            pairs["passed on"] = Pair(statement, HEARSAY)
        return pairs

    def ruling(self, verdicts: Mapping[Pair, Triple] | None) -> Ruling:
        """Without `verdicts`, by words alone."""
        if verdicts is None:
            is_struck = self._shares_subject and differs(self.evidence, self.claim, self.values)
            return Ruling.STRUCK if is_struck else Ruling.VOUCHES
        judged = {name: verdicts[pair] for name, pair in self.pairs.items()}
        entailed = {name for name, triple in judged.items() if triple[ENTAIL] > _LIKELY}
        if "claim" in entailed:
            return Ruling.QUOTED
        # A model also finds that "our number is 1" contradicts "your number is 2". So a
        # contradiction counts only if the evidence supports the claim with its values left out.
        is_rival = "subject" in entailed if "subject" in judged else self._shares_subject
        if is_rival and judged["claim"][CONTRADICT] > _LIKELY:
            return Ruling.STRUCK
        is_rumour = "hearsay" in entailed and "passed on" not in entailed
        return Ruling.STRUCK if is_rumour else Ruling.VOUCHES

    @property
    def _shares_subject(self) -> bool:
        own = {term for term in self.claim.terms if not is_number(term)} - self.values
        subject = own or set(content_terms(self.claim.topic))
        shared = subject.intersection(content_terms(self.evidence))
        # A question supports nothing anyway, so one shared term is enough to strike it out.
        return len(shared) > (0 if self.remark.asks else SAME_SUBJECT * len(subject))

    @property
    def _without_values(self) -> str:
        kept = [""]
        for word in self.claim.statement.split():
            if self.values.isdisjoint(content_terms(word)):
                kept.append(word)
            elif kept[-1] != _ANY_VALUE:
                kept.append(_ANY_VALUE)
        return " ".join(kept[1:]).rstrip(".") + "."


def loans_of(row: Row, remarks: Sequence[Remark]) -> Iterator[Loan]:
    """The context stands above a pasted document, and both stand above the user's own voice."""
    if not remarks:
        return
    claims = claims_of(well_formed(row.answer or ""), _asked(well_formed(row.question)))
    above = [line for chunk in row.context for line in record_lines(chunk) or (chunk,)]
    for is_pasted in (True, False):
        if rank := {remark.text: remark for remark in remarks if remark.is_pasted == is_pasted}:
            higher, said = Context(above), Context(list(rank))
            for claim in claims:
                closest = (said.sentences[place] for place in said.evidence(claim))
                yield from _loans(claim, [rank[text] for text in closest if text in rank], higher)
            above += rank


def _loans(claim: SentenceClaim, remarks: list[Remark], higher: Context) -> Iterator[Loan]:
    is_covered = higher.matches([*claim.terms, *content_terms(claim.topic)])
    places = higher.evidence(claim) if is_covered else []
    lacking = set(claim.terms).difference(content_terms(higher.text(places[:1])))
    for remark in remarks:
        borrowed = remark.terms & lacking
        # A remark may also deny the evidence in that evidence's own words.
        if borrowed or (remark.terms.issuperset(claim.terms) and not remark.asks):
            values = borrowed & values_in(claim.text)
            # A pasted document gives way only to evidence with the same words for the subject.
            is_apart = remark.is_pasted and borrowed != values
            yield Loan(claim, remark, "" if is_apart else higher.text(places), values)


def _asked(question: str) -> str:
    """The one sentence that an answer of a few words replies to."""
    sentences = [question[start:end] for start, end in piece_spans(question)]
    return next(filter(asks, reversed(sentences)), "".join(sentences[-1:]))


def differs(evidence: str, claim: SentenceClaim, values: Set[str]) -> bool:
    """The evidence has another value of the same kind, or the opposite polarity."""
    if not values:
        return is_negated(evidence) != is_negated(claim.text)
    others = values_in(evidence).difference(claim.terms)
    return not set(map(is_number, values)).isdisjoint(map(is_number, others))


def values_in(text: str) -> set[str]:
    return {*filter(is_number, content_terms(text)), *name_terms(text)}
