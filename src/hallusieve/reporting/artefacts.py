"""Tables and figures in the formats that a paper needs. The same numbers give the same bytes."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hallusieve.files.atomic import atomic_path

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Rows = Sequence[Mapping[str, Any]]
_INTERVAL_ENDS = ("_low", "_high")


def save_table(folder: Path, name: str, rows: Rows) -> None:
    """Write `name` as CSV, Markdown and LaTeX. The last two join an interval to its value."""
    from tabulate import tabulate

    with (
        atomic_path(folder / f"{name}.csv") as scratch,
        scratch.open("w", encoding="utf-8") as file,
    ):
        writer = csv.DictWriter(file, _columns(rows), lineterminator="\n")
        writer.writeheader()
        writer.writerows({key: _rounded(value) for key, value in row.items()} for row in rows)
    for suffix, style in (("md", "github"), ("tex", "latex_booktabs")):
        text = tabulate(readable(rows), headers="keys", tablefmt=style, disable_numparse=True)
        # LaTeX would read a bracket after a line break as that break's length.
        text = text.replace("[", "{[}") if suffix == "tex" else text
        (folder / f"{name}.{suffix}").write_text(text + "\n", encoding="utf-8")


def save_figure(folder: Path, name: str, figure: "Figure") -> None:
    folder.mkdir(parents=True, exist_ok=True)
    figure.savefig(folder / f"{name}.png", metadata={"Software": None})
    figure.savefig(folder / f"{name}.pdf", metadata={"CreationDate": None})


def readable(rows: Rows) -> list[dict[str, str]]:
    """Cells as text, with `x`, `x_low` and `x_high` as one cell."""
    columns = _columns(rows)
    ends = {name + end for name in columns for end in _INTERVAL_ENDS}
    return [{name: cell_text(row, name) for name in columns if name not in ends} for row in rows]


def cell_text(row: Mapping[str, Any], column: str) -> str:
    """Differences carry their sign."""
    value = row.get(column)
    if not isinstance(value, float):
        return "" if value is None else str(value)
    style = "+.3f" if "gain" in column or "difference" in column else ".3f"
    ends = [row.get(column + end) for end in _INTERVAL_ENDS]
    interval = "" if None in ends else f" [{ends[0]:{style}}, {ends[1]:{style}}]"
    return f"{value:{style}}{interval}"


def _columns(rows: Rows) -> list[str]:
    return list(dict.fromkeys(column for row in rows for column in row))


def _rounded(value: Any) -> Any:
    return round(value, 6) if isinstance(value, float) else value
