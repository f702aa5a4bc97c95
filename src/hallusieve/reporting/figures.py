"""Figures drawn from rows of results. A column `x` has its interval in `x_low` and `x_high`."""

from collections.abc import Mapping, Sequence
from math import ceil
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.transforms import ScaledTranslation

from hallusieve.reporting.artefacts import Rows, grouped
from hallusieve.reporting.names import heading, in_sentence, readable_name
from hallusieve.reporting.style import COLOURS, GREY, MARKERS, colours_for, styled_figure

# How many digits fit side by side under one panel of a comparison.
_AXIS_CHARACTERS = 26


def ranking_figure(ranking: Rows, title: str) -> Figure:
    """AUROC and AURAC of each method, coloured by whether it calls the verifier."""
    kinds = {
        "target alone": {n: row for n, row in enumerate(ranking) if not row["verifier_samples"]},
        "with the verifier": {n: row for n, row in enumerate(ranking) if row["verifier_samples"]},
    }
    with styled_figure(7, 1.6 + 0.25 * len(ranking)) as figure:
        panels = figure.subplots(1, 2, sharey=True)
        for axes, metric in zip(panels, ("auroc", "aurac"), strict=True):
            for rank, (label, rows) in enumerate(kinds.items()):
                if rows:
                    look = {"color": COLOURS[rank], "marker": MARKERS[rank], "label": label}
                    _draw_intervals(axes, rows, metric, **look)
            axes.set_xlabel(f"{heading(metric)}, with 95% interval")
        if min(row["auroc_low"] for row in ranking) < 0.55:
            panels[0].axvline(0.5, color=GREY, linestyle=":", label="chance")
        panels[0].set_yticks(range(len(ranking)), [readable_name(row["method"]) for row in ranking])
        panels[0].invert_yaxis()
        figure.suptitle(title)
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


def dots_figure(rows: Rows, series: str, metrics: Sequence[str], title: str) -> Figure:
    """A band for each data set and target, with a dot and its interval for each `series`."""
    bands = list(dict.fromkeys((row["dataset"], row["target"]) for row in rows))
    colours = colours_for(row[series] for row in rows)
    with styled_figure(2 + 2.7 * len(metrics), 1.5 + 0.1 * len(colours) * len(bands)) as figure:
        panels = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
        for axes, metric in zip(panels, metrics, strict=True):
            for rank, (name, colour) in enumerate(colours.items()):
                offset = 0.8 * ((rank + 0.5) / len(colours) - 0.5)
                placed = {
                    bands.index((row["dataset"], row["target"])) + offset: row
                    for row in rows
                    if row[series] == name
                }
                look = {"color": colour, "marker": MARKERS[rank % len(MARKERS)], "markersize": 3.5}
                _draw_intervals(axes, placed, metric, label=readable_name(name), **look)
            for band in range(1, len(bands), 2):
                axes.axhspan(band - 0.5, band + 0.5, color="#F3F3F3", zorder=0)
            axes.grid(False, axis="y")
            axes.set_xlabel(f"{heading(metric)}, with 95% interval")
        panels[0].set_yticks(range(len(bands)), [readable_name(", ".join(band)) for band in bands])
        panels[0].set_ylim(len(bands) - 0.5, -0.5)
        figure.suptitle(title)
        handles, names = panels[0].get_legend_handles_labels()
        figure.legend(
            handles, names, loc="outside lower center", ncols=len(names), title=heading(series)
        )
    return figure


def comparison_figure(rows: Rows, key: str, metric: str, varied: str | None = None) -> Figure:
    """The metric and its gain: curves over a number, and else dots for each value of `key`.

    `varied` is the setting that the baseline is a value of, if that is not `key`.
    """
    values = list(dict.fromkeys(row[key] for row in rows))
    is_curve = not any(isinstance(value, str) for value in values)
    series: Mapping[str, Rows] = {"": rows} if key == "method" else grouped(rows, "method")
    legend_lines = ceil(len(series) / 3)
    height = 2.5 if is_curve else 0.9 + len(values) * (0.14 + 0.1 * len(series))
    with styled_figure(6.5, min(height + 0.2 * legend_lines, 8.5)) as figure:
        panels = figure.subplots(1, 2, sharey=not is_curve)
        baseline = readable_name(str(rows[0]["baseline"]))
        if (varied or key) != "method":
            baseline = f"{in_sentence(varied or key)} = {baseline}"
        titles = {metric: heading(metric), f"{metric}_gain": f"Gain over {baseline}"}
        for axes, (column, title) in zip(panels, titles.items(), strict=True):
            for rank, (name, own) in enumerate(series.items()):
                known = {row[key]: row for row in own if row[column] is not None}
                offset = (rank + 0.5) / len(series) - 0.5
                look = {"color": COLOURS[rank % len(COLOURS)], "label": readable_name(name)}
                look["marker"] = MARKERS[rank % len(MARKERS)]
                if is_curve:
                    _draw_error_bars(axes, known, column, offset * min(3 * len(series), 12), look)
                else:
                    placed = {values.index(v) + 0.7 * offset: row for v, row in known.items()}
                    _draw_intervals(axes, placed, column, **look)
            if is_curve:
                _number_axis(axes, values)
                axes.set(xlabel=heading(key), ylabel=fill(title, 34))
            else:
                axes.set_xlabel(fill(title, 34))
                axes.grid(False, axis="y")
                axes.locator_params(axis="x", nbins=5)
        (panels[1].axhline if is_curve else panels[1].axvline)(0, color=GREY, linestyle=":")
        if not is_curve:
            names = [fill(readable_name(str(value)), 26) for value in values]
            panels[0].set_yticks(range(len(values)), names)
            panels[0].set(ylim=(len(values) - 0.5, -0.5), ylabel=heading(key))
        if key != "method":
            handles = panels[0].get_legend_handles_labels()
            figure.legend(*handles, loc="outside lower center", ncols=3)
    return figure


def _draw_error_bars(
    axes: Axes, rows: Mapping[Any, Mapping[str, Any]], column: str, shift: float, look: Any
) -> None:
    """Moved by `shift` points, so that the intervals of several curves do not hide each other."""
    values, lows, highs = _with_ends(rows, column)
    moved = axes.transData + ScaledTranslation(shift / 72, 0, axes.figure.dpi_scale_trans)
    (line,) = axes.plot(list(rows), values, linewidth=1.2, **look)
    bars = axes.vlines(list(rows), lows, highs, color=look["color"], linewidth=0.9)
    for artist in (line, bars):
        artist.set_transform(moved)


def _number_axis(axes: Axes, values: Sequence[float]) -> None:
    """A tick at each value whose label has room beside the one before it."""
    if is_log := min(values) > 0 and max(values) >= 16 * min(values):
        axes.set_xscale("log")
        axes.minorticks_off()
    ordered = sorted(values)
    places = np.log(ordered) if is_log else np.array(ordered)
    ticks, taken = {}, -np.inf
    character = np.ptp(places) / _AXIS_CHARACTERS
    for value, place in zip(ordered, places, strict=True):
        label = f"{value:g}"
        if place - (reach := character * (len(label) + 1) / 2) >= taken:
            ticks[value], taken = label, place + reach
    axes.set_xticks(list(ticks), list(ticks.values()))
    axes.margins(x=0.08)


def _draw_intervals(
    axes: Axes, rows: Mapping[Any, Mapping[str, Any]], column: str, **look: Any
) -> None:
    """A dot with a horizontal interval for each row, at the height that is its key."""
    values, lows, highs = _with_ends(rows, column)
    axes.hlines(list(rows), lows, highs, color=look["color"], linewidth=1.2)
    axes.plot(values, list(rows), linestyle="", **look)


def _with_ends(rows: Mapping[Any, Mapping[str, Any]], column: str) -> list[list[float]]:
    return [[row[column + end] for row in rows.values()] for end in ("", "_low", "_high")]
