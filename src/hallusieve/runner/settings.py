"""Checking a job's settings before any work, so that a mistake is named in one line."""

import inspect
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, PydanticUserError, TypeAdapter, ValidationError

from hallusieve.errors import HallusieveError, first_line
from hallusieve.records import Config

# What a value must be, by the type of pydantic's error.
_WORDS = {
    "bool_type": "true or false",
    "dict_type": "a group of settings",
    "float_type": "a number",
    "greater_than_equal": "a whole number from {ge}",
    "int_type": "a whole number",
    "is_instance_of": "a list in brackets",
    "list_type": "a list in brackets",
    "literal_error": "{expected}",
    "sequence_str": "a list in brackets",
    "string_type": "text",
}
_Index = Annotated[int, Field(ge=0)]
_Count = Annotated[int, Field(ge=1)]
# What every job needs, and what no constructor's signature describes.
_REQUIRED: dict[str, Any] = {
    **dict.fromkeys(("sampling", "prompt", "evaluation", "paths", "sweep", "trainer"), dict),
    **dict.fromkeys(("dataset", "target", "verifier", "judge", "labels", "logger"), dict),
    **dict.fromkeys(("method", "analysis"), dict),
    **dict.fromkeys(("job", "prompt.instruction", "evaluation.baseline", "paths.output"), str),
    **dict.fromkeys(("matrices", "note", "paths.data", "paths.store"), str | None),
    **dict.fromkeys(("seed", "prompt.shots", "evaluation.show", "sweep.fill_shards"), _Index),
    **dict.fromkeys(("limit", "evaluation.fit_rows"), _Count | None),
    "evaluation.folds": Annotated[int, Field(ge=2)],
    "paths.store_per_job": bool | Literal["auto"],
    "sweep.skip_finished": bool,
    "sweep.fill_devices": list | None,
}
_OPTIONAL: dict[str, Any] = {
    **dict.fromkeys(("export.piece_size", "export.shards", "study.nli_cell.questions"), _Count),
    **dict.fromkeys(("promise.labelled_rows", "promise.splits"), _Count),
    **dict.fromkeys(("halluformer.*_rows", "grounding.judged_rows.*"), _Count | None),
    **dict.fromkeys(("study.datasets", "study.judges", "grounding.sets"), list),
    **dict.fromkeys(("study.learning_sizes", "padding.words"), list[_Count]),
    **dict.fromkeys(("promise.budgets", "promise.confidences"), list[float | None]),
    **dict.fromkeys(("export.targets", "export.verifiers"), list | None),
    **dict.fromkeys(("target.parameters", "verifier.parameters"), float | None),
    **dict.fromkeys(("export.folder", "study.folder"), str),
    "evaluation.fit_on": str | dict | None,
    "export.shard": _Index,
    "leaderboard.rows": _Count | None,
    "promise.max_false_alarm": float,
}
_TO_FILL_IN = {
    "model": "the model's name on the server",
    "url": "such as http://localhost:8000/v1",
    "checkpoint": "a hub id or a folder",
    "path": "a file",
}


def require_filled(unresolved: Config) -> None:
    wanted = [
        f"{key}=... ({_TO_FILL_IN.get(key.rpartition('.')[2], 'it has no default')})"
        for key, value, _ in _walk(unresolved)
        if value == "???"
    ]
    if wanted:
        raise HallusieveError(f"Set {' and '.join(wanted)} on the command line.")


def check_values(config: Config) -> None:
    for key, value, declared in _walk(config):
        listed = (kind for pattern, kind in _OPTIONAL.items() if fnmatch(key, pattern))
        kind = _REQUIRED.get(key) or next(listed, None)
        if wanted := _wanted(value, kind or declared, needs_real_text=bool(kind)):
            raise HallusieveError(f"{key} must be {' or '.join(wanted)}, not {value!r}.")


def check_settings(config: Config) -> None:
    check_values(config)
    present = {key for key, _, _ in _walk(config)}
    if removed := next((key for key in _REQUIRED if key not in present), None):
        raise HallusieveError(f"{removed} cannot be removed: give it a value.")
    try:
        inspect.signature(pkgutil.resolve_name(config["job"])).bind("config", "run")
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise HallusieveError(
            f"job must be the import path of a function of (config, run), not {config['job']!r} "
            f"({first_line(error)}). experiment=NAME chooses one of ours."
        ) from error


def _walk(section: Config, prefix: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each key with its value, and the type that one of our constructors declares for it."""
    kinds = {}
    if str(target := section.get("_target_")).startswith("hallusieve."):
        # Building the object says what is wrong with the name.
        with suppress(ImportError, AttributeError, TypeError, ValueError):
            parameters = inspect.signature(pkgutil.resolve_name(str(target))).parameters
            kinds = {name: parameter.annotation for name, parameter in parameters.items()}
    for name, value in section.items():
        yield f"{prefix}{name}", value, kinds.get(name, Any)
        if isinstance(value, Mapping):
            yield from _walk(value, f"{prefix}{name}.")


def _wanted(value: Any, kind: Any, needs_real_text: bool) -> list[str]:
    """What the value would have to be, in words. Empty if it fits.

    YAML makes a number of a name such as 7, which our constructors take as text.
    """
    wanted = []
    for error in _errors(value, kind):
        is_a_name = error["type"] == "string_type" and not isinstance(error["input"], list | dict)
        # The settings inside a group are checked in their turn, or by its constructor.
        is_inside = isinstance(value, dict) and error["input"] is not value
        if error["type"] not in _WORDS or is_inside or (is_a_name and not needs_real_text):
            return []
        words = _WORDS[error["type"]].format(**error.get("ctx", {})).replace("'", "")
        wanted.append(words if error["input"] is value else f"a list with each item {words}")
    return list(dict.fromkeys(wanted))


def _errors(value: Any, kind: Any) -> Sequence[Any]:
    # A declaration stands for an object, such as a judge, that is not built yet.
    if kind is Any or (isinstance(value, dict) and "_target_" in value):
        return []
    try:
        _adapter(kind).validate_python(value, strict=True)
    except ValidationError as invalid:
        return invalid.errors()
    return []


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    """Anything passes for a class that pydantic does not know."""
    try:
        return TypeAdapter(kind)
    except PydanticUserError:
        return TypeAdapter(Any)
