"""Progress bars and messages, on standard error."""

import logging
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tqdm import tqdm


def log_to_stderr() -> None:
    logger = logging.getLogger("hallusieve")
    logger.handlers = [logging.StreamHandler(sys.stderr)]
    logger.setLevel(logging.INFO)
    logger.propagate = False


def progress_bar(
    title: str, total: int | None, unit: str, *, shown: bool = True, transient: bool = False
) -> "tqdm":
    """A transient bar shows only while a step is slow, and then goes."""
    from tqdm import tqdm

    return tqdm(
        desc=title,
        total=total,
        unit=unit,
        disable=not shown or total == 0,
        leave=not transient,
        delay=int(transient),
        # Every refresh is a new line in a log file.
        mininterval=0.1 if sys.stderr.isatty() else 15,
    )
