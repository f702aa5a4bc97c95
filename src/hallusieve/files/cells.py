"""Cells of CSV and TSV: quoting, and keeping text from running as a spreadsheet formula."""

import re

# The guard is a leading apostrophe. Text that already looks guarded gets one more, so that
# removing one always restores it.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_NEGATIVE_NUMBER = re.compile(r"-(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
# Every separator is quoted, as a spreadsheet splits by its locale and not by the file.
_NEEDS_QUOTES = re.compile(r'[",;|\t\r\n]|^[\s`#]|^$')


def guard(text: str) -> str:
    if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text):
        return "'" + text
    return text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def format_cell(text: str | None) -> str:
    """Null is an empty cell and an empty text is "", which the csv module cannot tell apart."""
    if text is None:
        return ""
    text = guard(text)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def quoted_positions(source: str, separator: str) -> set[int]:
    """Which cells of a well-formed row are in quotes."""
    other = f"[^{re.escape(separator)}]*"
    cells = re.finditer(rf'(?: *("(?:[^"]++|"")*+"))?{other}.?', source, re.DOTALL)
    return {position for position, cell in enumerate(cells) if cell[1]}
