"""Keeps slow-starting compilers running between solutions. What they compile, and how, is each language's business."""

import contextlib
import os
import select
import stat
import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import psutil

from lcgen.cores import cores
from lcgen.judge.confinement import View
from lcgen.judge.process import JudgeFault, Limit, Limits, ProcessEnd
from lcgen.judge.sandbox import Sandbox
from lcgen.languages.toolchain import WarmCompiler

# A compiler's heap only grows, and a run lasts for days.
_SOLUTIONS_PER_LIFE = 500
_FOREVER = float("inf")


class _Server:
    """One running compiler. It sees a build folder only while it compiles it."""

    def __init__(self, sandbox: Sandbox, compiler: WarmCompiler, view: View, limits: Limits) -> None:
        self.served = 0
        self._limits = limits
        self.hidden, self.last_change = sandbox.confinement.hidden_paths(view), _last_change(view.readable)
        with contextlib.ExitStack() as stack:
            self._desk = stack.enter_context(sandbox.folder())
            self._process = stack.enter_context(
                sandbox.started(
                    compiler.command,
                    replace(view, folder=self._desk, writable=(self._desk,)),
                    replace(limits, cpu_seconds=_FOREVER, idle_seconds=_FOREVER, wall_seconds=_FOREVER),
                    is_server=True,
                )
            )
            self._stack = stack.pop_all()
        self.alive = True

    def compile(self, folder: Path) -> ProcessEnd:
        self.served += 1
        # A new name each time, so that nothing cached by path can pass from one solution to the next.
        visiting = folder.rename(self._desk / str(self.served))
        try:
            answer = self._ask(visiting)
        finally:
            visiting.rename(folder)
        if answer in ("ok", "error"):
            messages = folder / "messages.txt"
            text = messages.read_text("utf-8", errors="replace") if messages.exists() else ""
            return ProcessEnd(int(answer == "error"), None, 0, 0, text.replace(f"{visiting}/", ""), "")
        if answer is None:
            self.stop()
            return ProcessEnd(1, Limit.CPU, self._limits.cpu_seconds, 0, "", "")
        if answer:  # A runtime that cannot start, such as the JVM, says why on its standard output.
            self.stop()
            raise JudgeFault(f"The compiler broke down: {answer[:2000]}")
        self.alive = False
        with self._stack:
            ending = self._process.wait()
        if ending.exceeded:
            return ending
        raise JudgeFault(f"The compiler ended with status {ending.status}: {ending.stderr[:2000]}")

    def stop(self) -> None:
        if self.alive:
            self.alive = False
            self._process.abandon()
            with self._stack, contextlib.suppress(JudgeFault, OSError):
                self._process.wait()

    def _ask(self, folder: Path) -> str | None:
        """Return the compiler's line; an empty one if it died, None if it used up its CPU time."""
        requests, answers = self._process.pipes.stdin, self._process.pipes.stdout
        assert requests and answers
        with contextlib.suppress(BrokenPipeError):
            os.write(requests.fileno(), os.fsencode(folder) + b"\n")
        waited, stalled, used, before = 0, 0, 0.0, None
        while not select.select([answers], [], [], 1)[0]:
            waited += 1
            earlier, used = used, self._cpu_seconds()
            # Node hangs when it cannot start a thread. A reading of 0 means that we cannot see its time.
            stalled = stalled + 1 if used and used == earlier else 0
            before = used if before is None else before
            if used - before > self._limits.cpu_seconds:
                return None
            if waited > self._limits.wall_seconds or stalled > self._limits.idle_seconds:
                raise JudgeFault("The compiler did not answer.")
        return answers.readline().decode(errors="replace").strip()

    def _cpu_seconds(self) -> float:
        try:
            family = psutil.Process(self._process.pipes.pid).children(recursive=True)
            return sum(sum(member.cpu_times()[:4]) for member in family)
        except (psutil.Error, OSError):
            return 0


class WarmPool:
    """The running compilers of one language: one for every four cores, started on demand. Thread-safe."""

    def __init__(self, sandbox: Sandbox, view: View, limits: Limits) -> None:
        self._sandbox, self._view, self._limits = sandbox, view, limits
        self._turns = threading.Semaphore(max(1, cores() // 4))
        self._idle: list[_Server] = []

    def compile(self, compiler: WarmCompiler, folder: Path, *, is_self_test: bool = False) -> ProcessEnd:
        """Compile a build folder in place. Raises JudgeFault.

        A used compiler remembers the toolchain as it was, whole or broken. If that has changed, a fresh one decides
        whether code is refused, and whether the self-test builds.
        """
        with self._turns:
            # Only a fresh compiler's breakdown is this solution's doing; a used one may suffer from an earlier one.
            if server := self._take():
                with contextlib.suppress(JudgeFault):
                    if ending := self._use_again(server, folder, is_self_test):
                        return ending
            with self._lent(_Server(self._sandbox, compiler, self._view, self._limits)) as server:
                return server.compile(folder)

    def close(self) -> None:
        """Stop the compilers that are waiting for work."""
        while server := self._take():
            server.stop()

    def _take(self) -> _Server | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _use_again(self, server: _Server, folder: Path, is_self_test: bool) -> ProcessEnd | None:
        """Return None if a fresh compiler must do it."""
        with self._lent(server):
            hidden = self._sandbox.confinement.hidden_paths(self._view)
            if server.hidden == hidden and not (is_self_test and self._is_outdated(server)):
                ending = server.compile(folder)
                if ending.succeeded or not (ending.exceeded or self._is_outdated(server)):
                    return ending
            server.stop()
        return None

    def _is_outdated(self, server: _Server) -> bool:
        return server.last_change != _last_change(self._view.readable)

    @contextlib.contextmanager
    def _lent(self, server: _Server) -> Iterator[_Server]:
        try:
            yield server
        except BaseException:
            server.stop()
            raise
        if server.alive and server.served < _SOLUTIONS_PER_LIFE:
            self._idle.append(server)
        else:
            server.stop()


def _last_change(paths: Iterable[Path | os.DirEntry[str]]) -> int:
    """The latest time at which anything under these paths was written, added, renamed or removed."""
    latest = 0
    for path in paths:
        with contextlib.suppress(OSError):
            status = os.lstat(path)
            latest = max(latest, status.st_ctime_ns)
            if stat.S_ISDIR(status.st_mode):
                with os.scandir(path) as entries:
                    latest = max(latest, _last_change(entries))
    return latest
