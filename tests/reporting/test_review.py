"""Reviewing a scored file, in headless Chromium."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from support.commands import read_jsonl, run_cli, write_jsonl
from support.exports import EXPORTS
from support.pages import HOSTILE, cards_in, opened, texts

from hallusieve.data.grounded import GroundedFile
from hallusieve.data.questions import QuestionFile
from hallusieve.files import read_rows
from hallusieve.files.rows.verdicts import verdict_fields

SCORED = {"score": 0.9, "method": "m", "status": "ok"}


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def review(browser, scored, *options):
    assert run_cli("report", scored, *options).status == 0
    opened(browser, scored.with_suffix(".html"))


def press(browser, keys):
    ActionChains(browser, duration=0).send_keys(keys).perform()


def follow(browser, link, selector, expected):
    browser.find_element("partial link text", link).click()
    wait = WebDriverWait(browser, 20, 0.05)
    wait.until(lambda _: texts(browser, selector)[0].startswith(expected))


def downloaded(browser, folder):
    behaviour = {"behavior": "allow", "downloadPath": str(folder)}
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", behaviour)
    browser.find_element("id", "download").click()
    wait = WebDriverWait(browser, 20, 0.05)
    return wait.until(lambda _: next((f for f in folder.glob("*.jsonl") if f.stat().st_size), None))


def test_score_review_download_calibrate_and_score_again(browser, tmp_path):
    invented = "Baron Quill built it for Lady Zed."
    rows = [
        {
            "question": f"Bridge {number}? {HOSTILE}",
            "answer": f"The bridge is long. {invented if number % 3 == 0 else ''}",
            "context": "The bridge is long.",
        }
        for number in range(60)
    ]
    log, scored = write_jsonl(tmp_path / "log.jsonl", rows), tmp_path / "scored.jsonl"
    assert run_cli("score", log, "-o", scored, "--judge", "lexical").status == 0
    review(browser, scored)
    calibrate = ("-o", "c.json", "--judge", "lexical", "--max-false-alarm", 0.2)

    press(browser, "w" * 10)
    refused = run_cli("calibrate", downloaded(browser, tmp_path / "picked"), *calibrate)
    assert refused.status == 2
    assert "only the random sample" in refused.err

    follow(browser, "Random sample", "#about", "Each verdict")
    for _ in range(22):
        press(browser, "w" if invented in texts(browser, ".current .answer")[0] else "r")
    tally = texts(browser, "#tally")
    browser.refresh()
    assert texts(browser, "#tally") == tally

    path = downloaded(browser, tmp_path / "sampled")
    verdicts = read_jsonl(path)
    assert all(each["label"] == (invented in each["answer"]) for each in verdicts)
    assert {each["question"] for each in verdicts} < {row["question"] for row in rows}
    reviews = [each["hallusieve_review"] for each in verdicts]
    draws = [each["draw"] for each in reviews if each["chosen"] == "random"]
    assert draws == list(range(1, len(draws) + 1))
    assert 22 <= len(draws) < len(verdicts) == 32
    calibrated = run_cli("calibrate", path, *calibrate)
    assert calibrated.status == 0, calibrated.err
    assert f"{32 - len(draws)} rows were left out: the reader picked" in calibrated.err

    assert run_cli("score", log, "-o", scored, "--calibration", "c.json").status == 0
    assert [each["flag"] for each in read_jsonl(scored)] == [n % 3 == 0 for n in range(60)]
    review(browser, scored)
    assert texts(browser, "#tally") == tally

    # Scoring the verdicts themselves must not turn picked rows into a sample.
    run_cli("score", path, "-o", again := tmp_path / "again.jsonl", "--judge", "lexical")
    review(browser, again)
    second = read_jsonl(downloaded(browser, tmp_path / "second"))
    assert [each["hallusieve_review"] for each in second] == reviews


def test_spans_show_their_kind_and_evidence_and_become_labels(browser, tmp_path):
    thinking, answer = "<think>Hm.</think>", "🎉 Opened in 1827 by Ann. It costs 138."
    evidence = f"It opened in 1872 {HOSTILE}"

    def mark(words, **more):
        start = len(thinking) + answer.index(words)
        return {"start": start, "end": start + len(words), **more}

    spans = [
        mark("1827", score=0.9, kind="contradicted", evidence=evidence),
        mark("Ann", score=0.6, kind="unsupported", evidence=""),
    ]
    row = SCORED | {
        "answer": thinking + answer,
        "context": f"🎉 A mill. {evidence}",
        "spans": spans,
    }
    rows = [
        row | {"id": "a", "calculations": [mark("138", evidence="120 + 18 = 138")]},
        row | {"id": "b"},
        SCORED | {"answer": "18", "samples": ["9"], "compared": "eighteen"},
        row | {"id": "unsure"},
    ]
    review(browser, write_jsonl(tmp_path / "scored.jsonl", rows))
    assert texts(browser, ".current .answer mark") == ["1827", "Ann"]
    assert texts(browser, ".current .span .quiet") == [
        f"Contradicted. Evidence: {evidence}",
        "Unsupported.",
    ]
    assert texts(browser, ".current .evidence") == [evidence]
    assert texts(browser, "u, .calculation") == ["138", "138: 120 + 18 = 138"]
    assert "eighteen" in texts(browser, "dd")

    press(browser, "nwrjnwjwkx")
    browser.find_element("css selector", "article:nth-child(3) [value=right]").click()
    press(browser, "ju")
    browser.refresh()
    pressed = ["Wrong", "Wrong", "Right", "Wrong", "Wrong", "Right", "Can't tell"]
    assert texts(browser, "[aria-pressed=true]") == pressed
    Select(browser.find_element("id", "verdict")).select_by_value("unsure")
    assert texts(browser, "header bdi") == ["id unsure"]

    path = downloaded(browser, tmp_path / "verdicts")
    trained = [(e.row.answer, e.label, e.spans) for e in GroundedFile(str(path)).load()]
    assert sorted(trained, key=str) == [(answer, 1, ((12, 16),)), (answer, 1, None)]
    evaluated = QuestionFile(str(path)).load()
    assert sorted(row.label for row in evaluated.rows) == [0, 1, 1]
    assert browser.get_log("browser") == []


def test_the_keys_give_verdicts_right_after_a_filter_was_chosen(browser, tmp_path):
    rows = [SCORED | {"answer": f"Filtered {n}.", "samples": ["b"]} for n in range(3)]
    review(browser, write_jsonl(tmp_path / "scored.jsonl", rows))
    verdict = browser.find_element("id", "verdict")
    verdict.send_keys(Keys.ARROW_DOWN)
    press(browser, "wr")
    assert verdict.get_property("value") == "none"
    assert texts(browser, "[aria-pressed=true]") == ["Wrong", "Right"]


def test_each_of_many_rows_is_reached_while_few_are_drawn(browser, tmp_path):
    context = "A context that all rows share. " * 30
    rows = [
        SCORED
        | {"answer": f"answer-{n}.", "context": context, "score": n / 500, "flag": n >= 375}
        | {"model": HOSTILE if n % 25 == 0 else "b"}
        for n in range(500)
    ]
    rows.append({"question": "Bare?", "score": None, "method": None, "status": "no_evidence"})
    review(browser, write_jsonl(tmp_path / "scored.jsonl", rows), "--by", "model")
    assert (tmp_path / "scored.html").read_text(encoding="utf-8").count(context) == 1
    assert len(texts(browser, "article")) == 20
    press(browser, "j" * 20)
    assert texts(browser, ".current .answer") == ["answer-479."]
    browser.find_element("id", "page").send_keys(Keys.END, Keys.BACKSPACE, "25", Keys.ENTER)
    assert texts(browser, ".answer")[-1] == "answer-0."
    Select(browser.find_element("id", "show")).select_by_value("unscored")
    assert texts(browser, "article dd") == ["Bare?"]

    follow(browser, "25.0% [11", "#about", "5 of 501 rows")
    assert texts(browser, ".answer") == [f"answer-{n}." for n in range(475, 350, -25)]
    follow(browser, "Show all", "#about", "501 of")
    press(browser, "/SHARE answer-7.")
    assert texts(browser, ".answer") == ["answer-7."]
    assert texts(browser, "[aria-pressed=true], img") == []


@pytest.mark.parametrize("name", EXPORTS)
def test_the_report_holds_a_logs_rows_as_they_were_scored(name, tmp_path):
    log = write_jsonl(tmp_path / "log.jsonl", EXPORTS[name])
    run_cli("score", log, "-o", "scored.jsonl", "--judge", "lexical")
    assert run_cli("report", "scored.jsonl").status == 0
    held = [card["row"] for card in cards_in(tmp_path / "scored.html") if "row" in card]
    read = [verdict_fields(each.row) for each in read_rows(log) if each.row]
    assert sorted(held, key=str) == sorted(read, key=str)
