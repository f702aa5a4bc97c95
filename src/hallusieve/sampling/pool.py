"""Several models as one verifier."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hallusieve.errors import HallusieveError
from hallusieve.records import Sample
from hallusieve.sampling.base import Draw, Sampler
from hallusieve.text.hashing import digest


class Pool(Sampler):
    """The models take turns, and one that is named twice gets two turns of each round.

    Each gives the samples that it would give alone, so the store serves both uses.
    """

    def __init__(self, **models: Sampler) -> None:
        if len(models) < 2 or not all(isinstance(each, Sampler) for each in models.values()):
            raise HallusieveError(
                "A pool needs two models or more: +model@verifier.a=NAME +model@verifier.b=NAME"
            )
        self.turns = list(models.values())

    @property
    def fingerprint(self) -> str:
        return digest("pool", [model.fingerprint for model in self.turns])

    @property
    def members(self) -> Sequence[Sampler]:
        return self.turns

    def route(self, draw: Draw) -> tuple[Sampler, Draw]:
        if draw.index < 0:
            raise HallusieveError("A pool of models can only be the verifier.")
        rounds, turn = divmod(draw.index, len(self.turns))
        wanted = self.turns[turn].fingerprint
        own = [i for i, model in enumerate(self.turns) if model.fingerprint == wanted]
        return self.turns[own[0]], replace(draw, index=rounds * len(own) + own.index(turn))

    def draw(self, draws: Sequence[Draw]) -> Iterator[dict[Draw, Sample]]:
        raise HallusieveError("A pool of models can only be the verifier.")

    def covers(self, question: str) -> bool:
        return all(model.covers(question) for model in self.turns)
