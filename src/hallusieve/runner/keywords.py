"""From the arguments of `hallusieve.evaluate` to the settings and methods that a run would have."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from os import PathLike
from typing import Any

import yaml

from hallusieve.calibration.calibration import Rules
from hallusieve.catalog import MODEL_ROLES, Catalog, build_methods, checked, resolved
from hallusieve.detector.choices import (
    choose_method,
    judge_declaration,
    name_of,
    sampler_declaration,
    verifier_declaration,
)
from hallusieve.errors import HallusieveError
from hallusieve.files.paths import conf_folder
from hallusieve.files.scalars import plain
from hallusieve.methods.base import Method, needs_logprobs
from hallusieve.records import Config
from hallusieve.runner.settings import check_values

Methods = str | Method | Iterable[str | Method] | Mapping[str, str | Method]

_OF_SAMPLING = "samples verifier_samples temperature answer_temperature max_new_tokens single_line"
_OF_MODELS = {
    "judge": ("judge", "judge_model", "judge_url"),
    "target": ("target", "target_url", "target_key_variable"),
    "verifier": ("verifier", "verifier_url", "verifier_key_variable"),
}
# Keywords that hold the value of one of a run's settings, with its key.
_VALUES = {
    "seed": "seed",
    "limit": "limit",
    **{name: f"sampling.{name}" for name in _OF_SAMPLING.split()},
    **{name: f"prompt.{name}" for name in ("instruction", "shots")},
    **{name: f"evaluation.{name}" for name in ("baseline", "folds", "fit_rows")},
    **{name: f"dataset.{name}" for name in ("columns", "answer_is")},
    "label_rule": "labels.rule",
}
# Keywords that name something to look up, with the section that it goes into.
_NAMES = {name: role for role, names in _OF_MODELS.items() for name in names}
_NAMES |= {"labels": "labels", "config_dir": "config_dir"}
KEY_OF = _VALUES | _NAMES


def known_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """As plain values, without those that are None."""
    if name := next((each for each in settings if each not in KEY_OF), None):
        known = sorted([*KEY_OF, "methods", "fit_on", "progress"])
        close = "".join(f" Did you mean {each}?" for each in get_close_matches(name, known, n=1))
        raise HallusieveError(
            f"evaluate has no setting {name!r}.{close} Its settings are {', '.join(known)}."
        )
    given = {name: plain(value) for name, value in settings.items() if value is not None}
    return given | {name: _text(name, value) for name, value in given.items() if name in _NAMES}


def configured(given: Mapping[str, Any], methods: Methods) -> tuple[Config, dict[str, Method]]:
    """The defaults are those of `run`, except that no model draws samples unless it is named."""
    catalog = Catalog.of(given.get("config_dir"))
    packaged = yaml.safe_load((conf_folder() / "config.yaml").read_text(encoding="utf-8"))
    groups = ChainMap(*(each for each in packaged.pop("defaults") if each != "_self_"))
    del packaged["hydra"]
    packaged["analysis"] = {}
    packaged["dataset"] = catalog.declared("dataset", "file") | {"path": None}
    for group in ("labels", "trainer"):
        packaged[group] = catalog.declared(group, given.get(group, groups[group]))
    config = resolved(packaged, packaged)
    if "samples" in given:
        config["sampling"]["verifier_samples"] = given["samples"]
    for name in given.keys() & _VALUES.keys():
        section, _, key = _VALUES[name].rpartition(".")
        (config[section] if section else config)[key] = given[name]
    check_values(config)

    built = _built(methods, catalog, config)
    if "baseline" in given and given["baseline"] not in built:
        raise HallusieveError(
            f"The baseline {given['baseline']!r} is none of the methods: {', '.join(built)}."
        )
    logprobs = any(map(needs_logprobs, built.values()))
    return config | _models({"judge": groups["judge"], **given}, catalog, config, logprobs), built


def _text(name: str, value: Any) -> str | list[str]:
    if isinstance(value, list) and name in _OF_MODELS["verifier"]:
        return [str(each) for each in value]
    if not isinstance(value, str | PathLike):
        raise HallusieveError(f"{name} must be text, not a {type(value).__name__}.")
    return str(value)


def _models(
    given: Mapping[str, Any], catalog: Catalog, config: Config, logprobs: bool
) -> dict[str, Any]:
    def values(role: str) -> list[Any]:
        return [given.get(name) for name in _OF_MODELS[role]]

    judge, judge_model, judge_url = values("judge")
    target, target_url, key_variable = values("target")
    declared = {
        "judge": judge_declaration(catalog, judge, judge_model, judge_url, Rules()),
        "target": sampler_declaration(
            catalog, "target", target, target_url, key_variable, logprobs
        ),
        "verifier": verifier_declaration(catalog, *values("verifier")),
    }
    absent = {role: catalog.declared(role, "none") for role in MODEL_ROLES}
    return {role: resolved(each or absent[role], config) for role, each in declared.items()}


def _built(methods: Methods, catalog: Catalog, config: Config) -> dict[str, Method]:
    built: dict[str, Method] = {}
    if isinstance(methods, Mapping):
        for name, each in methods.items():
            built[str(name)] = choose_method(catalog, each, config["seed"], Rules()).method
    else:
        is_several = isinstance(methods, Iterable) and not isinstance(methods, str)
        chosen: Any = methods if is_several else [methods]
        built = _named(list(chosen), catalog, config)
    if not built:
        raise HallusieveError("methods is empty. Give at least one, as in methods=['mpd'].")
    return built


def _named(methods: list[Any], catalog: Catalog, config: Config) -> dict[str, Method]:
    """A name such as `all` may declare several methods, and two names the same one."""
    built: dict[str, Method] = {}
    declared: dict[str, Any] = {}
    for each in methods:
        if isinstance(each, str):
            own = catalog.declared("method", each)
            new = {name: value for name, value in own.items() if declared.get(name) != value}
            declared |= own
            found = build_methods(resolved(new, {**config, "method": declared}))
        else:
            found = {name_of(each): checked(name_of(each), each)}
        if repeated := found.keys() & built.keys():
            raise HallusieveError(
                f"Two methods are named {min(repeated)}. Give a dict from names to methods."
            )
        built |= found
    return built
