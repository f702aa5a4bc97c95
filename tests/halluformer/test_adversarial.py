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


@pytest.mark.parametrize("steepness", [1e-9, 1.0, 1e3])
def test_float16_moves_the_same_way_whether_slopes_are_faint_or_steep(steepness):
    torch.manual_seed(0)
    table, layer = torch.nn.Embedding(4, 16), torch.nn.Linear(16, 8)

    def move(in_float16):
        seen = []

        def loss():
            seen.append(table(torch.tensor([[0, 1], [2, 3]])))
            with torch.autocast("cpu", torch.float16, enabled=in_float16):
                return steepness * layer(seen[-1]).float().square().sum()

        adversarial_loss(loss, table, 0.25)
        return (seen[1] - seen[0]).flatten(1)

    assert torch.cosine_similarity(move(True), move(False)).min() > 0.99
