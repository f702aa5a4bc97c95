"""The methods on inner states, from the evidence up to the commands."""

import json
import math
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from support.commands import read_csv, read_jsonl, run_cli, run_folders, write_jsonl
from support.scripted import ScriptedSampler

import hallusieve
from hallusieve import Detector, HallusieveError
from hallusieve.calibration.calibration import Rules
from hallusieve.catalog import Catalog
from hallusieve.detector.choices import choose_method
from hallusieve.evaluation.cell import Cell
from hallusieve.evaluation.cross_fitting import Folds
from hallusieve.evaluation.evaluator import evaluate
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.store import Store
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.methods.applying import apply
from hallusieve.methods.learning import fitted
from hallusieve.records import Row
from hallusieve.sampling.base import SamplingPlan
from hallusieve.sampling.local import LocalSampler

ROOT = Path(__file__).parents[2]
FITTED = ["saplma", "semantic_entropy_probe", "lookback_lens"]
SEVEN = ["eigenscore", "token_entropy", "rauq", "attention_score", *FITTED]
ROWS = [
    {
        "question": f"q {number}",
        "answer": "x y" if number % 2 else "b c",
        "samples": ("x y", "z", "w v") if number % 2 else ("b c",) * 3,
        "label": number % 2,
    }
    for number in range(24)
]
LABELS = np.array([row["label"] for row in ROWS])


class ScriptedStates(ScriptedSampler):
    """`states(text, name)` gives each summary."""

    has_states = True
    has_chat_template = False

    def __init__(self, states):
        super().__init__()
        self.states = states

    def read(self, wanted):
        for reply, summaries in wanted.items():
            yield {reply: {s: np.array(self.states(reply.text, s.name)) for s in summaries}}


def method(name):
    return choose_method(Catalog(), name, 0, Rules()).method


def source(target, rows=ROWS, store=None):
    models = Models(LexicalJudge(), target, plan=SamplingPlan(samples=3, max_new_tokens=3))
    return LiveSource([Row(**row) for row in rows], models, Calls(Store(store)))


def evaluated(live, names=SEVEN):
    return evaluate(Cell.of(live), {name: method(name) for name in names}, Folds(2))


@pytest.mark.parametrize(
    ("name", "is_tuned", "expected"),
    [
        ("token_entropy", False, 1.5),
        ("attention_score", False, 4.0),
        ("eigenscore", False, math.log(6.001 * 0.001**2) / 3),
        ("rauq", False, -math.log(0.5 * (0.2 * 0.4 + 0.8 * 0.75 * 0.5)) / 2),
        ("rauq", True, -math.log(0.5 * (0.5 * 0.4 + 0.5 * 0.75 * 0.5)) / 2),
    ],
)
def test_worked_examples(name, is_tuned, expected):
    states = {
        "entropies": [1, 2],
        "log_self_attention": [[-3, -5]],
        "last_state": [[2, 0]],
        "logprobs": np.log([0.5, 0.4]),
        "self_attention": [[[0.75, 0.5]], [[0, 1]]],
    }
    target = ScriptedStates(lambda _, summary: states[summary])
    target.has_chat_template = is_tuned
    assert apply(method(name), Evidence(source(target, ROWS[:1]))) == pytest.approx([expected])


@pytest.mark.parametrize("name", SEVEN[:4])
def test_the_scores_are_those_of_lm_polygraph_on_the_same_tokens(name, tiny_models):
    rows = read_jsonl(Path(__file__).with_name("inner_peer_values.jsonl"))
    # It adds 1 to RAUQ.
    expected = [row.pop("peers")[name] - (name == "rauq") for row in rows]
    rows = [row | {"samples": tuple(row["samples"])} for row in rows]
    evidence = Evidence(source(LocalSampler(tiny_models.fixed_generator()), rows))
    assert apply(method(name), evidence).tolist() == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("name", FITTED)
def test_a_probe_learns_the_labels_or_else_the_semantic_entropy(name):
    evidence = Evidence(source(ScriptedStates(lambda text, _: [[float(text == "x y"), 1]])))
    scores = apply(fitted(method(name), evidence, 1 - LABELS), evidence)
    assert (scores[1] > scores[0]) == (name == "semantic_entropy_probe")
    assert len(set(scores.tolist())) == 2


def test_the_probe_of_semantic_entropy_draws_no_sample_to_score():
    target = ScriptedStates(lambda text, _: [[float(text == "x y")]])
    learner = fitted(method("semantic_entropy_probe"), Evidence(source(target)), LABELS)
    scores = apply(learner, Evidence(source(target, [{"question": "q", "answer": "x y"}])))
    assert scores[0] > 0.5
    assert not target.asked


def test_each_text_is_read_once_and_a_rerun_loads_no_model(tiny_models, tmp_path):
    first, second = (
        source(LocalSampler(tiny_models.generator()), store=tmp_path / "s") for _ in range(2)
    )
    before, after = evaluated(first), evaluated(second)
    assert (list(before.scored), before.gaps) == (SEVEN, {})
    assert first.calls.spent == {"texts_read": 12 * 1 + 12 * 3}
    assert not second.calls.spent
    assert "_decoder" not in vars(second.models.target)
    assert before.scores() == after.scores()
    with closing(sqlite3.connect(tmp_path / "s")) as store:
        # Six summaries of each answer, and one of each sample that differs from it.
        assert store.execute("SELECT count(*) FROM samples").fetchone() == (24 * 6 + 12 * 2,)
    for name in SEVEN[:4]:
        alone = apply(method(name), Evidence(source(first.models.target, ROWS[1:2])))
        assert alone[0] == pytest.approx(before.scored[name].scores[1], abs=1e-3)


def test_a_released_store_takes_summaries_and_keeps_its_format_and_values(tmp_path):
    def contents():
        with closing(sqlite3.connect(path)) as store:
            return store.execute("PRAGMA user_version").fetchone(), set(store.iterdump())

    path = shutil.copy(ROOT / "tests/release/fixtures/cache/store.sqlite", tmp_path / "s")
    version, held = contents()
    live = source(ScriptedStates(lambda *_: [1, 2]), ROWS[:1], path)
    assert apply(method("token_entropy"), Evidence(live)) == [1.5]
    assert contents()[0] == version
    assert contents()[1] > held


def test_drawn_answers_and_samples_are_read_too(tiny_models):
    evidence = Evidence(source(LocalSampler(tiny_models.generator()), [{"question": "a b"}]))
    assert all(np.isfinite(apply(method(name), evidence)).all() for name in SEVEN[:4])
    assert evidence.samples_used("target") == [3]


def test_a_row_beyond_the_window_costs_only_itself_and_only_these_methods(tiny_models):
    rows = [ROWS[0] | {"answer": "b " * 300}, *ROWS[1:]]
    live = source(LocalSampler(tiny_models.generator()), rows)
    scored = evaluated(live, ["lookback_lens", "rauq", "mpd"]).scored
    assert [list(each.scores.gaps) for each in scored.values()] == [[0], [0], []]
    assert "the model reads 256" in scored["rauq"].scores.gaps[0].reason


def test_other_targets_are_skipped_with_the_reason(tiny_models):
    for target, reason in (
        (None, "local target"),
        (ScriptedSampler(), "local target"),
        (LocalSampler(tiny_models.generator("t5")), "encoder-decoder"),
    ):
        evaluation = evaluated(source(target), [*SEVEN, "mpd"])
        assert list(evaluation.scored) == ["mpd"]
        (note,) = evaluation.skipped
        assert ", ".join(SEVEN) in note
        assert reason in note


@pytest.mark.parametrize("name", SEVEN)
def test_a_calibration_restores_the_method_for_its_own_target_only(name, tiny_models, tmp_path):
    target, path = tiny_models.generator(), tmp_path / "calibration.json"
    detector = Detector("lexical", method=name, target=target).calibrate(ROWS, 0.5)
    detector.save(path)
    results = list(detector.score_many(ROWS[:2]))
    assert all(result.flag is not None for result in results)
    assert list(Detector.load(path, target=target).score_many(ROWS[:2])) == results
    for other in (None, tiny_models.generator(seed=1)):
        with pytest.raises(HallusieveError, match="made with the inner states of"):
            Detector.load(path, target=other)


def test_a_dry_run_counts_samples_to_fit_and_score_says_what_it_read(tiny_models, tmp_path):
    rows = write_jsonl(tmp_path / "rows.jsonl", [row | {"samples": None} for row in ROWS[:2]])
    options = "--target", tiny_models.generator(), "--judge", "lexical", "-o", tmp_path / "o.jsonl"
    dry = run_cli("calibrate", rows, "--method", "semantic_entropy_probe", "--dry-run", *options)
    assert re.search(r"\b20\b", dry.out), dry
    scored = run_cli("score", rows, "--method", "rauq", *options)
    assert "0 target calls" in scored.out
    assert "2 texts read for inner states" in scored.out
    assert all(row["score"] > 0 for row in read_jsonl(tmp_path / "o.jsonl"))


@pytest.mark.usefixtures("undrawn_figures")
def test_the_guides_probe_gives_the_same_in_run_and_evaluate(tiny_models, tmp_path, monkeypatch):
    guide = (ROOT / "docs/guide/extending.md").read_text(encoding="utf-8")
    for name, text in re.findall(
        r"(?s)<!-- file mine/(\S*direction\S*) -->\n```\w+\n(.*?)```", guide
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    rows, target = write_jsonl(tmp_path / "rows.jsonl", ROWS), tiny_models.generator()
    outcome = run_cli(
        *("run", "--config-dir", tmp_path, "dataset=file", f"dataset.path={rows}", "logger=none"),
        *("target=local", f"target.checkpoint={target}", "method=[token_entropy,direction]"),
        f"paths.output={tmp_path / 'out'}",
    )
    assert outcome.status == 0, outcome.err
    assert "no effect" not in outcome.out + outcome.err
    (folder,) = run_folders(tmp_path / "out")
    assert json.loads((folder / "run.json").read_text())["spent"] == {"texts_read": 24}
    aurocs = [float(row["auroc"]) for row in read_csv(folder / "metrics.csv")]
    names = ["token_entropy", "direction"]
    in_python = hallusieve.evaluate(rows, names, target=target, config_dir=tmp_path)
    assert in_python.metrics["auroc"].tolist() == pytest.approx(aurocs, abs=1e-3)
    assert aurocs[1] > 0.9
