"""One look for every figure."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.figure import Figure

# Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
GREY = "#777777"
# Series also differ in shape, for print in grey and for more series than colours.
MARKERS = "os^Dv<>PX*h"


def colours_for(names: Iterable[str]) -> dict[str, str]:
    """The same names get the same colours in every figure. The reference, "none", is grey."""
    distinct = list(dict.fromkeys(names))
    colours = dict(zip(sorted(set(distinct) - {"none"}), cycle(COLOURS), strict=False))
    return {name: colours.get(name, GREY) for name in distinct}


@contextmanager
def styled_figure(width: float, height: float) -> Iterator[Figure]:
    """Draw inside the block. No pyplot, so no window and no global state."""
    style: Any = {
        "axes.prop_cycle": cycler(color=COLOURS),
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.grid": True,
        "axes.axisbelow": True,
        "axes.titlesize": 9,
        "grid.color": "#E6E6E6",
        "font.size": 9,
        "figure.titlesize": 10,
        "legend.frameon": False,
        "lines.markersize": 4,
        # A "$" in a model's or a file's name is not the start of a formula.
        "text.parse_math": False,
    }
    with matplotlib.rc_context(style):
        yield Figure(figsize=(width, height), dpi=150, layout="constrained")
