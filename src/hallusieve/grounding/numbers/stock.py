"""The figures of a context, each with the words that say what it is."""

from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
import regex

from hallusieve.grounding.contexts.records import Passage
from hallusieve.grounding.contexts.rows import is_amount
from hallusieve.grounding.numbers.amounts import figures_in, scales_in
from hallusieve.grounding.numbers.labels import WORD, Labels, words_of
from hallusieve.grounding.numbers.records import Amount, Moment
from hallusieve.grounding.numbers.units import UNITS
from hallusieve.text.normalising import well_formed

_YEAR = regex.compile(r"(?<![\d.,]|\d )(?:19|20)\d\d(?![.,]?\d)")
_PERIOD_AFTER = regex.compile(r" (?:in|for|during) (?:fiscal |FY ?)?((?:19|20)\d\d)\b")
_KEY = regex.compile(r"(?r)\w+(?=\"?[=:] ?\"?\Z)")
_CURRENCY = regex.compile(r"\p{Sc}")
_NEAR = 30
_LONGEST_LABEL = 160
# What is left of a cell's relevance when another cell fits the claim better.
_OUTDONE = 0.5


class Place(NamedTuple):
    passage: int
    header: str
    period: int = 0


class Stock:
    """`amounts` and `moments` are in the order of reading, and the arrays follow `amounts`."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages = passages
        self.labels = Labels()
        self.amounts: list[Amount] = []
        self.moments: list[Moment] = []
        self.places: list[Place] = []
        self.scales = {1.0}
        self._read = cache(figures_in)
        self._label = cache(lambda text: self.labels.add(words_of(text)))
        # The label beside each figure, that of its row or sentence, and that of its section.
        self._amount_labels: list[tuple[int, int, int]] = []
        self._moment_labels: list[tuple[int, int, int]] = []
        section = ""
        for index, passage in enumerate(passages):
            self.scales |= scales_in(passage.text)
            if not passage.fields:
                self._add(passage.text, Place(index, ""), passage.text)
                section = passage.text if len(passage.text) < _LONGEST_LABEL else ""
                continue
            name = _name_of(passage)
            period = _period(name)
            for header, value in passage.fields:
                place = Place(index, header, _period(header) or period)
                self._add(value, place, name or value, section)
        # Headers hold figures too, above all years.
        for header in dict.fromkeys(key for passage in passages for key, _ in passage.fields):
            self._add(header, Place(-1, ""), header)
        self.values = np.array([amount.value * amount.scale for amount in self.amounts])
        self.sizes = np.abs(self.values)
        self.digits = np.abs([amount.value for amount in self.amounts])
        self.also = np.array([(amount.also or np.nan) * amount.scale for amount in self.amounts])
        self.unit_names = sorted({amount.unit for amount in self.amounts})
        self.units = np.array([amount.unit for amount in self.amounts], dtype=str)
        self.is_year = np.array([amount.is_year for amount in self.amounts], dtype=bool)
        in_record = [place.passage >= 0 and passages[place.passage].fields for place in self.places]
        self.is_cell = np.array(list(map(bool, in_record)), dtype=bool) & ~self.is_year
        self._of_amounts = np.array(self._amount_labels, dtype=int).reshape(-1, 3)
        self._of_moments = np.array(self._moment_labels, dtype=int).reshape(-1, 3)

    def relevances(self, words: frozenset[str]) -> tuple[np.ndarray, np.ndarray]:
        """Of the amounts, and of the moments."""
        overlaps = self.labels.overlaps(words)
        of_amounts = overlaps[self._of_amounts[:, :2]].mean(axis=1)
        if self.is_cell.any():
            is_outdone = self.labels.outdone(words, self._of_amounts[self.is_cell])
            cells = of_amounts[self.is_cell]
            # The best cell is raised, since a claim seldom repeats all of a header.
            of_amounts[self.is_cell] = np.where(is_outdone, _OUTDONE * cells, np.sqrt(cells))
        return of_amounts, overlaps[self._of_moments[:, :2]].mean(axis=1)

    def _add(self, text: str, place: Place, row: str, section: str = "") -> None:
        amounts, moments = self._read(well_formed(text))
        if not amounts and not moments:
            return
        wider = self._label(row), self._label(section)

        def labels(figure: Amount | Moment) -> tuple[int, int, int]:
            before = text[max(0, figure.start - _NEAR) : figure.start]
            after = text[figure.end : figure.end + _NEAR]
            return self._label(f"{place.header} {before} {after}"), *wider

        for moment in moments:
            self.moments.append(moment)
            self._moment_labels.append(labels(moment))
            # The year of a date may be cited alone.
            if moment.kind == "date" and (year := moment.readings[0][0]):
                amounts = [*amounts, Amount(moment.start, moment.end, year, is_year=True)]
        for amount in amounts:
            if not amount.unit and place.passage >= 0:
                key = _KEY.search(text[max(0, amount.start - _NEAR) : amount.start])
                if unit := _unit_of(key[0] if key else place.header):
                    amount = amount._replace(unit=unit, is_year=amount.is_year and unit == "year")
            self.amounts.append(amount)
            dated = _PERIOD_AFTER.match(text, amount.end)
            self.places.append(place._replace(period=int(dated[1])) if dated else place)
            self._amount_labels.append(labels(amount))


def _name_of(row: Passage) -> str:
    """What its cells say besides amounts. In accounts, a row without a name holds the totals."""
    names = [value for _, value in row.fields if not is_amount(value)]
    if len(row.fields) > 1 and not names:
        return "total"
    return " ".join(name for name in names if len(name) < _LONGEST_LABEL)


@lru_cache(maxsize=1024)
def _period(label: str) -> int:
    years = _YEAR.findall(label)
    return int(years[0]) if len(set(years)) == 1 else 0


@lru_cache(maxsize=1024)
def _unit_of(header: str) -> str:
    """Of "duration_s", "Weight (kg)" and "sizeBytes"."""
    words = [word.lower() for word in WORD.findall(header)]
    if currency := _CURRENCY.search(header):
        return UNITS.get(currency[0], "")
    # These name a date, a rate, a bound or a letter.
    if not words or words[-1] in ("year", "month", "day", "week") or "per" in words:
        return ""
    if (len(words) == 1 and words[0] in ("min", *ascii_lowercase)) or words == ["temp", "min"]:
        return ""
    if words[0].startswith("temp") and words[-1] in ("c", "f"):
        return f"°{words[-1].upper()}"
    if "/" in header:
        return UNITS.get("/".join(words[-2:]), "")
    return UNITS.get(" ".join(words[-2:])) or UNITS.get(words[-1], "")
