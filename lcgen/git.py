"""Asks git about a folder. It changes no repository, and knows nothing of solutions."""

import os
import subprocess
from pathlib import Path

from lcgen.errors import LcgenError


class GitError(LcgenError):
    """git is not installed, or has refused."""


def git_bytes(folder: Path, *arguments: str) -> bytes:
    """Return what git prints when it is run in the folder. Raises GitError."""
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise GitError(f"Cannot run git: {error.strerror}. Install it, then run the same command again.") from error
    if done.returncode:
        raise GitError(f"git failed in {folder.resolve()}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def git_answer(folder: Path, *arguments: str) -> str:
    """Return git's answer of one line, or nothing if it has none."""
    try:
        return os.fsdecode(git_bytes(folder, *arguments)).strip()
    except GitError:
        return ""


def git_paths(folder: Path, command: str, *arguments: str) -> set[str]:
    """Return the paths that a git command lists. Raises GitError."""
    return set(filter(None, os.fsdecode(git_bytes(folder, command, "-z", *arguments)).split("\0")))
