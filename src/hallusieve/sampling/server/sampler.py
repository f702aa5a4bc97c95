"""The sampler: its settings, its identity, and what it warns of."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hallusieve.errors import HallusieveError
from hallusieve.records import Sample
from hallusieve.sampling.base import Draw, Sampler
from hallusieve.sampling.server.address import OPENAI_KEY_VARIABLE, Address
from hallusieve.sampling.server.dialect import Dialect
from hallusieve.sampling.server.in_flight import InFlight
from hallusieve.sampling.server.programs import PROPERTIES, ROUTES, against_greed, cuts_to_lift
from hallusieve.sampling.server.variety import Variety
from hallusieve.text.hashing import digest

if TYPE_CHECKING:
    from hallusieve.sampling.server.connection import Connection

log = logging.getLogger(__name__)

# Part of the fingerprint: raise it when the same draw would give another sample.
_VERSION = 1
# A day. Sockets overflow on far more, such as infinity.
_LONGEST_TIMEOUT = 86_400


def checked_timeout(seconds: float) -> float:
    if not isinstance(seconds, int | float) or not 0 < seconds <= _LONGEST_TIMEOUT:
        raise HallusieveError(
            f"timeout must be a number of seconds above 0 and up to {_LONGEST_TIMEOUT}, "
            f"not {seconds!r}."
        )
    return seconds


class ServerSampler(Sampler):
    """One request for each draw. Nothing that costs is sent before the first draw.

    `length_field` is the one to try first. Ollama ignores the newer one without a word,
    whereas the models that do not take `max_tokens` say so.
    """

    def __init__(
        self,
        model: str,
        url: str,
        api_key_variable: str | None = OPENAI_KEY_VARIABLE,
        concurrency: int = 8,
        retries: int = 5,
        timeout: float = 120.0,
        length_field: str = "max_tokens",
        send_temperature: bool = True,
        logprobs: bool = False,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        for name, value, least in (("concurrency", concurrency, 1), ("retries", retries, 0)):
            if not isinstance(value, int) or value < least:
                raise HallusieveError(f"{name} must be a whole number from {least}, not {value!r}.")
        if not isinstance(extra_body, Mapping | None):
            raise HallusieveError("extra_body must map the names of fields to their values.")
        if model is None or model == "":
            raise HallusieveError("A server needs the name of the model to ask for.")
        self.model = str(model)
        self.address = Address(url, api_key_variable)
        self.concurrency = concurrency
        self.retries = retries
        self.timeout = checked_timeout(timeout)
        self.send_temperature = send_temperature
        self.has_likelihoods = logprobs
        self._dialect = Dialect(
            self.model, length_field, send_temperature, logprobs, extra_body or {}
        )
        self._defects_seen: set[str] = set()
        self._variety = Variety()
        self._has_warned_of_repeats = False

    @cached_property
    def fingerprint(self) -> str:
        return self._digest(self._cuts_lifted)

    @property
    def identity(self) -> str:
        return self._digest({})

    def draw(self, draws: Sequence[Draw]) -> Iterator[dict[Draw, Sample]]:
        if not draws:
            return
        connection = self._connection
        if not connection.has_replied:
            self._recognise(connection)
        # One at a time until a call works, so that wrong settings cost one request.
        calls = InFlight(
            connection.complete, lambda: self.concurrency if connection.has_replied else 1
        )
        for batch in calls.run(draws):
            yield batch
            for draw, sample in batch.items():
                self._warn(draw, sample)

    def recall(self, stored: Mapping[Draw, Sample]) -> None:
        for draw, sample in stored.items():
            self._variety.add(draw, sample)

    def only_copies(self, texts: Sequence[str]) -> bool:
        return len(texts) > 1 and len(set(texts)) == 1 and self._variety.is_greedy

    def _digest(self, cuts: Mapping[str, Any]) -> str:
        # With the URL, because a name alone says little: llama.cpp answers to any.
        settings = self.send_temperature, self.has_likelihoods, {**cuts, **self._dialect.extra_body}
        return digest("server", self.address.url, self.model, settings, _VERSION)

    @cached_property
    def _cuts_lifted(self) -> Mapping[str, Any]:
        """Stored samples need neither a key nor a server that is up."""
        try:
            page = self._connection.page(PROPERTIES)
        except HallusieveError:
            page = None
        return cuts_to_lift(self.address.url, page)

    def _recognise(self, connection: "Connection") -> None:
        cuts, properties = self._cuts_lifted, connection.page(PROPERTIES)
        if properties and cuts != cuts_to_lift(self.address.url, properties):
            raise HallusieveError(
                f"The server at {self.address.url} came up or changed after the start, and "
                "its samples would be mixed with those of another. Run the same command again."
            )
        self._dialect.corrections = cuts or against_greed(connection.page(ROUTES))

    def _warn(self, draw: Draw, sample: Sample) -> None:
        if sample.defect and sample.defect not in self._defects_seen:
            self._defects_seen.add(sample.defect)
            log.warning("Some replies of %s agree with nothing: %s.", self.model, sample.defect)
        self._variety.add(draw, sample)
        if self._variety.is_suspicious and not self._has_warned_of_repeats:
            self._has_warned_of_repeats = True
            log.warning(
                "%s has given the same text for every seed so far. If its server decodes "
                "greedily, wrong answers will look consistent: see docs/reference/servers.md.",
                self.model,
            )

    @cached_property
    def _connection(self) -> "Connection":
        from hallusieve.sampling.server.connection import Connection

        if (
            self.address.key()
            and self.address.url.startswith("http:")
            and not self.address.is_loopback
        ):
            log.warning("The key for %s travels unencrypted.", self.address.url)
        return Connection(self.address, self._dialect, self.retries, self.timeout)
