"""Finds from where another machine can install this lcgen. It asks no registry, where the name may be another's."""

import json
import re
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lcgen.git import git_answer

_LIKE_SCP = re.compile(r"(?:[^@/]+@)?([^:/]+):(?!//)/?(.+)")


def requirement_for(root: Path) -> str | None:
    """Return what pip takes to install it in a clone of the library at `root`. None if it is only on this machine."""
    origin = json.loads(distribution("lcgen").read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    if "vcs_info" in origin:
        return _from_git(url, origin["vcs_info"]["commit_id"])
    if "dir_info" not in origin:
        return _public(url)
    checkout = Path(unquote(urlsplit(url).path))
    if checkout.resolve() == root.resolve():
        return "."
    if not (checkout / ".git").exists():
        return None
    # Later commits may not have been pushed.
    commit = git_answer(checkout, "merge-base", "HEAD", "@{upstream}") or git_answer(checkout, "rev-parse", "HEAD")
    return _from_git(git_answer(checkout, "remote", "get-url", "origin"), commit)


def _from_git(url: str, commit: str) -> str | None:
    if like_scp := _LIKE_SCP.fullmatch(url):
        url = f"ssh://{like_scp[1]}/{like_scp[2]}"
    return (address := _public(url)) and f"git+{address}@{commit}"


def _public(url: str) -> str | None:
    """The file is published, so a login or a token is left out. A workflow has no key for ssh."""
    parts = urlsplit(url)
    if parts.scheme == "ssh":
        return f"https://{parts.hostname}{parts.path}"
    is_remote = parts.scheme in ("http", "https")
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}" if is_remote else None
