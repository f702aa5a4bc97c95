"""Batches of rows of nearly equal length, the same for any number of processes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple

import numpy as np
import torch

from hallusieve.halluformer.inputs import Tokens
from hallusieve.records import Ints

# Rows are sorted within pools of this many batches: little padding, yet new batches every epoch.
_POOL_BATCHES = 50


class Batch(NamedTuple):
    """`rows` are row numbers. A process's weighted losses average to the whole batch's mean."""

    inputs: dict[str, torch.Tensor]
    labels: torch.Tensor
    rows: torch.Tensor
    weight: float


def pad(rows: Sequence[Tokens], pad_id: int) -> dict[str, torch.Tensor]:
    """Encoder inputs, padded on the right to the longest row."""
    longest = max(len(row.ids) for row in rows)

    def stacked(lists: Sequence[list[int]], filler: int) -> torch.Tensor:
        return torch.tensor([each + [filler] * (longest - len(each)) for each in lists])

    inputs = {
        "input_ids": stacked([row.ids for row in rows], pad_id),
        "attention_mask": stacked([[1] * len(row.ids) for row in rows], 0),
    }
    if rows[0].segments is not None:
        inputs["token_type_ids"] = stacked([row.segments or [] for row in rows], 0)
    return inputs


def length_grouped(lengths: Ints, batch_size: int, seed: Sequence[int]) -> list[Ints]:
    """Row numbers for each batch of one epoch. Every row comes once."""
    draws = np.random.default_rng(seed)
    order, pool_size = draws.permutation(len(lengths)), batch_size * _POOL_BATCHES
    batches = []
    for start in range(0, len(order), pool_size):
        pool = order[start : start + pool_size]
        pool = pool[np.argsort(lengths[pool], kind="stable")]
        batches += np.split(pool, range(batch_size, len(pool), batch_size))
    return [batches[i] for i in draws.permutation(len(batches))]


@dataclass
class Batches:
    """One process's share of each batch. `position` tells the epoch and the batches done in it.

    `collate` joins some `items` into a model's inputs. Items of like `lengths` share a batch.
    """

    items: Sequence[Any]
    labels: Sequence[int]
    lengths: Sequence[int]
    collate: Callable[[list[Any]], dict[str, torch.Tensor]]
    batch_size: int
    seed: int
    rank: int = 0
    processes: int = 1
    position: Callable[[], tuple[int, int]] | None = None

    def __len__(self) -> int:
        return ceil(len(self.items) / self.batch_size)

    def __iter__(self) -> Iterator[Batch]:
        # A generator asks at its first batch, which is after Lightning has restored its counters.
        epoch, done = self.position() if self.position else (0, 0)
        lengths = np.array(self.lengths)
        for rows in length_grouped(lengths, self.batch_size, (self.seed, epoch))[done:]:
            own = rows[self.rank :: self.processes]
            weight = self.processes / len(rows)
            if not len(own):
                # Every process must take each step, so one with no row repeats a row at weight 0.
                own, weight = rows[:1], 0.0
            yield Batch(
                self.collate([self.items[i] for i in own]),
                torch.tensor([self.labels[i] for i in own]),
                torch.from_numpy(own.copy()),
                weight,
            )

    # Lightning takes a loader with these two as resumable. Its own counters are all our state.
    def state_dict(self) -> dict[str, int]:
        return {}

    def load_state_dict(self, state: dict[str, int]) -> None:
        pass
