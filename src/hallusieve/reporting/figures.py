"""Figures drawn from rows of results. A column `x` has its interval in `x_low` and `x_high`."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hallusieve.reporting.artefacts import Rows
from hallusieve.reporting.style import COLOURS, GREY, colours_for, styled_figure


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


def dots_figure(rows: Rows, series: str, metrics: Sequence[str], title: str) -> Figure:
    """A band for each data set and target, with a dot and its interval for each `series`."""
    bands = list(dict.fromkeys((row["dataset"], row["target"]) for row in rows))
    colours = colours_for(row[series] for row in rows)
    with styled_figure(3 + 3 * len(metrics), 1.5 + 0.1 * len(colours) * len(bands)) as figure:
        panels = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
        for axes, metric in zip(panels, metrics, strict=True):
            for rank, (name, colour) in enumerate(colours.items()):
                offset = 0.8 * ((rank + 0.5) / len(colours) - 0.5)
                placed = {
                    bands.index((row["dataset"], row["target"])) + offset: row
                    for row in rows
                    if row[series] == name
                }
                draw_intervals(axes, placed, metric, color=colour, label=name, markersize=3)
            for band in range(1, len(bands), 2):
                axes.axhspan(band - 0.5, band + 0.5, color="#F3F3F3", zorder=0)
            axes.grid(False, axis="y")
            axes.set_xlabel(f"{metric.upper()}, with 95% interval")
        panels[0].set_yticks(range(len(bands)), [", ".join(band) for band in bands])
        panels[0].set_ylim(len(bands) - 0.5, -0.5)
        figure.suptitle(title)
        handles, names = panels[0].get_legend_handles_labels()
        figure.legend(handles, names, loc="outside lower center", ncols=len(names), title=series)
    return figure


def draw_intervals(
    axes: Axes, rows: Mapping[Any, Mapping[str, Any]], column: str, **look: Any
) -> None:
    """A dot with a horizontal interval for each row, at the height that is its key."""
    values, lows, highs = (
        np.array([row[column + end] for row in rows.values()]) for end in ("", "_low", "_high")
    )
    axes.hlines(list(rows), lows, highs, color=look["color"], linewidth=1.2)
    axes.plot(values, list(rows), "o", **look)
