import os
import re
import shutil
import subprocess
from itertools import pairwise, product
from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score
from support.commands import read_csv, run_cli, write_jsonl
from support.stored_runs import write_run

from hallusieve.reporting.comparison import compare
from hallusieve.reporting.figures import comparison_figure
from hallusieve.reporting.names import in_sentence
from hallusieve.reporting.runs import find_runs
from hallusieve.reporting.scored_runs import ScoredRuns

pytestmark = pytest.mark.usefixtures("undrawn_figures")

ROOT = Path(__file__).parents[2]


def auroc(rows):
    return roc_auc_score([row["label"] for row in rows], [row["score_mpd"] for row in rows])


def compared(folder, key="sampling.samples", baseline="10"):
    runs = ScoredRuns(find_runs(folder)[0])
    found = compare(runs, key, baseline, ["auroc"], {"method": ["mpd"]})
    return {row[key]: row for row in found.rows}, " ".join([found.caption(), *found.warnings])


@pytest.mark.usefixtures("drawn_figures")
def test_rows_are_means_over_seeds_with_gains_over_the_baseline(tmp_path):
    means = {
        samples: np.mean([auroc(write_run(tmp_path, samples, seed)) for seed in (0, 1)])
        for samples in (10, 2)
    }
    table = tmp_path / "table.csv"
    outcome = run_cli("compare", tmp_path, "--by=sampling.samples", "--baseline=10", "-o", table)
    assert outcome.status == 0, outcome.err
    assert "Means over seed (0, 1)." in outcome.out
    assert "changed no score of blind_1" in outcome.out
    few, many, *_ = rows = read_csv(table)
    assert [(row["sampling.samples"], row["method"]) for row in rows[:3]] == [
        ("2", "mpd"),
        ("10", "mpd"),
        ("2", "blind_1"),
    ]
    assert [float(few["auroc"]), float(many["auroc"])] == pytest.approx([means[2], means[10]], 1e-5)
    assert float(few["auroc_gain"]) == pytest.approx(means[2] - means[10], abs=1e-5)
    assert (
        float(few["auroc_gain_low"]) < float(few["auroc_gain"]) < float(few["auroc_gain_high"]) < 0
    )
    assert b"/Type3" not in table.with_suffix(".pdf").read_bytes()
    assert table.with_suffix(".png").read_bytes().startswith(b"\x89PNG")


def test_released_runs_give_their_own_columns_and_intervals(tmp_path):
    outputs = ROOT / "tests/release/fixtures/outputs"
    outcome = run_cli(
        "compare", outputs / "sweeps/released", "--by=method", "-o", tmp_path / "t.csv"
    )
    assert outcome.status == 0, outcome.err
    stored = {row["method"]: row for f in outputs.glob("runs/*/metrics.csv") for row in read_csv(f)}
    rows = read_csv(tmp_path / "t.csv")
    assert [row["method"] for row in rows] == ["mpd", "anchored"]
    for row in rows:
        own = stored[row["method"]]
        assert set(own) <= set(row)
        for key in (key for key in own if key.startswith("au") and "gain" not in key):
            assert float(row[key]) == float(own[key])


def test_copies_of_a_run_on_nearly_the_same_questions_do_not_narrow_the_interval(tmp_path):
    def width(folder, starts):
        for number, start in enumerate(starts):
            for samples in (2, 10):
                write_run(folder, samples, questions=range(start, 120), target=f"t{number}")
        row = compared(folder)[0][2]
        return row["auroc_high"] - row["auroc_low"]

    assert width(tmp_path / "many", range(6)) == pytest.approx(width(tmp_path / "one", [0]), 0.1)


def test_an_unfinished_run_is_named_and_takes_its_seed_out_of_every_row(tmp_path):
    kept = {samples: auroc(write_run(tmp_path, samples)) for samples in (2, 5, 10)}
    for samples in (2, 5, 10):
        write_run(tmp_path, samples, seed=1, finished=samples != 5)
    rows, said = compared(tmp_path)
    assert {samples: row["auroc"] for samples, row in rows.items()} == pytest.approx(kept)
    assert re.search(r"Left out.*seed=1 sampling.samples=2 ", said)
    assert re.search(r"Unfinished: \S+5-1-", run_cli("compare", tmp_path, "--by=seed").out)


def test_gains_use_the_shared_questions_and_there_are_none_without_any(tmp_path):
    base = write_run(tmp_path, 10)
    part = write_run(tmp_path, 5, questions=range(60))
    write_run(tmp_path, 2, questions=range(500, 560))
    rows, said = compared(tmp_path)
    assert rows[5]["auroc_gain"] == pytest.approx(auroc(part) - auroc(base[:60]))
    assert (rows[10]["auroc"], rows[2]["auroc_gain"]) == (pytest.approx(auroc(base)), None)
    assert re.search(r"share no questions[^:]*: sampling.samples=2 ", said)
    assert re.search(r"which are not all: sampling.samples=5 ", said)


def test_a_row_counts_each_question_of_its_runs_once(tmp_path):
    for samples, seed in product((2, 10), (0, 1)):
        write_run(tmp_path, samples, seed, range(95), target="a")
        write_run(tmp_path, samples, seed, range(500, 600), target="b")
    assert [row["questions"] for row in compared(tmp_path)[0].values()] == [195, 195]


def test_a_setting_that_changes_only_labels_is_not_called_idle(tmp_path):
    rows = write_run(tmp_path, 10, target="a")
    (folder,) = tmp_path.glob("runs/*")
    write_run(tmp_path, 10, target="b")
    assert "changed no score of mpd" in compared(tmp_path, "target", "a")[1]
    write_jsonl(folder / "scores.jsonl", [rows[0] | {"label": 1}, *rows[1:]])
    assert "changed no score" not in compared(tmp_path, "target", "a")[1]


def test_runs_of_different_code_are_never_averaged(tmp_path):
    aurocs = {}
    for code, samples, seed in (("a", 10, 0), ("a", 10, 1), ("a", 2, 0), ("b", 2, 1)):
        origin = {"identity": code, "plugins": {"mine": code}}
        aurocs[samples, seed] = auroc(write_run(tmp_path, samples, seed, origin=origin))
    runs = ScoredRuns(find_runs(tmp_path)[0])
    found = compare(runs, "sampling.samples", "10", ["auroc"], {"method": ["mpd"]})
    rows = {row["origin"]: row for row in found.rows if row["sampling.samples"] == 2}
    for code, seed in (("a", 0), ("b", 1)):
        row = rows[f"code mine {code}"]
        assert row["auroc"] == pytest.approx(aurocs[2, seed])
        assert row["auroc_gain"] == pytest.approx(aurocs[2, seed] - aurocs[10, seed])
    assert re.search(r"another origin[^:]*: seed=1 sampling.samples=2 ", " ".join(found.warnings))


def test_a_small_setting_is_not_rounded(tmp_path):
    for value in (1e-08, 2.5e-06):
        write_run(tmp_path, value)
    for name in ("t.csv", "t.md"):
        run_cli("compare", tmp_path, "--by=sampling.samples", "-o", tmp_path / name)
    rows = read_csv(tmp_path / "t.csv")[:2]
    wanted = [("1e-08", "1e-08"), ("2.5e-06", "1e-08")]
    assert [(row["sampling.samples"], row["baseline"]) for row in rows] == wanted
    lines = [line.replace("|", " ").split() for line in (tmp_path / "t.md").read_text().split("\n")]
    assert [(cells[0], cells[-2]) for cells in lines[2:4]] == wanted


def test_a_setting_keeps_only_its_names_capitals_in_a_sentence():
    keys = "sampling.samples", "method.kle.t", "method.eigv.affinity", "method.mine"
    assert list(map(in_sentence, keys)) == ["samples", "KLE t", "EigV affinity", "method mine"]


@pytest.mark.parametrize(
    ("values", "labelled"),
    [
        ([2, 3, 5, 10], "2 3 5 10"),
        ([0, 0.05, 0.1, 0.25, 0.5, 0.75, 1], "0 0.25 0.5 0.75 1"),
        ([1e-05, 2e-05, 3e-05, 0.001], "1e-05 3e-05 0.001"),
    ],
)
def test_the_labels_of_a_number_axis_do_not_overlap(values, labelled):
    measured = {f"auroc{gain}{end}": 0.5 for gain in ("", "_gain") for end in ("", "_low", "_high")}
    rows = [{"x": x, "method": "mpd", "baseline": values[0]} | measured for x in values]
    figure = comparison_figure(rows, "x", "auroc")
    figure.draw_without_rendering()
    labels = figure.axes[1].get_xticklabels()
    assert [label.get_text() for label in labels] == labelled.split()
    assert all(a.get_window_extent().x1 < b.get_window_extent().x0 for a, b in pairwise(labels))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--by=nope"], "These do: sampling.samples (2, 10), method (mpd, blind_1)."),
        (["--by=seed"], "seed does not vary"),
        (["--by=sampling.samples", "--baseline=3"], "Choose from: 2, 10."),
        (["--by=method", "--metric=f2"], "Choose from: auroc, aurac"),
        (["--by=method", "--where=method=mpd"], "nothing to compare"),
        (["--by=method", "-o", "table.pdf"], ".csv, .md or .tex"),
    ],
)
def test_a_mistake_lists_the_choices(tmp_path, arguments, message):
    for samples in (2, 10):
        write_run(tmp_path, samples)
    outcome = run_cli("compare", tmp_path, *arguments)
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err


@pytest.mark.usefixtures("drawn_figures")
def test_every_table_compiles_with_booktabs_alone_and_fits_the_page(tmp_path):
    write_run(tmp_path, 10, target="llama2_7b")
    write_run(tmp_path, 10, target="[50%] & $x_1^2$ {#\\ α≤é|", questions=range(100))
    table = tmp_path / "table.tex"
    assert (
        run_cli("compare", tmp_path, "--by=target", "--baseline=llama2_7b", "-o", table).status == 0
    )
    body = table.read_text().partition(r"\toprule")[2]
    for wanted in ("MPD", "Llama-2-7B", r"\textbf{0.", r"\ensuremath{\Delta}"):
        assert wanted in body

    if not shutil.which("pdflatex"):
        assert not os.environ.get("CI"), "CI must install texlive-latex-recommended."
        pytest.skip("needs pdflatex")
    inputs = [f"\\input{{{path}}}\\clearpage" for path in (table, *ROOT.glob("results/**/*.tex"))]
    opening = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    (tmp_path / "paper.tex").write_text("\n".join([opening, *inputs, r"\end{document}"]))
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-draftmode", "paper.tex"]
    compiled = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, errors="replace"
    )
    assert compiled.returncode == 0, compiled.stdout[-1000:]
    assert re.findall(r"(?s).{0,80}Overfull.*?\)", compiled.stdout) == []
