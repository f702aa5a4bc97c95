import numpy as np
import pytest
from support.commands import run_cli, write_jsonl

ENCODER_SETTINGS = {
    "big_bird": {"max_position_embeddings": 1024, "sep_token_id": 3},
    "longformer": {"attention_window": 8, "sep_token_id": 3},
    "modernbert": {"cls_token_id": 2, "sep_token_id": 3, "local_attention": 8},
}


@pytest.fixture(scope="session")
def encoder(tiny_models):
    """Gives the folder of a tiny random encoder of a real architecture."""

    def encoder(model_type="bert", **settings):
        common = {"max_position_embeddings": 128, "bos_token_id": 2, "eos_token_id": 3}
        settings = common | ENCODER_SETTINGS.get(model_type, {}) | settings
        return tiny_models.save("AutoModel", model_type, settings=settings)

    return encoder


@pytest.fixture(scope="session")
def toy_data(tmp_path_factory):
    """In MultiNLI's layout. A hypothesis contradicts its premise if it is made of x."""
    folder, draws = tmp_path_factory.mktemp("toy"), np.random.default_rng(0)

    def words(least):
        return " ".join(draws.choice(list("abcdefgh"), draws.integers(least, least + 4)))

    for name, size in (("train", 330), ("validation_matched", 30), ("validation_mismatched", 20)):
        rows = [
            {"premise": words(9), "hypothesis": ("y ", "x ")[n % 2] * 8, "label": 2 * (n % 2)}
            for n in range(size)
        ]
        write_jsonl(folder / "multi_nli" / f"{name}.jsonl", rows)
    return folder


@pytest.fixture(scope="session")
def arguments(encoder, toy_data):
    """Gives the command line of a job that learns the toy task within a second or two."""
    usual = {
        "experiment": "halluformer",
        "encoder.checkpoint": encoder(initializer_range=0.1),
        "paths.data": toy_data,
        "logger": "none",
        "trainer.max_epochs": 2,
        "halluformer.name": "tiny",
        "halluformer.reference": "tiny",
        "halluformer.architecture.max_length": 64,
        "halluformer.recipe.learning_rate": 0.01,
        # Against an adversary, a random encoder needs far more steps than these.
        "halluformer.recipe.adversarial": 0.0,
        "halluformer.recipe.batch_size": 16,
        "halluformer.recipe.freeze_embeddings": False,
    }

    def arguments(output, *overrides):
        given = {override.partition("=")[0] for override in overrides}
        settings = usual | {"paths.output": output, "paths.store": output / "store.sqlite"}
        return ["run", *overrides, *(f"{k}={v}" for k, v in settings.items() if k not in given)]

    return arguments


@pytest.fixture
def run(arguments, tmp_path):
    return lambda *overrides: run_cli(*arguments(tmp_path, *overrides))
