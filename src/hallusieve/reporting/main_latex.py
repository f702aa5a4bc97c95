"""The main table in LaTeX, with the values of the outer keys as shared headings."""

import textwrap
from collections.abc import Sequence
from itertools import groupby

from hallusieve.reporting.comparison import setting_of
from hallusieve.reporting.latex import (
    PAGE_WIDTH,
    SMALL_CHARACTER,
    Column,
    TableStyle,
    escaped,
    in_blocks,
    in_panels,
    set_column,
    signed,
    table_width,
    text_width,
    wrapped,
)
from hallusieve.reporting.main_formats import readable_place
from hallusieve.reporting.main_table import BEST, CLOSE, MainTable, TableCell
from hallusieve.reporting.names import in_sentence, readable_name

# Each with the letters after which a heading is wrapped. The first with the fewest blocks is used.
_STYLES = (
    (TableStyle("small", wrap=40), 14),
    (TableStyle(), 14),
    (TableStyle(), 8),
    (TableStyle(is_stacked=True), 8),
    (TableStyle(is_stacked=True, wrap=12), 8),
)
_MARKS = {BEST: "\\textbf{{{}}}", CLOSE: "\\underline{{{}}}"}
_LONGEST_HEADING = 26


def main_latex(table: MainTable) -> str:
    tried = [(_panels(table, style, wrap), style) for style, wrap in _STYLES]
    panels, style = min(tried, key=lambda each: len(each[0]))
    methods = [line[0] for line in table.lines] if table.is_by_method else []
    titles = {methods.index(method): "" for method in methods}
    note = table.caption("bold", "underlined", in_sentence, readable_name)
    if not all(map(all, table.lines.values())):
        note += " A dash is a missing value."
    return in_blocks(panels, titles, note, style)


def _panels(table: MainTable, style: TableStyle, wrap: int) -> list[list[Column]]:
    """Sets of columns that fit the page. Those under one heading stay together if they can."""
    keys = list(map(setting_of, table.labels))
    names = [dict(zip(keys, line, strict=True)) for line in table.lines]
    labels = [set_column(names, key, list(table.lines), style) for key in keys]
    heads = [readable_place(table.across, each) for each in table.combinations]
    if table.mean_title:
        heads.append([table.mean_title])
    columns = [
        _column(cells, head, sum(other[:-1] == head[:-1] for other in heads), style, wrap)
        for cells, head in zip(zip(*table.lines.values(), strict=True), heads, strict=True)
    ]
    panels: list[list[Column]] = []
    for _, run in groupby(columns, lambda column: column.above[:1]):
        group = list(run)
        if panels and table_width(panels[-1] + group) <= PAGE_WIDTH:
            panels[-1] += group
        else:
            panels += in_panels(labels, group)
    return panels


def _column(
    cells: Sequence[TableCell | None],
    head: Sequence[str],
    sharing: int,
    style: TableStyle,
    wrap: int,
) -> Column:
    """`sharing` columns lie under the same headings, and together must be as wide as those."""
    width = style.character * max(len(cell.shown) if cell else 1 for cell in cells)
    has_deviations = any(cell and cell.deviation for cell in cells)
    if has_deviations:
        spread = SMALL_CHARACTER * len("± 0.000")
        width = max(width, spread) if style.is_stacked else width + spread
    own = [
        part
        for line in textwrap.wrap(head[-1], wrap, break_long_words=False)
        for part in textwrap.wrap(line, _LONGEST_HEADING)
    ]
    above = [wrapped(each, _LONGEST_HEADING) for each in head[:-1]]
    widths = [text_width(line, style) for line in own]
    widths += [text_width(line, style) / sharing for lines in above for line in lines]
    lines = [_lines(cell, has_deviations, style) for cell in cells]
    shared = tuple(map(_stacked, above))
    return Column(list(map(escaped, own)), lines, "c", max([width, *widths]), shared)


def _lines(cell: TableCell | None, has_deviations: bool, style: TableStyle) -> list[str]:
    if not cell:
        return ["--"]
    value = _MARKS.get(cell.mark, "{}").format(signed(cell.shown))
    spread = f"{{\\scriptsize$\\pm${cell.deviation or 0:.3f}}}"
    if cell.deviation:
        return [value, spread] if style.is_stacked else [f"{value}\\,{spread}"]
    if has_deviations and not style.is_stacked:
        return [f"{value}\\,\\phantom{spread}"]
    return [value]


def _stacked(lines: Sequence[str]) -> str:
    if len(lines) == 1:
        return escaped(lines[0])
    return "\\shortstack{" + "\\\\{}".join(map(escaped, lines)) + "}"
