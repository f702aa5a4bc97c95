"""What the commands that score have in common: their input, their detector and a dry run."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from inspect import signature
from itertools import islice, tee
from pathlib import Path
from typing import Any

from hallusieve.detector import Detector
from hallusieve.errors import HallusieveError
from hallusieve.files import InputRow, read_rows
from hallusieve.files.formats.decoding import open_bytes, open_text
from hallusieve.records import CONTEXT, OK, Gap, Row
from hallusieve.reporting.summary import Summary, show_as_read, show_dry_run

SOME_ROWS_NOT_SCORED = 1
# Of each status, in a dry run.
_ROWS_SHOWN = 3


def detector_of(options: Namespace) -> Detector:
    return Detector(**settings_of(options), progress=True)


def settings_of(options: Namespace) -> dict[str, Any]:
    given = {
        name: getattr(options, name) for name in signature(Detector).parameters if name in options
    }
    given["prompt_template"] = _template(options.prompt_template)
    return given


def expected_fields(options: Namespace) -> list[str]:
    """Those that every result has with these options, be they null."""
    if options.calibration:
        return ["flag", "probability"]
    return [] if options.threshold is None else ["flag"]


def input_rows(options: Namespace) -> Iterator[InputRow]:
    return islice(read_rows(options.input, dict(options.column)), options.limit)


def usable(each: InputRow) -> Row | Gap:
    return each.row or Gap(f"line {each.line}: {each.problem}", each.status)


def refuse_to_overwrite(options: Namespace) -> None:
    """By the files themselves, so that a link or another spelling of the path is caught too."""
    if options.output == "-" or not Path(options.output).exists():
        return
    for name in ("input", "calibration", "prompt_template"):
        source = getattr(options, name, None)
        with suppress(OSError, ValueError):
            status = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source or "").stat()
            if source and os.path.samestat(status, Path(options.output).stat()):
                raise HallusieveError(
                    f"The output {options.output} is the {name.replace('_', ' ')} file, "
                    "which is never overwritten. Choose another name."
                )


def dry_run(detector: Detector, rows: Iterable[InputRow]) -> int:
    summary, shown = Summary(), []
    inputs, to_rehearse = tee(rows)
    plans, calls = detector.rehearse(map(usable, to_rehearse))
    for given, each in zip(inputs, plans, strict=True):
        summary.count(each.gap)
        if given.row and summary.statuses[each.gap.status if each.gap else OK] <= _ROWS_SHOWN:
            shown.append((given.line, given.row, each.gap, CONTEXT in each.needs))
    budget = detector.calibration.budget if detector.calibration else None
    show_dry_run(summary, calls, budget)
    for example in shown:
        show_as_read(*example)
    return 0


def _template(path: str | None) -> str | None:
    if path is None:
        return None
    try:
        with open_bytes(path) as stream:
            # Editors end a file with a line break that the logged prompt did not have.
            return open_text(stream).read().replace("\r\n", "\n").removesuffix("\n")
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise HallusieveError(f"Cannot read the prompt template {path}: {cause}.") from error
