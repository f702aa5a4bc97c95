"""What happens around the jobs of a sweep."""

import json
import os
from collections.abc import Callable, Iterator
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

from hallusieve.errors import HallusieveError
from hallusieve.reporting.runs import SWEEP_FORMAT_VERSION
from hallusieve.runner.places import Config, run_folder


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


def jobs_of(config: DictConfig) -> Iterator[Config]:
    """Each job's settings. A job with bad ones says so itself, when its turn comes."""
    swept = [f"{key}={value}" for key, value in (config.hydra.sweeper.get("params") or {}).items()]
    parser = OverridesParser.create(GlobalHydra.instance().config_loader())
    overrides = parser.parse_overrides([*swept, *config.hydra.overrides.task])
    for job in BasicSweeper.split_arguments(overrides, None)[0]:
        with suppress(HallusieveError, HydraException, OmegaConfBaseException):
            yield resolved(compose(config.hydra.job.config_name, job))


def launch_beside(config: DictConfig, task: Callable[[DictConfig], None], copies: int) -> None:
    """Run a task through the sweep's own launcher, and so on its workers."""
    context = HydraContext(GlobalHydra.instance().config_loader(), Callbacks())
    launcher = Plugins.instance().instantiate_launcher(
        hydra_context=context, task_function=task, config=config
    )
    launcher.launch([[]] * copies, initial_job_idx=0)
