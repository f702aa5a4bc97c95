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
        defaults = [f"{key}={value}" for key, value in cell.items() if key not in given]
        return run_cli("run", *overrides, *defaults)

    return run
