"""From the names that a user gives to judges, methods and samplers."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hallusieve.catalog import build, declared, names
from hallusieve.errors import HallusieveError
from hallusieve.judges.base import Judge
from hallusieve.methods.base import Learned, Method
from hallusieve.sampling.base import Sampler

DEFAULT_JUDGE = "hybrid"
AUTO, GROUNDED = "auto", "grounded"


@dataclass(frozen=True)
class JudgeChoice:
    """A name in conf/judge, and the checkpoint or language model to use in place of its own."""

    name: str
    model: str | None = None
    url: str | None = None

    def build(self) -> Judge:
        declaration = declared("judge", self.name)
        if "model" in declaration:
            if self.model or self.url:
                declaration["model"] = _model_declaration("judge", self.model, self.url)
        elif self.url:
            raise HallusieveError("A judge's URL goes with the judge llm.")
        elif self.model and "checkpoint" not in declaration:
            raise HallusieveError(f"The judge {self.name} has no model to choose.")
        elif self.model:
            declaration["checkpoint"] = self.model
        elif declaration.get("checkpoint") == "???":
            raise HallusieveError(f"The judge {self.name} needs its folder: give --judge-model.")
        return build(declaration, f"the judge {self.name}")


def choose_method(name: str) -> Method:
    declarable = [each for each in names("method") if each != "all"]
    if name not in declarable:
        ready = ", ".join([AUTO, GROUNDED, *filter(_unfitted_method, declarable)])
        raise HallusieveError(f"There is no method named {name!r}. Choose from: {ready}.")
    if (method := _unfitted_method(name)) is None:
        raise HallusieveError(
            f"The method {name} is fitted within `hallusieve run`. For your own rows, calibrate "
            "chooses λ, and with a budget the two-stage band."
        )
    return method


def _unfitted_method(name: str) -> Method | None:
    declaration = declared("method", name)[name]
    # A trainer is composed by Hydra alone.
    method = None if "trainer" in declaration else build(declaration, f"the method {name}")
    return None if isinstance(method, Learned) else method


def choose_sampler(
    role: str, model: str | None, url: str | None, key_variable: str | None
) -> Sampler | None:
    if key_variable and not url:
        raise HallusieveError(f"A key for the {role} goes with its URL.")
    if model is None and url is None:
        return None
    declaration = _model_declaration(role, model, url)
    if key_variable:
        declaration["api_key_variable"] = key_variable
    return build(declaration, f"the {role}")


def _model_declaration(role: str, model: str | None, url: str | None) -> dict[str, Any]:
    """With a URL, `model` is served there. Else it is in conf/model, a hub id or a folder."""
    if not model:
        raise HallusieveError(f"Name the {role}'s model too, as its server knows it.")
    if url:
        return declared("model", "server") | {"model": model, "url": url}
    if model.startswith(("http://", "https://")):
        raise HallusieveError(f"Give the {role}'s address as its URL, and the model's name here.")
    if model in ("local", "server") or model not in names("model") or Path(model).is_dir():
        return declared("model", "local") | {"checkpoint": model}
    declaration = declared("model", model)
    if "dataset" in declaration:
        raise HallusieveError(
            f"{model} is a recording of benchmark answers, and cannot answer your questions. "
            "Give a Hugging Face id, a folder, or a served model with its URL."
        )
    return declaration
