"""Seeded text of the kinds that break parsers: pieces of numbers, markup and any code point."""

import random

_PIECES = """
. , - + % $ ' ’ " ( ) [ ] * ** # : ; ! ? / \\ _ ` { } {0} %s <think> </think> </s> [SEP]
0 00 .0 .000 -.0 1 7 10 100 1000000 3.5 1,000 1e9 1e999 1st 2nd 5km nan inf ² ½ ٣ ３ Ⅷ ① ii xx
minus zero one twenty hundred million billion point half dozen third a an the of is it that and or
no not n't can't won't never 's May oct St. B. U.S. West Lake Anna C++ O- Passage who yes
ß İ ſ ǅ ﬁ K é \u0301 北 京 ー ก 😀 \ud83d \udc00 \0 \x1b \u200b \u200d \ufeff \u00ad \u202e"""
_GAPS = ("", "", "", " ", " ", " ", " ", "\n", "\n\n", "\t", "\r\n", "\u00a0", "\u2028", "\x1c")


def odd_texts(count, seed=0):
    draws, pieces = random.Random(seed), _PIECES.split()

    def piece():
        if draws.random() < 0.1:
            return chr(draws.randrange(draws.choice((0x100, 0x3000, 0x110000))))
        return draws.choice(pieces) * draws.choice((1,) * 18 + (2, 30))

    lengths = draws.choices((0, 1, 2, 3, 5, 12, 40), (1, 10, 20, 20, 20, 10, 2), k=count)
    return ["".join(piece() + draws.choice(_GAPS) for _ in range(n)) for n in lengths]


def odd_pairs(count, seed=0):
    """Unrelated texts, and texts that differ by an added or a moved part, as answers do."""
    firsts, seconds = odd_texts(count, seed), odd_texts(count, seed + 1)
    shapes = (("{0}", "{1}"), ("{0}", "{0} {1}"), ("{1} {0}", "{0}"), ("{0} {1}", "{1} {0}"))
    return [
        tuple(side.format(*texts) for side in shapes[i % len(shapes)])
        for i, texts in enumerate(zip(firsts, seconds, strict=True))
    ]
