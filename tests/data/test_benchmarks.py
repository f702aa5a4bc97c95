from unittest.mock import MagicMock

import datasets
import pytest
from support.commands import write_jsonl

from hallusieve.data.benchmarks import Benchmark
from hallusieve.data.questions import QuestionFile
from hallusieve.errors import HallusieveError


def nq(data):
    return Benchmark("hub/nq", "nq_open", "answer", data=data and str(data))


def test_repeats_are_merged_and_line_separators_survive(tmp_path):
    rows = [("who\u2028is it", ["x"]), ("Who is it?", ["y", "x"]), ("unanswerable", [])]
    records = [{"question": question, "answer": answer} for question, answer in rows]
    write_jsonl(tmp_path / "nq_open/validation.jsonl", records)
    (row,) = nq(tmp_path).load().rows
    assert (row.question, row.references) == ("who\u2028is it?", ("x", "y"))


def test_the_hub_gives_the_same_rows_as_a_folder(recorded_data, monkeypatch):
    on_hub = datasets.Dataset.from_json(str(recorded_data / "nq_open/validation.jsonl"))
    monkeypatch.setattr(datasets, "load_dataset", load := MagicMock(return_value=on_hub))
    assert nq(None).load() == nq(recorded_data).load()
    load.assert_called_once_with("hub/nq", None, split="validation")


def test_examples_are_never_evaluated_and_do_not_depend_on_the_limit(recorded_data):
    questions = nq(recorded_data).load()
    (rows, examples), (few, same_examples) = questions.split(5), questions.split(5, limit=9)
    assert len(examples) == 5
    assert set(rows) == set(questions.rows) - set(examples)
    assert (few, same_examples) == (rows[:9], examples)


def test_a_recording_loses_no_question_to_the_examples(recorded_data):
    rows, examples = nq(recorded_data).load().split(5, covers=lambda question: "7" not in question)
    assert len(rows) == sum("7" not in str(i) for i in range(128))
    assert all("7" in example.question for example in examples)


def test_a_users_question_is_evaluated_and_not_shown_as_an_example(tmp_path):
    example = QuestionFile().load().spare_examples[0]
    path = write_jsonl(
        tmp_path / "q.jsonl", [{"question": example.question.upper(), "answer": "x"}]
    )
    rows, examples = QuestionFile(str(path)).load().split(5)
    assert [row.id for row in rows] == ["1"]
    assert len(examples) == 4
    assert example not in examples


def test_a_failed_download_points_to_the_local_folder(monkeypatch):
    monkeypatch.setattr(datasets, "load_dataset", MagicMock(side_effect=ConnectionError("down")))
    with pytest.raises(HallusieveError, match="set HALLUSIEVE_DATA"):
        nq(None).load()


@pytest.mark.parametrize(
    ("content", "message"), [("{broken", "Cannot read"), ('{"query": "x"}', "needs question")]
)
def test_a_bad_local_file_is_named(tmp_path, content, message):
    (tmp_path / "nq_open").mkdir()
    (tmp_path / "nq_open/validation.jsonl").write_text(content)
    with pytest.raises(HallusieveError, match=message):
        nq(tmp_path).load()
