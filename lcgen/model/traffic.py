"""What one host's calls are doing now, and which of them may be waiting for the others. Holds no call back."""

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

_CHARACTERS_A_TOKEN = 4
_OVERTAKING_SECONDS = 10
"""A call that is sent so soon after another may reach the server's queue before it."""


@dataclass(eq=False)
class ReplyStream:
    """One call, as its host's traffic knows it."""

    sent_at: float = field(default_factory=time.monotonic)
    has_begun: bool = False
    seconds: float = 0
    host_seconds: float = 0
    """Its part of the host's time, of which the calls in flight have equal parts."""

    @property
    def calls_at_once(self) -> float:
        """How many calls were in flight during it, on average."""
        return self.seconds / self.host_seconds if self.host_seconds else 1


class Traffic:
    """Change it from one event loop. Any thread may read `tokens` and `streaming`."""

    def __init__(self) -> None:
        self.tokens = 0
        """About how many have come in all."""
        self.streaming = 0
        """The calls in flight whose reply has begun."""
        self._streams: list[ReplyStream] = []
        self._changed_at = 0.0
        self._is_silent = False

    @contextlib.contextmanager
    def in_flight(self, stream: ReplyStream) -> Iterator[None]:
        """Count a call as in flight during the block."""
        self._share_time()
        self._streams.append(stream)
        try:
            yield
        finally:
            self._share_time()
            self._streams.remove(stream)
            self.streaming -= stream.has_begun

    def heard(self, stream: ReplyStream, piece: str) -> None:
        """Count a piece of a reply. Most are one token, but a busy server joins several."""
        self.tokens += len(piece) // _CHARACTERS_A_TOKEN or 1
        self.streaming += not stream.has_begun
        stream.has_begun, self._is_silent = True, False

    def stalled(self) -> None:
        """Note that a call was given up for its silence."""
        self._is_silent = True

    def may_be_queued(self, stream: ReplyStream) -> bool:
        """Whether a call's silence may only mean that the server is busy with an earlier one of ours.

        After a stall it does not, until a token comes: the calls to a dead host would else time out one by one.
        """
        if stream.has_begun or self._is_silent:
            return False
        soon = stream.sent_at + _OVERTAKING_SECONDS
        return stream is not self._streams[0] or any(each.has_begun and each.sent_at < soon for each in self._streams)

    def _share_time(self) -> None:
        now = time.monotonic()
        for stream in self._streams:
            stream.seconds += now - self._changed_at
            stream.host_seconds += (now - self._changed_at) / len(self._streams)
        self._changed_at = now
