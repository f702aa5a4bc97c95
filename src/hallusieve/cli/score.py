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
from hallusieve.files import write_rows
from hallusieve.reporting.summary import Summary, show_summary


def run(options: Namespace) -> int:
    shared.refuse_to_overwrite(options)
    calibration = Calibration.load(Path(options.calibration)) if options.calibration else None
    pipeline = Pipeline(shared.settings_of(options), calibration, progress=True)
    if options.dry_run:
        return shared.dry_run(pipeline, map(shared.usable, shared.input_rows(options)))

    summary = Summary()
    # Rows make many small objects and no cycles. At its default pace, collecting takes a tenth.
    gc.set_threshold(20_000)

    def output() -> Iterator[dict[str, Any]]:
        inputs, to_score = tee(shared.input_rows(options))
        results = pipeline.score(map(shared.usable, to_score))
        with progress_bar("Scoring", None, "row", transient=True) as progress:
            for each, result in zip(inputs, results, strict=True):
                summary.add(each, result)
                progress.update()
                yield output_row(each.fields, result, calibrated=calibration is not None)

    write_rows(options.output, output())
    stream = sys.stderr if options.output == "-" else sys.stdout
    show_summary(summary, pipeline.calls.spent, calibration, options.output, stream)
    return shared.SOME_ROWS_NOT_SCORED if summary.skipped else 0
