"""Ends one caller's work in a judge, and leaves the judge open for others. `Judge.close` ends everybody's."""

import contextlib
import threading
from collections.abc import Iterator
from contextvars import ContextVar

from lcgen.judge.process import Supervisor


class Cancellation:
    """What is judged under a cancelled one comes out as `NOT_JUDGED`. Thread-safe."""

    def __init__(self) -> None:
        self.is_cancelled = False
        self._lock = threading.Lock()
        self._running: set[Supervisor] = set()

    @contextlib.contextmanager
    def applied(self) -> Iterator[None]:
        """Cover the commands that this thread starts within the block. Warm compilers serve others too, and go on."""
        token = _CURRENT.set(self)
        try:
            yield
        finally:
            _CURRENT.reset(token)

    def cancel(self) -> None:
        """End the commands that it covers, now and as they start."""
        with self._lock:
            self.is_cancelled = True
            for supervisor in self._running:
                supervisor.abandon()

    @contextlib.contextmanager
    def _covering(self, supervisor: Supervisor) -> Iterator[None]:
        with self._lock:
            self._running.add(supervisor)
            if self.is_cancelled:
                supervisor.abandon()
        try:
            yield
        finally:
            with self._lock:
                self._running.remove(supervisor)
                # Its command may have ended by itself just before it was abandoned.
                supervisor.is_reusable &= not self.is_cancelled


_CURRENT: ContextVar[Cancellation | None] = ContextVar("cancellation", default=None)


def cancellable(supervisor: Supervisor) -> contextlib.AbstractContextManager[None]:
    """Put a command that has started under this thread's cancellation, if it has one, for the block."""
    cancellation = _CURRENT.get()
    return cancellation._covering(supervisor) if cancellation else contextlib.nullcontext()
