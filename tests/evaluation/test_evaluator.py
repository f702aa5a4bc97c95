import numpy as np
import pytest
from support.commands import read_csv, run_cli, run_folders, write_jsonl

from hallusieve.data.predictions import read_all_predictions, save_predictions
from hallusieve.data.questions import QuestionFile
from hallusieve.errors import HallusieveError
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.evaluator import evaluate
from hallusieve.evidence import LiveSource, Models
from hallusieve.files import write_rows
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.methods.base import Scores

# The faults of the last answer were not labelled.
ROWS = [
    {"answer": "aaaa XX aa", "label": 1, "spans": [[5, 9]]},
    {"answer": "<think>hm</think>XXXX aaaaa", "label": 1, "spans": [{"start": 17, "end": 21}]},
    {"answer": "aaaaaaa XX", "label": 0},
    {"answer": "XXXXXXXXXX", "label": 1},
]


def capitals(evidence):
    """Each span twice, since spans may overlap."""
    answers = [answer for (answer,) in evidence.texts("answer")]
    spans = [[{"start": a.index("X"), "end": a.rindex("X") + 1}] * 2 for a in answers]
    return Scores([answer.count("X") for answer in answers], spans=spans)


def constant(evidence):
    return np.zeros(len(evidence))


def evaluated(path, rows=ROWS):
    write_rows(path, rows)
    source = LiveSource(QuestionFile(str(path)).load().rows, Models(LexicalJudge()))
    return evaluate(Cell.of(source), {"constant": constant, "capitals": capitals})


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_methods_are_measured_by_answer_and_by_span(tmp_path, suffix):
    plain, marking = evaluated(tmp_path / f"rows.{suffix}").metrics()
    assert (plain["auroc"], "span_f1" in plain) == (0.5, False)
    assert (marking["auroc"], marking["auroc_gain"]) == pytest.approx((5 / 6, 1 / 3))
    measured = [marking[f"span_{name}"] for name in ("rows", "precision", "recall", "f1")]
    assert measured == [3, 6 / 8, 6 / 8, 6 / 8]
    # Of 8 faulty and 22 sound characters: 4 beat all, 2 tie with 2 and beat 20, 2 tie with 20.
    assert marking["span_auroc"] == pytest.approx((4 * 22 + 2 * 21 + 2 * 10) / (8 * 22))


@pytest.mark.parametrize(
    ("spans", "cause"),
    [([[0, 99]], "characters of the answer"), ([{"start": 0, "end": 1, "score": 1}], "no labels")],
)
def test_spans_that_are_no_labels_are_named_and_not_measured(tmp_path, spans, cause):
    path = tmp_path / "rows.jsonl"
    _, marking = evaluated(path, [*ROWS, ROWS[0] | {"spans": spans}]).metrics()
    assert "span_f1" not in marking
    [note] = QuestionFile(str(path)).load().notes
    assert "line 5" in note
    assert cause in note


@pytest.mark.usefixtures("undrawn_figures")
def test_run_reports_the_spans_of_a_file(tmp_path):
    true, false = "The lock raises boats.", " King Olaf paid 900 crowns."
    rows = [
        {"context": true, "answer": true, "label": 0, "spans": []},
        {"context": true, "answer": true + false, "label": 1, "spans": [[23, 49]]},
    ]
    path = write_jsonl(tmp_path / "rows.jsonl", rows)
    outcome = run_cli(
        *("run", "dataset=file", f"dataset.path={path}", "method=grounded", "judge=lexical"),
        *(f"paths.output={tmp_path}", "logger=none"),
    )
    assert "By span, over the characters of 2 answers" in outcome.out, outcome.err
    [row] = read_csv(run_folders(tmp_path)[0] / "metrics.csv")
    assert (row["span_f1"], row["span_auroc"]) == ("1.0", "1.0")


@pytest.fixture
def stored(tmp_path):
    evaluation = evaluated(tmp_path / "rows.jsonl")
    save_predictions(tmp_path, "toy", [*map(evaluation.predictions, evaluation.scored)])
    return tmp_path


def test_stored_predictions_keep_their_scores_and_marks(stored):
    plain, marking = read_all_predictions(stored)
    assert (plain.system, plain.marks) == ("constant", None)
    assert marking.scores.tolist() == [2, 4, 2, 10]
    assert marking.marks.tolist() == [[10, 4, 2, 2], [10, 4, 4, 4], [10, 0, 2, 0], [0, 0, 0, 0]]


@pytest.mark.parametrize(
    ("suffix", "text", "message"),
    [
        ("json", '{"format": 3}', "has format 3"),
        ("json", '{"format": 2, "dataset": "toy", "facts": {}}', "lacks 'systems'"),
        ("csv", "id,score_constant\n1,0.5\n", "lacks 'group'"),
        ("csv", "", "has no rows"),
    ],
)
def test_newer_or_damaged_predictions_are_refused(stored, suffix, text, message):
    (stored / "predictions" / f"toy.{suffix}").write_text(text)
    with pytest.raises(HallusieveError, match=message):
        read_all_predictions(stored)
