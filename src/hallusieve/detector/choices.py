"""From the names that a user gives to a method, and to the declarations of models."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hallusieve.calibration.calibration import Rules
from hallusieve.catalog import MODEL_ROLES, Catalog, build_methods, checked, names, resolved
from hallusieve.errors import HallusieveError
from hallusieve.methods.base import Method
from hallusieve.text.hashing import digest

Several = str | Sequence[str] | None

DEFAULT_JUDGE = "hybrid"
AUTO = "auto"
_OF_PARAGRAPHS = ("aggregate", "facts", "discord")
# The settings of each packaged class that a calibration holds fixed.
_RULES_OF = {
    "hallusieve.methods.auto.Auto": ("paragraphs", *_OF_PARAGRAPHS, "logprobs", "denials"),
    "hallusieve.methods.paragraph.Paragraph": _OF_PARAGRAPHS,
    "hallusieve.judges.lexical.LexicalJudge": ("conclusions",),
    "hallusieve.judges.hybrid.HybridJudge": ("conclusions", "longer_names"),
}
_WEIGHTS_OF = {
    "hallusieve.methods.halluformer.HalluFormer": "word_weights",
    "hallusieve.methods.grounded.Grounded": "grounded_weights",
}


class MethodChoice(NamedTuple):
    """`settings` is a hash of the declaration, if that is a file of the user's."""

    name: str
    method: Method
    settings: str | None = None


def name_of(method: Any) -> str:
    if isinstance(method, str):
        return method
    return str(getattr(method, "name", None) or getattr(method, "__name__", type(method).__name__))


def choose_method(
    catalog: Catalog, method: Any, seed: int, rules: Rules, context_method: str | None = None
) -> MethodChoice:
    """`method` is a name or an object. `context_method` is what auto must read contexts with."""
    name = name_of(method)
    if not isinstance(method, str):
        return MethodChoice(name, checked(name, method))
    declared = catalog.declared("method", name)
    settings = None if name in names("method") else digest(declared)
    if name == AUTO and context_method:
        declared[AUTO]["context"] = catalog.declared("method", context_method)
    declared = _following(rules, declared)
    config = {"seed": seed, "trainer": catalog.declared("trainer", "cpu"), "method": declared}
    built = build_methods(resolved(declared, config))
    if len(built) != 1:
        raise HallusieveError(f"{name} declares {len(built)} methods. Choose one of {list(built)}.")
    return MethodChoice(name, built.popitem()[1], settings)


def judge_declaration(
    catalog: Catalog, name: str, model: str | None, url: str | None, rules: Rules
) -> dict[str, Any]:
    """`model` is a checkpoint or a language model to use in place of the judge's own."""
    declaration = _following(rules, catalog.declared("judge", name))
    if "model" in declaration:
        if model or url:
            declaration["model"] = _model_declaration(catalog, "judge", model, url)
    elif url:
        raise HallusieveError("A judge's URL goes with the judge llm.")
    elif model and "checkpoint" not in declaration:
        raise HallusieveError(f"The judge {name} has no model to choose.")
    elif model:
        declaration["checkpoint"] = model
    elif declaration.get("checkpoint") == "???":
        raise HallusieveError(f"The judge {name} needs its folder: give --judge-model.")
    return declaration


def sampler_declaration(
    catalog: Catalog,
    role: str,
    model: str | None,
    url: str | None,
    key_variable: str | None,
    logprobs: bool = False,
) -> dict[str, Any] | None:
    """With `logprobs`, a server is asked for them. A local model always gives them."""
    if key_variable and not url:
        raise HallusieveError(f"A key for the {role} goes with its URL.")
    if model is None and url is None:
        return None
    declaration = _model_declaration(catalog, role, model, url)
    if key_variable:
        declaration["api_key_variable"] = key_variable
    if logprobs and "logprobs" in declaration:
        declaration["logprobs"] = True
    return declaration


def verifier_declaration(
    catalog: Catalog, models: Several, urls: Several, key_variables: Several
) -> dict[str, Any] | None:
    """One model or a pool. A URL or a key is for all of them, unless each has its own."""
    names, *others = (listed(each) or [None] for each in (models, urls, key_variables))
    if any(len(each) not in (1, len(names)) for each in others):
        raise HallusieveError(
            "Give the verifiers one URL and one key for all, or one for each, with '' for none."
        )
    spread = (each * (len(names) // len(each)) for each in others)
    turns = [
        sampler_declaration(catalog, "verifier", *each) for each in zip(names, *spread, strict=True)
    ]
    if len(turns) == 1:
        return turns[0]
    return catalog.declared("verifier", "pool") | {
        f"turn_{n}": each for n, each in enumerate(turns)
    }


def listed(value: Several) -> list[Any]:
    return [value] if isinstance(value, str) else list(value or ())


def _following(rules: Rules, declaration: Any) -> Any:
    """The declaration, and all within it, with the rules that differ from today's."""
    if not isinstance(declaration, dict):
        return declaration
    followed = {key: _following(rules, value) for key, value in declaration.items()}
    target = str(declaration.get("_target_"))
    if target in _WEIGHTS_OF and declaration.get("weights") in (None, "shipped"):
        followed["weights"] = getattr(rules, _WEIGHTS_OF[target])
    for name in _RULES_OF.get(target, ()):
        if getattr(rules, name) != getattr(Rules, name):
            followed[name] = getattr(rules, name)
    return followed


def _model_declaration(
    catalog: Catalog, role: str, model: str | None, url: str | None
) -> dict[str, Any]:
    """With a URL, `model` is served there. Else it is in conf/model, a hub id or a folder."""
    if not model:
        raise HallusieveError(f"Name the {role}'s model too, as its server knows it.")
    if url:
        return catalog.declared("model", "server") | {"model": model, "url": url}
    if model.startswith(("http://", "https://")):
        raise HallusieveError(f"Give the {role}'s address as its URL, and the model's name here.")
    groups = [group for group in ("model", *MODEL_ROLES) if model in catalog.names(group)]
    if model in ("local", "server") or not groups or Path(model).is_dir():
        return catalog.declared("model", "local") | {"checkpoint": model}
    declaration = catalog.declared(groups[0], model)
    if "dataset" in declaration:
        raise HallusieveError(
            f"{model} is a recording of benchmark answers, and cannot answer your questions. "
            "Give a Hugging Face id, a folder, or a served model with its URL."
        )
    return declaration
