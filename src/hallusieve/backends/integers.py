"""Linear layers in 8-bit integers, which a CPU multiplies about twice as fast as float32.

A few channels of a transformer are far larger than the rest, and would leave those few steps. So
inputs and weights are first rotated alike, which spreads the large channels and keeps the product
(Ashkboos et al., arXiv 2404.00456). Each token has a scale of its own, so no text affects another.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor

from hallusieve.backends.hardware import Placement, activated, encoder_placement
from hallusieve.errors import HallusieveError

INTEGERS = Placement("cpu", "int8")
_BLOCK = 64
# Without VNNI instructions, two products are summed in 16 bits. Larger weights would overflow that
# often enough to lose more than their finer steps gain.
_WEIGHT_STEPS, _INPUT_STEPS, _INPUT_ZERO = 80, 127, 128


def integer_placement(device: str, precision: str) -> Placement:
    """As `encoder_placement`, with int8 on a CPU that has no instructions for bfloat16."""
    placement = encoder_placement(device, "float32" if precision == "int8" else precision)
    if precision in ("auto", "int8") and placement == ("cpu", "float32") and _integers_work():
        return INTEGERS
    if precision == "int8":
        raise HallusieveError(
            "The precision int8 needs the device cpu, and a PyTorch that is built with oneDNN."
        )
    return placement


def integer_linear(
    weight: Tensor, bias: Tensor, *, gelu: bool = False
) -> Callable[[Tensor], Tensor]:
    """For inputs shaped (token, channel). No gradient passes through it."""
    return activated(_product(weight, bias), gelu)


def teachable_integer_linear(
    weight: Tensor, bias: Tensor, *, gelu: bool = False
) -> Callable[[Tensor], Tensor]:
    """Gradients pass through this one, in integers too."""
    back = _product(weight.T, torch.zeros(weight.shape[1]))
    return activated(partial(_ThereAndBack.apply, _product(weight, bias), back), gelu)


class _ThereAndBack(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, there: Any, back: Any, input: Tensor) -> Tensor:
        context.back = back
        return there(input)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[None, None, Tensor]:
        return None, None, context.back(gradient)


def _product(weight: Tensor, bias: Tensor) -> Callable[[Tensor], Tensor]:
    weight = _rotated(weight)
    steps = _steps(weight, _WEIGHT_STEPS)
    packed = torch.ops.onednn.qlinear_prepack((weight / steps).round().to(torch.int8), None)
    of_weights = packed, steps.flatten(), torch.zeros(len(weight), dtype=torch.long)

    def product(input: Tensor) -> Tensor:
        input = _rotated(input)
        own_steps = _steps(input, _INPUT_STEPS)
        # The cast rounds down.
        integers = input.div_(own_steps).add_(_INPUT_ZERO + 0.5).to(torch.uint8)
        result = torch.ops.onednn.qlinear_pointwise(
            integers, 1.0, _INPUT_ZERO, *of_weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(bias, result, own_steps, out=result)

    return product


@cache
def _integers_work() -> bool:
    """Those operators are private to PyTorch and absent from some builds, so try them first."""
    weight = torch.arange(32.0).view(4, 8)
    try:
        found = _product(weight, torch.zeros(4))(weight)
    except (AttributeError, RuntimeError, TypeError):
        return False
    return torch.allclose(found, weight @ weight.T, rtol=0.1)


def _steps(rows: Tensor, count: int) -> Tensor:
    largest = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True))
    return largest.clamp_(min=1e-30) / count


def _rotated(rows: Tensor) -> Tensor:
    block = min(_BLOCK, rows.shape[1] & -rows.shape[1])
    return (rows.reshape(-1, block) @ _rotation(block)).view(rows.shape)


@cache
@torch.inference_mode(False)
def _rotation(size: int) -> Tensor:
    """A Hadamard matrix. The signs keep it from gathering what all channels share into one."""
    matrix = torch.ones(1, 1)
    while len(matrix) < size:
        matrix = torch.kron(matrix, torch.tensor([[1.0, 1.0], [1.0, -1.0]]))
    signs = torch.randint(2, (size, 1), generator=torch.Generator().manual_seed(0)) * 2 - 1
    return signs * matrix / size**0.5
