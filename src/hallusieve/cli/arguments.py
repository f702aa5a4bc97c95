"""The commands' arguments. Only `run` takes Hydra overrides, whose grammar breaks on file names."""

from argparse import Action, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from hallusieve.cli.repeats import CarefulParser, OneValuePerKey

_EXIT_STATUS = (
    "Exit status: 0 all rows scored, 1 some rows not scored, 2 unusable input or a crash."
)


def parser() -> ArgumentParser:
    main = CarefulParser(
        prog="hallusieve", description="Find the answers that a language model made up."
    )
    main.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = main.add_subparsers(title="commands", dest="command", metavar="COMMAND")
    commands.required = True
    commands.add_parser("run", help="run an experiment, or with -m a sweep (Hydra overrides)")

    about = "score the answers in a file by their samples, a verifier's samples or a context"
    statuses = f"{_EXIT_STATUS} 3, which wins over 1: more was flagged than --fail-above allows."
    score = commands.add_parser("score", help=about, description=about, epilog=statuses)
    _add_input(score)
    score.add_argument(
        "-o",
        "--output",
        default="-",
        help=".jsonl, .json, .csv, .tsv or .parquet (default: JSON Lines on standard output)",
    )
    add = _add_flags(score)
    add("--fail-above", type=_share, metavar="SHARE", help="exit with 3 if more is flagged")
    _add_by(score)
    add = score.add_argument_group("many machines, with hallusieve[ray]").add_argument
    add("--ray", metavar="local|ADDRESS", help="start Ray here, or use the cluster at HOST:PORT")
    add("--ray-workers", type=_positive, metavar="N", help="default: one per GPU, or else per core")
    _add_shared(score)

    about = "learn probabilities and a threshold for flags from rows with a label"
    calibrate = commands.add_parser("calibrate", help=about, description=about, epilog=_EXIT_STATUS)
    _add_input(calibrate)
    calibrate.add_argument("-o", "--output", required=True, metavar="FILE", help="a JSON file")
    for flag, default, text in (
        ("--max-false-alarm", 0.1, "the share of correct answers that may be flagged (0.1)"),
        ("--confidence", None, "keep that promise with this probability, not just on average"),
        ("--budget", None, "the share of rows that may go to the verifier"),
    ):
        calibrate.add_argument(flag, type=float, default=default, metavar="SHARE", help=text)
    _add_shared(calibrate)

    about = "score the rows of HTTP requests, at POST /v1/score"
    keys = "With HALLUSIEVE_API_KEY set, requests need that bearer key."
    serve = commands.add_parser("serve", help=about, description=about, epilog=keys)
    add = serve.add_argument
    add("--host", default="127.0.0.1", help="any but loopback needs a key (127.0.0.1)")
    add("--port", type=_port, default=8400, help="0 takes any that is free (8400)")
    add("--max-queue", type=_positive, default=128, metavar="N", help="requests at once (128)")
    add("--max-body", type=_positive, default=4_000_000, metavar="BYTES", help="(4000000)")

    about = "fetch the models that score and serve need with these options"
    download = commands.add_parser("download", help=about, description=about)
    for command in (serve, download):
        _add_column(command)
        _add_flags(command)
        _add_models(command)

    about = "show what one setting changed in sweeps, as a table and a figure"
    compare = commands.add_parser("compare", help=about, description=about, refuses_repeats=True)
    add = compare.add_argument
    add("paths", metavar="DIR", nargs="+", help="a sweep's folder, or any with runs below it")
    add("--by", required=True, metavar="KEY", help="such as sampling.samples, target or method")
    text = "a column for each value, such as of dataset, instead of their mean; may be repeated"
    add("--across", action="append", default=[], metavar="KEY", help=text)
    add("--baseline", metavar="VALUE", help="gains are over this value (default: the first)")
    add("--metric", default="auroc", metavar="NAME", help="auroc (default), prr, aurac, ...")
    text = "keep only these runs or methods; may be repeated"
    add("--where", type=_choice, action="append", default=[], metavar="KEY=VALUE", help=text)
    add("-o", "--output", metavar="TABLE", help=".csv, .md or .tex; the figure goes beside it")

    about = "write one HTML page from runs, a sweep, or the output of score"
    report = commands.add_parser("report", help=about, description=about)
    report.add_argument(
        "paths", metavar="DIR", nargs="*", default=["outputs"], help="or one scored file"
    )
    report.add_argument(
        "-o", "--output", metavar="FILE", help="default: report.html in the first DIR"
    )
    _add_by(report)
    _add_column(report)

    about = (
        "move what jobs stored on their own into the shared store; run it when no job is running"
    )
    merge = commands.add_parser("merge", help=about, description=about)
    merge.add_argument("stores", metavar="STORE", nargs="*", help="copy these in instead")
    merge.add_argument("--into", metavar="FILE", help="default: the store in your cache")
    return main


def _add_input(command: ArgumentParser) -> None:
    command.add_argument(
        "input", metavar="INPUT", help="JSON Lines, JSON, CSV, TSV or Parquet; - for standard input"
    )


def _add_flags(command: ArgumentParser) -> Callable[..., Action]:
    """Gives the way to add more to their group."""
    add = command.add_argument_group("flags").add_argument
    add("--calibration", metavar="FILE", help="from calibrate; adds probabilities and flags")
    add("--threshold", type=float, metavar="X", help="or else flag the scores above X")
    return add


def _add_shared(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--dry-run", action="store_true", help="show what is read, count the calls, and stop")
    add("--limit", type=_count, metavar="N", help="read only the first N rows")
    _add_column(command)
    _add_models(command)


def _add_models(command: ArgumentParser) -> None:
    add = command.add_argument_group("scoring").add_argument
    add("--method", metavar="NAME", help="auto (default: all that a row has), grounded, mpd, ...")
    add("--config-dir", metavar="DIR", help="your own method/, judge/ and model/NAME.yaml")
    add("--judge", metavar="NAME", help="hybrid (default), lexical, nli, nli_small, llm, ...")
    add("--judge-model", metavar="ID_OR_FOLDER", help="another checkpoint for that judge")
    add("--judge-url", metavar="URL", help="the server of the judge llm")

    add = command.add_argument_group("drawing the samples that rows lack").add_argument
    for role, action, model in (
        ("target", "store", "a config's name, hub id, folder or served model"),
        ("verifier", "append", "the same; repeat it for several, which take turns"),
    ):
        for suffix, metavar, text in (
            ("", "MODEL", model),
            ("-url", "URL", "its OpenAI-compatible server"),
            ("-key-variable", "NAME", "holds its key (OPENAI_API_KEY)"),
        ):
            add(f"--{role}{suffix}", action=action, metavar=metavar, help=text)
    add("--samples", type=int, metavar="M", help="draw until a row has M (default: 10 if none)")
    add("--verifier-samples", type=int, metavar="M", help="the same for the verifier")
    add("--max-new-tokens", type=int, default=256, metavar="N", help="for each sample (256)")
    add("--prompt-template", metavar="FILE", help="your prompt, with {question} and {context}")
    add("--max-calls", type=_count, metavar="N", help="rows that would pass it are not scored")
    add("--timeout", type=float, metavar="SECONDS", help="to wait for any server's reply (120)")
    add("--seed", type=int, default=0, metavar="N", help="of the samples and the calibration")


def _add_column(command: ArgumentParser) -> None:
    command.add_argument(
        "--column",
        type=_column,
        action=OneValuePerKey,
        default=[],
        metavar="FIELD=PATH",
        help="where a field is, such as answer=response.text; may be repeated",
    )


def _add_by(command: ArgumentParser) -> None:
    command.add_argument(
        "--by",
        action="append",
        default=[],
        metavar="COLUMN",
        help="show scores and flags for each value, or with COLUMN:day each date; may be repeated",
    )


def _share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a share from 0 to 1, such as 0.05")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _column(text: str) -> tuple[str, str]:
    field, equals, path = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not FIELD=PATH, as in answer=response")
    return field, path


def _choice(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not KEY=VALUE, as in method=mpd")
    return key, value


class _Version(Action):
    """Looking the version up is slow enough to be left until it is asked for."""

    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"hallusieve {version('hallusieve')}")
        parser.exit()
