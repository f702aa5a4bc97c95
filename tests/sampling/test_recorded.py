import hashlib
import json
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from hallusieve.data.recordings import download, find_recording
from hallusieve.errors import HallusieveError, InvalidCell
from hallusieve.sampling.base import ANSWER_INDEX, SamplingPlan
from hallusieve.sampling.recorded import RecordedSampler

RECORDING = find_recording("Llama-2-7b-chat", "nq")


def replay(folder, answers, indices, seed=0, **settings):
    (folder / "recorded").mkdir(exist_ok=True)
    prompts = {"prompt_0: note: what's up?": [{"members": answers}]}
    (folder / "recorded" / RECORDING.file).write_text(json.dumps(prompts))
    sampler = RecordedSampler(RECORDING.model, "nq", str(folder), **settings)
    draws = [SamplingPlan(seed=seed).draw("Note: What’s up", (), index) for index in indices]
    return [sample.text for sample in next(sampler.draw(draws)).values()]


def test_the_shuffle_is_frozen_and_follows_the_seed(tmp_path):
    answers = [str(i) for i in range(100)]
    assert replay(tmp_path, answers, range(5)) == ["1", "66", "3", "64", "86"]
    assert replay(tmp_path, answers, range(5), seed=1) != replay(tmp_path, answers, range(5))


def test_the_answer_comes_from_samples_that_are_never_scored(tmp_path):
    positions = [str(i) for i in range(100)]
    scored = set(replay(tmp_path, positions, range(50)))
    held_out = [p for p in positions if p not in scored]
    texts = dict.fromkeys(scored, "scored") | dict.fromkeys(held_out, "")
    texts |= dict(zip(held_out, ["Rome", "rome.", "Rome", "Oslo", "Oslo"], strict=False))
    assert replay(tmp_path, [texts[p] for p in positions], [ANSWER_INDEX]) == ["Rome"]
    assert replay(tmp_path, positions, [ANSWER_INDEX], answer="single")[0] in held_out
    with pytest.raises(HallusieveError, match="50 samples a question"):
        replay(tmp_path, positions, [50])


def test_a_recording_that_does_not_exist_lists_those_that_do():
    with pytest.raises(InvalidCell, match="recorded on: triviaqa"):
        RecordedSampler("Llama-3.3-70B-Instruct", "nq")


def test_a_download_is_kept_only_with_the_right_checksum(tmp_path):
    (tmp_path / "source").write_bytes(b"{}")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    served = RECORDING._replace(url=f"http://127.0.0.1:{server.server_port}/source")
    try:
        with pytest.raises(HallusieveError, match="SHA-256"):
            download(served, tmp_path / "out")
        with pytest.raises(HallusieveError, match="Cannot download"):
            download(served._replace(url=served.url + "-gone"), tmp_path / "out")
        assert not list((tmp_path / "out").iterdir())
        sound = served._replace(sha256=hashlib.sha256(b"{}").hexdigest())
        assert download(sound, tmp_path / "out").read_bytes() == b"{}"
    finally:
        server.shutdown()
        server.server_close()
