"""What happens around the jobs of a sweep."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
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
from hydra.types import HydraContext
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from hallusieve.catalog import build
from hallusieve.data.questions import JUDGED, is_answered
from hallusieve.errors import HallusieveError
from hallusieve.files.versioned import write_versioned
from hallusieve.reporting.runs import SWEEP_FORMAT_VERSION
from hallusieve.runner.places import Config, run_folder
from hallusieve.sampling.base import SamplingPlan


def resolved(composed: DictConfig, overrides: Iterable[str]) -> dict[str, Any]:
    config = cast(
        dict[str, Any], OmegaConf.to_container(composed, resolve=True, throw_on_missing=True)
    )
    for key in ("seed", "limit"):
        if not isinstance(config[key], int) and (key, config[key]) != ("limit", None):
            raise HallusieveError(f"{key} must be a whole number, not {config[key]!r}.")
    config["dataset"] = _as_read(config, {each.partition("=")[0].lstrip("+") for each in overrides})
    return config


def _as_read(config: Config, overridden: Collection[str]) -> Config:
    """Write down how a file of generations is read, so that the run's folder is named by it.

    Its rows keep all their samples, unless a number of samples was asked for.
    """
    dataset, sampling = config["dataset"], config["sampling"]
    # The job itself says what is wrong with a file.
    with suppress(HallusieveError):
        if "answer_is" in dataset and is_answered(build(dataset, "the data set").load().rows):
            counts = {
                key: sampling[key]
                for key in ("samples", "verifier_samples")
                if {"sampling.samples", f"sampling.{key}"} & {*overridden}
                or sampling[key] != getattr(SamplingPlan, key)
            }
            return {**dataset, **counts} | {"answer_is": dataset["answer_is"] or JUDGED}
    return dataset


def note_job(sweep: Path, number: int, config: Config, status: str, reason: str = "") -> None:
    """Runs are shared between sweeps, so a sweep's folder only points to them."""
    job = {
        "run": os.path.relpath(run_folder(config), sweep),
        "overrides": list(HydraConfig.get().overrides.task),
        "status": status,
        "reason": reason,
    }
    write_versioned(sweep / f"job-{number:04}.json", SWEEP_FORMAT_VERSION, job)


def jobs_of(config: DictConfig) -> Iterator[Config]:
    """Each job's settings. A job with bad ones says so itself, when its turn comes."""
    swept = [f"{key}={value}" for key, value in (config.hydra.sweeper.get("params") or {}).items()]
    parser = OverridesParser.create(GlobalHydra.instance().config_loader())
    overrides = parser.parse_overrides([*swept, *config.hydra.overrides.task])
    for job in BasicSweeper.split_arguments(overrides, None)[0]:
        with suppress(HallusieveError, HydraException, OmegaConfBaseException):
            yield resolved(compose(config.hydra.job.config_name, job), job)


def launch_beside(config: DictConfig, task: Callable[[DictConfig], None], copies: int) -> None:
    """Run a task through the sweep's own launcher, and so on its workers."""
    context = HydraContext(GlobalHydra.instance().config_loader(), Callbacks())
    launcher = Plugins.instance().instantiate_launcher(
        hydra_context=context, task_function=task, config=config
    )
    launcher.launch([[]] * copies, initial_job_idx=0)
