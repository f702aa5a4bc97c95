import pytest
from support.commands import run_cli


@pytest.fixture
def run(recorded_data, tmp_path, monkeypatch):
    """`hallusieve run` on the invented recordings, from an empty folder, logging nothing."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HALLUSIEVE_DATA", str(recorded_data))
    cell = {
        "dataset": "triviaqa",
        "target": "llama2_7b",
        "verifier": "mistral_24b",
        "judge": "lexical",
        "logger": "none",
    }

    def run(*overrides):
        given = {override.partition("=")[0] for override in overrides}
        # Each method is a file for Hydra to compose, so a test that needs all of them says so.
        usual = cell if "experiment" in given else cell | {"method": "mixture"}
        defaults = [f"{key}={value}" for key, value in usual.items() if key not in given]
        return run_cli("run", *overrides, *defaults)

    return run
