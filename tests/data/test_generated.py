import json
import re
from collections import defaultdict
from itertools import groupby
from pathlib import Path

import pytest

from hallusieve.data import generated
from hallusieve.data.generated import GeneratedRows, Scenes, UnfoundedRows
from hallusieve.errors import HallusieveError

# More than any answer has marks, so that each of them is used.
ALL_TWINS = 100


def test_a_seed_fixes_the_rows_and_more_rows_begin_with_the_same():
    few, many = GeneratedRows(50).load(), GeneratedRows(400).load()
    assert many[:50] == few != GeneratedRows(50, seed=1).load()
    assert len({example.row for example in many}) == 400


def test_a_faulty_answer_differs_from_its_twin_in_its_span_alone():
    examples, faithful = GeneratedRows(600).load(), defaultdict(list)
    for example in examples:
        assert not {"<", "{"} & set(example.row.answer)
        if not example.label:
            faithful[example.row.question, example.row.context].append(example.row.answer)
    faulty = [example for example in examples if example.label]
    assert 0.4 < len(faulty) / len(examples) < 0.5
    for example in faulty:
        answer, (start, _), (_, end) = example.row.answer, example.spans[0], example.spans[-1]
        before, after = answer[:start].rstrip(", ").lower(), answer[end:].strip()
        twins = faithful[example.row.question, example.row.context]
        assert any(twin.lower().startswith(before) and twin.endswith(after) for twin in twins)


def test_each_faulty_description_follows_its_twin_and_describes_a_record():
    examples = Scenes(["long description"], ALL_TWINS).load()
    assert sum(example.label for example in examples) > 200
    for _, (faithful, *twins) in groupby(examples, lambda example: example.group):
        for faulty in twins:
            [(start, end)], answer = faulty.spans, faulty.row.answer
            assert (faithful.label, faulty.label) == (0, 1)
            assert faithful.row.answer != answer
            assert faithful.row.answer.startswith(answer[:start].rstrip(", "))
            assert faithful.row.answer.endswith(answer[end:])
            assert isinstance(json.loads(*faulty.row.context), dict)


def test_every_scene_loads_with_no_mark_left():
    files = Path(generated.__file__).with_name("written").glob("*.yaml")
    kinds = [k for f in files for k in re.findall(r"(?m)^- kind: (.+)", f.read_text("utf-8"))]
    examples = Scenes(sorted(set(kinds)), ALL_TWINS).load()
    assert len({example.group for example in examples}) == len(kinds) > 1000
    for example in examples:
        row = example.row
        calls = [text for use in row.tool_uses for text in use]
        assert not re.search("[⟦¦⟧]", "".join([row.question, row.answer, *row.context, *calls]))
        assert {use.outcome for use in row.tool_uses} <= {"returned", "failed", "pending"}
        assert len(example.spans) == example.label
        assert all(0 <= start < end <= len(row.answer) for start, end in example.spans)
        if not example.label:
            faithful = row.answer
        assert (row.answer != faithful) == example.label


def test_each_answer_of_a_mirrored_scene_is_right_under_one_evidence_and_wrong_under_the_other():
    labels = defaultdict(dict)
    for example in Scenes(["mirrored"]).load():
        row = example.row
        labels[example.group, row.question, row.answer][row.context, row.tool_uses] = example.label
    assert len(labels) > 1000
    assert all(sorted(each.values()) == [0, 1] for each in labels.values())


def test_unfounded_rows_have_no_evidence_and_a_statement_is_faulty_as_a_whole():
    examples = UnfoundedRows().load()
    assert {example.label for example in examples} == {0, 1}
    assert any(not example.row.context for example in examples)
    for example in examples:
        assert len("".join(example.row.context)) < 20
        assert example.spans == (((0, len(example.row.answer)),) if example.label else ())


def test_a_seed_fixes_which_faults_of_a_scene_are_used():
    first, again, other = (Scenes(["long description"], 2, seed).load() for seed in (0, 0, 1))
    assert first == again != other
    assert [example.label for example in first] == [0, 1, 1] * 48


def test_an_unknown_kind_of_scene_is_named():
    with pytest.raises(HallusieveError, match="No scene is of the kind 'poem'"):
        Scenes(["action", "poem"]).load()
