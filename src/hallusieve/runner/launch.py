"""Handing the command line to Hydra, and each composed config to its job."""

import logging
import os
import sys
from argparse import ArgumentParser
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import cast

import hydra
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from hydra.types import RunMode
from hydra.utils import get_method
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import ConfigAttributeError, OmegaConfBaseException
from yaml import YAMLError

from hallusieve.backends.progress import log_to_stderr
from hallusieve.catalog import Catalog
from hallusieve.errors import HallusieveError, InvalidCell, first_line
from hallusieve.files.paths import conf_folder
from hallusieve.records import Config
from hallusieve.reporting.console import show_closing
from hallusieve.reporting.run_format import JobNote, Origin
from hallusieve.runner.inputs import cached_commit, hub_models
from hallusieve.runner.origin import origin_of
from hallusieve.runner.places import Attempts
from hallusieve.runner.roles import offered_models
from hallusieve.runner.run import open_run, uses_several_processes
from hallusieve.runner.stopping import stoppable
from hallusieve.runner.sweep import Refusal, as_typed, key_of, note_job, resolved, swept_keys
from hallusieve.runner.unused import unused_settings, why_unused
from hallusieve.sampling.server import refuse_secrets

log = logging.getLogger(__name__)

_SOME_FAILED = (
    "Some jobs of the sweep failed: see their messages above, or `hallusieve report {}`. "
    "The same command does what is missing."
)


def launch(arguments: list[str]) -> None:
    # First, because Hydra's errors quote the arguments.
    for name, _, value in (each.partition("=") for each in arguments):
        refuse_secrets({key_of(name): value}, whole=False)
    typed = arguments
    # Hydra's parser refuses a flag that stands between two overrides.
    arguments = sorted(arguments, key=lambda each: each.startswith("-") or "=" not in each)
    # Hydra reads its arguments from sys.argv, and prints tracebacks unless told to raise.
    original_arguments, sys.argv = sys.argv, ["hallusieve run", *arguments]
    os.environ["HYDRA_FULL_ERROR"] = "1"

    catalog = Catalog.of(_config_dir(arguments))

    def job(composed: DictConfig) -> None:
        # Lightning starts the further processes of a DDP job from sys.argv.
        sys.argv = [original_arguments[0], "run", *arguments]
        log_to_stderr()
        catalog.make_importable()
        _hydra_job(composed, typed)

    try:
        with offered_models(catalog):
            hydra.main(str(conf_folder()), "config", version_base="1.3")(stoppable(job))()
    except Refusal as refusal:
        raise refusal.args[0] from None
    except (HydraException, OmegaConfBaseException) as error:
        raise HallusieveError(_advice(error, catalog)) from error
    except YAMLError as error:
        raise HallusieveError(
            f"A config is not valid YAML: {' '.join(str(error).split())}"
        ) from error
    except BrokenExecutor as error:
        raise HallusieveError(
            "A job's process was killed, perhaps for lack of memory. The same command does what "
            "is missing; lower hydra.launcher.n_jobs first."
        ) from error
    finally:
        sys.argv = original_arguments


def run_job(config: Config, origin: Origin, name: str, group: str | None = None) -> Path:
    """Returns the run's folder."""
    job, models = get_method(config["job"]), _used_hub_models(config)
    with open_run(config, origin, name, group) as run:
        job(config, run)
        run.models = {model: commit for model in models if (commit := cached_commit(model))}
        location = run.tracker.location()
    if run.is_main:
        show_closing([*run.notes, *filter(None, [config["note"]])], run.folder, location)
    return run.folder


def _used_hub_models(config: Config) -> list[str]:
    named = list(hub_models(config))
    unused = unused_settings(config) if named else {}
    return [model for key, model in named if not why_unused(f"{key}.revision", unused)]


def _config_dir(arguments: list[str]) -> str | None:
    parser = ArgumentParser("hallusieve run", add_help=False, allow_abbrev=False)
    parser.add_argument("--config-dir", "-cd")
    return parser.parse_known_args([a for a in arguments if a != "-c"])[0].config_dir


def _hydra_job(composed: DictConfig, arguments: list[str]) -> None:
    state = HydraConfig.get()
    overrides = as_typed(state)
    if state.mode != RunMode.MULTIRUN:
        try:
            config = resolved(composed, overrides)
            run_job(config, origin_of(config, arguments), _name(overrides) or "defaults")
        except HallusieveError as error:
            raise Refusal(error) from error
        return
    _check_sweepable(
        cast(Config, OmegaConf.to_container(composed.trainer)), state.launcher["_target_"]
    )
    sweep, number = Path(state.sweep.dir), state.job.num
    try:
        config = resolved(composed, overrides)
        origin = origin_of(config, arguments)
        if folder := Attempts(config, origin).done_already():
            log.info("Job %s is done already, in %s.", number, folder)
        else:
            swept = swept_keys(state.sweeper, arguments)
            name = _name([each for each in overrides if key_of(each) in swept] or overrides)
            group = f"{', '.join(swept)[:80]} {sweep.name}".strip()
            folder = run_job(config, origin, name or "defaults", group)
        note_job(sweep, number, JobNote(os.path.relpath(folder, sweep), overrides, "done"))
    except InvalidCell as error:
        log.warning("Skipping job %s: %s", number, error)
        note_job(sweep, number, JobNote(None, overrides, "skipped", str(error)))
    except Exception as error:
        # Hydra runs the other jobs and then raises only the first error.
        log.error("Job %s failed: %s", number, error)
        note_job(sweep, number, JobNote(None, overrides, "failed", first_line(error)))
        if isinstance(error, HallusieveError):
            raise HallusieveError(_SOME_FAILED.format(sweep)) from error
        raise


def _name(overrides: list[str]) -> str:
    """For a list of runs, where the end of a long name is cut off."""
    kept = [each for each in overrides if not key_of(each).startswith(("logger", "paths", "sweep"))]
    return " ".join(each.lstrip("+").removeprefix("sampling.") for each in kept)[:120]


def _check_sweepable(trainer: Config, launcher: str) -> None:
    if not uses_several_processes(trainer):
        return
    spawns = trainer.get("strategy") == "ddp_spawn" and trainer.get("num_nodes", 1) == 1
    if not spawns or not launcher.endswith("BasicLauncher"):
        raise HallusieveError(
            "Sweep DDP jobs with trainer=ddp_spawn, on one node and with Hydra's default launcher. "
            "With plain ddp every process would start the whole sweep again, and parallel jobs "
            "would fight over the same devices. For several nodes, give each job its own command."
        )


def _advice(error: Exception, catalog: Catalog) -> str:
    if isinstance(error, OverrideParseException):
        return (
            f"Cannot read {key_of(error.override)}=...: a value with spaces, commas, brackets or "
            "accents needs inner quotes, as in \"dataset.path='my (1).csv'\"."
        )
    cause = error.__cause__
    if isinstance(cause, ConfigAttributeError) and isinstance(cause.parent_node, DictConfig):
        known = (str(key) for key in cause.parent_node if key not in ("_target_", "hydra"))
        return f"There is no setting {cause.full_key}. Choose from: {', '.join(known)}."
    if isinstance(error, MissingConfigException):
        group, _, name = str(error.missing_cfg_file).rpartition("/")
        if options := error.options or catalog.names(group):
            return f"There is no {group} named {name!r}. Choose from: {', '.join(options)}."
    return f"{' '.join(str(error).split())[:300].rstrip('.')}. See `hallusieve run --help`."
