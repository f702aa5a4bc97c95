"""Each call of a tool with its result, from the messages and the steps that tell of them."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from hallusieve.files.chats.tool_calls import Outcome, ToolCall, ToolEvent, ToolResult
from hallusieve.files.scalars import as_text
from hallusieve.files.shapes import leaves
from hallusieve.records import ToolUse

# Where the log gives one call two outcomes, the one that comes later in this list wins.
_OUTCOMES: tuple[Outcome, ...] = ("pending", "returned", "failed")


@dataclass
class Invocation:
    """A call with all the passages that came back. `error` is a cause that was logged apart."""

    name: str = ""
    arguments: str = ""
    outcome: Outcome = "pending"
    error: str = ""
    passages: Sequence[str] = ()


class Pairing:
    """A result answers the call with its id, or else the next open one of the last calling turn."""

    def __init__(self) -> None:
        self.invocations: list[Invocation] = []
        self._by_id: dict[str, Invocation] = {}
        self._open: dict[tuple[str, str], deque[Invocation]] = defaultdict(deque)

    def add(self, events: Sequence[ToolEvent], kept: Mapping[str, str]) -> None:
        """The events of one turn. `kept` has what the row keeps of a passage, if not all of it."""
        if any(isinstance(event, ToolCall) for event in events):
            self._open.clear()
        for event in events:
            if isinstance(event, ToolCall):
                self._call(event)
                continue
            found = self._answered_by(event)
            found.name, found.outcome = found.name or event.name, event.outcome
            found.passages = [kept.get(passage, passage) for passage in event.passages]
            if event.outcome == "failed":
                found.error = event.error or "\n".join(event.passages)

    def _call(self, call: ToolCall) -> None:
        made = Invocation(call.name, call.arguments, call.outcome, call.error)
        self.invocations.append(made)
        if call.id:
            self._by_id[call.id] = made
        # Some formats give ids to their results alone, and some give one id to several calls.
        own = ("id", call.id) if call.id else ("no id", "")
        for key in (own, ("name", call.name), ("any", "")):
            self._open[key].append(made)

    def _answered_by(self, result: ToolResult) -> Invocation:
        known = result.call_id or result.own_id
        if known in self._by_id:
            found = self._next(("id", known)) or self._by_id[known]
            if not found.passages:
                return found
            # A further result of one call takes nothing from the first.
            self.invocations.append(found := replace(found))
            return found
        keys = [("no id", "")] if result.call_id else [("name", result.name), ("any", "")]
        if not (waiting := next(filter(None, map(self._next, keys)), None)):
            self.invocations.append(waiting := Invocation())
        return waiting

    def _next(self, key: tuple[str, str]) -> Invocation | None:
        waiting = self._open[key]
        while waiting and waiting[0].passages:
            waiting.popleft()
        return waiting[0] if waiting else None


def paired(turns: Iterable[Sequence[ToolEvent]]) -> list[Invocation]:
    pairing = Pairing()
    for events in turns:
        pairing.add(events, {})
    return pairing.invocations


def tool_uses(
    accounts: Iterable[Sequence[Invocation]], sources: Collection[str]
) -> tuple[ToolUse, ...]:
    """Each call once. A trace may log it in a tool's step, in prompts and in replies.

    Each of the `accounts` lists the calls that one such place holds.
    """
    merged: list[Invocation] = []
    for account in accounts:
        merged = _merged(merged, account)
    uses = []
    for each in merged:
        results = [text for text in dict.fromkeys(each.passages) if text and text in sources]
        uses += [
            ToolUse(each.name, each.arguments, result, each.outcome)
            for result in results or [each.error]
        ]
    named = {(use.result, use.outcome) for use in uses if use.name}
    return tuple(u for u in uses if u.name or u.arguments or (u.result, u.outcome) not in named)


def _merged(known: list[Invocation], account: Sequence[Invocation]) -> list[Invocation]:
    """Matched from the end, since a prompt may also hold the calls of earlier requests."""
    if not (known and account):
        return known or list(account)
    places = defaultdict(list)
    for place, each in enumerate(known):
        places[_identity(each)].append(place)
    merged = list(known)
    before: list[list[Invocation]] = [[] for _ in range(len(known) + 1)]
    place = len(known)
    for each in reversed(account):
        if not (same := places[_identity(each)]):
            before[place].append(each)
            continue
        first = known[place := same.pop()]
        merged[place] = replace(
            first,
            outcome=max(first.outcome, each.outcome, key=_OUTCOMES.index),
            error=first.error or each.error,
            passages=[*first.passages, *each.passages],
        )
    ordered = [[*reversed(before[place]), each] for place, each in enumerate(merged)]
    return [each for group in (*ordered, before[-1][::-1]) for each in group]


def _identity(call: Invocation) -> tuple[str, frozenset[str]]:
    """Tracers wrap the arguments in keys of their own, or log a lone one without its key."""
    values = (as_text(value) for _, value in leaves(call.arguments) if value is not None)
    return call.name, frozenset(filter(None, values))
