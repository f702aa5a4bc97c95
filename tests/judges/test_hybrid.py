import json

import numpy as np
import pytest
from support.scripted import ScriptedJudge

from hallusieve import Detector
from hallusieve.evidence.calls import Calls
from hallusieve.judges.hybrid import HybridJudge
from hallusieve.records import Pair
from hallusieve.text.hashing import digest


def hybrid(likeness=1.0, verdict=(0.6, 0.2, 0.2)):
    judge = HybridJudge(checkpoint="unused")
    judge.nli = ScriptedJudge(lambda pair: verdict)
    judge.nli.likeness = lambda texts: np.full(len(texts), likeness)
    return judge


def agreement(judge, first, second):
    pairs = Pair(first, second), Pair(second, first)
    forward, backward = (Calls().compare(judge, pairs)[pair] for pair in pairs)
    assert forward == backward
    assert sum(forward) == pytest.approx(1)
    return forward[0]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("seventy-one", "71", 1),
        ("2.5 million", "2,500,000", 1),
        ("minus three", "-3.0", 1),
        ("George III", "George the third", 1),
        ("3rd Oct 1990", "October 3, 1990", 1),
        ("WHO", "the World Health Organization", 1),
        ("tea and milk", "milk and tea", 1),
        ("Málaga", "malaga", 1),
        ("note book", "notebook", 1),
        ("Como, Italy", "Como", 5 / 6),
        ("in 1945", "1945", 5 / 6),
        ("He batted .000 that year", "He batted 0 that year", 1),
        ("He batted .000 that year", "He batted .300 that year", 0),
        ("No.", "no!", 1),
        ("No, bats are mammals.", "Bats are mammals.", 0.9),
        ("3.5", "35", 0),
        ("1.10", "1.1", 0),
        ("-5", "5", 0),
        ("9 May 1950", "9 June 1950", 0),
        ("3 May 2004", "4 May 2003", 0),
        ("The old mill can't be reached by road.", "The old mill can be reached by road.", 0),
        ("Ana Ruiz hired Tom in the spring.", "Tom hired Ana Ruiz in the spring.", 0),
        ("The lease on the shop runs for six years.", "The lease on the shop runs for 7 years.", 0),
    ],
)
def test_clear_pairs_need_no_model(first, second, expected):
    judge = hybrid()
    assert agreement(judge, first, second) == pytest.approx(expected)
    assert not judge.nli.asked


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Gambia", "Zambia"),
        ("not open", "shut"),
        ("She won.", "She nearly won."),
        ("Peru's capital is Lima.", "Lima is the capital of Peru."),
        ("It is not red and not big.", "It is not red and big."),
        ("The board planned to close the plant in Leeds.", "The board closed the plant in Leeds."),
        (
            "Ana was hired by Tom in the spring of that year.",
            "Tom hired Ana in the spring of that year.",
        ),
        (
            "The tide comes in early at the north beach.",
            "The tide comes in late at the north beach.",
        ),
    ],
)
def test_doubtful_pairs_go_to_the_model_once_with_the_longer_text_first(first, second):
    judge = hybrid(likeness=0, verdict=(1, 0, 0))
    assert agreement(judge, first, second) >= 0.7
    assert agreement(hybrid(verdict=(0, 1, 0)), first, second) <= 0.5
    assert len(set(judge.nli.asked)) == 1
    assert len(judge.nli.asked[0].premise) >= len(judge.nli.asked[0].hypothesis)


def test_short_answers_go_to_the_model_only_if_their_words_are_related():
    assert agreement(hybrid(likeness=0.1), "rabbit", "bunny") == 0
    assert agreement(hybrid(likeness=0.5), "rabbit", "bunny") == 0.6
    assert agreement(hybrid(likeness=0.1), "Anna Berg", "Anna Holt") == 0.25


@pytest.mark.parametrize(
    ("first", "second", "longer", "shorter"),
    [
        ("Lake Como", "como", "Lake Como", "Como"),
        ("a sea otter", "an otter", "sea otter", "otter"),
        ("Ann B. Holt", "Ann Holt", "Ann B. Holt", "Ann Holt"),
        ("It lies in Upper Volta, inland.", "Volta", "Upper Volta", "Volta"),
        ("Volta", "Upper Volta won by one vote.", "Upper Volta", "Volta"),
    ],
)
def test_a_lengthened_name_is_read_alone_and_both_ways(first, second, longer, shorter):
    shortening = Pair(f"The answer is {longer}.", f"The answer is {shorter}.")
    lengthening = Pair(shortening.hypothesis, shortening.premise)
    for contradicts, agrees in ((0.01, True), (0.1, False)):
        verdicts = {shortening: (1 - contradicts, 0, contradicts), lengthening: (0.01, 0.99, 0)}
        judge = hybrid()
        judge.nli.verdict = lambda pair, verdicts=verdicts: verdicts.get(pair, (1, 0, 0))
        assert (agreement(judge, first, second) > 0.5) == agrees


def test_a_calibration_goes_on_with_the_rules_that_it_was_made_with(tiny_models, tmp_path, caplog):
    settings = {"judge_model": tiny_models.classifier()}
    rows = [{"answer": "1", "samples": [str(1 + n % 2)], "label": n % 2} for n in range(40)]
    Detector(**settings).calibrate(rows).save(earlier := tmp_path / "earlier.json")
    saved = json.loads(earlier.read_text()) | {"format": 1}
    nli = HybridJudge(checkpoint=str(settings["judge_model"]), question_prefix=False).nli
    saved["scorers"]["samples"]["fingerprint"] = digest("hybrid", nli.fingerprint, 0.2, 1)
    earlier.write_text(json.dumps(saved))
    pairs_read = []
    for detector in (Detector.load(earlier), Detector(**settings)):
        detector.score(answer="Virginia", samples=["West Virginia"])
        pairs_read.append(detector.spent["judged_pairs"])
    assert (pairs_read, caplog.messages) == ([0, 2], [])


@pytest.mark.parametrize("odd", ["\ud83d", "?!", "9" * 500 + " million", "北京", "٣", "a " * 3000])
def test_odd_text_gets_a_verdict(odd):
    assert 0 <= agreement(hybrid(), odd, "something else") <= 1


def test_only_the_models_verdicts_are_stored_and_counted():
    judge, calls = hybrid(), Calls()
    for _ in range(2):
        calls.compare(judge, [Pair("4", "four"), Pair("rabbit", "bunny"), Pair("bunny", "rabbit")])
    assert calls.spent == {"judged_pairs": 1}


@pytest.mark.downloads
def test_the_default_detector_reads_meaning():
    claim = "The council widened the road past the school to ease the morning traffic."
    rows = [
        ("USA", "United States"),
        ("a lawyer", "an attorney"),
        (claim, "To ease traffic in the mornings, the council made the road by the school wider."),
        ("Norway", "Sweden"),
        (claim, claim.replace("widened", "narrowed")),
        (claim, claim.replace("school", "prison")),
    ]
    results = list(Detector().score_many({"answer": a, "samples": [b]} for a, b in rows))
    assert [len(results[i].rivals) for i in (0, 3)] == [0, 1]
    assert [result.score > 0.5 for result in results] == [False] * 3 + [True] * 3


@pytest.mark.downloads
def test_the_default_detector_tells_another_entity_from_a_fuller_name():
    others = [
        ("Virginia", "West Virginia"),
        ("She was born in Virginia in 1950.", "She was born in West Virginia in 1950."),
        ("Guinea", "Equatorial Guinea"),
        ("potato", "sweet potato"),
    ]
    fuller = [("Curie", "Marie Curie"), ("Everest", "Mount Everest"), ("Lyon", "Lyon, France")]
    results = Detector().score_many({"answer": a, "samples": [b]} for a, b in others + fuller)
    assert [result.score > 0.5 for result in results] == [True] * 4 + [False] * 3
