"""Handing the command line to Hydra, and each composed config to its job."""

import logging
import os
import sys
from pathlib import Path
from typing import Any, cast

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException, MissingConfigException
from hydra.types import RunMode
from hydra.utils import get_method
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import MissingMandatoryValue, OmegaConfBaseException

from hallusieve.errors import HallusieveError, InvalidCell, first_line
from hallusieve.experiments.run import open_run
from hallusieve.paths import conf_folder
from hallusieve.reporting.console import show_closing

log = logging.getLogger(__name__)


def launch(arguments: list[str]) -> None:
    # Hydra reads its arguments from sys.argv, and prints tracebacks unless told to raise.
    original_arguments, sys.argv = sys.argv, ["hallusieve run", *arguments]
    os.environ["HYDRA_FULL_ERROR"] = "1"
    try:
        hydra.main(str(conf_folder()), "config", version_base="1.3")(_hydra_job)()
    except (HydraException, OmegaConfBaseException) as error:
        raise HallusieveError(_advice(error)) from error
    finally:
        sys.argv = original_arguments


def run_job(composed: DictConfig, group: str | None = None) -> Path:
    """Run one composed config and return its folder."""
    config = cast(
        dict[str, Any], OmegaConf.to_container(composed, resolve=True, throw_on_missing=True)
    )
    for key in ("seed", "limit"):
        if not isinstance(config[key], int) and (key, config[key]) != ("limit", None):
            raise HallusieveError(f"{key} must be a whole number, not {config[key]!r}.")
    job = get_method(config["job"])
    with open_run(config, group) as run:
        job(config, run)
        notes = [*run.notes, *filter(None, [config["note"]])]
        show_closing(notes, run.folder, run.tracker.location())
    return run.folder


def _hydra_job(composed: DictConfig) -> None:
    state = HydraConfig.get()
    if state.mode != RunMode.MULTIRUN:
        run_job(composed)
        return
    try:
        run_job(composed, group=Path(state.sweep.dir).name)
    except InvalidCell as error:
        log.warning("Skipping job %s: %s", state.job.num, error)
    except HallusieveError as error:
        # Hydra runs the other jobs and then raises only the first error.
        log.error("Job %s failed: %s", state.job.num, error)
        raise HallusieveError("Some jobs of the sweep failed: see their messages above.") from error


def _advice(error: Exception) -> str:
    if isinstance(error, MissingMandatoryValue):
        return f"Set {error.full_key}=... on the command line."
    if isinstance(error, MissingConfigException) and error.options:
        group, _, name = str(error.missing_cfg_file).rpartition("/")
        return f"There is no {group} named {name!r}. Choose from: {', '.join(error.options)}."
    return (
        f"{first_line(error)}\n`hallusieve run --help` lists the settings. A value with spaces, "
        "commas, brackets or accents needs inner quotes: \"dataset.path='my (1).csv'\"."
    )
