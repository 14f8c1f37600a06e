"""Runs commands, one at a time, and holds each to its limits. What a command may see is the sandbox's job.

This is a script of its own, between the judge and the command, for three reasons. It ends the command when the judge
goes, even by `kill -9`. It is small, and a child's peak memory counts that of the process that forked it. And watching
costs the judge's own threads nothing.
"""

import contextlib
import fcntl
import marshal
import math
import os
import resource
import select
import signal
import sys
import termios
import time

TYPE_CHECKING = False  # Importing `typing` would slow its start.
if TYPE_CHECKING:
    from typing import Any

    from lcgen.judge.landlocked import LandlockedCommand

if __package__:
    from lcgen.judge.usage import Meter, best_meter
else:
    # As a script it has only the standard library on its path. Its last argument is the folder that holds psutil.
    sys.path += [os.path.dirname(__file__), sys.argv[-1]]
    from usage import Meter, best_meter  # type: ignore[import-not-found, no-redef]

POLL_SECONDS = 0.05
# A server lives for days, mostly asleep.
SERVER_POLL_SECONDS = 2.0
GATE_POLL_SECONDS = 0.01
KEPT_BYTES = 1 << 16


class Stream:
    """One of the command's outputs: all of it is counted, its start and end are kept."""

    def __init__(self) -> None:
        self.reader, self.writer = os.pipe()
        self.head = self.tail = b""
        self.size = 0
        self.is_open = True

    def drain(self) -> None:
        """Take what is waiting."""
        chunk = os.read(self.reader, KEPT_BYTES)
        self.is_open = bool(chunk)
        self.size += len(chunk)
        room = KEPT_BYTES - len(self.head)
        self.head += chunk[:room]
        self.tail = (self.tail + chunk[room:])[-KEPT_BYTES:]


class Gate:
    """A named pipe at which a command waits for the judge. It is told of the arrival, and answers with a CPU limit."""

    def __init__(self, path: str) -> None:
        self._path, self._writer = path, -1
        self.is_ahead, self.is_holding = bool(path), False

    def is_reached(self) -> bool:
        """Whether the command has just begun to read it."""
        with contextlib.suppress(OSError):  # Without a reader, it cannot be opened.
            self._writer = os.open(self._path, os.O_WRONLY | os.O_NONBLOCK)
            self.is_ahead, self.is_holding = False, True
        return self.is_holding

    def release(self, judge: int) -> float | None:
        """Wait for the judge's answer, and let the command go on. Returns None if the judge has gone."""
        answer = os.read(judge, 64)
        os.close(self._writer)
        self.is_holding = False
        return float(answer) if answer else None


def _send(judge: int, report: tuple[float | str | bytes, ...]) -> None:
    with open(judge, "wb", closefd=False) as answer:
        marshal.dump(report, answer)


def _disk_use(folder: str, most: float) -> int:
    total = 0
    for parent, folders, files in os.walk(folder):
        for name in folders + files:
            with contextlib.suppress(OSError):
                total += max(os.lstat(os.path.join(parent, name)).st_size, 4096)
        if total > most:
            break
    return total


def _landlocked(rules: "dict[str, Any]") -> "LandlockedCommand":
    if not TYPE_CHECKING:  # Only now, so that no other sandbox pays for its imports.
        from landlocked import LandlockedCommand
    return LandlockedCommand(**rules)


def _become(
    arguments: list[str], env: dict[str, str], kernel_limits: dict[int, float], guard: "LandlockedCommand | None"
) -> None:
    os.setpgid(0, 0)
    # Without a terminal it cannot type into the user's. A new session would do that too, but would escape `nice`.
    with contextlib.suppress(OSError):
        fcntl.ioctl(os.open("/dev/tty", os.O_RDONLY), termios.TIOCNOTTY)
    # If the machine runs out of memory, this should go first, not the model's server.
    with contextlib.suppress(OSError):
        os.write(os.open("/proc/self/oom_score_adj", os.O_WRONLY), b"1000")
    for kind, wanted in kernel_limits.items():
        # Where the user's own limit is lower, take all of that.
        hard = resource.getrlimit(kind)[1]
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with contextlib.suppress(ValueError, OSError, OverflowError):  # a server's time has no limit
            resource.setrlimit(kind, (math.ceil(most), math.ceil(most)))
    # Python ignores these, and a command would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    if guard:
        guard.enter()
    os.execve(arguments[0], arguments, env)


def _start(
    arguments: list[str],
    env: dict[str, str],
    folder: str,
    kernel_limits: dict[int, float],
    streams: dict[int, Stream],
    guard: "LandlockedCommand | None",
) -> int:
    pid = os.fork()
    if pid == 0:
        try:
            for number, stream in streams.items():
                os.dup2(stream.writer, number)
            os.chdir(folder)
            _become(arguments, env, kernel_limits, guard)
        except OSError as error:
            os.write(2, f"cannot start {arguments[0]}: {error}".encode())
        finally:
            os._exit(127)
    for stream in streams.values():
        os.close(stream.writer)
    if guard:
        guard.listen()
    return pid


def _watch(
    pid: int,
    judge: int,
    streams: list[Stream],
    meter: Meter,
    limits: dict[str, float],
    writable: str,
    temporary: str,
    poll_seconds: float,
    gate: Gate,
    guard: "LandlockedCommand | None",
) -> tuple[str, tuple[int, int, resource.struct_rusage] | None]:
    """Wait until the command passes a limit or ends. Returns that limit's name, or else what `os.wait4` says."""
    started = sampled = time.monotonic()
    # `os.waitid` could look without collecting, but macOS has it only from Python 3.13.
    while not (ending := os.wait4(pid, os.WNOHANG))[0]:
        readers = [stream.reader for stream in streams if stream.is_open]
        # Closed outputs mean that the end is near.
        patience = 0.002 if not readers else GATE_POLL_SECONDS if gate.is_ahead else poll_seconds
        ready = select.select([judge, *readers, *(guard.listeners if guard else ())], [], [], patience)[0]
        if guard:
            guard.answer(pid)
        if judge in ready:
            if not gate.is_holding or (cpu_seconds := gate.release(judge)) is None:
                meter.sample(pid, 0)
                return "abandoned", None
            limits["cpu_seconds"], meter.idle_seconds, started = cpu_seconds, 0, time.monotonic()
        for stream in streams:
            if stream.reader in ready:
                stream.drain()
        if gate.is_ahead and gate.is_reached():
            meter.sample(pid, 0)
            has_printed = streams[0].size or select.select([streams[0].reader], [], [], 0)[0]
            with contextlib.suppress(BrokenPipeError):
                _send(judge, (meter.cpu_seconds, meter.memory, bool(has_printed)))
        if time.monotonic() - sampled < poll_seconds:
            continue
        sampled = time.monotonic()
        # Its wait at the gate is the judge's doing.
        meter.sample(pid, 0 if gate.is_holding else poll_seconds)
        use = {
            "threads": meter.threads,
            "memory_bytes": meter.memory,
            "cpu_seconds": meter.cpu_seconds,
            "idle_seconds": meter.idle_seconds,
            "output_bytes": sum(stream.size for stream in streams),
            "disk_bytes": _disk_use(writable, limits["disk_bytes"]) if writable else 0,
            "wall_seconds": sampled - started,
        }
        for name, used in use.items():
            if used > limits[name]:
                return name, None
        if temporary and _disk_use(temporary, limits["temporary_bytes"]) > limits["temporary_bytes"]:
            return "disk_bytes", None
    return "", ending


def _carry_out(
    judge: int,
    is_server: bool,
    arguments: list[str],
    env: dict[str, str],
    folder: str,
    limits: dict[str, float],
    writes_folder: bool,
    temporary: str,
    gate_path: str,
    landlock: "dict[str, Any] | None",
) -> tuple[int, str, float, int, bytes, bytes]:
    own_cpu_seconds = time.process_time()
    streams = {number: Stream() for number in ((2,) if is_server else (1, 2))}
    meter = best_meter()(limits)
    kernel_limits = {
        resource.RLIMIT_CORE: 0,
        resource.RLIMIT_FSIZE: limits["disk_bytes"],
        resource.RLIMIT_STACK: limits["stack_bytes"],
        **meter.kernel_limits(),
    }
    gate, guard = Gate(gate_path), _landlocked(landlock) if landlock else None
    pid = _start(arguments, env, folder, kernel_limits, streams, guard)
    writable, poll_seconds = folder if writes_folder else "", SERVER_POLL_SECONDS if is_server else POLL_SECONDS
    exceeded, ending = _watch(
        pid, judge, list(streams.values()), meter, limits, writable, temporary, poll_seconds, gate, guard
    )
    # Once it is collected, its number is ours only as that of a group which still has members.
    for kill in (os.killpg,) if ending else (os.killpg, os.kill):
        with contextlib.suppress(OSError):
            kill(pid, signal.SIGKILL)
    _, status, usage = ending or os.wait4(pid, 0)
    if guard:
        guard.finish(pid, writable)
    if gate.is_holding:  # It ended there, and the judge's answer is still to come.
        gate.release(judge)
    cpu_seconds = max(meter.cpu_seconds, usage.ru_utime + usage.ru_stime)
    if not exceeded and resource.RLIMIT_CPU in kernel_limits and cpu_seconds > limits["cpu_seconds"]:
        exceeded = "cpu_seconds"
    # The outputs close when the last process is gone. Without a sandbox one may have got away, so do not wait long.
    deadline = time.monotonic() + 5
    for stream in streams.values():
        while stream.is_open and time.monotonic() < deadline:
            if select.select([stream.reader], [], [], POLL_SECONDS)[0]:
                stream.drain()
        os.close(stream.reader)
    return (
        os.waitstatus_to_exitcode(status),
        exceeded,
        cpu_seconds + time.process_time() - own_cpu_seconds,
        usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024),
        b"" if is_server else streams[1].head + streams[1].tail,
        streams[2].head + streams[2].tail,
    )


def main() -> None:
    """Carry out each order that comes on the judge's socket, and answer it there, until the socket closes."""
    judge, is_server = int(sys.argv[1]), sys.argv[2] == "server"
    os.set_inheritable(judge, False)
    with open(judge, "rb", closefd=False) as orders, contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            _send(judge, _carry_out(judge, is_server, *marshal.load(orders)))
            # Whoever reads a server's output must see it end.
            if is_server:
                return


if __name__ == "__main__":
    main()
