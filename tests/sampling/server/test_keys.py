import logging
import traceback

import pytest
from support.scripted_server import ScriptedServer, error

from hallusieve.errors import HallusieveError
from hallusieve.records import Message
from hallusieve.sampling.base import Draw
from hallusieve.sampling.server import ServerSampler, refuse_secrets
from hallusieve.sampling.server.address import Address

KEY = "sk-made-up-0123456789abcdefWXYZ"


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)


def ask(server, **settings):
    draw = Draw("q", (Message("user", "q"),), 0)
    (batch,) = ServerSampler("m", server.url, retries=0, **settings).draw([draw])
    return batch[draw]


def test_each_model_sends_the_key_that_it_names(monkeypatch):
    monkeypatch.setenv("VERIFIER_KEY", "another-key\n")
    with ScriptedServer() as server:
        for variable in ("OPENAI_API_KEY", "VERIFIER_KEY", None):
            ask(server, api_key_variable=variable)
        with pytest.raises(HallusieveError, match=r"UNSET_KEY.* is not set"):
            ask(server, api_key_variable="UNSET_KEY")
    sent = [request.headers.get("authorization") for request in server.requests]
    assert sent == [f"Bearer {KEY}", "Bearer another-key", None]


@pytest.mark.parametrize(
    ("url", "sent"),
    [
        ("https://api.openai.com/v1", True),
        ("http://localhost:8000", True),
        ("http://[::1]:8000", True),
        ("https://gateway.example/other/v1", True),
        ("http://api.openai.com/v1", False),
        ("https://api.openai.com.example/v1", False),
        ("https://gateway.exam/v1", False),
    ],
)
def test_openais_key_is_not_meant_for_every_host(url, sent, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "https://gateway.example/v1")
    assert Address(url, "OPENAI_API_KEY").key() == (KEY if sent else None)


def test_another_host_gets_nothing_from_openais_variables(monkeypatch):
    monkeypatch.setattr(Address, "gets_openai_settings", False)
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Token: {KEY}\nauthorization: {KEY}")
    with (
        ScriptedServer(lambda request: error(401)) as server,
        pytest.raises(HallusieveError, match="No key was sent"),
    ):
        ask(server)
    assert KEY not in str(server.requests[0].headers)


@pytest.mark.parametrize("echo", [KEY, f"'Bearer {KEY[:20]}...'", "sk-ma*****WXYZ"])
@pytest.mark.parametrize("status", [400, 401, 404, 500])
def test_an_echoed_key_is_shown_nowhere(status, echo, caplog):
    caplog.set_level(logging.DEBUG)
    with ScriptedServer(lambda request: error(status, f"You sent {echo}.")) as server:
        try:
            shown = ask(server).failure
        except HallusieveError as caught:
            shown = "".join(traceback.format_exception(caught))
    assert f"HTTP {status}" in shown
    assert not any(part in shown + caplog.text for part in ("sk-ma", "012345", "WXYZ"))


def test_a_key_in_an_answer_is_not_kept():
    with ScriptedServer(lambda request: request.headers["authorization"]) as server:
        assert ask(server).text == "Bearer [key]"


@pytest.mark.parametrize(
    "settings",
    [
        {"url": f"https://me:{KEY}@host.example/v1"},
        {"url": f"https://host.example/v1?key={KEY}"},
        {"url": KEY},
        {"api_key_variable": KEY},
        {"api_key": KEY},
    ],
)
def test_a_key_in_the_settings_is_refused_without_being_repeated(settings):
    usual = {"url": "http://localhost:1", "api_key_variable": None}
    refuse_secrets({"judge": {"model": usual}})
    with pytest.raises(HallusieveError) as caught:
        refuse_secrets({"judge": {"model": usual | settings}})
    assert KEY not in str(caught.value)
