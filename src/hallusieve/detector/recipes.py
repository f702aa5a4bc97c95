"""Which kinds of evidence a method reads, given what a row has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from hallusieve.calibration.combination import CONTEXT, CROSS, OWN, Parts
from hallusieve.detector.choices import AUTO, GROUNDED, choose_method
from hallusieve.errors import MissingEvidence
from hallusieve.evidence import Evidence
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import Mixture
from hallusieve.methods.selfcheck import SelfCheck
from hallusieve.records import Floats, Role

# By whether there is an answer to anchor on, and by the kinds of samples.
_AUTO_NAMES = {
    (True, True, False): "anchored",
    (True, True, True): "anchored_mixture",
    (True, False, True): "anchored_cross",
    (False, True, False): "mpd",
    (False, True, True): "mixture",
    (False, False, True): "mpd_cross",
}


@dataclass(frozen=True)
class Recipe:
    """`steps` score the kinds of samples, the target's first. `roles` are the texts to have."""

    steps: Mapping[str, Callable[[Evidence], Floats]] = field(default_factory=dict)
    roles: tuple[Role, ...] = ()
    reads_context: bool = False
    selfcheck: SelfCheck | None = None

    @property
    def kinds(self) -> list[str]:
        return [*[CONTEXT] * self.reads_context, *self.steps]


class Recipes:
    """The method "auto" uses whatever a row has. Any other insists on what it needs."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.insists = name != AUTO
        self.method = choose_method("anchored_mixture" if name in (AUTO, GROUNDED) else name)
        self.weight = self.method.weight if isinstance(self.method, Mixture) else 0.0
        self._known: dict[tuple[int, ...], Recipe] = {}

    def for_row(self, counts: Mapping[Role, int], has_context: bool) -> Recipe:
        shape = has_context, *(min(count, 2) for count in counts.values())
        if shape not in self._known:
            self._known[shape] = self._choose(counts, has_context)
        return self._known[shape]

    def _choose(self, counts: Mapping[Role, int], has_context: bool) -> Recipe:
        if self.name == AUTO:
            return self._automatic(counts, has_context)
        if self.name == GROUNDED:
            if not has_context:
                raise MissingEvidence("the method grounded needs a context")
            return self._checked(Recipe(roles=("answer",), reads_context=True), counts)
        method = self.method
        anchored = isinstance(method, AnchoredMixture | SelfCheck)
        if isinstance(method, Mixture):
            recipe = _mixture_recipe(method, own=method.weight < 1, cross=method.weight > 0)
        else:
            roles: tuple[Role, ...] = ("answer", "target") if anchored else ("target",)
            selfcheck = method if isinstance(method, SelfCheck) else None
            recipe = Recipe({OWN: method}, roles, selfcheck=selfcheck)
        if not anchored and OWN in recipe.steps and counts["target"] == 1:
            raise MissingEvidence(f"the method {self.name} needs at least two samples")
        return self._checked(recipe, counts)

    def name_for(self, parts: Parts, has_answer: bool) -> str:
        """The name of the method that scored these samples."""
        if self.name != AUTO:
            return self.name
        return _AUTO_NAMES[has_answer, OWN in parts, CROSS in parts]

    def _automatic(self, counts: Mapping[Role, int], has_context: bool) -> Recipe:
        if counts["answer"]:
            own, cross = counts["target"] > 0, counts["verifier"] > 0
            if own or cross or has_context:
                return _mixture_recipe(AnchoredMixture(), own, cross, has_context)
            raise MissingEvidence(
                "there is nothing to check the answer against: give samples or a context, "
                "or a target to draw samples from"
            )
        # One sample always agrees with itself.
        own, cross = counts["target"] > 1, counts["target"] > 0 < counts["verifier"]
        if own or cross:
            return _mixture_recipe(Mixture(), own, cross)
        raise MissingEvidence("there is no answer to judge, and there are not two samples")

    def _checked(self, recipe: Recipe, counts: Mapping[Role, int]) -> Recipe:
        lacking = {"answer": "an answer", "target": "samples", "verifier": "verifier_samples"}
        for role in recipe.roles:
            if not counts[role]:
                raise MissingEvidence(f"the method {self.name} needs {lacking[role]}")
        return recipe


def _mixture_recipe(mixture: Mixture, own: bool, cross: bool, context: bool = False) -> Recipe:
    anchored = isinstance(mixture, AnchoredMixture)
    steps = ({OWN: mixture.own} if own else {}) | ({CROSS: mixture.cross} if cross else {})
    wanted: dict[Role, bool] = {
        "answer": anchored,
        "target": own or not anchored,
        "verifier": cross,
    }
    return Recipe(steps, tuple(role for role in wanted if wanted[role]), context)
