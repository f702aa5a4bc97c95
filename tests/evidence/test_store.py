import multiprocessing
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from hallusieve.errors import HallusieveError
from hallusieve.evidence.store import Store
from hallusieve.records import Message
from hallusieve.sampling.base import Draw
from hallusieve.text.hashing import digest

WRITER = """
import sys
from pathlib import Path
from hallusieve.text.hashing import digest
from hallusieve.evidence.store import Store
store = Store(Path(sys.argv[1]))
for i in range(int(sys.argv[3])):
    store.add("pairs", {digest(sys.argv[2], i): i, digest("shared", i): sys.argv[2]})
    print(i, flush=True)
"""


def start_writer(path, name, count):
    command = [sys.executable, "-c", WRITER, str(path), name, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_values_survive_reopening_and_the_first_writer_wins(tmp_path):
    key, text = digest(1), "a\0b \ud83d"
    Store(tmp_path / "s").add("samples", {key: text})
    assert Store(tmp_path / "s").add("samples", {key: "later"}) == {key: text}
    assert Store(tmp_path / "s").get("pairs", [key]) == {}


def test_more_keys_than_sqlite_takes_in_one_query():
    values = {digest(i): i for i in range(1200)}
    assert Store().add("pairs", values) == values


def test_four_processes_share_a_new_store(tmp_path):
    writers = [start_writer(tmp_path / "new/s", name, 30) for name in "abcd"]
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0] * 4
    keys = [digest(name, i) for name in [*"abcd", "shared"] for i in range(30)]
    assert len(Store(tmp_path / "new/s").get("pairs", keys)) == 150


def test_a_killed_writer_keeps_what_it_committed(tmp_path):
    with start_writer(tmp_path / "s", "a", 10**6) as writer:
        done = [int(writer.stdout.readline()) for _ in range(10)]
        writer.kill()
    assert (
        sorted(Store(tmp_path / "s").get("pairs", [digest("a", i) for i in done]).values()) == done
    )


def test_threads_can_share_a_store(tmp_path):
    store, keys = Store(tmp_path / "s"), [f"{number:04x}" for number in range(100)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda key: store.add("pairs", {key: 1}), keys))
    assert len(store.get("pairs", keys)) == 100


def test_a_newer_format_is_refused(tmp_path):
    Store(tmp_path / "s").get("pairs", ["00"])
    with closing(sqlite3.connect(tmp_path / "s")) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(HallusieveError, match="newer hallusieve"):
        Store(tmp_path / "s").get("pairs", ["00"])


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "s").write_text("not a database " * 100)
    with pytest.raises(HallusieveError, match="HALLUSIEVE_CACHE"):
        Store(tmp_path / "s").get("pairs", ["00"])
    assert (tmp_path / "s").read_text() == "not a database " * 100


def test_keys_of_format_1_never_change():
    draw = Draw("q", (Message("user", "q"),), index=3)
    assert draw.key("model")[:16] == "906dcce9974dd80d"


def test_children_forked_while_a_thread_writes_lose_nothing(tmp_path):
    store, done = Store(tmp_path / "s"), threading.Event()

    def write(name, numbers):
        for number in numbers:
            store.add("pairs", {digest(name, number): number})

    write("parent", [0])
    busy = threading.Thread(target=write, args=("thread", iter(done.is_set, True)))
    busy.start()
    fork = multiprocessing.get_context("fork")
    children = [fork.Process(target=write, args=(n, range(10)), daemon=True) for n in "abcd"]
    for child in children:
        child.start()
    done.set()
    for each in (busy, *children):
        each.join(20)
    assert [child.exitcode for child in children] == [0] * 4
    assert len(store.get("pairs", [digest(name, n) for name in "abcd" for n in range(10)])) == 40
