"""Progress bars, on standard error."""

import sys

from tqdm import tqdm


def progress_bar(
    title: str, total: int | None, unit: str, *, shown: bool = True, transient: bool = False
) -> tqdm:
    """A transient bar shows only while a step is slow, and then goes."""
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
