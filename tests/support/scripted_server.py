"""A real HTTP server on loopback that speaks as a model server, and replies as a script says. It runs no model."""

import contextlib
import json
import re
import select
import socket
import socketserver
import threading
import time
from collections import Counter, deque
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler

from tests.support.scripted_dialects import DIALECTS, prompt_tokens


@dataclass(frozen=True)
class Say:
    """Reply after `delay` seconds (default: the server's), with `pause` seconds between lines.

    `done_reason="length"` is a reply that was cut off; None is one that the server stops for repeating a token.
    """

    text: str
    thinking: str = ""
    done_reason: str | None = "stop"
    delay: float | None = None
    pause: float = 0


@dataclass(frozen=True)
class Hang:
    """Send nothing until the client leaves."""


@dataclass(frozen=True)
class Loop:
    """Think the same thought until the client leaves."""


@dataclass(frozen=True)
class Think:
    """Stream a new thought a hundred times a second until the event is set, and `then` say something or break."""

    until: threading.Event
    then: "Say | Break"


@dataclass(frozen=True)
class Refuse:
    """Answer with an error. Status -1 is an error inside a stream that began well."""

    status: int
    error: str = "scripted error"
    retry_after: str | None = None


@dataclass(frozen=True)
class Break:
    """Drop the connection in the middle of a reply; or, `neatly`, end the stream there as if all were well."""

    neatly: bool = False


@dataclass(frozen=True)
class Raw:
    """Answer as something other than a model server would: a proxy, a portal, another program."""

    status: int = 200
    body: str = ""
    headers: tuple[tuple[str, str], ...] = ()


CACHE_FULL = Refuse(-1, "Context size has been exceeded.")
SIGN_IN = Raw(200, "<!DOCTYPE html><html><head><title>Sign in</title></head>\n<body>Who are you?</body></html>")


@dataclass
class Call:
    """One chat request. Times are `time.monotonic()`; `started` is when it got a slot."""

    body: dict
    headers: dict
    frontend_id: int | None
    language: str | None
    starter: str
    received: float
    attempt: int = 1
    started: float | None = None
    ended: float | None = None
    finished: bool = False

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def think(self):
        return self.body.get("think") or self.body.get("reasoning_effort")

    @property
    def unit(self):
        return self.frontend_id, self.language


def placeholder(call):
    """Return a reply that looks like code for any starter, though it solves nothing."""
    statement = "cat" if call.language == "bash" else "SELECT"
    return f"{call.starter}\n{statement} answer FROM problem_{call.frontend_id}\n"


def shared_cache(server, room, otherwise=placeholder, gather=0):
    """Return a script for slots that share a cache: once more than `room` calls are in flight, all of them fail.

    The first `gather` calls wait for each other, so that they are sure to meet.
    """
    lost = set()

    def script(call):
        server.wait_for(lambda: len(server.calls) >= gather)
        in_flight = [each for each in server.calls if each.ended is None and id(each) not in lost]
        if len(in_flight) > room:
            lost.update(map(id, in_flight))
        return CACHE_FULL if id(call) in lost else otherwise(call)

    return script


def by_unit(steps, otherwise=placeholder):
    """Return a script from {(frontend_id, language): [step, ...]}, a step for each attempt. The last one repeats."""

    def script(call):
        if call.unit not in steps:
            return otherwise(call)
        return steps[call.unit][min(call.attempt, len(steps[call.unit])) - 1]

    return script


class ScriptedServer:
    """Serves `slots` calls at a time, in their order of arrival. `script(call)` returns a text or one of the steps.

    `kind` is a key of DIALECTS. For all but Ollama, `url` ends in /v1.
    """

    def __init__(
        self,
        script=placeholder,
        slots=1,
        delay=0.0,
        models=("gpt-oss:120b",),
        thinks=True,
        context_length=131072,
        kind="ollama",
        key=None,
    ):
        self.dialect = DIALECTS[kind](self)
        self.key = key
        self.requests = []
        """The path and headers of every request, chat or not."""
        self.created = []
        self.unloaded = []
        self.blobs = {}
        self.script = script
        self.slots = slots
        self.delay = delay
        self.models = models
        self.thinks = thinks
        self.refused_levels = ()
        """The think levels that the model's template refuses. Such a request is in `requests`, but is no call."""
        self.context_length = context_length
        self.model_bytes = 1_000_000
        self.version = "0.24.0"
        self.portal = None
        """A Raw that answers every request, chat or not, in the server's place."""
        self.calls = []
        self.most_in_flight = 0
        self._attempts = Counter()
        self._in_flight = deque()
        self._connections = set()
        self._changed = threading.Condition()
        self._listener = _Listener(self, 0)
        self._running = False
        self.url = f"http://127.0.0.1:{self._listener.server_address[1]}{self.dialect.base}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._listener.server_close()

    def start(self):
        """Begin to answer, always on the same port."""
        if not self._running:
            self._running = True
            self._listener.server_activate()
            threading.Thread(target=self._listener.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        """Break the calls in flight and refuse new ones. The port stays reserved."""
        if not self._running:
            return
        self._running = False
        self._listener.shutdown()
        self._listener.server_close()
        self._listener = _Listener(self, self._listener.server_address[1])
        for connection in self._connections.copy():
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def wait_for(self, condition, timeout=120):
        """Return once `condition()` holds; fail if it has not after `timeout` seconds."""
        deadline = time.monotonic() + timeout
        while not condition():
            if time.monotonic() > deadline:
                raise AssertionError(f"Still waiting after {timeout} s and {len(self.calls)} calls")
            with self._changed:
                self._changed.wait(0.05)

    def _admit(self, call):
        with self._changed:
            self._attempts[call.unit] += 1
            call.attempt = self._attempts[call.unit]
            self.calls.append(call)
            self._in_flight.append(id(call))
            self.most_in_flight = max(self.most_in_flight, len(self._in_flight))
            self._changed.wait_for(lambda: self._in_flight.index(id(call)) < self.slots)
            call.started = time.monotonic()
            self._changed.notify_all()

    def _release(self, call):
        with self._changed:
            if call.ended is None:
                call.ended = time.monotonic()
                self._in_flight.remove(id(call))
                self._changed.notify_all()


class _Listener(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 128

    def __init__(self, owner, port):
        super().__init__(("127.0.0.1", port), _Handler, bind_and_activate=False)
        self.owner = owner
        self.server_bind()

    def process_request(self, request, client_address):
        self.owner._connections.add(request)
        super().process_request(request, client_address)

    def close_request(self, request):
        self.owner._connections.discard(request)
        super().close_request(request)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    is_streaming = False

    def handle(self):
        self.owner = self.server.owner
        self.dialect = self.owner.dialect
        with contextlib.suppress(OSError):  # the client left
            self.handle_one_request()

    def log_message(self, *_):
        pass

    def do_GET(self):
        self._answer(b"")

    def do_POST(self):
        if self.headers["Transfer-Encoding"]:
            sizes = iter(lambda: int(self.rfile.readline(), 16), 0)
            self._answer(b"".join(self.rfile.read(size + 2)[:-2] for size in sizes))
        elif len(data := self.rfile.read(length := int(self.headers["Content-Length"]))) == length:
            self._answer(data)

    def _answer(self, data):
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.owner.requests.append((self.path, headers))
        if portal := self.owner.portal:
            self._raw(portal)
        elif self.owner.key and headers.get("authorization") != f"Bearer {self.owner.key}":
            self._json(401, self.dialect.error(401, f"Invalid key in {headers.get('authorization')}"))
        elif self.path.startswith("/api/blobs/"):
            self.owner.blobs[self.path.rpartition("/")[2]] = data
            self._raw(Raw(201))
        elif answer := self.dialect.answer(self.path, body := json.loads(data or "{}")):
            self._json(*answer)
        else:
            call = _call_of(body, headers)
            self.owner._admit(call)
            try:
                self._play(call, self.owner.script(call))
            finally:
                self.owner._release(call)

    def _play(self, call, step):
        """A call is released before its last byte is sent, so the client never sees an end that the log lacks."""
        match Say(step) if isinstance(step, str) else step:
            case Say() as say:
                self._say(call, say)
            case Hang():
                self._pause(None)
            case Loop():
                self._begin_stream()
                while True:
                    self._send(self.dialect.part(thinking="Wait, let me check that again. " * 20))
                    self._pause(0.001)
            case Think(until, then):
                self._begin_stream()
                while not until.wait(0.01):
                    self._send(self.dialect.part(thinking=f" {time.monotonic_ns() % 10**6}"))
                self._play(call, then)
            case Refuse(-1, error):
                self._begin_stream()
                self._send(self.dialect.part("class "))
                self.owner._release(call)
                self._send(self.dialect.error(500, error), last=True)
            case Refuse(status, error, wait):
                self.owner._release(call)
                body = json.dumps(self.dialect.error(status, error))
                self._raw(Raw(status, body, (("Retry-After", wait),) if wait else ()))
            case Raw():
                self.owner._release(call)
                self._raw(step)
            case Break(neatly):
                self._begin_stream()
                self.owner._release(call)
                self._send(self.dialect.part("class "), last=neatly)
            case _:
                raise TypeError(f"Not a step: {step!r}")

    def _say(self, call, say):
        self._pause(self.owner.delay if say.delay is None else say.delay)
        self._begin_stream()
        parts = [self.dialect.part(thinking=say.thinking)] if say.thinking else []
        for line in say.text.splitlines(keepends=True) if say.pause else [say.text]:
            self._send(*parts, self.dialect.part(line))
            parts = []
            self._pause(say.pause)
        end = self.dialect.closing(call, say.done_reason, prompt_tokens(call.body), len(say.thinking + say.text) // 4)
        call.finished = True
        self.owner._release(call)
        self._send(*end, last=True)

    def _pause(self, seconds):
        """Wait, but like Ollama give up the slot as soon as the client leaves."""
        watch = select.poll()
        watch.register(self.connection, select.POLLIN)
        if watch.poll(None if seconds is None else seconds * 1000):
            raise ConnectionAbortedError

    def _begin_stream(self):
        if self.is_streaming:
            return
        self.is_streaming = True
        head = f"Content-Type: {self.dialect.content_type}\r\nConnection: close\r\nTransfer-Encoding: chunked"
        self.wfile.write(f"HTTP/1.1 200 OK\r\n{head}\r\n\r\n".encode())
        self._send(*self.dialect.opening())

    def _send(self, *parts, last=False):
        lines = [self.dialect.line(part) for part in parts] + [b""] * last
        self.wfile.write(b"".join(b"%x\r\n%s\r\n" % (len(line), line) for line in lines))

    def _json(self, status, value):
        self._raw(Raw(status, value if isinstance(value, str) else json.dumps(value)))

    def _raw(self, raw):
        data = raw.body.encode()
        headers = [("Connection", "close"), ("Content-Length", len(data)), *raw.headers]
        head = "".join(f"{name}: {value}\r\n" for name, value in headers)
        self.wfile.write(f"HTTP/1.1 {raw.status} Scripted\r\n{head}\r\n".encode() + data)


def _call_of(body, headers):
    """Read the unit out of the messages. A chat that asks for no solution has None for its id and language."""
    _, problem, task, *_ = [message.get("content", "") for message in body["messages"]] + [""] * 3
    number = re.search(r"^- frontend_id: (\d+)$", problem, re.MULTILINE)
    target = re.match(r"Target Language: (\S+).*?\n(`{3,})\S*\n(.*)\n\2\n", task, re.DOTALL)
    language, starter = target.group(1, 3) if target else (None, "")
    return Call(body, headers, number and int(number[1]), language, starter, time.monotonic())
