"""Marks lines of a pull request when a command runs under GitHub Actions. What to say is up to the command."""

import contextlib
import os
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path

from lcgen.library.changes import FileRemark
from lcgen.progress import write_line

_IN_TEXT = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_TEXT | str.maketrans({":": "%3A", ",": "%2C"})


def is_on_github() -> bool:
    """Whether a runner of GitHub Actions reads what we print."""
    return os.environ.get("GITHUB_ACTIONS") == "true"


@contextlib.contextmanager
def annotating(json: bool) -> Iterator[list[FileRemark]]:
    """Yield a list whose remarks become annotations when the block ends. With `json`, stdout is left alone.

    The runner obeys commands in all that is printed, and a solution's answers are printed, so the block turns that off.
    """
    remarks: list[FileRemark] = []
    if not is_on_github():
        yield remarks
        return
    stream, token = sys.stderr if json else sys.stdout, secrets.token_hex(16)
    write_line(f"::stop-commands::{token}", stream)
    try:
        yield remarks
    finally:
        write_line("\n".join([f"::{token}::", *map(_annotation, remarks)]), stream)


def _annotation(remark: FileRemark) -> str:
    file = os.path.relpath(remark.path.parent.resolve() / remark.path.name, _workspace()).translate(_IN_PROPERTY)
    level = "error" if remark.is_error else "warning"
    return f"::{level} file={file},line={remark.line}::{remark.text.translate(_IN_TEXT)}"


def _workspace() -> Path:
    return Path(os.environ.get("GITHUB_WORKSPACE", "")).resolve()
