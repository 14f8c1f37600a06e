"""A supervised process as the judge sees it: its limits, its start and its ending. `supervisor.py` enforces them."""

import contextlib
import marshal
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from pathlib import Path
from typing import Any

import psutil

from lcgen.languages.toolchain import MIB

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_LIBRARIES = Path(psutil.__file__).parents[1]


class JudgeFault(Exception):
    """The judge could not do its work. That says nothing about the solution."""


class JudgeClosed(JudgeFault):
    """The judge was closed while it worked."""


@dataclass(frozen=True)
class Limits:
    """What a command and all its children may use together."""

    cpu_seconds: float = 10
    idle_seconds: float = 10
    """Time asleep or blocked. Waiting for a core does not count."""
    wall_seconds: float = 900
    """The last resort. Whoever reaches it within the other limits was starved, and is not to blame."""
    memory_bytes: int = 1024 * MIB
    stack_bytes: int = 256 * MIB
    threads: int = 512
    output_bytes: int = 64 * MIB
    disk_bytes: int = 128 * MIB
    temporary_bytes: int = 64 * MIB


@dataclass(frozen=True)
class Launch:
    """How a command is started within its sandbox."""

    arguments: Sequence[str]
    landlock: dict[str, Any] | None = None
    """The rules that the supervisor puts in force first, as `LandlockedCommand` takes them."""


class Limit(StrEnum):
    """The limit that ended a command, by its name in Limits."""

    CPU = "cpu_seconds"
    IDLE = "idle_seconds"
    WALL = "wall_seconds"
    MEMORY = "memory_bytes"
    THREADS = "threads"
    OUTPUT = "output_bytes"
    DISK = "disk_bytes"


@dataclass(frozen=True)
class ProcessEnd:
    """How a command ended. Of long output, only the start and the end are here."""

    status: int
    """As a shell reports it: 128 + N for signal N."""
    exceeded: Limit | None
    cpu_seconds: float
    peak_bytes: int
    stdout: str
    stderr: str

    @property
    def succeeded(self) -> bool:
        """Whether it ended by itself with status 0."""
        return self.status == 0 and self.exceeded is None

    @property
    def output(self) -> str:
        """All that it printed."""
        return f"{self.stdout}\n{self.stderr}".strip()


@dataclass(frozen=True)
class Arrival:
    """What a command has used by the time that it waits at its gate."""

    cpu_seconds: float
    memory_bytes: int
    has_printed: bool


class Supervisor:
    """A running `supervisor.py`. It serves many commands in turn, or one server whose input and output are `pipes`."""

    def __init__(self, *, for_server: bool) -> None:
        self.cpu_seconds = 0.0
        """Used by the last command."""
        self.is_reusable = False
        self._for_server = for_server
        self._limits = Limits()
        self._channel, theirs = socket.socketpair()
        self._channel.settimeout(None)
        self._reports = self._channel.makefile("rb")
        stream = subprocess.PIPE if for_server else subprocess.DEVNULL
        kind = "server" if for_server else "commands"
        with theirs:
            # In a group of its own, so that Ctrl-C reaches only the judge and is never taken for a crash.
            self.pipes = subprocess.Popen(
                [sys.executable, "-I", "-S", _SUPERVISOR, str(theirs.fileno()), kind, _LIBRARIES],
                cwd="/",
                stdin=stream,
                stdout=stream,
                stderr=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                process_group=0,
            )

    def start(
        self,
        launch: Launch,
        env: Mapping[str, str],
        folder: Path,
        limits: Limits,
        *,
        writes_folder: bool,
        temporary: Path | None,
        gate: Path | None,
    ) -> None:
        """Start a command in `folder`, whose size counts against the limits if the command may write to it.

        So does that of `temporary`. If it reads the named pipe `gate`, it is held there until `release`.
        """
        self.cpu_seconds, self.is_reusable, self._limits = 0, False, limits
        order = (list(launch.arguments), dict(env), str(folder), vars(limits), writes_folder)
        self._channel.sendall(marshal.dumps((*order, str(temporary or ""), str(gate or ""), launch.landlock)))

    def release(self, cpu_seconds: float) -> None:
        """Let the command go on from its gate, with this limit on all its CPU time."""
        with contextlib.suppress(OSError):  # If it was abandoned, `wait` says so.
            self._channel.sendall(repr(cpu_seconds).encode())

    def abandon(self) -> None:
        """End the command at once, and the supervisor with it; `wait` raises JudgeClosed. Safe from any thread."""
        with contextlib.suppress(OSError):
            self._channel.shutdown(socket.SHUT_WR)

    def close(self) -> None:
        """Abandon it, and wait until it is gone."""
        self.abandon()
        with self.pipes, self._channel, self._reports:
            self._reports.read()

    def wait(self) -> ProcessEnd:
        """Wait until every process of the command is gone. Raises JudgeFault."""
        ending = self.wait_for_gate()
        assert isinstance(ending, ProcessEnd)
        return ending

    def wait_for_gate(self) -> Arrival | ProcessEnd:
        """Wait until the command reaches its gate, or is gone. Raises JudgeFault."""
        try:
            report = marshal.load(self._reports)
        except EOFError as error:
            raise JudgeFault("The supervisor ended before its command did.") from error
        if len(report) == len(fields(Arrival)):
            return Arrival(*report)
        status, exceeded, self.cpu_seconds, peak_bytes, stdout, stderr = report
        if exceeded == "abandoned":
            raise JudgeClosed
        self.is_reusable = not self._for_server
        # A short excess can fall between two looks of the supervisor.
        if not exceeded and peak_bytes > self._limits.memory_bytes:
            exceeded = Limit.MEMORY
        return ProcessEnd(
            status=status if status >= 0 else 128 - status,
            exceeded=Limit(exceeded) if exceeded else None,
            cpu_seconds=self.cpu_seconds,
            peak_bytes=peak_bytes,
            stdout=stdout.decode(errors="replace"),
            stderr=stderr.decode(errors="replace"),
        )
