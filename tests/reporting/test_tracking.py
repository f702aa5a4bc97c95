from urllib.parse import urlsplit

import pytest
import wandb

from hallusieve.errors import HallusieveError
from hallusieve.reporting.console import printable
from hallusieve.reporting.tracking import WandbTracker


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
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
    assert WandbTracker()._chosen_mode() == "online"
    monkeypatch.setenv("WANDB_MODE", "offline")
    assert WandbTracker()._chosen_mode() == "offline"


def test_only_the_key_of_the_server_that_login_chose_counts(home, monkeypatch):
    monkeypatch.setenv("WANDB_CONFIG_DIR", str(home))
    (home / "settings").write_text("[default]\nbase_url = https://wandb.example\n")
    for host, mode in (("api.wandb.ai", "offline"), ("wandb.example", "online")):
        (home / ".netrc").write_text(f"machine {host} login user password b\n")
        assert WandbTracker()._chosen_mode() == mode


def test_online_with_a_key_in_the_environment(home, monkeypatch):
    monkeypatch.setenv("WANDB_API_KEY", "key")
    assert WandbTracker()._chosen_mode() == "online"


def test_a_models_text_cannot_steer_the_terminal():
    assert printable("a\x1b[2J\nb\ud83d") == "a [2J b"
