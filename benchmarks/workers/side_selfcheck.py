"""The NLI variant of the selfcheckgpt package, on sentences that are already split."""

from functools import cache

from selfcheckgpt import modeling_selfcheck
from serving import serve
from transformers import AutoTokenizer

# Its own tokenizer is a slower one, and needs a file that the shared checkpoint lacks.
modeling_selfcheck.DebertaV2Tokenizer = AutoTokenizer


@cache
def loaded(checkpoint):
    checker = modeling_selfcheck.SelfCheckNLI(checkpoint)
    checker.predict(["It is ready."], ["The model is loaded."])
    return checker


def paragraphs(checkpoint, rows):
    checker = loaded(checkpoint)

    def work():
        for row in rows:
            checker.predict(row["sentences"], row["samples"])
        return {}

    return work


serve({"paragraphs": paragraphs})
