"""All that a row's claims are read against: its context, the calls behind it, and its question."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from textwrap import wrap

from hallusieve.grounding.choosing import PassageIndex, Tokenize
from hallusieve.grounding.contexts import Passage, passages_of
from hallusieve.grounding.terms import Vocabulary
from hallusieve.records import ToolUse
from hallusieve.text.normalising import well_formed, words

# What is read where a retrieval came back empty.
_NOTHING_FOUND = Passage("Nothing is known about this.", "", 0)
_OUTCOMES = {"returned": "Result:", "failed": "The call failed.", "pending": "No result came back."}
# Of a call's arguments, this many characters are read with each passage of its result.
_LONGEST_CALL = 300
# A longer passage is read in pieces.
_LONGEST_PASSAGE = 600


class Sources:
    """`passages` and the texts of `index` correspond. A call opens the chunk of its result."""

    def __init__(
        self, context: Sequence[str], uses: Sequence[ToolUse], question: str, tokenize: Tokenize
    ) -> None:
        parsed = passages_of([well_formed(chunk) for chunk in context])
        self._found = [passage.text for passage in parsed]
        self.passages: list[Passage] = []
        self._calls: dict[int, int] = {}
        texts = []
        for use, own in _chunks(context, parsed, uses):
            own = _in_pieces(own if use is None else [_call(use), *own])
            if use is not None:
                start = len(self.passages)
                self._calls |= dict.fromkeys(range(start, start + len(own)), start)
            self.passages += own
            texts.append([passage.text for passage in own])
        said = [
            Passage(f"User: {passage.text}", passage.given, -1)
            for passage in _in_pieces(passages_of([well_formed(question)]))
        ]
        self.of_user = range(len(self.passages), len(self.passages) + len(said))
        self.passages += said
        self.index = PassageIndex([*texts, [passage.text for passage in said]], tokenize)

    def chosen(self, claim: str, room: int) -> list[int]:
        """The best passages for a claim, in order. A result comes with its call."""
        places = set(self.index.choose([claim], room))
        return sorted(places | {self._calls[place] for place in places if place in self._calls})

    @property
    def evidence(self) -> list[Passage]:
        """All but the user's question."""
        return self.passages[: self.of_user.start]

    @cached_property
    def found(self) -> Vocabulary:
        """The words of the context alone. A call or a question only asks."""
        if len(self._found) == len(self.passages):
            return self.index.vocabulary
        return Vocabulary(self._found)


def _chunks(
    context: Sequence[str], parsed: Sequence[Passage], uses: Sequence[ToolUse]
) -> Iterator[tuple[ToolUse | None, list[Passage]]]:
    """The passages of each chunk with the call that gave it, and then the other calls."""
    if not (parsed or uses):
        yield None, [_NOTHING_FOUND]
        return
    by_chunk = {source: list(own) for source, own in groupby(parsed, lambda each: each.source)}
    waiting = defaultdict(list)
    for use in uses:
        waiting[use.result].append(use)
    for source, chunk in enumerate(context):
        if chunk and chunk in waiting:
            # Calls with the same result, such as "ok", may share one chunk.
            yield from ((use, by_chunk.get(source, [])) for use in waiting.pop(chunk))
        else:
            yield None, by_chunk.get(source, [])
    for result, calls in waiting.items():
        yield from ((use, passages_of([well_formed(result)])) for use in calls)


def _call(use: ToolUse) -> Passage:
    arguments = passages_of([well_formed(use.arguments)]) if words(use.arguments) else []
    listed = " ".join(passage.text for passage in arguments)[:_LONGEST_CALL]
    outcome = _OUTCOMES[use.outcome]
    if use.outcome == "returned" and not use.result:
        outcome += " nothing."
    name = well_formed(use.name).replace("_", " ")
    text = " ".join(filter(None, [f"Tool called: {name}.", listed, outcome]))
    fields = tuple(field for passage in arguments for field in passage.fields)
    return Passage(text, f"{use.name}({use.arguments[:_LONGEST_CALL]})", -1, fields)


def _in_pieces(passages: Iterable[Passage]) -> list[Passage]:
    pieces = []
    for each in passages:
        if len(each.text) <= _LONGEST_PASSAGE:
            pieces.append(each)
        else:
            texts = wrap(each.text, _LONGEST_PASSAGE, break_on_hyphens=False)
            pieces += [Passage(text, each.given, each.source) for text in texts]
    return pieces
