"""Figures of AUROC against a setting or a cost."""

from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from hallusieve.reporting.artefacts import Rows, grouped
from hallusieve.reporting.names import heading, readable_name
from hallusieve.reporting.style import GREY, MARKERS, colours_for, styled_figure

_AXIS_LABELS = {
    "lambda": "λ, the verifier's weight",
    "relative_cost": "Relative extra cost",
    "calls": "Model calls a question",
    "fitted_rows": "Rows fitted on",
    "verifier_samples": "Verifier samples a question",
}
# As in the paper's figure. Every other curve is solid.
_DASHED = ("other questions",)
# A narrower axis would make noise look like a trend.
_LEAST_RANGE = 0.08


def curves_figure(rows: Rows, x: str, levels: Rows = (), title: str = "") -> Figure:
    """One curve with its interval for each `series`, and a dotted line for each of the levels."""
    colours = colours_for(row["series"] for row in (*rows, *levels))
    with styled_figure(6.5, 4.2) as figure:
        axes = figure.subplots()
        for marker, (series, points) in zip(cycle(MARKERS), grouped(rows, "series").items()):
            look = {"color": colours[series], "marker": marker, "label": readable_name(series)}
            _draw_curve(axes, points, x, **look)
            xs, lows, highs = ([p[key] for p in points] for key in (x, "auroc_low", "auroc_high"))
            axes.fill_between(xs, lows, highs, color=colours[series], alpha=0.12, linewidth=0)
        for level in levels:
            name = level["series"]
            axes.axhline(
                level["auroc"], color=colours[name], linestyle=":", label=readable_name(name)
            )
        axes.set(xlabel=_AXIS_LABELS.get(x, heading(x)), ylabel="AUROC, with 95% interval")
        figure.suptitle(title)
        figure.legend(loc="outside lower center", ncols=2)
    return figure


def cell_grid_figure(rows: Rows, x: str, ceilings: Rows, title: str) -> Figure:
    """A panel for each data set and target, a colour for each verifier, its ceiling dotted."""
    datasets, targets = (list(grouped(rows, column)) for column in ("dataset", "target"))
    colours = colours_for(row["verifier"] for row in rows)
    looks = {
        name: {"color": colour, "marker": marker, "markersize": 3, "linewidth": 1.1}
        for (name, colour), marker in zip(colours.items(), cycle(MARKERS))
    }
    with styled_figure(0.6 + 1.9 * len(targets), 1.3 + 1.7 * len(datasets)) as figure:
        panels: dict[tuple[str, str], Axes] = {}
        for (dataset, target), of_panel in grouped(rows, "dataset", "target").items():
            position = datasets.index(dataset) * len(targets) + targets.index(target) + 1
            axes = panels[dataset, target] = figure.add_subplot(
                len(datasets), len(targets), position
            )
            for (verifier, _), points in grouped(of_panel, "verifier", "series").items():
                _draw_curve(axes, points, x, **looks[verifier])
            axes.set_title(readable_name(f"{dataset}, {target}"))
        for row in ceilings:
            axes = panels[row["dataset"], row["target"]]
            axes.axhline(row["auroc"], color=colours[row["verifier"]], linestyle=":")
        legend: dict[str, dict[str, Any]] = {
            f"Verifier {readable_name(name)}": look for name, look in looks.items()
        }
        for series in grouped(rows, "series"):
            legend[series.capitalize()] = {"color": GREY, "linestyle": _line_style(series)}
        legend["GCN ceiling"] = {"color": GREY, "linestyle": ":"}
        handles = [Line2D([], [], label=label, **look) for label, look in legend.items()]
        figure.legend(handles=handles, loc="outside lower center", ncols=3)
        for axes in panels.values():
            axes.set_xlabel(_AXIS_LABELS[x])
            low, high = axes.get_ylim()
            margin = max(_LEAST_RANGE - (high - low), 0) / 2
            axes.set_ylim(low - margin, high + margin)
        figure.supylabel("AUROC", fontsize=9)
        figure.suptitle(title)
    return figure


def _draw_curve(axes: Axes, points: Rows, x: str, **look: Any) -> None:
    xs, ys = ([point[key] for point in points] for key in (x, "auroc"))
    axes.plot(xs, ys, linestyle=_line_style(points[0]["series"]), **look)


def _line_style(series: str) -> Any:
    return "--" if series in _DASHED else "-"
