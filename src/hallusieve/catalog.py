"""Turning the YAML declarations of models, judges and methods into objects."""

from collections.abc import Mapping
from typing import Any

from hydra.errors import InstantiationException
from hydra.utils import instantiate

from hallusieve.errors import HallusieveError, first_line

# These describe the object in tables and cost curves; its constructor does not take them.
_DESCRIPTIVE_KEYS = ("name", "parameters")


def build(declaration: Mapping[str, Any] | None, what: str, **extra: Any) -> Any:
    """The object that `_target_` names, or None if nothing is named. `what` is for errors."""
    if not declaration or "_target_" not in declaration:
        return None
    settings = {key: value for key, value in declaration.items() if key not in _DESCRIPTIVE_KEYS}
    try:
        return instantiate(settings | {"_partial_": True}, _convert_="all")(**extra)
    except (InstantiationException, TypeError, ValueError) as error:
        if isinstance(error.__cause__, HallusieveError):
            raise error.__cause__ from None
        raise HallusieveError(f"Bad settings for {what}: {first_line(error)}") from error
