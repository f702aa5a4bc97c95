import os
import shutil
import signal
from functools import cache

import pytest
import torch
from safetensors.torch import load_file

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.data.multinli import MultiNli
from hallusieve.errors import HallusieveError
from hallusieve.halluformer import lightning
from hallusieve.halluformer.export import load_model
from hallusieve.halluformer.lightning import HalluFormerModule, RowsModule
from hallusieve.halluformer.model import HalluFormerNetwork
from hallusieve.halluformer.settings import Architecture, Recipe
from hallusieve.halluformer.training import fit, make_trainer


class Killed(Exception):
    pass


class Watched(HalluFormerModule):
    """Records its batches and the head of each epoch, and calls `stop` before batch `stop_at`."""

    stop_at = stop = None

    def on_fit_start(self):
        super().on_fit_start()
        self.batches, self.heads = [], []

    def training_step(self, batch, batch_index):
        if (self.current_epoch, batch_index) == self.stop_at:
            self.stop()
        self.batches.append((self.current_epoch, batch_index))
        return super().training_step(batch, batch_index)

    def on_validation_start(self):
        self.heads.append(self.model.head[0].weight.detach().clone())


def kill():
    raise Killed


@pytest.fixture(scope="module")
def splits(toy_data):
    return MultiNli(data=str(toy_data)).splits(count_tokens=len)


@pytest.fixture(scope="module")
def train(encoder, splits):
    """Two epochs of six batches."""

    def train(folder, trainer=(), stop_at=None, stop=kill, dropout=0.3, **settings):
        recipe = Recipe(
            **{"learning_rate": 0.01, "batch_size": 8, "checkpoint_every": 2} | settings
        )
        checkpoint = Checkpoint(encoder(initializer_range=0.1))
        model = HalluFormerNetwork(checkpoint, Architecture(max_length=64, dropout=dropout))
        module = Watched(model, recipe, seed=0)
        module.stop_at, module.stop = stop_at, stop
        rows = RowsModule(
            splits["train"][:48], splits["validation"], model.format, recipe.batch_size, seed=0
        )
        arguments = {"accelerator": "cpu", "devices": 1, "max_epochs": 2} | dict(trainer)
        fit(make_trainer(arguments, folder, lambda epoch: None), module, rows)
        return module

    return train


@pytest.fixture(scope="module")
def unbroken_run(train, tmp_path_factory):
    return cache(lambda **trainer: train(tmp_path_factory.mktemp("unbroken"), trainer))


@pytest.fixture
def finished(unbroken_run, tmp_path):
    """A finished run, whose folder is copied to `tmp_path`."""
    module = unbroken_run(accumulate_grad_batches=1)
    shutil.copytree(module.trainer.default_root_dir, tmp_path, dirs_exist_ok=True)
    return module


def measures(module):
    return [{k: v for k, v in epoch.items() if k != "cpu_seconds"} for epoch in module.history]


@pytest.mark.parametrize(
    ("stop_at", "resumes_at", "accumulate"),
    [((0, 3), (0, 2), 1), ((1, 1), (1, 0), 1), ((1, 5), (1, 4), 1), ((1, 5), (1, 4), 2)],
)
def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(
    train, unbroken_run, tmp_path, stop_at, resumes_at, accumulate
):
    trainer = {"accumulate_grad_batches": accumulate}
    unbroken = unbroken_run(**trainer)
    with pytest.raises(Killed):
        train(tmp_path / "broken", trainer, stop_at)
    resumed = train(tmp_path / "broken", trainer)
    assert resumed.batches == unbroken.batches[unbroken.batches.index(resumes_at) :]
    assert measures(resumed) == measures(unbroken)
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), atol=0, rtol=0)


def test_a_termination_signal_is_not_taken_for_a_finished_run(train, tmp_path):
    handler = signal.getsignal(signal.SIGTERM)
    try:
        with pytest.raises(KeyboardInterrupt):
            train(tmp_path, stop_at=(1, 2), stop=lambda: os.kill(os.getpid(), signal.SIGTERM))
    finally:
        signal.signal(signal.SIGTERM, handler)
    assert train(tmp_path).batches[0] == (1, 2)


def test_a_finished_run_is_not_trained_again(train, finished, tmp_path):
    again = train(tmp_path)
    assert (again.batches, again.history) == ([], finished.history)


def test_the_epoch_with_the_best_validation_f1_is_exported(train, tmp_path, monkeypatch):
    scripted = iter([0.5, 0.9, 0.7])
    monkeypatch.setattr(lightning, "measure", lambda *_: {"f1": next(scripted)})
    heads = train(tmp_path, {"max_epochs": 3}).heads
    kept = load_file(tmp_path / "model" / "head.safetensors")["0.weight"]
    assert [torch.equal(kept, head) for head in heads] == [False, True, False]


def test_accumulated_batches_make_the_step_of_one_large_batch(train, tmp_path):
    one_step = {"dropout": 0, "encoder_dropout": False}
    large = train(tmp_path / "a", {"max_epochs": 1}, batch_size=48, **one_step)
    small = train(tmp_path / "b", {"max_epochs": 1, "accumulate_grad_batches": 6}, **one_step)
    assert measures(small)[0] == pytest.approx(measures(large)[0], abs=1e-4)


@pytest.mark.parametrize("size", [0, 0.08])
def test_mixed_precision_trains_with_clipping_and_exports_full_precision(train, tmp_path, size):
    clipped = {"gradient_clip_val": 1.0, "max_epochs": 1}
    mixed = train(tmp_path / "a", clipped | {"precision": "bf16-mixed"}, adversarial=size)
    full = train(tmp_path / "b", clipped, adversarial=size)
    assert 0 < abs(mixed.history[0]["train_loss"] - full.history[0]["train_loss"]) < 0.05
    assert load_model(tmp_path / "a" / "model").head[0].weight.dtype == torch.float32


@pytest.mark.parametrize(
    ("setting", "stays"),
    [("freeze_encoder", "encoder."), ("freeze_embeddings", "encoder.embeddings.word_embeddings.")],
)
def test_only_frozen_weights_stay_as_they_were(train, encoder, tmp_path, setting, stays):
    start = HalluFormerNetwork(
        Checkpoint(encoder(initializer_range=0.1)), Architecture(max_length=64)
    )
    trained = train(tmp_path, {"max_epochs": 1}, **{setting: True}).model.state_dict()
    for name, weight in start.state_dict().items():
        assert torch.equal(weight, trained[name]) == name.startswith(stays), name


def test_a_damaged_checkpoint_is_refused(train, tmp_path):
    (tmp_path / "resume.ckpt").write_text("half")
    with pytest.raises(HallusieveError, match="Delete it to train afresh"):
        train(tmp_path)


@pytest.mark.usefixtures("finished")
def test_a_checkpoint_with_changed_weights_is_refused(train, tmp_path):
    data, middle = (tmp_path / "resume.ckpt").read_bytes(), 50_000
    (tmp_path / "resume.ckpt").write_bytes(data[:middle] + b"\1" * 999 + data[middle + 999 :])
    with pytest.raises(HallusieveError, match="is damaged"):
        train(tmp_path)


def test_adversarial_training_minimises_a_harder_loss(train, tmp_path):
    one_step = {"trainer": {"max_epochs": 1}, "batch_size": 48}
    plain = train(tmp_path / "a", **one_step)
    moved = train(tmp_path / "b", adversarial=0.5, **one_step)
    assert moved.history[0]["train_loss"] > plain.history[0]["train_loss"]
