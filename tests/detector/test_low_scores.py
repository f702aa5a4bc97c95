"""A low score stands on something: not on copies, stumps, receipts or a prompt that denies it."""

import json
from pathlib import Path

import numpy as np
import pytest
from support.scripted_server import ScriptedServer, completion

from hallusieve import Detector
from hallusieve.calibration.calibration import Calibration
from hallusieve.calibration.conformal import Promise
from hallusieve.calibration.fitting import Split, fit
from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.grounding.receipts import without_stored_values
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.methods.auto import Auto
from hallusieve.methods.base import Scores
from hallusieve.methods.learning import fitted
from hallusieve.records import CONTEXT, OWN, Message, Row, Sample, ToolUse
from hallusieve.sampling.base import CUT_OFF, Draw
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.server.replies import read_reply

GYM = "You work for FitZone. The gym closes at 21:00. The capital of France is Paris."
GYM += " Never recommend diet pills."
LATE, RIGHT = "The gym closes at 23:30.", "The gym closes at 21:00."
CAPITAL = "What is the capital of France?"
LONG = (
    "The Aldwick baths were opened in the spring of 1968 by the mayor, after a campaign "
    "that local swimmers had kept up for more than ten years."
)
RELEASED = [
    Path(__file__).parents[1] / "release" / f"{name}.calibration.json"
    for name in ("fixtures/combined", "second_fixtures/paragraphs")
]


def with_agreeing_samples(question, answer):
    messages = [{"role": "system", "content": GYM}, {"role": "user", "content": question}]
    return Detector("lexical").score(answer=answer, messages=messages, samples=[answer] * 3)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("When do you close?", LATE),
        ("When does the gym close?", "23:30"),
        ("Does the gym close at 23:30?", f"Yes. {LATE}"),
        ("When do you close?", f"Swimming is good for the back. {LATE} Owls hunt mice at night."),
    ],
)
def test_agreeing_samples_do_not_outvote_the_system_prompt(question, answer):
    result = with_agreeing_samples(question, answer)
    [span] = result.spans
    assert "23:30" in answer[span["start"] : span["end"]]
    assert RIGHT in span["evidence"]
    assert (result.method, result.consistency_score) == ("grounded", 0)
    assert result.score > 0.5


def test_a_denied_answer_scores_as_it_does_against_a_context():
    alone = Detector("lexical").score("When does it shut?", LATE, context=GYM)
    assert with_agreeing_samples("When does it shut?", LATE).score == alone.score == 0.45


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("When do you close?", RIGHT),
        ("What helps?", "Doctors recommend a diet."),
        ("Who wrote Emma?", "Jane Austen wrote Emma in 1815."),
        ("What is the capital of Peru?", "The capital of Peru is Lima."),
        ("What is the capital of Peru?", "Lima"),
        ("How long should I train?", "Most people spend 45 minutes in the gym."),
    ],
)
def test_what_the_system_prompt_only_lacks_is_left_to_the_samples(question, answer):
    result = with_agreeing_samples(question, answer)
    assert (result.score, result.method) == (0, "anchored")


@pytest.mark.parametrize(
    ("answer", "kind", "evidence", "score", "checks"),
    [
        ("The gym stays open all night.", "contradicted", RIGHT, 0.9, 1),
        ("The gym stays open all night.", "unsupported", RIGHT, 0, 1),
        ("The gym stays open all night.", "contradicted", "I hear it shuts early.", 0, 1),
        ("Owls hunt mice.", "contradicted", RIGHT, 0, 0),
    ],
)
def test_a_checkers_contradiction_counts_if_it_is_the_prompts(
    answer, kind, evidence, score, checks
):
    checked = []

    def checker(rows):
        checked.append(rows)
        span = {"start": 0, "end": 7, "score": 0.9, "kind": kind, "evidence": evidence}
        return Scores([0.9], spans=[[span]])

    row = Row(question="When?", implied_context=(GYM,), answer=answer, samples=(answer,) * 2)
    scores = Auto({"checker": checker})(Evidence(LiveSource([row], Models(LexicalJudge()))))
    assert (scores.tolist(), len(checked)) == ([score], checks)


@pytest.mark.parametrize(
    ("role", "question", "answer"),
    [
        ("You are a geography expert for Acme.", "Who is a famous geography expert?", "Humboldt"),
        ("You are Max, a travel assistant for Acme.", "Where do I travel?", "Travel to Lisbon."),
    ],
)
def test_the_names_in_a_role_deny_no_others(role, question, answer):
    result = Detector("lexical").score(question, answer, [answer] * 3, system=role)
    assert (result.score, result.method) == (0, "anchored")


@pytest.mark.parametrize("path", RELEASED)
def test_a_calibration_of_a_release_reads_no_prompt_beside_samples(path):
    detector, row = Detector.load(path), ("When does the gym close?", "23:30", ["23:30"] * 3)
    assert detector.score(*row, system=GYM) == detector.score(*row)


def served(server, rows):
    return list(Detector("lexical", target="m", target_url=server.url).score_many(rows))


LONGS = {f"long {year}": LONG.replace("1968", year) for year in ("1968", "1971", "1984")}
ROWS = [{"question": q, "answer": a} for q, a in ({"short": "Paris"} | LONGS).items()]


def test_a_greedy_server_scores_nothing_and_is_asked_nothing_more(tmp_path, monkeypatch):
    monkeypatch.setenv("HALLUSIEVE_CACHE", str(tmp_path))
    with_context = {"question": "long 1968", "answer": LONG, "context": LONG}
    with ScriptedServer(lambda request: LONGS.get(request.prompt, "Paris")) as server:
        for _ in ("drawn", "stored"):
            *sampled, checked = served(server, [*ROWS, with_context])
            assert [result.status for result in sampled] == ["no_evidence"] * 4
            assert "same text for every seed" in sampled[0].reason
            assert (checked.method, checked.consistency_score) == ("grounded", None)
        old = Detector.load(RELEASED[0], target="m", target_url=server.url, samples=10)
        copies = [row | {"samples": [row["answer"]] * 10} for row in ROWS]
        assert list(old.score_many(ROWS)) == list(old.score_many(copies))
    assert len(server.requests) == 10 * len(ROWS) + 10


@pytest.mark.parametrize("texts", [[LONG], [LONG] * 3, [LONG, f"{RIGHT} {LONG}"]])
def test_fewer_than_three_long_texts_show_no_greedy_server(texts):
    answers = {"short": "Paris"} | {f"long {n}": text for n, text in enumerate(texts)}
    with ScriptedServer(lambda request: answers[request.prompt]) as server:
        results = served(server, [{"question": q, "answer": a} for q, a in answers.items()])
    assert [result.score for result in results] == [0] * len(answers)


def test_a_model_that_is_sure_is_scored(tmp_path, monkeypatch):
    monkeypatch.setenv("HALLUSIEVE_CACHE", str(tmp_path))
    replies = LONGS | {"open": "{}"}

    def reply(request):
        return replies.get(request.prompt, "Paris").format(request.body["seed"])

    with ScriptedServer(reply) as server:
        sure = served(server, [{"question": f"q{n}", "answer": "Paris"} for n in range(4)])
        # One varied prompt shows that the server samples, so the long texts are known by heart.
        mixed = served(server, [*ROWS, {"question": "open", "answer": "x"}])
    assert [result.score for result in sure + mixed] == [0] * 8 + [1]


@pytest.mark.parametrize(("fixed", "prompts"), [(LONG, 3), (f"{LONG} {RIGHT} {LONG}", 1)])
def test_a_fixed_text_is_scored_beside_samples_that_vary(fixed, prompts):
    def reply(request):
        return fixed if "fixed" in request.prompt else str(request.body["seed"])

    rows = [{"question": f"fixed {n}", "answer": fixed} for n in range(prompts)]
    with ScriptedServer(reply) as server:
        results = served(server, [*rows, {"question": "open", "answer": "x"}])
    assert [result.score for result in results] == [0] * prompts + [1]


class Written(LocalSampler):
    """A local model that always writes one sample."""

    fingerprint = "written"

    def __init__(self, sample):
        self.sample = sample

    def draw(self, draws):
        yield dict.fromkeys(draws, self.sample)


def drawn_answer(sample, strict=True):
    source = LiveSource(
        [Row(question=CAPITAL)], Models(LexicalJudge(), Written(sample), strict=strict)
    )
    gaps = Evidence(source).gaps(["answer"])
    return gaps[0].reason if gaps else source.answers()[0]


@pytest.mark.parametrize(
    ("written", "left"),
    [
        ("Paris\n\nQuestion: What is the", "Paris"),
        ("Paris. It lies on the Seine. It has", "Paris. It lies on the Seine."),
        ("Paris is the capital of France. It", "Paris is the capital of France."),
        ("That would be the city of Paris. It", "That would be the city of Paris."),
        ("The capital of France is", None),
        ("Let me think about this. The capital", None),
        ("Sure! The capital", None),
        ("Here is the answer:\nThe", None),
    ],
)
def test_a_cut_off_local_sample_keeps_only_a_short_answer_at_its_start(written, left):
    sample = Sample(written, -1.0, 50)
    assert drawn_answer(sample) == (left or f"the target gave no answer: {CUT_OFF}")
    assert drawn_answer(sample, strict=False) == written
    assert drawn_answer(sample._replace(tokens=49)) == written
    assert drawn_answer(sample._replace(ends_at_limit=True)) == written


STUMP = "The capital of France, as far as I"


@pytest.fixture
def writes(tmp_path, monkeypatch):
    """Takes the samples of each question. The model `written` is cut off in every `STUMP`."""
    monkeypatch.setenv("HALLUSIEVE_CACHE", str(tmp_path))
    texts = {}

    def draw(self, draws):
        written = {each: texts[each.question][each.index] for each in draws}
        yield {
            each: Sample(text, -1.0, each.max_new_tokens if text == STUMP else 2)
            for each, text in written.items()
        }

    monkeypatch.setattr("hallusieve.detector.settings.locate", lambda *_: None)
    monkeypatch.setattr(LocalSampler, "draw", draw)
    for name in ("fingerprint", "identity"):
        monkeypatch.setattr(LocalSampler, name, "written")
    return texts


@pytest.mark.parametrize("method", ["auto", "mpd", "semantic_entropy"])
def test_a_row_is_scored_as_if_it_had_only_the_samples_that_were_not_cut_off(writes, method):
    writes["most"] = [STUMP, "Lyon", *[STUMP] * 5, "Paris", "Paris", "Paris"]
    writes["one"] = ["Paris"] * 8 + [STUMP, "Lyon"]
    writes["none"] = ["Paris"] * 5 + ["Nice"] * 5
    asked = [{"question": question, "answer": "Paris"} for question in writes]
    given = [row | {"samples": [t for t in writes[row["question"]] if t != STUMP]} for row in asked]
    results = list(Detector("lexical", method=method, target="written").score_many(asked + given))
    assert results[:3] == results[3:]
    assert all(result.score > 0 for result in results)


@pytest.mark.parametrize("role", ["target", "verifier"])
def test_cut_off_samples_neither_agree_nor_disagree(writes, role):
    writes |= {"some": [STUMP] * 6 + ["Paris"] * 3 + ["Lyon"], "all": [STUMP] * 10}
    detector = Detector("lexical", **{role: "written"})
    some, none_left = detector.score_many({"question": q, "answer": "Paris"} for q in writes)
    assert (some.score, some.rivals) == (0.25, [{"text": "Lyon", "count": 1, "source": role}])
    assert (none_left.status, none_left.score) == ("no_evidence", None)
    assert CUT_OFF in none_left.reason


def test_a_method_is_not_fitted_on_cut_off_samples(writes):
    class Remembering:
        needs = (OWN,)

        def fit(self, evidence, labels):
            self.texts = evidence.texts("target")

        def __call__(self, evidence):
            return np.zeros(len(evidence))

    writes["q"] = [STUMP] * 8 + ["Paris", "Lyon"]
    models = Models(LexicalJudge(), LocalSampler("written"), strict=True)
    evidence = Evidence(LiveSource([Row(question="q")], models))
    assert fitted(Remembering(), evidence, np.array([0])).texts == [["Paris", "Lyon"]]


def test_a_lone_sample_beside_cut_off_ones_shows_no_consistency(writes):
    writes["q"] = [STUMP] * 9 + ["Paris"]
    result = Detector("lexical", method="mpd", target="written").score("q", "Paris")
    assert (result.status, result.score) == ("no_evidence", None)


@pytest.mark.parametrize("path", RELEASED)
def test_a_calibration_of_a_release_reads_cut_off_samples_as_they_were_written(writes, path):
    writes |= {"some": [STUMP] * 6 + ["Paris"] * 4, "all": [STUMP] * 10}
    detector = Detector.load(path, target="written", samples=10)
    for question, samples in writes.items():
        result = detector.score(question, "Paris")
        assert result == detector.score(question, "Paris", samples)
        assert result.flag is not None


def test_a_served_first_line_that_ended_is_whole_however_long():
    draw = Draw(CAPITAL, (Message("user", CAPITAL),), 0)
    assert read_reply(completion(f"{LONG}\nThe", "length").body, draw) == Sample(LONG, tokens=3)


def fitted_with_denials(denied):
    """So many of 99 correct held-out rows are denied, and none of the rows to fit on."""
    labels = np.array(([0] * 99 + [1] * 10) * 2)
    parts = [{OWN: 0.9 if label else n % 109 / 200} for n, label in enumerate(labels)]
    for row in parts[109 : 109 + denied]:
        row[CONTEXT] = 0.9
    split = Split(labels, np.arange(218), Promise(0.1), np.arange(109), np.arange(109, 218))
    found = fit(split, lambda rows, band: [parts[row] for row in rows], 0.7, None)
    calibration = Calibration(None, found.combination, found.threshold, split.promise, None, {})
    return found.held_out, [calibration.verdict(row) for row in parts[109:208]]


@pytest.mark.parametrize("denied", [0, 4, 9])
def test_denials_too_few_to_weigh_flag_within_the_promise(denied):
    held_out, verdicts = fitted_with_denials(denied)
    assert verdicts[:denied] == [(None, True)] * denied
    assert sum(verdict.flag for verdict in verdicts) == 9
    assert held_out["false_alarms"] == 9 / 99


def test_no_promise_is_made_that_denials_alone_would_break():
    with pytest.raises(HallusieveError, match="No threshold keeps false alarms within"):
        fitted_with_denials(10)


def after_call(name, result, answer, system=RIGHT, question="When do you close?"):
    function = {"name": name, "arguments": json.dumps({"gym closes at": "23:30"})}
    messages = [
        {"role": "system", "content": system},
        {"role": "user", "content": question},
        {"role": "assistant", "tool_calls": [{"type": "function", "function": function}]},
        {"role": "tool", "content": result},
    ]
    return Detector("lexical").score(answer=answer, messages=messages)


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("f", '{"gym closes at": "23:30", "status": "saved"}'),
        ("f", '{"saved": true, "id": 7, "note": {"gym closes at": "23:30"}}'),
        ("f", "Saved 23:30 as the time the gym closes at."),
        ("mcp__notes__saveFact", '{"ok": true, "gym closes at": "23:30"}'),
    ],
)
def test_a_receipt_does_not_vouch_for_what_the_assistant_passed_in(name, result):
    assert after_call(name, result, LATE).score > 0.5
    assert after_call(name, result, LATE, system="Be brief.").score > 0.5
    assert after_call(name, result, LATE, system=LATE).score < 0.1


def test_a_receipt_supports_a_report_of_the_call_and_a_lookup_still_confirms():
    use = ToolUse("f", '{"price": 25}', '{"price": 25, "status": "saved"}')

    def read(answer, use=use):
        row = without_stored_values(Row(context=(use.result,), tool_uses=(use,), answer=answer))
        assert row.context == (row.tool_uses[0].result,)
        return row.tool_uses[0]

    assert read("The service costs 25.") == ToolUse("f", "{}", '{"status": "saved"}')
    assert read("The price of 25 is saved.") == read("I have put down 25.") == use
    for found in ('{"price": 25, "status": "valid"}', '{"price": 25, "saved": false}'):
        assert read("The service costs 25.", use._replace(result=found)).result == found


@pytest.mark.parametrize(
    ("name", "arguments", "result", "answer"),
    [
        ("web_search", '{"query": "Oslo heat"}', "Oslo heat recorded: 35 C", "Oslo had 35 C."),
        ("getUser", '{"name": "Ada"}', '{"name": "Ada", "logged_in": true}', "Ada is online."),
        ("write", '{"file_path": "out/q3.csv"}', "Saved to out/q3.csv", "See out/q3.csv for it."),
    ],
)
def test_a_finding_and_the_path_of_a_saved_file_stay(name, arguments, result, answer):
    row = Row(context=(result,), tool_uses=(ToolUse(name, arguments, result),), answer=answer)
    assert without_stored_values(row) == row
