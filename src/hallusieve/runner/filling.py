"""Putting a share of the samples and judged pairs that some jobs need into the store."""

import logging
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from itertools import product
from typing import Any

from hydra.core.hydra_config import HydraConfig
from hydra.experimental.callback import Callback
from omegaconf import DictConfig

from hallusieve.backends.progress import log_to_stderr
from hallusieve.catalog import build_labeller, build_methods
from hallusieve.errors import CallsFailed, HallusieveError, InvalidCell, MissingEvidence
from hallusieve.evaluation.labels import labels_of
from hallusieve.evidence import Evidence, LiveSource
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.job_stores import merge_job_stores
from hallusieve.evidence.matrices import CROSS_BLOCKS, SELF_BLOCKS
from hallusieve.methods.applying import apply
from hallusieve.methods.base import Learned, summaries_of
from hallusieve.records import Config
from hallusieve.runner.job import evaluate
from hallusieve.runner.loading import load_questions, rows_and_models
from hallusieve.runner.origin import origin_of, settings_hash
from hallusieve.runner.places import Attempts, open_store, shared_store_path
from hallusieve.runner.sweep import as_typed, jobs_of, launch_beside, swept_keys
from hallusieve.text.hashing import digest

log = logging.getLogger(__name__)


class SweepSteps(Callback):
    def on_multirun_start(self, config: DictConfig, **_: Any) -> None:
        """Jobs that start together on a cold store would each make the same model calls."""
        if config.hydra.launcher["_target_"].endswith("BasicLauncher"):
            return
        jobs = [job for job in jobs_of(config) if _needs_filling(job)]
        jobs = [job for job in jobs if not Attempts(job, origin_of(job)).done_already()]
        if not jobs or not (shards := jobs[0]["sweep"]["fill_shards"]):
            return

        import_paths = sys.path[:]

        def fill(_: DictConfig) -> None:
            log_to_stderr()
            # A worker on a cluster has not seen --config-dir.
            sys.path += [path for path in import_paths if path not in sys.path]
            _fill_shard(jobs, HydraConfig.get().job.num, shards)

        log.info("Sampling and judging for %d jobs first, in %d shards.", len(jobs), shards)
        launch_beside(config, fill, shards)
        for shared in {shared_store_path(job) for job in jobs}:
            merge_job_stores(shared, _store_name(jobs, "*"))

    def on_multirun_end(self, config: DictConfig, **_: Any) -> None:
        folder = config.hydra.sweep.dir
        print(f"\nCompare the runs: hallusieve report {folder}")
        if swept := swept_keys(config.hydra.sweeper, as_typed(config.hydra)):
            print(f"Or by one setting: hallusieve compare {folder} --by {swept[0]} -o table.tex")


def _needs_filling(job: Config) -> bool:
    return job["job"] == f"{evaluate.__module__}.{evaluate.__name__}" and not job["matrices"]


def _store_name(jobs: Sequence[Config], shard: int | str) -> str:
    """The name of a shard's own store, if it needs one."""
    return f"fill-{digest(list(map(settings_hash, jobs)))[:12]}-{shard}"


def _fill_shard(jobs: Sequence[Config], shard: int, shards: int) -> None:
    """Every n-th question, for one job after another."""
    for job in jobs:
        if devices := job["sweep"]["fill_devices"]:
            job = _on_device(job, devices[shard % len(devices)])
        try:
            with closing(open_store(job, _store_name(jobs, shard))) as store:
                _fill(job, slice(shard, None, shards), Calls(store, show_progress=True))
        except InvalidCell:
            continue  # The job says so itself when it is skipped.
        except HallusieveError as error:
            log.warning("Shard %d leaves its questions to the job itself: %s", shard, error)


def _fill(job: Config, share: slice, calls: Calls) -> None:
    named = build_methods(job["method"])
    rows, models = rows_and_models(job, load_questions(job), named)
    if not (rows := rows[share]):
        return
    labels_of(rows, models, calls, build_labeller(job["labels"], calls))
    methods, evidence = named.values(), Evidence(LiveSource(rows, models, calls))
    summaries = [each for method in methods for each in summaries_of(method)]
    evidence.expect(summaries)
    for alike, summary in product(evidence.alike(), summaries):
        with suppress(MissingEvidence, CallsFailed):
            evidence.take(alike).states(summary)
    # What is fitted cannot run on a shard, and may read any pair.
    if job["analysis"] or any(isinstance(method, Learned) for method in methods):
        for alike, roles in product(evidence.alike(), SELF_BLOCKS + CROSS_BLOCKS):
            with suppress(MissingEvidence):
                evidence.take(alike).compare(*roles)
    for method in methods:
        if not isinstance(method, Learned):
            apply(method, evidence)


def _on_device(settings: Any, device: str) -> Any:
    if not isinstance(settings, dict):
        return settings
    return {
        key: device if (key, value) == ("device", "auto") else _on_device(value, device)
        for key, value in settings.items()
    }
