import io
import json
import subprocess
import sys
import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

import pytest
from support.exports import CHAIN, SAID, otlp

from hallusieve.errors import HallusieveError
from hallusieve.files import read_rows, reading, write_rows
from hallusieve.files.formats import json_document, parquet
from hallusieve.records import Row

TABLE = 'question,answer,sample_1,sample_2,label\n"Café, où?",NA,007,None,1\nWhy?,3.50,a,,no\n'
FIELDS = [
    {"question": "Café, où?", "answer": "NA", "samples": ["007", "None"], "label": 1},
    {"question": "Why?", "answer": "3.50", "samples": ["a"], "label": 0},
]
LINES = "".join(json.dumps(fields, ensure_ascii=False) + "\n" for fields in FIELDS)
ROWS = [
    Row(question="Café, où?", answer="NA", samples=("007", "None"), label=1),
    Row(question="Why?", answer="3.50", samples=("a",), label=0),
]
GOOD = '{"question": "q"}\n'


@pytest.fixture
def read(tmp_path):
    def save_and_read(name, content, columns=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_rows(path, columns))

    return save_and_read


def rows_of(items):
    return [item.row for item in items]


def separated_by(separator):
    return TABLE.replace(",", separator).replace(f"Café{separator}", "Café,")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(read, encoding, line_end):
    for name, text in [
        ("a.csv", TABLE),
        ("a.jsonl", LINES),
        ("a.json", json.dumps(FIELDS, indent=1)),
    ]:
        assert rows_of(read(name, text.replace("\n", line_end).encode(encoding))) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        *map(separated_by, [";", "\t", "|", ", "]),
        "sep=;\n" + separated_by(";"),
        'The "big test, May\nPrompt,v2\n,,,,\n' + TABLE,
        TABLE.replace("\n", ",\n") + ",,,,,\n  \n",
        TABLE.replace("question", " QUESTION ").replace("sample_", "Sample "),
        f"```csv\n{TABLE}```\n",
        TABLE + "\ufeff" + TABLE.splitlines()[0],
    ],
)
def test_tables_as_people_save_them(read, text):
    assert rows_of(read("a.CSV", text)) == ROWS


@pytest.mark.parametrize("block", [1, 7, 65536])
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(FIELDS),
        "[\n" + LINES.replace("\n", ",\n", 1) + "]",
        json.dumps({"version": 1.25, "data": FIELDS, "tags": ["a"]}, indent=2),
        "\n".join(json.dumps(fields, indent=2) for fields in FIELDS),
        "// exported today\n```json\n" + json.dumps(FIELDS)[:-1] + ",]\n```\n",
        "# a note\n\n" + LINES.replace("\n", "\n\ufeff", 1),
    ],
)
def test_json_layouts_wherever_a_block_ends(read, monkeypatch, text, block):
    monkeypatch.setattr(json_document, "_BLOCK_CHARACTERS", block)
    assert rows_of(read("a.json", text)) == ROWS


def test_a_single_row_with_a_list_of_results_is_not_a_wrapper(read):
    [item] = read("a.json", '{"results": [{"answer": "no"}], "question": "q"}')
    assert item.row == Row(question="q")


@pytest.mark.parametrize("text", [TABLE, LINES, json.dumps(FIELDS)])
def test_standard_input(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("cp1252"))))
    assert rows_of(read_rows("-")) == ROWS


def test_an_accent_far_into_a_file_decides_its_encoding(read):
    items = read("a.csv", ("question\n" + ("q" * 999 + "\n") * 400 + "Café?\n").encode("cp1252"))
    assert items[-1].row.question == "Café?"


def test_an_array_may_hold_what_python_and_javascript_write(read):
    items = read("a.json", '[{"question": "cut \\ud83d", "label": NaN},\n{"a": 1, "a": 2}]')
    assert rows_of(items) == [Row(question="cut \ufffd"), None]


def test_unicode_separators_do_not_end_a_row(read):
    text = "a\u2028b\x85c\x0cd"
    assert read("a.jsonl", f'{{"question": "{text}"}}\n' * 2)[1].row.question == text
    assert read("a.csv", f"question\n{text}\n")[0].row.question == text


def test_lines_and_fields_are_those_of_the_file(read):
    first, second = read("a.csv", 'Title\n,Prompt,x,x\n0,"a\nb",007,\n\n1,c,d,e\n')
    assert (first.line, second.line) == (3, 6)
    assert first.fields == {"(column 1)": "0", "Prompt": "a\nb", "x": "007", "x (column 4)": None}
    assert [item.line for item in read("a.json", json.dumps(FIELDS, indent=1))] == [2, 11]


def test_quotes_around_everything_leave_empty_cells_empty(read):
    assert read("a.csv", '"question","answer"\n"q",""\n')[0].row.answer is None
    assert read("a.csv", 'question,answer\nq,""\n')[0].row.answer == ""


def test_tsv_without_quoting(read):
    items = read("a.tsv", 'question\tanswer\n"Emma" is by?\tAusten\n"Open\t5\nq\ta\n')
    assert [item.row.question for item in items] == ['"Emma" is by?', '"Open', "q"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"question": "cut', "not valid JSON"),
        ('{"question": "cut",', "not valid JSON"),
        ("[1, 2]", "must be a JSON object"),
        ('{"question": "a", "question": "b"}', "appears twice"),
        ('{"a": ' + "[" * 60 + "]" * 60 + "}", "nested deeper"),
        ('{"a": ' + "[" * 5000 + "]" * 5000 + "}", "nested deeper"),
    ],
    ids=["cut", "cut at a comma", "list", "repeated key", "deep", "very deep"],
)
def test_a_broken_line_keeps_its_text_and_the_others_go_on(read, bad, cause):
    for position in range(3):
        items = read("a.jsonl", GOOD * position + bad + "\n" + GOOD * (2 - position))
        broken = items.pop(position)
        assert (broken.line, broken.row, broken.fields) == (position + 1, None, {"raw_line": bad})
        assert cause in broken.problem
        assert rows_of(items) == [Row(question="q")] * 2


def test_an_overlong_line_is_one_bad_row(read):
    items = read("a.jsonl", GOOD + '{"question": "' + "x" * 10_000_000 + '"}\n' + GOOD)
    assert [(item.line, item.row is None) for item in items] == [(1, False), (2, True), (3, False)]
    assert "limit of 10,000,000" in items[1].problem


def test_broken_table_rows_do_not_swallow_the_others(read):
    items = read("a.csv", 'question,answer\nWho, me?,yes\n"open,a\nrest\nq,"b"\nshort\n')
    assert rows_of(items) == [None] * 3 + [Row(question="q", answer="b"), Row(question="short")]
    assert items[0].fields == {"question": "Who", "answer": " me?", "(column 3)": "yes"}
    assert items[1].fields == {"raw_line": '"open,a'}


@pytest.mark.parametrize("text", ["„Fuß“?", "A café", "100 °C", "£20", "3 × 4", "And… — €5"])
def test_short_files_in_windows_1252_are_read_and_the_guess_is_told(read, caplog, text):
    assert read("a.csv", f"question\n{text}\n".encode("cp1252"))[0].row.question == text
    assert "read as Windows-1252" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_that_is_mostly_in_another_script(read, encoding):
    text = "世界上最长的河流是什么"
    items = read("a.csv", ("question\n" + f"{text}\n" * 50).encode(encoding))
    assert rows_of(items) == [Row(question=text)] * 50


def test_a_terminals_colour_codes_do_not_make_a_file_binary(read):
    text = "\x1b[31mred\x1b[0m"
    assert read("a.csv", f"question\n{text}\n")[0].row.question == text


def test_one_damaged_row_does_not_garble_a_utf8_file(read):
    items = read("a.jsonl", LINES.encode() + b'{"question": "caf\xe9"}\n')
    assert rows_of(items) == [*ROWS, None]
    assert "not UTF-8" in items[2].problem


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "no rows"),
        ("a.csv", "question,answer\n", "no rows"),
        ("a.json", "[]", "no rows"),
        ("a.csv", "ask,said\nq,answer\nr,b\n", "line 2: no column holds.*'ask', 'said'"),
        ("a.csv", "question,answer,answer\nq,a,b\n", "line 1: two columns are named 'answer'"),
        ("a.csv", "prompt,response,output\nq,a,a\nq,a,b\n", "line 3: both 'response' and 'output'"),
        ("a.csv", "question\nq\nСтолица Норвегии\n".encode("cp1251"), "cp1251.*save .* UTF-8"),
        ("a.csv", TABLE.encode("utf-16")[:-1], "damaged"),
        ("a.csv", ("question\n" + "Why?\n" * 900 + "日本の首都は？\n").encode("cp932"), "cp932"),
        ("a.xlsx", b"PK\x03\x04\x14\x00\x06\x00\x08\x00", "Excel workbook"),
        ("a.parquet", "question\nq\n", "cannot be read as Parquet"),
        ("a.jsonl", "hello\nworld\n", "no row can be read; line 1"),
        ("a.json", '[\n{"question": "q"},\n{"question": q}\n]', "line 3: not valid JSON"),
        ("a.json", '[\n{"question": "q"}', "ends early"),
        ("a.json", '{"question": {"0": "q"}}', "orient"),
    ],
)
def test_unusable_files_are_refused_with_the_cause(read, name, content, message):
    with pytest.raises(HallusieveError, match=f"{name}: .*{message}"):
        read(name, content)


def test_missing_file(tmp_path):
    with pytest.raises(HallusieveError, match=r"cannot read .*No such file"):
        list(read_rows(tmp_path / "a.csv"))


def test_chosen_columns_find_the_header_and_must_exist(read):
    text = 'Title\nAsk,Log\nq,"{""said"": [""a""]}"\nr,\n'
    items = read("a.csv", text, {"question": "ask", "answer": "log.said.0"})
    assert rows_of(items) == [Row(question="q", answer="a"), Row(question="r")]
    with pytest.raises(HallusieveError, match=r"'log.sad', given for answer, is in no row.*'Log'"):
        read("a.csv", text, {"question": "ask", "answer": "log.sad"})


@pytest.fixture
def count_and_peak(monkeypatch):
    """With a tenth of the rows that are read ahead, so that a few long rows show any growth."""
    monkeypatch.setattr(reading, "EARLY_ROWS", reading.EARLY_ROWS // 10)
    monkeypatch.setattr(parquet, "_READ_ROWS", parquet._READ_ROWS // 10)

    def measure(path):
        tracemalloc.start()
        try:
            return sum(1 for _ in read_rows(path)), tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    return measure


@pytest.mark.parametrize("suffix", ["jsonl", "json", "csv", "parquet"])
def test_reading_holds_a_small_part_of_the_file(tmp_path, count_and_peak, suffix):
    path = tmp_path / f"a.{suffix}"
    write_rows(path, ({"question": f"{number:04}" * 5000} for number in range(300)))
    count, peak = count_and_peak(path)
    assert count == 300
    assert peak < 4_500_000  # the text alone is 6 MB


@pytest.mark.parametrize(("indent", "copies"), [(None, 1), (1, 1), (None, 2)])
def test_an_otlp_export_may_be_longer_than_a_row(tmp_path, indent, copies):
    export = otlp(*[CHAIN | {"note": "x" * 1_000_000}] * 11)
    (tmp_path / "a.json").write_text((json.dumps(export, indent=indent) + "\n") * copies)
    read = [(item.row.answer, item.fields["resource"]) for item in read_rows(tmp_path / "a.json")]
    assert read == [(SAID, {"service.name": "shop"})] * 11 * copies


def test_an_otlp_export_is_not_held_in_memory(tmp_path, count_and_peak):
    export = otlp(*[CHAIN | {"note": "x" * 50_000}] * 200)
    (tmp_path / "a.json").write_text(json.dumps(export, indent=0))
    count, peak = count_and_peak(tmp_path / "a.json")
    assert count == 200
    assert peak < 4_500_000  # the text alone is 10 MB


def test_a_cut_line_of_otlp_costs_only_the_spans_after_the_cut(read):
    line = json.dumps(otlp(CHAIN, CHAIN))
    items = read("a.jsonl", f"{line}\n{line[:-30]}\n{line}\n")
    assert [item.line for item in items if item.row] == [1, 1, 2, 3, 3]
    [broken] = [item for item in items if not item.row]
    assert (broken.line, broken.status, broken.fields) == (
        2,
        "invalid",
        {"raw_line": line[:-30].strip()},
    )


def test_a_test_run_holds_single_turns_and_conversations(read):
    chat = {"turns": [{"role": "user", "content": "r"}]}
    run = {"testRunData": {"testCases": [{"input": "q"}], "conversationalTestCases": [chat]}}
    assert [item.row.question for item in read("a.json", json.dumps(run))] == ["q", "r"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_temporary_folder_is_named(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LINES.encode())))
    monkeypatch.setattr(tempfile, "TemporaryFile", partial(Path("/dev/full").open, "w+b"))
    with pytest.raises(HallusieveError, match=r"temporary folder \(No space.*TMPDIR"):
        list(read_rows("-"))


def test_import_is_light():
    code = "import sys, hallusieve.files; sys.exit(bool({'pandas', 'pyarrow'} & {*sys.modules}))"
    subprocess.run([sys.executable, "-c", code], check=True)
