"""The command line. Heavy libraries load only when a command needs them."""

from hallusieve.cli.entry import main

__all__ = ["main"]
