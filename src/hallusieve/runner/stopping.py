"""Stopping on `kill` as on Ctrl-C, and taking a sweep's workers along."""

import os
import platform
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

# How long workers get to stop: a little longer than they wait for a server's open calls.
_GRACE_SECONDS = 40
_STOP = "stop"


def stopping_cleanly() -> AbstractContextManager[None]:
    """Calls under way are stored, here and in the workers, and no partial file stays."""
    return _on_stop(_stop)


def stoppable(task: Callable[[Any], None]) -> Callable[[Any], None]:
    """The task, such that this process can stop it in a worker. A cluster's jobs go on."""
    workers, launcher, place = Path(_workers_folder().name), os.getpid(), _machine_and_job()
    (workers / _STOP).unlink(missing_ok=True)

    def run(config: Any) -> None:
        if os.getpid() == launcher or _machine_and_job() != place:
            task(config)
            return
        busy = workers / str(os.getpid())
        with _on_stop(_stop_once):
            try:
                with suppress(FileNotFoundError):
                    busy.touch()
                if (workers / _STOP).exists() or not workers.exists():
                    raise KeyboardInterrupt
                task(config)
            finally:
                busy.unlink(missing_ok=True)

    return run


@cache
def _workers_folder() -> TemporaryDirectory[str]:
    """Holds a file for each busy worker, named by its process id, and _STOP once they must."""
    return TemporaryDirectory(prefix="hallusieve-", ignore_cleanup_errors=True)


def _stop(*_: Any) -> None:
    """joblib answers an interrupt by killing its workers, so they get their turn first."""
    may_have_workers = _workers_folder.cache_info().currsize > 0
    if may_have_workers and not (stop := Path(_workers_folder().name) / _STOP).exists():
        stop.touch()
        busy = list(stop.parent.glob("[0-9]*"))
        deadline = time.monotonic() + _GRACE_SECONDS
        for worker in busy:
            try:
                os.kill(int(worker.name), signal.SIGTERM)
            except OSError:
                worker.unlink(missing_ok=True)
        while any(worker.exists() for worker in busy) and time.monotonic() < deadline:
            time.sleep(0.1)
    raise KeyboardInterrupt


def _stop_once(*_: Any) -> None:
    """Ctrl-C reaches a worker twice: from the terminal, and from its launcher."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt


@contextmanager
def _on_stop(handler: Callable[..., None]) -> Iterator[None]:
    numbers = [signal.SIGTERM]
    # A shell makes its background jobs ignore Ctrl-C.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        numbers.append(signal.SIGINT)
    is_main = threading.current_thread() is threading.main_thread()
    previous = {number: signal.signal(number, handler) for number in numbers if is_main}
    try:
        yield
    finally:
        for number, each in previous.items():
            signal.signal(number, each)


def _machine_and_job() -> tuple[str, str | None]:
    return platform.node(), os.environ.get("SLURM_JOB_ID")
