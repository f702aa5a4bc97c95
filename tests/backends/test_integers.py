import pytest
import torch
from torch.nn.functional import gelu, linear

from hallusieve.backends import hardware, integers
from hallusieve.backends.integers import (
    INTEGERS,
    integer_linear,
    integer_placement,
    teachable_integer_linear,
)
from hallusieve.errors import HallusieveError


def layer(width=192):
    torch.manual_seed(0)
    return torch.randn(96, width) / width**0.5, torch.randn(96), torch.randn(24, width)


def error(found, expected):
    return float(((found - expected).norm(dim=1) / expected.norm(dim=1)).max())


@pytest.mark.parametrize("width", [192, 24, 7])
def test_a_product_in_integers_is_close_to_the_exact_one(width):
    weight, bias, inputs = layer(width)
    exact = linear(inputs, weight, bias)
    assert 0 < error(integer_linear(weight, bias)(inputs), exact) < 0.02
    assert error(integer_linear(weight, bias, gelu=True)(inputs), gelu(exact)) < 0.02


def test_a_huge_channel_does_not_drown_the_others():
    weight, bias, inputs = layer()
    inputs[:, 5], weight[:, 5] = 100, weight[:, 5] / 100
    # Without the rotation, the others would have about one step each, and an error of 0.2.
    assert error(integer_linear(weight, bias)(inputs), linear(inputs, weight, bias)) < 0.1


def test_a_token_is_not_affected_by_those_beside_it():
    weight, bias, inputs = layer()
    product = integer_linear(weight, bias)
    together = product(torch.cat([inputs, 1000 * inputs, 0 * inputs]))
    torch.testing.assert_close(together[:24], product(inputs))
    torch.testing.assert_close(together[48:], bias.expand(24, -1))


def test_tiny_gradients_pass_back_in_integers():
    weight, bias, inputs = layer()
    inputs.requires_grad_()
    slopes = 1e-9 * torch.randn(24, 96)
    results = teachable_integer_linear(weight, bias)(inputs), linear(inputs, weight, bias)
    [found], [expected] = (torch.autograd.grad(each, inputs, slopes) for each in results)
    assert error(found, expected) < 0.02


@pytest.mark.parametrize(
    ("precision", "has_bfloat16", "works", "chosen"),
    [
        ("auto", False, True, "int8"),
        ("auto", True, True, "bfloat16"),
        ("auto", False, False, "float32"),
        ("int8", True, True, "int8"),
        ("float32", False, True, "float32"),
    ],
)
def test_integers_are_the_default_where_nothing_faster_and_finer_exists(
    monkeypatch, precision, has_bfloat16, works, chosen
):
    monkeypatch.setattr(hardware, "_has_bfloat16", lambda: has_bfloat16)
    monkeypatch.setattr(integers, "_integers_work", lambda: works)
    assert integer_placement("cpu", precision) == ("cpu", chosen)


def test_integers_are_refused_where_they_cannot_run():
    assert integer_placement("cpu", "int8") == INTEGERS
    with pytest.raises(HallusieveError, match="int8 needs the device cpu"):
        integer_placement("mps", "int8")
