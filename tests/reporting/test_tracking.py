import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
import wandb

from hallusieve.errors import HallusieveError
from hallusieve.reporting.console import printable
from hallusieve.reporting.tracking import WandbTracker

LEFT_TO_WANDB = None
# In a process of its own, since W&B reads its settings only once.
LOG_A_RUN = """from pathlib import Path
from hallusieve.catalog import build, declared
tracker = build(declared("logger", "wandb"), "the logger")
(folder := Path("outputs/runs/one")).mkdir(parents=True)
with tracker.session({"seed": 0}, folder, "one", None):
    tracker.summary({"auroc": 1})
    tracker.table("scores", [{"score": 1}])
    tracker.curves("roc", [{"series": "a", "x": 0, "y": 1}], "x", "y", "series")
    tracker.location()
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WANDB_MODE")
    monkeypatch.delenv("NETRC", raising=False)
    return tmp_path


def test_offline_unless_logged_in(home):
    (home / ".netrc").write_text("machine example.org login a password b\n")
    assert WandbTracker()._chosen_mode() == "offline"
    with pytest.raises(HallusieveError, match="wandb login"):
        WandbTracker(mode="online")


@pytest.mark.parametrize("host", ["api.wandb.ai", urlsplit(wandb.Settings().base_url).netloc])
def test_online_after_wandb_login_unless_the_environment_says_otherwise(home, monkeypatch, host):
    (home / ".netrc").write_text(f"machine {host} login user password b\n")
    assert WandbTracker()._chosen_mode() is LEFT_TO_WANDB
    monkeypatch.setenv("WANDB_MODE", "offline")
    assert WandbTracker()._chosen_mode() == "offline"


def test_only_the_key_of_the_server_that_login_chose_counts(home, monkeypatch):
    monkeypatch.setenv("WANDB_CONFIG_DIR", str(home))
    (home / "settings").write_text("[default]\nbase_url = https://wandb.example\n")
    for host, mode in (("api.wandb.ai", "offline"), ("wandb.example", LEFT_TO_WANDB)):
        (home / ".netrc").write_text(f"machine {host} login user password b\n")
        assert WandbTracker()._chosen_mode() == mode


def test_online_with_a_key_in_the_environment(home, monkeypatch):
    monkeypatch.setenv("WANDB_API_KEY", "key")
    assert WandbTracker()._chosen_mode() is LEFT_TO_WANDB


def test_asking_for_online_without_a_login_stays_offline(home, monkeypatch):
    monkeypatch.setenv("WANDB_MODE", "online")
    assert WandbTracker()._chosen_mode() == "offline"


class RefusingWandb(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests.append(self.path)
        self.send_error(401)

    def log_message(self, *_): ...


@pytest.fixture
def server(home, monkeypatch):
    """A stand-in for W&B's server, which the user is logged in to."""
    with ThreadingHTTPServer(("127.0.0.1", 0), RefusingWandb) as server:
        server.requests, host = [], f"127.0.0.1:{server.server_port}"
        (home / ".netrc").write_text(f"machine {host} login user password {'a' * 40}\n")
        monkeypatch.setenv("WANDB_BASE_URL", f"http://{host}")
        monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
        Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("command", "is_contacted", "offline_runs"),
    [("offline", False, 1), ("disabled", False, 0), ("enabled", True, 1)],
)
def test_the_mode_that_wandb_saved_is_kept(home, server, command, is_contacted, offline_runs):
    for arguments in (["-m", "wandb", command], ["-c", LOG_A_RUN]):
        subprocess.run([sys.executable, *arguments], cwd=home, check=True, timeout=300)
    assert bool(server.requests) == is_contacted
    assert len(list(home.glob("outputs/wandb/offline-run-*"))) == offline_runs


def test_a_models_text_cannot_steer_the_terminal():
    assert printable("a\x1b[2J\nb\ud83d") == "a [2J b"
