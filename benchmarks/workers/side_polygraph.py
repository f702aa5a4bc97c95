"""lm-polygraph: its matrix calculator, then three of its estimators."""

from functools import cache

from lm_polygraph.estimators import Eccentricity, EigValLaplacian, KernelLanguageEntropy
from lm_polygraph.stat_calculators import SemanticMatrixCalculator
from lm_polygraph.utils.deberta import MultilingualDeberta
from serving import serve

# Unlike its default wrapper, this one loads any architecture.
nli_model = cache(MultilingualDeberta)


def matrices(checkpoint, rows, estimators=()):
    calculator = SemanticMatrixCalculator(nli_model(checkpoint))
    given = {"sample_texts": [row["samples"] for row in rows]}

    def work():
        statistics = given | calculator(given, [row["question"] for row in rows], None)
        return {type(each).__name__: each(statistics) for each in estimators}

    return work


def scorers(checkpoint, rows):
    return matrices(checkpoint, rows, (EigValLaplacian(), Eccentricity(), KernelLanguageEntropy()))


serve({"matrices": matrices, "scorers": scorers})
