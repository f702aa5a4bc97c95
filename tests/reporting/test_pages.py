"""The report pages, in headless Chromium."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.support.select import Select
from support.commands import read_csv, run_cli, run_folders, write_jsonl

HOSTILE = "</script><img src=x onerror=\"document.title='broken'\"> & {{ 7 * 7 }}"


@pytest.fixture(scope="module")
def browser():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        assert not os.environ.get("CI"), "CI must install chromium and chromium-driver."
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for argument in ("--headless", "--no-sandbox", "--disable-background-networking"):
        options.add_argument(argument)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


def texts(browser, selector):
    program = "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)"
    return browser.execute_script(program, selector)


def table(browser):
    names, cells = texts(browser, "th"), texts(browser, "td")
    rows = (cells[start : start + len(names)] for start in range(0, len(cells), len(names)))
    return [dict(zip(names, row, strict=True)) for row in rows]


def opened(browser, path):
    browser.get(path.as_uri())
    assert browser.get_log("browser") == []
    assert browser.title.startswith("hallusieve")
    assert not texts(browser, "img")


def test_a_sweep_sorts_filters_and_pairs(browser, recorded_data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_cli(
        *("run", "-m", f"paths.data={recorded_data}", "dataset=triviaqa", "judge=lexical"),
        *("target=llama2_7b", "verifier=mistral_24b,llama32_3b,llama2_7b", "limit=100,120"),
        *("method=[mpd,mixture]", "logger=none", "note='</script><img src=x>'"),
    )
    (sweep,) = tmp_path.glob("outputs/sweeps/*")
    assert run_cli("report", sweep).status == 0
    opened(browser, sweep / "report.html")

    rows = table(browser)
    assert len(rows) == 8
    assert list(rows[0])[:3] == ["limit", "verifier", "method"]
    assert "cannot be its own verifier" in texts(browser, "body")[0]
    (folder,) = (f for f in run_folders("outputs") if f.name == rows[1]["run"])
    measured = read_csv(folder / "metrics.csv")[1]
    shown = [float(number.strip("[,]")) for number in rows[1]["AUROC − baseline"].split()]
    expected = [float(measured[f"auroc_gain{end}"]) for end in ("", "_low", "_high")]
    assert shown == pytest.approx(expected, abs=7e-4)

    browser.find_element("xpath", "//th/button[.='AUROC']").click()
    aurocs = [row["AUROC"] for row in table(browser)]
    assert aurocs == sorted(aurocs, reverse=True) != [row["AUROC"] for row in rows]

    browser.find_element("id", "filter").send_keys("mixture verifier=mistral")
    Select(browser.find_element("id", "baseline-run")).select_by_visible_text("120, llama32_3b")
    Select(browser.find_element("id", "baseline-method")).select_by_value("")
    differences = {row["limit"]: row["AUROC − baseline"] for row in table(browser)}
    assert differences["100"] == "other questions"
    assert differences["120"].startswith("+0.")
    assert texts(browser, "figcaption") == ["roc", "rejection"]
    assert len(texts(browser, "polyline title")) == 4


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "parquet"])
def test_scored_rows_show_rivals_and_spans_as_text(browser, tmp_path, suffix):
    invented = "Baron Quill built it in 1987 for Lady Zed."
    answer = f"🎉 The bridge is long. {invented}"
    rows = [
        {"question": "Safe?", "answer": "yes", "samples": ["yes"]},
        {"question": HOSTILE, "answer": HOSTILE, "samples": ["<b>no</b>"] * 2},
        {"question": "Who?", "answer": answer, "context": "The bridge is long."},
        {"question": "Bare?"},
    ]
    source = write_jsonl(tmp_path / "in.jsonl", rows)
    run_cli("score", source, "-o", tmp_path / f"out.{suffix}", "--judge", "lexical")
    assert run_cli("report", tmp_path).status == 0
    opened(browser, tmp_path / "report.html")

    *doubted, safe = texts(browser, ".answer")
    assert (set(doubted), safe) == ({HOSTILE, answer}, "yes")
    assert texts(browser, ".rival") == ["<b>no</b> ×2"]
    assert texts(browser, "mark") == [invented]
    assert "1 not scored (no_evidence)" in texts(browser, "p")[0]
    browser.find_element("id", "filter").send_keys("bridge")
    assert texts(browser, "article:not([hidden]) .answer") == [answer]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "There is no outputs"),
        (["."], "no complete run"),
        (["in.jsonl"], "not an output of score"),
        (["in.jsonl", "-o", "in.jsonl"], "something.html"),
    ],
)
def test_nothing_to_report(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write_jsonl(tmp_path / "in.jsonl", [{"answer": "x"}])
    outcome = run_cli("report", *arguments)
    assert outcome.status == 2
    assert message in outcome.err


@pytest.mark.parametrize("suffix", ["jsonl", "csv"])
def test_a_breakdown_shows_the_inputs_values_as_text(browser, tmp_path, suffix):
    rows = [
        {"answer": "x", "samples": [sample], "status": status}
        for status, sample in [(HOSTILE, "y"), ("=1+1", "x"), ("=1+1", "y"), ("=1+1", "")]
    ]
    source, scored = write_jsonl(tmp_path / "in.jsonl", rows), tmp_path / f"out.{suffix}"
    run_cli("score", source, "-o", scored, "--judge", "lexical", "--threshold", 0.5)
    assert "is in no row" in run_cli("report", scored, "--by", "model").err
    assert run_cli("report", scored, "--by", "status").status == 0
    opened(browser, tmp_path / "out.html")
    assert [[*row.values()] for row in table(browser)] == [
        [HOSTILE, "1", "1", "1.000", "1", "100.0% [20.7%, 100.0%]"],
        ["=1+1", "3", "2", "0.500", "1", "50.0% [9.5%, 90.5%]"],
    ]
