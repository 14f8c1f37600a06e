"""The sandbox for Linux without user namespaces: chooses a command's rules. `landlocked.py` puts them in force."""

import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.judge import landlocked, seccomp
from lcgen.judge.confinement import DEVICES, LINUX_SYSTEM, Confinement, View, through_shell
from lcgen.judge.process import Launch, Limits


class Landlock(Confinement):
    """Landlock for files, and a seccomp filter for the rest. Raises LcgenError if this machine lacks either."""

    name = "Landlock with seccomp"
    # Runtimes read /proc/self, which has no name before they start. Landlock keeps them out of others' memory there.
    system = (*LINUX_SYSTEM, *DEVICES, "/proc", "/etc/passwd")

    def __init__(self) -> None:
        try:
            self._version = landlocked.version()
        except OSError as error:
            raise LcgenError(f"Landlock needs Linux 5.13 with it turned on, and says {error.strerror!r}.") from error
        self._filters = {database: seccomp.compiled(self._version, database) for database in (False, True)}
        self._seccomp_call = seccomp.number_of("seccomp")

    def launch(self, arguments: Sequence[str], view: View, limits: Limits, temporary: Path) -> Launch:
        hidden = self.hidden_paths(view)
        rules = {
            "version": self._version,
            "readable": [part for path in (*self.system_paths(), *view.readable) for part in _without(hidden, path)],
            "writable": [os.devnull, str(temporary), *map(str, view.writable)],
            "call_filter": self._filters[view.runs_database],
            "seccomp_call": self._seccomp_call,
        }
        return Launch(through_shell(arguments), rules)


def _without(hidden: Collection[Path], path: Path) -> Iterator[str]:
    """Landlock can only allow, so a folder that holds something hidden is allowed piece by piece."""
    if any(path in each.parents for each in hidden):
        # A rule for a link would hold for its target.
        for child in (each for each in path.iterdir() if not each.is_symlink()):
            yield from _without(hidden, child)
    elif path not in hidden:
        yield str(path)
