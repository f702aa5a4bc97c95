import pytest
import torch

from hallusieve.halluformer.adversarial import adversarial_loss


def test_each_row_moves_by_a_share_of_the_mean_word_vector_up_its_own_slope():
    table = torch.nn.Embedding.from_pretrained(torch.tensor([[1.0, 0.0], [0.0, 3.0]]))
    slopes = torch.tensor([[[3.0, 0.0], [0.0, 4.0]], [[0.0, -0.1], [0.0, 0.0]]])

    def loss():
        return (table(torch.tensor([[0, 1], [1, 0]])) * slopes).sum()

    # The mean vector is 2 long, and the rows' slopes 5 and 0.1.
    assert adversarial_loss(loss, table, 0.25).item() == pytest.approx(14.7 + 0.5 * (5 + 0.1))
    assert loss().item() == pytest.approx(14.7)
