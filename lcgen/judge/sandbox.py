"""Starts commands, confined unless the user opted out, and owns their scratch space. Knows no language or verdict."""

import contextlib
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from lcgen.cores import cores
from lcgen.files import cache_dir, storage_error, write_atomically
from lcgen.judge import bubblewrap
from lcgen.judge.bubblewrap import View
from lcgen.judge.cancellation import cancellable
from lcgen.judge.process import JudgeClosed, JudgeFault, Limit, Limits, ProcessEnd, Supervisor
from lcgen.languages.toolchain import Command

_CANNOT_START = (126, 127)


class Sandbox:
    """Runs commands, at most one a core. Thread-safe. Raises NoSandbox if it should confine them and cannot."""

    def __init__(self, confined: bool = True) -> None:
        self._bubblewrap = bubblewrap.find() if confined else None
        self.cpu_seconds = 0.0
        """Used by the commands that have ended."""
        self.cores = threading.BoundedSemaphore(cores())
        """Hold it while a command that `started` lends is at work."""
        self._lock = threading.Lock()
        self._running: set[Supervisor] = set()
        self._idle: list[Supervisor] = []
        self._closed = False
        self._scratch, self._claim = _claim_scratch()
        # Databases and some runtimes look up their user's name.
        self._passwd = self._scratch / "passwd"
        write_atomically(self._passwd, f"solver:x:{bubblewrap.USER_ID}:{bubblewrap.USER_ID}::/tmp:/bin/sh\n")

    @property
    def scratch(self) -> Path:
        """The folder in which it lends folders."""
        return self._scratch

    @contextlib.contextmanager
    def folder(self) -> Iterator[Path]:
        """Lend an empty folder that no other command sees."""
        folder = Path(tempfile.mkdtemp(dir=self._scratch))
        try:
            yield folder
        finally:
            remove_folder(folder)

    def run(self, command: Command, view: View, limits: Limits) -> ProcessEnd:
        """Run a command to its end. Raises JudgeFault if that ending is not the command's own doing."""
        with self.cores, self.started(command, view, limits) as process:
            return own_doing(process.wait(), limits)

    @contextlib.contextmanager
    def started(
        self, command: Command, view: View, limits: Limits, *, is_server: bool = False, gate: Path | None = None
    ) -> Iterator[Supervisor]:
        """Start a command, and end it when the block does."""
        with contextlib.ExitStack() as stack:
            arguments = [str(argument) for argument in command.arguments]
            if self._bubblewrap:
                temporary = "/tmp"
                arguments = bubblewrap.wrap(self._bubblewrap, arguments, view, limits, self._passwd)
            else:
                temporary = str(stack.enter_context(self.folder()))
                arguments = ["/bin/sh", "-c", 'exec "$@"', "sh", *arguments]
            env = {
                "HOME": temporary,
                "TMPDIR": temporary,
                "LANG": "C.UTF-8",
                "PATH": os.pathsep.join([*map(str, view.search_path), "/usr/bin", "/bin"]),
                **{name: str(value) for name, value in command.env.items()},
            }
            supervisor = stack.enter_context(self._supervisor(is_server))
            supervisor.start(arguments, env, view.folder, limits, writes_folder=view.folder in view.writable, gate=gate)
            if not is_server:
                stack.enter_context(cancellable(supervisor))
            yield supervisor

    @contextlib.contextmanager
    def _supervisor(self, for_server: bool) -> Iterator[Supervisor]:
        """Starting one costs three times what the sandbox does, so they are kept."""
        with self._lock:
            if self._closed:
                raise JudgeClosed
            supervisor = self._idle.pop() if self._idle and not for_server else Supervisor(for_server=for_server)
            self._running.add(supervisor)
        try:
            yield supervisor
        finally:
            with self._lock:
                self._running.discard(supervisor)
                self.cpu_seconds += supervisor.cpu_seconds
                is_kept = supervisor.is_reusable and not self._closed
                self._idle += [supervisor] if is_kept else []
            if not is_kept:
                supervisor.close()

    def close(self) -> None:
        """End every command, refuse new ones, and remove the scratch space. Safe from any thread."""
        with self._lock:
            self._closed = True
            for supervisor in self._running:
                supervisor.abandon()
            while self._idle:
                self._idle.pop().close()
        remove_folder(self._scratch)
        self._claim.release()


def own_doing(ending: ProcessEnd, limits: Limits) -> ProcessEnd:
    """Return the ending of a command. Raises JudgeFault if it is not the command's own doing."""
    if ending.exceeded is Limit.WALL:
        raise JudgeFault(f"The machine was too busy to run it in {limits.wall_seconds:g} s.")
    if ending.status == 128 + signal.SIGKILL and not ending.exceeded:
        raise JudgeFault("Something else killed it, perhaps because the machine ran out of memory.")
    if ending.stderr.startswith("bwrap: ") or (ending.status in _CANNOT_START and _blames_shell(ending)):
        raise JudgeFault(f"It could not be started: {ending.stderr.strip()}")
    return ending


@contextlib.contextmanager
def without_judges() -> Iterator[bool]:
    """Yield whether no judge is running with this cache, in any process. None starts until the block ends."""
    with _scratch_parent() as parent:
        yield not any(_is_claimed(other) for other in filter(Path.is_dir, parent.iterdir()))


def _is_claimed(scratch: Path) -> bool:
    try:
        with FileLock(scratch / "lock", timeout=0):
            return False
    except OSError:  # Timeout is one. A folder that cannot be locked may be another user's judge.
        return True


def _blames_shell(ending: ProcessEnd) -> bool:
    return ending.stderr.startswith(("sh: ", "cannot start ")) or "error while loading shared" in ending.stderr


def _claim_scratch() -> tuple[Path, FileLock]:
    """Make this judge's folder, and remove those whose judge was killed."""
    with _scratch_parent() as parent:
        for other in filter(Path.is_dir, parent.iterdir()):
            with contextlib.suppress(Timeout, OSError), FileLock(other / "lock", timeout=0):
                remove_folder(other)
        scratch = Path(tempfile.mkdtemp(dir=parent)).resolve()
        claim = FileLock(scratch / "lock", thread_local=False)
        claim.acquire()
    return scratch, claim


@contextlib.contextmanager
def _scratch_parent() -> Iterator[Path]:
    """Hold the lock of the folder in which every running judge has its own."""
    parent = cache_dir() / "scratch"
    try:
        parent.mkdir(parents=True, exist_ok=True)
        with FileLock(parent / "lock"):
            yield parent
    except OSError as error:
        raise storage_error(parent, error) from error


def remove_folder(folder: Path) -> None:
    """Remove a folder, also if a compiler took away the rights to parts of it."""
    shutil.rmtree(folder, ignore_errors=True)
    for parent, children, _ in os.walk(folder):
        for child in (Path(parent, name) for name in children):
            with contextlib.suppress(OSError):
                if not child.is_symlink():
                    child.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)
