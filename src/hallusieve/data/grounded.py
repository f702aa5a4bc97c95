"""Labelled answers with their contexts, for fitting and measuring the grounded checker."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from hallusieve.data.benchmarks import Benchmark
from hallusieve.data.spans import Spans, labelled_spans
from hallusieve.errors import HallusieveError
from hallusieve.files import InputRow, read_rows
from hallusieve.records import Row
from hallusieve.text.hashing import digest
from hallusieve.text.normalising import words

log = logging.getLogger(__name__)

_KIND_OF_NLI = {"contradiction": "contradicted", "neutral": "unsupported"}


@dataclass(frozen=True)
class Example:
    """What is known about a row stays outside it, where no checker can see it.

    Rows of one `group` share a question. `spans` are the faulty characters, if anyone marked them.
    `kind` says whether the fault is "contradicted" or "unsupported", if that is known.
    """

    number: int
    group: int
    row: Row
    label: int
    spans: Spans | None = None
    kind: str | None = None


@dataclass(frozen=True)
class GroundedFile:
    """Rows with a context, an answer, a label and perhaps `group` and `spans`, under `data`.

    `without` maps a column to the values whose rows are left out.
    """

    path: str
    columns: Mapping[str, str] | None = None
    data: str | None = None
    without: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def load(self) -> list[Example]:
        groups: dict[str, int] = {}
        examples = []
        for number, (given, read) in enumerate(self.labelled_rows(), start=1):
            row = replace(given, label=None)
            key = digest((read.row and read.row.group) or (row.question, row.context))
            group = groups.setdefault(key, len(groups))
            kind = _KIND_OF_NLI.get(str(read.fields.get("nli")))
            examples.append(Example(number, group, row, given.label or 0, self._spans(read), kind))
        return examples

    def labelled_rows(self) -> Iterator[tuple[Row, InputRow]]:
        """Each row with its question, context, answer and label only, and as it was read."""
        if not self._file.is_file():
            raise HallusieveError(
                f"There is no file {self._file}. Point HALLUSIEVE_DATA (paths.data) at the folder "
                f"that holds {self.path}, or give the path in full."
            )
        unchecked = 0
        for read in read_rows(self._file, self.columns):
            if any(read.fields.get(key) in values for key, values in self.without.items()):
                continue
            row = read.row
            has_evidence = row and (row.sources or row.tool_uses or row.answer_is_call)
            # A review covers all of a log, of which only some rows may have had a context.
            if row and row.review and (row.answer is None or not has_evidence):
                unchecked += 1
                continue
            if row is None or row.answer is None or row.label is None or not has_evidence:
                raise self._unusable(read, read.problem or _what_it_lacks(read, bool(has_evidence)))
            yield (
                Row(
                    question=row.question,
                    context=row.sources or ("",),
                    answer=row.answer,
                    label=row.label,
                    tool_uses=row.tool_uses,
                    answer_is_call=row.answer_is_call,
                ),
                read,
            )
        if unchecked:
            log.warning("warning: %d verdicts were left out: they have no context.", unchecked)

    @property
    def _file(self) -> Path:
        return Path(self.data or ".").expanduser() / Path(self.path).expanduser()

    def _spans(self, read: InputRow) -> Spans | None:
        try:
            return labelled_spans(read)
        except ValueError as error:
            raise self._unusable(read, str(error)) from None

    def _unusable(self, read: InputRow, problem: str) -> HallusieveError:
        return HallusieveError(f"Cannot use line {read.line} of {self._file}: {problem}.")


def _what_it_lacks(read: InputRow, has_evidence: bool) -> str:
    assert read.row
    has = {
        "context": has_evidence,
        "answer": read.row.answer is not None,
        "label": read.row.label is not None,
    }
    lacking = [name for name in has if not has[name]]
    columns = ", ".join(map(str, read.fields))
    return (
        f"it has no {' and no '.join(lacking)}. Its columns are {columns}. "
        f"If one of them holds the {lacking[0]}, name it in the data set's `columns.{lacking[0]}`"
    )


@dataclass(frozen=True)
class SwappedAnswers:
    """Each question twice: with its own answer, and with that of another about the same context.

    Both answers are short and occur in the context, so counting words cannot tell them apart.
    """

    questions: Benchmark
    most_words: int = 6

    def load(self) -> list[Example]:
        by_context = defaultdict(list)
        for row in self.questions.load().rows:
            if 0 < len(words(row.references[0])) <= self.most_words:
                by_context[row.context].append(row)
        examples: list[Example] = []
        for group, rows in enumerate(by_context.values()):
            for row in rows:
                right = row.references[0]
                used = set(words(" ".join(row.references)))
                others = [r.references[0] for r in rows if used.isdisjoint(words(r.references[0]))]
                # A name for a name and a number for a number, where there is one.
                alike = [other for other in others if _shape(other) == _shape(right)]
                for label, answer in enumerate([right, (alike or others)[0]] if others else []):
                    asked = replace(row, id=None, references=(), answer=answer)
                    examples.append(Example(len(examples) + 1, group, asked, label))
        return examples


def subsample(examples: list[Example], size: int | None, seed: int) -> list[Example]:
    """In their own order. A larger subsample holds every smaller one."""
    if size is not None and (not isinstance(size, int) or size < 1):
        raise HallusieveError(f"A number of rows must be at least 1 or null, not {size!r}.")
    drawn = sorted(examples, key=lambda example: digest("row", seed, example.number))[:size]
    return sorted(drawn, key=lambda example: example.number)


def _shape(answer: str) -> tuple[bool, bool]:
    return any(map(str.isdigit, answer)), answer[0].isupper()
