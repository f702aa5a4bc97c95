"""Putting a model on the best device, in the precision that suits it."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

import torch
from torch import Tensor
from torch.nn import functional

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.errors import HallusieveError

_PRECISIONS = ("float32", "float16", "bfloat16")
# Trained in bfloat16, these have activations beyond the range of float16.
_OVERFLOWING_FAMILIES = ("t5", "gemma", "switch_transformers")
_MOST_WORKERS = 4
Given = TypeVar("Given")
Made = TypeVar("Made")

# OpenMP's threads do not survive a fork, and a child that asks for them waits for ever.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


class Placement(NamedTuple):
    """`device` is a torch device, or "spread" for all GPUs together."""

    device: str
    precision: str

    def on_one_device(self) -> "Placement":
        """An encoder fits on one GPU, so there is nothing to spread."""
        return self._replace(device="cuda") if self.device == "spread" else self


def choose_placement(
    device: str, precision: str, *, generative: bool = False, model_type: str = ""
) -> Placement:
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
    overflows = any(family in model_type for family in _OVERFLOWING_FAMILIES)
    if precision == "auto":
        precision = _gpu_precision(generative, overflows) if on_gpu else "float32"
    if precision == "float16" and overflows:
        raise HallusieveError(
            f"A {model_type} model overflows in float16. Set its precision to auto, bfloat16 or "
            "float32."
        )
    if precision not in _PRECISIONS:
        raise HallusieveError(f"Unknown precision {precision!r}. Use auto or one of {_PRECISIONS}.")
    return Placement(device, precision)


def encoder_placement(device: str, precision: str) -> Placement:
    """As `choose_placement`, with bfloat16 on a CPU that has such instructions."""
    placement = choose_placement(device, precision)
    if (placement.device, precision) == ("cpu", "auto") and _has_bfloat16():
        return Placement("cpu", "bfloat16")
    return placement


def _has_bfloat16() -> bool:
    """Other CPUs only imitate it, more slowly than they compute in float32."""
    return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())


def _gpu_precision(generative: bool, overflows: bool) -> str:
    # Generators want the range of bfloat16, unless it is only emulated, and so slow.
    # Classifiers need the finer steps of float16.
    if generative and torch.cuda.is_bf16_supported(including_emulation=False):
        return "bfloat16"
    return "float32" if overflows else "float16"


def load_for_inference(checkpoint: Checkpoint, auto_class: str, placement: Placement) -> Any:
    dtype = getattr(torch, placement.precision)
    if placement.device == "spread":
        return checkpoint.model(auto_class, dtype=dtype, device_map="auto")
    return checkpoint.model(auto_class, dtype=dtype).to(placement.device)


def pack_linear_layers(model: Any, placement: Placement) -> None:
    if placement == ("cpu", "float32"):
        for module in model.modules():
            if type(module) is torch.nn.Linear:
                # The original weights stay, because model code reads them for their type and shape.
                module.forward = fast_linear(module.weight.detach(), module.bias)  # type: ignore


def side_by_side(
    work: Callable[[Given], Made], inputs: Sequence[Given], device: str
) -> Generator[Made, None, None]:
    """The results in order. A CPU's threads do more on separate inputs than together on one."""
    threads = torch.get_num_threads()
    workers = min(threads, len(inputs), _MOST_WORKERS) if device == "cpu" else 1
    if workers < 2:
        yield from map(work, inputs)
        return
    pool = ThreadPoolExecutor(workers, "model", torch.set_num_threads, (threads // workers,))
    try:
        yield from pool.map(work, inputs)
    finally:
        pool.shutdown(cancel_futures=True)
        # A worker's setting is also the one that every later thread starts with.
        torch.set_num_threads(threads)


def fast_linear(
    weight: Tensor, bias: Tensor | None, *, gelu: bool = False, usual_rows: int = 64
) -> Callable[[Tensor], Tensor]:
    """On a CPU through oneDNN, with the weights laid out for it once instead of on every call."""
    if weight.is_cpu and _packing_works(weight.dtype):
        return _packed(weight, bias, gelu, usual_rows)
    return plain_linear(weight, bias, gelu=gelu)


def plain_linear(
    weight: Tensor, bias: Tensor | None, *, gelu: bool = False
) -> Callable[[Tensor], Tensor]:
    """Gradients pass through this one."""
    return activated(partial(functional.linear, weight=weight, bias=bias), gelu)


def activated(product: Callable[[Tensor], Tensor], gelu: bool) -> Callable[[Tensor], Tensor]:
    if not gelu:
        return product
    return lambda input: functional.gelu(product(input))


def _packed(
    weight: Tensor, bias: Tensor | None, gelu: bool, usual_rows: int
) -> Callable[[Tensor], Tensor]:
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, usual_rows)
    after: tuple[str, list[float], str] = ("gelu", [], "none") if gelu else ("none", [], "")
    return lambda input: torch.ops.mkldnn._linear_pointwise(
        input.contiguous(), packed, bias, *after
    )


@cache
def _packing_works(dtype: torch.dtype) -> bool:
    """Those operators are private to PyTorch and absent from some builds, so try them first."""
    weight, inputs = torch.arange(32, dtype=dtype).view(4, 8), torch.ones(2, 3, 8, dtype=dtype)
    try:
        return torch.equal(_packed(weight, None, False, 64)(inputs), inputs @ weight.T)
    except (AttributeError, RuntimeError, TypeError):
        return False
