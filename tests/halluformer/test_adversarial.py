import pytest
import torch
from torch.nn.functional import cross_entropy

from hallusieve.checkpoints import Checkpoint
from hallusieve.halluformer.adversarial import adversarial_loss
from hallusieve.halluformer.batches import pad
from hallusieve.halluformer.model import HalluFormer
from hallusieve.halluformer.settings import Architecture
from hallusieve.records import Row


def test_each_row_moves_by_a_share_of_the_mean_word_vector_up_its_own_slope():
    table = torch.nn.Embedding.from_pretrained(torch.tensor([[1.0, 0.0], [0.0, 3.0]]))
    slopes = torch.tensor([[[3.0, 0.0], [0.0, 4.0]], [[0.0, -0.1], [0.0, 0.0]]])

    def loss():
        return (table(torch.tensor([[0, 1], [1, 0]])) * slopes).sum()

    # The mean vector is 2 long, and the rows' slopes 5 and 0.1.
    assert adversarial_loss(loss, table, 0.25).item() == pytest.approx(14.7 + 0.5 * (5 + 0.1))
    assert loss().item() == pytest.approx(14.7)


@pytest.mark.parametrize(
    ("family", "longest"),
    [
        ("big_bird", 800),
        *((family, 40) for family in ("bert", "longformer", "roberta", "deberta-v2", "modernbert")),
    ],
)
def test_the_move_raises_the_loss_of_any_encoder_and_every_weight_learns(encoder, family, longest):
    model = HalluFormer(Checkpoint(encoder(family)), Architecture(max_length=longest + 20))
    rows = [Row(context=("c " * length,), question="q", answer="a b") for length in (longest, 3)]
    inputs = pad(model.format.encode(rows), pad_id=0)

    def loss():
        return cross_entropy(model(inputs), torch.tensor([0, 1]))

    moved = adversarial_loss(loss, model.encoder.get_input_embeddings(), 0.01)
    assert moved > loss()
    assert all(weight.grad is None for weight in model.parameters())
    moved.backward()
    assert all(weight.grad is not None for weight in model.parameters())
