"""lm-polygraph: its calculators of statistics, then its estimators."""

from functools import cache

import torch
from lm_polygraph import WhiteboxModel
from lm_polygraph.estimators import (
    RAUQ,
    AttentionScore,
    Eccentricity,
    EigenScore,
    EigValLaplacian,
    KernelLanguageEntropy,
    MeanTokenEntropy,
)
from lm_polygraph.stat_calculators import (
    AttentionForwardPassCalculator,
    EntropyCalculator,
    GreedyProbsCalculator,
    SamplingGenerationCalculator,
    SemanticMatrixCalculator,
)
from lm_polygraph.utils.deberta import MultilingualDeberta
from lm_polygraph.utils.generation_parameters import GenerationParameters
from serving import serve
from transformers import AutoModelForCausalLM, AutoTokenizer

NEW_TOKENS = 50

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


@cache
def generator(checkpoint):
    """As ours, it samples with no top-k and stops at the end of the line."""
    tokenizer = AutoTokenizer.from_pretrained(checkpoint)
    # It needs the attention weights, which only this implementation gives.
    network = AutoModelForCausalLM.from_pretrained(
        checkpoint, dtype=torch.float32, attn_implementation="eager"
    )
    line_ends = [i for token, i in tokenizer.get_vocab().items() if "Ċ" in token]
    network.generation_config.eos_token_id = [tokenizer.eos_token_id, *line_ends]
    with torch.no_grad():
        network(**tokenizer("This pass brings the weights into memory.", return_tensors="pt"))
    parameters = GenerationParameters(top_k=0)
    return WhiteboxModel(network, tokenizer, generation_parameters=parameters, instruct=True)


def states_of_answers(checkpoint, chats, with_samples=False):
    model = generator(checkpoint)
    calculators = [GreedyProbsCalculator(), EntropyCalculator(), AttentionForwardPassCalculator()]
    estimators = [MeanTokenEntropy(), RAUQ(instruct=True), AttentionScore()]
    if with_samples:
        calculators.append(SamplingGenerationCalculator(samples_n=10))
        estimators.append(EigenScore())
    torch.manual_seed(0)

    def work():
        scores = {type(each).__name__: [] for each in estimators}
        # One at a time: in a batch, its RAUQ would get the first row's attention for every row.
        for chat in chats:
            statistics = {"model": model}
            for calculator in calculators:
                statistics |= calculator(statistics, [chat], model, NEW_TOKENS)
            for each in estimators:
                scores[type(each).__name__].extend(each(statistics))
        return scores

    return work


def states_with_samples(checkpoint, chats):
    return states_of_answers(checkpoint, chats, with_samples=True)


TASKS = matrices, scorers, states_of_answers, states_with_samples
serve({task.__name__: task for task in TASKS})
