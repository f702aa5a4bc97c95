"""From the bodies of several requests to their answers, with all of their rows scored together.

Errors and warnings may quote a row, so they go to its client and never to the log.
"""

import json
import logging
from collections.abc import Collection, Sequence
from itertools import islice
from typing import NamedTuple

from hallusieve.detector import Result
from hallusieve.detector.result import output_row
from hallusieve.errors import HallusieveError, described, first_line
from hallusieve.files import InputRow
from hallusieve.files.columns import Choices
from hallusieve.files.record import TOO_DEEP
from hallusieve.files.scalars import plain
from hallusieve.files.writing import json_line
from hallusieve.records import FAILED, Gap
from hallusieve.service.detector import ServedDetector
from hallusieve.service.metrics import Metrics
from hallusieve.service.rows import MOST_ROWS, Asked, read_request

log = logging.getLogger(__name__)


class Reply(NamedTuple):
    status: int
    body: bytes
    warnings: Sequence[str] = ()


class Replier:
    """For one thread at a time. `expected` are the fields that every result has, be they null."""

    def __init__(
        self, detector: ServedDetector, choices: Choices = (), expected: Collection[str] = ()
    ) -> None:
        self._detector, self._choices, self._expected = detector, choices, expected
        self.metrics = Metrics()

    def __call__(self, bodies: Sequence[bytes]) -> list[Reply]:
        requests = [self._read(body) for body in bodies]
        rows = [row for each in requests if isinstance(each, Asked) for row in each.rows]
        results = iter(self._score(rows) if rows else ())
        return [
            self._write(each, list(islice(results, len(each.rows))))
            if isinstance(each, Asked)
            else each
            for each in requests
        ]

    def _read(self, body: bytes) -> Asked | Reply:
        # Stray bytes survive, so that only their own row is refused.
        text = body.decode("utf-8-sig", "surrogateescape")
        try:
            asked = read_request(text, self._choices)
        except json.JSONDecodeError as error:
            return _refusal(400, f"the body is not valid JSON: {first_line(error)}")
        except RecursionError:
            return _refusal(400, TOO_DEEP)
        except HallusieveError as error:
            return _refusal(422, str(error))
        except Exception as error:
            return crash(error)
        if len(asked.rows) > MOST_ROWS:
            return _refusal(413, f"a request may have {MOST_ROWS:,} rows; send them in parts")
        return asked

    def _score(self, rows: Sequence[InputRow]) -> list[Result]:
        before = self._detector.spent
        usable = [each.row or Gap(str(each.problem), each.status) for each in rows]
        results = self._detector.score_batch(usable)
        self.metrics.add_batch(results, self._detector.spent - before)
        failed = sum(
            result.status == FAILED for each, result in zip(rows, results, strict=True) if each.row
        )
        if failed:
            log.warning("warning: %d of %d rows failed. Their results say why.", failed, len(rows))
        return results

    def _write(self, asked: Asked, results: Sequence[Result]) -> Reply:
        try:
            written = b",".join(
                json_line(plain(output_row(each.fields, result, self._expected)))
                for each, result in zip(asked.rows, results, strict=True)
            )
        except Exception as error:
            return crash(error)
        return Reply(200, b"[%b]" % written if asked.is_list else written, asked.warnings)


def crash(error: BaseException, *, is_own: bool = True) -> Reply:
    """Only an error that is known to be the request's own is quoted to its client."""
    log.error("error: unexpected %s in answering a request.", type(error).__name__)
    return _refusal(500, f"unexpected {described(error) if is_own else type(error).__name__}")


def _refusal(status: int, detail: str) -> Reply:
    return Reply(status, json_line({"detail": detail}))
