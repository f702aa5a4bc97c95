"""What all workers share: the store and the limit on calls of the machine that began the job."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import ray
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from hallusieve.errors import HallusieveError, first_line
from hallusieve.evidence.allowance import Allowance
from hallusieve.evidence.store import Store, Table


class Ledger:
    """An actor, and so it serves one worker at a time."""

    def __init__(self, store: Path | None) -> None:
        self._store, self._granted = Store(store), 0

    def on_store(self, method: str, *arguments: Any) -> Any:
        """An error is returned, because Ray would put its traceback into the message."""
        try:
            return getattr(self._store, method)(*arguments)
        except HallusieveError as error:
            return error

    def grant(self, count: int, limit: int) -> bool:
        if self._granted + count > limit:
            return False
        self._granted += count
        return True


def start_ledger(store: Store) -> Any:
    """On this machine, so that a later job finds the calls whichever worker gets their rows."""
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
    return ray.remote(Ledger).options(num_cpus=0, scheduling_strategy=here).remote(store.path)


class SharedStore(Store):
    def __init__(self, ledger: Any) -> None:
        super().__init__()
        self._ledger = ledger

    def get(self, table: Table, keys: Sequence[str]) -> dict[str, Any]:
        return _ask(self._ledger.on_store, "get", table, keys) if keys else {}

    def present(self, table: Table, keys: Sequence[str]) -> set[str]:
        return _ask(self._ledger.on_store, "present", table, keys)

    def add(self, table: Table, values: Mapping[str, Any]) -> dict[str, Any]:
        return _ask(self._ledger.on_store, "add", table, values)


class SharedAllowance(Allowance):
    """What a killed worker had reserved stays taken, since it may have been paid for."""

    def __init__(self, limit: int | None, ledger: Any) -> None:
        super().__init__(limit)
        self._ledger = ledger

    def release(self) -> None:
        self._grants(-len(self._reserved))
        super().release()

    def _grants(self, count: int) -> bool:
        if self.limit is None or count == 0:
            return True
        return _ask(self._ledger.grant, count, self.limit)


def _ask(method: Any, *arguments: Any) -> Any:
    """Our own error ends the job, whereas any other would only fail the rows."""
    try:
        answer = ray.get(method.remote(*arguments))
    except RayError as error:
        raise HallusieveError(f"The workers lost the store: {first_line(error)}") from error
    if isinstance(answer, HallusieveError):
        raise answer
    return answer
