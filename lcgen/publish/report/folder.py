"""Writes a report's or a bench's files into a folder, and touches no other there. What they hold is decided elsewhere.

A CSV file has no place for a stamp, so a list beside the files holds their hashes. A file is ours while its hash is on
that list: one that the user saved from a spreadsheet has become the user's.
"""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from lcgen.errors import LcgenError
from lcgen.files import digest, storage_error, write_atomically

PAGE = "index.html"
MANIFEST = ".lcgen-report.json"


class _Manifest(BaseModel, frozen=True):
    written_by: Literal["lcgen report"]
    hashes: dict[str, list[str]]


def claim(out: Path, names: Iterable[str]) -> dict[str, str]:
    """Make sure that files of these names can be written, and return the hash of each of ours that is there.

    Raises LcgenError, having written nothing, if something that we did not write is in the way.
    """
    if os.path.lexists(out) and not out.is_dir():
        raise LcgenError(f"{out} is a file. Name a folder with --out.")
    known = _read_manifest(out / MANIFEST)
    listed = (path for path in out.glob("*") if path.name in known)
    ours = {path.name: found for path in listed if (found := _hash_of(path)) in known[path.name]}
    for name in names:
        if name not in ours and os.path.lexists(out / name):
            raise _in_the_way(out / name)
    _write_manifest(out, ours)
    return ours


def write_files(out: Path, files: Mapping[str, bytes]) -> None:
    """Write the files in order, and remove those of an earlier report that this one lacks. Raises LcgenError."""
    old, new = claim(out, files), {name: digest(content) for name, content in files.items()}
    # Wherever a kill falls, each file is then on the list, old or new.
    _write_manifest(out, old, new)
    for name, content in files.items():
        write_atomically(out / name, content)
    for name in old.keys() - new.keys():
        try:
            (out / name).unlink()
        except OSError as error:
            raise storage_error(out / name, error) from error
    _write_manifest(out, new)


def _hash_of(path: Path) -> str:
    try:
        return digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else ""
    except OSError:
        return ""


def _read_manifest(path: Path) -> dict[str, list[str]]:
    if not os.path.lexists(path):
        return {}
    try:
        return _Manifest.model_validate_json(path.read_bytes()).hashes
    except (OSError, ValidationError) as error:
        raise _in_the_way(path) from error


def _write_manifest(out: Path, *versions: Mapping[str, str]) -> None:
    names = sorted({name for version in versions for name in version})
    hashes = {name: [version[name] for version in versions if name in version] for name in names}
    write_atomically(out / MANIFEST, _Manifest(written_by="lcgen report", hashes=hashes).model_dump_json(indent=1))


def _in_the_way(path: Path) -> LcgenError:
    return LcgenError(
        f"{path} is in the way: it is no part of a report that lcgen wrote, or it was edited since. "
        "Move it, or name another folder with --out."
    )
