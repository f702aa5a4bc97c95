"""What `run` refuses before it writes anything."""

from pathlib import Path

import pytest
from support.commands import run_folders

pytestmark = pytest.mark.usefixtures("undrawn_figures")

ROOT = Path(__file__).parents[2]
STORED = f"matrices={ROOT}/results/matrices/lexical", "limit=40"
GIVEN = "dataset=file", f"dataset.path={ROOT}/examples/labelled.csv", "verifier=none"
SERVER = "target=server", "target.model=m", "target.url=http://localhost:1"
KEY = "made-up-0123456789"


def refused(run, tmp_path, *overrides):
    before = set(tmp_path.rglob("*"))
    outcome = run(*overrides)
    assert (outcome.status, len(outcome.err.splitlines())) == (2, 1), outcome.err
    assert set(tmp_path.rglob("*")) == before
    return outcome.err


@pytest.mark.parametrize(
    "overrides",
    [
        [*SERVER, f"+target.api_key={KEY}"],
        ["-m", *SERVER, f"+target.api_key={KEY},other"],
        ["-m", *SERVER, f"+target.extra_body.headers={{Authorization: {KEY}}}"],
        ["-m", *SERVER, f"target.api_key_variable={KEY}"],
        ["-m", *SERVER, f"target.api_key_variable=UNSET,{KEY}"],
        [*SERVER, f"target.api_key_variable={KEY}", "target.api_key_variable=UNSET"],
        ["-m", "target=server", "target.model=m", f"target.url=http://me:{KEY}@localhost:1"],
        ["-m", f"+hydra.job.env_set.HF_TOKEN={KEY}"],
        ["-m", "hydra.job.env_copy=[MY_KEY]"],
        ["-m", "note=${oc.env:MY_KEY}"],
        ["-m", "--config-dir=mine", "target=leaky"],
        [f"+target.api_key={KEY}(", "--cfg=job"],
        [f"sk-{KEY}abcdef"],
    ],
)
def test_a_secret_reaches_no_file_or_message(run, tmp_path, monkeypatch, overrides):
    if "MY_KEY" in overrides[-1]:
        monkeypatch.setenv("MY_KEY", KEY)
    (tmp_path / "mine/model").mkdir(parents=True)
    (tmp_path / "mine/model/leaky.yaml").write_text(f"_target_: a.B\napi_key: {KEY}\n")
    message = refused(run, tmp_path, *overrides, "logger=wandb")
    assert "api_key_variable" in message
    assert KEY not in message


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (["evaluation.show=x"], "evaluation.show must be a whole number, not 'x'"),
        (["evaluation.folds=1"], "evaluation.folds must be a whole number from 2, not 1"),
        (["analysis=budget", "analysis.budget.budgets=[x]"], "a list with each item a number"),
        (["-m", "evaluation.show=x", "seed=0,1"], "evaluation.show must be a whole number"),
        (["job=nope"], "job must be the import path of a function"),
        (["target=server"], "Set target.model=... (the model's name on the server) and target.url"),
        (["sampling.temperature=hot"], "sampling.temperature must be a number, not 'hot'"),
        (["paths.store_per_job=maybe"], "must be true or false or auto"),
        (["analysis=budget", "analysis.budget.budgets=1"], "budgets must be a list in brackets"),
        (["evaluation=3"], "evaluation must be a group of settings"),
        (["~seed"], "seed cannot be removed"),
        (["sampling.sampels=3"], "no setting sampling.sampels. Choose from: samples, "),
        (["note=${nope}"], "Cannot fill in note"),
        (["method=[mpd,kle]", "evaluation.baseline=nope"], "'nope'. Choose from: mpd, kle."),
        (["analysis=mixture", "analysis.mixture.beside=[nope]"], "beside cannot be 'nope'"),
        (["experiment=matrices", "export.targets=[nope]"], "Choose from: llama32_3b"),
    ],
)
def test_a_bad_setting_is_named_with_what_it_accepts(run, tmp_path, overrides, message):
    assert message in refused(run, tmp_path, *overrides)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (
            ["-m", *STORED, "sampling.temperature=0.5,1.0", "seed=0,1", "prompt.shots=0,5"],
            "sampling.temperature=0.5, prompt.shots=0 cannot affect the run: matrices= replays "
            "samples that were drawn and judged before. seed=1 cannot affect the run: no method",
        ),
        ([*STORED, "target.answer=single"], "matrices= replays"),
        (["prompt.instruction=Guess"], "are recordings"),
        (["-m", "method=mpd", "verifier=mistral_24b,llama32_3b"], "asks the verifier"),
        (["verifier=none", "sampling.verifier_samples=2"], "there is no verifier"),
        (["evaluation.folds=3"], "no method is fitted"),
        (["method=[mpd,kle]", "evaluation.baseline=eigv"], "the methods that run are mpd, kle"),
        ([*GIVEN, "sampling.temperature=0.5"], "no sample is drawn"),
        ([*GIVEN, "labels.rule=exact"], "every row brings its label"),
        (["+sampels=3"], "there is no such setting"),
        (["experiment=halluformer", "sampling.samples=3"], "does not read it"),
        (["experiment=reproduce", "evaluation.fit_rows=50"], "does not read it"),
    ],
)
def test_an_override_that_cannot_affect_the_run(run, tmp_path, overrides, message):
    assert message in refused(run, tmp_path, *overrides)


def test_an_override_stands_if_it_affects_one_job_or_restates_a_value(run, tmp_path):
    assert run(*STORED, "method=kle", "+t=0.5", "method.kle.t=${t}").status == 0
    outcome = run("-m", *STORED, "method=mpd,tuned_mixture", "seed=1", "prompt.shots=5")
    assert (outcome.status, len(run_folders(tmp_path / "outputs"))) == (0, 3), outcome.err


@pytest.mark.parametrize(
    "overrides",
    [
        ["method=mpd,tuned_mixture", "seed=0,1"],
        ["method=mpd,mixture", "verifier=mistral_24b,llama32_3b"],
        ["method=mpd,gcn_self", "trainer.accelerator=gpu"],
    ],
)
def test_an_override_stands_if_only_the_last_job_reads_it(run, monkeypatch, overrides):
    started = []
    monkeypatch.setattr("hallusieve.runner.job.evaluate", lambda config, _: started.append(config))
    outcome = run("-m", *STORED, *overrides)
    assert (outcome.status, len(started)) == (0, 2 * len(overrides[1].split(","))), outcome.err
