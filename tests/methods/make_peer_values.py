"""Writes peer_values.jsonl: seeded rows, each with the scores that other packages give it.

pip install --no-deps --target peers lm-polygraph==0.7.0 selfcheckgpt==0.1.7 \
    rouge_score absl-py six nltk
PYTHONPATH=peers python tests/methods/make_peer_values.py
"""

import json
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType, SimpleNamespace

import numpy as np
from rouge_score.rouge_scorer import RougeScorer

ROUGE = RougeScorer(["rouge1", "rougeL"])


def bare_packages():
    """The peers' own __init__ files import every model that they can run."""
    for name in ("lm_polygraph", "lm_polygraph.estimators", "lm_polygraph.utils", "selfcheckgpt"):
        package = ModuleType(name)
        package.__path__ = list(find_spec(name).submodule_search_locations)
        sys.modules[name] = package
    sys.modules["lm_polygraph.utils.common"] = SimpleNamespace(polygraph_module_init=lambda f: f)
    sys.modules["spacy"] = SimpleNamespace(load=lambda _: Words)


class Words(list):
    """In place of spaCy's tokenizer: these texts are one sentence of plain words."""

    def __init__(self, text):
        super().__init__(SimpleNamespace(text=word) for word in text.split())
        self.sents = [SimpleNamespace(text=text)]


def similarity(firsts, seconds, kind="rouge1"):
    return np.array([[ROUGE.score(a, b)[kind].fmeasure for b in seconds] for a in firsts])


def polygraph(module, name, **stats):
    estimator = getattr(import_module(f"lm_polygraph.estimators.{module}"), name)()
    return float(estimator({key: [value] for key, value in stats.items()})[0])


def peer_scores(answer, samples, answer_logprobs, sample_logprobs):
    sums, (to_answer,) = [sum(each) for each in sample_logprobs], similarity([answer], samples)
    own = {"greedy_log_likelihoods": answer_logprobs}
    unigrams = import_module("selfcheckgpt.modeling_ngram").UnigramModel()
    for text in (answer, *samples):
        unigrams.add(text)
    unigrams.train()
    density = polygraph(
        "semantic_density",
        "SemanticDensity",
        # lm-polygraph counts the answer as one more sample, unless it has no probability.
        greedy_log_likelihoods=[-np.inf],
        sample_log_probs=sums,
        sample_tokens=sample_logprobs,
        sample_texts=samples,
        concat_greedy_semantic_matrix_contra_forward=1 - to_answer,
        concat_greedy_semantic_matrix_neutral_forward=0 * to_answer,
    )
    return {
        "sequence_nll": polygraph("max_probability", "MaximumSequenceProbability", **own),
        "mean_nll": polygraph("perplexity", "Perplexity", **own),
        "cocoa": polygraph("cocoa", "CocoaMSP", **own, greedy_sentence_similarity=to_answer),
        "sar": polygraph(
            "sentence_sar",
            "SentenceSAR",
            sample_log_probs=sums,
            sample_sentence_similarity=similarity(samples, samples),
        ),
        "semantic_density": 1 + density,
        # SNNE has no package, so only its ROUGE-L is a peer's.
        "snne": -np.log(np.exp(similarity(samples, samples, "rougeL")).sum(1)).mean(),
        "selfcheck_unigram": unigrams.evaluate([answer])["doc_level"]["avg_max_neg_logprob"],
    }


def seeded_row(seed):
    random = np.random.default_rng(seed)
    colours = ["red", "green", "blue", "pale", "dark", "grey"]
    texts = [" ".join(random.choice(colours, random.integers(1, 9))) for _ in range(5)]
    logprobs = [(-random.exponential(size=len(text.split()))).round(3).tolist() for text in texts]
    return {
        "answer": texts[0],
        "samples": [*texts[1:], texts[1]],
        "answer_logprobs": logprobs[0],
        "sample_logprobs": [*logprobs[1:], logprobs[1]],
    }


if __name__ == "__main__":
    bare_packages()
    rows = [row | {"peers": peer_scores(**row)} for row in map(seeded_row, range(6))]
    lines = "".join(json.dumps(row) + "\n" for row in rows)
    Path(__file__).with_name("peer_values.jsonl").write_text(lines)
