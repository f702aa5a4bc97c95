"""Seeded splits by question: rows that share a key always stay together."""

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
            f"Cannot split {len(shuffled)} distinct questions into {folds} folds: "
            "there must be at least 2 folds, and a question for each."
        )
    fold_of = {key: position % folds for position, key in enumerate(shuffled)}
    return np.array([fold_of[key] for key in keys])


def cross_fitting_splits(
    keys: Sequence[str], folds: int, seed: int = 0, fit_rows: int | None = None
) -> list[tuple[Ints, Ints]]:
    """(rows to fit on, rows to test on) for each fold, with at most `fit_rows` of the former."""
    fold = fold_numbers(keys, folds, seed)
    order = np.argsort([digest("order", seed, key) for key in keys], kind="stable")
    return [(order[fold[order] != k][:fit_rows], np.flatnonzero(fold == k)) for k in range(folds)]
