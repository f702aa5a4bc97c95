import json

import pytest
import yaml
from support.commands import read_csv, run_cli, run_folders, write_jsonl
from support.wandb_files import read_runs

from hallusieve.data.predictions import read_all_predictions

pytestmark = pytest.mark.usefixtures("undrawn_figures")


def by_system(folder):
    return {row["system"]: row for row in read_csv(folder / "table.csv")}


def test_one_command_learns_and_logs_the_papers_table_and_figures(run, tmp_path):
    outcome = run("logger=wandb", f"export.results={tmp_path / 'results'}")
    assert outcome.status == 0, outcome.err
    [folder], [logged] = run_folders(tmp_path), read_runs(tmp_path)
    table = by_system(folder)
    assert float(table["tiny"]["f1"]) > 0.95
    assert float(table["tiny_untrained"]["f1"]) < 0.75
    assert table["paper"]["f1"] == "0.9471"
    assert logged.curve("training/validation_f1")[0][0] == 1
    assert [row["system"] for row in logged.table("tables/table")] == list(table)
    assert {f"figures/{name}.path" for name in ("confusion", "roc", "bars")} <= set(logged.logged)
    epochs = [step for step in logged.history if "validation_f1" in step]
    assert [epoch["epoch"] for epoch in epochs] == [1, 2]
    assert {f"validation_{name}" for name in ("precision", "recall", "auroc")} <= set(epochs[0])
    assert [len(piece.ids) for piece in read_all_predictions(tmp_path / "results")] == [50, 50]


@pytest.fixture(scope="module")
def exported(arguments, tmp_path_factory):
    output = tmp_path_factory.mktemp("trained")
    settings = (f"export.model={output / 'model'}", "halluformer.systems=[trained]")
    assert run_cli(*arguments(output, *settings)).status == 0
    return output / "model"


def test_an_export_is_tested_blind_with_cut_rows_apart(run, exported, tmp_path):
    rows = [
        {"id": "gpt", "context": "a b " * length, "answer": f"c {'yx'[n % 2]}", "label": n % 2}
        for length, count in ((5, 20), (50, 24))
        for n in range(count)
    ]
    write_jsonl(tmp_path / "grounded" / "ragtruth_qa.jsonl", rows)
    blind = ("dataset=ragtruth_qa", f"paths.data={tmp_path}", "halluformer.systems=[trained]")
    assert run(*blind, f"halluformer.trained={exported}").status == 0
    [folder] = run_folders(tmp_path)
    bands = {row["band"]: int(row["rows"]) for row in read_csv(folder / "table.csv")}
    assert bands == {"all": 44, "up to 64 tokens": 20, "over 64 tokens": 24}
    assert read_csv(folder / "systems.csv")[0]["trained_on"] == "multinli"
    assert not (folder / "resume.ckpt").exists()
    assert "gpt" not in (folder / "predictions" / "tiny--ragtruth_qa.csv").read_text()
    assert "is for testing only" in run(*blind).err


def test_a_judge_is_scored_as_a_baseline(run, exported, tmp_path):
    judge = ("judge=halluformer", f"judge.checkpoint={exported}", "halluformer.systems=[judge]")
    assert run(*judge, "halluformer.test_on=validation").status == 0
    row = by_system(run_folders(tmp_path)[0])["halluformer"]
    assert (row["dataset"], row["rows"]) == ("multinli_validation", "33")
    assert float(row["auroc"]) > 0.95


def test_the_frozen_config_trains_only_the_head(run, tmp_path):
    assert run("experiment=halluformer_frozen", "halluformer.train_rows=32").status == 0
    manifest = json.loads((run_folders(tmp_path)[0] / "model" / "halluformer.json").read_text())
    assert manifest["training"]["recipe"]["freeze_encoder"]
    assert "has seen all of MultiNLI" in manifest["training"]["caveat"]


@pytest.mark.parametrize(("name", "size"), [("minilm", 0.08), ("bigbird", 0)])
def test_adversarial_training_is_on_only_where_it_was_measured(name, size):
    shown = run_cli("run", "experiment=halluformer", f"encoder={name}", "--cfg", "job", "--resolve")
    assert yaml.safe_load(shown.out)["halluformer"]["recipe"]["adversarial"] == size


@pytest.mark.parametrize(
    ("experiment", "rate", "batch_size", "pooler"),
    [("halluformer_paper", 2e-5, 64, True), ("halluformer_printed", 0.001, 32, False)],
)
def test_the_papers_configs_hold_the_authors_recipes(experiment, rate, batch_size, pooler):
    shown = run_cli("run", f"experiment={experiment}", "--cfg", "job", "--resolve").out
    config = yaml.safe_load(shown)
    recipe, architecture = (config["halluformer"][part] for part in ("recipe", "architecture"))
    assert config["encoder"]["checkpoint"] == "google/bigbird-roberta-base"
    assert (recipe["learning_rate"], recipe["schedule"], recipe["warmup"]) == (rate, "constant", 0)
    assert (recipe["batch_size"], architecture["pooler"]) == (batch_size, pooler)
    assert not recipe["freeze_embeddings"]
    assert not recipe["adversarial"]
    assert (architecture["max_length"], architecture["dropout"]) == (512, 0.3)
    assert (config["dataset"]["name"], config["blind"]["anah"]["name"]) == ("multinli", "anah")


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("dataset=builtin", "needs contexts with labelled answers"),
        ("+dataset@blind.anah=anah", "There is no file"),
        ("halluformer.systems=[best]", "must be a list from trained"),
        ("halluformer.name=../up", "names files"),
        ("halluformer.train_rows=1", "both labels are needed"),
        (
            "halluformer.recipe.batch_size=0",
            "recipe.batch_size: should be greater than or equal to 1",
        ),
        ("halluformer.architecture.max_length=512", "reads at most 128 tokens"),
        ("halluformer.trained=absent", "Give the model folder"),
        ("trainer.precision=7", "Cannot use these trainer settings"),
    ],
)
def test_a_mistake_is_explained_before_any_training(run, tmp_path, override, message):
    outcome = run(override)
    assert outcome.status == 2
    assert message in outcome.err
    assert not list(tmp_path.rglob("*.ckpt"))
