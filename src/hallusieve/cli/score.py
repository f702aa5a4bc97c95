"""`hallusieve score`."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from itertools import tee
from typing import Any

from hallusieve.backends.progress import progress_bar
from hallusieve.cli import gate, shared
from hallusieve.detector import Detector
from hallusieve.detector.result import Result, output_row
from hallusieve.errors import HallusieveError
from hallusieve.files import InputRow, write_rows
from hallusieve.reporting.breakdown import Breakdown, checked
from hallusieve.reporting.summary import Summary, show_summary

Score = Callable[[Iterable[InputRow]], Iterator[tuple[InputRow, Result]]]


def run(options: Namespace) -> int:
    shared.refuse_to_overwrite(options)
    has_flags = bool(options.calibration) or options.threshold is not None
    detector, score = _here(options) if options.ray is None else _on_ray(options)
    if options.fail_above is not None:
        gate.refuse_if_idle(options, detector.calibration)
    summary = Summary([*map(Breakdown, options.by)], has_flags)
    if options.dry_run:
        return shared.dry_run(detector, checked(shared.input_rows(options), summary.breakdowns))

    expected = shared.expected_fields(options)
    # Rows make many small objects and no cycles. At its default pace, collecting takes a tenth.
    gc.set_threshold(20_000)

    def output() -> Generator[dict[str, Any], None, None]:
        inputs = checked(shared.input_rows(options), summary.breakdowns)
        with progress_bar("Scoring", None, "row", transient=True) as progress:
            for each, result in score(inputs):
                summary.add(each, result)
                progress.update()
                yield output_row(each.fields, result, expected)

    # Workers must stop as soon as the output cannot be written.
    with closing(output()) as rows:
        write_rows(options.output, rows)
    stream = sys.stderr if options.output == "-" else sys.stdout
    show_summary(summary, detector.spent, options.output, stream)
    if options.fail_above is not None:
        return gate.verdict(summary, options.fail_above, stream)
    return shared.SOME_ROWS_NOT_SCORED if summary.skipped else 0


def _here(options: Namespace) -> tuple[Detector, Score]:
    if options.ray_workers:
        raise HallusieveError("--ray-workers needs --ray, as in --ray local.")
    detector = shared.detector_of(options)

    def score(rows: Iterable[InputRow]) -> Iterator[tuple[InputRow, Result]]:
        inputs, to_score = tee(rows)
        return zip(inputs, detector.score_many(map(shared.usable, to_score)), strict=True)

    return detector, score


def _on_ray(options: Namespace) -> tuple[Detector, Score]:
    if find_spec("ray") is None:
        raise HallusieveError("--ray needs Ray. Install it with: pip install 'hallusieve[ray]'")
    from hallusieve.cluster.detector import ClusterDetector

    detector = ClusterDetector(options.ray, options.ray_workers, **shared.settings_of(options))
    return detector, partial(detector.score_inputs, usable=shared.usable)
