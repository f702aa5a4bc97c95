"""A real Ray with two workers. Starting them is slow, so each job is checked for several things."""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import nullcontext
from functools import partial
from ipaddress import ip_address
from pathlib import Path

import psutil
import pyarrow as pa
import pytest
import ray
from ray import cloudpickle
from support.commands import read_jsonl, run_cli, write_jsonl
from support.populations import population
from support.scripted_server import ScriptedServer

from hallusieve.cluster import detector
from hallusieve.cluster.connection import connected
from hallusieve.cluster.worker import Worker, reply_in
from hallusieve.detector import planning
from hallusieve.errors import HallusieveError

KEY = "sk-" + secrets.token_hex(16)
TRACE = Path(__file__).parents[1] / "files/recorded/openinference_agent.jsonl"
BATCH = 4
# The lexical judge, which notes each process that uses it. A worker waits there for the other.
NOTING_JUDGE = """
import logging, os, time
from functools import cached_property
from pathlib import Path
from hallusieve.judges.lexical import LexicalJudge

class Noting(LexicalJudge):
    @cached_property
    def model(self):
        logging.getLogger("hallusieve.mine").warning("warning: the model is old.")
        with open("loads", "a") as file:
            print(os.getpid(), file=file)
        deadline = time.monotonic() + 60
        while len(Path("loads").read_text().split()) < 2 and time.monotonic() < deadline:
            time.sleep(0.05)

    def compare_at_once(self, *arguments):
        self.model
        return super().compare_at_once(*arguments)
"""


@pytest.fixture(scope="module")
def cluster():
    """As `--ray local` starts it, with two cores on any machine."""
    # Not pytest's folder, whose path is too long for a socket.
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_TMPDIR", folder)
        # Or Ray would leave a token in the home folder.
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex(32))
        patch.setenv("TARGET_KEY", KEY)
        # At Ray's usual low priority, workers starve beside other tests.
        patch.setenv("RAY_worker_niceness", "0")
        patch.setattr(ray, "init", partial(ray.init, num_cpus=2, num_gpus=0))
        with connected("local"):
            yield Path(folder)


@pytest.fixture
def on_the_cluster(cluster, monkeypatch):
    monkeypatch.setattr(detector, "connected", lambda _: nullcontext())
    monkeypatch.setattr(planning, "_BATCH_ROWS", BATCH)
    return ["--ray", "local"]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def score(*arguments):
    return run_cli("score", "in.jsonl", "--judge", "lexical", *arguments)


def ask(server, rows):
    questions = [{"question": f"Question {i}?", "answer": "word0"} for i in range(rows)]
    write_jsonl(Path("in.jsonl"), questions)
    target = ["--target", "any", "--target-url", server.url, "--target-key-variable", "TARGET_KEY"]
    return [*target, "--samples", "2"]


def by_row_and_seed(request):
    return f"word{(sum(request.prompt.encode()) * request.body['seed']) % 3}"


def worker_that_calls(server):
    port = int(server.url.split(":")[2].removesuffix("/v1"))
    callers = {c.pid for c in psutil.net_connections("tcp") if c.raddr and c.raddr.port == port}
    return next(each for each in psutil.Process().children(recursive=True) if each.pid in callers)


def test_two_workers_load_once_each_and_give_what_one_process_gives(on_the_cluster):
    rows = [json.dumps(row) for row in population(18)]
    # The steps of the trace fall into several batches.
    lines = [*rows[:2], *TRACE.read_text().splitlines(), "{broken", *rows[2:]]
    Path("in.jsonl").write_text("\n".join(lines))
    Path("mine/judge").mkdir(parents=True)
    Path("mine/noting.py").write_text(NOTING_JUDGE)
    Path("mine/judge/noting.yaml").write_text("_target_: noting.Noting")
    options = ["score", "in.jsonl", "--config-dir", "mine", "--judge", "noting", "--by", "label"]

    shared = run_cli(*options, *on_the_cluster)
    loads = Path("loads").read_text().split()
    alone = run_cli(*options)

    assert len(loads) == len(set(loads) - {str(os.getpid())}) == 2
    assert (shared.status, shared.out) == (1, alone.out)
    assert len(shared.out.splitlines()) == len(lines)
    assert shared.err.count("the model is old") == 1
    assert shared.err[shared.err.index("26 rows") :] == alone.err[alone.err.index("26 rows") :]


def test_the_limit_on_calls_holds_over_all_workers(on_the_cluster, cluster):
    callers, both_call = set(), threading.Event()

    def reply(request):
        callers.add(int(request.prompt.split()[-1].rstrip("?")) // BATCH)
        if len(callers) > 1:
            both_call.set()
        both_call.wait(60)
        return "word0"

    with ScriptedServer(reply) as server:
        outcome = score(*ask(server, 16), "--max-calls", 21, "-o", "out.jsonl", *on_the_cluster)

    statuses = [row["status"] for row in read_jsonl("out.jsonl")]
    assert (outcome.status, statuses.count("ok"), statuses.count("over_limit")) == (1, 10, 6)
    assert len(server.requests) == 20
    assert "Spent: 20 target calls" in outcome.out
    assert {request.headers["authorization"] for request in server.requests} == {f"Bearer {KEY}"}
    files = [path for path in cluster.rglob("*") if path.is_file()]
    assert files
    assert [path for path in files if KEY.encode() in path.read_bytes()] == []


def test_a_killed_job_resumes_and_a_killed_worker_loses_no_row(on_the_cluster, monkeypatch):
    waiting, killed, victims, lock = threading.Event(), threading.Event(), [], threading.Lock()

    def reply(request):
        if request.number >= 18 and not killed.is_set():
            waiting.set()
            killed.wait(60)
        elif killed.is_set():
            with lock:
                if not victims:
                    victims.append(worker_that_calls(server))
                    victims[0].kill()
        return by_row_and_seed(request)

    with ScriptedServer(reply) as server:
        options = ask(server, 12)
        address = ray.get_runtime_context().gcs_address
        command = ["score", "in.jsonl", "--judge", "lexical", *options, "--ray", address]
        with subprocess.Popen([sys.executable, "-m", "hallusieve", *command]) as job:
            try:
                assert waiting.wait(120)
                first = worker_that_calls(server)
            finally:
                job.send_signal(signal.SIGKILL)
        # The cluster ends the workers of a dead job.
        first.wait(60)
        before = len(server.requests)
        killed.set()
        resumed = score(*options, *on_the_cluster)
        again = len(server.requests) - before
        monkeypatch.setenv("HALLUSIEVE_CACHE", "another")
        alone = score(*options)

    assert len(victims) == 1
    assert (resumed.status, resumed.out) == (0, alone.out)
    assert len({json.loads(line)["score"] for line in alone.out.splitlines()}) > 1
    assert again < 20


def test_local_listens_on_loopback_only_and_has_no_dashboard(cluster):
    [raylet] = [each for each in psutil.Process().children() if each.name() == "raylet"]
    pids = {os.getpid(), *(each.pid for each in psutil.Process().children(recursive=True))}
    sockets = [each for each in psutil.net_connections("inet") if each.pid in pids]
    hosts = {ip_address(end.ip) for each in sockets for end in (each.laddr, each.raddr) if end}

    assert len({each.pid for each in sockets}) > 2
    assert all((getattr(host, "ipv4_mapped", None) or host).is_loopback for host in hosts)
    # This is the process that reports usage and asks the clouds' metadata services.
    assert not any(cluster.glob("ray/session_latest/logs/dashboard.*"))
    assert any(cluster.glob("ray/session_latest/logs/raylet.*"))
    assert raylet.environ()["RAY_USAGE_STATS_ENABLED"] == "0"


def test_an_error_on_a_worker_keeps_its_message(cluster):
    worker = Worker({"config_dir": "absent"}, ".", ledger=None)
    block = worker(pa.table({"batch": [cloudpickle.dumps(ray.put([]))]}))
    with pytest.raises(HallusieveError, match=r"^There is no config folder absent\.$"):
        reply_in(block)


def test_more_workers_than_cores_are_refused(on_the_cluster):
    write_jsonl(Path("in.jsonl"), population(2))
    outcome = score(*on_the_cluster, "--ray-workers", 3)
    assert (outcome.status, "has 2 CPUs, and each of 3 workers" in outcome.err) == (2, True)


def test_an_empty_job_starts_no_worker(on_the_cluster):
    write_jsonl(Path("in.jsonl"), population(2))
    outcome = score(*on_the_cluster, "--limit", 0)
    assert (outcome.status, outcome.out) == (0, "")


@pytest.mark.parametrize(
    ("machines", "wanted", "pool"),
    [
        ([{"CPU": 8}, {"CPU": 4}, {}], None, (12, {"num_cpus": 1})),
        ([{"CPU": 8}, {"CPU": 8}], 3, (3, {"num_cpus": 4})),
        ([{"CPU": 8}, {"CPU": 8, "GPU": 2}], None, (2, {"num_gpus": 1, "num_cpus": 1})),
    ],
)
def test_every_worker_fits_on_a_machine(machines, wanted, pool, monkeypatch):
    monkeypatch.setattr(ray, "nodes", lambda: [{"Alive": True, "Resources": m} for m in machines])
    assert detector._pool(wanted) == pool


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--ray", "127.0.0.1:{port}"], "Cannot reach Ray at 127.0.0.1:{port}: Connection refused"),
        (["--ray", "ray://127.0.0.1:{port}"], "--ray takes local, auto, or the HOST:PORT"),
        (["--ray", "locl"], "not 'locl'"),
        (["--ray-workers", "2"], "--ray-workers needs --ray"),
    ],
)
def test_an_unusable_option_is_named(options, message):
    write_jsonl(Path("in.jsonl"), population(2))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        port = deaf.getsockname()[1]
        outcome = score(*(option.format(port=port) for option in options))
    assert (outcome.status, message.format(port=port) in outcome.err) == (2, True)


def test_without_ray_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    outcome = score("--ray", "local")
    assert (outcome.status, "pip install 'hallusieve[ray]'" in outcome.err) == (2, True)
