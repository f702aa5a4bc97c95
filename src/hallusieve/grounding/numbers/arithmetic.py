"""Everything that a few operands give in a step or two, and the odds of meeting one by chance."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from hallusieve.grounding.numbers.labels import words_of
from hallusieve.grounding.numbers.records import Amount, spelt


class Operand(NamedTuple):
    """`row` is -1 for what was worked out, and `period` is the year that its label names."""

    value: float
    unit: str
    relevance: float
    row: int = -1
    column: str = ""
    period: int = 0
    is_year: bool = False


class Results(NamedTuple):
    """Values that one way explains. The less usual the way, the higher its `cost`."""

    way: str
    cost: float | np.ndarray
    values: np.ndarray
    relevances: np.ndarray
    show: Callable[[int], str]
    # 0 where the result may be written with either sign.
    signs: np.ndarray | None = None
    is_named: bool = False


class Formula(NamedTuple):
    """Each operand has a role: in the Unit of the result, a Percentage, Alike, or any (".")."""

    shown: str
    roles: str
    gives: str
    cost: float
    work: Callable[..., np.ndarray]


_FORMULAS = (
    Formula("{} + {}", "UU", "any", 0.05, lambda a, b: a + b),
    Formula("{} − {}", "UU", "any", 0.0, lambda a, b: a - b),
    Formula("({} + {}) / 2", "UU", "any", 0.2, lambda a, b: (a + b) / 2),
    Formula("{} × {}", "U.", "amount", 0.1, lambda a, b: a * b),
    Formula("{} / {}", "U.", "amount", 0.2, lambda a, b: a / b),
    Formula("{} / {}", "AA", "bare", 0.2, lambda a, b: a / b),
    Formula("{} / {}", "AA", "%", 0.0, lambda a, b: 100 * a / b),
    Formula("({0} − {1}) / {1}", "AA", "%", 0.1, lambda a, b: 100 * (a - b) / b),
    Formula("{0} / ({0} + {1})", "AA", "%", 0.3, lambda a, b: 100 * a / (a + b)),
    Formula("100% − {}%", "P", "%", 0.0, lambda a: 100 - a),
    Formula("{} × {}%", "UP", "amount", 0.0, lambda a, b: a * b / 100),
    Formula("{} + {}%", "UP", "amount", 0.0, lambda a, b: a * (1 + b / 100)),
    Formula("{} − {}%", "UP", "amount", 0.0, lambda a, b: a * (1 - b / 100)),
    Formula("{} × 12", "U", "amount", 0.45, lambda a: a * 12),
    Formula("{} / 12", "U", "amount", 0.5, lambda a: a / 12),
    Formula("{} × 2", "U", "amount", 0.45, lambda a: a * 2),
    Formula("{} / 2", "U", "amount", 0.45, lambda a: a / 2),
    Formula("{} + {} + {}", "UUU", "any", 0.3, lambda a, b, c: a + b + c),
    Formula("({} + {} + {}) / 3", "UUU", "any", 0.35, lambda a, b, c: (a + b + c) / 3),
    Formula("({} + {}) / {}", "AAA", "%", 0.4, lambda a, b, c: 100 * (a + b) / c),
    Formula("({} + {}) / {}", "AAA", "bare", 0.6, lambda a, b, c: (a + b) / c),
    Formula("{0} / ({0} + {1} + {2})", "AAA", "%", 0.45, lambda a, b, c: 100 * a / (a + b + c)),
    Formula("({0} − {1}) / {0}", "AA", "%", 0.45, lambda a, b: 100 * (a - b) / a),
    Formula("{} + {} − {}", "UUU", "amount", 0.5, lambda a, b, c: a + b - c),
    Formula("{} − {} − {}", "UUU", "amount", 0.45, lambda a, b, c: a - b - c),
    Formula("{} × {} + {}", "U.U", "amount", 0.6, lambda a, b, c: a * b + c),
    Formula("({} − {}) × {}", "AAU", "amount", 0.65, lambda a, b, c: (a - b) * c),
)
_CHANGES = ("{} − {}", "({0} − {1}) / {1}")
_SUMS = ("{} + {}", "{} + {} + {}")
_MEANS = ("({} + {}) / 2", "({} + {} + {}) / 3")
# Which operand a change in percent starts from.
_BASES = {"({0} − {1}) / {1}": 1, "({0} − {1}) / {0}": 0}
# Nobody gives a mean without saying so.
MEAN_NAMES = words_of(
    "average mean avg midpoint each per durchschnitt durchschnittlich schnitt moyenne moyen "
    "promedio media medio gemiddeld gemiddelde"
)
# A formula costs less where the claim or the question names it.
_NAMES = {
    shown: words_of(names)
    for formulas, names in (
        (_CHANGES, "change difference increase decrease growth grew rose fell decline up down"),
        (_SUMS, "sum total combined together altogether"),
        (_MEANS, "average mean"),
        (("{} − {} − {}", "{} + {} − {}"), "left leaves remaining remainder"),
        (("{} / {}", "({} + {}) / {}"), "ratio proportion margin"),
        (("({0} − {1}) / {0}",), "margin discount"),
    )
    for shown in formulas
}
_NAMED = -0.2
# How many of the operands a formula of one, two or three may choose from.
REACH = {1: 6, 2: 20, 3: 7}


def calculations(
    operands: Sequence[Operand], target: Amount, words: frozenset[str]
) -> Iterator[Results]:
    """`operands` begin with the most relevant, and `words` are those around the target."""
    if not operands:
        return
    values, units, relevances, rows, columns, periods, years = map(
        np.array, zip(*operands, strict=True)
    )
    sizes, bare = np.abs(values), units == ""
    # What each role costs an operand, and each pair of operands.
    other = np.inf if target.unit else np.where(units == "%", 0.3, 0.1)
    roles = {
        "U": np.where(
            units == target.unit, 0, np.where(bare, 0.25 if target.unit == "%" else 0.1, other)
        ),
        "P": np.where(units == "%", 0, np.inf),
        "A": np.where(units == "%", 0.3, 0),
        ".": np.where((units == "%") | ((units == target.unit) & ~bare), np.inf, 0),
    }
    same_row = (rows[:, None] == rows) | (rows[:, None] < 0) | (rows < 0)
    apart = np.where(same_row, 0, np.where(columns[:, None] == columns, 0.1, 0.3))
    unlike = np.where(units[:, None] == units, 0, np.where(bare[:, None] | bare, 0.05, np.inf))
    unlike += 0.1 * np.abs(np.log10(sizes[:, None] / sizes))
    kinds = ("any", "%") if target.unit == "%" else ("any", "amount", target.unit or "bare")
    for formula in _FORMULAS:
        if formula.gives not in kinds or _is_ruled_out(formula, target, words):
            continue
        picks = _picks(len(operands), len(formula.roles))
        cost = formula.cost + roles[formula.roles[0]][picks[0]]
        if is_named := not words.isdisjoint(_NAMES.get(formula.shown, ())):
            cost += _NAMED
        for role, pick in zip(formula.roles[1:], picks[1:], strict=True):
            cost += roles[role][pick] + apart[picks[0], pick]
            if role == formula.roles[0]:
                cost += unlike[picks[0], pick]
        if years.any():
            cost[~_of_years(formula, years[picks], target)] = np.inf
        cost[_has_wrong_base(formula, picks, sizes, periods, target)] = np.inf
        if not (keep := cost < np.inf).any():
            continue
        picks, cost = picks[:, keep], cost[keep]
        terms = values[picks]
        if formula.shown not in _CHANGES:
            results = formula.work(*sizes[picks])
            signs = np.where((terms < 0).any(0), 0, np.sign(results))
            # Of "a + b − c" and "c − a − b", the one with the claim's sign is meant.
            cost += 0.1 * (signs * target.value < 0)
            show = _show(formula, sizes[picks])
            relevance = _joint(relevances[picks])
            yield Results("calculated", cost, abs(results), relevance, show, signs, is_named)
            continue
        changes = _changes(formula, terms, periods[picks], target)
        # "It rose by 5% in 2024" need not name the year before.
        is_yearly = same_row[picks[0], picks[1]] & (periods[picks[0]] - periods[picks[1]] == 1)
        is_implied = is_yearly & (sum(map(str.isdigit, words)) == 1)
        relevance = np.where(is_implied, relevances[picks[0]], _joint(relevances[picks]))
        yield changes._replace(cost=cost + changes.cost, relevances=relevance, is_named=is_named)


def _is_ruled_out(formula: Formula, target: Amount, words: frozenset[str]) -> bool:
    if formula.shown in _MEANS:
        return words.isdisjoint(MEAN_NAMES)
    return formula.shown in _SUMS and target.is_no_sum


def _has_wrong_base(
    formula: Formula, picks: np.ndarray, sizes: np.ndarray, periods: np.ndarray, target: Amount
) -> np.ndarray:
    """A rise is a share of the smaller number, and a fall of the larger, unless years say which."""
    if (base := _BASES.get(formula.shown)) is None:
        return np.zeros(picks.shape[1], dtype=bool)
    bases, others = picks[base], picks[1 - base]
    is_earlier = (periods[bases] > 0) & (periods[bases] < periods[others])
    direction = target.is_rise - target.is_fall
    return np.asarray((direction * (sizes[others] - sizes[bases]) < 0) & ~is_earlier)


def _joint(relevances: np.ndarray) -> np.ndarray:
    """The least relevant operand counts most."""
    return np.asarray(relevances.sum(0) / len(relevances) + relevances.min(0)) / 2


def _changes(formula: Formula, values: np.ndarray, periods: np.ndarray, target: Amount) -> Results:
    """A change runs from the earlier year to the later one, and has no sign without years."""
    later, earlier = periods
    is_dated = (later != earlier) & (earlier > 0) & (later > 0)
    # Accounts put costs in brackets too, so only a turn between loss and profit keeps its signs.
    is_turn = is_dated & (values[0] * values[1] < 0)
    terms = np.where(is_turn, values, np.abs(values))
    results = formula.work(*terms)
    has_sign = is_dated & ((values > 0).all(0) | (is_turn & (formula.gives == "any")))
    signs = has_sign * np.sign(results) * np.sign(later - earlier) * (-1 if target.is_fall else 1)
    cost = np.where(
        is_dated, np.where(later > earlier, -0.05, 0.2), 0.02 * (results * target.value < 0)
    )
    show = _show(formula, terms)
    return Results("calculated", cost, abs(results), np.zeros(len(results)), show, signs)


def _of_years(formula: Formula, years: np.ndarray, target: Amount) -> np.ndarray:
    """A year gives another year, or the time until one."""
    count = years.sum(0)
    if target.is_year and formula.shown in ("{} + {}", "{} − {}"):
        return (count == 0) | (years[0] & (count == 1))
    if target.unit in ("", "year") and formula.shown == "{} − {}":
        return count != 1
    return count == 0


def _show(formula: Formula, terms: np.ndarray) -> Callable[[int], str]:
    return lambda index: formula.shown.format(*map(spelt, terms[:, index]))


@cache
def _picks(count: int, arity: int) -> np.ndarray:
    orders = permutations(range(min(count, REACH[arity])), arity)
    return np.array(list(orders), dtype=int).reshape(-1, arity).T


def roundness(value: float, step: float) -> float:
    """The place of the last digit that is not a zero: 100 for 2,400."""
    digits = str(round(abs(value) / step))
    return step * 10.0 ** (len(digits) - max(1, len(digits.rstrip("0"))))


def chance_among(values: np.ndarray, size: float, grid: float, tolerance: float) -> float:
    """The share of the equally round numbers around `size` that one of the values would excuse."""
    reach = max(5.0, size / grid / 2)
    steps = (values - size) / grid
    steps = steps[np.abs(steps) <= reach + 0.5]
    nearest = np.rint(steps)
    excused = set(nearest[np.abs(steps - nearest) * grid <= tolerance].tolist()) - {0.0}
    return min(1.0, float((len(excused) + 0.5) / (reach + min(reach, size / grid) + 0.5)))
