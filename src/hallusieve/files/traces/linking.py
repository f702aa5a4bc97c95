"""What other rows tell about a step, such as what the tools of its trace returned."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from itertools import groupby
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files.chats.echoes import without_echoes
from hallusieve.files.chats.exchange import Exchange, StepIds
from hallusieve.files.chats.tool_uses import Invocation, paired
from hallusieve.files.chats.turns import text_of
from hallusieve.files.literals import unpack
from hallusieve.files.traces.batches import BatchRequests
from hallusieve.files.traces.drafts import ModelCall, call_of, shared_words, take_drafts
from hallusieve.files.traces.outcomes import Position, settle
from hallusieve.files.traces.results import RESULT_UNLOGGED
from hallusieve.files.traces.steps import Category, Step
from hallusieve.files.traces.trees import Node, Tree, node_of

# A step in the midst of a long trace sees this many results and calls on either side, so that
# the work grows with the number of steps and not with its square.
NEARBY_RESULTS, NEARBY_CALLS = 50, 20

# A step's `number` is its place in the file, and its `rank` that in its trace, by time.
# A writer is the call of a model that first gave an answer.
_SCHEMA = """
    CREATE TABLE steps (number INTEGER PRIMARY KEY, trace, time, node);
    CREATE TABLE texts (number INTEGER PRIMARY KEY, value, prompt);
    CREATE TABLE tools (number INTEGER PRIMARY KEY, tool);
    CREATE TABLE places (number INTEGER PRIMARY KEY, trace, rank, sees_all, position);
    CREATE TABLE ranks (trace, category, rank, number, PRIMARY KEY (trace, category, rank))
        WITHOUT ROWID;
    CREATE TABLE writers (trace, answer, rank, number, PRIMARY KEY (trace, answer)) WITHOUT ROWID;
"""
_NEARBY = """
    SELECT {} FROM ranks JOIN texts USING (number) LEFT JOIN tools USING (number)
    WHERE trace = ? AND category = ? AND rank {} ? ORDER BY rank {} LIMIT ?
"""


class Traces:
    """A database of steps. It is `on_disk` for a file, where a trace's steps may lie anywhere."""

    def __init__(self, steps: Iterable[Exchange | None], on_disk: bool = False) -> None:
        self._database = sqlite3.connect("" if on_disk else ":memory:", check_same_thread=False)
        self._run = self._database.execute
        if not on_disk:
            # A large sort would use a file even so.
            self._run("PRAGMA temp_store = MEMORY")
        self._database.executescript(_SCHEMA)
        self._batches = BatchRequests(self._database)
        for number, step in enumerate(steps):
            if isinstance(step, Step) and step.ids:
                self._note(step, step.ids, number)
            elif step is not None:
                self._batches.note(step)
        query = "SELECT trace, number, node FROM steps ORDER BY trace, time, number"
        for trace, (_, rows) in enumerate(groupby(self._run(query), key=lambda row: row[0])):
            nodes = {number: Node(*json.loads(node)) for _, number, node in rows}
            self._link(trace, list(nodes), list(nodes.values()))

    def complete(self, step: Exchange, number: int) -> None:
        if not isinstance(step, Step):
            self._batches.join(step)
            return
        if step.is_whole_trace:
            return
        query = "SELECT trace, rank, sees_all, position FROM places WHERE number = ?"
        trace, rank, sees_all, position = self._run(query, [number]).fetchone()
        settle(step, Position(*json.loads(position)))
        if step.problem is None:
            self._add_evidence(step, trace, rank, sees_all)

    def close(self) -> None:
        self._database.close()

    def _note(self, step: Step, ids: StepIds, number: int) -> None:
        row = (number, json.dumps(ids.trace), json.dumps(step.time), json.dumps(node_of(step)))
        self._run("INSERT INTO steps VALUES (?, ?, ?, ?)", row)
        if step.category == Category.SOURCE:
            self._keep(number, None if step.is_unlogged else step.context)
            if step.tool:
                tool = json.dumps(asdict(step.tool))
                self._run("INSERT INTO tools VALUES (?, ?)", (number, tool))
        elif step.category == Category.CALL:
            self._keep(number, call_of(step), _prompt_of(step))

    def _keep(self, number: int, value: object, prompt: object = None) -> None:
        texts = (json.dumps(value), json.dumps(prompt, default=str))
        self._run("REPLACE INTO texts VALUES (?, ?, ?)", (number, *texts))

    def _kept(self, number: int, column: str = "value") -> Any:
        query = f"SELECT {column} FROM texts WHERE number = ?"
        return json.loads(self._run(query, [number]).fetchone()[0])

    def _link(self, trace: int, numbers: list[int], nodes: list[Node]) -> None:
        tree = Tree(nodes)
        positions = list(tree.positions())
        outer = [i for i, each in enumerate(positions) if not each.is_inner and nodes[i].answer]
        calls = [
            i for i, node in enumerate(nodes) if node.category == Category.CALL and node.answer
        ]
        # The steps that give the trace's answer. Without times, a root may be first or last.
        final = {*outer[:1], *outer[-1:], *calls[-1:]}
        for rank, (number, node) in enumerate(zip(numbers, nodes, strict=True)):
            place = (number, trace, rank, rank in final, json.dumps(positions[rank]))
            self._run("INSERT INTO places VALUES (?, ?, ?, ?, ?)", place)
            if node.category in (Category.SOURCE, Category.CALL):
                self._run(
                    "INSERT INTO ranks VALUES (?, ?, ?, ?)", (trace, node.category, rank, number)
                )
        tools = tree.nearest_above(lambda node: node.category == Category.SOURCE)
        below: dict[int, list[ModelCall]] = {}
        writers = []
        for rank in calls:
            call = ModelCall(*self._kept(numbers[rank]))
            if (tool := tools[rank]) is not None:
                below.setdefault(numbers[tool], []).append(call)
            if call.has_messages:
                writers.append((call.repeats, tool is not None, rank))
        # Of calls with the same answer the first wrote it, since later ones may just repeat it.
        for *_, rank in sorted(writers):
            writer = (trace, nodes[rank].answer, rank, numbers[rank])
            self._run("INSERT OR IGNORE INTO writers VALUES (?, ?, ?, ?)", writer)
        for number, inner_calls in below.items():
            self._replace_inner_replies(number, inner_calls)

    def _replace_inner_replies(self, tool: int, calls: list[ModelCall]) -> None:
        """In a tool's result, replace an inner model's words by the evidence that it was shown."""
        if passages := self._kept(tool):
            kept = [without_echoes(each, [call.said for call in calls]) for each in passages]
            if kept != passages:
                self._keep(tool, kept + [text for call in calls for text in call.shown])

    def _add_evidence(self, step: Step, trace: int, rank: int, sees_all: bool) -> None:
        """A call's own messages show all that it saw. Other steps need their trace."""
        if step.category != Category.CALL or "messages" not in step.values:
            has_context = any(step.context)
            limit = -1 if sees_all else NEARBY_RESULTS
            results = self._nearby(trace, Category.SOURCE, rank, limit)
            tools = self._nearby(trace, Category.SOURCE, rank, limit, "ifnull(tool, 'null')")
            called = zip(tools, results, strict=True)
            step.invocations.append(
                [Invocation(**tool | {"passages": found or ()}) for tool, found in called if tool]
            )
            step.context += [passage for found in results for passage in found or ()]
            query = "SELECT rank, number FROM writers WHERE trace = ? AND answer = ?"
            writer = self._run(query, (trace, hash(step.said))).fetchone()
            if not writer and sees_all:
                writer = self._nearest_writer(trace, step.said)
            is_shown = writer and ModelCall(*self._kept(writer[1])).shown
            if writer:
                rank, prompt = writer[0], self._kept(writer[1], "prompt")
                step.put("prompt", *prompt["messages"])
                step.context += prompt["context"]
                step.invocations.append([Invocation(**each) for each in prompt["invocations"]])
                step.missing = step.missing or prompt["missing"]
                step.defect = step.defect or prompt["defect"]
            if None in results and not (is_shown or has_context):
                step.missing = RESULT_UNLOGGED
        others = self._nearby(trace, Category.CALL, rank, NEARBY_CALLS)
        take_drafts(step, [ModelCall(*each) for each in others])

    def _nearest_writer(self, trace: int, answer: str) -> tuple[int, int] | None:
        """For an answer that the application added to, cut down or formatted."""
        query = "SELECT rank, number, value FROM writers JOIN texts USING (number) WHERE trace = ?"
        shared = {
            (rank, number): shared_words(ModelCall(*json.loads(value)), answer)
            for rank, number, value in self._run(query, [trace])
        }
        return max(sorted(filter(shared.get, shared)), key=shared.__getitem__, default=None)

    def _nearby(
        self, trace: int, category: Category, rank: int, limit: int, column: str = "value"
    ) -> list[Any]:
        """In their order, without the step at `rank`. A limit of -1 is none."""
        place = (trace, category, rank, limit)
        before = self._run(_NEARBY.format(column, "<", "DESC"), place).fetchall()
        after = self._run(_NEARBY.format(column, ">", "ASC"), place).fetchall()
        return json.loads(f"[{','.join(value for (value,) in before[::-1] + after)}]")


def _prompt_of(call: Step) -> dict[str, Any]:
    """What a chain takes over from the call that wrote its answer."""
    messages, path = call.values.get("messages", ([], ""))
    if "system" in call.values:
        system, system_path = call.values["system"]
        # One that cannot be read costs only the rows that rest on it, when they are built.
        with suppress(HallusieveError):
            system = text_of(system, system_path)
        messages = [{"role": "system", "content": system}, *unpack(messages)]
    found = [source for turn in call.reply for source in turn.sources]
    is_cited = any(turn.has_citations for turn in call.reply)
    missing = [call.missing, *(turn.missing for turn in call.reply if not is_cited)]
    return {
        "messages": (messages, path),
        "context": call.context + found,
        "invocations": list(map(asdict, paired(turn.events for turn in call.reply))),
        "missing": next(filter(None, missing), None),
        "defect": call.defect,
    }
