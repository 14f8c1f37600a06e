"""Gets the commands that begin practice a library with a dataset. Which library is `practice.whereabouts`'s to say."""

import sys

from cyclopts import Parameter
from pydantic import BaseModel

from lcgen.library.store import Library
from lcgen.practice.consent import agrees
from lcgen.practice.whereabouts import practice_library, remember_library
from lcgen.settings import LibraryOptions


@Parameter(name="*", group="Practice")
class DatasetSources(BaseModel, frozen=True):
    """Where a missing dataset comes from."""

    dataset_url: str | None = None
    """Where to get the dataset if it is missing. Default: as for `lcgen dataset fetch`."""
    statements_url: str | None = None
    """Where to get its whole statements then."""


def library_with_dataset(given: LibraryOptions, sources: DatasetSources, is_agreed: bool = False) -> LibraryOptions:
    """Return the library, and remember it for other folders. If it lacks the dataset, offer to download that."""
    Library.existing(given.root)
    where = practice_library(given)
    # A dataset that was named and is missing is more likely a slip of the keys.
    if not (where.dataset or where.dataset_path.exists()):
        from lcgen.cli.dataset import fetch

        if is_agreed or (sys.stdin.isatty() and agrees(f"Download the problems to {where.dataset_path.resolve()}?")):
            fetch(**sources.model_dump(exclude_none=True), options=where)
            if where != given:
                print(f"Practice finds them from any folder. To other commands, add:{where.as_arguments}")
    if where.dataset_path.exists():
        remember_library(where)
    return where
