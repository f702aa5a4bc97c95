"""Turning the YAML declarations of models, judges and methods into objects."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hydra.errors import InstantiationException
from hydra.utils import instantiate

from hallusieve.errors import HallusieveError, first_line
from hallusieve.evidence.calls import Calls
from hallusieve.labels import PromptedLabeller

# These describe the object in tables and cost curves; its constructor does not take them.
_DESCRIPTIVE_KEYS = ("name", "parameters")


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


def build_labeller(declaration: Mapping[str, Any], calls: Calls) -> Any:
    """A labeller that asks a model does so through `calls`, and so through the store."""
    labeller = build(declaration, "labels")
    return replace(labeller, calls=calls) if isinstance(labeller, PromptedLabeller) else labeller


def _without_descriptions(value: Any) -> Any:
    """Declarations nest, as a judge holds its model. Other mappings are settings and stay whole."""
    if not isinstance(value, Mapping) or "_target_" not in value:
        return value
    return {k: _without_descriptions(v) for k, v in value.items() if k not in _DESCRIPTIVE_KEYS}
