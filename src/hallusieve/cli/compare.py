"""`hallusieve compare`."""

from argparse import Namespace
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from hallusieve.errors import HallusieveError
from hallusieve.files import write_rows
from hallusieve.files.atomic import atomic_path
from hallusieve.reporting import artefacts, main_formats
from hallusieve.reporting.comparison import Comparison, compare
from hallusieve.reporting.console import show_table
from hallusieve.reporting.latex import latex_table
from hallusieve.reporting.main_latex import main_latex
from hallusieve.reporting.main_table import MainTable, main_table
from hallusieve.reporting.names import in_sentence, readable_name
from hallusieve.reporting.runs import find_all_runs
from hallusieve.reporting.scored_runs import METHOD, ORIGIN, ScoredRuns


def run(options: Namespace) -> int:
    folders, output = list(map(Path, options.paths)), options.output and Path(options.output)
    suffix = output.suffix.lower() if output else ""
    if output and suffix not in (".csv", ".md", ".tex"):
        raise HallusieveError(f"Name the table something.csv, .md or .tex, not {output}.")
    if output:
        _refuse_a_documents_name(output)
    stored, missing = find_all_runs(folders)
    runs, metric = ScoredRuns(stored), options.metric
    if not runs.entries:
        raise HallusieveError(
            " ".join([f"{folders[0]} holds no finished run that scored questions.", *missing[:3]])
        )
    if metric not in runs.metrics:
        raise HallusieveError(
            f"There is no metric {metric}. Choose from: {', '.join(runs.metrics)}."
        )
    alike = next(entry.metrics for entry in runs.entries if metric in entry.metrics)
    has_all = suffix == ".csv" or (suffix == ".md" and not options.across)
    metrics = [metric, *alike] if has_all else [metric]
    where: dict[str, list[str]] = {}
    for key, value in options.where:
        where.setdefault(key, []).append(value)
    found = compare(runs, options.by, options.baseline, metrics, where, options.across)
    scored = {entry.run for entry in runs.entries if metric in entry.metrics}
    found.warnings += missing + [
        f"No {metric} to compare: {run.folder}." for n, run in enumerate(stored) if n not in scored
    ]

    if options.across:
        table = main_table(runs, found, metric)
        show_table(main_formats.text_rows(table, best="{}*"))
        print("", table.caption("marked *", "marked †"), *found.warnings, sep="\n")
        if output:
            _write_main_table(output, found, table)
    else:
        shown = _shown(found, metric)
        show_table(shown)
        print("", found.caption(), *found.warnings, sep="\n")
        if output:
            _write(output, found, shown, metric)
    if output:
        print(f"Wrote {output}, and the figure {output.with_suffix('.pdf')} and .png")
    return 0


def _refuse_a_documents_name(output: Path) -> None:
    """The table would replace a paper's source, and the figure its PDF."""
    source = output.with_suffix(".tex")
    with _writing(output):
        is_document = source.is_file() and b"\\documentclass" in source.read_bytes()
    if is_document:
        raise HallusieveError(
            f"{source} is a LaTeX document, and the table or its figure would overwrite it or its "
            f"PDF. Choose another name, such as {output.with_stem(f'{output.stem}_table')}."
        )


def _shown(found: Comparison, metric: str) -> list[dict[str, str]]:
    shown, gain = [], f"{metric}_gain"
    for row, cells in zip(found.rows, artefacts.readable(found.rows), strict=True):
        cells[found.key] = str(row[found.key])
        if row[gain] == 0 and not cells[gain] and row[found.key] != row["baseline"]:
            cells[gain] = "0"
        columns = METHOD, found.key, ORIGIN, metric, gain, "questions"
        shown.append({name: cells[name] for name in columns if name in cells})
    return shown


def _series(found: Comparison) -> list[dict[str, Any]]:
    """The figure draws a series for each method, so a method is named with its origin."""
    if not found.has_origins:
        return found.rows
    return [
        row | {METHOD: f"{row[METHOD]}, {row[ORIGIN]}".removesuffix(", ")} for row in found.rows
    ]


def _write(output: Path, found: Comparison, shown: list[dict[str, str]], metric: str) -> None:
    from hallusieve.reporting.figures import comparison_figure

    notes, settings = [found.caption(), *found.warnings], (found.key, "baseline")
    with _writing(output):
        if output.suffix.lower() == ".csv":
            _write_csv(output, found.rows, settings)
        elif output.suffix.lower() == ".md":
            rows = [row | {k: str(row[k]) for k in settings} for row in found.rows]
            _write_markdown(output, artefacts.markdown_table(rows), notes)
        else:
            caption = found.caption(in_sentence, readable_name)
            within = [] if found.key == METHOD else [METHOD]
            _write_latex(output, latex_table(shown, within, caption), notes)
        figure = comparison_figure(_series(found), found.key, metric)
        artefacts.save_figure(output.parent, output.stem, figure)


def _write_main_table(output: Path, found: Comparison, table: MainTable) -> None:
    from hallusieve.reporting.figures import comparison_figure

    with _writing(output):
        if output.suffix.lower() == ".csv":
            _write_csv(output, main_formats.csv_rows(table), (found.key, "baseline", *found.across))
        elif output.suffix.lower() == ".md":
            notes = [table.caption("bold", "marked †"), *found.warnings]
            _write_markdown(output, main_formats.markdown(table), notes)
        else:
            _write_latex(output, main_latex(table), found.warnings)
        figure = comparison_figure(*main_formats.figure_rows(table), table.metric, found.key)
        artefacts.save_figure(output.parent, output.stem, figure)


@contextmanager
def _writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HallusieveError(f"Cannot write {output}: {error.strerror}.") from error


def _write_csv(output: Path, rows: artefacts.Rows, settings: Collection[str]) -> None:
    """Rounded like a result, a small setting such as a learning rate would read 0."""
    both = zip(artefacts.rounded(rows), rows, strict=True)
    with atomic_path(output) as scratch:
        write_rows(scratch, [row | {k: exact.get(k) for k in settings} for row, exact in both])


def _write_markdown(output: Path, table: str, notes: Sequence[str]) -> None:
    _write_text(output, "\n\n".join([table, *map(artefacts.markdown_text, notes)]))


def _write_latex(output: Path, table: str, notes: Sequence[str]) -> None:
    _write_text(output, "".join(f"% {' '.join(note.split())}\n" for note in notes) + table)


def _write_text(output: Path, text: str) -> None:
    with atomic_path(output) as scratch:
        scratch.write_text(text + "\n", encoding="utf-8")
