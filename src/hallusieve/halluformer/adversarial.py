"""Adversarial training on word vectors (Miyato et al., 2017), for when rows are few."""

from collections.abc import Callable, Sequence

import torch
from torch import nn
from torch.nn.functional import normalize

# Powers of two, which round nothing. The first is where PyTorch's own loss scaling starts.
_LOSS_SCALES = (2.0**16, 2.0**10, 2.0**4, 1.0)


def adversarial_loss(
    loss: Callable[[], torch.Tensor], embeddings: nn.Embedding, size: float
) -> torch.Tensor:
    """`loss` after each row's word vectors have moved in the direction that raises it most.

    A row's whole move is `size` times as long as the mean word vector.
    """
    # A list, because BigBird reads one batch in several calls.
    looked_up: list[torch.Tensor] = []

    def watch(module: nn.Module, ids: object, vectors: torch.Tensor) -> torch.Tensor:
        looked_up.append(vectors.detach().requires_grad_())
        return looked_up[-1].clone()

    with embeddings.register_forward_hook(watch):
        slopes = _scaled_slopes(loss(), looked_up)
    length = size * embeddings.weight.detach().norm(dim=1).mean()
    moves = (length * normalize(slope.flatten(1)).view_as(slope) for slope in slopes)
    with embeddings.register_forward_hook(lambda module, ids, vectors: vectors + next(moves)):
        return loss()


def _scaled_slopes(loss: torch.Tensor, vectors: list[torch.Tensor]) -> Sequence[torch.Tensor]:
    """As large as fits. `autograd.grad` bypasses loss scaling, so in float16 they would vanish."""
    for scale in _LOSS_SCALES:
        slopes = torch.autograd.grad(scale * loss, vectors, retain_graph=True)
        if all(slope.isfinite().all() for slope in slopes):
            break
    return slopes
