"""The experiments of "Verify when Uncertain", from invented recordings to tables."""

import numpy as np
import pytest
from support.commands import read_csv, read_jsonl, run_cli, run_folders, write_jsonl
from support.wandb_files import read_runs

from hallusieve.evidence.matrices import read_piece, write_piece

pytestmark = pytest.mark.usefixtures("undrawn_figures")


def quick(*oracles, widths="[1]"):
    settings = "max_epochs=3", f"search.width_factors={widths}", "search.rate_factors=[1]"
    return "evaluation.folds=2", *(f"method.{name}.{each}" for name in oracles for each in settings)


@pytest.mark.parametrize(
    ("experiment", "oracles", "curve"),
    [
        ("ceiling", ["gcn_self"], "learning"),
        ("cross_ceiling", ["gcn_self", "gcn_cross"], "metrics"),
        ("mixture", ["gcn_cross"], "mixture"),
        ("sequential", ["gcn_cross", "gcn_anchored"], "sequential"),
    ],
)
def test_each_experiment_runs(run, tmp_path, experiment, oracles, curve):
    outcome = run(f"experiment={experiment}", *quick(*oracles))
    assert outcome.status == 0, outcome.err
    (folder,) = run_folders(tmp_path / "outputs")
    assert set(oracles) <= {row["method"] for row in read_csv(folder / "metrics.csv")}
    assert len(read_csv(folder / f"{curve}.csv")) > 1


def test_the_budget_curve_has_both_regimes_and_reaches_wandb(run, tmp_path):
    searching = quick("gcn_cross", widths="[0.5,1]")
    assert run("experiment=two_stage", "logger=wandb", *searching).status == 0
    (logged,) = read_runs(tmp_path)
    rows = logged.table("curves/budget_table")
    assert {row["series"] for row in rows} == {"other questions", "fresh samples (no hold-out)"}
    assert rows[-1]["relative_cost"] == pytest.approx(rows[-1]["share"] * 23.6 / 6.74, rel=0.01)
    assert len(logged.curve("budget_other_questions/auroc")) == 7
    assert [epoch for epoch, _ in logged.curve("training_gcn_cross_fold_2_validation/loss")] == [
        0,
        1,
        2,
    ]
    assert 0 < logged.logged["seed_sd/gcn_cross"] < 0.3


def test_the_paper_scale_config_with_small_models_swapped_in(tiny_models, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    letters = list("abcdefghijklmnopqrstuvwxyz")
    rows = [{"question": q, "answers": letters if i % 2 else ["no"]} for i, q in enumerate(letters)]
    write_jsonl(tmp_path / "mine.jsonl", rows)
    outcome = run_cli(
        *("run", "experiment=paper_scale", "dataset=file", "dataset.path=mine.jsonl"),
        *("trainer=cpu", "logger=none", "sampling.samples=3", "sampling.max_new_tokens=6"),
        *(f"target.checkpoint={tiny_models.generator()}", "target.device=cpu"),
        *(f"verifier.checkpoint={tiny_models.generator(seed=1)}", "verifier.device=cpu"),
        f"judge.checkpoint={tiny_models.classifier()}",
        *quick("gcn_self", "gcn_cross"),
    )
    assert outcome.status == 0, outcome.err
    (folder,) = run_folders(tmp_path / "outputs")
    assert {"learning.png", "mixture.png", "budget.png"} <= {f.name for f in folder.iterdir()}


def export(run, *overrides):
    models = "export.targets=[llama2_7b,mistral_24b]", "export.verifiers=[llama2_7b,mistral_24b]"
    return run("experiment=matrices", *models, *overrides)


def test_replayed_shards_give_the_live_scores_and_hold_no_text(run, tmp_path):
    for shard in (0, 1):
        assert export(run, "export.shards=2", f"export.shard={shard}").status == 0
    pieces = sorted(tmp_path.glob("results/matrices/lexical/triviaqa/*"))
    assert [piece.name for piece in pieces] == ["000.npz", "001.npz", "002.npz"]
    assert "gold" not in str(read_piece(pieces[0]))

    run("method=all", "paths.output=live")
    run(
        "method=all",
        "paths.output=replay",
        "matrices=results/matrices/lexical",
        "paths.data=nowhere",
    )
    live, replay = (
        read_jsonl(run_folders(tmp_path / name)[0] / "scores.jsonl") for name in ("live", "replay")
    )
    for column in replay[0].keys() - {"id"}:
        np.testing.assert_allclose(
            [r[column] for r in replay], [r[column] for r in live], atol=1e-5
        )


def test_a_piece_is_never_overwritten(run, tmp_path):
    export(run, "limit=50")
    (piece,) = tmp_path.glob("results/matrices/lexical/triviaqa/*")
    written = piece.stat().st_mtime_ns
    assert export(run, "limit=50").status == 0
    assert "exists with other sampling" in export(run, "limit=50", "seed=1").err
    assert piece.stat().st_mtime_ns == written


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["experiment=matrices", "export.shards=2", "export.shard=2"], "counts from 0"),
        (["experiment=promise"], "holds no matrices of judge=lexical"),
        (["experiment=reproduce"], "holds no matrices of study.judges"),
    ],
)
def test_a_study_with_nothing_to_do_says_why(run, tmp_path, overrides, message):
    (tmp_path / "results/matrices").mkdir(parents=True)
    outcome = run(*overrides)
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err


def test_a_newer_matrix_format_is_refused(run, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("hallusieve.evidence.matrices.FORMAT_VERSION", 2)
        write_piece(tmp_path / "new/triviaqa/000.npz", {}, {})
    assert "upgrade hallusieve" in run("matrices=new").err


@pytest.mark.usefixtures("drawn_figures")
def test_from_matrices_through_oracles_to_tables(run, tmp_path):
    export(run)
    export(run, "export.folder=results/matrices/lexical_single", "models.llama2_7b.answer=single")
    study = "study.learning_sizes=[30]", "evaluation.folds=2"
    assert "make oracles" in run("experiment=reproduce", *study).err

    fitting = "experiment=oracles", study[0], *quick("gcn_self", "gcn_cross", "gcn_anchored")
    assert run(*fitting).err.count("Wrote") == 5
    assert "Wrote" not in run(*fitting).err
    outcome = run("experiment=reproduce", *study, "paths.data=nowhere")

    assert outcome.status == 0, outcome.err
    tables = tmp_path / "results/verify/tables"
    assert len(read_csv(tables / "claims.csv")) == 4
    by_method = {row["method"]: row for row in read_csv(tables / "strong_verifier_lexical.csv")}
    assert float(by_method["tuned_mixture"]["auroc"]) > float(by_method["mpd"]["auroc"])
    curve = {
        (r["series"], r["calls"]): r["auroc"] for r in read_csv(tables / "calls_curve_lexical.csv")
    }
    assert float(curve["verifier alone", "4.0"]) > float(curve["target alone", "4.0"])
    seeds = read_csv(tables / "gcn_seeds_lexical.csv")
    assert [(row["seeds"], float(row["seed_sd"]) > 0) for row in seeds] == [("5", True)] * 3
    assert r"\toprule" in (tables / "claims.tex").read_text()
    assert (tables.parent / "figures/budget_curve_lexical.pdf").read_bytes().startswith(b"%PDF")
    assert "(figures/ceiling_panels_lexical.png)" in (tables.parent / "README.md").read_text()

    outcome = run("experiment=promise", "promise.splits=10", "promise.labelled_rows=160")
    assert outcome.status == 0, outcome.err
    usual, strict, budgeted, _ = read_csv(tmp_path / "results/calibration/promise.csv")
    assert float(strict["false_alarms"]) < float(usual["false_alarms"]) < 0.15
    assert float(budgeted["verified"]) < 0.3
