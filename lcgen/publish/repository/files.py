"""Adds to a library the files of a repository that it lacks. It never changes one that is there."""

import os
from importlib.resources import files
from pathlib import Path

from lcgen.files import write_atomically
from lcgen.library import locks, paths

REQUIREMENTS = ".github/requirements.txt"
_TEMPLATES = {
    ".gitignore": "gitignore",
    "dataset/.gitignore": "dataset.gitignore",
    "README.md": "README.md",
    "prefect.yaml": "prefect.yaml",
    ".github/workflows/check.yml": "check.yml",
    ".github/workflows/site.yml": "site.yml",
}


def add_files(root: Path, requirement: str | None) -> dict[str, bool]:
    """Return each file by its name within `root`, and whether it was written now. Raises StorageError."""
    templates = files(__package__).joinpath("templates")
    contents = {name: templates.joinpath(template).read_bytes() for name, template in _TEMPLATES.items()}
    contents[f"{paths.STATE}/.gitignore"] = b"".join(line + b"\n" for line in locks.IGNORED)
    if requirement:
        contents[REQUIREMENTS] = f"# The lcgen that the workflows install.\n{requirement}\n".encode()
    is_new = {name: not os.path.lexists(root / name) for name in contents}
    for name in filter(is_new.__getitem__, contents):
        write_atomically(root / name, contents[name])
    return is_new
