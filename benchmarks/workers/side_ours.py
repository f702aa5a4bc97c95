"""hallusieve, with a cold store on disk and its text caches cleared."""

import os
import tempfile
from functools import cache
from pathlib import Path

from serving import pairs, serve

from hallusieve import Detector
from hallusieve.evidence import Evidence, LiveSource, Models
from hallusieve.evidence.calls import Calls
from hallusieve.evidence.store import Store
from hallusieve.judges.cross_encoder import CrossEncoder
from hallusieve.judges.hybrid import wording
from hallusieve.judges.lexical import LexicalJudge
from hallusieve.judges.nli import NliJudge
from hallusieve.methods.anchored import AnchoredMixture
from hallusieve.methods.consistency import SemanticEntropy
from hallusieve.methods.halluformer import HalluFormer
from hallusieve.methods.inner import AttentionScore, EigenScore, Rauq, TokenEntropy
from hallusieve.records import Message, Pair, Row
from hallusieve.sampling.base import SamplingPlan
from hallusieve.sampling.local import LocalSampler
from hallusieve.sampling.prompts import LoggedPrompt
from hallusieve.text import normalising

SCRATCH = tempfile.TemporaryDirectory()
HALLUFORMER, IN_FLOAT32 = HalluFormer(), HalluFormer(precision="float32")
WORD_MODEL = HalluFormer("words-1", precision="float32")
generator = cache(LocalSampler)


def cold_folder():
    for cached in (normalising.normalise, wording.terms):
        cached.cache_clear()
    return tempfile.mkdtemp(dir=SCRATCH.name)


@cache
def loaded_judge(checkpoint):
    """Without the question, which the peers do not show their model either."""
    judge = NliJudge(checkpoint, question_prefix=False)
    judge.compare_at_once([Pair("a", "b")])
    assert judge.fingerprint
    return judge


def cold_calls():
    return Calls(Store(Path(cold_folder(), "store.sqlite")))


def evidence_of(checkpoint, rows, calls):
    rows = [Row(answer=row["answer"], samples=tuple(row["samples"])) for row in rows]
    return Evidence(LiveSource(rows, Models(loaded_judge(checkpoint)), calls))


def matrices(checkpoint, rows):
    loaded_judge(checkpoint)

    def work():
        evidence_of(checkpoint, rows, cold_calls()).compare("target", "target")
        return {}

    return work


def scorers(checkpoint, rows):
    loaded_judge(checkpoint)

    def work():
        evidence = evidence_of(checkpoint, rows, cold_calls())
        return {
            "semantic_entropy": SemanticEntropy()(evidence),
            "anchored_noncontradiction": AnchoredMixture(0, "noncontradict")(evidence),
        }

    return work


def scorers_with_answer(checkpoint, rows):
    """uqlm clusters the answer with its samples, so its two scores share many of their pairs."""
    loaded_judge(checkpoint)

    def work():
        calls = cold_calls()
        whole = [row | {"samples": [row["answer"], *row["samples"]]} for row in rows]
        AnchoredMixture(0, "noncontradict")(evidence_of(checkpoint, rows, calls))
        entropy = SemanticEntropy()(evidence_of(checkpoint, whole, calls))
        return {"semantic_entropy_with_answer": entropy}

    return work


def default(checkpoint, rows):
    os.environ["HALLUSIEVE_CACHE"] = cold_folder()
    detector = Detector(judge_model=checkpoint)
    detector.score("", "To load the model, this pair must need it.", ["Loading needs such a pair."])
    assert detector.spent["judged_pairs"]
    # A row that cannot be scored has an empty answer, or only empty samples.
    return lambda: {
        "default": [1 if r.score is None else r.score for r in detector.score_many(rows)]
    }


def contexts(_, rows, method=HALLUFORMER):
    os.environ["HALLUSIEVE_CACHE"] = cold_folder()
    detector = Detector(method=method)
    detector.score(answer="It is ready.", context="The model is loaded.")
    return lambda: {"halluformer": [result.score for result in detector.score_many(rows)]}


def contexts_in_float32(_, rows):
    return contexts(_, rows, IN_FLOAT32)


def contexts_by_words(_, rows):
    return contexts(_, rows, WORD_MODEL)


def paragraphs(checkpoint, rows):
    os.environ["HALLUSIEVE_CACHE"] = cold_folder()
    detector = Detector(method="paragraph", judge_model=checkpoint)
    detector.score("", "To load the model, this pair must need it.", ["Loading needs such a pair."])
    assert detector.spent["judged_pairs"]
    return lambda: {"paragraph": [result.score for result in detector.score_many(rows)]}


def states_of_answers(checkpoint, chats, with_samples=False):
    """lm-polygraph's answer is greedy, so this one is too."""
    methods = [TokenEntropy(), Rauq(), AttentionScore()]
    plan = SamplingPlan(answer_temperature=0)
    models = Models(LexicalJudge(), generator(checkpoint), plan=plan, prompt=LoggedPrompt())

    def scores(rows):
        evidence = Evidence(LiveSource(rows, models, cold_calls()))
        evidence.expect(summary for each in methods for summary in each.summaries)
        return {type(each).__name__: each(evidence) for each in methods}

    # This loads the model, and drops the last turn's examples from its keys and values.
    scores([Row(question="Is it ready?", answer="Yes.")])
    if with_samples:
        methods.append(EigenScore())
    chats = [tuple(Message(**message) for message in chat) for chat in chats]
    return lambda: scores([Row(question=chat[-1].content, messages=chat) for chat in chats])


def states_with_samples(checkpoint, chats):
    return states_of_answers(checkpoint, chats, with_samples=True)


def counted(encoder, batch, probabilities=CrossEncoder._probabilities):
    """The lean pass for DeBERTa is no module, so the hook in `serve` does not see it."""
    if encoder._deberta:
        pairs.append(len(batch))
    return probabilities(encoder, batch)


CrossEncoder._probabilities = counted
TASKS = (
    matrices,
    scorers,
    scorers_with_answer,
    default,
    contexts,
    contexts_in_float32,
    contexts_by_words,
    paragraphs,
    states_of_answers,
    states_with_samples,
)
serve({task.__name__: task for task in TASKS})
