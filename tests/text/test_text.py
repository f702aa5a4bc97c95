import pytest

from hallusieve.text.normalising import answer_counts, normalise, question_key, words


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("The Eiffel Tower.", "eiffel  tower"),
        ("A dog!", "dog"),
        ("**Paris**", '"paris."'),
        ("Zoe\u0308", "Zoë"),
        ("New\u00a0York ", "new york"),
        ("東京 です。", "東京です"),
        ("ＡＢＣ", "abc"),
        ("it’s −5", "It's -5"),
    ],
)
def test_wordings_of_one_answer_are_merged(first, second):
    assert normalise(first) == normalise(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("3.5", "35"),
        ("-5", "5"),
        (".5", "5"),
        ("C", "C++"),
        ("C", "C#"),
        ("O-", "O+"),
        ("O-", "O"),
        ("vitamin A", "vitamin"),
        ("vitamin A deficiency", "vitamin deficiency"),
        ("A minor", "minor"),
        ("A", ""),
        ("10²", "102"),
        ("$5", "€5"),
        ("東京", "京都"),
        ("कम", "काम"),
    ],
)
def test_different_answers_stay_apart(first, second):
    assert normalise(first) != normalise(second)
    assert sorted(words(first)) != sorted(words(second))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,000 km", ["1000", "km"]),
        ("1990-1995", ["1990", "1995"]),
        ("the U.S.A.", ["usa"]),
        ("O'Neil's 5th", ["oneils", "5th"]),
        ("2020年の東京", ["2020", "年", "の", "東", "京"]),
        ("...", []),
    ],
)
def test_words(text, expected):
    assert words(text) == expected


def test_answers_are_counted_by_meaning():
    assert answer_counts(["Rome", "Paris", "paris."]) == [("Paris", 2), ("Rome", 1)]


def test_copies_of_a_question_share_a_key():
    assert question_key("Who’s there? ") == question_key("who's there")
