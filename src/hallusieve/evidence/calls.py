"""Calling samplers and judges through the store, so that no call is made twice."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from tqdm import tqdm

from hallusieve.backends.progress import progress_bar
from hallusieve.evidence.store import Store
from hallusieve.judges.base import Judge
from hallusieve.records import Pair, Sample, Triple
from hallusieve.sampling.base import Draw, Sampler
from hallusieve.text.hashing import digest


@dataclass
class Calls:
    """`spent` counts what really went to a model: not what the store or a cheap source gave."""

    store: Store = field(default_factory=Store)
    show_progress: bool = False
    # Under another progress bar, these show only while a step is slow.
    nested: bool = False
    spent: Counter[str] = field(default_factory=Counter)

    def draw(self, sampler: Sampler, draws: Iterable[Draw], model: str) -> dict[Draw, Sample]:
        """`model` is "target" or "verifier"."""
        if sampler.cheap:
            return {d: s for batch in sampler.draw(list(draws)) for d, s in batch.items()}
        keys = {draw: draw.key(sampler.fingerprint) for draw in draws}
        stored = self.store.get("samples", list(keys.values()))
        missing = list({key: draw for draw, key in keys.items() if key not in stored}.values())
        with self._progress(f"Sampling the {model}", len(missing), "sample") as progress:
            for batch in sampler.draw(missing):
                good = {keys[d]: _as_json(s) for d, s in batch.items() if not s.failure}
                stored |= self.store.add("samples", good)
                stored |= {keys[d]: s._asdict() for d, s in batch.items() if s.failure}
                self.spent[f"{model}_calls"] += len(batch)
                self.spent[f"{model}_tokens"] += sum(sample.tokens for sample in batch.values())
                progress.update(len(batch))
        return {draw: Sample(**stored[key]) for draw, key in keys.items()}

    def compare(self, judge: Judge, pairs: Iterable[Pair]) -> dict[Pair, Triple]:
        if judge.cheap:
            return judge.compare_at_once(list(pairs), self.compare)
        keys = {pair: digest("pair", judge.fingerprint, *pair) for pair in pairs}
        stored = self.store.get("pairs", list(keys.values()))
        missing = [pair for pair, key in keys.items() if key not in stored]
        with self._progress("Judging", len(missing), "pair") as progress:
            for batch in judge.compare(missing):
                stored |= self.store.add("pairs", {keys[p]: t for p, t in batch.items()})
                self.spent["judged_pairs"] += len(batch)
                progress.update(len(batch))
        # A judge leaves out the pairs that it failed on. They disagree, and are not stored.
        return {pair: tuple(stored.get(key, (0.0, 0.0, 1.0))) for pair, key in keys.items()}

    def _progress(self, title: str, total: int, unit: str) -> tqdm:
        return progress_bar(title, total, unit, shown=self.show_progress, transient=self.nested)


def _as_json(sample: Sample) -> dict[str, object]:
    fields = {"text": sample.text, "log_likelihood": sample.log_likelihood, "tokens": sample.tokens}
    return {**fields, "defect": sample.defect} if sample.defect else {**fields}
