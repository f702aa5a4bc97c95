import re
import shutil
import subprocess
from pathlib import Path
from statistics import mean, stdev

import pytest
from sklearn.metrics import roc_auc_score
from support.commands import read_csv, run_cli
from support.stored_runs import write_run, write_study

from hallusieve.reporting.comparison import compare
from hallusieve.reporting.main_formats import markdown
from hallusieve.reporting.main_latex import main_latex
from hallusieve.reporting.main_table import main_table
from hallusieve.reporting.runs import find_all_runs
from hallusieve.reporting.scored_runs import ScoredRuns
from hallusieve.stats.metrics import measure

ACROSS = "--by=method", "--across=dataset", "--across=target"
RELEASED = Path(__file__).parents[1] / "release"


def table_of(folder, by="method", across=("dataset", "target"), where=None):
    runs = ScoredRuns(find_all_runs([folder])[0])
    return main_table(runs, compare(runs, by, None, ["auroc"], where or {}, across), "auroc")


def auroc(rows, method):
    return roc_auc_score([row["label"] for row in rows], [row[f"score_{method}"] for row in rows])


def test_two_sweeps_give_each_cell_its_mean_and_deviation_over_seeds(tmp_path):
    written = write_study(tmp_path)
    folders = tmp_path / "first", tmp_path / "second sweep", tmp_path / "first/runs"
    outcome = run_cli("compare", *folders, *ACROSS, "-o", tmp_path / "main.csv")
    assert (outcome.status, "Left out" in outcome.out) == (0, False), outcome.err
    *rows, missing = read_csv(tmp_path / "main.csv")
    assert len(rows) == 11
    for row in rows:
        cell = row["method"], row["dataset"], row["target"]
        seeds = [auroc(written[*cell, seed], row["method"]) for seed in (0, 1)]
        assert float(row["auroc"]) == pytest.approx(mean(seeds), abs=1e-5)
        assert float(row["auroc_sd"] or 0) == pytest.approx(stdev(seeds), abs=1e-5)
        assert row["prr_low"]
        assert row["runs"] == "2"
    whole = mean(float(row["auroc"]) for row in rows[:4])
    assert float(rows[0]["auroc_mean"]) == pytest.approx(whole, abs=1e-5)
    assert list(filter(None, missing.values())) == ["twin", "squad", "b"]
    assert [row["auroc_mean"] for row in rows[8:]] == [""] * 3


def test_the_best_is_bold_and_only_a_near_one_is_marked(tmp_path):
    write_study(tmp_path)
    table = table_of(tmp_path)
    marks = {line: [cell and cell.mark for cell in cells] for (line,), cells in table.lines.items()}
    assert marks["blind_1"] == [""] * 5
    assert [{marks["mpd"][n], marks["twin"][n]} for n in (0, 2)] == [{"best", "close"}] * 2
    assert (marks["mpd"][3:], marks["twin"][3:]) == (["best"] * 2, [None] * 2)
    head, _, mpd, _, twin = ([*map(str.strip, x.split("|"))] for x in markdown(table).split("\n"))
    assert head[1:-1] == ["method", "nq, a", "nq, b", "squad, a", "squad, b", "Mean"]
    assert re.fullmatch(r"\*\*0\.\d{3}\*\* ± 0\.\d{3}", mpd[-2])
    assert twin[-3:-1] == ["missing"] * 2


def test_the_mark_is_of_a_paired_test(tmp_path):
    """The intervals of the two overlap widely, but the better one wins on every resample."""
    for samples in (4, 5):
        write_run(tmp_path, samples, methods=("mpd",))
    table = table_of(tmp_path, "sampling.samples", ["dataset"])
    worse, better = table.rows.values()
    assert worse["auroc_high"] > better["auroc"]
    assert [cell.mark for (cell,) in table.lines.values()] == ["", "best"]


def test_repeats_on_the_same_samples_get_no_deviation(tmp_path):
    write_study(tmp_path, seeded_roles=[])
    table = table_of(tmp_path)
    assert "±" not in markdown(table)
    assert "Means over repeat (0, 1)." in table.caption("", "")


def test_a_combination_without_any_run_is_shown_and_the_mean_counts_the_rest(tmp_path):
    write_study(tmp_path)
    table = table_of(tmp_path / "second sweep")
    *cells, missing, overall = table.lines["twin",]
    assert (missing, table.mean_title) == (None, "Mean of 3")
    assert overall.value == pytest.approx(mean(cell.value for cell in cells))


def test_a_run_that_one_method_lacks_is_in_no_other_methods_cell(tmp_path):
    written = write_study(tmp_path, seeds=[0])
    table = table_of(tmp_path, across=["dataset"])
    assert table.lines["mpd",][1].value == pytest.approx(
        auroc(written["mpd", "squad", "a", 0], "mpd")
    )
    assert "The column squad has only target (a)." in table.caption("", "")


@pytest.mark.parametrize("name", ["main.tex", "main.csv"])
def test_a_paper_and_its_pdf_are_not_overwritten(tmp_path, name):
    write_run(tmp_path / "runs", 5)
    paper = {"main.tex": b"% caf\xe9\n\\documentclass{article}", "main.pdf": b"%PDF"}
    for file, content in paper.items():
        (tmp_path / file).write_bytes(content)
    outcome = run_cli("compare", tmp_path / "runs", *ACROSS, "-o", tmp_path / name)
    assert (outcome.status, "is a LaTeX document" in outcome.err) == (2, True)
    assert {file: (tmp_path / file).read_bytes() for file in paper} == paper


def test_runs_of_different_code_share_no_mean(tmp_path):
    for target in "ab":
        write_run(tmp_path, 5, target=target, origin={"identity": "x", "plugins": {"mine": target}})
    lines = table_of(tmp_path).lines
    assert [cells[-1] for cells in lines.values()] == [None] * 4
    assert ("mpd", "code mine a") in lines


@pytest.mark.parametrize("release", ["fixtures", "second_fixtures"])
def test_released_runs_have_a_prr(release):
    stored = find_all_runs([RELEASED / release / "outputs/sweeps/released"])[0]
    for run in stored:
        rows, (method,) = run.questions(), (row["method"] for row in run.table("metrics"))
        scores, labels = ([row[key] for row in rows] for key in (f"score_{method}", "label"))
        (row,) = compare(ScoredRuns([run]), "method", None, ["prr"], {}, ["dataset"]).rows
        assert row["prr"] == pytest.approx(measure(["prr"], scores, labels)["prr"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--across=nope"], "These runs have no nope. These vary: target (a, b)"),
        (["--across=method"], "method is given twice"),
        (["--across=target", "--across=target.name"], "target is given twice"),
        (["absent"], "absent holds no finished run"),
    ],
)
def test_a_mistake_is_named(tmp_path, arguments, message):
    for target in "ab":
        write_run(tmp_path, 5, target=target)
    outcome = run_cli("compare", tmp_path, *arguments, "--by=method")
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_main_tables_compile_and_fit_the_page(tmp_path):
    odd = "[50%] & $x_1^2$ {#\\ é| and a name that goes on and on"
    write_study(tmp_path, ("llama32_3b", odd, "smollm2_135m", "mistral_24b"))
    usual = {"target": ["llama32_3b", "mistral_24b"]}
    tables = [
        main_latex(table_of(tmp_path, *arguments))
        for arguments in (
            ("method", ["dataset", "target"], usual),
            ("method", ["dataset", "target"]),
            ("method", ["target", "dataset", "seed"]),
            ("seed", ["dataset"]),
            ("target", ["method"]),
        )
    ]
    assert tables[0].count(r"\toprule") == 1
    for wanted in (r"\multicolumn{2}{c}{SQuAD}", r"\textbf{0.", r"\underline{0.", "& -- & --"):
        assert wanted in tables[0]
    opening = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    body = "\n\\clearpage\n".join(tables)
    (tmp_path / "paper.tex").write_text("\n".join([opening, body, r"\end{document}"]))
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    compiled = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, errors="replace"
    )
    assert compiled.returncode == 0, compiled.stdout[-1000:]
    assert re.findall(r"(?s).{0,80}Overfull.*?\)", compiled.stdout) == []
