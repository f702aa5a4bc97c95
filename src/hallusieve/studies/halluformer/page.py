"""The HalluFormer paper's Table 1 and Figures 2 to 4 in its layout, from stored predictions."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from hallusieve.data.predictions import Predictions, read_all_predictions
from hallusieve.evaluation.measures import Columns, by_answer
from hallusieve.reporting.artefacts import save_figure, save_table
from hallusieve.reporting.names import readable_name
from hallusieve.reporting.style import COLOURS, GREY, styled_figure
from hallusieve.stats.metrics import confusion, measure
from hallusieve.studies.halluformer.figures import (
    BARS,
    Bars,
    draw_bars,
    draw_confusion,
    draw_roc,
)
from hallusieve.studies.halluformer.published import ANAH, MULTINLI, PUBLISHED, Published
from hallusieve.studies.paper_pages import PAGE, render_page

log = logging.getLogger(__name__)

_IN_PLACE_OF_ANAH = "ragtruth_qa"


class Panel(NamedTuple):
    """One of the paper's two test sets, and what stands for it here."""

    letter: str
    paper: Published
    trained: Predictions
    untrained: Predictions

    def title(self, whose: str, dataset: str) -> str:
        return f"({self.letter}) {whose}\n{readable_name(dataset)}"


def write_page(folder: Path) -> None:
    panels = select(read_all_predictions(folder))
    if not panels:
        log.warning(
            "%s is not written: no model has predictions on MultiNLI and on %s, both trained and "
            "untrained.",
            folder / PAGE,
            _IN_PLACE_OF_ANAH,
        )
        return
    save_table(folder, "table_1", _table_1(panels))
    save_figure(folder, "figure_2", _figure_2(panels))
    save_figure(folder, "figure_3", _figure_3(panels))
    save_figure(folder, "figure_4", _figure_4(panels))
    (folder / PAGE).write_text(page_text(panels), encoding="utf-8")


def select(pieces: Sequence[Predictions]) -> list[Panel]:
    """Those of the best model that has all the paper's tests. No test score has a say."""
    on_multinli = {each.system: each for each in pieces if PUBLISHED.get(each.dataset) is MULTINLI}
    on_answers = {
        # The paper tests only the answers that the model can read whole.
        each.system: each.only(each.lengths <= each.facts["max_length"])
        for each in pieces
        if each.dataset == _IN_PLACE_OF_ANAH
    }
    trained = [each for each in on_multinli.values() if "validation_f1" in each.facts]
    # A caveat says that the encoder had seen NLI data, which flatters its validation too.
    trained.sort(key=lambda each: (bool(each.facts.get("caveat")), -each.facts["validation_f1"]))
    for each in trained:
        model, twin = each.system, f"{each.system}_untrained"
        if {model, twin} <= on_multinli.keys() & on_answers.keys():
            return [
                Panel("a", MULTINLI, on_multinli[model], on_multinli[twin]),
                Panel("b", ANAH, on_answers[model], on_answers[twin]),
            ]
    return []


def page_text(panels: Sequence[Panel]) -> str:
    multinli, answers = panels
    return render_page("halluformer", multinli=multinli, answers=answers, table_1=_table_1(panels))


def _table_1(panels: Sequence[Panel]) -> list[Columns]:
    table: list[Columns] = []
    for _, paper, ours, _ in panels:
        # As text, to keep the paper's four decimals.
        printed = {name: f"{paper.trained[name]:.4f}" for name in BARS}
        table.append({"dataset": paper.dataset, "system": "paper", **printed})
        table.append({"dataset": ours.dataset, "system": ours.system, **by_answer(ours, BARS)})
    return table


def _figure_2(panels: Sequence[Panel]) -> Figure:
    with styled_figure(5, 5) as figure:
        for (above, below), panel in zip(figure.subplots(2, 2).T, panels, strict=True):
            ours = panel.trained
            draw_confusion(above, np.array(panel.paper.confusion))
            above.set_title(panel.title("The paper", panel.paper.dataset))
            draw_confusion(below, confusion(ours.scores, ours.labels))
            below.set_title(panel.title(f"Ours: {readable_name(ours.system)}", ours.dataset))
    return figure


def _figure_3(panels: Sequence[Panel]) -> Figure:
    with styled_figure(7.4, 3.5) as figure:
        for axes, panel in zip(figure.subplots(1, 2), panels, strict=True):
            paper, counts = panel.paper, np.array(panel.paper.confusion)
            false_alarms, recall = counts[:, 1] / counts.sum(1)
            label = f"The paper, on {readable_name(paper.dataset)} ({paper.trained['auroc']:.4f})"
            axes.plot(false_alarms, recall, "D", color=COLOURS[1], label=label, zorder=3)
            draw_roc(axes, [(panel.trained, COLOURS[0])])
            axes.set_title(f"({panel.letter}) {readable_name(panel.trained.dataset)}")
    return figure


def _figure_4(panels: Sequence[Panel]) -> Figure:
    with styled_figure(7, 5.4) as figure:
        for (above, below), panel in zip(figure.subplots(2, 2).T, panels, strict=True):
            _, paper, ours, untrained = panel
            published = [
                Bars("Untrained", GREY, paper.untrained),
                Bars("Trained", COLOURS[0], paper.trained),
            ]
            draw_bars(above, published, missing="not in the text")
            above.set_title(panel.title("The paper", paper.dataset))
            measured = [
                bars._replace(values=measure(BARS, each.scores, each.labels))
                for bars, each in zip(published, (untrained, ours), strict=True)
            ]
            draw_bars(below, measured)
            below.set_title(panel.title(f"Ours: {readable_name(ours.system)}", ours.dataset))
        for axes in figure.axes:
            # Room for the label of a bar that reaches 1.
            axes.set(ylim=(0, 1.2), yticks=np.linspace(0, 1, 6))
        figure.legend(*above.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure
