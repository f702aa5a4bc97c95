"""Figures drawn from rows of results. A column `x` has its interval in `x_low` and `x_high`."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hallusieve.reporting.style import COLOURS, GREY, styled_figure

Rows = Sequence[Mapping[str, Any]]


def ranking_figure(ranking: Rows, title: str) -> Figure:
    """AUROC and AURAC of each method, coloured by whether it calls the verifier."""
    with styled_figure(8, 1.6 + 0.25 * len(ranking)) as figure:
        panels = figure.subplots(1, 2, sharey=True)
        for axes, metric in zip(panels, ("auroc", "aurac"), strict=True):
            for uses_verifier, label in enumerate(("target alone", "with the verifier")):
                rows = {
                    i: r
                    for i, r in enumerate(ranking)
                    if bool(r["verifier_samples"]) == uses_verifier
                }
                if rows:
                    draw_intervals(axes, rows, metric, color=COLOURS[uses_verifier], label=label)
            axes.set_xlabel(f"{metric.upper()}, with 95% interval")
        if min(row["auroc_low"] for row in ranking) < 0.55:
            panels[0].axvline(0.5, color=GREY, linestyle=":", label="chance")
        panels[0].set_yticks(range(len(ranking)), [row["method"] for row in ranking])
        panels[0].invert_yaxis()
        figure.suptitle(title)
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


def draw_intervals(
    axes: Axes, rows: Mapping[Any, Mapping[str, Any]], column: str, **look: Any
) -> None:
    """A dot with a horizontal interval for each row, at the height that is its key."""
    values, lows, highs = (
        np.array([row[column + end] for row in rows.values()]) for end in ("", "_low", "_high")
    )
    axes.hlines(list(rows), lows, highs, color=look["color"], linewidth=1.2)
    axes.plot(values, list(rows), **{"marker": "o", "linestyle": "none"} | look)
