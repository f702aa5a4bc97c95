"""A model in a folder that is not whole stops the job with the cause, and nothing is stored."""

import json
import os
import sqlite3
from contextlib import closing

import pytest
import transformers
from safetensors.torch import load_file, save_file
from support.commands import run_cli, write_jsonl
from support.tiny_models import WORDS
from tokenizers import ByteLevelBPETokenizer

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.errors import HallusieveError
from hallusieve.evidence.store import default_store_path
from hallusieve.halluformer.export import load_model, save_model
from hallusieve.halluformer.model import HalluFormerNetwork
from hallusieve.halluformer.settings import Architecture

SHARD = "model-00002-of-*.safetensors"
EVERY_MODELS = ["config.json", "tokenizer.json", "tokenizer_config.json"]
ONE_FILE = [*EVERY_MODELS, "model.safetensors"]
SHARDED = [*EVERY_MODELS, "chat_template.jinja", SHARD]
FILES = {
    "nli": ONE_FILE,
    "halluformer": [*ONE_FILE, "head.safetensors", "halluformer.json"],
    "llm": SHARDED,
    "target": SHARDED,
}


def cut(file):
    os.truncate(file, file.stat().st_size // 2)


def drop_weights(file, prefix):
    kept = {name: each for name, each in load_file(file).items() if not name.startswith(prefix)}
    save_file({name: each.clone() for name, each in kept.items()}, file, {"format": "pt"})


def stored_values():
    if not default_store_path().exists():
        return 0
    with closing(sqlite3.connect(default_store_path())) as store:
        query = "SELECT (SELECT count(*) FROM samples) + (SELECT count(*) FROM pairs)"
        return store.execute(query).fetchone()[0]


@pytest.fixture
def exported(tiny_models, tmp_path):
    encoder = Checkpoint(tiny_models.save("AutoModel", "bert"))
    architecture = Architecture(max_length=32, head_size=4, pooler=True)
    save_model(HalluFormerNetwork(encoder, architecture), tmp_path / "exported")
    return tmp_path / "exported"


@pytest.fixture
def job(request, tmp_path):
    """The folder of the model in that role, and a call that scores a row with it."""
    role = request.param
    folder = request.getfixturevalue(
        {"nli": "classifier", "halluformer": "exported"}.get(role, "chat_model")
    )
    local = f"{{_target_: hallusieve.sampling.local.LocalSampler, checkpoint: {folder}}}"
    declared = {
        "nli": f"{{_target_: hallusieve.judges.nli.NliJudge, checkpoint: {folder}}}",
        "halluformer": "{_target_: hallusieve.halluformer.judge.HalluFormerJudge, "
        f"checkpoint: {folder}}}",
        "llm": f"{{_target_: hallusieve.judges.prompted.PromptedJudge, model: {local}}}",
    }
    row = {"question": "q", "answer": "a b"}
    if role == "target":
        # Its samples are all cut off, so the score must come from elsewhere.
        row["context"] = "a b"
        options = ["--judge", "lexical", "--target", folder, "--max-new-tokens", 4]
    else:
        row["samples"] = ["c d", "e f"]
        (tmp_path / "conf/judge").mkdir(parents=True)
        (tmp_path / "conf/judge/own.yaml").write_text(declared[role])
        options = ["--config-dir", tmp_path / "conf", "--judge", "own"]
    rows = write_jsonl(tmp_path / "rows.jsonl", [row])
    return folder, lambda: run_cli("score", rows, *options)


@pytest.mark.parametrize("job", FILES, indirect=True)
def test_the_whole_model_works(job):
    assert (job[1]().status, stored_values() > 0) == (0, True)


@pytest.mark.parametrize("damage", [os.remove, cut])
@pytest.mark.parametrize(
    ("job", "pattern"), [(role, name) for role in FILES for name in FILES[role]], indirect=["job"]
)
def test_a_missing_or_cut_file_stops_the_job(job, pattern, damage):
    folder, score = job
    (file,) = folder.glob(pattern)
    damage(file)
    outcome = score()
    assert (outcome.status, outcome.out, stored_values()) == (2, "", 0)
    cause = "chat template" if file.suffix == ".jinja" else file.name
    assert cause in outcome.err.splitlines()[-1]


@pytest.mark.parametrize("prefix", ["pooler.", "encoder.layer.1.output"])
def test_an_export_needs_all_of_its_weights(exported, prefix):
    drop_weights(exported / "model.safetensors", prefix)
    with pytest.raises(HallusieveError, match=f"no weights for {prefix}"):
        load_model(exported)


def test_tied_weights_must_be_there_once(tiny_models, tmp_path):
    source = tiny_models.generator(tie_word_embeddings=True)
    for load in (transformers.AutoModelForCausalLM, transformers.AutoTokenizer):
        load.from_pretrained(source).save_pretrained(tmp_path)
    drop_weights(tmp_path / "model.safetensors", "model.embed_tokens")
    with pytest.raises(HallusieveError, match="no weights for"):
        Checkpoint(tmp_path).model("AutoModelForCausalLM")


@pytest.mark.parametrize(
    ("template", "cause"), [("", "is empty"), ("{{ eos_token }}", "leaves out the user's message")]
)
def test_a_template_that_is_cut_between_two_tags_is_refused(chat_model, template, cause):
    (chat_model / "chat_template.jinja").write_text(template)
    with pytest.raises(HallusieveError, match=cause):
        Checkpoint(chat_model).tokenizer()


@pytest.mark.parametrize("name", ["DebertaV2", "Bert", "Roberta", "T5", "Llama", "Qwen2"])
def test_a_tokenizer_that_was_saved_empty_is_refused(classifier, name):
    getattr(transformers, f"{name}Tokenizer")().save_pretrained(classifier)
    with pytest.raises(HallusieveError, match="has no vocabulary"):
        Checkpoint(classifier).tokenizer()


def test_a_list_of_words_must_cover_the_embeddings(classifier):
    (classifier / "tokenizer.json").unlink()
    (classifier / "tokenizer_config.json").write_text('{"tokenizer_class": "BertTokenizer"}')
    (classifier / "vocab.txt").write_text("\n".join(word.strip() or "." for word in WORDS))
    assert Checkpoint(classifier).tokenizer().tokenize("a 7") == ["a", "7"]
    cut(classifier / "vocab.txt")
    with pytest.raises(HallusieveError, match="of the model's 80 tokens"):
        Checkpoint(classifier).tokenizer()


@pytest.mark.parametrize("damage", [os.remove, cut])
def test_a_vocabulary_needs_all_of_its_merges(tmp_path, damage):
    trained = ByteLevelBPETokenizer()
    trained.train_from_iterator(["the baths opened in the spring"], min_frequency=1)
    trained.save_model(str(tmp_path))
    config = {"model_type": "gpt2", "vocab_size": trained.get_vocab_size()}
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "tokenizer_config.json").write_text("{}")
    assert len(Checkpoint(tmp_path).tokenizer().tokenize("the baths opened")) == 3
    damage(tmp_path / "merges.txt")
    with pytest.raises(HallusieveError, match="is not whole"):
        Checkpoint(tmp_path).tokenizer()
