"""Running a program of the docs that calls a model through another library."""

import os
import subprocess
import sys

from support.scripted_server import ScriptedServer

ANSWER = "The mill opened in 1872. Baron Quill built it for Lady Zed."

# These switch on tracing, gateways and proxies.
_DROPPED = ("LANGSMITH_", "LANGCHAIN_", "LITELLM_", "OTEL_", "HTTP_", "HTTPS_", "ALL_PROXY")
# Otherwise LiteLLM fetches a price list and reads any .env file. It brings its tiktoken files.
_OFFLINE = {
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_MODEL_COST_MAP": "true",
    "LITELLM_MODE": "PRODUCTION",
    "LANGSMITH_TRACING": "false",
}
# It exits, because the libraries would catch an error and go on.
_ONLY_LOOPBACK = """
import os, sys

def only_loopback(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", b"127.0.0.1"):
        print("The program looked up", arguments[0], file=sys.stderr, flush=True)
        os._exit(1)

sys.addaudithook(only_loopback)
"""


def run_served(program):
    """What it prints. It gets a process of its own, since the libraries change global state."""
    kept = {k: value for k, value in os.environ.items() if not k.upper().startswith(_DROPPED)}
    with ScriptedServer(lambda request: ANSWER) as server:
        done = subprocess.run(
            [sys.executable, "-c", _ONLY_LOOPBACK + program],
            env=kept | _OFFLINE | {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "none"},
            capture_output=True,
            text=True,
            timeout=300,
        )
    assert done.returncode == 0, done.stderr
    assert len(server.requests) == 1
    return done.stdout
