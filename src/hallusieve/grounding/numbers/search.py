"""Choosing the most likely explanation of one amount."""

from collections.abc import Iterable, Iterator

import numpy as np

from hallusieve.grounding.numbers.arithmetic import Results, chance_among, roundness
from hallusieve.grounding.numbers.records import Amount, Working, spelt
from hallusieve.grounding.numbers.stock import Stock
from hallusieve.grounding.numbers.units import CURRENCIES, conversions

# Explanations that are this much less likely than the chosen one still count as its rivals.
_MARGIN = 0.1
# A calculation that would excuse more wrong numbers than this explains nothing, unless its
# operands are very relevant.
_MOST_CHANCE = 0.35
_GUESSED = 0.3
_LEAST_MERIT = -0.35
# An exact fit needs no merit among so few results, where an accident is as rare as this.
_FEW, _RARE = 300, 0.1
# What it costs a calculation to fit only when rounded, by the digits that the claim gives.
_INEXACT = {1: 0.7, 2: 0.2}


def copy_of(amount: Amount, stock: Stock, relevances: np.ndarray) -> tuple[Working, int] | None:
    """The same digits in the context, and their index there."""
    size = abs(amount.value) * amount.scale
    same = np.zeros(len(stock.sizes), dtype=bool)
    for each in (size / scale for scale in stock.scales):
        same |= np.abs(stock.sizes - each) <= 1e-12 * each
    alike = _alike(stock.units, amount.unit)
    signed = (stock.values < 0) == (amount.value < 0)
    if amount.is_fall:
        signed[:] = True
    digits = same | ((stock.digits == abs(amount.value)) & ~stock.is_year)
    if amount.also:
        same |= stock.sizes == amount.also * amount.scale
    same |= stock.also == size
    ways = (("copied", same & alike & signed), ("other sign", same & alike), ("other unit", digits))
    for way, hits in ways:
        if hits.any():
            best = int(np.argmax(np.where(hits, relevances, -1)))
            grid = roundness(amount.value, amount.step) * stock.amounts[best].scale
            chance = chance_among(stock.sizes, stock.sizes[best], grid, grid * 1e-6)
            return Working(amount.start, amount.end, way, chance, float(relevances[best])), best
    return None


def restatements(amount: Amount, stock: Stock, relevances: np.ndarray) -> Iterator[Results]:
    """Each number of the context in the unit of `amount`."""
    if amount.is_year:
        return
    alike = _alike(stock.units, amount.unit) & ~stock.is_year
    near = stock.values[alike]
    signs = None if amount.is_fall else np.sign(near)
    yield Results("rounded", -0.5, abs(near), relevances[alike], lambda i: spelt(near[i]), signs)
    for unit in stock.unit_names:
        for factor, offset in conversions(unit, amount.unit):
            chosen = (stock.units == unit) & ~stock.is_year
            if not unit and amount.unit in CURRENCIES:
                chosen &= (stock.sizes % 1 == 0) & (amount.step < 1 or amount.value >= 5)
            given = stock.values[chosen]
            values = given * factor + offset
            yield Results(
                "converted",
                -0.7 if unit else -0.1,
                np.abs(values),
                relevances[chosen],
                lambda index, given=given, unit=unit: f"{spelt(given[index])} {unit}".strip(),  # type: ignore[misc]
                None if amount.is_fall else np.sign(values),
            )


def best_of(
    amount: Amount, written: str, offers: Iterable[Results], scales: set[float]
) -> tuple[Working, float] | None:
    """The working, and the amount's size in the terms of the context."""
    if not (results := [each for each in offers if len(each.values)]):
        return None
    values = np.concatenate([each.values for each in results])
    merits = np.concatenate([each.relevances - each.cost for each in results])
    owners = np.repeat(np.arange(len(results)), [len(each.values) for each in results])
    restated = np.array([each.way in ("rounded", "converted") for each in results])[owners]
    round_step = roundness(amount.value, amount.step)
    digits = len(str(round(abs(amount.value) / amount.step)))
    inexact = np.where(restated, 0.1, _INEXACT.get(digits + (amount.unit == "%"), 0.05))
    found = []
    # A table that does not state its scale may have the one that the claim gives.
    guessed = {amount.scale} - scales if len(scales) == 1 else set()
    for scale in sorted(
        each for each in scales | guessed if each <= max(amount.scale, abs(amount.value), 1)
    ):
        factor = amount.scale / scale
        size, step, grid = abs(amount.value) * factor, amount.step * factor, round_step * factor
        errors = np.abs(values - size)
        # Zeros at the end may be exact or rounded. One digit says too little to test a sum by.
        loose = max(step, min(grid, size / 5)) if amount.step >= 1 and not amount.is_year else step
        tolerances = np.where(restated | (size >= 10 * grid), loose, step) * 0.500001
        scores = merits - inexact * (errors > 1e-9 * size) - 0.3 * (errors > step) * ~restated
        # "Over 500" is no rounding of 487.
        fits = (errors <= tolerances) & (amount.side * (size - values) <= 1e-9 * size)
        if not (hits := np.flatnonzero(fits)).size:
            continue
        best = hits[scores[hits].argmax()]
        bar = scores[best] - _MARGIN
        chance = max(
            chance_among(values[merits >= bar], size, grid, 1e-9 * size),
            chance_among(values[merits - inexact >= bar], size, grid, max(step / 2, errors[best])),
        )
        score = scores[best] - (_GUESSED if scale in guessed else 0)
        is_likely = score >= _LEAST_MERIT and chance <= _MOST_CHANCE + 0.25 * max(0, score)
        is_exact = bool(errors[best] <= 1e-9 * size)
        is_likely |= is_exact and len(values) <= _FEW and chance <= _RARE
        if (restated[best] and scale not in guessed) or (is_likely and not restated[best]):
            found.append((score, best, chance, size, is_exact))
    if not found:
        return None
    _, best, chance, size, is_exact = max(found)
    owner, index = results[owners[best]], int(best - np.searchsorted(owners, owners[best]))
    shown = f"{owner.show(index)} {'=' if is_exact or owner.way == 'converted' else '≈'} {written}"
    is_reversed = owner.signs is not None and owner.signs[index] * amount.value < 0
    way = "other sign" if is_reversed else owner.way
    # An unusual calculation is less likely to be the one that was meant.
    relevance = float(owner.relevances[index])
    relevance = max(0.0, min(relevance, (relevance + float(merits[best])) / 2))
    return Working(amount.start, amount.end, way, chance, relevance, shown), size


def _alike(units: np.ndarray, unit: str) -> np.ndarray:
    """A number without a unit may have any."""
    if not unit:
        return np.ones(len(units), dtype=bool)
    # Pounds are money as well as weight.
    return (units == unit) | (units == "") | (units == {"lb": "£", "£": "lb"}.get(unit, ""))
