"""Counting the model calls that rows would take, before any is made."""

from collections import Counter
from collections.abc import Iterable

from hallusieve.evidence import Models
from hallusieve.evidence.live import given
from hallusieve.evidence.store import Store
from hallusieve.records import Role, Row


class Allowance:
    """Admits whole rows while their calls fit under the limit. Stored samples are free."""

    def __init__(self, models: Models, store: Store, limit: int | None) -> None:
        self.models = models
        self.store = store
        self.limit = limit
        self.granted: Counter[str] = Counter()
        self._promised: set[str] = set()

    def admits(self, row: Row, roles: Iterable[Role]) -> bool:
        needed = self._needed(row, roles)
        if self.limit is not None and self.granted.total() + len(needed) > self.limit:
            return False
        self._promised.update(needed)
        self.granted.update(needed.values())
        return True

    def settle(self) -> None:
        """The admitted calls were made: from now on the store knows which of them succeeded."""
        self._promised.clear()

    def _needed(self, row: Row, roles: Iterable[Role]) -> dict[str, str]:
        """The key of each call that would be new, with the model that would get it."""
        keys = {}
        for role in roles:
            if sampler := self.models.sampler(role):
                positions = range(len(given(row, role)), self.models.counts(row)[role])
                for draw in self.models.draws(row, role, positions).values():
                    keys[draw.key(sampler.fingerprint)] = "target" if role == "answer" else role
        stored = self.store.get("samples", list(keys)) if keys else {}
        return {k: model for k, model in keys.items() if not (k in stored or k in self._promised)}
