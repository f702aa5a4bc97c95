"""`hallusieve calibrate`."""

import os
from argparse import Namespace
from pathlib import Path

from hallusieve.calibration.conformal import Promise
from hallusieve.cli import shared
from hallusieve.detector.pipeline import Pipeline
from hallusieve.errors import HallusieveError
from hallusieve.reporting.summary import show_calibration


def run(options: Namespace) -> int:
    shared.refuse_to_overwrite(options)
    _check_writable(options.output)
    promise = Promise(options.max_false_alarm, options.confidence)
    pipeline = Pipeline(shared.settings_of(options), progress=True)
    rows = list(shared.input_rows(options))
    wanted = [each for each in rows if not (each.row and each.row.label is None)]
    if options.dry_run:
        return shared.dry_run(pipeline, wanted)

    calibration = pipeline.calibrate(map(shared.usable, rows), promise, options.budget)
    pipeline.save(Path(options.output))
    show_calibration(calibration, pipeline.calls.spent, options.output)
    return shared.SOME_ROWS_NOT_SCORED if calibration.held_out["of_rows"] < len(wanted) else 0


def _check_writable(output: str) -> None:
    """Now, and not after the paid calls."""
    path = Path(output).absolute()
    folder = next(parent for parent in path.parents if parent.exists())
    if output == "-" or path.is_dir() or not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise HallusieveError(f"Cannot write the calibration to {output}. Name another file.")
