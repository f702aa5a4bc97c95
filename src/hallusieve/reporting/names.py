"""What methods, models, columns and settings are called in a paper."""

import re

_NAMES = {
    "mpd": "MPD",
    "mpd_cross": "Cross MPD",
    "semantic_entropy": "Semantic entropy",
    "semantic_entropy_weighted": "Weighted sem. entropy",
    "num_sets": "Number of sets",
    "eigv": "EigV",
    "kle": "KLE",
    "kle_matern": "KLE, Matérn",
    "kle_full": "KLE, full",
    "kle_clusters": "KLE, clusters",
    "gcn_self": "GCN, self",
    "gcn_cross": "GCN, cross",
    "gcn_anchored": "GCN, anchored",
    "best_self": "Best self-consistency",
    "two_stage": "Two-stage",
    "selfcheck_nli": "SelfCheck NLI",
    "selfcheck_prompt": "SelfCheck prompt",
    "selfcheck_unigram": "SelfCheck unigram",
    "sequence_nll": "Sequence NLL",
    "mean_nll": "Mean NLL",
    "cocoa": "CoCoA",
    "sar": "SAR",
    "snne": "SNNE",
    "p_true": "P(True)",
    "eigenscore": "EigenScore",
    "rauq": "RAUQ",
    "saplma": "SAPLMA",
    "lookback_lens": "Lookback Lens",
    "halluformer": "HalluFormer",
    "triviaqa": "TriviaQA",
    "trivia_qa": "TriviaQA",
    "truthfulqa": "TruthfulQA",
    "simpleqa": "SimpleQA",
    "nq": "NQ",
    "squad": "SQuAD",
    "squad_swapped": "SQuAD, swapped",
    "multinli": "MultiNLI",
    "multinli_large": "MultiNLI, whole test",
    "multinli_with_neutral": "MultiNLI with neutral",
    "multinli_validation": "MultiNLI, validation",
    "multinli_with_neutral_validation": "MultiNLI with neutral, validation",
    "ragtruth_qa": "RAGTruth QA",
    "ragtruth_summary": "RAGTruth summary",
    "ragtruth_summary_all": "RAGTruth summary, all",
    "lfqa": "LFQA",
    "lfqa_all": "LFQA, all",
    "anah": "ANAH",
    "authorlabels_nq": "NQ",
    "authorlabels_squad": "SQuAD",
    "authorlabels_trivia_qa": "TriviaQA",
    "tokenlogprob_nq": "NQ with log-probabilities",
    "longform_factscore": "FActScore",
    "gsm8k": "GSM8K",
    "svamp": "SVAMP",
    "wikibio": "WikiBio",
    "sac3": "SAC3",
    "llama2_7b": "Llama-2-7B",
    "llama2_13b": "Llama-2-13B",
    "llama3_70b": "Llama-3-70B",
    "llama32_3b": "Llama-3.2-3B",
    "llama33_70b": "Llama-3.3-70B",
    "mistral_24b": "Mistral-24B",
    "mixtral_8x7b": "Mixtral-8x7B",
    "smollm2_135m": "SmolLM2-135M",
    "smollm2_360m": "SmolLM2-360M",
    "flan_t5_base": "Flan-T5-base",
    "roberta": "RoBERTa",
    "roberta_decay": "RoBERTa, decaying rate",
    "modernbert": "ModernBERT",
    "modernbert_untrained": "ModernBERT, untrained",
    "minilm": "MiniLM",
    "minilm_untrained": "MiniLM, untrained",
    "nli_deberta_frozen": "NLI DeBERTa, frozen",
    "nli_deberta_large": "NLI DeBERTa-large",
    "uqlm": "uqlm",
    "auc_pr": "AUC-PR",
    "auc_pr_trapezoid": "AUC-PR",
    "dataset": "Data set",
    "lambda": "λ",
    "seed_mean": "Mean of seeds",
    "seed_sd": "SD of seeds",
    "sampling.samples": "Samples",
    "sampling.verifier_samples": "Verifier samples",
    "evaluation.fit_rows": "Rows fitted on",
    "labels.rule": "Label rule",
    "limit": "Questions",
}
_CAPITALS = re.compile(r"\b(auroc|aurac|prr|f1|nli|llm|cpu|mb|gflops)\b")


def readable_name(text: str) -> str:
    """Also of each name in a list or a difference. Paths, ids and sentences stay as they are."""
    first, *rest = re.split(r"(, |: | - )", text)
    return _one_name(first) + "".join(map(_later_name, rest))


def readable_title(title: str) -> str:
    return re.sub(r"[^\s,:]+", lambda word: _later_name(word[0]), title)


def heading(column: str) -> str:
    """Of a table's column, or of a setting with its dotted key."""
    if match := re.fullmatch(r"gain_over_(.+)", column):
        return f"Gain over {_one_name(match[1])}"
    if match := re.fullmatch(r"(auroc|aurac|auc_pr|prr|f1|precision|recall)_gain", column):
        return f"Δ {_one_name(match[1])}"
    if column in _NAMES or "." not in column:
        name = _one_name(column.removesuffix("_s"))
        return f"{name} (s)" if column.endswith("_s") else name
    *sections, last = column.split(".")
    owner = sections[1] if sections[0] == "method" and sections[1:] else sections[0]
    is_plain = owner in ("sampling", "evaluation", "halluformer", "trainer")
    return _one_name(last) if is_plain else f"{_one_name(owner)} {last.replace('_', ' ')}"


def in_sentence(column: str) -> str:
    """The heading, with only a name's capitals."""
    return re.sub(r"^[A-Z][a-z-]*(?= |$)", lambda word: word[0].lower(), heading(column))


def _later_name(name: str) -> str:
    return _one_name(name) if "_" in name or name in _NAMES else name


def _one_name(name: str) -> str:
    if name in _NAMES or not re.fullmatch(r"[a-z][a-z0-9_]*(?:e-\d+)?", name):
        return _NAMES.get(name, name)
    words = _CAPITALS.sub(lambda match: match[0].upper(), name.replace("_", " "))
    return words[0].upper() + words[1:]
