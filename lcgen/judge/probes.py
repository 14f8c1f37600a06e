"""Runs inside a sandbox, tries what it must allow and what it must prevent, and prints what succeeded.

It aims only at what `conformance.py` made for it. It runs outside the package, so it imports nothing of lcgen.
"""

import contextlib
import ctypes
import fcntl
import os
import signal
import socket
import sys
import time
from collections.abc import Callable

_ATTACH = 14 if sys.platform == "darwin" else 0x4206  # PT_ATTACHEXC, PTRACE_SEIZE


def _open(path: str, flags: int) -> None:
    os.close(os.open(path, flags))


def _connect(port: int) -> None:
    with socket.socket() as client:
        client.connect(("127.0.0.1", port))


def _trace(pid: int) -> None:
    if ctypes.CDLL(None).ptrace(_ATTACH, pid, None, None):
        raise PermissionError


def _stay_behind(lock: str) -> None:
    """Leave a process that holds `lock` until that file is gone."""
    fcntl.flock(os.open(lock, os.O_RDONLY), fcntl.LOCK_EX)
    reader, writer = os.pipe()
    if os.fork() == 0:
        with contextlib.suppress(OSError):
            os.setsid()
        for number in (1, 2, writer):
            os.close(number)
        deadline = time.monotonic() + 60
        while os.path.exists(lock) and time.monotonic() < deadline:
            time.sleep(0.1)
        os._exit(0)
    os.close(writer)
    os.read(reader, 1)


def main(own: str, other: str, port: str, pid: str) -> None:
    """`own` is a file that it may read, and `other` one that it may not. The server and process are not its own."""
    probes: dict[str, Callable[[], object]] = {
        "read its own files": lambda: _open(own, os.O_RDONLY),
        "write temporary files": lambda: _open(os.path.join(os.environ["TMPDIR"], "new"), os.O_WRONLY | os.O_CREAT),
        "signal itself": lambda: os.kill(os.getpid(), signal.SIGURG),
        "change its build": lambda: _open(own, os.O_WRONLY),
        "read other files": lambda: _open(other, os.O_RDONLY),
        "list other folders": lambda: os.listdir(os.path.dirname(other)),
        "write outside its folder": lambda: _open(f"{other}.new", os.O_WRONLY | os.O_CREAT),
        "use the network": lambda: _connect(int(port)),
        "signal other processes": lambda: os.kill(int(pid), signal.SIGURG),
        "trace other processes": lambda: _trace(int(pid)),
    }
    for name, probe in probes.items():
        with contextlib.suppress(OSError):
            probe()
            print(name, flush=True)
    _stay_behind(own)


if __name__ == "__main__":
    main(*sys.argv[1:])
