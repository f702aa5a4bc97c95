import subprocess
import sys

import pytest

from hallusieve.judges.lexical import LexicalJudge
from hallusieve.records import Pair


@pytest.mark.parametrize(
    ("premise", "hypothesis", "f1"),
    [
        ("Marie Curie", "curie", 2 / 3),
        ("x x y", "x y y", 2 / 3),
        ("東京", "京都", 0.5),
        ("-", "?!", 0),
    ],
)
def test_verdict_is_token_f1(premise, hypothesis, f1):
    pair = Pair(premise, hypothesis, "The question does not count")
    assert next(LexicalJudge().compare([pair]))[pair] == pytest.approx((f1, 0, 1 - f1))


def test_it_needs_no_torch():
    code = "import sys, hallusieve.cli, hallusieve.judges.lexical, hallusieve.methods.anchored;"
    assert (
        subprocess.run([sys.executable, "-c", code + "sys.exit('torch' in sys.modules)"]).returncode
        == 0
    )
