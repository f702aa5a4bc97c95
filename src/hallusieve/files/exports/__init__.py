"""Logs as other tools export them.

An adapter has `COLUMNS`, one of which a row must have to be shown to it, and `adapt`, which
returns None for a row that is not of its format after all.
"""

from collections.abc import Mapping
from functools import lru_cache
from types import ModuleType
from typing import Any

from hallusieve.files.chats.exchange import Exchange
from hallusieve.files.exports import apis, evaluations, runs, spans
from hallusieve.files.scalars import plain

_ADAPTERS = (spans, runs, apis, evaluations)


def adapt(fields: Mapping[str, Any]) -> Exchange | None:
    adapters = _adapters_for(tuple(fields))
    if not adapters:
        return None
    row = plain(fields)
    return next(filter(None, (adapter.adapt(row) for adapter in adapters)), None)


@lru_cache(maxsize=256)
def _adapters_for(keys: tuple[Any, ...]) -> list[ModuleType]:
    stems = {str(key).partition(".")[0] for key in keys}
    return [adapter for adapter in _ADAPTERS if adapter.COLUMNS & {*stems, *keys}]
