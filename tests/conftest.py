import gc
import logging
import os
import tempfile
from pathlib import Path

import pytest

# As the command line does: without it, tests crawl whenever another process shares the cores.
os.environ.setdefault("GOMP_SPINCOUNT", "3000")
# With PyTorch and Transformers loaded, each full collection walks millions of objects.
gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def configs_composed_once():
    """Hydra composes a whole config only to read `hydra.mode`, which none of ours sets."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hydra._internal.hydra.Hydra.get_mode", lambda *_, **__: None)
        yield


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from pytest's numbered folders, which it lists whenever it makes another."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def isolated_environment(homes, monkeypatch):
    """No test sees the user's store, data, keys or W&B account."""
    home = Path(tempfile.mkdtemp(dir=homes))
    for name in list(os.environ):
        if name.startswith(("WANDB_", "HALLUSIEVE_", "OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HALLUSIEVE_CACHE", str(home / "cache"))
    # A command turns this off, and an older pytest then sees no warning of later tests.
    monkeypatch.setattr(logging.getLogger("hallusieve"), "propagate", True)
    monkeypatch.setenv("WANDB_MODE", "offline")
    for name in ("WANDB_CONFIG_DIR", "WANDB_CACHE_DIR", "WANDB_DATA_DIR"):
        monkeypatch.setenv(name, str(home / "wandb"))


@pytest.fixture(scope="session")
def tiny_models(tmp_path_factory):
    from support.tiny_models import TinyModels

    return TinyModels(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="session")
def recorded_data(tmp_path_factory):
    from support.recorded_data import write_recorded_data

    return write_recorded_data(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="module")
def undrawn_figures():
    """Drawing is almost half of a small run. Tests of other things get one pixel instead."""
    from matplotlib.figure import Figure
    from PIL import Image

    drawing, pixel = Figure.savefig, Image.new("L", (1, 1))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Figure, "savefig", lambda _, path, **__: pixel.save(path, "png"))
        yield drawing


@pytest.fixture
def drawn_figures(undrawn_figures, monkeypatch):
    """For a test of figures in a module with `undrawn_figures`. Each kind of figure has one."""
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", undrawn_figures)
