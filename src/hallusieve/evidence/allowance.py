"""Counting paid calls, and keeping them under a limit."""

from collections import Counter
from collections.abc import Mapping

from hallusieve.errors import OverLimit


class Allowance:
    """Calls are given as their keys in the store, each with the model that would get it."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        self.granted: Counter[str] = Counter()
        self._reserved: dict[str, str] = {}

    def reserve(self, calls: Mapping[str, str]) -> None:
        """All of them or none, so that no row is paid for in part."""
        new = {key: model for key, model in calls.items() if key not in self._reserved}
        if not self._grants(len(new)):
            raise OverLimit(f"its calls would pass the limit of {self.limit}")
        self._reserved |= new
        self.granted.update(new.values())

    def spend(self, calls: Mapping[str, str]) -> None:
        self.reserve(calls)
        for key in calls:
            self._reserved.pop(key, None)

    def release(self) -> None:
        """Give back what was reserved and then not needed."""
        self.granted.subtract(self._reserved.values())
        self._reserved.clear()

    def _grants(self, count: int) -> bool:
        return self.limit is None or self.granted.total() + count <= self.limit
