import json

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from hallusieve.errors import HallusieveError
from hallusieve.files import read_questions
from hallusieve.records import Row


def saved(tmp_path, *rows):
    path = tmp_path / "questions.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.mark.parametrize(
    ("gold", "expected"),
    [
        ({"answer": "Oslo"}, ("Oslo",)),
        ({"answer": 0}, ("0",)),
        ({"Gold": 1905.0}, ("1905",)),
        ({"answer": ["Oslo", "Christiania"]}, ("Oslo", "Christiania")),
        ({"answers": {"text": ["Oslo", "Oslo"], "answer_start": [3, 3]}}, ("Oslo",)),
        ({"answers": [{"text": "Oslo", "answer_start": 3}]}, ("Oslo",)),
        ({"answer": {"value": "Oslo", "aliases": ["Christiania"]}}, ("Oslo", "Christiania")),
        ({"answer": "Oslo", "aliases": "['Christiania']"}, ("Oslo", "Christiania")),
        ({"aliases": ["Oslo"]}, ("Oslo",)),
        ({"reference_1": "Oslo", "reference_2": ""}, ("Oslo",)),
        ({"references": ["Oslo"], "answer": "Bergen"}, ("Oslo",)),
        ({"answer": "Oslo", "response": "Bergen"}, ("Oslo",)),
    ],
)
def test_gold_answers_in_their_usual_shapes(tmp_path, gold, expected):
    path = saved(tmp_path, {"question": "Capital?", **gold})
    assert read_questions(path) == [Row(question="Capital?", references=expected)]


def test_spreadsheet_keeps_id_context_and_answers_that_look_missing(tmp_path):
    path = tmp_path / "quiz.csv"
    path.write_text("My quiz;;;\nID;Question;Context;Answer\n007;Sodium?;A metal.;NA\n")
    assert read_questions(path) == [
        Row(id="007", question="Sodium?", context=("A metal.",), references=("NA",))
    ]


def test_parquet_with_nested_answers(tmp_path):
    rows = [{"question": "Capital?", "answers": {"text": ["Oslo"], "answer_start": [0]}}]
    pq.write_table(pa.Table.from_pylist(rows), tmp_path / "quiz.parquet")
    assert read_questions(tmp_path / "quiz.parquet")[0].references == ("Oslo",)


@pytest.mark.parametrize("field", ["answer", "references"])
def test_chosen_columns_replace_the_usual_ones(tmp_path, field):
    path = saved(tmp_path, {"ask": "Capital?", "key": {"best": "Oslo"}, "gold": "x", "answer": "y"})
    rows = read_questions(path, {"question": "ask", field: "key.best"})
    assert rows == [Row(question="Capital?", references=("Oslo",))]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"question": " ", "answer": "a"}, "no question"),
        ({"question": "q", "answers": {"text": []}}, "no gold answer"),
        ({"question": "q", "response": "a model's guess"}, "no gold answer"),
        (["q", "a"], "must be a JSON object"),
    ],
)
def test_a_bad_row_is_an_error_that_names_its_line(tmp_path, bad, cause):
    path = saved(tmp_path, {"question": "q", "answer": "a"}, bad)
    with pytest.raises(HallusieveError, match=rf"questions.jsonl: line 2 .*{cause}"):
        read_questions(path)
