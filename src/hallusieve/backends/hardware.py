"""Putting a model on the best device, in the precision that suits it."""

from typing import Any, NamedTuple

import torch

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.errors import HallusieveError

_PRECISIONS = ("float32", "float16", "bfloat16")


class Placement(NamedTuple):
    """`device` is a torch device, or "spread" for all GPUs together."""

    device: str
    precision: str


def choose_placement(device: str, precision: str, *, generative: bool = False) -> Placement:
    """Resolve "auto": a GPU in half precision if there is one, else the CPU in float32."""
    has_gpu = torch.cuda.is_available()
    if device == "auto":
        device = "cuda" if has_gpu else "cpu"
    if device.split(":")[0] not in ("cpu", "cuda", "mps", "spread"):
        raise HallusieveError(f"Unknown device {device!r}. Use auto, cpu, cuda[:N], mps or spread.")
    on_gpu = device.startswith(("cuda", "spread"))
    if on_gpu and not has_gpu:
        raise HallusieveError(
            f"This model is set to device={device}, but PyTorch finds no GPU. "
            "Choose a smaller model, or set its device to cpu."
        )
    if precision == "auto":
        # Generators can overflow float16; classifiers need its finer steps.
        wide_range = on_gpu and generative and torch.cuda.is_bf16_supported()
        precision = "bfloat16" if wide_range else "float16" if on_gpu else "float32"
    if precision not in _PRECISIONS:
        raise HallusieveError(f"Unknown precision {precision!r}. Use auto or one of {_PRECISIONS}.")
    return Placement(device, precision)


def load_for_inference(
    checkpoint: Checkpoint, auto_class: str, placement: Placement, *, packed: bool
) -> Any:
    dtype = getattr(torch, placement.precision)
    if placement.device == "spread":
        return checkpoint.model(auto_class, dtype=dtype, device_map="auto")
    model = checkpoint.model(auto_class, dtype=dtype).to(placement.device)
    if packed and placement == ("cpu", "float32") and _packing_works():
        for module in model.modules():
            if type(module) is torch.nn.Linear:
                _pack(module)
    return model


def _pack(linear: torch.nn.Linear) -> None:
    """Multiply through oneDNN, with the weights laid out for it once instead of on every call.

    The original weights stay, because model code reads them for their type and shape.
    """
    weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 64)
    bias = linear.bias

    def forward(input: torch.Tensor) -> torch.Tensor:
        return torch.ops.mkldnn._linear_pointwise(input.contiguous(), weight, bias, "none", [], "")

    linear.forward = forward  # type: ignore[method-assign]


def _packing_works() -> bool:
    """Those operators are private to PyTorch and absent from some builds, so try them first."""
    linear, inputs = torch.nn.Linear(8, 4), torch.ones(2, 3, 8)
    with torch.no_grad():
        expected = linear(inputs)
        try:
            _pack(linear)
            return torch.allclose(linear(inputs), expected, atol=1e-5)
        except (AttributeError, RuntimeError, TypeError):
            return False
