"""A scripted batching server, in both protocols, that sends each token in a write of its own and costs little CPU.

It runs in a process of its own, so that it shares no interpreter lock with what is measured. It runs no model.
"""

import contextlib
import json
import math
import random
import re
import socket
import time
from collections import deque
from collections.abc import Iterator, Mapping
from multiprocessing.connection import Connection

MODEL = "gpt-oss:120b"
_CHARACTERS_A_TOKEN = 4
_FACTS = json.dumps(
    {
        "version": "0.40.0",
        "models": [{"model": MODEL, "size": 1}],
        "model_info": {"general.architecture": "scripted", "scripted.context_length": 131072},
        "capabilities": ["completion", "thinking"],
        "data": [{"id": MODEL, "max_model_len": 131072}],
    }
).encode()
"""One answer to every question that is not a chat."""
_HEAD = b"HTTP/1.1 200 OK\r\nConnection: close\r\n"
_OLLAMA = '{"model":"%s","created_at":"2026-01-01T00:00:00.000000000Z","message":{"role":"assistant",%s},%s}\n'
_V1 = (
    'data: {"id":"chatcmpl-0123456789abcdef","object":"chat.completion.chunk","created":1767225600,"model":"%s",%s}\n\n'
)


def _framed(text: str) -> bytes:
    data = text.encode()
    return b"%x\r\n%s\r\n" % (len(data), data)


def _chunks(is_v1: bool, code: str, tokens: int) -> Iterator[bytes]:
    """Yield a reply of so many tokens: thinking, then the code, which is never cut short."""
    pieces = [code[start : start + _CHARACTERS_A_TOKEN] for start in range(0, len(code), _CHARACTERS_A_TOKEN)]
    thought = '"reasoning":" %d"' if is_v1 else '"content":"","thinking":" %d"'
    deltas = [thought % number for number in range(tokens - len(pieces))]
    deltas += [f'"content":{json.dumps(piece)}' for piece in pieces]
    choice = '"choices":[{"index":0,"delta":{%s},"logprobs":null,"finish_reason":%s}]'
    for delta in deltas:
        yield _framed(_V1 % (MODEL, choice % (delta, "null")) if is_v1 else _OLLAMA % (MODEL, delta, '"done":false'))
    if is_v1:
        usage = f'"choices":[],"usage":{{"prompt_tokens":1,"completion_tokens":{len(deltas)}}}'
        last = _V1 % (MODEL, choice % ("", '"stop"')) + _V1 % (MODEL, usage) + "data: [DONE]\n\n"
    else:
        last = _OLLAMA % (MODEL, '"content":""', f'"done":true,"done_reason":"stop","eval_count":{len(deltas)}')
    yield _framed(last) + _framed("")


def _request(data: bytes) -> tuple[str, dict] | None:
    """Return a request's path and body, or None if some of it has yet to come."""
    head, blank, body = data.partition(b"\r\n\r\n")
    length = re.search(rb"(?im)^content-length: *(\d+)", head)
    if not blank or (length and len(body) < int(length[1])):
        return None
    return head.split()[1].decode(), json.loads(body or "{}")


class StreamingServer:
    """Gives every open stream one token a step, as a batching server does. `solutions` is by (id, language).

    Calls beyond its `slots` wait in silence. With n streams, a step takes n to the power of `slowdown` times as long,
    and each new stream holds up all the others for `prompt_seconds`.
    """

    def __init__(
        self,
        solutions: Mapping[tuple[int, str], str],
        step_seconds: float,
        tokens: int,
        slots: float = math.inf,
        slowdown: float = 0,
        prompt_seconds: float = 0,
    ) -> None:
        self._slots, self._slowdown, self._prompt_seconds = slots, slowdown, prompt_seconds
        self._queue: deque[tuple[socket.socket, Iterator[bytes]]] = deque()
        self._solutions, self._step_seconds, self._tokens = solutions, step_seconds, tokens
        self._streams: dict[socket.socket, Iterator[bytes]] = {}
        self._arriving: dict[socket.socket, bytes] = {}
        self._chance = random.Random(1)
        self._counts = {"steps": 0, "tokens": 0, "calls": 0}

    def serve(self, parent: Connection) -> None:
        """Send the port, then serve for ever. Each message from the parent is answered with the counts so far."""
        with socket.create_server(("127.0.0.1", 0), backlog=256) as listener:
            listener.setblocking(False)
            parent.send(listener.getsockname()[1])
            due = time.monotonic()
            while True:
                due += self._step_seconds * max(1, len(self._streams)) ** self._slowdown + self._fill_slots()
                if parent.poll(max(0, due - time.monotonic())):
                    parent.recv()
                    parent.send(self._counts)
                self._step()
                self._admit(listener)

    def _admit(self, listener: socket.socket) -> None:
        """Never wait for a client here: that would hold up every stream."""
        with contextlib.suppress(BlockingIOError):
            while True:
                connection, _ = listener.accept()
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._arriving[connection] = b""
        for connection in list(self._arriving):
            with contextlib.suppress(BlockingIOError, ConnectionError):
                self._arriving[connection] += connection.recv(1 << 20, socket.MSG_DONTWAIT)
                if request := _request(self._arriving[connection]):
                    del self._arriving[connection]
                    self._begin(connection, *request)

    def _begin(self, connection: socket.socket, path: str, body: dict) -> None:
        if "messages" not in body:
            with connection:
                connection.sendall(_HEAD + b"Content-Length: %d\r\n\r\n%s" % (len(_FACTS), _FACTS))
            return
        number = re.search(r"^- frontend_id: (\d+)$", body["messages"][1]["content"], re.MULTILINE)
        code = self._solutions[int(number[1]), body["messages"][2]["content"].split()[2]]
        connection.sendall(_HEAD + b"Transfer-Encoding: chunked\r\n\r\n")
        tokens = self._chance.randint(self._tokens // 2, self._tokens * 3 // 2)
        self._queue.append((connection, _chunks(path.startswith("/v1"), code, tokens)))

    def _fill_slots(self) -> float:
        """Return the seconds that the new streams' prompts take."""
        before = len(self._streams)
        while self._queue and len(self._streams) < self._slots:
            self._streams.update([self._queue.popleft()])
        return (len(self._streams) - before) * self._prompt_seconds

    def _step(self) -> None:
        self._counts["steps"] += 1
        for connection, stream in list(self._streams.items()):
            chunk = next(stream)
            is_last = chunk.endswith(b"\r\n0\r\n\r\n")
            try:
                connection.sendall(chunk)
            except OSError:
                is_last = True
            self._counts["tokens"] += 1
            self._counts["calls"] += is_last
            if is_last:
                del self._streams[connection]
                connection.close()
