import json

import numpy as np
import pytest
import yaml
from sklearn.metrics import roc_auc_score
from support.commands import read_csv, read_jsonl, run_cli, run_folders, write_jsonl
from support.wandb_files import read_runs

from hallusieve.files.paths import conf_folder

pytestmark = pytest.mark.usefixtures("undrawn_figures")


@pytest.mark.usefixtures("drawn_figures")
def test_a_run_leaves_a_whole_folder_and_the_same_numbers_in_wandb(run, tmp_path):
    outcome = run("method=all", "logger=wandb", "seed=3")
    assert outcome.status == 0, outcome.err
    assert "Skipped semantic_entropy_weighted, kle_full, kle_clusters" in outcome.out
    (folder,) = run_folders(tmp_path / "outputs")
    assert yaml.safe_load((folder / "config.yaml").read_text())["target"]["dataset"] == "triviaqa"
    record = json.loads((folder / "run.json").read_text())
    assert (record["format"], record["seed"], record["questions"]) == (2, 3, 120)
    assert {"torch", "hallusieve"} <= set(record["versions"])
    assert (folder / "ranking.png").read_bytes().startswith(b"\x89PNG")
    assert (folder / "ranking.pdf").read_bytes().startswith(b"%PDF")

    questions = read_jsonl(folder / "scores.jsonl")
    ranking = {row["method"]: row for row in read_csv(folder / "metrics.csv")}
    scores = [round(row["score_mixture"], 5) for row in questions]
    auroc = roc_auc_score([row["label"] for row in questions], scores)
    assert float(ranking["mixture"]["auroc"]) == pytest.approx(auroc)
    assert float(ranking["mixture"]["auroc_gain_low"]) > 0
    assert f"{auroc:.3f} [" in outcome.out

    (logged,) = read_runs(tmp_path)
    assert logged.exit_code == 0
    assert logged.config["target.name"] == "llama2_7b"
    false_alarms, recall = zip(*logged.curve("roc_mixture/recall"), strict=True)
    assert np.trapezoid(recall, false_alarms) == pytest.approx(auroc, abs=0.01)
    assert logged.axes["rejection_mpd/accuracy"] == "rejection_mpd/share_kept"
    assert logged.logged["auroc/mixture"] == pytest.approx(auroc)
    assert [row["answer"] for row in logged.table("tables/scores")] == [
        q["answer"] for q in questions
    ]


def test_a_sweep_skips_invalid_cells_survives_a_failure_and_closes_every_run(run, tmp_path):
    outcome = run("-m", "logger=wandb", "method=mpd", "target=llama2_7b,mistral_24b", "limit=1,50")
    assert outcome.status == 2
    assert "cannot be its own verifier" in outcome.err
    assert "needs both correct and wrong answers" in outcome.err
    assert len(run_folders(tmp_path / "outputs")) == 1
    runs = read_runs(tmp_path)
    assert len({each.id for each in runs}) == 4
    assert len({each.group for each in runs}) == 1
    assert runs[0].group.startswith("target, limit 2")
    assert "target=llama2_7b limit=50" in {each.name for each in runs}
    codes = {(r.config["target.name"], r.config["limit"]): r.exit_code for r in runs}
    assert [cell for cell, code in codes.items() if code != 1] == [("llama2_7b", 50)]
    assert codes["llama2_7b", 50] == 0


def test_without_a_verifier_its_methods_are_skipped(run):
    outcome = run("verifier=none", "method=[mpd,mixture]")
    assert outcome.status == 0
    assert "Skipped mixture: needs samples of a verifier" in outcome.out


def test_local_models_on_a_users_file_and_a_second_run_calls_none(run, tiny_models, tmp_path):
    letters = list("abcdefghijklmnopqrstuvwxyz")
    rows = [
        {"question": q, "answers": letters if i % 2 else ["no"]} for i, q in enumerate("ghijklmn")
    ]
    write_jsonl(tmp_path / "mine.jsonl", rows)
    overrides = (
        *(
            "dataset=file",
            "dataset.path=mine.jsonl",
            "sampling.samples=3",
            "sampling.max_new_tokens=8",
        ),
        *("target=local", f"target.checkpoint={tiny_models.generator()}"),
        *("verifier=local", f"verifier.checkpoint={tiny_models.generator('t5')}"),
        *("judge=nli", f"judge.checkpoint={tiny_models.classifier()}"),
    )
    spent, scores = [], []
    for _ in range(2):
        outcome = run("method=all", *overrides)
        assert outcome.status == 0, outcome.err
        (folder,) = run_folders(tmp_path / "outputs")
        spent.append(json.loads((folder / "run.json").read_text())["spent"])
        scores.append(read_jsonl(folder / "scores.jsonl"))
    assert (spent[0]["target_calls"], spent[0]["verifier_calls"]) == (8 * 4, 8 * 3)
    assert spent[1] == {}
    assert scores[0] == scores[1]
    assert "score_kle_full" in scores[0][0]


@pytest.mark.downloads
def test_the_default_run_in_small(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = run_cli("run", "limit=5", "sampling.samples=2", "verifier=none", "logger=none")
    assert outcome.status == 0, outcome.err
    assert "demonstration" in outcome.out
    (folder,) = run_folders(tmp_path / "outputs")
    first = read_jsonl(folder / "scores.jsonl")[0]
    assert (first["answer"], first["label"]) == ("Paris", 0)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["target=llama9"], "no target named 'llama9'. Choose from: flan_t5_base"),
        (["method=[mpd,nothing]"], "no method named 'nothing'"),
        (["sampels=3"], "sampels"),
        (["sampling.samples=0"], "samples must be a whole number"),
        (["limit=many"], "limit must be a whole number"),
        (["method=kle", "method.kle.t=-1"], "t must be above 0"),
        (["method=mixture", "method.mixture.weight=2"], "between 0 and 1"),
        (["dataset=file"], "Set dataset.path="),
        (["dataset=file", "dataset.path=a (1).csv"], "inner quotes"),
        (
            ["dataset=file", "dataset.path=gone.csv", "target=smollm2_135m", "verifier=none"],
            "gone.csv",
        ),
        (["paths.data=nowhere"], "HALLUSIEVE_DATA"),
        (["dataset=nq", "target=llama33_70b"], "no recorded answers for dataset=nq"),
        (["judge=nli", "judge.checkpoint=./gone"], "save_pretrained"),
        (["verifier=none", "method=mixture"], "No method can run"),
    ],
)
def test_a_mistake_gets_a_short_error(run, overrides, message):
    outcome = run(*overrides)
    assert outcome.status == 2
    assert message in outcome.err
    assert len(outcome.err.splitlines()) <= 4


@pytest.mark.parametrize("dataset", ["nq", "squad"])
def test_other_recorded_benchmarks(run, dataset):
    assert "120 questions" in run(f"dataset={dataset}", "method=mpd").out


def test_every_model_has_a_parameter_count():
    conf = conf_folder()
    for model in (conf / "model").glob("*.yaml"):
        declared = yaml.safe_load(model.read_text())
        assert "???" in declared.values() or float(declared["parameters"]) > 1e8


def test_a_method_can_be_fitted_on_another_benchmark(run):
    outcome = run("method=[mpd,tuned_mixture]", "limit=60", "evaluation.fit_on=nq")
    assert outcome.status == 0, outcome.err
    assert "Fitted on nq" in outcome.out
