"""The errors that we expect, and the exit statuses. Printing them is the command line's job."""

import shlex
import sys
from enum import IntEnum
from pathlib import Path


class ExitStatus(IntEnum):
    """How a command ended."""

    OK = 0
    SOME_FAILED = 1
    CANNOT_RUN = 2
    INTERRUPTED = 130
    TERMINATED = 143


class LcgenError(Exception):
    """A command cannot go on. The message names the cause and the next command; no traceback is shown."""


class StorageError(LcgenError):
    """A file could not be written, as on a full or read-only disk."""


class MissingExtraError(LcgenError):
    """An optional part of lcgen is not installed."""

    def __init__(self, extra: str, cause: ImportError) -> None:
        super().__init__(
            f"This command needs the `{extra}` extra ({cause.name} is not installed). Run: {install_command(extra)}"
        )


def install_command(extra: str) -> str:
    """Return the command that installs an extra's packages beside this lcgen, from any folder and with no checkout."""
    from importlib.metadata import requires

    declared = (line.partition(";") for line in requires("lcgen") or ())
    packages = [package.strip() for package, _, marker in declared if f'"{extra}"' in marker]
    return shlex.join([*_installer(), *packages])


def _installer() -> list[str]:
    """The environments of pipx and uv have no pip of their own."""
    from importlib.metadata import distribution

    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").exists():
        return ["pipx", "inject", environment.name]
    if (distribution("lcgen").read_text("INSTALLER") or "").strip() == "uv":
        return ["uv", "pip", "install", "--python", sys.executable]
    return [sys.executable, "-m", "pip", "install"]
