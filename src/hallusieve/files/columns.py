"""Which of a user's columns holds which of our fields."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from hallusieve.errors import HallusieveError
from hallusieve.files.endings import defect_of, reason_for
from hallusieve.files.literals import unpack
from hallusieve.files.scalars import plain

OTHER_NAMES = {
    "id": "uid uuid row_id request_id question_id qid",
    "question": "prompt query input user_input instruction",
    "messages": "conversation conversations chat",
    "system": "system_prompt system_message",
    "context": "contexts retrieved_contexts retrieval_context passage passages documents",
    "answer": "response output completion prediction generation model_answer model_response "
    "model_output generated_answer actual_output",
    "samples": "sampled_answers sampled_responses target_samples generations responses completions",
    "verifier_samples": "verifier_answers verifier_responses",
    "references": "reference reference_answer reference_answers gold gold_answer gold_answers "
    "golden_answers correct_answer correct_answers ground_truth ground_truths expected_answer "
    "expected_output answers possible_answers",
    "aliases": "answer_aliases",
    "incorrect_answers": "wrong_answers",
    "label": "hallucination hallucinated is_hallucination is_hallucinated incorrect is_incorrect "
    "wrong is_wrong",
    "correct": "is_correct",
    "group": "group_id",
    "answer_logprobs": "",
    "answer_logprob": "",
    "answer_tokens": "",
    "sample_logprobs": "",
    "p_false": "",
}
_NUMBERED_NAMES = {
    "samples": "sample samples",
    "verifier_samples": "verifier verifier_sample verifier_samples",
    "context": "context contexts passage document",
    "references": "reference references gold gold_answer alias",
    "incorrect_answers": "incorrect_answer incorrect_answers wrong_answer wrong_answers",
}
_LIST_FIELDS = (*_NUMBERED_NAMES, "aliases")
_REPLY_FIELDS = ("answer", "samples", "verifier_samples")
_NUMBERED = re.compile(r"(.*?\D)(\d{1,6})")
_LONGEST_NAME = 200
_COLUMNS_SHOWN = 15

# The user's choices as (field, path) pairs, hashable so that layouts can be cached.
Choices = tuple[tuple[str, str], ...]
ABSENT: Any = object()


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Without case, spaces and punctuation: "Verifier Samples" is "verifiersamples"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


@lru_cache(maxsize=256)
def keys_by_folded_name(keys: tuple[Any, ...]) -> dict[str, Any]:
    return {fold(str(key)): key for key in keys}


def _by_folded_name(names: Mapping[str, str]) -> dict[str, str]:
    return {fold(name): field for field, spaced in names.items() for name in spaced.split()}


_OWN_NAMES = {fold(field): field for field in OTHER_NAMES}
_FIELD_OF_NAME = _by_folded_name(OTHER_NAMES) | _OWN_NAMES
_FIELD_OF_STEM = _by_folded_name(_NUMBERED_NAMES)


class ColumnPath(NamedTuple):
    """One place for a field: a column, a path below one, or a run of numbered columns."""

    name: str
    keys: tuple[Any, ...]
    steps: tuple[str, ...] = ()
    numbered: bool = False
    # Lower wins: 0 is our exact name or the user's choice, 1 our name respelt, 2 another name.
    rank: int = 0
    # The path leads to a reply, so a finish_reason on the way to it is kept with the text.
    is_reply: bool = False

    def find(self, fields: Mapping[str, Any]) -> Any:
        """The plain value, or ABSENT where a path leads nowhere."""
        if not self.numbered:
            value = plain(fields[self.keys[0]])
            return _descend(value, self.steps, self.is_reply) if self.steps else value
        cells = plain([fields[key] for key in self.keys])
        while cells and is_blank(cells[-1]):
            cells.pop()
        return cells or None


Layout = Mapping[str, tuple[ColumnPath, ...]]


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def checked_choices(columns: Mapping[str, str] | None) -> Choices:
    choices = {}
    for field, path in (columns or {}).items():
        if fold(field) not in _OWN_NAMES:
            raise HallusieveError(
                f"cannot map a column to {field!r}; the fields are {', '.join(OTHER_NAMES)}"
            )
        choices[_OWN_NAMES[fold(field)]] = str(path)
    # These two are one field, stated in opposite directions.
    if "label" in choices or "correct" in choices:
        choices = {"label": "", "correct": ""} | choices
    return tuple(choices.items())


def field_named(name: str) -> str | None:
    return _FIELD_OF_NAME.get(fold(name))


def is_column(name: str, choices: Choices) -> bool:
    """Whether a cell or key names a field of a row, which tells a header from a title."""
    if len(name) > _LONGEST_NAME or name.rstrip().endswith(("?", ".", ":")):
        return any(name.strip() == path for _, path in choices)
    numbered = _NUMBERED.fullmatch(fold(name))
    return (
        fold(name) in _FIELD_OF_NAME
        or (numbered is not None and numbered[1] in _FIELD_OF_STEM)
        or any(_chosen_column(field, path, (name,)) for field, path in choices if path)
    )


def value_at(fields: Mapping[str, Any], path: str) -> Any:
    """The value of a column or of a path below one, or ABSENT."""
    column = _chosen_column("", path, tuple(fields))
    return ABSENT if column is None else column.find(fields)


def listing(rows: Iterable[Mapping[str, Any]]) -> str:
    names = list(dict.fromkeys(name for fields in rows for name in fields))
    shown = ", ".join(repr(name[:40]) for name in names[:_COLUMNS_SHOWN]) or "none"
    return f"the columns are {shown}{', ...' if len(names) > _COLUMNS_SHOWN else ''}"


@lru_cache(maxsize=256)
def layout_of(keys: tuple[Any, ...], choices: Choices) -> Layout:
    """For each field, the places to look, best first."""
    chosen = {field: _chosen_column(field, path, keys) for field, path in choices}
    # A column that was given one meaning loses its usual one, but a chat stays the prompt.
    used = {
        key
        for column in chosen.values()
        if column is not None
        for key in column.keys
        if not (column.steps and key == "messages")
    }
    layout = _recognised([key for key in keys if key not in used])
    for field, column in chosen.items():
        layout[field] = [] if column is None else [column]
    return {
        field: tuple(sorted(columns, key=lambda column: column.rank))
        for field, columns in layout.items()
        if columns
    }


def _recognised(keys: list[Any]) -> dict[str, list[ColumnPath]]:
    layout: dict[str, list[ColumnPath]] = defaultdict(list)
    in_runs: set[Any] = set()
    for stem, run in _numbered_runs(keys).items():
        if stem in _FIELD_OF_STEM:
            layout[_FIELD_OF_STEM[stem]].append(ColumnPath(str(run[0]), run, numbered=True, rank=1))
            in_runs.update(run)
    for key in keys:
        name = fold(str(key))
        if name in _FIELD_OF_NAME and key not in in_runs:
            field = _FIELD_OF_NAME[name]
            rank = 0 if key == field else 1 if name in _OWN_NAMES else 2
            layout[field].append(ColumnPath(str(key), (key,), rank=rank))
    return layout


def _numbered_runs(keys: Iterable[Any]) -> dict[str, tuple[Any, ...]]:
    """Columns such as sample_1 ... sample_10 by their stem, in the order of their numbers."""
    runs: dict[str, list[tuple[int, Any]]] = defaultdict(list)
    names = [(fold(str(key)), key) for key in keys]
    for name, key in names:
        if numbered := _NUMBERED.fullmatch(name):
            runs[numbered[1]].append((int(numbered[2]), key))
    # The first may lack its number, as in the sample, sample.1, sample.2 of pandas.
    for name, key in names:
        if name in runs and not name.endswith("s"):
            runs[name].append((-1, key))
    return {
        stem: tuple(key for _, key in sorted(run, key=lambda numbered: numbered[0]))
        for stem, run in runs.items()
    }


def _chosen_column(field: str, path: str, keys: tuple[Any, ...]) -> ColumnPath | None:
    if not path:
        return None
    if path in keys:
        return ColumnPath(path, (path,))
    steps = re.sub(r"\[(-?\d+|\*)\]", r".\1", path).split(".")
    # Longest first, since a column's own name may hold dots.
    for length in range(len(steps), 0, -1):
        if "*" not in steps[:length] and (key := _key_named(".".join(steps[:length]), keys)):
            return ColumnPath(path, (key,), tuple(steps[length:]), is_reply=field in _REPLY_FIELDS)
    run = _numbered_runs(keys).get(fold(path)) if field in _LIST_FIELDS else None
    return ColumnPath(path, run, numbered=True) if run else None


def _key_named(name: str, keys: Iterable[Any]) -> Any:
    if name in keys:
        return name
    folded = fold(name)
    return next((key for key in keys if folded and fold(str(key)) == folded), None)


def _descend(value: Any, steps: tuple[str, ...], is_reply: bool) -> Any:
    if not steps:
        return value
    value, step = unpack(value), steps[0]
    if isinstance(value, dict):
        # Longest first, since a key may hold dots.
        for length in range(len(steps), 0, -1):
            key = _key_named(".".join(steps[:length]), value)
            if key is not None and (length == 1 or "*" not in steps[:length]):
                found = _descend(value[key], steps[length:], is_reply)
                if is_reply and (defect := defect_of(value)):
                    return {"content": found, "finish_reason": reason_for(defect)}
                return found
    elif isinstance(value, list) and step == "*":
        found = [_descend(item, steps[1:], is_reply) for item in value]
        if not found or any(item is not ABSENT for item in found):
            return [None if item is ABSENT else item for item in found]
    elif isinstance(value, list) and re.fullmatch(r"-?\d{1,9}", step):
        inside = -len(value) <= int(step) < len(value)
        return _descend(value[int(step)], steps[1:], is_reply) if inside else ABSENT
    return ABSENT
