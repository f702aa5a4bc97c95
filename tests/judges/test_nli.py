import numpy as np
import pytest
import torch
import transformers
from support.tiny_models import tiny_tokenizer

from hallusieve.errors import HallusieveError
from hallusieve.judges.label_order import output_classes
from hallusieve.judges.nli import NliJudge
from hallusieve.judges.windows import combine, windows
from hallusieve.records import Pair

PAIRS = [
    Pair("a b c"[: 2 * n + 1], "d e f g h i"[: 2 * k + 1], "x y")
    for n in range(3)
    for k in range(6)
]


def verdicts(judge, pairs):
    judged = {pair: triple for batch in judge.compare(pairs) for pair, triple in batch.items()}
    return np.array([judged[pair] for pair in pairs])


def plain_probabilities(folder, pairs):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    texts = [(f"{p.question} {p.premise}", f"{p.question} {p.hypothesis}") for p in pairs]
    with torch.no_grad():
        logits = torch.cat([model(**tokenizer(*two, return_tensors="pt")).logits for two in texts])
    return logits.softmax(-1).numpy()


@pytest.mark.parametrize("model_type", ["bert", "roberta", "deberta-v2", "electra", "distilbert"])
def test_batches_and_shortcuts_match_the_model_run_pair_by_pair(tiny_models, model_type):
    folder = tiny_models.classifier(model_type)
    expected = plain_probabilities(folder, PAIRS)[:, [1, 2, 0]]
    assert expected.std(0).max() > 0.01
    np.testing.assert_allclose(
        verdicts(NliJudge(folder, batch_tokens=70), PAIRS), expected, atol=1e-5
    )


@pytest.mark.parametrize(("buckets", "batch_tokens"), [(-1, 70), (6, 1), (6, 70), (64, 999)])
def test_deberta_without_padding_gives_the_same_verdicts(tiny_models, buckets, batch_tokens):
    folder = tiny_models.deberta_v3(position_buckets=buckets)
    judge = NliJudge(folder, batch_tokens=batch_tokens)
    expected = plain_probabilities(folder, PAIRS)[:, [1, 2, 0]]
    assert expected.std(0).max() > 0.01
    np.testing.assert_allclose(verdicts(judge, PAIRS), expected, atol=1e-5)
    assert bool(judge._encoder._deberta) == (buckets > 0)


def test_deberta_in_half_precision_is_close_to_float32(tiny_models):
    folder = tiny_models.deberta_v3()
    half, full = (verdicts(NliJudge(folder, precision=p), PAIRS) for p in ("bfloat16", "float32"))
    assert 0 < abs(half - full).mean() < 0.02


def test_the_last_layer_finishes_only_the_first_token(tiny_models):
    judge, widths = NliJudge(tiny_models.classifier()), []
    for layer in judge._encoder.model.base_model.encoder.layer:
        layer.intermediate.register_forward_hook(lambda _, __, out: widths.append(out.shape[1]))
    verdicts(judge, PAIRS[:1])
    assert widths == [9, 1]


def test_a_two_class_head_has_no_neutral(tiny_models):
    folder = tiny_models.classifier(labels=("not_entailment", "entailment"))
    other, entail = plain_probabilities(folder, PAIRS).T
    expected = np.stack([entail, 0 * entail, other], 1)
    np.testing.assert_allclose(verdicts(NliJudge(folder), PAIRS), expected, atol=1e-5)


@pytest.mark.parametrize(
    ("own", "given", "expected"),
    [
        (["CONTRADICTION", "NEUTRAL", "ENTAILMENT"], None, [2, 1, 0]),
        (["entailment", "contradiction"], None, [0, 2]),
        (["LABEL_0", "LABEL_1", "LABEL_2"], ["neutral", "entail", "contradict"], [1, 0, 2]),
        (["LABEL_0", "LABEL_1"], {"LABEL_1": "entailment", 0: "contradiction"}, [2, 0]),
    ],
)
def test_label_order_is_read_from_names(own, given, expected):
    assert output_classes("model", dict(enumerate(own)), given) == expected


@pytest.mark.parametrize(
    ("own", "given"),
    [
        (["LABEL_0", "LABEL_1", "LABEL_2"], None),
        (["NEGATIVE", "neutral", "POSITIVE"], None),
        (["LABEL_0", "LABEL_1", "LABEL_2"], ["entailment", "contradiction"]),
        (["LABEL_0", "LABEL_1"], ["entailment", "entailment"]),
    ],
)
def test_unclear_labels_are_refused(own, given):
    with pytest.raises(HallusieveError, match=r"judge\.labels"):
        output_classes("model", dict(enumerate(own)), given)


def test_whatever_changes_the_output_changes_the_fingerprint(tiny_models):
    folder = tiny_models.classifier()
    judges = [
        NliJudge(folder),
        NliJudge(tiny_models.classifier(seed=1)),
        NliJudge(folder, precision="bfloat16"),
        NliJudge(folder, max_length=32),
        NliJudge(folder, question_prefix=False),
        NliJudge(folder, labels=["entailment", "neutral", "contradiction"]),
    ]
    assert len({judge.fingerprint for judge in judges}) == len(judges)
    assert NliJudge(folder, batch_tokens=9).fingerprint == judges[0].fingerprint
    assert not any("_encoder" in vars(judge) for judge in judges)


def test_a_gpu_gets_half_precision(tiny_models, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert NliJudge(tiny_models.classifier())._placement == ("cuda", "float16")


@pytest.mark.parametrize("model_type", ["bert", "roberta"])
def test_answers_behind_a_long_question_still_count(tiny_models, model_type):
    pairs = [Pair("a", hypothesis, "x " * 500) for hypothesis in "bc"]
    first, second = verdicts(NliJudge(tiny_models.classifier(model_type)), pairs)
    assert abs(first - second).max() > 1e-4


@pytest.mark.parametrize(("premise", "hypothesis"), [(100, 3), (3, 100), (70, 90)])
def test_long_answers_are_cut_into_parts_that_fit_and_lose_nothing(premise, hypothesis):
    tokenizer = tiny_tokenizer()
    texts = [" ".join(str(i % 49) for i in range(length)) for length in (premise, hypothesis)]
    grid = windows(Pair(*texts, "x"), tokenizer, 32)
    assert "".join(part for part, _ in grid[0]) == texts[0]
    assert "".join(row[0][1] for row in grid) == texts[1]
    assert all(len(tokenizer(*two)["input_ids"]) <= 32 for row in grid for two in row)


def test_the_least_supported_part_of_the_hypothesis_decides():
    backed, doubtful, denied = [0.9, 0.1, 0], [0.3, 0.2, 0.5], [0, 0, 1]
    assert combine(np.array([[denied, backed], [doubtful, denied]])).tolist() == doubtful


def test_odd_text_is_judged(tiny_models):
    pairs = [Pair("a \ud83d", "[SEP] b", ""), Pair("a " * 200, "b " * 200, "")]
    np.testing.assert_allclose(verdicts(NliJudge(tiny_models.classifier()), pairs).sum(1), 1)


@pytest.mark.downloads
def test_a_real_model_tells_a_paraphrase_from_a_contradiction():
    question = "Which city is the capital of France?"
    pairs = [Pair("It is Paris.", "Paris", question), Pair("Paris", "Lyon", question)]
    judge = NliJudge("cross-encoder/nli-MiniLM2-L6-H768")
    assert verdicts(judge, pairs).argmax(1).tolist() == [0, 2]
