"""Judged matrices on disk, and replaying them as evidence. They hold numbers, never text.

A set is a folder of pieces. A piece is an immutable `.npz` for some questions of one data set:
`header` (JSON), `ids`, `labels/<model>/<rule>`, and one block `<premises>/<hypotheses>` for each
pair of text lists, which are named `<model>.answer` and `<model>.samples`.
"""

import json
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from hallusieve.errors import HallusieveError, InvalidCell, MissingEvidence, first_line
from hallusieve.files.atomic import atomic_path
from hallusieve.records import Floats, Ints, Mask, Part, Role
from hallusieve.text.hashing import digest

FORMAT_VERSION = 1
Blocks = Mapping[tuple[Role, Role], np.ndarray]

SELF_BLOCKS: list[tuple[Role, Role]] = [
    ("target", "target"),
    ("answer", "target"),
    ("target", "answer"),
]
CROSS_BLOCKS: list[tuple[Role, Role]] = [
    ("target", "verifier"),
    ("answer", "verifier"),
    ("verifier", "answer"),
]


def block_name(roles: tuple[Role, Role], target: str, verifier: str | None) -> str:
    texts = {
        "answer": f"{target}.answer",
        "target": f"{target}.samples",
        "verifier": f"{verifier}.samples",
    }
    return "/".join(texts[role] for role in roles)


def piece_path(folder: Path, dataset: str, number: int) -> Path:
    return folder / dataset / f"{number:03}.npz"


def write_piece(path: Path, settings: Mapping[str, Any], arrays: Mapping[str, Any]) -> None:
    """`settings` is all that decides the numbers. The pieces of a data set must agree on it."""
    header = json.dumps({"format": FORMAT_VERSION, "settings": settings}, sort_keys=True)
    with atomic_path(path) as scratch:
        np.savez_compressed(scratch, allow_pickle=False, header=header, **arrays)


def read_piece(path: Path) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """The settings and the arrays."""
    try:
        with np.load(path, allow_pickle=False) as file:
            arrays = dict(file)
        header = json.loads(str(arrays.pop("header")))
    except (OSError, ValueError, KeyError, EOFError, BadZipFile, zlib.error) as error:
        raise HallusieveError(f"{path} is not a matrix file: {first_line(error)}") from error
    if header["format"] > FORMAT_VERSION:
        raise HallusieveError(f"{path} has format {header['format']}: upgrade hallusieve.")
    return header["settings"], arrays


@dataclass(frozen=True)
class Replay:
    """A source over stored blocks. It calls no model."""

    size: int
    counts: Mapping[Role, int]
    blocks: Blocks

    def judged(
        self, premises: Role, hypotheses: Role, rows: Ints, wanted: Mask, part: Part
    ) -> Floats:
        if (premises, hypotheses) in self.blocks:
            block = self.blocks[premises, hypotheses]
            values = block[rows, part[0], part[1]].astype(float)
            if not np.isnan(values[wanted]).any():
                return values
        raise MissingEvidence(f"needs {premises}-{hypotheses} pairs that were not stored")


@dataclass(frozen=True)
class Matrices:
    """All the pieces of one data set, joined."""

    folder: Path
    settings: dict[str, Any]
    arrays: dict[str, np.ndarray]

    @property
    def ids(self) -> list[str]:
        return self.arrays["ids"].tolist()

    def only(self, ids: Collection[str]) -> "Matrices":
        """These questions, in the stored order."""
        kept = np.isin(self.arrays["ids"], list(ids))
        return replace(self, arrays={name: array[kept] for name, array in self.arrays.items()})

    def cells(self) -> list[tuple[str, str | None]]:
        """Each target alone, then with each of its verifiers."""
        return [(target, verifier) for target, verifier in self.settings["cells"]]

    def labels(self, target: str, rule: str) -> Ints:
        if f"labels/{target}/{rule}" not in self.arrays:
            raise InvalidCell(f"{self.folder} has no labels by the rule {rule} for {target}.")
        return self.arrays[f"labels/{target}/{rule}"].astype(int)

    def replay(
        self,
        target: str,
        verifier: str | None,
        samples: int = 10,
        verifier_samples: int = 10,
        seed: int = 0,
    ) -> Replay:
        """Of more stored samples than are wanted, seed 0 takes the first, and others shuffle."""
        counts: dict[Role, int] = {
            "answer": 1,
            "target": samples,
            "verifier": verifier_samples if verifier else 0,
        }
        blocks, models = self._blocks(target, verifier), {"target": target, "verifier": verifier}
        for role, stored in self.sample_counts(target, verifier).items():
            if counts[role] > stored:
                raise InvalidCell(f"{self.folder} holds only {stored} {role} samples.")
            if seed and counts[role] < stored:
                blocks = _reordered(blocks, role, self._shuffles(models[role], stored, seed))
        return Replay(len(self.ids), counts, blocks)

    def sample_counts(self, target: str, verifier: str | None) -> dict[Role, int]:
        blocks = self._blocks(target, verifier)
        return {role: block.shape[2] for (_, role), block in blocks.items() if role != "answer"}

    def _blocks(self, target: str, verifier: str | None) -> Blocks:
        if (target, verifier) not in self.cells():
            if target == verifier:
                raise InvalidCell(f"In {self.folder}, {target} cannot be its own verifier.")
            raise InvalidCell(f"{self.folder} has no matrices for {target} with {verifier}.")
        wanted = SELF_BLOCKS + CROSS_BLOCKS if verifier else SELF_BLOCKS
        return {roles: self.arrays[block_name(roles, target, verifier)] for roles in wanted}

    def _shuffles(self, model: str | None, stored: int, seed: int) -> Ints:
        """By a hash of the question, so that its samples do not depend on the other questions."""
        keys = [[digest(seed, model, each, i) for i in range(stored)] for each in self.ids]
        return np.argsort(keys, axis=1)


def _reordered(blocks: Blocks, role: Role, order: Ints) -> Blocks:
    """`order` is (question, sample). A block is (question, premise, hypothesis, verdict)."""
    questions, reordered = np.arange(len(order))[:, None], {}
    for (premises, hypotheses), block in blocks.items():
        if premises == role:
            block = block[questions, order]
        if hypotheses == role:
            block = block.swapaxes(1, 2)[questions, order].swapaxes(1, 2)
        reordered[premises, hypotheses] = block
    return reordered


def read_matrices(folder: Path, dataset: str) -> Matrices:
    paths = sorted((folder / dataset).glob("[0-9]*.npz"))
    if not paths:
        raise InvalidCell(f"There are no matrices in {folder / dataset}.")
    return _join(folder / dataset, tuple((path, path.stat().st_mtime_ns) for path in paths))


@lru_cache(maxsize=4)
def _join(folder: Path, versions: tuple[tuple[Path, int], ...]) -> Matrices:
    settings, pieces = zip(*(read_piece(path) for path, _ in versions), strict=True)
    if any(other != settings[0] for other in settings):
        raise HallusieveError(f"The pieces in {folder} were made with different settings.")
    arrays = {name: np.concatenate([piece[name] for piece in pieces]) for name in pieces[0]}
    return Matrices(folder, settings[0], arrays)
