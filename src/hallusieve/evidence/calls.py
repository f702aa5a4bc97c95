"""Calling samplers and judges through the store, so that no call is made twice."""

from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np
from tqdm import tqdm

from hallusieve.backends.progress import progress_bar
from hallusieve.errors import CallsFailed, MissingEvidence
from hallusieve.evidence.allowance import Allowance
from hallusieve.evidence.store import Store
from hallusieve.judges.base import Judge
from hallusieve.records import Floats, Pair, Row, Sample, Triple
from hallusieve.sampling.base import Draw, Sampler
from hallusieve.sampling.summaries import Reply, Summary
from hallusieve.text.hashing import digest


class Checker(Protocol):
    """A model that reads a whole answer against its context."""

    @property
    def fingerprint(self) -> str: ...

    def inputs(self, row: Row) -> tuple[Any, ...]:
        """All that decides the row's result, besides the fingerprint."""

    def check(self, rows: Sequence[Row]) -> Iterable[Any]: ...


class Unjudged(CallsFailed):
    """Some pairs have no verdict. The others' are in `verdicts`."""

    def __init__(self, verdicts: dict[Pair, Triple], reasons: dict[Pair, str]) -> None:
        self.verdicts = verdicts
        self.reasons = {pair: f"the judge gave no verdict: {why}" for pair, why in reasons.items()}
        super().__init__(next(iter(self.reasons.values())))


@dataclass
class Calls:
    """`spent` counts what really went to a model: not what the store or a cheap source gave."""

    store: Store = field(default_factory=Store)
    show_progress: bool = False
    # Under another progress bar, these show only while a step is slow.
    nested: bool = False
    spent: Counter[str] = field(default_factory=Counter)
    allowance: Allowance = field(default_factory=Allowance)
    # Where given, failed pairs are remembered here, and not paid for a second time.
    failed: dict[str, str] | None = None

    def draw(self, sampler: Sampler, draws: Iterable[Draw], model: str) -> dict[Draw, Sample]:
        """`model` is "target" or "verifier"."""
        routes = {draw: sampler.route(draw) for draw in draws}
        drawn: dict[Draw, Sample] = {}
        for member in sampler.members:
            if own := {draw: routed for draw, (to, routed) in routes.items() if to is member}:
                samples = self._draw(member, own.values(), model)
                drawn |= {draw: samples[routed] for draw, routed in own.items()}
        return drawn

    def _draw(self, sampler: Sampler, draws: Iterable[Draw], model: str) -> dict[Draw, Sample]:
        if sampler.cheap:
            return {d: s for batch in sampler.draw(list(draws)) for d, s in batch.items()}
        keys = {draw: draw.key(sampler.fingerprint) for draw in draws}
        stored = self.store.get("samples", list(keys.values()))
        missing = {key: draw for draw, key in keys.items() if key not in stored}
        sampler.recall({draw: Sample(**stored[key]) for draw, key in keys.items() if key in stored})
        self.allowance.spend(dict.fromkeys(missing, model))
        with self._progress(f"Sampling the {model}", len(missing), "sample") as progress:
            for batch in sampler.draw(list(missing.values())):
                good = {keys[d]: _as_json(s) for d, s in batch.items() if not s.failure}
                stored |= self.store.add("samples", good)
                stored |= {keys[d]: s._asdict() for d, s in batch.items() if s.failure}
                self.spent[f"{model}_calls"] += len(batch)
                self.spent[f"{model}_tokens"] += sum(
                    s.tokens + s.dropped_tokens for s in batch.values()
                )
                progress.update(len(batch))
        return {draw: Sample(**stored[key]) for draw, key in keys.items()}

    def compare(self, judge: Judge, pairs: Iterable[Pair]) -> dict[Pair, Triple]:
        if judge.cheap:
            return judge.compare_at_once(list(pairs), self.compare)
        keys, stored = self._stored_verdicts(judge, pairs)
        failed = {} if self.failed is None else self.failed
        missing = [pair for pair, key in keys.items() if key not in stored and key not in failed]
        if judge.paid:
            self.allowance.spend({keys[pair]: "judge" for pair in missing})
        with self._progress("Judging", len(missing), "pair") as progress:
            for batch in judge.compare(missing):
                failed |= {keys[p]: why for p, why in batch.items() if isinstance(why, str)}
                good = {keys[p]: verdict for p, verdict in batch.items() if keys[p] not in failed}
                stored |= self.store.add("pairs", good)
                self.spent["judged_pairs"] += len(batch)
                progress.update(len(batch))
        verdicts = {pair: tuple(stored[key]) for pair, key in keys.items() if key in stored}
        if len(verdicts) < len(keys):
            unjudged = (pair for pair in keys if pair not in verdicts)
            raise Unjudged(
                verdicts, {p: failed.get(keys[p], "it skipped a pair") for p in unjudged}
            )
        return verdicts

    def check(self, checker: Checker, rows: Iterable[Row]) -> dict[Row, Any]:
        """Each row's score and spans. An answer and its context are stored as a judged pair."""
        keys = {row: digest("check", checker.fingerprint, *checker.inputs(row)) for row in rows}
        stored = self.store.get("pairs", list(keys.values()))
        missing = {key: row for row, key in keys.items() if key not in stored}
        with self._progress("Checking", len(missing), "answer") as progress:
            for key, found in zip(missing, checker.check([*missing.values()]), strict=True):
                stored |= self.store.add("pairs", {key: [found.score, found.spans]})
                self.spent["judged_pairs"] += 1
                progress.update()
        return {row: stored[key] for row, key in keys.items()}

    def read(
        self, sampler: Sampler, wanted: Mapping[Reply, Collection[Summary]]
    ) -> dict[Reply, str]:
        """Put the summaries into the store, beside the samples. Says why any reply has none."""
        keys = {
            (reply, summary): summary.key(sampler.fingerprint, reply)
            for reply, summaries in wanted.items()
            for summary in summaries
        }
        present = self.store.present("samples", list(keys.values()))
        missing: dict[Reply, list[Summary]] = {}
        for (reply, summary), key in keys.items():
            if key not in present:
                missing.setdefault(reply, []).append(summary)
        failures = {}
        with self._progress("Reading inner states", len(missing), "text") as progress:
            for batch in sampler.read(missing):
                good: dict[str, object] = {}
                for reply, reading in batch.items():
                    if isinstance(reading, str):
                        failures[reply] = reading
                    else:
                        good |= {keys[reply, s]: _packed(array) for s, array in reading.items()}
                        self.spent["texts_read"] += 1
                self.store.add("samples", good)
                progress.update(len(batch))
        return failures

    def summarised(
        self, sampler: Sampler, replies: Iterable[Reply], summary: Summary
    ) -> dict[Reply, Floats]:
        """What `read` has stored."""
        keys = {reply: summary.key(sampler.fingerprint, reply) for reply in replies}
        stored = self.store.get("samples", list(keys.values()))
        return {reply: _unpacked(stored[key]) for reply, key in keys.items()}

    def _stored_verdicts(
        self, judge: Judge, pairs: Iterable[Pair]
    ) -> tuple[dict[Pair, str], dict[str, Any]]:
        keys = {pair: digest("pair", judge.fingerprint, *pair) for pair in pairs}
        stored = self.store.get("pairs", list(keys.values()))
        # The store never overwrites, so the verdict that replaces another has a key of its own.
        again = {
            pair: digest("again", key)
            for pair, key in keys.items()
            if key in stored and judge.disowns(tuple(stored[key]))
        }
        return keys | again, stored | self.store.get("pairs", list(again.values()))

    def _progress(self, title: str, total: int, unit: str) -> tqdm:
        return progress_bar(title, total, unit, shown=self.show_progress, transient=self.nested)


def _as_json(sample: Sample) -> dict[str, object]:
    fields = {"text": sample.text, "log_likelihood": sample.log_likelihood, "tokens": sample.tokens}
    marks = {"defect": sample.defect, "ends_at_limit": sample.ends_at_limit}
    return {**fields, **{name: mark for name, mark in marks.items() if mark}}


def _packed(array: Floats) -> dict[str, object]:
    return {"shape": array.shape, "float32": b64encode(array.astype("<f4").tobytes()).decode()}


def _unpacked(value: Mapping[str, Any]) -> Floats:
    return np.frombuffer(b64decode(value["float32"]), "<f4").reshape(value["shape"]).astype(float)


class Rehearsal(Calls):
    """Calls no model, and reserves the most calls that a paid judge could get.

    It makes up samples that all differ and verdicts that settle nothing.
    """

    def _draw(self, sampler: Sampler, draws: Iterable[Draw], model: str) -> dict[Draw, Sample]:
        keys = {draw: draw.key(sampler.fingerprint) for draw in draws}
        stored = self.store.get("samples", list(keys.values()))
        return {
            draw: Sample(**stored[key]) if key in stored else Sample(key, -1.0, 1)
            for draw, key in keys.items()
        }

    def check(self, checker: Checker, rows: Iterable[Row]) -> dict[Row, Any]:
        return {row: (0.0, []) for row in rows}

    def read(
        self, sampler: Sampler, wanted: Mapping[Reply, Collection[Summary]]
    ) -> dict[Reply, str]:
        raise MissingEvidence("needs inner states, which a dry run does not compute")

    def compare(self, judge: Judge, pairs: Iterable[Pair]) -> dict[Pair, Triple]:
        keys, stored = self._stored_verdicts(judge, pairs)
        self.allowance.reserve({key: "judge" for key in keys.values() if key not in stored})
        # Pairs entail one way only, so a clustering asks both ways and merges none: the worst case.
        return {
            pair: tuple(stored.get(key, (1, 0, 0) if pair[0] < pair[1] else (0, 0, 1)))
            for pair, key in keys.items()
        }
