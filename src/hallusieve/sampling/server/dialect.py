"""The request for one draw, in the fields that this server has turned out to take."""

import logging
from collections.abc import Mapping
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.sampling.base import Draw

log = logging.getLogger(__name__)

LENGTH_FIELDS = ("max_tokens", "max_completion_tokens")
_OWN_FIELDS = {"model", "messages", "n", "stream", "seed", "temperature", "logprobs"}
_WITHOUT = {
    "temperature": "samples, answers and verdicts are all drawn at its own default",
    "seed": "only the store makes its samples repeatable",
}
# Some servers read a seed as a signed 32-bit number, and take -1 to mean "any".
_SEEDS = 2**31


class Dialect:
    """There is never an `n`: servers ignore or refuse it, and its choices share one seed.

    Nor is there a `stop`, which some models refuse and which would end a think block early.
    """

    def __init__(
        self,
        model: str,
        length_field: str,
        send_temperature: bool,
        logprobs: bool,
        extra_body: Mapping[str, Any],
    ) -> None:
        if length_field not in LENGTH_FIELDS:
            raise HallusieveError(f"length_field must be {' or '.join(LENGTH_FIELDS)}.")
        if taken := sorted(extra_body.keys() & {*_OWN_FIELDS, *LENGTH_FIELDS}):
            raise HallusieveError(f"extra_body cannot set {taken[0]}: hallusieve decides that.")
        self.model = model
        self.logprobs = logprobs
        self.extra_body = dict(extra_body)
        self._length_fields = sorted(LENGTH_FIELDS, key=lambda name: name != length_field)
        # What this server's program needs in order to sample as it is told.
        self.corrections: Mapping[str, Any] = {}
        self._refused: set[str] = set() if send_temperature else {"temperature"}

    def options(self, draw: Draw) -> dict[str, Any]:
        """Every field of the request but the model and the messages."""
        refused = self._refused.copy()
        length_field = next((name for name in self._length_fields if name not in refused), None)
        if length_field is None:
            raise HallusieveError(f"{self.model} takes neither {' nor '.join(LENGTH_FIELDS)}.")
        options: dict[str, Any] = {
            length_field: draw.max_new_tokens,
            "temperature": draw.temperature,
            "seed": draw.stream(self.model) % _SEEDS,
            **self.corrections,
        }
        if self.logprobs:
            options["logprobs"] = True
        return {name: options[name] for name in options if name not in refused} | self.extra_body

    def give_up(self, field: str) -> None:
        """Leave a field out from now on, unless the user asked for it."""
        if field in self.extra_body:
            raise HallusieveError(f"{self.model} does not take {field}. Take it out of extra_body.")
        if field == "logprobs":
            raise HallusieveError(f"{self.model} gives no log-probabilities. Set logprobs=false.")
        if field in self.corrections:
            raise HallusieveError(
                f"{self.model} does not take {field}, without which its samples would not follow "
                "the settings. Let any gateway before it pass that field on."
            )
        is_new = field not in self._refused
        self._refused.add(field)
        if is_new and field in _WITHOUT:
            log.warning("%s takes no %s, so %s.", self.model, field, _WITHOUT[field])
