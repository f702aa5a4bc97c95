"""The command line. Heavy libraries load only when a command needs them."""

import argparse
import logging
import os
import sys
from importlib.metadata import version

from hallusieve.errors import HallusieveError

UNUSABLE, INTERRUPTED = 2, 130


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _log_to_stderr()
    # PyTorch's idle threads spin for long by default, which makes it many times slower as soon
    # as another job shares the cores. It reads this when it is first imported.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    try:
        # Hydra parses everything after `run` itself, --help included.
        if arguments[:1] == ["run"]:
            from hallusieve.experiments.launch import launch

            launch(arguments[1:])
            return 0
        options = _parser().parse_args(arguments)
        return options.handler(options)
    except HallusieveError as error:
        print(f"error: {error}", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        print("Stopped. The same command resumes from the finished model calls.", file=sys.stderr)
        return INTERRUPTED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hallusieve", description="Find the answers that a language model made up."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('hallusieve')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    commands.add_parser("run", help="run an experiment, or with -m a sweep (Hydra overrides)")
    return parser


def _log_to_stderr() -> None:
    logger = logging.getLogger("hallusieve")
    logger.handlers = [logging.StreamHandler(sys.stderr)]
    logger.setLevel(logging.INFO)
    logger.propagate = False
