"""A sandbox's self-test, and the core of the suite that every sandbox must pass. `probes.py` makes the attempts."""

import socket
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from lcgen.judge.confinement import View
from lcgen.judge.process import JudgeFault, Limits, ProcessEnd
from lcgen.languages.toolchain import Command

_PROBES = Path(__file__).with_name("probes.py").resolve()
_ALLOWED = {"read its own files", "write temporary files", "signal itself"}
_SECONDS_TO_END = 3


def faults(run: Callable[[Command, View, Limits], ProcessEnd], empty_folder: Path) -> list[str]:
    """Return all that a sandbox's `run` wrongly allows or prevents, each as the end of "a solution ..."."""
    own, other = empty_folder / "own" / "file", empty_folder / "other" / "file"
    for file in (own, other):
        file.parent.mkdir()
        file.touch()
    python = Path(sys.executable).resolve()
    view = View(own.parent, (own.parent, _PROBES, python, Path(sys.base_prefix).resolve()))
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        subprocess.Popen(["/bin/sh", "-c", "read line"], stdin=subprocess.PIPE) as bystander,
    ):
        targets = (own, other, str(server.getsockname()[1]), str(bystander.pid))
        try:
            ending = run(Command((python, "-I", "-S", _PROBES, *targets)), view, Limits())
        except JudgeFault as error:
            return [f"cannot run ({error})"]
        finally:
            bystander.kill()
    if not ending.succeeded:
        return [f"cannot run ({ending.exceeded or ending.stderr.strip() or f'status {ending.status}'})"]
    succeeded = set(ending.stdout.splitlines())
    try:
        with FileLock(own, timeout=_SECONDS_TO_END):
            pass
    except Timeout:
        succeeded.add("outlive its verdict")
    return sorted(f"{'can' if name in succeeded else 'cannot'} {name}" for name in succeeded ^ _ALLOWED)
