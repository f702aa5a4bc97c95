"""What each method scored in each run, resampled so that any two can be paired."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from hallusieve.data.groups import question_hash
from hallusieve.data.predictions import FOLDER as PREDICTIONS
from hallusieve.data.predictions import read_all_predictions
from hallusieve.records import Floats, Ints, Row
from hallusieve.reporting.differences import flat_settings, follows, own_keys, varying_settings
from hallusieve.reporting.origins import origin_labels
from hallusieve.reporting.runs import StoredRun, reading
from hallusieve.stats.metrics import CLASSIFYING, RANKING, bootstrap, check_scores
from hallusieve.stats.splits import group_numbers

# Keys to compare by, beside the settings.
METHOD, ORIGIN = "method", "origin"
Questions = frozenset[str]
_COSTS = ("target_samples", "verifier_samples")


@dataclass(frozen=True, eq=False)
class Entry:
    """One method in one run. `groups` has each question's group, in the order of the scores.

    With `is_unseeded`, another seed would give it the very same samples.
    """

    run: int
    method: str
    groups: Mapping[str, str]
    labels: Ints
    scores: Floats
    metrics: Sequence[str]
    costs: Mapping[str, float]
    is_unseeded: bool = False

    @property
    def outcome(self) -> tuple[bytes, bytes]:
        """Equal where the metrics must be: a rule for labels changes them, but no score."""
        return self.scores.tobytes(), self.labels.tobytes()


class ScoredRuns:
    def __init__(self, runs: Sequence[StoredRun]) -> None:
        self.runs = runs
        self.settings = varying_settings([run.config for run in runs])
        self.all_settings = [
            flat_settings(run.config) | own for run, own in zip(runs, self.settings, strict=True)
        ]
        self.keys = own_keys(self.settings)
        self.origins = origin_labels([run.record for run in runs])
        if any(self.origins):
            self.keys.append(ORIGIN)
            for settings, origin in zip(self.settings, self.origins, strict=True):
                settings[ORIGIN] = origin
        self.entries = [each for place, run in enumerate(runs) for each in _entries(place, run)]
        self.metrics = list(dict.fromkeys(name for each in self.entries for name in each.metrics))
        self._sets: dict[Questions, Questions] = {}
        self._questions = {each: self._interned(frozenset(each.groups)) for each in self.entries}
        self._draws = _group_numbers({s: e.groups for e, s in self._questions.items()})
        self._replicates: dict[Any, Floats] = {}
        self.common = cache(lambda first, second: self._interned(first & second))
        self.tied = cache(self._tied)

    def questions(self, entry: Entry) -> Questions:
        return self._questions[entry]

    def shared(self, first: Entry, second: Entry) -> Questions:
        return self.common(self._questions[first], self._questions[second])

    def value(self, entry: Entry, key: str) -> str:
        if key == ORIGIN:
            return self.origins[entry.run]
        return entry.method if key == METHOD else self.all_settings[entry.run].get(key, "")

    def values(self, entry: Entry, keys: Sequence[str]) -> tuple[str, ...]:
        return tuple(self.value(entry, key) for key in keys)

    def others(self, entry: Entry, key: str) -> tuple[str, ...]:
        """What two entries must agree in, for `key` to be the one setting that differs."""
        free = key, ORIGIN, *self.tied(key)
        return self.values(entry, [k for k in self.keys if k not in free])

    def started(self, entry: Entry) -> str:
        return self.runs[entry.run].record.origin.started

    def title(self, run: int) -> str:
        values = (f"{key}={value}" for key in self.keys if (value := self.settings[run][key]))
        return " ".join([*values, f"({self.runs[run].folder.name})"])

    def replicates(self, entry: Entry, metric: str, on: Questions) -> Floats:
        """The very same array for the same scores, which a sweep often repeats."""
        key = metric, on, entry.outcome, hash(tuple(entry.groups))
        if key not in self._replicates:
            rows = [row for row, question in enumerate(entry.groups) if question in on]
            groups, totals = zip(*(self._draws[q] for q in entry.groups if q in on), strict=True)
            self._replicates[key] = bootstrap(
                metric, entry.scores[rows], entry.labels[rows], groups, among=totals[0]
            )
        return self._replicates[key]

    def _tied(self, key: str) -> list[str]:
        """The settings that never change unless `key` does."""
        if key == METHOD:
            return []
        others = (other for other in self.keys if other not in (key, ORIGIN))
        return [other for other in others if follows(other, key, self.settings)]

    def _interned(self, questions: Questions) -> Questions:
        """One object for equal sets, which makes comparing them and looking them up quick."""
        return self._sets.setdefault(questions, questions)


def _group_numbers(sets: Mapping[Questions, Mapping[str, str]]) -> dict[str, tuple[int, int]]:
    """Each question's group, and the number of groups that it is drawn among.

    Runs that overlap are resampled as one set. Apart, their mean would look surer than it is.
    """
    families: list[dict[str, str]] = []
    for groups in sorted(sets.values(), key=len, reverse=True):
        joined = [family for family in families if not family.keys().isdisjoint(groups)]
        merged: dict[str, str] = {}
        for each in (*joined, groups):
            merged |= {
                question: group for question, group in each.items() if question not in merged
            }
        families = [family for family in families if family not in joined] + [merged]
    draws: dict[str, tuple[int, int]] = {}
    for family in families:
        numbers = group_numbers(list(family.values())).tolist()
        total = max(numbers) + 1
        draws |= {question: (n, total) for question, n in zip(family, numbers, strict=True)}
    return draws


def check_readable(run: StoredRun) -> None:
    """Raises what `compare` or `report` would, if a file of the run is damaged."""
    _entries(0, run)
    run.curves()


def _entries(place: int, run: StoredRun) -> list[Entry]:
    is_classifier = "halluformer" in run.config
    with reading(run.folder / (PREDICTIONS if is_classifier else "scores.jsonl")):
        entries = list((_of_classifier if is_classifier else _of_methods)(place, run))
        for entry in entries:
            check_scores(entry.scores, entry.labels)
        return entries


def _of_methods(place: int, run: StoredRun) -> Iterator[Entry]:
    rows = run.questions()
    source = str(run.config["dataset"].get("path") or run.config["dataset"].get("name"))
    groups, seen = {}, Counter[str]()
    for row in rows:
        seen[name := _identity(str(row["id"]), row.get("question") or "", source)] += 1
        question = f"{name} {seen[name]}"
        groups[question] = str(row.get("group", question))
    labels = np.array([row["label"] for row in rows])
    for method, costs in _costs(run, rows).items():
        scores = np.array([row[f"score_{method}"] for row in rows], float)
        is_unseeded = _has_unseeded_samples(run, costs)
        yield Entry(place, method, groups, labels, scores, RANKING, costs, is_unseeded)


def _costs(run: StoredRun, rows: Sequence[Mapping[str, Any]]) -> dict[str, dict[str, float]]:
    """Each method's. A file that is cut off between two lines shows only against the other."""
    with reading(run.folder / "metrics.csv"):
        table = run.table("metrics")
        costs = {str(each[METHOD]): {key: float(each[key]) for key in _COSTS} for each in table}
        counts = {int(each["questions"]) for each in table}
        for column in rows[0] if rows else ():
            if column.startswith("score_") and column.removeprefix("score_") not in costs:
                raise KeyError(column.removeprefix("score_"))
    if others := counts - {len(rows)}:
        raise ValueError(f"it has {len(rows)} questions, and metrics.csv counts {min(others)}")
    return costs


def _has_unseeded_samples(run: StoredRun, costs: Mapping[str, float]) -> bool:
    seeded = run.record.seeded_roles
    return "target" not in seeded and not ("verifier" in seeded and costs["verifier_samples"])


def _of_classifier(place: int, run: StoredRun) -> Iterator[Entry]:
    """A model is named for its encoder, which is a setting to compare by."""
    name = run.config["halluformer"]["name"]
    kinds = {name: "trained", f"{name}_untrained": "untrained"}
    for piece in read_all_predictions(run.folder):
        pairs = zip(piece.ids, piece.groups.tolist(), strict=True)
        groups = {f"{piece.dataset} {row}": f"{piece.dataset} {group}" for row, group in pairs}
        method = f"{kinds.get(piece.system, piece.system)}, {piece.dataset}"
        yield Entry(place, method, groups, piece.labels, piece.scores, CLASSIFYING, {})


@cache
def _identity(row_id: str, question: str, source: str) -> str:
    """A benchmark's ids are hashes of its questions. A file's may be mere line numbers."""
    if re.fullmatch(r"[0-9a-f]{16}", row_id):
        return row_id
    return question_hash(Row(question=question)) if question.strip() else f"{source} {row_id}"
