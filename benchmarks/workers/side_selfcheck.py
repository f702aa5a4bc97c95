"""The NLI variant of the selfcheckgpt package, on sentences that are already split."""

from functools import cache

from selfcheckgpt.modeling_selfcheck import SelfCheckNLI
from serving import serve


@cache
def loaded(checkpoint):
    checker = SelfCheckNLI(checkpoint)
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
