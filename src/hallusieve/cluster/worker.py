"""What runs on each worker: one detector, for all the batches that it gets."""

import logging
import os
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from logging.handlers import QueueHandler
from queue import SimpleQueue
from typing import Any, NamedTuple

import pyarrow as pa
import ray
from ray import cloudpickle

from hallusieve.cluster.ledger import SharedAllowance, SharedStore
from hallusieve.detector import Detector, Result
from hallusieve.errors import HallusieveError, described


class Reply(NamedTuple):
    results: list[Result]
    spent: Counter[str]
    warnings: list[str]


def _as_block(reply: Reply | HallusieveError) -> pa.Table:
    """One cell, so that Ray does not force the results into one schema."""
    return pa.table({"reply": pa.array([cloudpickle.dumps(reply)], pa.large_binary())})


def reply_in(block: pa.Table) -> Reply:
    reply = cloudpickle.loads(block["reply"][0].as_py())
    if isinstance(reply, HallusieveError):
        raise reply
    return reply


class _WorkerDetector(Detector):
    def __init__(self, settings: Mapping[str, Any], ledger: Any) -> None:
        super().__init__(**settings)
        self._calls.store = SharedStore(ledger)
        self._calls.allowance = SharedAllowance(self._settings.max_calls, ledger)


class Worker:
    """It is called with a reference to a batch of rows in Ray's object store."""

    def __init__(self, settings: Mapping[str, Any], folder: str, ledger: Any) -> None:
        self._settings, self._ledger = settings, ledger
        self._logged: SimpleQueue[logging.LogRecord] = SimpleQueue()
        # Settings may hold relative paths. A machine without the folder says which file it lacks.
        with suppress(OSError):
            os.chdir(folder)

    def __call__(self, block: pa.Table) -> pa.Table:
        """An error is returned, because Ray would log it and bury its message."""
        rows = ray.get(cloudpickle.loads(block["batch"][0].as_py()))
        try:
            before = self._detector.spent
            results = list(self._detector.score_many(rows))
        except HallusieveError as error:
            return _as_block(HallusieveError(str(error)))
        except Exception as error:
            return _as_block(HallusieveError(f"A worker met an unexpected {described(error)}."))
        warnings = [self._logged.get().getMessage() for _ in range(self._logged.qsize())]
        return _as_block(Reply(results, self._detector.spent - before, warnings))

    @cached_property
    def _detector(self) -> Detector:
        detector = _WorkerDetector(self._settings, self._ledger)
        # Only from here on, since the command has warned of the same settings.
        logging.getLogger("hallusieve").addHandler(QueueHandler(self._logged))
        return detector
