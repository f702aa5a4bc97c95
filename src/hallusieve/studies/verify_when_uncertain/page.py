"""The figures of "Verify when Uncertain" in its layout and its page, from the stored tables."""

from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from hallusieve.evaluation.measures import Columns
from hallusieve.reporting.artefacts import Rows
from hallusieve.reporting.curves import cell_grid_figure
from hallusieve.reporting.names import readable_name
from hallusieve.reporting.style import COLOURS, GREY, colours_for, styled_figure
from hallusieve.studies.paper_pages import render_page
from hallusieve.studies.verify_when_uncertain.study import judge_name

# The paper's rows of panels, from the top.
_PLACES = {"squad": 0, "triviaqa": 1, "nq": 2}
_AUROC_LABEL = "AUROC, with 95% interval"
_CHANCE = 0.5


def page_text(folder: Path, judges: Sequence[str]) -> str:
    claims = _stored(folder, "claims")
    verdicts = {judge: [c["verdict"] for c in claims if c["judge"] == judge] for judge in judges}
    return render_page("verify_when_uncertain", judges=judges, verdicts=verdicts)


def paper_figures(folder: Path, judge: str) -> dict[str, Figure]:
    ceiling, cross_ceiling, mixture, budget = (
        sorted(_stored(folder, f"{name}_{judge}"), key=_place)
        for name in ("ceiling", "cross_ceiling", "mixture_curve", "budget_curve")
    )
    levels = [row for row in cross_ceiling if row["verifier"] != "none"]
    judged = judge_name(judge)
    return {
        f"ceiling_panels_{judge}": _ceiling_figure(
            ceiling, f"Self-consistency scores and their ceiling, {judged}"
        ),
        f"cross_ceiling_panels_{judge}": _cross_ceiling_figure(
            cross_ceiling, f"The GCN with and without a verifier, {judged}"
        ),
        f"mixture_curve_{judge}": cell_grid_figure(
            mixture, "lambda", levels, f"The mixture of MPD scores, {judged}"
        ),
        f"budget_curve_{judge}": cell_grid_figure(
            budget,
            "relative_cost",
            levels,
            f"The two-stage detector, by the data that set its thresholds, {judged}",
        ),
    }


def _ceiling_figure(rows: Rows, title: str) -> Figure:
    """Two data sets, and the targets of the first: the paper's panels (a) to (f)."""
    datasets = _distinct(rows, "dataset")[:2]
    targets = _distinct(_where(rows, dataset=datasets[0]), "target")
    with styled_figure(1 + 2.1 * len(targets), 1.5 + 1.7 * len(datasets)) as figure:
        panels = figure.subplots(
            len(datasets), len(targets), sharex=True, sharey=True, squeeze=False
        )
        cells = [(dataset, target) for dataset in datasets for target in targets]
        for axes, letter, (dataset, target) in zip(
            panels.flat, ascii_lowercase, cells, strict=False
        ):
            for place, row in enumerate(_where(rows, dataset=dataset, target=target)):
                is_ceiling = row["method"] == "gcn_self"
                _draw_bar(axes, place, 0.7, row, GREY if is_ceiling else COLOURS[0])
                if is_ceiling:
                    axes.axhline(row["auroc"], color="black", linestyle=":", linewidth=1)
            methods = [readable_name(name) for name in _distinct(rows, "method")]
            axes.set_xticks(range(len(methods)), methods, rotation=40, ha="right")
            axes.set_title(f"({letter}) {readable_name(f'{dataset}, {target}')}")
        _finish(figure, rows, title)
    return figure


def _cross_ceiling_figure(rows: Rows, title: str) -> Figure:
    """Targets along the axis, a colour for each verifier, and grey for none."""
    datasets = _distinct(rows, "dataset")
    targets = [_distinct(_where(rows, dataset=dataset), "target") for dataset in datasets]
    widths = [len(each) for each in targets]
    colours = colours_for(row["verifier"] for row in rows)
    with styled_figure(max(0.8 * sum(widths), 6.5), 3.5) as figure:
        panels = figure.subplots(1, len(datasets), sharey=True, squeeze=False, width_ratios=widths)
        for axes, dataset, names in zip(panels.flat, datasets, targets, strict=True):
            groups = [_where(rows, dataset=dataset, target=target) for target in names]
            width = 0.8 / max(map(len, groups))
            for place, group in enumerate(groups):
                for rank, row in enumerate(group):
                    offset = (rank - (len(group) - 1) / 2) * width
                    _draw_bar(axes, place + offset, width, row, colours[row["verifier"]])
            labels = [readable_name(name) for name in names]
            axes.set_xticks(range(len(names)), labels, rotation=25, ha="right")
            axes.set(title=readable_name(dataset), xlabel="Target")
        handles = [Patch(color=c, label=readable_name(name)) for name, c in colours.items()]
        figure.legend(handles=handles, loc="outside lower center", ncols=5, title="Verifier")
        _finish(figure, rows, title)
    return figure


def _draw_bar(axes: Axes, place: float, width: float, row: Columns, colour: str) -> None:
    axes.bar(place, row["auroc"], width, color=colour)
    axes.vlines(place, row["auroc_low"], row["auroc_high"], color="black", linewidth=0.9)
    axes.grid(False, axis="x")


def _finish(figure: Figure, rows: Rows, title: str) -> None:
    """Bars rise from chance, unless an interval reaches below it."""
    figure.axes[0].set_ylim(min(_CHANCE, *(row["auroc_low"] for row in rows)), 1)
    figure.supylabel(_AUROC_LABEL, fontsize=9)
    figure.suptitle(title)


def _stored(folder: Path, table: str) -> list[Columns]:
    return pd.read_csv(folder / "tables" / f"{table}.csv").to_dict("records")


def _place(row: Columns) -> int:
    return _PLACES.get(row["dataset"], len(_PLACES))


def _distinct(rows: Rows, column: str) -> list[str]:
    return list(dict.fromkeys(row[column] for row in rows))


def _where(rows: Rows, **values: str) -> list[Columns]:
    return [dict(row) for row in rows if values.items() <= row.items()]
