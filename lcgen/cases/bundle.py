"""Reads and writes the test sets that ship with lcgen. Building them is the job of `lcgen.oracles.bundling`.

A file holds the sets of a few problems, a line each, so that one problem loads quickly and the lines compress together.
"""

import lzma
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from lcgen.cases.agreement import Agreement, Times
from lcgen.cases.identity import problem_hash
from lcgen.cases.suites import Suite
from lcgen.errors import LcgenError
from lcgen.files import write_atomically
from lcgen.problems.problem import Problem

FOLDER = Path(__file__).with_name("bundled")
_IDS_A_FILE = 25


def bundled(problem: Problem, suite: Suite, folder: Path | None = None) -> Agreement | None:
    """Return the set that ships for a problem of this id and signature, whatever its slug, if there is one."""
    path = path_of(folder or FOLDER, problem.frontend_id)
    line, time = (read_lines(each).get(problem.known_name) for each in (path, times_path(path)))
    agreement = Agreement.model_validate_json(line) if line else None
    if agreement is None or agreement.problem_hash != problem_hash(problem, suite):
        return None
    times = Times.model_validate_json(time).within({each.input_hash for each in agreement.large}) if time else None
    return agreement.model_copy(update={"times": times})


def is_timed(problem: Problem, agreement: Agreement, folder: Path) -> bool:
    """Whether the times in a folder are of exactly the large cases that a problem's set has now."""
    line = read_lines(times_path(path_of(folder, problem.frontend_id))).get(problem.known_name)
    return (Times.model_validate_json(line).cases if line else set()) == {each.input_hash for each in agreement.large}


def path_of(folder: Path, frontend_id: int) -> Path:
    """Return the file that holds a problem's set."""
    return folder / f"{frontend_id // _IDS_A_FILE * _IDS_A_FILE:04d}.xz"


@lru_cache(maxsize=16)
def read_lines(path: Path) -> Mapping[str, str]:
    """Return the JSON of each set in a file, by the name of its problem; none if there is no file."""
    try:
        lines = lzma.decompress(path.read_bytes()).decode().splitlines()
    except FileNotFoundError:
        return {}
    except (OSError, lzma.LZMAError) as error:
        raise LcgenError(f"Cannot read the bundled cases {path}: {error}. Install lcgen again.") from error
    return dict(line.split(" ", 1) for line in lines)


def store(path: Path, agreements: Mapping[str, Agreement]) -> None:
    """Put sets in a file, by the names of their problems, and keep its others. The same sets give the same bytes."""
    _store_lines(path, {name: each.to_json() for name, each in agreements.items()})


def store_times(path: Path, times: Mapping[str, Times]) -> None:
    """Put the times of the sets in `path` into a file of their own beside it, as they differ from run to run."""
    _store_lines(times_path(path), {name: each.model_dump_json(exclude_defaults=True) for name, each in times.items()})


def times_path(path: Path) -> Path:
    """Return the file that holds the times of the sets in `path`."""
    return path.with_suffix(".times.xz")


def _store_lines(path: Path, lines: Mapping[str, str]) -> None:
    text = "".join(f"{name} {line}\n" for name, line in sorted({**read_lines(path), **lines}.items()))
    write_atomically(path, lzma.compress(text.encode(), preset=6 | lzma.PRESET_EXTREME))
    read_lines.cache_clear()
