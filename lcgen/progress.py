"""Progress: tqdm bars on a terminal, plain lines without one. Knows nothing of what is being counted."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TextIO, TypeVar

from tqdm import tqdm

from lcgen.terminal import unfiltered, without_controls

T = TypeVar("T")

PLAIN_LINE_INTERVAL = 30.0

# tqdm's own lock would start a helper process on some systems, and we only ever draw from threads.
tqdm.set_lock(threading.RLock())


def write_line(line: str, stream: TextIO | None = None) -> None:
    """Print a line (to stdout, by default) above any bars, without tearing them."""
    stream = stream or sys.stdout
    with tqdm.external_write_mode(file=unfiltered(sys.stderr)):
        stream.write(f"{without_controls(line)}\n")
        stream.flush()


def write_or_drop(line: str, stream: TextIO) -> None:
    """Like `write_line`, for work that outlives its reader: once the stream fails, all that goes to it is dropped."""
    try:
        write_line(line, stream)
    except OSError:
        # Else the line would stay in the stream's buffer, and fail the last flush and with it the exit status.
        with contextlib.suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


def counted(count: int, noun: str) -> str:
    """Return such as `1 problem` or `2,913 problems`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@dataclass(frozen=True)
class Share:
    """How many problems are done, for a bar that is drawn elsewhere."""

    done: int
    total: int
    remarks: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        """The count, and the remarks."""
        return [f"{self.done:,} of {counted(self.total, 'problem')}", *self.remarks]

    @property
    def percent(self) -> float:
        """From 0 to 100."""
        return 100 * self.done / self.total if self.total else 0


def _to_stderr(line: str) -> None:
    write_or_drop(line, sys.stderr)


class Bar:
    """A count of finished items, safe to advance from any thread. Use it as a context manager.

    On a terminal it is a bar on stderr. Elsewhere it passes `say` a line now and then, and one at the end if it has
    spoken before, so quick work stays silent. An `inner` bar stands below another, leaves no trace and never speaks.
    """

    def __init__(
        self, label: str, total: int, unit: str, *, inner: bool = False, say: Callable[[str], None] = _to_stderr
    ) -> None:
        self._label, self._total, self._unit = label, total, unit
        self._done = 0
        self._lock = threading.Lock()
        self._started = self._last_line = time.monotonic()
        on_terminal = sys.stderr.isatty()
        self._say = None if on_terminal or inner else say
        self._bar = tqdm(
            desc=label,
            total=total,
            unit=unit,
            leave=not inner,
            dynamic_ncols=True,
            disable=not on_terminal,
            file=unfiltered(sys.stderr),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def advance(self, count: int = 1) -> None:
        """Count `count` more items as finished."""
        with self._lock:
            self._done += count
            self._bar.update(count)
            now = time.monotonic()
            last_of_many = self._done == self._total and self._last_line > self._started
            if self._say and (last_of_many or now - self._last_line >= PLAIN_LINE_INTERVAL):
                self._last_line = now
                elapsed = tqdm.format_interval(now - self._started)
                self._say(f"{self._label}: {self._done:,} of {counted(self._total, self._unit)} in {elapsed}")

    def restart(self, label: str, total: int) -> None:
        """Count something else on the same line."""
        with self._lock:
            self._label, self._total, self._done = label, total, 0
            self._bar.set_description(label, refresh=False)
            self._bar.reset(total)


def track(items: Collection[T], label: str, unit: str) -> Iterator[T]:
    """Yield the items under one bar, counting each when the next is asked for."""
    with Bar(label, len(items), unit) as bar:
        for item in items:
            yield item
            bar.advance()
