"""The queue, with a method that waits until the test lets it go."""

import threading

import pytest

from hallusieve.service import batching, bodies


class Held:
    """Its score is the answer, as a number."""

    needs = ("answer",)

    def __init__(self):
        self.batches, self.is_busy, self.may_go = [], threading.Event(), threading.Event()

    def __call__(self, evidence):
        answers = [row.answer for row in evidence.answered()]
        if not answers[0].isdecimal():
            return [0] * len(answers)
        self.batches.append(sorted(map(int, answers)))
        self.is_busy.set()
        assert self.may_go.wait(60)
        return [*map(int, answers)]


def row(number):
    return {"answer": str(number)}


@pytest.fixture
def busy(serving):
    """A service with four places, one of which is taken by a request that is being scored."""
    method = Held()
    client = serving(requests=4, method=method)
    first = client.send(row(0))
    assert method.is_busy.wait(60)
    yield client, method
    method.may_go.set()
    assert client.answer(first).json["score"] == 0


def test_waiting_requests_are_scored_together_and_each_gets_its_own(busy):
    client, method = busy
    waiting = [client.send(body) for body in (row(1), b"broken", [row(2), row(3)])]
    client.await_queue(4)
    assert client.get("/healthz").status == 200
    method.may_go.set()
    one, broken, two = map(client.answer, waiting)
    assert (one.json["score"], broken.status, [r["score"] for r in two.json]) == (1, 400, [2, 3])
    assert method.batches == [[0], [1, 2, 3]]
    assert (client.metric("rows_total", status="ok"), client.metric("batch_rows_count")) == (4, 2)


def test_a_long_queue_is_scored_in_parts_and_in_order(busy, monkeypatch):
    monkeypatch.setattr(batching, "_BATCH_REQUESTS", 2)
    client, method = busy
    waiting = []
    for number in (1, 2, 3):
        waiting.append(client.send(row(number)))
        client.await_queue(number + 1)
    method.may_go.set()
    assert [client.answer(each).json["score"] for each in waiting] == [1, 2, 3]
    assert method.batches == [[0], [1, 2], [3]]


def test_at_ten_times_the_queue_every_request_is_scored_or_told_when_to_return(busy):
    client, method = busy
    accepted = [client.send(row(number)) for number in (1, 2, 3)]
    client.await_queue(4)
    refused = [*map(client.answer, [client.send(row(9)) for _ in range(36)])]
    assert {(each.status, each.headers["Retry-After"]) for each in refused} == {(503, "1")}
    method.may_go.set()
    assert [client.answer(each).json["score"] for each in accepted] == [1, 2, 3]
    assert client.post(row(9)).json["score"] == 9
    assert client.metric("requests_total", code="503") == 36


def test_a_client_that_leaves_frees_its_place_and_is_not_scored(busy):
    client, method = busy
    leaving = client.send(row(1))
    client.await_queue(2)
    leaving.close()
    client.await_queue(1)
    method.may_go.set()
    assert client.post(row(2)).status == 200
    assert method.batches == [[0], [2]]


def test_a_body_that_never_comes_does_not_keep_its_place(serving, monkeypatch):
    monkeypatch.setattr(bodies, "_SECONDS_TO_SEND", 0.01)
    monkeypatch.setattr(bodies, "_SECONDS_TO_DISCARD", 0.01)
    client = serving(requests=1)
    assert client.post(b"{", **{"Content-Length": "20"}).status == 408
    assert client.metric("queue_requests") == 0
