"""What is refused before Hydra writes a file or starts a job."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, cast

from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException
from hydra.experimental.callback import Callback
from omegaconf import DictConfig, OmegaConf, open_dict

from hallusieve.catalog import names
from hallusieve.errors import HallusieveError
from hallusieve.records import Config
from hallusieve.reporting.tracking import flatten
from hallusieve.runner.sweep import (
    Refusal,
    as_typed,
    composed_job,
    key_of,
    overrides_of,
    resolved,
    start_notes,
)
from hallusieve.runner.unused import Unused, unused_settings, why_unused
from hallusieve.sampling.server import refuse_secrets

log = logging.getLogger(__name__)

# No constructor takes these sections, so nothing would notice a key that is added to them.
_CLOSED = (
    "",
    "evaluation",
    "prompt",
    "paths",
    "sweep",
    "halluformer",
    "export",
    "study",
    "leaderboard",
    "inner_states",
)


class Checks(Callback):
    def on_run_start(self, config: DictConfig, **_: Any) -> None:
        settings = config.copy()
        with open_dict(settings):
            del settings["hydra"]
        with _refusing(config):
            _check([as_typed(config.hydra)], lambda job: resolved(settings, job))
        _name_replaced(as_typed(config.hydra))

    def on_multirun_start(self, config: DictConfig, **_: Any) -> None:
        with _refusing(config):
            _check(jobs := overrides_of(config), composed_job)
            start_notes(Path(config.hydra.sweep.dir), jobs)
        _name_replaced(as_typed(config.hydra))


def _name_replaced(overrides: Sequence[str]) -> None:
    """The last one wins, as it must for a script that takes further overrides."""
    last = {key_of(each): each for each in overrides}
    for override in dict.fromkeys(overrides):
        if (winner := last[key_of(override)]) != override and not override.startswith("~"):
            log.warning("warning: %s replaces the earlier %s.", winner, override)


@contextmanager
def _refusing(config: DictConfig) -> Iterator[None]:
    try:
        refuse_secrets(cast(Config, OmegaConf.to_container(config)))
        _refuse_typed_secrets(as_typed(config.hydra))
        yield
    except HallusieveError as error:
        raise Refusal(error) from error


def _refuse_typed_secrets(overrides: list[str]) -> None:
    """Each run records the whole command, with the values that are replaced or for other jobs."""
    parser = OverridesParser.create(GlobalHydra.instance().config_loader())
    for override in parser.parse_overrides(overrides):
        key, choices = override.key_or_group, [override]
        if override.is_choice_sweep():
            choices = [
                parser.parse_override(f"{key}={v}") for v in override.sweep_string_iterator()
            ]
        for choice in choices:
            refuse_secrets({key: choice.value()})


def _check(jobs: Sequence[Sequence[str]], settings_of: Callable[[Sequence[str]], Config]) -> None:
    """Refuse an override that affects none of its jobs, and a sweep with no usable job."""
    # The overrides that have affected no job so far, each with the latest reason.
    unproven = dict.fromkeys((override for job in jobs for override in job), "")
    # Hydra copies all of its configs to answer this.
    groups = GlobalHydra.instance().config_loader().list_groups("")
    faults = []
    for job in jobs:
        # Composing is slow, and one job that an override affects is proof enough.
        if job and unproven.keys().isdisjoint(job):
            continue
        try:
            config = settings_of(job)
            unused = unused_settings(config)
        except (HallusieveError, HydraException) as error:
            # Hydra reports its own errors, and ${hydra:...} has a value only inside the job.
            if isinstance(error, HydraException) or "HydraConfig was not set" in str(error):
                return
            faults.append(error)
            continue
        _check_names(config)
        for override in unproven.keys() & job:
            is_group = key_of(override) in groups or "@" in key_of(override)
            # A model or judge that is named for all jobs describes the cell and compares nothing.
            if is_group and all(override in other for other in jobs):
                del unproven[override]
            elif reason := _why_idle(override, job, config, unused, is_group):
                unproven[override] = reason
            else:
                del unproven[override]
    if jobs and len(faults) == len(jobs):
        raise faults[0]
    _refuse_idle({override: reason for override, reason in unproven.items() if reason})


def _refuse_idle(reasons: dict[str, str]) -> None:
    sentences = [
        ", ".join(each for each in reasons if reasons[each] == why)
        + f" cannot affect the run: {why}."
        for why in dict.fromkeys(reasons.values())
    ]
    if sentences:
        raise HallusieveError(" ".join(sentences))


def _why_idle(
    override: str, job: Sequence[str], config: Config, unused: Unused, is_group: bool
) -> str | None:
    key = key_of(override)
    is_closed = key.rpartition(".")[0] in _CLOSED and config["job"].startswith("hallusieve.")
    may_be_new = override.startswith("+") and is_closed and not is_group
    if not (may_be_new or why_unused(key, unused)):
        return None
    try:
        before = flatten(composed_job([other for other in job if other != override]))
    except (HallusieveError, HydraException):
        return None
    if may_be_new and not any(f"{each}.".startswith(f"{key}.") for each in before):
        unused = unused | {key: "there is no such setting"}
    # Interpolation may carry it to a setting that is read; restating a value misleads nobody.
    changed = [each for each, value in flatten(config).items() if before.get(each) != value]
    if is_group:
        changed = [key if each.startswith(f"{key}.") else each for each in changed]
    if changed and all(why_unused(each, unused) for each in changed):
        return why_unused(key, unused)
    return None


def _check_names(config: Config) -> None:
    """Names that a job looks up among what it has, and would pass over if they were misspelt."""
    methods, models = [*config["method"], *names("method")], list(config.get("models", ()))
    stored = Path(config.get("study", {}).get("folder", "")) / "matrices"
    choices = {
        "evaluation.baseline": methods,
        "analysis.*.beside": methods,
        "export.targets": models,
        "export.verifiers": models,
        "study.verifier": [*models, *names("model")],
        "study.judges": [*names("judge"), *(each.name for each in stored.glob("*"))],
        "study.datasets": [*names("dataset"), *(each.name for each in stored.glob("*/*"))],
    }
    for key, value in flatten(config).items():
        known = next((each for pattern, each in choices.items() if fnmatch(key, pattern)), None)
        if known is None or not value:
            continue
        for name in value if isinstance(value, list) else [value]:
            if name not in known:
                # Any packaged method passes, but only those that run are worth suggesting.
                offered = config["method"] if known is methods else dict.fromkeys(known)
                raise HallusieveError(
                    f"{key} cannot be {name!r}. Choose from: {', '.join(offered)}."
                )
