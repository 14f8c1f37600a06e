"""Loads the dataset: a file or a folder of files, into valid problems. Cleans no text, so that loading stays cheap."""

import difflib
import re
import reprlib
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from lcgen.errors import LcgenError
from lcgen.files import too_large
from lcgen.private import keep_private
from lcgen.problems import added
from lcgen.problems.entries import BadEntryError, parse_entry, parse_id
from lcgen.problems.identity import ById
from lcgen.problems.json_files import SIZE_LIMIT, UnreadableError, cause_of, read_json
from lcgen.problems.pictures import LAYOUTS, LaidOutStatement, pictures_folder
from lcgen.problems.problem import Problem
from lcgen.problems.restored import STATEMENTS
from lcgen.problems.side_files import SideValues
from lcgen.problems.text import ProblemText
from lcgen.problems.write_ups import WRITE_UPS
from lcgen.terminal import without_controls

_SIDE_FILES = (STATEMENTS, WRITE_UPS, LAYOUTS)


@dataclass(frozen=True)
class Skipped:
    """An entry that is no valid problem. The first three fields are as the dataset spells them, and may be empty."""

    frontend_id: str
    slug: str
    difficulty: str
    error: str


@dataclass(frozen=True)
class Dataset:
    """The valid problems, sorted by id, and the entries that were left out."""

    problems: tuple[Problem, ...]
    skipped: tuple[Skipped, ...] = ()
    _write_ups: SideValues[str] | None = field(default=None, compare=False, repr=False)
    _layouts: SideValues[LaidOutStatement] | None = field(default=None, compare=False, repr=False)

    def write_up(self, problem: Problem) -> str:
        """Return how to solve the problem, as Markdown with no code; empty if `dataset restore` found none.

        Threads may call it. The first call reads the file, and raises LcgenError if that is unreadable.
        """
        return (self._write_ups and self._write_ups.of(problem)) or ""

    def layout(self, problem: Problem) -> LaidOutStatement:
        """Return the problem's restored statement with its markup; empty if there is none. Reads as `write_up` does."""
        is_restored = problem.restored is not None and problem.restored is not problem.source
        return (self._layouts.of(problem) if self._layouts and is_restored else None) or LaidOutStatement()

    def pictures(self, problem: Problem) -> dict[str, Path]:
        """Return the files of the pictures in `layout`, by their addresses there and in its order."""
        if not self._layouts:
            return {}
        folder = pictures_folder(self._layouts.dataset).absolute()
        paths = {address: folder / name for address, name in self.layout(problem).pictures.items()}
        return {address: path for address, path in paths.items() if path.is_file()}

    def problem(self, frontend_id: str | int) -> Problem:
        """Return the problem that `1`, `0001`, `two-sum`, `0001-two-sum` or `Two Sum` names. Raises LcgenError."""
        number = parse_id(frontend_id)
        if number is None:
            return self._named(str(frontend_id))
        if number in self._by_id:
            return self._by_id[number]
        reason = next((entry.error for entry in self.skipped if parse_id(entry.frontend_id) == number), None)
        if reason:
            raise LcgenError(f"Problem {number} was skipped: {reason}. For all such problems, run: lcgen dataset check")
        raise LcgenError(
            f"The dataset has no problem {number}; it leaves out premium problems and the newest ones. "
            "To update it, run: lcgen dataset fetch\nTo add a problem that you have, run: lcgen dataset add PATH"
        )

    def titled(self, title: str) -> Problem | None:
        """Return the problem with this title, with or without its number, whatever the letter case and punctuation."""
        return self._by_title.get(_letters(title)) if any(map(str.isalpha, title)) else None

    def _named(self, name: str) -> Problem:
        if problem := self._by_name.get(name.strip().lower()) or self.titled(name):
            return problem
        near = self._near(_letters(name))
        advice = f"Did you mean {' or '.join(near)}?" if near else "Give one such as 1, 0001 or two-sum."
        raise LcgenError(f"{name!r} is not a problem number, nor a slug or title that the dataset has. {advice}")

    def _near(self, wanted: str) -> list[str]:
        """The one that is misspelt, or else the first few that it is a part of."""
        names = {_letters(problem.slug): problem.slug for problem in self.problems}
        parts = [each for each in names if wanted in each] if len(wanted) > 2 else []
        closest = difflib.get_close_matches(wanted, names, n=1, cutoff=0.85 if parts else 0.75)
        return [names[each] for each in closest or parts[:3]]

    @cached_property
    def _by_title(self) -> dict[str, Problem]:
        problems = self.problems[::-1]
        numbered = {_letters(f"{each.frontend_id}{each.title}"): each for each in problems}
        return numbered | {_letters(each.title): each for each in problems}

    @cached_property
    def _by_name(self) -> dict[str, Problem]:
        problems = self.problems[::-1]
        former = {name.lower(): each for each in problems for name in (each.known_name, each.known_slug)}
        return former | {name.lower(): each for each in problems for name in (each.name, each.slug)}

    @cached_property
    def _by_id(self) -> dict[int, Problem]:
        return {problem.frontend_id: problem for problem in self.problems}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def load_dataset(path: Path, *, restored: bool = True) -> Dataset:
    """Read the dataset, with the problems that were added to it, and its whole statements unless `restored` is false.

    Raises LcgenError if it is missing or unreadable, or holds no valid problem.
    """
    keep_private(path, added.added_path(path), *(each.path(path) for each in _SIDE_FILES))
    try:
        inside = sorted(path.glob(f"[!.]*{added.SUFFIX}")) if path.is_dir() else []
        additions = [entry for file in (added.added_path(path), *inside) for entry in added.read_added(file)]
        if not path.exists() and not additions:
            raise LcgenError(
                f"There is no dataset at {path}.\nTo download it, run: lcgen dataset fetch\n"
                "To use a copy that you have, add: --dataset FILE"
            )
        entries = _entries(path) if path.exists() else ()
        dataset = _dataset(entries, additions, STATEMENTS.read(path) if restored else {})
        return replace(dataset, _write_ups=SideValues(WRITE_UPS, path), _layouts=SideValues(LAYOUTS, path))
    except (UnreadableError, OSError) as error:
        raise LcgenError(
            f"Cannot read the dataset {path}: {error}.\nIf it is your own, mend it. To download LeetCode's "
            f"problems in its place, move it away and run: lcgen dataset fetch --dataset {shlex.quote(str(path))}"
        ) from error


def read_dataset(path: Path) -> Dataset:
    """Read the dataset alone, for a caller that words its own error. Raises UnreadableError."""
    return _dataset(_entries(path), (), {})


def holds_entries(path: Path) -> bool:
    """Whether a file that was found in a folder is to be read for problems."""
    name = path.name.lower()
    passed_over = name.startswith(".") or any(name.endswith(each.suffix) for each in _SIDE_FILES)
    return name.endswith((".json", ".json.gz")) and not passed_over and path.is_file()


def _dataset(entries: Iterable[Any], additions: Iterable[Any], restored: ById[ProblemText]) -> Dataset:
    """An added problem takes the place of the dataset's with its id, so that no later download changes it."""
    (own, own_skipped), (more, more_skipped) = _parse(entries, restored), _parse(additions, restored)
    problems = own | more
    skipped = [entry for entry in own_skipped if parse_id(entry.frontend_id) not in more] + more_skipped
    if not problems:
        raise UnreadableError(f"it holds no valid problem ({skipped[0].error})" if skipped else "it holds no problems")
    return Dataset(tuple(problems[number] for number in sorted(problems)), tuple(skipped))


def _parse(entries: Iterable[Any], restored: ById[ProblemText]) -> tuple[dict[int, Problem], list[Skipped]]:
    problems: dict[int, Problem] = {}
    skipped = []
    for entry in entries:
        if isinstance(entry, Skipped):
            skipped.append(entry)
            continue
        try:
            problem = parse_entry(entry, restored)
        except BadEntryError as error:
            skipped.append(_skip(entry, str(error)))
            continue
        first = problems.setdefault(problem.frontend_id, problem)
        if first is not problem:
            skipped.append(_skip(entry, f"duplicate frontend_id: {first.name} came first"))
    return problems, skipped


def _entries(path: Path) -> Iterable[Any]:
    return _folder_entries(path) if path.is_dir() else _file_entries(path)


def _file_entries(path: Path) -> list[Any]:
    match read_json(path):
        case {"questions": list(entries)} | list(entries):
            return entries
        case {"frontend_id": _} as entry:
            return [entry]
        case {"data": {"question": _}} | {"titleSlug": _}:
            raise UnreadableError("it is LeetCode's question JSON, which `lcgen dataset add` converts")
    raise UnreadableError('it is JSON, but has no list of "questions"')


def _folder_entries(folder: Path) -> Iterator[Any]:
    files = sorted(path for path in folder.iterdir() if holds_entries(path) and not path.name.endswith(added.SUFFIX))
    if sum(path.stat().st_size for path in files) > SIZE_LIMIT:
        raise UnreadableError(cause_of(too_large(SIZE_LIMIT)))
    for path in files:
        try:
            yield from _file_entries(path)
        except UnreadableError as error:
            yield Skipped("", "", "", f"cannot read {without_controls(path.name)}: {error}")


def _skip(entry: Any, error: str) -> Skipped:
    def spelled(field: str) -> str:
        value = entry.get(field) if isinstance(entry, dict) else None
        text = reprlib.repr(value) if isinstance(value, list | dict) else str(value)
        return "" if value is None else without_controls(text[:200]).encode(errors="replace").decode()

    return Skipped(spelled("frontend_id"), spelled("problem_slug"), spelled("difficulty"), error)
