"""The main table for a terminal, Markdown, a CSV file and a figure."""

from collections.abc import Sequence
from typing import Any

from hallusieve.reporting.artefacts import markdown_grid
from hallusieve.reporting.comparison import setting_of, typed
from hallusieve.reporting.main_table import BEST, CLOSE, MainTable, Place, TableCell
from hallusieve.reporting.names import heading, in_sentence, readable_name
from hallusieve.reporting.scored_runs import METHOD


def text_rows(table: MainTable, best: str) -> list[dict[str, str]]:
    """`best` is the format of the best value."""
    titles = [*table.labels, *(", ".join(_spelled(table.across, c)) for c in table.combinations)]
    if table.mean_title:
        titles.append(table.mean_title)
    return [
        dict(zip(_distinct(titles), [*line, *(_text(cell, best) for cell in cells)], strict=True))
        for line, cells in table.lines.items()
    ]


def markdown(table: MainTable) -> str:
    return markdown_grid(text_rows(table, best="**{}**"))


def csv_rows(table: MainTable) -> list[dict[str, Any]]:
    """A row for each cell. That of a missing one holds only its place."""
    rows = []
    for line, cells in table.lines.items():
        mean = cells[-1] if table.mean_title else None
        for combination, cell in zip(table.combinations, cells, strict=False):
            keys, values = [*table.labels, *table.across], map(typed, line + combination)
            row = dict(zip(keys, values, strict=True)) | table.rows.get((line, combination), {})
            row[f"{table.metric}_sd"] = cell.deviation if cell else None
            row[f"{table.metric}_mark"] = cell.mark if cell else None
            row[f"{table.metric}_mean"] = mean.value if mean else None
            row["runs"] = len(cell.entries) if cell else None
            rows.append(row)
    fullest = max(rows, key=len)
    columns = dict.fromkeys(fullest)
    return [columns | row for row in rows]


def figure_rows(table: MainTable) -> tuple[list[dict[str, Any]], str]:
    """With a series for each line, and the key that holds their combinations."""
    first, *others = map(setting_of, table.across)
    key = " and ".join([heading(first), *map(in_sentence, others)])
    return [
        table.rows[line, combination]
        | {key: ", ".join(readable_place(table.across, combination))}
        | {METHOD: ", ".join(readable_place(table.labels, line))}
        for combination in table.combinations
        for line in table.lines
        if (line, combination) in table.rows
    ], key


def _spelled(keys: Sequence[str], place: Place) -> list[str]:
    """A value that says nothing by itself, such as a number, comes with its key."""
    return [
        value if _is_name(value) else f"{key}={value or 'none'}"
        for key, value in zip(keys, place, strict=True)
    ]


def readable_place(keys: Sequence[str], place: Place) -> list[str]:
    """The same in the words of a paper."""
    return [
        readable_name(value) if _is_name(value) else f"{heading(key)}: {value or 'none'}"
        for key, value in zip(map(setting_of, keys), place, strict=True)
    ]


def _is_name(value: str) -> bool:
    return isinstance(typed(value), str) and value not in ("", "none", "null", "true", "false")


def _distinct(titles: Sequence[str]) -> list[str]:
    """A data set may be called `method` or `Mean`, and must not take that column's place."""
    return [title + " " * titles[:n].count(title) for n, title in enumerate(titles)]


def _text(cell: TableCell | None, best: str) -> str:
    if not cell:
        return "missing"
    value = {BEST: best, CLOSE: "{}†"}.get(cell.mark, "{}").format(cell.shown)
    return f"{value} ± {cell.deviation:.3f}" if cell.deviation else value
