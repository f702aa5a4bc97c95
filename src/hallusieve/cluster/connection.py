"""Starting Ray or joining a cluster, such that Ray contacts nothing else."""

import logging
import os
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import ray
from ray._private import ray_constants
from ray._private.node import Node

from hallusieve.errors import HallusieveError, first_line

LOCAL, AUTO = "local", "auto"
_SECONDS_TO_CONNECT = 10
_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Despite its name it holds on Linux too. Without it, Ray replaces a loopback address by the
    # one that leads to the internet, and listens on every interface.
    ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0",
}


@contextmanager
def connected(address: str) -> Iterator[None]:
    """No variable is handed to Ray, which would write it down. Local workers inherit them."""
    if address not in (LOCAL, AUTO):
        _refuse_if_unreachable(address)
    with (
        patch.dict(os.environ, _ENVIRONMENT),
        # Ray has read that variable already, when it was imported.
        patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        # Even with the dashboard and the reports off, this process asks the metadata services of
        # three clouds where it runs. No setting prevents that.
        patch.object(Node, "start_api_server"),
    ):
        try:
            _connect(address)
            yield
        finally:
            ray.shutdown()


def _connect(address: str) -> None:
    on_termination = signal.getsignal(signal.SIGTERM)
    try:
        ray.init(
            address,
            include_dashboard=False,
            # Where it finds a TPU, Ray asks Google's metadata service about it.
            resources={"TPU": 0} if address == LOCAL else None,
            logging_level=logging.ERROR,
            log_to_driver=False,
        )
    except ConnectionError as error:
        raise _unusable(address, first_line(error.__cause__ or error)) from error
    finally:
        # Ray puts in a handler of its own.
        signal.signal(signal.SIGTERM, on_termination)


def _refuse_if_unreachable(address: str) -> None:
    """Ray itself would keep trying for minutes."""
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port or parts.netloc != address:
        raise HallusieveError(
            f"--ray takes {LOCAL}, {AUTO}, or the HOST:PORT of a cluster's head, not {address!r}."
        )
    try:
        socket.create_connection((host, port), _SECONDS_TO_CONNECT).close()
    except OSError as error:
        raise _unusable(address, error.strerror or str(error)) from error


def _unusable(address: str, cause: str) -> HallusieveError:
    return HallusieveError(
        f"Cannot reach Ray at {address}: {cause.rstrip('.')}. Run this on a machine of a cluster "
        f"that is up, or start one for this job with --ray {LOCAL}."
    )
