"""A problem's lock, which the system frees when its holder dies. When to take it is the writer's decision."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from lcgen.errors import LcgenError, StorageError
from lcgen.files import link_target, read_bytes, storage_error, write_atomically

_PATIENCE_SECONDS = 1
IGNORED = (b"/locks/", b"/cache/", b".*.tmp")


class ProblemBusy(LcgenError):
    """Another run, or another thread of this one, holds the problem's lock."""


@contextmanager
def hold(path: Path, wait: bool) -> Iterator[None]:
    """Hold the lock at `path`; any thread may leave the block. Raises ProblemBusy if it is taken and `wait` is off."""
    lock = FileLock(path, thread_local=False)
    # filelock refuses an endless wait in a thread that took the lock before, although another thread may release it.
    while not _acquired(lock, _PATIENCE_SECONDS if wait else 0):
        if not wait:
            raise ProblemBusy(f"Another run is writing problem {path.stem}. Try again when it has finished.")
    try:
        yield
    finally:
        lock.release()


def ignore_in_git(folder: Path) -> None:
    """Have the `.gitignore` of a library's `.lcgen` name the locks and the cache. It keeps the user's own lines."""
    path = folder / ".gitignore"
    # If the disk refuses, the next write that matters will say so.
    with suppress(OSError, StorageError):
        old = read_bytes(path) if path.exists() else b""
        if missing := [line for line in IGNORED if line not in old.split()]:
            start = old if not old or old.endswith(b"\n") else old + b"\n"
            write_atomically(link_target(path), start + b"".join(line + b"\n" for line in missing))


def _acquired(lock: FileLock, seconds: float) -> bool:
    try:
        lock.acquire(timeout=seconds)
    except Timeout:
        return False
    except OSError as error:
        raise storage_error(Path(lock.lock_file), error) from error
    return True
