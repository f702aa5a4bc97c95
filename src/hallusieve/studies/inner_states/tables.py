"""The study's tables and figure, made from stored predictions alone."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hallusieve.data.predictions import Predictions
from hallusieve.evaluation.measures import Columns, by_answer
from hallusieve.reporting.figures import ranking_figure
from hallusieve.reporting.names import readable_name
from hallusieve.studies.checkers import Layout, Tables

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Ends the name of a probe that was fitted on another data set.
TRANSFERRED = "_transferred"
_SETTING = ("data", "target", "judge")


def tables(predictions: Sequence[Predictions]) -> Tables:
    cells: dict[tuple[str, str, str], dict[str, Predictions]] = {}
    for each in predictions:
        setting = each.dataset, each.facts["target"], each.facts["judge"]
        cells.setdefault(setting, {})[each.system] = each
    made: Tables = {"ranking": [], "transfer": [], "costs": []}
    for setting, systems in cells.items():
        heading: Columns = dict(zip(_SETTING, setting, strict=True))
        own = [each for name, each in systems.items() if not name.endswith(TRANSFERRED)]
        for each in own:
            named = heading | {"method": each.system}
            made["ranking"].append(named | _ranking(each, systems))
            if moved := systems.get(each.system + TRANSFERRED):
                made["transfer"].append(named | _transfer(moved, each))
        made["costs"] += [heading | cost for cost in own[0].facts["costs"]]
    return made


def _ranking(system: Predictions, systems: dict[str, Predictions]) -> Columns:
    row: Columns = {"questions": len(system.labels), "wrong_answers": int(system.labels.sum())}
    row |= by_answer(system, ["auroc", "aurac", "prr"])
    for name in system.facts["baselines"]:
        row |= _gain(system, systems[name], name)
    return row


def _transfer(moved: Predictions, cross_fitted: Predictions) -> Columns:
    gain = _gain(moved, cross_fitted, "cross_fitted")
    return {**moved.facts["transfer"], **by_answer(moved, ["auroc"]), **gain}


def _gain(system: Predictions, baseline: Predictions, name: str) -> Columns:
    paired = by_answer(system, ["auroc"], baseline)
    return {f"gain_over_{name}{end}": paired[f"auroc_gain{end}"] for end in ("", "_low", "_high")}


def figures(_: Sequence[Predictions], made: Tables) -> dict[str, "Figure"]:
    by_setting: dict[tuple[str, ...], list[Columns]] = {}
    for row in made["ranking"]:
        setting = tuple(row[column] for column in _SETTING)
        by_setting.setdefault(setting, []).append(row | {"verifier_samples": 0})
    return {
        "--".join(("ranking", *setting)): ranking_figure(rows, readable_name(", ".join(setting)))
        for setting, rows in by_setting.items()
    }


INNER_STATES = Layout(tables, figures, details=("questions", "wrong_answers", "aurac"))
