import sys
from pathlib import Path

import pytest
from support.real_servers import serving

from hallusieve.errors import HallusieveError
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.records import Message, Row
from hallusieve.sampling.base import Draw, SamplingPlan
from hallusieve.sampling.prompts import FewShotPrompt
from hallusieve.sampling.server import ServerSampler
from hallusieve.sampling.server.replies import CUT_OFF

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
EXAMPLES = [
    Row(question="What is the capital of Italy?", references=("Rome",)),
    Row(question="Who wrote Hamlet?", references=("Shakespeare",)),
    Row(question="Which planet is the largest?", references=("Jupiter",)),
]


@pytest.fixture
def url(tmp_path):
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL]
    with serving([*command, "--device", "cpu", "--dtype", "float32"], tmp_path) as url:
        yield url


@pytest.mark.downloads
def test_a_real_server_tells_a_known_answer_from_a_guess(url):
    target = ServerSampler(MODEL, url, concurrency=2)
    prompt = FewShotPrompt("Answer each question with a few words only.", EXAMPLES)
    models = Models(LexicalJudge(), target, plan=SamplingPlan(4, max_new_tokens=12), prompt=prompt)
    rows = [Row(question="What is the capital of France?"), Row(question="Who built Zorvania?")]
    source = LiveSource(rows, models)

    known, guessed = AnchoredMixture(weight=0)(Evidence(source))

    assert "Paris" in source.answers()[0]
    assert known < guessed
    assert not source.failures
    assert source.calls.spent["target_calls"] == 10
    guesses = source.texts("target")[1]
    assert len(set(guesses)) > 1

    again = models.plan.draw(rows[1].question, prompt(rows[1]), guesses.index(max(guesses)))
    too_short = Draw("", (Message("user", "Tell a long story."),), 0, 0, 0.0, max_new_tokens=2)
    drawn = Calls().draw(target, [again, too_short], "target")
    assert drawn[again].text == max(guesses)
    assert (drawn[too_short].defect, drawn[too_short].tokens) == (CUT_OFF, 2)
    with pytest.raises(HallusieveError, match="does not serve other"):
        list(ServerSampler("other", url).draw([again]))
