"""Which of the user's words count as context. A checker then reads the row like any other."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from hallusieve.files.chats.transcripts import by_speaker
from hallusieve.grounding.hearsay import is_general, is_second_hand, origin_pairs, replied_first
from hallusieve.grounding.loans import Loan, Ruling, loans_of
from hallusieve.grounding.receipts import without_stored_values
from hallusieve.grounding.remarks import (
    Remark,
    addresses_user,
    is_personal,
    is_singular,
    remarks_in,
    said_back,
)
from hallusieve.grounding.retrieval import Context
from hallusieve.grounding.scoring import Grounding
from hallusieve.grounding.terms import content_terms, is_number
from hallusieve.records import Pair, Row, Triple
from hallusieve.text.normalising import well_formed, words

# Part of the key of a stored check: raise it with any change here or in what this imports.
STANDING_VERSION = 7

# How many sentences with a number a general statement of the user's is held against.
_RIVALS = 6

Compare = Callable[[list[Pair]], Mapping[Pair, Triple]]


class Admitted(NamedTuple):
    """A row for a checker. `originals` holds the user's wording of what it has reworded."""

    row: Row
    originals: Mapping[str, str]

    def in_own_words(self, found: Grounding) -> Grounding:
        spans = [dict(span) for span in found.spans]
        for span in spans:
            for reworded, original in self.originals.items():
                span["evidence"] = span["evidence"].replace(reworded, original)
        return Grounding(found.score, spans)


def admitted(rows: Sequence[Row], compare: Compare | None) -> list[Admitted]:
    """Without `compare`, by words alone. A row without `user_words` or calls stays as it is."""
    rows = [without_stored_values(_without_transcribed_replies(row)) for row in rows]
    remarks = [_remarks(row) for row in rows]
    loans = [
        {loan: origin_pairs(loan, row.messages) for loan in _loans(row, [*chain(*own)])}
        for row, own in zip(rows, remarks, strict=True)
    ]
    asked = (pair for own in loans for loan in own for pair in (*loan.pairs.values(), *own[loan]))
    verdicts = None if compare is None else compare(list(dict.fromkeys(asked)))

    def ruling(loan: Loan, origins: list[Pair]) -> Ruling:
        found = loan.ruling(verdicts)
        is_struck = found is Ruling.VOUCHES and is_second_hand(loan, origins, verdicts)
        return Ruling.STRUCK if is_struck else found

    return [
        _rewritten(row, own, {loan: ruling(loan, origins) for loan, origins in of_row.items()})
        for row, own, of_row in zip(rows, remarks, loans, strict=True)
    ]


def _without_transcribed_replies(row: Row) -> Row:
    """An application may render the history into the user's message."""

    def cleared(message: str) -> str:
        return "".join(piece for who, piece in by_speaker(message) if who != "assistant")

    if not row.user_words:
        return row
    said = tuple(map(cleared, row.user_words))
    return replace(row, question=cleared(row.question), user_words=said)


def _remarks(row: Row) -> list[list[Remark]]:
    replied = replied_first(row.messages) if row.user_words else set()
    return [list(remarks_in(message, replied)) for message in row.user_words]


def _loans(row: Row, remarks: list[Remark]) -> list[Loan]:
    """The evidence may give another number in quite other words, which only a model can tell."""
    loans = list(loans_of(row, remarks))
    open_to_doubt = [
        loan
        for loan in loans
        if is_general(loan) and any(map(is_number, loan.values))
        if not (loan.remark.asks or loan.remark.is_set_apart)
    ]
    context = Context(row.context if open_to_doubt else ())
    numbered = {
        place for term in filter(is_number, context.places) for place in context.places[term]
    }
    for loan in open_to_doubt:
        matches = context.matches(loan.claim.terms)
        closest = sorted(numbered, key=lambda place: (-matches.get(place, 0), place))[:_RIVALS]
        loans += [replace(loan, evidence=context.sentences[place]) for place in closest]
    return loans


def _rewritten(row: Row, remarks: list[list[Remark]], rulings: dict[Loan, Ruling]) -> Admitted:
    if not row.user_words:
        return Admitted(row, {})
    struck = {loan.remark.text for loan, ruling in rulings.items() if ruling is Ruling.STRUCK}
    struck |= _corrected(row, chain(*remarks))
    echoes = {remark.text for remark in chain(*remarks) if remark.is_echo}
    standing = [loan for loan in rulings if loan.remark.text not in struck | echoes]
    quoted = {loan.remark.text for loan in standing if rulings[loan] is Ruling.QUOTED}
    details = [
        loan
        for loan in standing
        if rulings[loan] is Ruling.VOUCHES and is_personal(loan.remark.text)
        if not loan.remark.asks
    ]
    personal = {loan.remark.text for loan in details}
    reworded = {
        loan.remark.text: said_back(loan.remark.text)
        for loan in details
        if addresses_user(loan.claim.statement)
    }

    def counts(remark: Remark, is_whole_question: bool) -> bool:
        # "We" may also be the author of a short document, whose wording must stay.
        is_replaced = remark.text in reworded and is_singular(remark.text) and not remark.is_pasted
        if remark.text in struck or remark.is_echo or is_replaced:
            return False
        if remark.asks:
            return remark.text in quoted and remark.text not in row.question
        # A lone request is read as the question, and supports nothing.
        return remark.text in personal or not is_whole_question

    kept = []
    for message, own in zip(row.user_words, remarks, strict=True):
        is_whole_question = len(own) == 1 and message.strip() == row.question.strip()
        kept.append(_without(message, (r for r in own if not counts(r, is_whole_question))))
    context = (*row.context, *filter(None, kept), *reworded.values()) or ("",)
    # Checkers excuse what an answer takes from its question, but "yes" means nothing without it.
    is_misleading = struck or any(echo in row.question for echo in echoes)
    keeps_question = not is_misleading or words(row.answer or "") in (["yes"], ["no"])
    question = row.question if keeps_question else ""
    return Admitted(
        replace(row, question=question, context=context, user_words=()),
        {back: text for text, back in reworded.items()},
    )


def _corrected(row: Row, remarks: Iterable[Remark]) -> set[str]:
    """The user's sentences that the answer repeats with the context's number for their own.

    Read beside the context, such a sentence would seem to contradict the answer.
    """
    said = set(content_terms(well_formed(row.answer or "")))
    subject = {term for term in said if not is_number(term)}
    rivals = {
        remark.text
        for remark in remarks
        if not (remark.asks or remark.is_pasted)
        if subject and subject <= remark.terms and not said <= remark.terms
        if any(map(is_number, remark.terms - said))
    }
    if rivals and said <= set(content_terms(well_formed(" ".join(row.context)))):
        return rivals
    return set()


def _without(message: str, remarks: Iterable[Remark]) -> str:
    kept, start = [], 0
    for remark in remarks:
        kept.append(message[start : remark.start])
        start = remark.end
    return "".join([*kept, message[start:]]).strip()
