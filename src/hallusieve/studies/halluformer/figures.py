"""Figures 2 to 4 of the HalluFormer paper, for any systems and test sets."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from math import ceil
from textwrap import fill
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from hallusieve.data.predictions import Predictions
from hallusieve.records import Ints
from hallusieve.reporting.names import readable_name
from hallusieve.reporting.style import COLOURS, GREY, styled_figure
from hallusieve.stats.metrics import auroc, confusion, measure
from hallusieve.studies.checkers import Tables

_Coloured = Sequence[tuple[Predictions, str]]
BARS = {"precision": "Precision", "recall": "Recall", "f1": "F1"}


class Bars(NamedTuple):
    label: str
    colour: str
    values: Mapping[str, float]


def figures(pieces: Sequence[Predictions], _: Tables) -> dict[str, Figure]:
    return {
        "confusion": confusion_figure(pieces),
        "roc": _figure_by_dataset(pieces, draw_roc, height=3.5),
        "bars": _figure_by_dataset(pieces, _draw_systems, height=3.3),
    }


def confusion_figure(pieces: Sequence[Predictions]) -> Figure:
    rows, columns = _grid(len(pieces), 4)
    with styled_figure(max(2 * columns, 2.8), 2.2 * rows) as figure:
        for number, piece in enumerate(sorted(pieces, key=lambda piece: piece.dataset), start=1):
            axes = figure.add_subplot(rows, columns, number)
            draw_confusion(axes, confusion(piece.scores, piece.labels))
            axes.set_title(
                "\n".join(fill(readable_name(n), 22) for n in (piece.system, piece.dataset))
            )
    return figure


def draw_confusion(axes: Axes, counts: Ints) -> None:
    shares = counts / counts.sum(1, keepdims=True)
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for (label, flag), count in np.ndenumerate(counts):
        colour = "white" if shares[label, flag] > 0.6 else "black"
        axes.text(flag, label, f"{count:,}", ha="center", va="center", color=colour)
    axes.set_xticks([0, 1], ["passed", "flagged"])
    axes.set_yticks([0, 1], ["faithful", "hallucination"], rotation=90, va="center", fontsize=8)
    axes.grid(False)


def _figure_by_dataset(
    pieces: Sequence[Predictions], draw: Callable[[Axes, _Coloured], None], height: float
) -> Figure:
    """A panel for each data set. A system has one colour in all of them."""
    ordered = sorted(pieces, key=lambda piece: piece.dataset)
    colours = dict(zip(dict.fromkeys(piece.system for piece in ordered), cycle(COLOURS)))
    datasets = dict.fromkeys(piece.dataset for piece in ordered)
    rows, columns = _grid(len(datasets), 2)
    with styled_figure(3.7 * columns, height * rows) as figure:
        for number, dataset in enumerate(datasets, start=1):
            axes = figure.add_subplot(rows, columns, number, title=readable_name(dataset))
            draw(axes, [(each, colours[each.system]) for each in pieces if each.dataset == dataset])
    return figure


def draw_roc(axes: Axes, shown: _Coloured) -> None:
    from sklearn.metrics import roc_curve

    axes.plot([0, 1], [0, 1], color=GREY, linestyle=":")
    for piece, colour in shown:
        false_alarms, recall, _ = roc_curve(piece.labels, piece.scores)
        label = f"{readable_name(piece.system)} ({auroc(piece.scores, piece.labels):.3f})"
        axes.plot(false_alarms, recall, color=colour, label=label)
    axes.set(xlabel="False positive rate", ylabel="True positive rate")
    axes.legend(loc="lower right", title="AUROC", fontsize=7, frameon=True, framealpha=1)


def _draw_systems(axes: Axes, shown: _Coloured) -> None:
    series = [
        Bars(readable_name(piece.system), colour, measure(BARS, piece.scores, piece.labels))
        for piece, colour in shown
    ]
    draw_bars(axes, series)
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.1), ncols=2, fontsize=8)


def draw_bars(axes: Axes, series: Sequence[Bars], missing: str = "") -> None:
    """The words `missing` stand in the place of a value that a series lacks."""
    width = 0.8 / max(len(series), 2)
    for place, (label, colour, values) in enumerate(series):
        bars = axes.bar(
            np.arange(len(BARS)) + (place - (len(series) - 1) / 2) * width,
            [values.get(name, 0) for name in BARS],
            width,
            color=colour,
            label=label,
        )
        texts = [f"{values[name]:.2f}" if name in values else missing for name in BARS]
        axes.bar_label(bars, texts, fontsize=7, padding=2, rotation=90)
    axes.set_xticks(range(len(BARS)), list(BARS.values()))
    axes.set_ylim(0, 1.12)
    axes.grid(False, axis="x")


def _grid(panels: int, most_columns: int) -> tuple[int, int]:
    return ceil(panels / most_columns), min(panels, most_columns)
