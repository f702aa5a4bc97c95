"""The model-written scenes: some evidence, with questions and marked answers, in YAML files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from hallusieve.data.generated.marked import Dialogue, choices, resolve, turned_round, version
from hallusieve.data.grounded import Example
from hallusieve.errors import HallusieveError
from hallusieve.records import Row, ToolUse

Scene = tuple[Dialogue, ...]


@dataclass(frozen=True)
class Scenes:
    """Each answer as it is faithful, and up to `twins` times with one fault. A scene is a group."""

    kinds: Sequence[str]
    twins: int = 1
    seed: int = 0

    def load(self) -> list[Example]:
        examples: list[Example] = []
        for group, scene in enumerate(scenes_of(*self.kinds)):
            for turn in scene:
                for fault, option, kind in [(None, 0, None), *self._faults(turn.answer)]:
                    answer, spans = resolve(turn.answer, fault, option)
                    row = Row(
                        question=turn.question,
                        context=turn.context,
                        tool_uses=turn.tool_uses,
                        answer=answer,
                    )
                    label = int(fault is not None)
                    examples.append(Example(len(examples) + 1, group, row, label, spans, kind))
        return examples

    def _faults(self, marked: str) -> Iterator[tuple[int, int, str]]:
        random, marks = Random(f"{self.seed} {marked}"), choices(marked)
        for fault in random.sample(range(len(marks)), min(self.twins, len(marks))):
            kind = "contradicted" if marks[fault][0] else "unsupported"
            yield fault, random.randrange(1, len(marks[fault])), kind


def scenes_of(*kinds: str) -> list[Scene]:
    known = _by_kind()
    if unknown := set(kinds) - known.keys():
        raise HallusieveError(f"No scene is of the kind {min(unknown)!r}. There are: {[*known]}.")
    return [scene for kind in kinds for scene in known[kind]]


@cache
def _by_kind() -> dict[str, list[Scene]]:
    known: dict[str, list[Scene]] = {}
    for path in sorted(Path(__file__).with_name("written").glob("*.yaml")):
        for scene in yaml.safe_load(path.read_text(encoding="utf-8")):
            known.setdefault(scene["kind"], []).append(_turns(scene))
    return known


def _turns(scene: dict[str, Any]) -> Scene:
    """Evidence with marks has a second version, under which the wrong answers are the right ones.

    A model then cannot tell a fault from the wording of an answer alone.
    """
    context, uses = first = _evidence(scene, 0)
    turns = [Dialogue(context, turn["q"], turn["a"], uses) for turn in scene["turns"]]
    context, uses = second = _evidence(scene, 1)
    if second != first:
        turns += [Dialogue(context, t.question, turned_round(t.answer), uses) for t in turns]
    return tuple(turns)


def _evidence(scene: dict[str, Any], option: int) -> tuple[tuple[str, ...], tuple[ToolUse, ...]]:
    texts = [version(text, option) for text in scene.get("context") or ()]
    uses = []
    for use in scene.get("tools") or ():
        own: dict[str, Any] = {key: version(text, option) for key, text in use.items()}
        uses.append(ToolUse(**own))
    return (*texts, *(use.result for use in uses)), tuple(uses)
