"""Records from JSON Lines, a JSON array, or arrays inside one wrapping object."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice, pairwise
from typing import IO, Any

from hallusieve.errors import HallusieveError, first_line
from hallusieve.files import record
from hallusieve.files.chats.turns import is_chat
from hallusieve.files.exports.bundles import OTLP_LEVELS
from hallusieve.files.formats.decoding import numbered_lines
from hallusieve.files.formats.json_document import Document
from hallusieve.files.record import MAX_ROW_CHARACTERS, Record, unparsed

# A test run of deepeval may hold both, and keeps them one level down in its latest run.
_TEST_CASES, _TEST_RUN = {"testCases", "conversationalTestCases"}, "testRunData"
_WRAPPER_KEYS = {
    *("data", "rows", "records", "items", "examples", "results", "questions"),
    *("spans", "runs", "traces", "observations", "test_cases", *_TEST_CASES),
}
_OTLP = re.compile(rf'\{{\s*"(?:{"|".join(OTLP_LEVELS[0])})"\s*:\s*\[\s*\{{')
_OF_MLFLOW = re.compile(r'\{\s*"spans"\s*:')
_LINES_SAMPLED = 20


def _object_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} appears twice; keep one")
    return fields


_ROW_DECODER = json.JSONDecoder(strict=False, object_pairs_hook=_object_without_repeats)


def content_lines(text: IO[str]) -> Iterator[tuple[int, str, Iterator[str]]]:
    """As `numbered_lines`, but stripped, and without blank lines, comments and Markdown fences."""
    for number, line, rest in numbered_lines(text):
        # Files joined with `cat` keep their byte-order marks.
        content = line if len(line) > MAX_ROW_CHARACTERS else line.lstrip("\ufeff").strip()
        if content and not content.startswith(("//", "#", "```")):
            yield number, content, rest


def json_reader(text: IO[str], is_column: Callable[[str], bool]) -> Callable[[], Iterator[Record]]:
    """The content decides the layout, since .json and .jsonl are often mixed up."""
    if _is_line_by_line(text):
        return lambda: (each for line in content_lines(text) for each in _line_records(*line))
    return document_reader(text, is_column)


def document_reader(
    text: IO[str], is_column: Callable[[str], bool]
) -> Callable[[], Iterator[Record]]:
    return partial(_document_records, text, _wrapper_keys(text, is_column))


def _document_records(text: IO[str], wrappers: set[str]) -> Iterator[Record]:
    document = Document.of_file(text)
    if wrappers:
        return (_record(*value) for key, value in _members(document) if key in wrappers)
    return (_record(*value) for value in _values(document))


def _is_line_by_line(text: IO[str]) -> bool:
    lines = (line.lstrip() for _, line, _ in islice(content_lines(text), _LINES_SAMPLED))
    first, second = next(lines, ""), next(lines, None)
    if first[:1] not in ("[", "{"):
        return True
    if second is None or first == "[":
        return False
    if _is_whole(first):
        return True
    # The first row may be broken. Inside a document, no two whole rows follow without a comma.
    whole = list(map(_is_whole, chain([second], lines)))
    return any(map(all, pairwise([*whole, len(whole) + 1 < _LINES_SAMPLED])))


def _is_whole(line: str) -> bool:
    if _OTLP.match(line) and len(line) > MAX_ROW_CHARACTERS:
        return True
    return _record(1, line).problem in (None, record.encoding_problem(line))


def _line_records(number: int, line: str, rest: Iterator[str]) -> Iterator[Record]:
    if not _OTLP.match(line):
        yield _record(number, line)
        return
    try:
        for _, source in _values(Document(chain([line], rest), number)):
            yield _record(number, source)
    except HallusieveError:
        broken = _record(number, line[: MAX_ROW_CHARACTERS + 1])
        yield broken._replace(problem="the export is not valid JSON after the spans that were read")


def _record(line: int, source: str) -> Record:
    if len(source) > MAX_ROW_CHARACTERS:
        return unparsed(line, source, record.TOO_LONG)
    try:
        fields = _ROW_DECODER.decode(source)
    except json.JSONDecodeError as error:
        return unparsed(line, source, f"not valid JSON: {error.msg} (character {error.pos + 1})")
    except RecursionError:
        return unparsed(line, source, record.TOO_DEEP)
    except ValueError as error:
        return unparsed(line, source, first_line(error))
    if isinstance(fields, list) and not record.nests_deeper(fields) and is_chat(fields):
        fields = {"messages": fields}
    if not isinstance(fields, dict):
        return unparsed(line, source, 'a row must be a JSON object, such as {"question": ...}')
    if source.count("[") + source.count("{") > record.MAX_NESTING and record.nests_deeper(fields):
        return unparsed(line, source, record.TOO_DEEP)
    return Record(line, fields, record.encoding_problem(source))


def _wrapper_keys(text: IO[str], is_column: Callable[[str], bool]) -> set[str]:
    """The keys that hold the rows, if the whole file is one object such as {"data": [...]}."""
    document, holders = Document.of_file(text), set()
    if document.peek() != "{" or document.opens_with(_OTLP):
        return set()
    for key, (_, source) in _members(document):
        if key == "data" and _OF_MLFLOW.match(source):
            return set()
        if key in _WRAPPER_KEYS and source.startswith("{"):
            holders.add(key)
        elif is_column(key):
            return set()
    if document.peek():
        return set()
    if len(holders) > 1 and holders != _TEST_CASES:
        raise HallusieveError(f"each of {sorted(holders)} could hold the rows; keep one of them")
    return holders


def _members(document: Document) -> Iterator[tuple[str, tuple[int, str]]]:
    """Key, line and source of each value of an object, with lists taken apart."""
    for key in document.entries():
        if key == _TEST_RUN:
            yield from _members(document)
        else:
            yield from ((key, document.value()) for _ in document.items())


def _values(document: Document) -> Iterator[tuple[int, str]]:
    """Line and source of each value, with lists and OTLP exports taken apart."""
    while document.peek():
        for _ in document.items():
            if document.opens_with(_OTLP):
                yield from _one_span_each(document, OTLP_LEVELS)
            else:
                yield document.value()


def _one_span_each(
    document: Document, levels: tuple[tuple[str, ...], ...]
) -> Iterator[tuple[int, str]]:
    """An export of any size as small ones, each with one span and the resource before it."""
    if not levels:
        yield document.value()
        return
    resource = "null"
    for key in document.entries():
        if key in levels[0] and document.peek() == "[":
            for _ in document.items():
                for line, inner in _one_span_each(document, levels[1:]):
                    yield line, f'{{"resource": {resource}, "{key}": [{inner}]}}'
        elif key == "resource":
            resource = document.value()[1]
        else:
            document.value()
