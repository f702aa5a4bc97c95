"""Judging every pair that the experiments read, and keeping the numbers as pieces."""

import logging
from dataclasses import asdict, replace
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from hallusieve.catalog import build, build_methods
from hallusieve.errors import HallusieveError, InvalidCell
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.labels import RULES, GoldLabeller
from hallusieve.evidence.matrices import (
    CROSS_BLOCKS,
    SELF_BLOCKS,
    block_name,
    piece_path,
    read_piece,
    write_piece,
)
from hallusieve.records import Config, Row
from hallusieve.runner.loading import load_questions, rows_and_models
from hallusieve.runner.run import Run
from hallusieve.sampling.base import Sampler

log = logging.getLogger(__name__)

Cells = list[tuple[str, str | None]]


def write_matrices(config: Config, run: Run) -> None:
    """Write the missing pieces of one data set, for all models. A shard takes every n-th piece."""
    export, dataset = config["export"], config["dataset"]["name"]
    if export["shard"] >= export["shards"]:
        raise HallusieveError(
            f"export.shard counts from 0, so it must be below export.shards={export['shards']}."
        )
    samplers = _available_samplers(config)
    # The rows are those of the first model; recordings of one data set share their questions.
    first = config["models"][next(iter(samplers))]
    of_first, methods = (
        {**config, "target": first, "verifier": None},
        build_methods(config["method"]),
    )
    rows, models = rows_and_models(of_first, load_questions(config), methods)
    if export["whole_texts"]:
        models = replace(models, judge=models.judge.of_whole_texts)
    targets, verifiers = (
        [name for name in export[role] or samplers if name in samplers]
        for role in ("targets", "verifiers")
    )
    cells: Cells = [(t, v) for t in targets for v in (None, *verifiers) if t != v]
    settings = {
        "dataset": dataset,
        "judge": config["judge"]["name"],
        "judge_fingerprint": models.judge.fingerprint,
        "models": {name: sampler.fingerprint for name, sampler in samplers.items()},
        "cells": [list(cell) for cell in cells],
        "sampling": asdict(models.plan),
    }

    size = export["piece_size"]
    for number in range(export["shard"], ceil(len(rows) / size), export["shards"]):
        path = piece_path(Path(export["folder"]), dataset, number)
        piece_rows = rows[number * size : (number + 1) * size]
        if path.exists():
            _check_same(path, settings, piece_rows)
            continue
        write_piece(path, settings, _judge_piece(piece_rows, models, samplers, cells, run.calls))
        log.info("Wrote %s", path)


def _available_samplers(config: Config) -> dict[str, Sampler]:
    samplers = {}
    for name, declaration in config["models"].items():
        try:
            samplers[name] = build(declaration, name)
        except InvalidCell as error:
            log.info("Leaving out %s: %s", name, error)
    if not samplers:
        raise InvalidCell(f"None of the models can answer dataset={config['dataset']['name']}.")
    return samplers


def _judge_piece(
    rows: list[Row], models: Models, samplers: dict[str, Sampler], cells: Cells, calls: Calls
) -> dict[str, Any]:
    arrays: dict[str, Any] = {"ids": [row.id for row in rows]}
    for target, verifier in cells:
        of_cell = replace(models, target=samplers[target], verifier=samplers.get(verifier or ""))
        source = LiveSource(rows, of_cell, calls)
        for roles in CROSS_BLOCKS if verifier else SELF_BLOCKS:
            block = Evidence(source).compare(*roles)
            arrays[block_name(roles, target, verifier)] = block.astype(np.float32)
        for rule in () if verifier else RULES:
            labels = GoldLabeller(rule)(rows, source.answers())
            arrays[f"labels/{target}/{rule}"] = np.array(labels, np.int8)
        if failures := source.failures:
            number, reason = failures.popitem()
            raise HallusieveError(f"Question {rows[number].id} failed: {reason}")
    return arrays


def _check_same(path: Path, settings: Config, rows: list[Row]) -> None:
    stored_settings, arrays = read_piece(path)
    differing = [key for key, value in settings.items() if stored_settings.get(key) != value]
    if arrays["ids"].tolist() != [row.id for row in rows]:
        differing.append("questions")
    if differing:
        raise HallusieveError(
            f"{path} exists with other {' and '.join(differing)}. Pieces are never overwritten: "
            "choose another export.folder."
        )
