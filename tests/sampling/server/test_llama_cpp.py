import shutil

import pytest
from support.real_servers import serving
from support.scripted_server import Reply, ScriptedServer, error

from hallusieve.backends.checkpoints import Checkpoint
from hallusieve.errors import HallusieveError
from hallusieve.evidence.calls import Calls
from hallusieve.records import Message
from hallusieve.sampling.base import Draw
from hallusieve.sampling.server import ServerSampler
from hallusieve.sampling.server.replies import OPENING_INDEX
from hallusieve.text.hashing import digest

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROPERTIES = {"/props": {"default_generation_settings": {}, "total_slots": 1}}
UNCUT = {"top_k": 0, "top_p": 1.0, "min_p": 0.0}
DRAW = Draw("q", (Message("user", "q"),), 0)


def text(url, calls=None, **settings):
    return (calls or Calls()).draw(ServerSampler("m", url, **settings), [DRAW], "target")[DRAW].text


@pytest.mark.parametrize(
    ("pages", "extra", "expected"),
    [
        (PROPERTIES, {}, UNCUT),
        (PROPERTIES, {"top_k": 5}, UNCUT | {"top_k": 5}),
        ({"/props": Reply("Loading model", 503, {"Server": "llama.cpp"})}, {}, UNCUT),
        ({"/props": "<html>"}, {}, {}),
        ({}, {}, {}),
    ],
)
def test_only_llama_cpp_is_told_to_cut_nothing_that_the_user_does_not(pages, extra, expected):
    with ScriptedServer(pages=pages) as server:
        text(server.url, extra_body=extra)
    assert {k: v for k, v in server.requests[0].body.items() if k in UNCUT} == expected


@pytest.mark.parametrize(("pages", "expected"), [(PROPERTIES, "uncut"), ({}, "released")])
def test_released_samples_are_reused_unless_llama_cpp_cut_them(pages, expected):
    calls = Calls()
    with ScriptedServer(lambda request: "uncut", pages) as server:
        released = digest("server", server.url, "m", (True, False, {}), 1)
        calls.store.add("samples", {DRAW.key(released): {"text": "released"}})
        assert text(server.url, calls) == expected
        assert ServerSampler("m", server.url).identity == released
    assert text(server.url, calls) == expected


def test_samples_are_never_stored_as_those_of_another_program():
    with ScriptedServer(pages={"/props": error(502)}) as server:
        sampler = ServerSampler("m", server.url)
        unrecognised = sampler.fingerprint
        server.pages = PROPERTIES
        with pytest.raises(HallusieveError, match="came up or changed"):
            list(sampler.draw([DRAW]))
        assert ServerSampler("m", server.url).fingerprint != unrecognised
        server.pages = {}
        assert ServerSampler("m", server.url).fingerprint == unrecognised
    assert not server.requests


def test_a_refused_cut_is_an_error_and_not_dropped():
    refusal = error(400, "Unknown field min_p")
    with (
        ScriptedServer(lambda request: refusal, PROPERTIES) as server,
        pytest.raises(HallusieveError, match="does not take min_p"),
    ):
        text(server.url)


@pytest.mark.downloads
@pytest.mark.skipif(not shutil.which("llama-server"), reason="llama.cpp is not installed")
def test_a_real_server_samples_the_tail_as_often_as_the_model_says(tmp_path):
    from support.gguf_files import write_gguf

    messages = (Message("user", "Write one random word."),)
    draws = [Draw("", messages, OPENING_INDEX, seed, max_new_tokens=1) for seed in range(80)]
    write_gguf(MODEL, weights := tmp_path / "model.gguf")
    command = ["llama-server", "--model", weights, "--ctx-size", "512", "--offline"]
    with serving([*command, "--threads", "1", "--parallel", "1"], tmp_path) as url:
        sampler = ServerSampler(MODEL, url, concurrency=1, logprobs=True)
        drawn = Calls().draw(sampler, draws, "target")
        again = Calls().draw(sampler, draws[:5], "target")
    weights.unlink()

    checkpoint = Checkpoint(MODEL)
    prompt = checkpoint.tokenizer().apply_chat_template(
        [each._asdict() for each in messages], add_generation_prompt=True, return_tensors="pt"
    )
    model = checkpoint.model("AutoModelForCausalLM", dtype="float32")
    chances = model(**prompt).logits[0, -1].detach().softmax(-1)
    # The server's own min-p would never draw a token below this.
    floor = 0.05 * chances.max()
    tail = float(chances[chances < floor].sum())
    in_tail = [each.log_likelihood < floor.log().item() for each in drawn.values() if each.text]
    assert tail > 0.25
    assert sum(in_tail) / len(in_tail) == pytest.approx(tail, abs=0.15)
    assert all(again[draw].text == drawn[draw].text for draw in again)
