import json

import pytest
from support.commands import run_cli, write_jsonl
from support.pages import cards_in
from support.scripted import ScriptedJudge, evidence_of

from hallusieve import Detector
from hallusieve.errors import HallusieveError
from hallusieve.methods.applying import apply
from hallusieve.methods.paragraph import Paragraph

SENTENCES = ["Ada paints boats.", "She lives in Lima.", "Her red house overlooks a harbour."]
ROW = {
    "answer": " ".join(SENTENCES),
    "samples": tuple(
        " ".join([SENTENCES[2], f"She lives in {city}.", SENTENCES[0]]) for city in ("Puno", "Ica")
    ),
}
# Of "live" and the name "Lima", the samples lack 10 parts in 11, and both name another city.
BY_WORDS = 3 / 4 * 10 / 11 + 1 / 4
# Each sample has eight words that the other has too, and its own city.
DISAGREEMENT = 10 / 18
OVERALL = (BY_WORDS / 3 + DISAGREEMENT) / 2
SCORE = (1 + OVERALL) / 2


def test_the_default_marks_the_sentence_in_doubt_and_the_report_shows_it(tmp_path):
    result = Detector("lexical").score("Who is she?", **ROW)
    assert (result.method, result.rivals) == ("paragraph", [])
    assert result.score == pytest.approx(SCORE, abs=1e-6)
    assert [ROW["answer"][span["start"] : span["end"]] for span in result.spans] == SENTENCES
    spilt = OVERALL / 2
    assert [s["score"] for s in result.spans] == pytest.approx([spilt, spilt + BY_WORDS / 2, spilt])

    rows, out = write_jsonl(tmp_path / "rows.jsonl", [ROW]), tmp_path / "out.jsonl"
    run_cli("score", rows, "--judge", "lexical", "-o", out)
    run_cli("report", out, "-o", page := tmp_path / "page.html")
    assert cards_in(page)[0]["spans"][1]["evidence"] == "She lives in Puno."


@pytest.mark.parametrize("verdict", [(0, 1, 0), (0, 0, 1)])
@pytest.mark.parametrize("sound", [3, 30])
def test_sound_sentences_do_not_hide_one_that_no_sample_backs(sound, verdict):
    backed = " ".join(f"Her boat number {number} is red." for number in range(sound))
    row = {"answer": f"{backed} She won the Tarn Prize in 1950.", "samples": (backed,) * 4}
    evidence = evidence_of(row, judge=ScriptedJudge(lambda _: verdict))
    worst = (1 + verdict[1] / 2 + verdict[2]) / 2
    overall = worst / (sound + 1) / 2
    assert Paragraph()(evidence) == pytest.approx([(1 + overall) / 2])
    assert Paragraph(aggregate="mean")(evidence) == pytest.approx([overall])
    assert Detector("lexical", threshold=0.5).score(**row).flag


@pytest.mark.parametrize(
    "framed",
    ["Sure! {} I hope this helps!", "Great question! {} Shall I go on?", "## Her life\n\n{}"],
)
def test_a_sentence_that_claims_nothing_does_not_decide(framed):
    score = Detector("lexical").score
    assert score(answer=framed.format(ROW["samples"][0]), samples=ROW["samples"][:1]).score == 0
    assert score(**ROW | {"answer": framed.format(ROW["answer"])}).score == round(SCORE, 6)


@pytest.mark.parametrize(
    ("sample", "doubt"),
    [
        ("She moved in 1950.", 0),
        ("She left in 1950.", 3 / 4 * 1 / 11),
        ("She moved. That was in 1950.", 3 / 4 * 5 / 11),
        ("She moved.", 3 / 4 * 10 / 11),
        ("She moved to Lima.", 3 / 4 * 10 / 11),
        ("She moved in 1960.", 3 / 4 * 10 / 11 + 1 / 4),
    ],
)
def test_a_fact_is_doubted_most_where_another_of_its_kind_takes_its_place(sample, doubt):
    result = Detector("lexical", method=Paragraph(aggregate="mean")).score(
        answer="She moved in 1950.", samples=[sample]
    )
    assert result.score == pytest.approx(doubt, abs=1e-6)


def test_an_unbacked_sentence_without_names_or_numbers_is_wholly_in_doubt():
    row = {"answer": "She paints boats.", "samples": ["She moved to Lima."]}
    assert Detector("lexical", method="paragraph").score(**row).score == 1


@pytest.mark.parametrize(("other", "disagreement"), [("Puno", 0), ("Ica", 10 / 14)])
def test_samples_that_disagree_raise_the_overall_doubt_but_flag_no_backed_answer(
    other, disagreement
):
    samples = [f"{SENTENCES[0]} She lives in {city}." for city in ("Puno", other)]
    worst_first, mean = (
        Detector("lexical", method=Paragraph(aggregate=each)).score("", SENTENCES[0], samples).score
        for each in ("worst_first", "mean")
    )
    assert (worst_first, mean) == pytest.approx((0, disagreement / 2), abs=1e-6)


@pytest.mark.parametrize("discord", [-0.1, 1])
def test_discord_leaves_the_sentences_a_share(discord):
    with pytest.raises(HallusieveError, match="discord"):
        Paragraph(discord=discord)


def test_the_judge_reads_only_the_closest_sentence_of_a_few_samples():
    judge = ScriptedJudge(lambda pair: (0, 0, 1) if "Ica" in pair.premise else (0, 1, 0))
    row = ROW | {"samples": (*ROW["samples"], ROW["samples"][0].replace("Puno", "Tacna"))}
    (spans,) = Paragraph(read=2, spill=0)(evidence_of(row, judge=judge)).spans
    assert [pair[:2] for pair in judge.asked] == [
        (f"She lives in {city}.", SENTENCES[1]) for city in ("Puno", "Ica")
    ]
    assert [span["score"] for span in spans] == pytest.approx([0, (BY_WORDS + 0.75) / 2, 0])
    assert spans[1]["evidence"] == "She lives in Ica."


def test_an_empty_sample_backs_nothing_and_a_failed_call_is_no_score():
    assert Paragraph()(evidence_of(ROW | {"samples": ("",)}, judge=ScriptedJudge())) == [1]
    scores = apply(Paragraph(), evidence_of(ROW, judge=ScriptedJudge(lambda _: "no reply")))
    assert scores.gaps[0].status == "failed"


@pytest.mark.parametrize("read", [0, 4])
def test_an_empty_sample_is_not_shown_as_evidence(read):
    evidence = evidence_of(ROW | {"samples": ("", *ROW["samples"])}, judge=ScriptedJudge())
    assert Paragraph(read)(evidence).spans[0][1]["evidence"] == "She lives in Puno."


def test_the_spans_show_what_only_the_verifier_doubts():
    row = ROW | {"samples": [ROW["answer"]], "verifier_samples": ROW["samples"]}
    result = Detector("lexical").score(**row)
    spilt = 0.7 * OVERALL / 2
    expected = [spilt, spilt + 0.7 * BY_WORDS / 2, spilt]
    assert [span["score"] for span in result.spans] == pytest.approx(expected)
    assert result.spans[1]["evidence"] == "She lives in Puno."


def test_numbers_in_an_instruction_make_no_word_problem():
    row = ROW | {"answer": f"{ROW['answer']} She sold 3 of her 40 pictures."}
    result = Detector("lexical").score("Who is Ada? Use 3 to 5 sentences.", **row)
    assert (result.method, result.compared) == ("paragraph", None)


def test_the_default_chooses_for_each_row():
    worked = "First take the 3 hens. Then count 6 days for each of them. So 3 * 6 = 18 eggs."
    rows = [
        ROW,
        {"answer": "Lima", "samples": ["Lima", "Ica"]},
        {"answer": worked, "samples": ["18", "18"]},
        {"answer": ROW["answer"], "verifier_samples": ROW["samples"]},
        {"answer": "Lima", "answer_logprobs": [-1, -2]},
        {"answer": "Lima", "answer_logprobs": [-1, -2], "samples": ["Lima"]},
    ]
    results = list(Detector("lexical").score_many(rows))
    assert [(each.method, bool(each.spans)) for each in results] == [
        *(("paragraph", True), ("anchored", False), ("anchored", False), ("paragraph", True)),
        *(("sequence_nll", False), ("anchored", False)),
    ]
    expected = [SCORE, 0.5, 0, SCORE, 3, 0]
    assert [each.score for each in results] == pytest.approx(expected, abs=1e-6)


def test_a_solution_that_breaks_off_is_compared_with_the_samples_conclusions():
    answer = "First take the hens. Then count the days for each of them. Then we have to"
    result = Detector("lexical").score("How many eggs do 3 hens lay?", answer, ["18", "#### 18"])
    assert (result.method, result.score) == ("anchored", 1)


@pytest.mark.parametrize("name", ["paragraphs", "paragraph_method"])
def test_a_released_calibration_goes_on_weighing_words_as_it_did(name, request):
    folder = request.config.rootpath / "tests/release/second_fixtures"
    result = Detector.load(folder / f"{name}.calibration.json").score(**ROW)
    # The samples lack 3 parts in 4 of the second sentence, and their closest sentences half.
    doubt = (3 / 4 + 1 / 2) / 2
    assert result.score == pytest.approx(doubt / 3, abs=1e-6)
    expected = [doubt / 6, doubt / 6 + doubt / 2, doubt / 6]
    assert [span["score"] for span in result.spans] == pytest.approx(expected)


def test_a_released_calibration_goes_on_comparing_whole_paragraphs(request, tmp_path):
    released = request.config.rootpath / "tests/release/fixtures/budget.calibration.json"
    (path := tmp_path / "old.json").write_text(
        json.dumps(json.loads(released.read_text()) | {"band": None, "budget": None})
    )
    result = Detector.load(path).score(**ROW)
    assert (result.method, result.spans) == ("anchored", None)
    assert result.score == pytest.approx(1 / 13, abs=1e-6)

    outside_the_band = Detector.load(released).score(
        answer=ROW["answer"], samples=["Nobody."], verifier_samples=["Unread."]
    )
    assert outside_the_band.rivals[0] == {"text": "Nobody.", "count": 1, "source": "target"}
