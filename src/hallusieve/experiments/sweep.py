"""What happens around the jobs of a sweep."""

import json
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from hydra import compose
from hydra._internal.callbacks import Callbacks
from hydra._internal.core_plugins.basic_sweeper import BasicSweeper
from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.plugins import Plugins
from hydra.errors import HydraException
from hydra.experimental.callback import Callback
from hydra.types import HydraContext
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from hallusieve.errors import HallusieveError
from hallusieve.experiments.filling import fill_shard, needs_filling, stores_of
from hallusieve.experiments.places import Config, is_finished, run_folder, shared_store_path
from hallusieve.job_stores import merge_job_stores
from hallusieve.progress import log_to_stderr
from hallusieve.reporting.runs import SWEEP_FORMAT_VERSION

log = logging.getLogger(__name__)


def resolved(composed: DictConfig) -> dict[str, Any]:
    config = cast(
        dict[str, Any], OmegaConf.to_container(composed, resolve=True, throw_on_missing=True)
    )
    for key in ("seed", "limit"):
        if not isinstance(config[key], int) and (key, config[key]) != ("limit", None):
            raise HallusieveError(f"{key} must be a whole number, not {config[key]!r}.")
    return config


def note_job(sweep: Path, number: int, config: Config, status: str, reason: str = "") -> None:
    """Runs are shared between sweeps, so a sweep's folder only points to them."""
    job = {
        "format": SWEEP_FORMAT_VERSION,
        "run": os.path.relpath(run_folder(config), sweep),
        "overrides": list(HydraConfig.get().overrides.task),
        "status": status,
        "reason": reason,
    }
    (sweep / f"job-{number:04}.json").write_text(json.dumps(job) + "\n", encoding="utf-8")


class SweepSteps(Callback):
    def on_multirun_start(self, config: DictConfig, **_: Any) -> None:
        """Jobs that start together on a cold store would each make the same model calls."""
        if config.hydra.launcher["_target_"].endswith("BasicLauncher"):
            return
        jobs = [job for job in _jobs(config) if needs_filling(job) and not is_finished(job)]
        if not jobs or not (shards := jobs[0]["sweep"]["fill_shards"]):
            return

        def fill(_: DictConfig) -> None:
            log_to_stderr()
            fill_shard(jobs, HydraConfig.get().job.num, shards)

        log.info("Sampling and judging for %d jobs first, in %d shards.", len(jobs), shards)
        context = HydraContext(GlobalHydra.instance().config_loader(), Callbacks())
        launcher = Plugins.instance().instantiate_launcher(
            hydra_context=context, task_function=fill, config=config
        )
        launcher.launch([[]] * shards, initial_job_idx=0)
        for shared in {shared_store_path(job) for job in jobs}:
            merge_job_stores(shared, stores_of(jobs, "*"))

    def on_multirun_end(self, config: DictConfig, **_: Any) -> None:
        print(f"\nCompare the runs: hallusieve report {config.hydra.sweep.dir}")


def _jobs(config: DictConfig) -> Iterator[Config]:
    """Each job's settings. A job with bad ones says so itself, when its turn comes."""
    swept = [f"{key}={value}" for key, value in (config.hydra.sweeper.get("params") or {}).items()]
    parser = OverridesParser.create(GlobalHydra.instance().config_loader())
    overrides = parser.parse_overrides([*swept, *config.hydra.overrides.task])
    for job in BasicSweeper.split_arguments(overrides, None)[0]:
        with suppress(HallusieveError, HydraException, OmegaConfBaseException):
            yield resolved(compose(config.hydra.job.config_name, job))
