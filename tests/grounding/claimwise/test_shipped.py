"""The shipped weights on the real backbone. The rows are model-written, and were not trained on."""

import pytest

from hallusieve import Detector
from hallusieve.grounding.shipped import checker_file
from hallusieve.methods.halluformer import HalluFormer

CONTEXT = [
    "The observatory opens at 7 pm on clear nights. Its telescope was built in Jena in 1911.",
    '{"tickets": {"adult": 12, "child": 5}, "currency": "EUR"}',
]


@pytest.fixture(scope="module")
def method():
    return HalluFormer()


@pytest.fixture
def detector(method):
    """Made for each test, so that it opens that test's empty store."""
    return Detector(method=method)


def test_what_ships_is_small():
    assert sum(path.stat().st_size for path in checker_file().parent.glob("*-*.*")) < 50e6


@pytest.mark.downloads
@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("The telescope was made in {} in 1911.", "Jena", "Vienna"),
        ("Of course! Doors open at 7 pm, and an adult ticket costs {} euros.", "12", "20"),
    ],
)
def test_a_changed_fact_is_marked_and_its_twin_passes(detector, answer, right, wrong):
    faithful, changed = (
        detector.score("Tell me about it.", answer.format(fact), context=CONTEXT)
        for fact in (right, wrong)
    )
    assert faithful.score < 0.5 < changed.score
    [span] = changed.spans
    marked = answer.format(wrong)[span["start"] : span["end"]].split()
    assert wrong in marked
    assert len(marked) < 6


@pytest.mark.downloads
@pytest.mark.parametrize(
    ("answer", "right"),
    [
        ("The telescope was made in Vienna in 1911.", "Jena"),
        ("An adult ticket costs 20 euros.", "12"),
        ("Of course! Doors open at 7 pm, and an adult ticket costs 20 euros.", "12"),
    ],
)
def test_the_evidence_has_the_right_value(detector, answer, right):
    [span] = detector.score("Tell me about it.", answer, context=CONTEXT).spans
    assert right in span["evidence"]


@pytest.mark.downloads
@pytest.mark.parametrize("answer", ["1958", "It was opened to the public in 1958."])
def test_the_evidence_is_not_the_source_of_the_wrong_value(detector, answer):
    context = (
        "The garden was laid out by a guild of weavers. It opened to the public in 1924. "
        "A storm destroyed its glasshouse in 1958. Entry is free."
    )
    [span] = detector.score("When did the garden open?", answer, context=context).spans
    assert span["evidence"] == "It opened to the public in 1924."


@pytest.mark.downloads
@pytest.mark.parametrize("context", [CONTEXT, []])
def test_a_refusal_claims_nothing(detector, context):
    refusal = "Sorry, I can't find anything about parking. Can I help with something else?"
    assert detector.score("Where do I park?", refusal, context=context).score < 0.5
    assert detector.score("Where do I park?", "Behind the bakery.", context=context).score > 0.5


@pytest.mark.downloads
@pytest.mark.parametrize(
    ("context", "answer"),
    [
        ([], "There is no parking."),
        ([], "Sorry, we don't offer parking."),
        (["No results found."], "Sorry, we don't offer parking."),
        pytest.param(
            ["No results found."],
            "There is no parking.",
            marks=pytest.mark.xfail(reason="the model takes finding nothing for there being none"),
        ),
    ],
)
def test_an_empty_search_supports_no_denial(detector, context, answer):
    assert detector.score("Where do I park?", answer, context=context).score > 0.5


@pytest.mark.downloads
@pytest.mark.parametrize(("judge", "method"), [(None, "halluformer"), ("lexical", "grounded")])
def test_it_is_the_default_unless_a_judge_is_chosen(judge, method):
    assert Detector(judge).score(answer="At 7 pm.", context=CONTEXT).method == method
