"""A detector that has been used, in processes that a pool or a pre-forking server starts."""

import multiprocessing

import pytest
import torch
from support.scripted_server import ScriptedServer

from hallusieve import Detector

FORK = multiprocessing.get_context("fork")


def in_forks(work, names):
    """What each child returns. Unlike a pool's, their work is inherited and not pickled."""
    results = FORK.Queue()
    for name in names:
        FORK.Process(target=lambda n=name: results.put((n, work(n))), daemon=True).start()
    return dict(results.get(timeout=30) for _ in names)


def test_each_process_gets_the_replies_to_its_own_questions():
    with ScriptedServer(lambda request: request.prompt, keep_alive=True) as server:
        detector = Detector("lexical", target="m", target_url=server.url, samples=2)

        def scores(name):
            return [detector.score(f"{name}{i}", f"{name}{i}").score for i in range(10)]

        assert scores("parent") == [0] * 10
        assert in_forks(scores, "abcd") == dict.fromkeys("abcd", [0] * 10)
        assert scores("a") == scores("after") == [0] * 10
    assert len(server.requests) == 6 * 10 * 2


def test_a_model_that_ran_on_several_threads_also_runs_in_a_child(tiny_models):
    detector = Detector("nli", judge_model=tiny_models.classifier())

    def score(word):
        return detector.score("q", "a b", [f"{word} {i} " * 8 for i in range(40)]).score

    threads = torch.get_num_threads()
    torch.set_num_threads(2)
    try:
        score("c")
        assert in_forks(score, "d") == {"d": pytest.approx(score("d"))}
    finally:
        torch.set_num_threads(threads)
