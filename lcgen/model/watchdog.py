"""A call's two timeouts, which stand still while it is queued or this machine sleeps. Decides no cost."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator

_TICK = 1.0
_ASLEEP = 2.0
"""A tick that is this many seconds late means that the machine, or this process, stood still."""


class Watchdog:
    """Looks at a call about once a second, so that a token costs an assignment and not a timer."""

    def __init__(self, idle_timeout: float, call_timeout: float, is_queued: Callable[[], bool]) -> None:
        self.heard = False
        """Set it whenever the server sends something."""
        self.slept = False
        self._idle_timeout, self._call_timeout = idle_timeout, call_timeout
        self._is_queued = is_queued
        self._step = min(_TICK, idle_timeout / 10, call_timeout / 10)
        self._quiet = self._awake = 0.0

    @property
    def silent(self) -> bool:
        """Whether the server has sent nothing for the idle timeout."""
        return self._quiet >= self._idle_timeout

    @contextlib.contextmanager
    def watching(self, timeout: asyncio.Timeout) -> Iterator[None]:
        """Within the block, make `timeout` expire when either limit is reached."""
        task = asyncio.create_task(self._watch(timeout, asyncio.current_task()))
        try:
            yield
        finally:
            task.cancel()

    async def _watch(self, timeout: asyncio.Timeout, call: asyncio.Task[object] | None) -> None:
        while not self.silent and self._awake < self._call_timeout:
            steady, wall = time.monotonic(), time.time()
            await asyncio.sleep(self._step)
            passed = time.monotonic() - steady
            # The steady clock stops in a suspended laptop, and runs on past a stopped process.
            if max(passed, time.time() - wall) > self._step + _ASLEEP:
                self.slept, passed = True, self._step
            is_queued = self._is_queued()
            self._awake += 0 if is_queued else passed
            self._quiet = 0 if self.heard or is_queued else self._quiet + passed
            self.heard = False
        timeout.reschedule(0)
        while call:  # One that is just connecting can miss that.
            await asyncio.sleep(_TICK)
            call.uncancel()  # `timeout` takes a second cancellation for someone else's.
            call.cancel()
