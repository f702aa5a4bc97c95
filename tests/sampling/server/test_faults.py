import signal
import threading
import time
from email.utils import formatdate

import pytest
from support.scripted_server import HANG_UP, Reply, ScriptedServer, error

from hallusieve.errors import HallusieveError
from hallusieve.evidence.calls import Calls
from hallusieve.records import Message
from hallusieve.sampling.base import Draw
from hallusieve.sampling.server import ServerSampler, connection
from hallusieve.sampling.server.rejections import Rejection


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(connection, "FIRST_WAIT_SECONDS", 0.001)


def ask(sampler, questions, calls=None):
    draws = [Draw(question, (Message("user", question),), 0) for question in questions]
    drawn = (calls or Calls()).draw(sampler, draws, "target")
    return [drawn[draw] for draw in draws]


@pytest.mark.parametrize("status", [408, 429, 500, 503])
def test_a_temporary_error_is_retried_with_the_same_request(status):
    fault = error(status, retry_after=None)
    with ScriptedServer(lambda request: fault if request.number < 2 else "Paris") as server:
        assert ask(ServerSampler("m", server.url), "a")[0].text == "Paris"
    assert [request.body for request in server.requests] == [server.requests[0].body] * 3


def test_the_servers_pause_is_kept():
    arrivals = []

    def reply(request):
        arrivals.append(time.monotonic())
        return "Paris" if request.number else error(429, retry_after="0.2")

    with ScriptedServer(reply) as server:
        ask(ServerSampler("m", server.url), "a")
    assert arrivals[1] - arrivals[0] >= 0.2


def test_a_pause_is_read_in_milliseconds_seconds_or_as_a_date():
    def wait(headers):
        return Rejection(429, "", headers=headers).requested_wait()

    assert wait({"retry-after-ms": "250", "retry-after": "9"}) == 0.25
    assert wait({"retry-after": formatdate(time.time() + 60)}) == pytest.approx(60, abs=5)
    assert wait({"retry-after": "soon"}) is wait({}) is None


@pytest.mark.parametrize(
    ("fault", "reason", "requests"),
    [
        (error(503, "Busy."), "HTTP 503 Busy", 3),
        (error(400, "Too long."), "HTTP 400 Too long", 1),
        (error(403, "Flagged by moderation."), "HTTP 403", 1),
        (Reply("{broken"), "no finished choice", 1),
        (HANG_UP, "the connection broke", 1),
    ],
)
def test_one_samples_trouble_spares_the_rest_and_is_retried_next_run(fault, reason, requests):
    calls = Calls()
    with ScriptedServer(lambda request: fault if request.prompt == "b" else "Paris") as server:
        sampler = ServerSampler("m", server.url, retries=2)
        first, failed, last = ask(sampler, "abc", calls)
        assert (first.text, failed.text, last.text) == ("Paris", "", "Paris")
        assert reason in failed.failure
        assert len(server.requests) == 2 + requests
        server.reply = lambda request: "Rome"
        assert [each.text for each in ask(sampler, "abc", calls)] == ["Paris", "Rome", "Paris"]


def test_a_timeout_may_be_billed_and_so_is_not_retried():
    over = threading.Event()
    with ScriptedServer(lambda request: over.wait(20) and "Paris") as server:
        assert "timeout" in ask(ServerSampler("m", server.url, timeout=0.5), "a")[0].failure
        over.set()
    assert len(server.requests) == 1


def test_a_prompt_that_cannot_be_encoded_fails_alone():
    with ScriptedServer() as server:
        broken, fine = ask(ServerSampler("m", server.url), ["\ud83d", "a"])
    assert (broken.failure, fine.text) == ("the prompt is not valid Unicode", "Paris")


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (error(401), "Put its key in OPENAI_API_KEY"),
        (error(404, "The model `m` does not exist."), "does not serve m"),
        (error(400, "Invalid model: m"), "does not serve m"),
        (error(429, code="insufficient_quota"), "quota is used up"),
        (error(429, retry_after="3600"), "pause of 3600 seconds"),
        (Reply("", 307, {"Location": "/elsewhere"}), "HTTP 307"),
        (Reply("<html>", headers={"Content-Type": "text/html"}), "web page"),
    ],
)
def test_what_no_retry_can_mend_costs_one_request(fault, message):
    with ScriptedServer(lambda request: fault) as server:
        with pytest.raises(HallusieveError, match=message) as caught:
            ask(ServerSampler("m", server.url), "abcdefgh")
        assert len(server.requests) == 1
    assert len(str(caught.value)) < 200


def gemini_limit(*quotas, delay="0.2s"):
    details = [{"violations": [{"quotaId": quota} for quota in quotas]}, {"retryDelay": delay}]
    message = "You exceeded your current quota, please check your plan and billing details."
    return Reply([{"error": {"code": 429, "message": message, "details": details}}], 429)


def test_geminis_limit_of_a_minute_is_waited_out():
    arrivals = []

    def reply(request):
        arrivals.append(time.monotonic())
        return "Paris" if request.number else gemini_limit("RequestsPerMinutePerProject")

    with ScriptedServer(reply) as server:
        assert ask(ServerSampler("m", server.url), "a")[0].text == "Paris"
    assert arrivals[1] - arrivals[0] >= 0.2


def test_a_rate_limit_uses_up_no_retries_while_other_draws_get_through():
    turn = threading.Semaphore(0)
    refusals = []

    def reply(request):
        if request.prompt == "b" and len(refusals) < 4:
            refusals.append(request)
            turn.release()
            return error(429, retry_after="0.2")
        assert request.prompt in "ab" or turn.acquire(timeout=20)
        return "Paris"

    with ScriptedServer(reply) as server:
        samples = ask(ServerSampler("m", server.url, retries=2), "abcdef")
    assert [sample.text for sample in samples] == ["Paris"] * 6


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (gemini_limit("RequestsPerMinutePerProject", "RequestsPerDayPerProject"), "is used up"),
        (error(429, "You exceeded your current quota."), "is used up"),
        (Reply([error(400, "API key not valid.").body], 400), "API key not valid.*its key"),
        (error(400, "API key expired. Please renew it."), "API key expired"),
        (error(400, "Your credit balance is too low."), "used up.*credit balance is too low"),
        (error(200, "Insufficient credits.", code=402), "used up.*Insufficient credits"),
        (error(200, "No auth credentials found.", code=401), "refuses access"),
    ],
)
def test_a_bad_key_or_an_empty_account_stops_the_job_under_any_status(fault, message):
    with ScriptedServer(lambda request: fault) as server:
        with pytest.raises(HallusieveError, match=message):
            ask(ServerSampler("m", server.url), "abcdefgh")
        assert len(server.requests) == 1


def test_an_error_inside_a_200_is_retried_by_its_own_code_unless_text_was_generated():
    broken_off = {"message": {"content": "Par"}, "error": {"code": 502, "message": "Lost it."}}
    replies = [
        error(200, "Rate limited.", code=429),
        "Paris",
        Reply({"choices": [broken_off]}),
        Reply({"error": "No reason."}),
    ]
    with ScriptedServer(lambda request: replies[request.number]) as server:
        samples = ask(ServerSampler("m", server.url, concurrency=1), "abc")
    assert [(sample.text, sample.failure) for sample in samples] == [
        ("Paris", None),
        ("", "HTTP 502 Lost it"),
        ("", "HTTP 200 No reason"),
    ]


def test_a_server_that_is_gone_is_an_error_but_stored_samples_need_none():
    calls = Calls()
    with ScriptedServer() as server:
        sampler = ServerSampler("m", server.url)
        ask(sampler, "a", calls)
    with pytest.raises(HallusieveError, match="can no longer be reached"):
        ask(sampler, "b")
    with pytest.raises(HallusieveError, match="cannot be reached"):
        ask(ServerSampler("m", server.url), "b")
    assert ask(ServerSampler("m", server.url), "a", calls)[0].text == "Paris"


def test_an_outage_ends_the_run_but_prompts_that_crash_the_server_do_not():
    with ScriptedServer(lambda request: error(503)) as server:
        with pytest.raises(HallusieveError, match="keeps failing: HTTP 503"):
            ask(ServerSampler("m", server.url, retries=1), "abcdefgh")
        assert len(server.requests) == 5 * 2
        server.reply = lambda request: "Paris" if request.prompt == "h" else error(500)
        assert ask(ServerSampler("m", server.url, retries=1), "abcdefgh")[-1].text == "Paris"


@pytest.mark.parametrize("ending", [HallusieveError, KeyboardInterrupt])
def test_calls_under_way_are_stored_when_the_run_ends(ending):
    together = threading.Barrier(3, timeout=20)

    def reply(request):
        if request.prompt == "a":
            return "paid"
        together.wait()
        if request.prompt != "d":
            time.sleep(0.5)
            return "paid"
        if ending is HallusieveError:
            return error(429, code="insufficient_quota")
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return error(429, retry_after="100")

    calls = Calls()
    # A shell's background jobs start with Ctrl-C ignored.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with ScriptedServer(reply) as server:
        sampler = ServerSampler("m", server.url, concurrency=3)
        with pytest.raises(ending):
            ask(sampler, "abcdef", calls)
        signal.signal(signal.SIGINT, previous)
        assert len(server.requests) == 4
        server.reply = lambda request: "new"
        assert [each.text for each in ask(sampler, "abcdef", calls)] == ["paid"] * 3 + ["new"] * 3
