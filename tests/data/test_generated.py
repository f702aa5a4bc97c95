import json
from collections import defaultdict

from hallusieve.data.generated import Descriptions, GeneratedRows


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
    examples = Descriptions().load()
    assert len(examples) > 400
    for faithful, faulty in zip(examples[::2], examples[1::2], strict=True):
        [(start, end)], answer = faulty.spans, faulty.row.answer
        assert (faithful.label, faulty.label) == (0, 1)
        assert faithful.row.answer != answer
        assert faithful.row.answer.startswith(answer[:start].rstrip(", "))
        assert faithful.row.answer.endswith(answer[end:])
        assert isinstance(json.loads(*faulty.row.context), dict)
