"""Runs a command of lcgen in this process, which spares a test the start of another."""

import contextlib
import io
from dataclasses import dataclass

from lcgen.cli import build_app


@dataclass(frozen=True)
class Printed:
    status: int
    stdout: str
    stderr: str


def run_lcgen(*arguments):
    """Return its exit status and what it printed. An expected error is raised as LcgenError."""
    with contextlib.redirect_stdout(io.StringIO()) as stdout, contextlib.redirect_stderr(io.StringIO()) as stderr:
        status = build_app()(list(map(str, arguments)), exit_on_error=False)
    return Printed(int(status or 0), stdout.getvalue(), stderr.getvalue())
