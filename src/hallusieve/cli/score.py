"""`hallusieve score`."""

import gc
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import tee
from pathlib import Path
from typing import Any

from hallusieve.backends.progress import progress_bar
from hallusieve.calibration.file import Calibration
from hallusieve.cli import shared
from hallusieve.detector.pipeline import Pipeline
from hallusieve.detector.result import output_row
from hallusieve.errors import HallusieveError
from hallusieve.files import write_rows
from hallusieve.reporting.breakdown import Breakdown, checked
from hallusieve.reporting.summary import Summary, show_gate, show_summary

TOO_MUCH_FLAGGED = 3


def run(options: Namespace) -> int:
    shared.refuse_to_overwrite(options)
    has_flags = bool(options.calibration) or options.threshold is not None
    if options.fail_above is not None and not has_flags:
        raise HallusieveError("--fail-above counts flags, so give --threshold or --calibration.")
    calibration = Calibration.load(Path(options.calibration)) if options.calibration else None
    pipeline = Pipeline(shared.settings_of(options), calibration, progress=True)
    summary = Summary([*map(Breakdown, options.by)], has_flags)
    if options.dry_run:
        return shared.dry_run(pipeline, checked(shared.input_rows(options), summary.breakdowns))

    expected = ["probability"] * bool(calibration) + ["flag"] * has_flags
    # Rows make many small objects and no cycles. At its default pace, collecting takes a tenth.
    gc.set_threshold(20_000)

    def output() -> Iterator[dict[str, Any]]:
        inputs, to_score = tee(checked(shared.input_rows(options), summary.breakdowns))
        results = pipeline.score(map(shared.usable, to_score))
        with progress_bar("Scoring", None, "row", transient=True) as progress:
            for each, result in zip(inputs, results, strict=True):
                summary.add(each, result)
                progress.update()
                yield output_row(each.fields, result, expected)

    write_rows(options.output, output())
    stream = sys.stderr if options.output == "-" else sys.stdout
    show_summary(summary, pipeline.calls.spent, options.output, stream)
    if options.fail_above is not None:
        show_gate(summary, options.fail_above, stream)
        if summary.flagged_share > options.fail_above:
            return TOO_MUCH_FLAGGED
        # Rows that could get no flag must not pass the gate unseen.
        if summary.undecided:
            return shared.SOME_ROWS_NOT_SCORED
    return shared.SOME_ROWS_NOT_SCORED if summary.skipped else 0
