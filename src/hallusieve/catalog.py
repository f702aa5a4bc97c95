"""Turning the YAML declarations of models, judges and methods into objects."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from hydra.errors import InstantiationException
from hydra.utils import instantiate
from omegaconf import OmegaConf

from hallusieve.errors import HallusieveError, first_line
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.labels import PromptedLabeller
from hallusieve.files.paths import conf_folder

# These describe the object in tables and cost curves; its constructor does not take them.
_DESCRIPTIVE_KEYS = ("name", "parameters")


def names(group: str) -> list[str]:
    return sorted(file.stem for file in (conf_folder() / group).glob("*.yaml"))


def declared(group: str, name: str) -> dict[str, Any]:
    """A packaged config with its `defaults` merged in, and its interpolations left as text.

    Hydra's own composer is global, and would clash with a caller that is itself a Hydra app.
    """
    if name not in names(group):
        raise HallusieveError(
            f"There is no {group} named {name!r}. Choose from: {', '.join(names(group))}."
        )
    own = OmegaConf.load(conf_folder() / group / f"{name}.yaml")
    merged = OmegaConf.create()
    for entry in own.pop("defaults", []):  # type: ignore[call-arg, arg-type]
        if isinstance(entry, str):
            (choice, _, place), source = entry.partition("@"), group
        else:
            ((key, choice),) = entry.items()
            source, _, place = key.lstrip("/").partition("@")
        if choice != "_self_" and place:
            OmegaConf.update(merged, place, declared(source, choice))
        elif choice != "_self_":
            merged.merge_with(declared(source, choice))
    return cast(dict[str, Any], OmegaConf.to_container(OmegaConf.merge(merged, own)))


def build(declaration: Mapping[str, Any] | None, what: str, **extra: Any) -> Any:
    """The object that `_target_` names, or None if nothing is named. `what` is for errors."""
    if not declaration or "_target_" not in declaration:
        return None
    settings = _without_descriptions(declaration)
    try:
        return instantiate(settings | {"_partial_": True}, _convert_="all")(**extra)
    except (InstantiationException, TypeError, ValueError) as error:
        if isinstance(error.__cause__, HallusieveError):
            raise error.__cause__ from None
        raise HallusieveError(f"Bad settings for {what}: {first_line(error)}") from error


def build_all(declarations: Mapping[str, Mapping[str, Any]], kind: str) -> dict[str, Any]:
    return {name: build(each, f"the {kind} {name}") for name, each in declarations.items()}


def build_labeller(declaration: Mapping[str, Any], calls: Calls) -> Any:
    """A labeller that asks a model does so through `calls`, and so through the store."""
    labeller = build(declaration, "labels")
    return replace(labeller, calls=calls) if isinstance(labeller, PromptedLabeller) else labeller


def _without_descriptions(value: Any) -> Any:
    """Declarations nest, as a judge holds its model. Other mappings are settings and stay whole."""
    if not isinstance(value, Mapping) or "_target_" not in value:
        return value
    return {k: _without_descriptions(v) for k, v in value.items() if k not in _DESCRIPTIVE_KEYS}
