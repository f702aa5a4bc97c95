"""The docs' numbers are those in results/, their links lead somewhere, and their examples run."""

import json
import re
import shlex
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from support.commands import read_csv, run_cli, run_folders

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "results/README.md", *sorted(ROOT.glob("docs/*.md"))]
INTERVAL = re.compile(r"[+-]?\d\.\d{3} \[[+-]?\d\.\d{3}, [+-]?\d\.\d{3}\]")
QUOTED_TABLE = re.compile(r"<!-- from (\S+) -->\n(?:.*\n){2}((?:\|.*\n)+)")
NUMBER = re.compile(r"(?<![\w.-])\d+\.\d+|(?<=\| )\d+(?= \|)")


def page_name(page):
    return str(page.relative_to(ROOT))


def text_of(page):
    return page.read_text(encoding="utf-8").replace("−", "-")


def test_every_interval_in_the_docs_is_in_results():
    tables = (path for path in ROOT.glob("results/**/*.md") if path not in PAGES)
    measured = {found.lstrip("+") for path in tables for found in INTERVAL.findall(text_of(path))}
    quoted = {found.lstrip("+") for page in PAGES for found in INTERVAL.findall(text_of(page))}
    assert len(quoted) > 10
    assert quoted - measured == set()


def rounds_to(shown, measured):
    return f"{float(measured):.{len(shown.partition('.')[2])}f}" == shown


def test_every_row_of_a_quoted_table_is_a_row_of_its_source():
    tables = [found for page in PAGES for found in QUOTED_TABLE.findall(text_of(page))]
    assert tables
    for source, rows in tables:
        measured = [
            re.findall(r"\d+(?:\.\d+)?", row) for row in text_of(ROOT / source).splitlines()
        ]
        for row in rows.splitlines():
            shown = NUMBER.findall(row)
            assert any(
                all(any(rounds_to(number, each) for each in line) for number in shown)
                for line in measured
            ), f"{source} has no row {row}"


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_lead_to_files_and_headings(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", text_of(target))
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


@pytest.mark.parametrize("name", ["methods", "scoring"])
def test_python_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"(?s)```python\n(.*?)```", text_of(ROOT / f"docs/{name}.md"))
    exec(example, {})


@pytest.mark.downloads
def test_a_method_and_a_data_set_can_be_added_from_the_page_alone(tmp_path, monkeypatch):
    page = text_of(ROOT / "docs/architecture.md")
    for name, content in re.findall(r"(?s)<!-- file (\S+) -->\n```\w+\n(.*?)```", page):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    (command,) = re.findall(r"(?s)```bash\nPYTHONPATH=mine hallusieve (.*?)```", page)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "mine")

    outcome = run_cli(*shlex.split(command.replace("\\\n", "")), "logger=none")

    assert outcome.status == 0, outcome.err
    (folder,) = run_folders("outputs")
    assert [row["method"] for row in read_csv(folder / "metrics.csv")] == ["mpd", "worst_pair"]


@pytest.mark.parametrize(
    ("name", "shows"),
    [
        ("one_question", "'source': 'verifier'"),
        ("ceiling_and_budget", "image/png"),
        pytest.param("grounded_checker", ": The crossing takes 90", marks=pytest.mark.downloads),
    ],
)
def test_notebooks_run(name, shows):
    notebook = nbformat.read(ROOT / f"notebooks/{name}.ipynb", as_version=4)
    NotebookClient(
        notebook, timeout=600, resources={"metadata": {"path": ROOT / "notebooks"}}
    ).execute()
    assert shows in json.dumps([cell.get("outputs") for cell in notebook.cells])
