"""An OpenAI-compatible server on loopback whose replies a test writes.

with ScriptedServer(lambda request: "Paris") as server:
    ServerSampler("any-model", server.url)
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# A reply that closes the connection without a word.
HANG_UP = object()


@dataclass(frozen=True)
class Request:
    """`number` counts from 0 in order of arrival. Header names are in lower case."""

    number: int
    path: str
    headers: dict
    body: dict

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]


@dataclass(frozen=True)
class Reply:
    """A `body` that is a string is sent as it is, any other as JSON."""

    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


def completion(content, finish_reason="stop", tokens=3, logprobs=None, **message):
    """`logprobs` is a list of (token, value)."""
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
        "logprobs": logprobs and {"content": [{"token": t, "logprob": v} for t, v in logprobs]},
    }
    usage = {"prompt_tokens": 10, "completion_tokens": tokens, "total_tokens": 10 + tokens}
    return Reply({"object": "chat.completion", "choices": [choice], "usage": usage})


def error(status, message="Something went wrong.", retry_after="0", **details):
    headers = {} if retry_after is None else {"Retry-After": retry_after}
    return Reply({"error": {"message": message, **details}}, status, headers)


class ScriptedServer:
    """`reply(request)` gives a Reply, HANG_UP, or just the content. It runs on many threads.

    `requests` holds every POST. A GET is answered from `pages`, which maps paths to bodies or
    replies. With `keep_alive`, a connection serves many requests, as it does on real servers.
    """

    def __init__(self, reply=lambda request: "Paris", pages=None, keep_alive=False):
        self.reply = reply
        self.pages = pages or {}
        self.requests = []
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._http = _Server(("127.0.0.1", 0), _KeepAliveHandler if keep_alive else _Handler)
        self._http.script = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()

    def answer(self, path, headers, body):
        with self._lock:
            request = Request(len(self.requests), path, headers, body)
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        try:
            reply = self.reply(request)
        finally:
            with self._lock:
                self._at_once -= 1
        return reply if reply is HANG_UP or isinstance(reply, Reply) else completion(reply)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page = self.server.script.pages.get(self.path, error(404))
        self._send(page if isinstance(page, Reply) else Reply(page))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.script.answer(self.path, headers, body)
        if reply is not HANG_UP:
            self._send(reply)

    def _send(self, reply):
        payload = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        usual = {"Content-Type": "application/json", "Content-Length": str(len(payload))}
        # The client may have timed out or been killed.
        with suppress(ConnectionError):
            self.send_response_only(reply.status)
            for name, value in (usual | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)

    def log_message(self, *_):
        pass


class _KeepAliveHandler(_Handler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
