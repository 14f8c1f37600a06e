"""One streamed chat call, and what each way of ending means. Never retries; owns no connection.

One rule decides whose fault an ending is: only a reply in the protocol, from a model that works, can be a bad reply.
Whatever else comes, or fails to come, is an outage.
"""

import asyncio
import contextlib
import time
from collections import deque
from dataclasses import replace

import httpx

from lcgen.model.answers import ForeignAnswer, OversizedReply, ServerRefusal
from lcgen.model.api import Finish, ModelApi, ModelMissing
from lcgen.model.refusals import RefusalCause, refusal_in
from lcgen.model.repetition import LoopDetector
from lcgen.model.request import MAX_REPLY_CHARACTERS, Ending, Reply, Request
from lcgen.model.traffic import ReplyStream, Traffic
from lcgen.model.watchdog import Watchdog

BAD_ANSWERS = (ValueError, TypeError, AttributeError, LookupError, OverflowError, httpx.DecodingError)
"""What reading an answer raises when it is JSON, but not the protocol's."""

_BUSY = frozenset({httpx.codes.TOO_MANY_REQUESTS, httpx.codes.SERVICE_UNAVAILABLE})
_SAME_PIECES = 25
"""Ollama 0.24 ends a stream after some thirty identical tokens, with no final chunk and no error."""
_TEMPLATE_TOKENS = 500
"""More than a chat template adds to the messages."""


class Call:
    """Gathers one reply."""

    def __init__(self, api: ModelApi, request: Request, traffic: Traffic) -> None:
        self.refusal: RefusalCause | None = None
        """Why the server refused it, if it did."""
        self._api, self._url = api, api.url
        self._request, self._traffic, self._stream = request, traffic, ReplyStream()
        self._started = time.monotonic()
        self._watchdog = Watchdog(
            request.idle_timeout, request.call_timeout, lambda: traffic.may_be_queued(self._stream)
        )
        self._text: list[str] = []
        self._prompt_tokens = 0
        self._output_tokens = 0
        self._output_bytes = 0

    async def run(self) -> Reply:
        """Make the call. Whatever the server does, the result is a Reply."""
        with self._traffic.in_flight(self._stream):
            reply = await self._outcome()
        reply = replace(reply, calls_at_once=self._stream.calls_at_once)
        if self._watchdog.slept and reply.ending in {Ending.TIMEOUT, Ending.SERVER_ERROR, Ending.OUTAGE}:
            detail = f"This machine slept during the call to {self._url}. {reply.detail}"
            return replace(reply, ending=Ending.OUTAGE, detail=detail, stalled=False, broken=False)
        return reply

    def _reply(self, ending: Ending, detail: str = "") -> Reply:
        """Return what has arrived so far, as a call that ended in this way."""
        text, seconds = "".join(self._text), time.monotonic() - self._started
        return Reply(ending, text, detail, self._prompt_tokens, self._output_tokens, seconds, host=self._url)

    async def _outcome(self) -> Reply:
        api, url, request = self._api, self._url, self._request
        try:
            async with asyncio.timeout(None) as timeout:
                with self._watchdog.watching(timeout):
                    return await self._read()
        except TimeoutError:
            if self._watchdog.silent:
                self._traffic.stalled()
                detail = f"The server sent nothing for {request.idle_timeout:g} s."
                return replace(self._reply(Ending.TIMEOUT, detail), stalled=True)
            return self._reply(Ending.TIMEOUT, f"The reply was not finished after {request.call_timeout:g} s.")
        except OversizedReply:
            self._text.clear()
            return self._reply(Ending.CUT_OFF, f"The reply is longer than {MAX_REPLY_CHARACTERS:,} characters.")
        except ServerRefusal as error:
            busy = error.status in _BUSY
            return replace(self._refused(error.status, str(error)), retry_after=error.retry_after, busy=busy)
        except ModelMissing as error:
            return self._reply(Ending.NO_MODEL, str(error))
        except ForeignAnswer as error:
            detail = f"{url} sent {error}, which is no model's answer. {api.cure_for(error.status)}".rstrip()
            busy = error.status in _BUSY
            return replace(self._reply(Ending.OUTAGE, detail), retry_after=error.retry_after, busy=busy)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            return self._reply(Ending.OUTAGE, f"Cannot connect to {url}: {describe(error)}.")
        except (httpx.TransportError, OSError) as error:
            detail = f"The connection to {url} broke: {describe(error)}."
            return replace(self._reply(Ending.OUTAGE, detail), broken=True)
        except BAD_ANSWERS as error:
            return self._reply(Ending.OUTAGE, f"{url} sent something unreadable: {describe(error)}.")

    async def _read(self) -> Reply:
        detector, size = LoopDetector(), 0
        latest: deque[str] = deque(maxlen=_SAME_PIECES)
        # The server goes on generating until the stream is closed.
        async with contextlib.aclosing(self._api.chat(self._request)) as stream:
            async for item in stream:
                if isinstance(item, Finish):
                    return self._finished(item)
                self._watchdog.heard = True
                content, thinking = item
                if not (piece := thinking + content):
                    continue
                self._traffic.heard(self._stream, piece)
                self._output_tokens += 1
                self._output_bytes += len(piece) if piece.isascii() else 4 * len(piece)
                self._text.append(content)
                latest.append(piece)
                if (size := size + len(content)) > MAX_REPLY_CHARACTERS:
                    raise OversizedReply
                if detector.looping_after(piece):
                    return self._reply(Ending.LOOP, "The reply kept repeating itself.")
        if len(latest) == _SAME_PIECES and len({piece.strip() for piece in latest}) == 1:
            return self._reply(Ending.LOOP, "The reply kept repeating one token.")
        sent = "a reply that ends before its final chunk" if latest else "status 200 and no reply"
        return replace(self._reply(Ending.OUTAGE, f"{self._url} sent {sent}."), broken=bool(latest))

    def _finished(self, last: Finish) -> Reply:
        self._prompt_tokens = last.prompt_tokens
        self._output_tokens = last.output_tokens or self._output_tokens
        match last.reason:
            case "stop" | "tool_calls":
                return self._reply(Ending.COMPLETE)
            case "length" | "content_filter":
                return self._reply(Ending.CUT_OFF, f"The reply was cut off after {self._output_tokens} tokens.")
            case "repetition":
                return self._reply(Ending.LOOP, "The reply kept repeating itself.")
        detail = f"{self._url} broke the reply off, giving the reason {last.reason[:50]!r}."
        return replace(self._reply(Ending.OUTAGE, detail), broken=True)

    def _refused(self, status: int, message: str) -> Reply:
        api, url, request = self._api, self._url, self._request
        said, begun = brief(message).rstrip("."), self._output_tokens > 0
        self.refusal = refusal_in(status, message, request.think, begun)
        match self.refusal:
            case RefusalCause.CACHE_FULL if not self._could_fill_the_context():
                detail = f"The cache of {url} is full, but not with this call: do other programs use that server?"
                return replace(self._reply(Ending.OUTAGE, f"{detail} {api.longer_context}"), broken=begun)
            case RefusalCause.CACHE_FULL | RefusalCause.REPLY_TOO_LONG if begun:
                return self._reply(Ending.CUT_OFF, f"The reply filled the context after {self._output_tokens} tokens.")
            case RefusalCause.CACHE_FULL | RefusalCause.REPLY_TOO_LONG | RefusalCause.PROMPT_TOO_LONG:
                return self._reply(Ending.TOO_LONG, f"The prompt does not fit in the context. {api.longer_context}")
            case RefusalCause.ONE_TOKEN_REPEATED:
                return self._reply(Ending.LOOP, "The reply kept repeating one token.")
            case RefusalCause.BAD_OUTPUT:
                return self._reply(Ending.SERVER_ERROR, f"The server reported an error: {brief(message)}")
            case RefusalCause.MODEL_MISSING:
                return self._reply(Ending.NO_MODEL, api.lacks(request.model))
            case RefusalCause.CANNOT_LOAD:
                return self._reply(Ending.NO_MODEL, f"{url} cannot run {request.model}: {said}. Run: lcgen doctor")
            case RefusalCause.THINK_LEVEL:
                detail = f"{request.model} on {url} refuses the think level {request.think}: {said}."
            case RefusalCause.ENGINE_DOWN:
                detail = f"{request.model} is not running on {url}: {said}."
            case RefusalCause.OTHER:
                detail = f"{url} cannot serve now (status {status}): {said}. {api.cure_for(status)}"
        return replace(self._reply(Ending.OUTAGE, detail.rstrip()), broken=begun)

    def _could_fill_the_context(self) -> bool:
        """Only the server can count tokens, but none is shorter than a byte."""
        prompt_bytes = sum(len(message.sendable.encode()) for message in self._request.messages)
        return prompt_bytes + self._output_bytes + _TEMPLATE_TOKENS >= (self._request.num_ctx or 0)


def brief(message: str) -> str:
    """Return a server's message as one printable line, cut between words."""
    words = " ".join("".join(each if each.isprintable() else " " for each in message[:2000]).split())
    return words if len(words) <= 500 else f"{words[:500].rpartition(' ')[0]}..."


def describe(error: BaseException) -> str:
    """Return the first line of an error's message; many of httpx's errors have only their name."""
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__
