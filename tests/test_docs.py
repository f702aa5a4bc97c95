"""The docs' numbers are those in results/, their links lead somewhere, and their examples run.

A comment on the line above a code block says what the test does with the block:

    <!-- file NAME -->           saves it as the file NAME
    <!-- run -->                 runs it, as Python or as `hallusieve` commands that must succeed
    <!-- run, exit status 3 -->  expects that exit status
    <!-- run, downloads -->      runs it in a test of its own, since it needs a model
    <!-- run, served -->         runs it as a program whose OpenAI-style server is a scripted one
    <!-- prints -->              expects its lines, except `...`, in what the block before printed

The blocks of a page run in order, in an empty folder with a copy of examples/.
"""

import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from support.commands import run_cli, run_with_own_ray
from support.recipes import run_served

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("results/**/README.md")),
    *sorted(ROOT.glob("docs/**/*.md")),
]
INTERVAL = re.compile(r"[+-]?\d\.\d{3} \[[+-]?\d\.\d{3}, [+-]?\d\.\d{3}\]")
QUOTED_TABLE = re.compile(r"<!-- from (\S+) -->\n(?:.*\n){2}((?:\|.*\n)+)")
# A sign counts unless it is the hyphen in a name, as in Llama-3.2.
NUMBER = re.compile(r"(?<![\w.-])-?\d+\.\d+|(?<=\| )-?\d+(?= \|)")
MEASURED = re.compile(r"(?:(?<![\w.])-)?\d+(?:\.\d+)?")

MARKED_BLOCK = re.compile(r"(?s)<!-- (file|run|prints)([^>]*) -->\n```(\w+)\n(.*?)```")


def page_name(page):
    return str(page.relative_to(ROOT))


def text_of(page):
    return page.read_text(encoding="utf-8").replace("−", "-")


def test_every_interval_in_the_docs_is_in_results():
    tables = (path for path in ROOT.glob("results/**/*.md") if path not in PAGES)
    measured = {found.lstrip("+") for path in tables for found in INTERVAL.findall(text_of(path))}
    # What an example prints is checked by running it.
    prose = (MARKED_BLOCK.sub("", text_of(page)) for page in PAGES)
    quoted = {found.lstrip("+") for text in prose for found in INTERVAL.findall(text)}
    assert len(quoted) > 10
    assert quoted - measured == set()


def rounds_to(shown, measured):
    return f"{float(measured):.{len(shown.partition('.')[2])}f}" == shown


def is_quoted_from(row, table):
    return any(
        all(any(rounds_to(shown, each) for each in measured) for shown in NUMBER.findall(row))
        for measured in map(MEASURED.findall, table.splitlines())
    )


def test_every_row_of_a_quoted_table_is_a_row_of_its_source():
    tables = [found for page in PAGES for found in QUOTED_TABLE.findall(text_of(page))]
    assert tables
    for source, rows in tables:
        for row in rows.splitlines():
            assert is_quoted_from(row, text_of(ROOT / source)), f"{source} has no row {row}"


@pytest.mark.parametrize(
    ("cell", "is_right"),
    [("-0.01", True), ("+0.06", True), ("0.06", True), ("+0.01", False), ("-0.06", False)],
)
def test_a_quoted_number_must_have_its_sign(cell, is_right):
    assert is_quoted_from(f"| Llama-3.2 | {cell} |", "| llama-3.2 | -0.012 | +0.058 |") == is_right


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_lead_to_files_and_headings(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", text_of(target))
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def examples():
    for page in PAGES:
        runs = [note for kind, note, *_ in MARKED_BLOCK.findall(text_of(page)) if kind == "run"]
        name = page_name(page)
        if any("downloads" not in note for note in runs):
            yield pytest.param(page, False, id=name)
        if any("downloads" in note for note in runs):
            yield pytest.param(page, True, id=f"{name}-downloads", marks=pytest.mark.downloads)


def run_commands(block, status):
    printed = ""
    for line in block.replace("\\\n", "").splitlines():
        program, *arguments = shlex.split(line, comments=True)
        assert program == "hallusieve"
        if arguments[0] == "run":
            # Weights & Biases takes seconds to start, and has its own tests.
            arguments.append("logger=none")
        run = run_with_own_ray if "--ray" in arguments else run_cli
        outcome = run(*arguments)
        assert outcome.status == status, outcome.err
        printed += outcome.out + outcome.err
    return printed


def run_python(block, names):
    exec(block, names)
    for test in re.findall(r"(?m)^def (test_\w+)", block):
        names[test]()


def lines_not_printed(block, printed, by_a_model):
    if by_a_model:
        # The last digit of a model's score depends on the hardware.
        block, printed = (re.sub(r"(?m)^  \d\.\d\d ", "", text) for text in (block, printed))
    return [line for line in block.splitlines() if line != "..." and line not in printed]


@pytest.mark.usefixtures("undrawn_figures")
@pytest.mark.parametrize(("page", "downloads"), list(examples()))
def test_the_examples_of_a_page_run(page, downloads, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "results").mkdir()
    (tmp_path / "results/matrices").symlink_to(ROOT / "results/matrices")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    names, printed = {}, None
    for kind, note, language, block in MARKED_BLOCK.findall(text_of(page)):
        if kind == "file":
            path = Path(note.strip())
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block, encoding="utf-8")
        elif kind == "prints":
            if printed is not None:
                assert lines_not_printed(block, printed, downloads) == [], printed
        elif ("downloads" in note) != downloads:
            printed = None
        elif "served" in note:
            printed = run_served(block)
        elif language == "python":
            run_python(block, names)
            printed = capsys.readouterr().out
        else:
            printed = run_commands(block, int(note.partition("exit status")[2] or 0))


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/guide/*.md")), ids=page_name)
def test_a_page_of_the_guide_starts_with_an_example_that_is_run(page):
    assert "<!-- run" in text_of(page).partition("\n## ")[0]


@pytest.mark.parametrize(
    "command", ["score", "calibrate", "serve", "download", "compare", "report", "merge"]
)
def test_the_reference_has_every_option(command):
    options = set(re.findall(r"(?m)^  (--[a-z-]+)", run_cli(command, "--help").out))
    documented = re.findall(r"--[a-z-]+", text_of(ROOT / "docs/reference/commands.md"))
    assert options
    assert options - {*documented} == set()
