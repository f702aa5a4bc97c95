"""`run` on a file of someone's own generations."""

import json
import subprocess
import sys

import pytest
from support.commands import read_csv, read_jsonl, run_cli, run_folders, write_jsonl
from support.populations import population, without
from support.scripted_server import ScriptedServer

from hallusieve import Detector

pytestmark = pytest.mark.usefixtures("undrawn_figures")

ROWS = [
    row
    | {"samples": row["samples"][: 6 + number % 3 * 3]}
    | {"context": "Nothing else is known." if row["label"] else "It is given."}
    for number, row in enumerate(population(60, samples=12))
]
FILE = ("run", "dataset=file", "dataset.path=rows.jsonl", "judge=lexical", "logger=none")
WITHOUT_MODELS = """import sys
from hallusieve.cli import main
for command in sys.argv[1:]:
    assert main(command.split()) == 0
assert not {"torch", "transformers"} & set(sys.modules)
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(rows, *overrides):
        write_jsonl(tmp_path / "rows.jsonl", rows)
        return run_cli(*FILE, *overrides)

    return run


def written(name="scores.jsonl", output="outputs"):
    (folder,) = run_folders(output)
    return (read_csv if name.endswith("csv") else read_jsonl)(folder / name)


def served(server):
    return "target=server", "target.model=m", f"target.url={server.url}", "verifier=none"


def test_rows_get_the_scores_that_score_gives_them(run):
    methods = ["mpd", "anchored", "semantic_entropy", "anchored_mixture", "grounded", "auto"]
    outcome = run(ROWS, f"method=[{','.join(methods)},tuned_mixture]", "analysis=mixture")
    assert "target as given, verifier as given" in outcome.out
    assert "6 to 12 samples each" in outcome.out
    assert [row["label"] for row in written()] == [row["label"] for row in ROWS]
    for method in methods:
        expected = [result.score for result in Detector("lexical", method=method).score_many(ROWS)]
        assert [row[f"score_{method}"] for row in written()] == pytest.approx(expected, abs=1e-5)


def test_it_needs_no_model_and_no_network(tmp_path, monkeypatch):
    commands = []
    for dropped, method in (("context", "[mpd,anchored]"), ("samples", "grounded")):
        write_jsonl(tmp_path / f"{dropped}.jsonl", without(ROWS[:12], dropped, "verifier_samples"))
        commands.append(" ".join([*FILE, f"dataset.path={dropped}.jsonl", f"method={method}"]))
    monkeypatch.setenv("HF_HOME", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    subprocess.run([sys.executable, "-c", WITHOUT_MODELS, *commands], cwd=tmp_path, check=True)


def test_rows_that_some_method_cannot_score_are_left_out_for_all_and_named(run):
    rows = [*ROWS]
    rows[3], rows[5] = rows[3] | {"label": None}, rows[5] | {"answer": " "}
    rows[7] = rows[7] | {"samples": ["given"]}
    outcome = run(rows, "method=[mpd,anchored]")
    assert {row["questions"] for row in written("metrics.csv")} == {"57"}
    reasons = {row["id"]: row["reason"] for row in written("left_out.jsonl")}
    assert list(reasons) == ["4", "6", "8"]
    for number, cause in zip(reasons, ("no label", "answer is empty", "at least two"), strict=True):
        assert cause in reasons[number]
        assert f"Left out row {number}: " in outcome.out
    assert run_cli("report").status == 0


def test_only_what_a_row_lacks_is_drawn_and_gold_answers_give_the_labels(run):
    rows = [row | {"references": ["other" if row["label"] else "given"]} for row in ROWS[:12]]
    rows = without(rows[:10], "label") + without(rows[10:], "label", "samples")
    with ScriptedServer(lambda request: "given") as server:
        outcome = run(rows, "method=anchored", *served(server))
    assert len(server.requests) == 2 * 10
    assert "2 rows lacked target samples" in outcome.out
    assert [row["label"] for row in written()] == [row["label"] for row in ROWS[:12]]


def test_a_label_whose_answer_is_lost_gets_no_new_answer(run):
    rows = without(ROWS[:20], "answer")
    with ScriptedServer() as server:
        outcome = run(rows + without(rows[:1], "samples"), "method=[mpd,anchored]", *served(server))
    assert "Skipped anchored: needs the answer" in outcome.out
    assert len(server.requests) == 10


def test_where_the_answer_could_be_gold_or_judged_the_setting_is_named(run):
    rows = [row | {"answer": "Paris" if row["label"] else "given"} for row in ROWS[:12]]
    unlabelled = without(rows, "label", "context", "verifier_samples")
    with ScriptedServer(lambda request: "given") as server:
        refused = run(unlabelled, "method=mpd", *served(server))
        assert (refused.status, server.requests) == (2, [])
        assert "dataset.answer_is=gold" in refused.err
        assert run(unlabelled, "method=mpd", "dataset.answer_is=gold", *served(server)).status == 0
        assert len(server.requests) == 12
        assert [(r["samples"], r["label"]) for r in written()] == [
            (r["samples"], r["label"]) for r in rows
        ]
        questions = run(without(unlabelled, "samples"), "method=mpd", *served(server))
    assert "'answer' was taken as the gold answer" in questions.out


def test_a_bad_row_is_named_before_any_work(run):
    outcome = run([*ROWS, ROWS[0] | {"label": "maybe"}], "method=mpd")
    assert outcome.status == 2
    assert "rows.jsonl: line 61" in outcome.err
    assert "maybe" in outcome.err


def test_a_sweep_over_the_number_of_samples_cuts_the_rows_own(run):
    assert run(ROWS, "method=mpd", "-m", "sampling.samples=3,10").status == 0
    assert run(ROWS, "method=mpd").status == 0
    used = [
        read_csv(folder / "metrics.csv")[0]["target_samples"] for folder in run_folders("outputs")
    ]
    assert sorted(map(float, used)) == pytest.approx([3, (6 + 9 + 10) / 3, 9])


def test_copies_of_a_row_in_one_group_change_no_figure(run):
    figures = []
    for copies in (1, 4):
        rows = [
            row | {"group": number, "question": f"{number}, {copy}?"}
            for number, row in enumerate(ROWS)
            for copy in range(copies)
        ]
        output = f"copies_{copies}"
        run(rows, "method=[mpd,tuned_mixture]", f"paths.output={output}")
        figures.append(
            [{k: v for k, v in r.items() if "auroc" in k} for r in written("metrics.csv", output)]
        )
    assert figures[0] == figures[1]


def test_a_method_is_fitted_on_one_file_and_tested_on_another(run, tmp_path):
    learned, fitting = {}, ("method=[mpd,mpd_cross,tuned_mixture]", "evaluation.fit_on=other.jsonl")
    for skill in (0.98, 0.02):
        others = population(150, seed=1, samples=4, verifier_skill=skill)
        write_jsonl(tmp_path / "other.jsonl", [*others, *ROWS[:2]])
        output = f"skill_{skill}"
        outcome = run(ROWS, *fitting, f"paths.output={output}")
        assert "less 2 rows whose question or group is tested" in outcome.out
        assert json.loads((run_folders(output)[0] / "run.json").read_text())["questions"] == 60
        scores = written(output=output)
        learned[skill] = [row["score_tuned_mixture"] - row["score_mpd"] for row in scores]
    assert any(learned[0.98])
    assert not any(learned[0.02])
    refused = run(ROWS, "method=tuned_mixture", "evaluation.fit_on=rows.jsonl")
    assert "only questions or groups that are tested" in refused.err
