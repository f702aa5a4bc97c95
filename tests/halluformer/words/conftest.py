import pytest

from hallusieve.halluformer.settings import WordDesign


@pytest.fixture(scope="session")
def design(tiny_models):
    backbone = tiny_models.classifier(
        "deberta-v2",
        num_hidden_layers=3,
        share_att_key=True,
        position_biased_input=False,
        norm_rel_ebd="layer_norm",
        position_buckets=16,
        type_vocab_size=0,
    )
    return WordDesign(backbone, None, [2], width=16, dropout=0.0)
