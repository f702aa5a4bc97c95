"""Tables and figures in the formats that a paper needs. The same numbers give the same bytes."""

import csv
from collections.abc import Collection, Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hallusieve.files.atomic import atomic_path
from hallusieve.reporting.latex import HIGHER_IS_BETTER, latex_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Rows = Sequence[Mapping[str, Any]]
_INTERVAL_ENDS = ("_low", "_high")
# In a table of results, values compete for the best only where these columns agree.
_SCOPES = ("dataset", "data", "set", "labels", "model", "target", "band", "series", "answer")


def save_table(
    folder: Path, name: str, rows: Rows, within: Sequence[str] = (), omit: Collection[str] = ()
) -> None:
    """Write `name` as CSV, Markdown and LaTeX. The last two join an interval to its value.

    The LaTeX leaves out the columns `omit`, and marks the best of the rows that agree `within`.
    """
    left_out = {name + end for name in omit for end in ("", *_INTERVAL_ENDS)}
    with (
        atomic_path(folder / f"{name}.csv") as scratch,
        scratch.open("w", encoding="utf-8") as file,
    ):
        writer = csv.DictWriter(file, columns_of(rows), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rounded(rows))
    shown = readable([{k: v for k, v in row.items() if k not in left_out} for row in rows])
    latex = latex_table(shown, [*_SCOPES, *within])
    for suffix, text in (("md", markdown_table(rows)), ("tex", latex)):
        (folder / f"{name}.{suffix}").write_text(text + "\n", encoding="utf-8")


def save_figure(folder: Path, name: str, figure: "Figure") -> None:
    from matplotlib import rc_context

    folder.mkdir(parents=True, exist_ok=True)
    figure.savefig(folder / f"{name}.png", metadata={"Software": None})
    # Laying the figure out is most of the work.
    figure.set_layout_engine(None)
    # Publishers refuse the default, Type 3 fonts.
    with rc_context({"pdf.fonttype": 42}):
        figure.savefig(folder / f"{name}.pdf", metadata={"CreationDate": None})


def markdown_table(rows: Rows) -> str:
    return markdown_grid(readable(rows))


def markdown_grid(texts: Sequence[Mapping[str, str]]) -> str:
    """Of cells that are text already, with the same columns in every row."""
    from tabulate import tabulate

    head = [markdown_text(column) for column in columns_of(texts)]
    body = [[markdown_text(cell) for cell in row.values()] for row in texts]
    return tabulate(body, head, tablefmt="github", disable_numparse=True)


def markdown_text(text: str) -> str:
    return text.replace("|", r"\|").replace("<", "&lt;").replace("](", r"]\(").replace("\n", " ")


def readable(rows: Rows) -> list[dict[str, str]]:
    """Cells as text, with `x`, `x_low` and `x_high` as one cell, and no needless zeros."""
    columns = columns_of(rows)
    ends = {name + end for name in columns for end in _INTERVAL_ENDS}
    decimals = {name: _decimals(rows, name) for name in columns if name not in ends}
    return [{name: cell_text(row, name, n) for name, n in decimals.items()} for row in rows]


def cell_text(row: Mapping[str, Any], column: str, decimals: int = 3) -> str:
    """Differences carry their sign. That of a row from itself is left empty."""
    value = row.get(column)
    if not isinstance(value, float):
        return "" if value is None else str(value)
    is_difference = "gain" in column or "difference" in column
    style = f"+.{decimals}f" if is_difference else f".{decimals}f"
    ends = [row.get(column + end) for end in _INTERVAL_ENDS]
    if is_difference and [value, *ends] == [0, 0, 0]:
        return ""
    interval = "" if None in ends else f" [{ends[0]:{style}}, {ends[1]:{style}}]"
    return f"{value:{style}}{interval}"


def rounded(rows: Rows) -> list[dict[str, Any]]:
    return [{k: round(v, 6) if isinstance(v, float) else v for k, v in row.items()} for row in rows]


def grouped(rows: Rows, *columns: str) -> dict[Any, list[Mapping[str, Any]]]:
    """By the value of one column, or the tuple of several, in the order in which they come."""
    groups: dict[Any, list[Mapping[str, Any]]] = {}
    for row in rows:
        groups.setdefault(itemgetter(*columns)(row), []).append(row)
    return groups


def _decimals(rows: Rows, column: str) -> int:
    values = [row[column] for row in rows if isinstance(row.get(column), float)]
    if HIGHER_IS_BETTER.fullmatch(column) or any(f"{column}_low" in row for row in rows):
        return 3
    exact = (n for n in range(3) if all(round(value, n) == round(value, 6) for value in values))
    return next(exact, 1 if column.endswith("samples") else 3)


def columns_of(rows: Rows) -> list[str]:
    return list(dict.fromkeys(column for row in rows for column in row))
