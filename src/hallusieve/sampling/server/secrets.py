"""Refusing settings that hold a secret, since settings are written down and logged."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.sampling.server.address import Address

_NAME = (
    r"(?:(?:api|access|secret|private|subscription)[_-]?key|secret|password|authorization"
    r"|(?:access|api|auth|bearer|hf|hub)[_-]?token)"
)
# A value that starts with $ only points to a secret.
_ASSIGNED = re.compile(rf"(?i)(?<![a-z]){_NAME}[=:](?!['\"]?\$|null\b|None\b|\?\?\?)\S")
_SHAPED = re.compile(
    r"(?<![\w-])(?:sk-[\w-]{20}|hf_[A-Za-z0-9]{30}|AIza[\w-]{30})|Bearer (?!\$)\S{12}"
    r"|://[^/\s]*@|(?<![\w-])(?:key|token)[=:](?=\D*\d)[\w-]{12}"
)
_SECRET_VARIABLE = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)$")
# Shorter values are placeholders such as "lm-studio", which a setting may well contain.
_SHORTEST_SECRET = 12


def refuse_secrets(settings: Mapping[str, Any], whole: bool = True) -> None:
    """A secret is known by its setting's name, by its shape, or from the environment.

    In `whole` settings, as opposed to the text of an argument, servers' addresses are checked too.
    """
    leaves = list(_leaves(settings))
    named = {value for key, value in leaves if key.endswith("api_key_variable")}
    known = [
        value.strip()
        for name, value in os.environ.items()
        if (name in named or _SECRET_VARIABLE.search(name))
        and len(value.strip()) >= _SHORTEST_SECRET
    ]

    def is_secret(text: str) -> bool:
        return any(each in text for each in known) or bool(_SHAPED.search(text))

    for key, value in leaves:
        if is_secret(text := f"{key}={value}") or _ASSIGNED.search(text):
            raise HallusieveError(
                f"{'An argument' if is_secret(key) else key} holds a key or other credentials, and "
                "settings are written down. Keep it in the environment: for a server, name the "
                "variable with api_key_variable."
            )
    values = {key: value for key, value in leaves if not re.search(r"\$\{|^\?\?\?$", str(value))}
    for key, variable in values.items() if whole else ():
        if (model := key.removesuffix("api_key_variable")) != key:
            Address(values.get(f"{model}url", "http://localhost"), variable)


def _leaves(settings: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(settings, Mapping):
        for name, value in settings.items():
            yield from _leaves(value, f"{key}.{name}".lstrip("."))
    elif isinstance(settings, list):
        for value in settings:
            yield from _leaves(value, key)
    else:
        yield key, settings
