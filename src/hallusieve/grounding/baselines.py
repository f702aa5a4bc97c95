"""The plain scores that a checker has to beat to be worth its cost."""

import heapq
from collections.abc import Sequence

from hallusieve.evidence.calls import Calls
from hallusieve.grounding.claims import piece_spans
from hallusieve.judges.base import Judge
from hallusieve.records import ENTAIL, Pair, Row
from hallusieve.text.normalising import bag_of, overlap_f1, words


def answer_length(row: Row) -> int:
    return len(words(row.answer or ""))


def novel_words(row: Row) -> int:
    """How many words of the answer the context lacks, repeats included."""
    known = {word for passage in row.context for word in words(passage)}
    return sum(word not in known for word in words(row.answer or ""))


def plain_nli(rows: Sequence[Row], judge: Judge, calls: Calls) -> list[list[float]]:
    """For each sentence of each answer, 1 - entailment by its two closest context sentences."""
    pairs = [_plain_pairs(row) for row in rows]
    verdicts = calls.compare(judge, [pair for of_row in pairs for pair in of_row])
    return [[1 - verdicts[pair][ENTAIL] for pair in of_row] for of_row in pairs]


def _plain_pairs(row: Row) -> list[Pair]:
    sources = [sentence for passage in row.context for sentence in _sentences(passage)]
    bags = [bag_of(words(source)) for source in sources]
    pairs = []
    for sentence in _sentences(row.answer or ""):
        bag = bag_of(words(sentence))
        overlaps = [overlap_f1(bag, other) for other in bags]
        closest = heapq.nlargest(2, range(len(sources)), key=overlaps.__getitem__)
        pairs.append(Pair(" ".join(sources[place] for place in sorted(closest)), sentence))
    return pairs


def _sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in piece_spans(text)]
