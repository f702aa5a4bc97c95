"""A table as a booktabs `tabular` that fits a page, for \\input. It needs no other package."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby, zip_longest
from math import ceil
from typing import NamedTuple

from pylatexenc.latexencode import RULE_DICT, UnicodeToLatexConversionRule, UnicodeToLatexEncoder

from hallusieve.reporting.names import heading, readable_name

Cells = Sequence[Mapping[str, str]]


class TableStyle(NamedTuple):
    """One way to set a table. Text is wrapped after `wrap` letters.

    With `has_titles`, what a group of rows shares goes in a line above it. With `is_stacked`,
    intervals go under their values.
    """

    size: str = "footnotesize"
    wrap: int = 26
    has_titles: bool = False
    is_stacked: bool = False

    @property
    def character(self) -> float:
        """A letter's mean width in points."""
        return {"small": 4.9, "footnotesize": 4.5}[self.size]


class Column(NamedTuple):
    """Each cell is its lines of LaTeX. Neighbours share the headings `above` that they agree in."""

    head: list[str]
    cells: list[list[str]]
    align: str
    width: float
    above: tuple[str, ...] = ()


# The article class's page: its width in points, and its lines in \footnotesize and in \small.
PAGE_WIDTH, _MOST_LINES, _MOST_LINES_IN_SMALL = 345, 52, 42
# The first that fits is used, and else the last, in several blocks.
_STYLES = (
    TableStyle("small", wrap=40),
    TableStyle(),
    TableStyle(has_titles=True),
    TableStyle(has_titles=True, is_stacked=True),
    TableStyle(has_titles=True, is_stacked=True, wrap=18),
    TableStyle(has_titles=True, is_stacked=True, wrap=12),
    TableStyle(has_titles=True, is_stacked=True),
)
SMALL_CHARACTER, _GAP = 3.9, 7
HIGHER_IS_BETTER = re.compile(
    r"auroc(_in_bands)?|aurac|auc_pr(_trapezoid)?|prr|f1|precision|recall|accuracy"
)
CONFUSION_COUNTS = ("true_negatives", "false_positives", "false_negatives", "true_positives")
_NUMBER = re.compile(r"([+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?)(?: (\[.*\]))?")
# LaTeX's default font prints a bare | as a dash.
_ENCODER = UnicodeToLatexEncoder(
    conversion_rules=[
        UnicodeToLatexConversionRule(RULE_DICT, {ord("|"): r"\textbar", ord("\n"): " "}),
        "defaults",
    ],
    unknown_char_warning=False,
)


def latex_table(rows: Cells, within: Sequence[str] = (), note: str = "") -> str:
    """The best of the rows that agree in `within` is bold. What all rows share goes in the note.

    A table that is still too wide or too long continues in further blocks.
    """
    names = [name for name in rows[0] if any(row[name] for row in rows)]
    same = _shared([rows], names) if len(rows) > 1 else []
    note = f"{_title(rows[0], same)} {note}".strip()
    names = [name for name in names if name not in same] or names
    scopes = [tuple(row.get(name) for name in within) for row in rows]
    groups = _groups(rows, names)
    grouping = _shared(groups, names) if len(groups) > 1 else []
    is_long = len(rows) + len(groups) > _MOST_LINES_IN_SMALL
    for style in _STYLES[1:] if is_long else _STYLES:
        titled = grouping if style.has_titles else []
        own = [name for name in names if name not in titled]
        columns = [set_column(rows, name, scopes, style) for name in own]
        if table_width(columns) <= PAGE_WIDTH:
            break
    starts = accumulate((len(group) for group in groups), initial=0)
    titles = {
        n: _title(group[0], titled) for n, group in zip(starts, groups, strict=False) if grouping
    }
    # Each block repeats the columns that tell a group's rows apart.
    labels = next((n for n in range(1, len(own)) if _tell_apart(groups, own[:n])), 1)
    return in_blocks(in_panels(columns[:labels], columns[labels:]), titles, note, style)


def in_blocks(
    panels: Sequence[list[Column]], titles: Mapping[int, str], note: str, style: TableStyle
) -> str:
    """A tabular for each panel and page. `titles` has the rows that start a group."""
    blocks = [
        (panel, part)
        for panel in panels
        for part in _parts(panel, titles, _MOST_LINES - min(len(note) // 50, 20))
    ]
    tabulars = [_tabular(*block, titles, note if block is blocks[-1] else "") for block in blocks]
    return (
        "% Needs \\usepackage{booktabs}.\n"
        f"\\begingroup\\{style.size}\\setlength{{\\tabcolsep}}{{3.5pt}}%\n"
        + "\\par\\medskip\n".join(tabulars)
        + "\\endgroup"
    )


def _groups(rows: Cells, names: Sequence[str]) -> list[Cells]:
    """Runs of rows that agree in as many of the first columns as leaves them two rows each."""
    groups: list[Cells] = [rows]
    for count in range(1, len(names)):
        runs = groupby(rows, lambda row: [row[name] for name in names[:count]])  # noqa: B023
        finer: list[Cells] = [list(run) for _, run in runs]
        if 2 * len(finer) > len(rows):
            break
        groups = finer
    return groups


def _shared(groups: Sequence[Cells], names: Sequence[str]) -> list[str]:
    """The columns, other than results, that have one value in each group."""
    return [
        name
        for name in names
        if all(len({row[name] for row in group}) == 1 for group in groups)
        and name not in CONFUSION_COUNTS
        and not (HIGHER_IS_BETTER.fullmatch(name) or any(" [" in g[0][name] for g in groups))
    ]


def _tell_apart(groups: Sequence[Cells], names: Sequence[str]) -> bool:
    return all(len({tuple(map(row.get, names)) for row in rows}) == len(rows) for rows in groups)


def _title(row: Mapping[str, str], names: Sequence[str]) -> str:
    return " ".join(f"{heading(n)}: {readable_name(row[n]).rstrip('.')}." for n in names if row[n])


def set_column(rows: Cells, name: str, scopes: Sequence[object], style: TableStyle) -> Column:
    numbers = [_NUMBER.fullmatch(row[name]) for row in rows]
    rivals: dict[object, list[float]] = {}
    for scope, number in zip(scopes, numbers, strict=True):
        rivals.setdefault(scope, []).extend([float(number[1])] if number else [])
    cells, width = [], 0.0
    for row, scope, number in zip(rows, scopes, numbers, strict=True):
        if not number:
            lines = wrapped(row[name], style.wrap)
            cells.append([escaped(line) for line in lines])
            width = max(width, *(text_width(line, style) for line in lines))
            continue
        value, others = signed(number[1]), rivals[scope]
        if HIGHER_IS_BETTER.fullmatch(name) and others[1:] and float(number[1]) == max(others):
            value = f"\\textbf{{{value}}}"
        parts = [value, f"{{\\scriptsize{signed(number[2])}}}"] if number[2] else [value]
        cells.append(parts if style.is_stacked else [" ".join(parts)])
        sizes = style.character * len(number[1]), SMALL_CHARACTER * len(number[2] or "")
        width = max(width, max(sizes) if style.is_stacked else sum(sizes) + 3)
    room = max(int(width / style.character), 9)
    head = textwrap.wrap(heading(name), room, break_long_words=False)
    has_intervals = any(number and number[2] for number in numbers)
    align = "c" if has_intervals else "r" if any(numbers) else "l"
    width = max(width, *(text_width(line, style) for line in head))
    return Column([escaped(line) for line in head], cells, align, width)


def wrapped(cell: str, wrap: int) -> list[str]:
    text = readable_name(cell)
    # Plain words get a capital. The library uqlm spells its name without one.
    if re.match(r"[a-z][a-z-]+( |,|$)", text) and text == cell and cell != "uqlm":
        text = text[0].upper() + text[1:]
    # Only a word that no column could hold is broken.
    longest = min(max(map(len, text.split()), default=0), 40)
    return textwrap.wrap(text, max(wrap, longest), break_on_hyphens=False) or ["--"]


def text_width(text: str, style: TableStyle) -> float:
    """An estimate in points, which allows for wide and narrow letters."""
    wide = sum(char.isupper() or char in "mwΔ" for char in text)
    return style.character * (
        len(text) + 0.5 * wide - 0.4 * sum(char in " ,.-fijlt" for char in text)
    )


def in_panels(labels: list[Column], others: list[Column]) -> list[list[Column]]:
    """The columns in sets that fit the page's width, each starting with the labels."""
    panels = [labels + others[:1]]
    for column in others[1:]:
        if table_width([*panels[-1], column]) > PAGE_WIDTH:
            panels.append(labels[:])
        panels[-1].append(column)
    return panels


def _parts(columns: list[Column], titles: Mapping[int, str], most: int) -> Iterator[range]:
    """The rows in runs of at most `most` lines."""
    first, lines, count = 0, 0.0, len(columns[0].cells)
    room = int(_text_block(columns) / 4.7)
    for row in range(count):
        height: float = max(len(column.cells[row]) for column in columns)
        height += 0.5 + ceil(len(titles[row]) / room) if row in titles else 0
        if (lines := lines + height) > most:
            yield range(first, row)
            first, lines = row, height + 3
    yield range(first, count)


def _tabular(columns: list[Column], rows: range, titles: Mapping[int, str], note: str) -> str:
    def across(font: str, text: str) -> str:
        shape = f"@{{}}p{{{_text_block(columns):.0f}pt}}@{{}}"
        return (
            f"\\multicolumn{{{len(columns)}}}{{{shape}}}{{\\{font}\\raggedright {escaped(text)}}}"
        )

    head = reversed(list(zip_longest(*(each.head[::-1] for each in columns), fillvalue="")))
    lines = [r"\toprule", *_shared_headings(columns), *map(_line, head), r"\midrule"]
    for row in rows:
        cells = [column.cells[row] for column in columns]
        title = titles[max(start for start in titles if start <= row)] if titles else None
        if row in titles or row == rows[0]:
            if row != rows[0]:
                lines.append(r"\addlinespace")
            if title:
                lines.append(_line([across("itshape", title)]))
        elif title == "":
            # Labels that repeat those of the row above are left blank.
            for place, column in enumerate(columns):
                if column.align != "l" or column.cells[row] != column.cells[row - 1]:
                    break
                cells[place] = []
        lines += map(_line, zip_longest(*cells, fillvalue=""))
    lines.append(r"\bottomrule")
    if note:
        lines.append(across("scriptsize", note))
    shape = "".join(column.align for column in columns)
    opening = f"\\noindent\\begin{{tabular}}{{@{{}}{shape}@{{}}}}"
    return "\n".join([opening, *lines, "\\end{tabular}%\n"])


def _shared_headings(columns: Sequence[Column]) -> Iterator[str]:
    for level in range(max(len(column.above) for column in columns)):
        cells, rules, first = [], "", 1
        for above, run in groupby([column.above[: level + 1] for column in columns]):
            count = len(list(run))
            cells.append(f"\\multicolumn{{{count}}}{{c}}{{{above[-1] if above else ''}}}")
            if above:
                rules += f"\\cmidrule(lr){{{first}-{first + count - 1}}}"
            first += count
        yield from (_line(cells), rules)


def table_width(columns: Sequence[Column]) -> float:
    return sum(column.width + _GAP for column in columns) - _GAP


def _text_block(columns: Sequence[Column]) -> float:
    """For titles and notes. Wider than the table, it would stretch the last column."""
    return max(0.9 * table_width(columns), 120)


def _line(cells: Sequence[str]) -> str:
    line = " & ".join(cells) + r" \\"
    # LaTeX would read a bracket or a star as part of the line break before it.
    return "{}" + line if line.startswith(("[", "*")) else line


def signed(number: str) -> str:
    return re.sub(r"(?<!e)[+-]", r"$\g<0>$", number)


def escaped(text: str) -> str:
    """A hyphen between spaces is a minus, and the two before an option must not join to a dash."""
    text = re.sub(r"(?<!\S)-(?!\S)", "$-$", _ENCODER.unicode_to_latex(text))
    return re.sub(r"--(?=\w)", "-{}-", text)
