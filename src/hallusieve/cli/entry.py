"""Choosing the command, and turning its errors into a message and an exit status."""

import os
import sys
from importlib import import_module

from hallusieve.backends.progress import log_to_stderr
from hallusieve.cli.arguments import parser
from hallusieve.errors import HallusieveError

UNUSABLE, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    log_to_stderr()
    # Some output encodings lack characters that users' texts have.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    # PyTorch's idle threads spin for long by default, which makes it many times slower as soon
    # as another job shares the cores. It reads this when it is first imported.
    os.environ.setdefault("GOMP_SPINCOUNT", "3000")
    try:
        # Hydra parses everything after `run` itself, --help included.
        options = None if arguments[:1] == ["run"] else parser().parse_args(arguments)
        from hallusieve.runner.stopping import stopping_cleanly

        with stopping_cleanly():
            if options is None:
                from hallusieve.runner.launch import launch

                launch(arguments[1:])
                return 0
            return import_module(f"hallusieve.cli.{options.command}").run(options)
    except HallusieveError as error:
        print(f"error: {error}", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        print("Stopped. The same command resumes from the finished model calls.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
