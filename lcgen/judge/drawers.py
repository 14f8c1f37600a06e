"""Processes that draw large cases for a judge, whose own threads share one core. What to draw is the test set's say.

This file is also their program. Each ends when its input does, so none outlives the judge, however that ends.
"""

import contextlib
import itertools
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from lcgen.judge.process import JudgeFault

Result = TypeVar("Result")

# Starting a process costs more than the draws of a few problems, and most commands judge only one.
_DRAWS_AT_HOME = 40


class Drawers:
    """Starts a process whenever all are busy. Thread-safe."""

    def __init__(self, draws_at_home: int = _DRAWS_AT_HOME) -> None:
        self._turns = itertools.count(-draws_at_home)
        self._idle: list[subprocess.Popen[bytes]] = []
        self._lock, self._closed = threading.Lock(), False

    def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Return `function(*arguments)`, which must depend on nothing else. Raises JudgeFault if its process dies."""
        if next(self._turns) < 0:
            return function(*arguments)
        with self._lock:
            process = self._idle.pop() if self._idle else _started()
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump((function, arguments), process.stdin)
            process.stdin.flush()
            result: Result = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            _end(process)
            raise JudgeFault(f"The process that draws large cases ended, with status {process.returncode}.") from error
        with self._lock:
            self._idle.append(process)
        if self._closed:
            self.close()
        return result

    def close(self) -> None:
        """End the processes: the idle ones now, and the others after their draw."""
        with self._lock:
            self._closed = True
            while self._idle:
                _end(self._idle.pop())


def _started() -> "subprocess.Popen[bytes]":
    """In a group of its own, so that Ctrl-C reaches only the judge. Its folder makes it import this lcgen."""
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], stdin=pipe, stdout=pipe, process_group=0)


def _end(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), process:
        process.kill()


def _serve() -> None:
    with contextlib.suppress(EOFError, BrokenPipeError), open(sys.stdout.fileno(), "wb", closefd=False) as results:
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            pickle.dump(function(*arguments), results)
            results.flush()


if __name__ == "__main__":
    _serve()
