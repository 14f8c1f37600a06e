"""Starts commands, confined unless the user opted out, and owns their scratch space. Knows no language or verdict."""

import contextlib
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from lcgen.cores import cores
from lcgen.errors import LcgenError
from lcgen.files import cache_dir, storage_error
from lcgen.judge import bubblewrap, conformance
from lcgen.judge.cancellation import cancellable
from lcgen.judge.confinement import Confinement, NoSandbox, Unconfined, View
from lcgen.judge.process import JudgeClosed, JudgeFault, Limit, Limits, ProcessEnd, Supervisor
from lcgen.judge.seatbelt import Seatbelt
from lcgen.languages import macos
from lcgen.languages.toolchain import Command

_CANNOT_START = (126, 127)
_SANDBOX_ERRORS = ("bwrap: ", "sandbox-exec: ")


class Sandbox:
    """Runs commands, at most one a core. Thread-safe. Raises NoSandbox if it should confine them and cannot."""

    def __init__(self, confined: bool = True) -> None:
        self.confinement, refusal = _best_confinement() if confined else (Unconfined(), "")
        self.cpu_seconds = 0.0
        """Used by the commands that have ended."""
        self.cores = threading.BoundedSemaphore(cores())
        """Hold it while a command that `started` lends is at work."""
        self._lock = threading.Lock()
        self._running: set[Supervisor] = set()
        self._idle: list[Supervisor] = []
        self._closed = False
        self._scratch, self._claim = _claim_scratch()
        # bubblewrap has been tried, and does not start unless it gets every namespace.
        if confined and not self.confinement.has_namespaces and (faults := self.self_test()):
            self.close()
            raise NoSandbox(f"{refusal}{self.confinement.name} fails its self-test: a solution {', '.join(faults)}.")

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

    def self_test(self) -> list[str]:
        """Return what a solution can wrongly do here, or cannot."""
        try:
            with self.folder() as folder:
                return conformance.faults(self.run, folder)
        except OSError as error:
            return [f"cannot be tried ({error})"]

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
            lent = None if self.confinement.has_namespaces else stack.enter_context(self.folder())
            temporary = lent or Path("/tmp")
            launch = self.confinement.launch(list(map(str, command.arguments)), view, limits, temporary)
            env = {
                "HOME": str(temporary),
                "TMPDIR": str(temporary),
                "LANG": "C.UTF-8",
                "PATH": macos.with_developer_tools(os.pathsep.join([*map(str, view.search_path), "/usr/bin", "/bin"])),
                # With namespaces, the machine's own time zone is out of sight.
                **({"TZ": "UTC0"} if lent else {}),
                **macos.variables(),
                **{name: str(value) for name, value in command.env.items()},
            }
            supervisor = stack.enter_context(self._supervisor(is_server))
            writes_folder = view.folder in view.writable
            supervisor.start(launch, env, view.folder, limits, writes_folder=writes_folder, temporary=lent, gate=gate)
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


def sandbox_name() -> str:
    """Return which sandbox serves here, once it has passed its self-test. Raises NoSandbox."""
    with contextlib.closing(Sandbox()) as sandbox:
        return sandbox.confinement.name


def _best_confinement() -> tuple[Confinement, str]:
    """With it comes a line on why a better one does not serve."""
    if macos.IS_HERE:
        return Seatbelt(), ""
    if sys.platform != "linux":
        raise NoSandbox("lcgen has one only for Linux and macOS.")
    try:
        return bubblewrap.Bubblewrap(bubblewrap.find()), ""
    except bubblewrap.BubblewrapRefused as refusal:
        from lcgen.judge.landlock import Landlock

        try:
            return Landlock(), f"{refusal}\n"
        except LcgenError as error:
            raise NoSandbox(f"{refusal}\n{error}") from error


def own_doing(ending: ProcessEnd, limits: Limits) -> ProcessEnd:
    """Return the ending of a command. Raises JudgeFault if it is not the command's own doing."""
    if ending.exceeded is Limit.WALL:
        raise JudgeFault(f"The machine was too busy to run it in {limits.wall_seconds:g} s.")
    if ending.status == 128 + signal.SIGKILL and not ending.exceeded:
        raise JudgeFault("Something else killed it, perhaps because the machine ran out of memory.")
    if ending.stderr.startswith(_SANDBOX_ERRORS) or (ending.status in _CANNOT_START and _blames_shell(ending)):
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
