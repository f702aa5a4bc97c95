"""Seeded splits by group: rows that share a key always stay together."""

from collections.abc import Sequence

import numpy as np

from hallusieve.errors import HallusieveError
from hallusieve.records import Ints
from hallusieve.text.hashing import digest


def fold_numbers(keys: Sequence[str], folds: int, seed: int = 0) -> Ints:
    """Each row's fold. It ignores labels and row order, so every method and cell gets the same."""
    shuffled = sorted(set(keys), key=lambda key: digest("fold", seed, key))
    if not 2 <= folds <= len(shuffled):
        raise HallusieveError(
            f"Cannot split {len(shuffled)} distinct questions or groups into {folds} folds: "
            "there must be at least 2 folds, and a group for each."
        )
    fold_of = {key: position % folds for position, key in enumerate(shuffled)}
    return np.array([fold_of[key] for key in keys])


def cross_fitting_splits(
    keys: Sequence[str], folds: int, seed: int = 0, fit_rows: int | None = None
) -> list[tuple[Ints, Ints]]:
    """(rows to fit on, rows to test on) for each fold, with at most `fit_rows` of the former."""
    fold = fold_numbers(keys, folds, seed)
    order = shuffled_rows(keys, seed)
    return [(order[fold[order] != k][:fit_rows], np.flatnonzero(fold == k)) for k in range(folds)]


def shuffled_rows(keys: Sequence[str], seed: int) -> Ints:
    return np.argsort([digest("order", seed, key) for key in keys], kind="stable")


def group_numbers(keys: Sequence[str]) -> Ints:
    """Counted in the order in which they first appear."""
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], int)


def halves(labels: Ints, groups: Ints, seed: int) -> tuple[Ints, Ints]:
    """The groups of each class, and the mixed ones, are halved at random.

    Files are often sorted by label or by time. `groups` are as `group_numbers` gives them.
    """
    sizes = np.bincount(groups)
    wrong = np.bincount(groups, labels)
    kinds = np.select([wrong == 0, wrong == sizes], [0, 1], 2)
    order = np.random.default_rng(seed).permutation(len(sizes))
    rows = np.split(np.argsort(groups, kind="stable"), sizes.cumsum()[:-1])
    first, second = (
        [row for kind in range(3) for g in order[kinds[order] == kind][start::2] for row in rows[g]]
        for start in (1, 0)
    )
    return np.array(first, int), np.array(second, int)


def independent_rows(groups: Ints) -> float:
    """How many separate rows these are worth, if the rows of a group always agree (Kish)."""
    return len(groups) ** 2 / max(int((np.bincount(groups) ** 2).sum()), 1)
