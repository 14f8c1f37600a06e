"""What every command line shares: parsing, plain output, error messages and exit statuses. Holds no command."""

import contextlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from cyclopts import App, CycloptsError, Parameter
from cyclopts.config import Env
from pydantic import ValidationError

from lcgen.errors import ExitStatus, LcgenError
from lcgen.terminal import plain_streams


def new_app(name: str, summary: str, env_prefix: str = "LCGEN_") -> App:
    """Return a cyclopts app in which every option is also an environment variable."""
    return App(
        name=name,
        help=summary,
        version=lambda: version("lcgen"),
        config=Env(env_prefix, command=False),
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )


def run(app: App, arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command and exit with the status that it returns; expected errors become a message and status 2."""
    _open_missing_streams()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(ExitStatus.TERMINATED))
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors in ("strict", "surrogateescape"):
        sys.stdout.reconfigure(errors="backslashreplace")  # A title or a solution may hold what the locale cannot.
    with plain_streams():
        sys.exit(_status_of(app, arguments))


def describe(error: CycloptsError) -> str:
    """Name a refused value by its option, where cyclopts would pass on pydantic's own report."""
    if not isinstance(error.__cause__, ValidationError):
        return str(error)
    return "\n".join(
        f"Invalid value {each['input']!r} for --{str(each['loc'][0]).replace('_', '-')}: {each['msg']}."
        if each["loc"]
        else each["msg"].removeprefix("Value error, ")
        for each in error.__cause__.errors()
    )


def _status_of(app: App, arguments: Sequence[str] | None) -> int:
    try:
        status = app(arguments, exit_on_error=False, print_error=False)
        sys.stdout.flush()
    except CycloptsError as error:
        status = _complain(f"{describe(error)}\nFor the options, add --help.")
    except LcgenError as error:
        status = _complain(str(error))
    except KeyboardInterrupt:
        status = ExitStatus.INTERRUPTED
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 128 + signal.SIGPIPE
    return int(status or ExitStatus.OK)


def _open_missing_streams() -> None:
    """Give a process that was started without stdout or stderr ones that lead nowhere."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            # It takes the lowest free descriptor, so no file of ours will be mistaken for that stream.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def _complain(message: str) -> ExitStatus:
    with contextlib.suppress(OSError):
        print(f"Error: {message}", file=sys.stderr)
    return ExitStatus.CANNOT_RUN
