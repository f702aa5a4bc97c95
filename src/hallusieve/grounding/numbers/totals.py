"""What whole rows and columns give: totals, means and counts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, starmap

import numpy as np

from hallusieve.grounding.numbers.arithmetic import MEAN_NAMES, Results
from hallusieve.grounding.numbers.labels import Labels, words_of
from hallusieve.grounding.numbers.records import spelt
from hallusieve.grounding.numbers.stock import Stock

# The value, the words that describe it, and its calculation.
Total = tuple[float, str, str]
# Values that belong together, and the words that describe them.
Group = tuple[list[float], str]
Columns = dict[tuple[int, str], dict[int, float]]
Rows = dict[tuple[int, str], list[float]]

_MOST_SHOWN = 8
_MOST_COLUMNS = 6


class Totals:
    def __init__(self, stock: Stock) -> None:
        self._stock = stock
        self._labels = Labels()
        columns, rows = self._columns_and_rows()
        groups = list(self._groups(columns, rows))
        self._sums = self._collected(
            "calculated", -0.1, [*starmap(_sum, groups), *_products(columns)]
        )
        self._means = self._collected("calculated", -0.1, starmap(_mean, groups))
        self._counts = self._collected("counted", -0.3, self._all_counts())

    def results(self, words: frozenset[str], countable: bool) -> Iterator[Results]:
        overlaps = self._labels.overlaps(words)
        for results, labels in (self._sums, self._counts) if countable else (self._sums,):
            yield results._replace(relevances=overlaps[labels])
        if not words.isdisjoint(MEAN_NAMES):
            means, labels = self._means
            yield means._replace(relevances=overlaps[labels], is_named=True)

    def _collected(
        self, way: str, cost: float, totals: Iterable[Total]
    ) -> tuple[Results, np.ndarray]:
        found = list(totals)
        values = np.abs([value for value, _, _ in found])
        labels = np.array([self._labels.add(words_of(label)) for _, label, _ in found], dtype=int)
        return Results(way, cost, values, np.zeros(len(found)), lambda i: found[i][2]), labels

    def _columns_and_rows(self) -> tuple[Columns, Rows]:
        stock = self._stock
        columns: Columns = defaultdict(dict)
        rows: Rows = defaultdict(list)
        for amount, value, (row, header, _) in zip(
            stock.amounts, stock.values.tolist(), stock.places, strict=True
        ):
            if row >= 0 and not amount.is_year:
                # The last number of a line is the price on a bill.
                columns[stock.passages[row].source, header][row] = value
                if not header and (words := stock.passages[row].text.split(maxsplit=1)):
                    columns[stock.passages[row].source, words[0]][row] = value
                rows[row, amount.unit].append(value)
        return columns, rows

    def _groups(self, columns: Columns, rows: Rows) -> Iterator[Group]:
        for (row, _), values in rows.items():
            passage = self._stock.passages[row]
            if len(values) > 2:
                yield values, passage.fields[0][1] if passage.fields else passage.text
        for (_, header), cells in columns.items():
            values = list(cells.values())
            if len(values) > 2:
                yield values, header
            if header:
                yield from self._groups_by_value(header, cells)

    def _groups_by_value(self, header: str, cells: dict[int, float]) -> Iterator[Group]:
        groups = defaultdict(list)
        for row, value in cells.items():
            for field in self._stock.passages[row].fields[: 2 * _MOST_COLUMNS]:
                if field[0] != header and field[1][:1].isalpha():
                    groups[field].append(value)
        for (_, name), values in groups.items():
            if 2 < len(values) < len(cells):
                yield values, f"{header} {name}"

    def _all_counts(self) -> Iterator[Total]:
        counts: Counter[tuple[int, str]] = Counter()
        for passage in self._stock.passages:
            counts[passage.source, passage.fields[0][0] if passage.fields else "lines"] += 1
            for header, value in passage.fields or (("", passage.text),):
                counts[passage.source, f"{header}: {value}"] += 1
                if header and (commas := value.count(", ")):
                    yield commas + 1, header, f"count of {header}"
        for (_, label), count in counts.items():
            if count > 1:
                yield count, label, f"count of {label}"


def _sum(values: list[float], label: str) -> Total:
    return sum(values), label, _joined([spelt(value) for value in values[: _MOST_SHOWN + 1]])


def _mean(values: list[float], label: str) -> Total:
    total, _, shown = _sum(values, label)
    return total / len(values), label, f"({shown}) / {len(values)}"


def _products(columns: Columns) -> Iterator[Total]:
    """Price times quantity, over the rows that have both."""
    tables = defaultdict(list)
    for (_, header), cells in columns.items():
        if header and len(cells) > 1:
            tables[tuple(cells)].append((header, list(cells.values())))
    for table in tables.values():
        for (first, these), (second, those) in combinations(table[:_MOST_COLUMNS], 2):
            pairs = list(zip(these, those, strict=True))
            shown = _joined([f"{spelt(a)} × {spelt(b)}" for a, b in pairs[: _MOST_SHOWN + 1]])
            yield sum(a * b for a, b in pairs), f"{first} {second}", shown


def _joined(terms: list[str]) -> str:
    return " + ".join([*terms[:_MOST_SHOWN], "…"] if terms[_MOST_SHOWN:] else terms)
