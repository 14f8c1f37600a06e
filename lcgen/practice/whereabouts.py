"""Which library and dataset practice uses when none is named, so that it works from any folder. Reads neither."""

import contextlib
from pathlib import Path

from pydantic import ValidationError

from lcgen.errors import StorageError
from lcgen.files import data_dir, write_atomically
from lcgen.library.paths import difficulty_folder
from lcgen.problems.problem import Difficulty
from lcgen.settings import LibraryOptions


def practice_library(given: LibraryOptions) -> LibraryOptions:
    """Return the library that was named; else this folder, if it has the dataset; else the one that was used last.

    For a new user it is this folder if that is a library, and otherwise one in their data directory.
    """
    if given.model_fields_set or given.dataset_path.exists():
        return given
    with contextlib.suppress(OSError, ValidationError):
        last = LibraryOptions.model_validate_json(_note().read_bytes())
        if last.root.is_dir() and last.dataset_path.exists():
            return last
    is_library = any(Path(name).is_dir() for name in (".lcgen", *map(difficulty_folder, Difficulty)))
    return given if is_library else LibraryOptions(root=data_dir() / "library")


def remember_library(where: LibraryOptions) -> None:
    """Make this the library that was used last. A disk that refuses costs only that."""
    whole = LibraryOptions(root=where.root.absolute(), dataset=where.dataset and where.dataset.absolute())
    with contextlib.suppress(StorageError):
        write_atomically(_note(), whole.model_dump_json())


def _note() -> Path:
    return data_dir() / "last-library.json"
