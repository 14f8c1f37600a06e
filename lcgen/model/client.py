"""The client of one server, in either protocol. It never retries a reply, waits out an outage or picks a host.

Callers are plain threads. The calls themselves run on an event loop in a thread of the client's, because there a call
can be cancelled wherever it is blocked, which a thread that waits on a socket cannot.
"""

import asyncio
import concurrent.futures
import contextlib
import logging
import threading
from collections.abc import Callable, Coroutine
from dataclasses import replace
from typing import Any, Self, TypeVar

import httpx

from lcgen.errors import LcgenError
from lcgen.model.answers import ForeignAnswer, ServerRefusal
from lcgen.model.api import ModelInfo
from lcgen.model.call import BAD_ANSWERS, brief, describe
from lcgen.model.hosts import host_urls, speaks_openai, start_advice
from lcgen.model.keys import run_key, without_key
from lcgen.model.ollama_api import OllamaApi
from lcgen.model.openai_api import OpenAiApi
from lcgen.model.request import Ending, Reply, Request
from lcgen.model.resending import Resender
from lcgen.model.traffic import Traffic

_T = TypeVar("_T")
_ALIVE_SECONDS = 5
_INSPECT_SECONDS = 60
_CLOSE_SECONDS = 1
_CANCEL_AGAIN_SECONDS = 0.2

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # A run has a log. Without one, Python would print over practice's screen.


class ServerAway(LcgenError):
    """No model server answers at an address, or it turns us away."""

    def __init__(self, url: str, cause: str, cure: str = "") -> None:
        kind = "model" if speaks_openai(url) else "Ollama"
        cure = cure or f"{start_advice(url)}, or name another with --host."
        super().__init__(f"No {kind} server answers at {url} ({cause}). {cure}")


class Client:
    """Talks to one host. Any number of threads may share it; close it, or use it as a context manager.

    A host that ends in /v1 gets `api_key`, which by default is what LCGEN_API_KEY has for it.
    """

    def __init__(self, url: str, api_key: str | None = None) -> None:
        (self.url,) = host_urls([url])
        self._key = run_key(self.url) if api_key is None else api_key
        self._api = OpenAiApi(self.url, self._key) if speaks_openai(self.url) else OllamaApi(self.url)
        self.traffic = Traffic()
        self._resender = Resender(self._api, self.traffic, lambda news: log.warning("%s", without_key(news, self._key)))
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._closed = False
        self._lock = threading.RLock()  # `close` may come from a signal handler, on top of a call
        self._thread = threading.Thread(target=self._serve, name=f"client {self.url}", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, request: Request) -> Reply:
        """Wait for one reply. Nothing that the server does raises: see `Reply.ending`.

        A call that the host refuses for its think level, or because our other calls fill its cache, is sent again.
        """
        try:
            reply = self._wait_for(lambda: self._resender.ask(request))
        except concurrent.futures.CancelledError:
            return Reply(Ending.CANCELLED, detail="The call was cancelled.", host=self.url)
        return replace(reply, detail=without_key(reply.detail, self._key))

    def alive(self) -> bool:
        """Return whether the server answers, within a few seconds."""
        try:
            self._query(self._api.ping, _ALIVE_SECONDS)
        except ServerAway:
            return False
        return True

    def inspect(self, model: str) -> ModelInfo:
        """Describe a model without loading it. Raises ServerAway, ModelMissing, or LcgenError for another refusal."""
        return self._query(lambda: self._api.inspect(model), _INSPECT_SECONDS)

    def version(self) -> tuple[int, ...] | None:
        """Return an Ollama server's version, or None if it tells none or is no Ollama. Raises ServerAway."""
        return self._query(self._api.version, _ALIVE_SECONDS) if isinstance(self._api, OllamaApi) else None

    def unload(self, model: str) -> None:
        """Ask a server that has stopped replying to load the model afresh. It may not be able to."""
        with contextlib.suppress(ServerAway):
            self._query(lambda: self._api.unload(model), _ALIVE_SECONDS)

    def close(self) -> None:
        """Cancel the calls in flight and all later ones, at once, from any thread. The server stops generating."""
        with self._lock:
            if self._closed:
                return
            self._closed = True
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(_CLOSE_SECONDS)

    def _serve(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._cancel_on_closing())

    async def _cancel_on_closing(self) -> None:
        await self._closing.wait()
        # A call that is just connecting can miss it (https://github.com/agronholm/anyio/issues/1214).
        while running := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in running:
                task.cancel()
            await asyncio.wait(running, timeout=_CANCEL_AGAIN_SECONDS)

    def _wait_for(self, work: Callable[[], Coroutine[Any, Any, _T]]) -> _T:
        with self._lock:
            if self._closed:
                raise concurrent.futures.CancelledError
            future = asyncio.run_coroutine_threadsafe(work(), self._loop)
        try:
            return future.result()
        finally:
            with self._lock:
                if not self._closed:
                    future.cancel()  # in case Ctrl-C ended the wait

    def _query(self, question: Callable[[], Coroutine[Any, Any, _T]], seconds: float) -> _T:
        """Return the answer to a short question. Raises ServerAway."""

        async def in_time() -> _T:
            return await asyncio.wait_for(question(), seconds)

        cure = ""
        try:
            return self._wait_for(in_time)
        except ServerRefusal as error:
            cause, cure = f"status {error.status}: {brief(str(error))}", self._api.cure_for(error.status)
        except ForeignAnswer as error:
            cause, cure = f"what is there sent {error}", self._api.cure_for(error.status)
        except concurrent.futures.CancelledError:
            cause = "the question was cancelled"
        except TimeoutError:
            cause = f"silent for {seconds} s"
        except httpx.ConnectError:
            cause = "cannot connect"
        except (httpx.TransportError, OSError) as error:
            cause = describe(error)
        except BAD_ANSWERS:
            cause = "what is there speaks another protocol"
        raise ServerAway(self.url, without_key(cause, self._key), cure)
