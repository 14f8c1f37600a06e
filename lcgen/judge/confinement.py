"""The interface of every sandbox: what a command may see, and how to start it so. Running it is `sandbox.py`'s job."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from lcgen.errors import LcgenError
from lcgen.judge.process import Launch, Limits
from lcgen.languages import macos
from lcgen.private import private_paths

LINUX_SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"),
    "/sys/devices/system/cpu",  # Runtimes size their thread pools by it.
)
DEVICES = ("/dev/zero", "/dev/random", "/dev/urandom")
_SYSTEM_FOLDER = re.compile(
    r"/usr(/local)?|(/usr(/local)?)?/(s?bin|lib(32|64|exec)?(/[^/]+-linux-[^/]+)?)|/usr(/local)?/(etc|include|share)"
)


class NoSandbox(LcgenError):
    """This machine has no working sandbox."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"There is no sandbox: {cause}\nTo run solutions without one, with all your rights, add --no-sandbox."
        )


@dataclass(frozen=True)
class View:
    """What a command sees besides the system's programs. Paths are the same inside and outside."""

    folder: Path
    """Where it starts."""
    readable: tuple[Path, ...] = ()
    writable: tuple[Path, ...] = ()
    search_path: tuple[Path, ...] = ()
    runs_database: bool = False
    """Whether it needs Unix sockets and shared memory."""


class Confinement(ABC):
    """One system's means of holding a command to its view. `conformance.py` says what each must prevent."""

    name: str
    system: ClassVar[tuple[str, ...]] = LINUX_SYSTEM
    """What every command may read."""
    has_namespaces: ClassVar[bool] = False
    """Whether a command gets a /tmp, a user and processes of its own from the kernel."""

    @abstractmethod
    def launch(self, arguments: Sequence[str], view: View, limits: Limits, temporary: Path) -> Launch:
        """Return how to start `arguments` with no network, and only the system, `view` and `temporary` in reach."""

    def system_paths(self) -> list[Path]:
        """Return those that exist here, less links such as /bin, which lead into another."""
        return [path for path in map(Path, self.system) if path.exists() and not is_top_link(path)]

    def hidden_paths(self, view: View) -> tuple[Path, ...]:
        """Return the user's private paths that lie within what a command sees, as in a container's /usr/src/app."""
        shown = {*self.system_paths(), *view.readable, *view.writable}
        real_names, private = {folder: f"{folder.resolve()}/" for folder in shown}, private_paths()
        inside = {
            folder / path.removeprefix(real_name)
            for folder, real_name in real_names.items()
            for path in private
            if path.startswith(real_name)
        }
        inside = {path for path in inside - shown if os.access(path, os.F_OK) and not is_system_folder(path)}
        named = inside | shown
        # What lies within a hidden folder is gone already, unless something between the two is shown again.
        return tuple(sorted(path for path in inside if next(each for each in path.parents if each in named) in shown))


class Unconfined(Confinement):
    """For the user who opted out."""

    name = "none"

    def launch(self, arguments: Sequence[str], view: View, limits: Limits, temporary: Path) -> Launch:
        return Launch(through_shell(arguments))


def through_shell(arguments: Sequence[str]) -> list[str]:
    """Return a command line that looks the program up on PATH."""
    # On macOS, Python cannot raise the limit on the stack, and a shell can: github.com/python/cpython/issues/142317
    stack = f"ulimit -s {macos.STACK_KB} 2>/dev/null; " if macos.IS_HERE else ""
    return ["/bin/sh", "-c", f'{stack}exec "$@"', "sh", *arguments]


def is_system_folder(path: Path) -> bool:
    """Whether programs need this folder as a whole, so that it cannot be hidden."""
    return bool(_SYSTEM_FOLDER.fullmatch(str(path)))


def is_top_link(path: Path) -> bool:
    """Whether it is a symbolic link in the root folder."""
    return path.parent == Path("/") and path.is_symlink()
