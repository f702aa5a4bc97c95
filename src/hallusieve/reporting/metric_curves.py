"""The curves whose areas are AUROC and AURAC, as a figure that a notebook shows."""

from functools import partial
from io import BytesIO
from itertools import cycle, product
from math import ceil

from matplotlib.figure import Figure

from hallusieve.evaluation.evaluator import CURVES, Evaluation
from hallusieve.reporting.names import readable_name
from hallusieve.reporting.style import COLOURS, GREY, styled_figure

_LINE_STYLES = ("-", "--", "-.", ":")


def metric_curves_figure(evaluation: Evaluation) -> Figure:
    looks = dict(zip(evaluation.scored, cycle(product(_LINE_STYLES, COLOURS)), strict=False))
    with styled_figure(7, 3.2 + 0.2 * ceil(len(looks) / 4)) as figure:
        panels = dict(zip(CURVES, figure.subplots(1, len(CURVES)), strict=True))
        for name, (_, x, y) in CURVES.items():
            points = evaluation.curve(name)
            for method, (style, colour) in looks.items():
                xs, ys = ([p[key] for p in points if p["series"] == method] for key in (x, y))
                panels[name].plot(xs, ys, linestyle=style, color=colour)
            panels[name].set(xlabel=x.replace("_", " ").capitalize(), ylabel=y.capitalize())
        lines = list(panels["roc"].lines)
        panels["roc"].plot([0, 1], [0, 1], color=GREY, linestyle=":", linewidth=0.8)
        figure.legend(lines, list(map(readable_name, looks)), loc="outside lower center", ncols=4)
    # Until pyplot has drawn something, a notebook would only print the figure's size.
    vars(figure)["_repr_png_"] = partial(_png, figure)
    return figure


def _png(figure: Figure) -> bytes:
    stream = BytesIO()
    figure.savefig(stream, format="png", dpi=100)
    return stream.getvalue()
