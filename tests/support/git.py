"""Runs git in a test's folder, whatever the user's own settings are."""

import os
import shutil
import subprocess

from tests.support.needs import need

ENVIRONMENT = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(folder, *arguments):
    """Return what it printed."""
    need(shutil.which("git"), "git is not on PATH")
    command = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, env=os.environ | ENVIRONMENT, capture_output=True, text=True, check=True
    ).stdout


def commit_all(folder):
    """Commit all that is not ignored, on the branch `main` of a new repository if there is none."""
    if not (folder / ".git").exists():
        git(folder, "init", "--initial-branch", "main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message", "A step")
