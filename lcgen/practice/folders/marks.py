"""Tells the files that lcgen put beside a solution from the user's own, and removes the former."""

import contextlib
import re
import shutil
from pathlib import Path

from lcgen.files import read_bytes
from lcgen.practice.folders.layout import layout_of

# Each template holds these words, in the way that its syntax allows.
_MARK = re.compile(rb"written.by.lcgen", re.IGNORECASE)


def is_ours(path: Path) -> bool:
    """Return whether lcgen wrote this file."""
    try:
        return bool(_MARK.search(read_bytes(path)))
    except OSError:
        return False


def remove_files(folder: Path, language: str) -> None:
    """Remove our files and, if the debug program is ours, what was built from it."""
    layout = layout_of(language)
    paths = [folder / name for name in (layout.debug, *layout.files) if is_ours(folder / name)]
    paths += [folder / name for name in layout.built if folder / layout.debug in paths]
    for path in paths:
        shutil.rmtree(path, ignore_errors=True)
        with contextlib.suppress(OSError):
            path.unlink()
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()
