import json

from support.commands import read_jsonl, run_cli, run_folders
from support.scripted_server import ScriptedServer, error
from support.wandb_files import read_runs

KEYS = {"OPENAI_API_KEY": "sk-made-up-for-the-target", "SECOND_KEY": "made-up-for-the-verifier"}


def served(key, server, model):
    choice = f"model@{key}=server" if "." in key else f"{key}=server"
    return [choice, f"{key}.url={server.url}", f"{key}.model={model}"]


def test_servers_fill_every_role_and_their_keys_reach_no_file(tmp_path, monkeypatch):
    for name, key in KEYS.items():
        monkeypatch.setenv(name, key)

    def reply(request):
        model, seed = request.body["model"], request.body["seed"]
        if model == "verifier" and "France" in request.prompt:
            return error(400, f"Bad request from {request.headers['authorization']}")
        if model in ("judge", "labeller"):
            return "Yes" if seed % 2 else "No"
        return f"Guess {seed % 3}"

    with ScriptedServer(reply) as server:
        arguments = [
            *served("target", server, "target"),
            *served("verifier", server, "verifier"),
            "verifier.api_key_variable=SECOND_KEY",
            "+verifier.extra_body.name=kept",
            "judge=llm",
            *served("judge.model", server, "judge"),
            "labels=llm",
            *served("labels.model", server, "labeller"),
            "method=[selfcheck_nli,selfcheck_prompt,mpd_cross]",
            "limit=10",
            "sampling.samples=2",
            f"paths.output={tmp_path}",
            f"paths.store={tmp_path}/store.sqlite",
        ]
        first = run_cli("run", *arguments)
        assert first.status == 0, first.err
        (folder,) = run_folders(tmp_path)
        record = json.loads((folder / "run.json").read_text())
        paid = len(server.requests)
        assert run_cli("run", *arguments, "logger=none").status == 0

    assert (record["spent"]["target_calls"], record["spent"]["labeller_calls"]) == (30, 10)
    assert any("Skipped selfcheck_nli" in note for note in record["notes"])
    assert "score_selfcheck_prompt" in read_jsonl(folder / "scores.jsonl")[0]
    assert record["questions"] == 9
    assert [row["status"] for row in read_jsonl(folder / "left_out.jsonl")] == ["failed"]
    repeated = server.requests[paid:]
    assert {(r.body["model"], "France" in r.prompt, r.body["name"]) for r in repeated} == {
        ("verifier", True, "kept")
    }
    assert repeated[0].headers["authorization"] == f"Bearer {KEYS['SECOND_KEY']}"

    assert read_runs(tmp_path)[0].config["verifier.api_key_variable"] == "SECOND_KEY"
    written = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"made-up-for" not in written + (first.out + first.err).encode()


def test_a_server_needs_its_url(tmp_path):
    outcome = run_cli("run", "target=server", "target.model=m", f"paths.output={tmp_path}")
    assert outcome.status == 2
    assert "Set target.url=" in outcome.err
