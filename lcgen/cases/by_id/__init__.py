"""Finds a problem's entry. Each file here has those of a hundred ids, in order; `lcgen.cases.entry` has their form."""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache

from lcgen.cases.entry import Entry
from lcgen.problems.problem import Problem

_IDS_A_FILE = 100


def entry_for(problem: Problem) -> Entry:
    """Return the problem's entry, or one that has only the defaults. Imports no other file than the problem's."""
    return entry_named(problem.known_name)


def entry_named(name: str) -> Entry:
    """Return the entry with a name such as `0001-two-sum`, or one that has only the defaults."""
    number = name.partition("-")[0]
    file = file_of(int(number)) if number.isdecimal() else ""
    return entries_in(file).get(name, Entry()) if file in files() else Entry()


def all_entries() -> Iterator[Entry]:
    """Yield every entry, in the order of ids."""
    for file in files():
        yield from entries_in(file).values()


def file_of(frontend_id: int) -> str:
    """Return the name of the file for a problem's entry, such as `p0201_0300`. It need not exist."""
    first = (frontend_id - 1) // _IDS_A_FILE * _IDS_A_FILE + 1
    return f"p{first:04d}_{first + _IDS_A_FILE - 1:04d}"


@cache
def files() -> tuple[str, ...]:
    """Return the names of the files that there are, and import none."""
    return tuple(sorted(module.name for module in pkgutil.iter_modules(__path__)))


@cache
def entries_in(file: str) -> Mapping[str, Entry]:
    """Import one of the `files`, and return its entries by name."""
    members = vars(importlib.import_module(f"{__name__}.{file}")).values()
    return {each.name: each() for each in members if isinstance(each, type) and issubclass(each, Entry) and each.name}
