"""The positions of a trace's steps, from who called whom."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hallusieve.files.traces.outcomes import Position
from hallusieve.files.traces.steps import Category, Step
from hallusieve.records import NO_ANSWER

_AGENTS = ("agent", "invoke_agent", "workflow", "invoke_workflow")


class Node(NamedTuple):
    """A step without its texts."""

    own: str
    parent: str
    time: str
    category: int
    answer: int  # the hash of its final answer, or 0
    is_agent: bool
    is_silent: bool  # it logs no texts
    has_failed: bool
    is_idle: bool  # on its own it holds no answer, and is no failure
    is_chore: bool


def node_of(step: Step) -> Node:
    _, own, parent = step.ids or ("", "", "")
    is_final = step.said and not (step.category == Category.CALL and step.calls_tools)
    speaks = (
        step.said or step.error or step.is_asked or step.defect or step.fault or step.has_columns
    )
    return Node(
        own,
        parent if parent != own else "",
        step.time,
        step.category,
        hash(step.said) if is_final else 0,
        step.kind in _AGENTS,
        step.category == Category.APPLICATION and not speaks,
        bool(step.error),
        step.status == NO_ANSWER and not step.has_columns,
        step.is_chore,
    )


class Tree:
    """`nodes` are in the order in which the steps ended, and are known by their index in it."""

    def __init__(self, nodes: Sequence[Node]) -> None:
        self._nodes = nodes
        index = {node.own: i for i, node in enumerate(nodes) if node.own}
        self._parents = [index.get(node.parent) for node in nodes]

    def nearest_above(self, matches: Callable[[Node], bool]) -> list[int | None]:
        """For each step, in one walk over the tree. Ids that form a ring end the walk too."""
        found: dict[int, int | None] = {}
        for start in range(len(self._nodes)):
            path, at = [], start
            while at not in found:
                found[at] = parent = self._parents[at]
                if parent is None or matches(self._nodes[parent]):
                    break
                found[at] = None
                path.append(at)
                at = parent
            found.update(dict.fromkeys(path, found[at]))
        return [found[i] for i in range(len(self._nodes))]

    def positions(self) -> Iterator[Position]:
        nodes = self._nodes
        calls = [node for node in nodes if node.category == Category.CALL]
        above = self.nearest_above(lambda node: not node.is_silent)
        is_rooted = self._rooted()
        inner = [at is not None and is_rooted[i] for i, at in enumerate(above)]
        outer = [n for n, is_inner in zip(nodes, inner, strict=True) if not is_inner]
        # Without times, nothing tells which call came last.
        ending = calls[-1:] if calls and calls[-1].time else calls
        is_answered = any(node.answer for node in ending or outer) or any(
            node.answer
            and node.category == Category.APPLICATION
            and (node.is_agent or not node.parent)
            for node in outer
        )
        written = {call.answer for call in calls if call.answer}
        given = {node.answer for node in outer if node.answer}
        callers = self._callers()
        last_call = max((i for i, n in enumerate(nodes) if n.category == Category.CALL), default=-1)
        stand_in = self._stand_in() if all(node.is_idle for node in outer + calls) else None
        for i, node in enumerate(nodes):
            has_parent = self._parents[i] is not None and is_rooted[i]
            # Under a root without texts, a helper such as a query rewriter gives no answer.
            is_beside = (
                has_parent
                and is_answered
                and not (node.is_agent or i in callers or node.answer in written)
                and (i < last_call or not (node.answer or node.has_failed))
            )
            prepares = inner[i] and bool(node.answer and given) and node.answer not in given
            is_inner = inner[i] or is_beside
            yield Position(is_inner, has_parent, is_answered, bool(calls), prepares, i == stand_in)

    def _stand_in(self) -> int | None:
        """The root, or what is nearest to one, unless the whole trace is known to be a chore."""
        nodes = self._nodes
        tops = [i for i, parent in enumerate(self._parents) if parent is None] or [0]
        is_plain = all(node.is_chore or node.is_silent for node in nodes)
        if is_plain and all(nodes[i].is_chore for i in tops):
            return None
        return min(tops, key=lambda i: nodes[i].category)

    def _rooted(self) -> list[bool]:
        """Whether each step leads up to a root, which those whose parents form a ring do not."""
        is_top = [parent is None for parent in self._parents]
        tops = {id(node) for node, top in zip(self._nodes, is_top, strict=True) if top}
        found = self.nearest_above(lambda node: id(node) in tops)
        return [top or at is not None for top, at in zip(is_top, found, strict=True)]

    def _callers(self) -> set[int]:
        """The steps with a model's call somewhere below them."""
        callers: set[int] = set()
        for i, node in enumerate(self._nodes):
            at = self._parents[i] if node.category == Category.CALL else None
            while at is not None and at not in callers:
                callers.add(at)
                at = self._parents[at]
        return callers
