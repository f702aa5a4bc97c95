"""Working out each number, date and time of an answer."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from hallusieve.grounding.answers.records import Claim
from hallusieve.grounding.contexts.records import Passage
from hallusieve.grounding.numbers import dates
from hallusieve.grounding.numbers.amounts import figures_in
from hallusieve.grounding.numbers.arithmetic import REACH, Operand, Results, calculations
from hallusieve.grounding.numbers.labels import words_of
from hallusieve.grounding.numbers.records import Amount, Moment, Working
from hallusieve.grounding.numbers.search import best_of, copy_of, restatements
from hallusieve.grounding.numbers.signs import with_signs
from hallusieve.grounding.numbers.stock import Stock
from hallusieve.grounding.numbers.totals import Totals
from hallusieve.text.normalising import well_formed

# How many of the answer's own numbers are operands, and the relevance of those in other claims.
_RECALLED = 6
_SAID_ELSEWHERE = 0.6
_SAID_HERE = 0.9
# The copy of a small number or of a cell may be an accident, if it has little relevance.
_SMALL, _BARELY = 32, 0.25
# How much more relevant than such a copy an exact calculation has to be.
_FAR_BETTER = 0.6


class _View(NamedTuple):
    """The context as one claim sees it."""

    words: frozenset[str]
    relevances: np.ndarray
    moments: dates.Known


class Figures:
    """The numbers of a context and a question, which are read when the first claim needs them."""

    def __init__(self, passages: Sequence[Passage], question: str) -> None:
        self._passages = passages
        self._question = well_formed(question)

    def workings(self, claims: Sequence[Claim]) -> list[list[Working]]:
        founded: list[tuple[int, Operand]] = []
        workings = [self._of_claim(claim, index, founded) for index, claim in enumerate(claims)]
        # A total may come before its parts.
        worked = [i for i, each in enumerate(workings) if any(w.shown for w in each)]
        for index, claim in enumerate(claims):
            is_open = any(working.way == "unfounded" for working in workings[index])
            if is_open and worked and index <= worked[-1] and index < _RECALLED:
                near = [each for each in founded if index <= each[0] <= index + _RECALLED]
                again = self._of_claim(claim, index, near[::-1])
                pairs = zip(workings[index], again, strict=True)
                workings[index] = [new if old.way == "unfounded" else old for old, new in pairs]
        return workings

    @cached_property
    def _stock(self) -> Stock:
        return Stock([*self._passages, Passage(self._question, self._question, -1)])

    @cached_property
    def _totals(self) -> Totals:
        return Totals(self._stock)

    def _of_claim(
        self, claim: Claim, index: int, founded: list[tuple[int, Operand]]
    ) -> list[Working]:
        """Adds the numbers that have a foundation to `founded`."""
        amounts, moments = figures_in(well_formed(claim.text))
        if not amounts and not moments:
            return []
        amounts = with_signs(amounts, claim, self._question)
        stock, view = self._stock, self._view(claim, moments)
        best = view.relevances[stock.is_cell].max(initial=0)
        workings, pending = [], []
        for amount in amounts:
            copy, source = copy_of(amount, stock, view.relevances) or (None, -1)
            if copy and copy.way != "other unit":
                founded.append((index, self._operand(source, copy.relevance)))
                is_small = abs(amount.value) < _SMALL and amount.step >= 1
                has_rival = stock.is_cell[source] and best > copy.relevance + _FAR_BETTER
                if copy.relevance >= _BARELY or not (is_small or has_rival):
                    workings.append(copy)
                    continue
            pending.append((amount, copy))
        for amount, copy in pending:
            offers = list(self._offers(amount, view, self._operands(view, index, founded, amount)))
            written = claim.text[amount.start : amount.end]
            working, size = best_of(amount, written, offers, stock.scales) or (None, 0.0)
            if working and working.way == "rounded":
                # "An average of 80" is the mean that gives just that, though 83 is near.
                named = best_of(amount, written, [o for o in offers if o.is_named], stock.scales)
                if named and named[0].way == "calculated" and "=" in named[0].shown:
                    working, size = named
            if working and (not copy or _beats(working, copy)):
                value = np.copysign(size, amount.value)
                result = Operand(value, amount.unit, working.relevance, is_year=amount.is_year)
                founded.append((index, result))
                workings.append(working)
            else:
                workings.append(copy or Working(amount.start, amount.end, "unfounded"))
        operands = self._operands(view, index, founded, None) if moments else []
        workings += [dates.explain(moment, view.moments, operands) for moment in moments]
        return sorted(workings)

    def _view(self, claim: Claim, own: list[Moment]) -> _View:
        stock = self._stock
        words = words_of(well_formed(f"{claim.lead} {claim.text} {self._question}"))
        of_amounts, of_moments = stock.relevances(words)
        said = {reading[-2:] for moment in own for reading in moment.readings}
        known = list(zip(stock.moments, of_moments.tolist(), strict=True))
        known.sort(key=lambda pair: (pair[0].readings[0][-2:] not in said, -pair[1]))
        return _View(words, of_amounts, known)

    def _operand(self, index: int, relevance: float) -> Operand:
        amount, place = self._stock.amounts[index], self._stock.places[index]
        return Operand(
            float(self._stock.values[index]), amount.unit, relevance, *place, amount.is_year
        )

    def _operands(
        self, view: _View, index: int, founded: list[tuple[int, Operand]], target: Amount | None
    ) -> list[Operand]:
        stock = self._stock
        said = [
            each._replace(
                relevance=max(each.relevance, _SAID_HERE if claim == index else _SAID_ELSEWHERE)
            )
            for claim, each in founded[-_RECALLED:]
        ]
        wants_years = target is not None and (
            target.is_year
            or (
                target.unit in ("", "year")
                and target.step == target.scale == 1
                and 0 < target.value < 500
            )
        )
        usable = np.flatnonzero((stock.sizes > 0) & (wants_years | ~stock.is_year))
        best = usable[np.argsort(-view.relevances[usable], kind="stable")[: REACH[2]]]
        given = [self._operand(each, float(view.relevances[each])) for each in best]
        distinct: dict[tuple[float, int, str], Operand] = {}
        for each in sorted(said + given, key=lambda operand: -operand.relevance):
            is_itself = target is not None and abs(each.value) == abs(target.value) * target.scale
            if each.value and not is_itself and (wants_years or not each.is_year):
                distinct.setdefault((each.value, each.row, each.column), each)
        # The nights of a stay have a price.
        spans = [
            Operand(each.values[0], "day", each.relevances[0])
            for each in dates.spans(view.moments[:2], "day")
        ]
        return list(distinct.values())[: REACH[2] - 1] + [
            each for each in spans if each.value and target
        ]

    def _offers(self, amount: Amount, view: _View, operands: list[Operand]) -> Iterator[Results]:
        yield from restatements(amount, self._stock, view.relevances)
        # Almost any two numbers give a 0 or a 1.
        if abs(amount.value) * amount.scale not in (0, 1) or amount.step < 1:
            yield from calculations(operands, amount, view.words)
        yield from dates.spans(view.moments, amount.unit)
        if not amount.is_year:
            countable = amount.step == amount.scale == 1 and amount.unit in ("", "day")
            yield from self._totals.results(view.words, countable)


def _beats(working: Working, copy: Working) -> bool:
    if copy.way != "other unit":
        if working.way == "calculated":
            return "=" in working.shown and working.relevance > copy.relevance + _FAR_BETTER
        return working.way == "counted" and working.relevance > copy.relevance
    # "840 thousand" is no rounding of "840 million", whatever else is near.
    return working.relevance >= copy.relevance - 0.2 and (
        working.way == "converted" or working.chance < 0.25
    )
