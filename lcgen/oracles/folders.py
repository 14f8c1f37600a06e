"""Finds other people's solutions in a folder, and the problem that each is for. Does not judge them."""

import contextlib
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.files import read_text
from lcgen.judge.confinement import is_system_folder
from lcgen.languages import LANGUAGES, language_of_file
from lcgen.library.paths import difficulty_folder
from lcgen.library.store import Library, UnreadableFile
from lcgen.private import keep_private
from lcgen.problems.dataset import Dataset
from lcgen.problems.problem import Difficulty, Problem
from lcgen.verdicts import Verdict

# The digit in `3sum` is part of a word.
_NUMBER = re.compile(r"(?<!\d)\d+(?![\da-z])", re.IGNORECASE)
_RANGE = re.compile(r"(\d+)[ _-]*(?:[-_~\u2013]|\.\.|to)[ _-]*(\d+)(?![\da-z])", re.IGNORECASE)
_NOT_SOLUTIONS = {"__pycache__", "node_modules", "site-packages"}
_EXTENSIONS = {"cc", "cxx", *(each.extension for each in LANGUAGES.values())}


@dataclass(frozen=True)
class Reference:
    """Somebody's solution to one problem. Whether it is right has yet to be seen."""

    name: str
    """Its path within its folder; for a library, with its language."""
    language: str
    code: str


class ReferenceFolder:
    """A folder of source files or an lcgen library, read on first use. Raises LcgenError if there is no such folder."""

    def __init__(self, path: Path, dataset: Dataset) -> None:
        if not path.is_dir():
            raise LcgenError(f"There is no folder {path}. Name a folder of solutions with --references.")
        self.path, self._dataset, self._library = path, dataset, Library(path)
        hide_solutions(path)
        self.is_library = is_library(path)
        if not self.is_library and not any(map(numbers_in, source_files(path, _EXTENSIONS))):
            raise LcgenError(
                f"No source file under {path} has a problem number in its name or its folder's, as 1-two-sum.py and "
                "0001.Two Sum/Solution.java have, nor is it an lcgen library. Name another folder with --references."
            )

    def references(self, problem: Problem) -> list[Reference]:
        """Return its solutions to a problem, less the file headers that LeetCode supplies."""
        found = [*self._in_files(problem), *(self._in_library(problem) if self.is_library else ())]
        return [
            Reference(name, language, LANGUAGES[language].without_headers(code, problem.starters[language]))
            for name, language, code in found
        ]

    def _in_files(self, problem: Problem) -> Iterator[tuple[str, str, str]]:
        for name in self._files.get(problem.frontend_id, ()):
            if language := language_of_file(name, problem.starters):
                with contextlib.suppress(LcgenError):  # It is not text.
                    code = read_text(self.path / name)
                    starters = {each: self._starters.get(each, {}).get(language) for each in numbers_in(name)}
                    known = {number: starter for number, starter in starters.items() if starter is not None}
                    if problem_number(name, code, known, language) == problem.frontend_id:
                        yield name.as_posix(), language, code

    def _in_library(self, problem: Problem) -> Iterator[tuple[str, str, str]]:
        with contextlib.suppress(UnreadableFile):
            for language, unit in self._library.units(problem).items():
                outcome = unit.record.outcome
                is_suspect = outcome.verdict in (Verdict.FAILED, Verdict.DISPUTED) and not outcome.is_slow
                if unit.code and language in LANGUAGES and unit.record.is_independent and not is_suspect:
                    yield f"{problem.name}/{language}", language, unit.code

    @cached_property
    def _starters(self) -> dict[int, Mapping[str, str]]:
        return {problem.frontend_id: problem.starters for problem in self._dataset.problems}

    @cached_property
    def _files(self) -> Mapping[int, list[Path]]:
        files = defaultdict(list)
        for name in sorted(source_files(self.path, _EXTENSIONS)):
            for number in set(numbers_in(name)):
                files[number].append(name)
        return files


def is_library(folder: Path) -> bool:
    """Whether the folder has solutions where a library keeps them."""
    return any(next(folder.glob(f"{difficulty_folder(each)}/*/*.md"), None) for each in Difficulty)


def hide_solutions(folder: Path) -> None:
    """Keep a folder of other people's solutions from all code that is judged. Raises LcgenError if that cannot be."""
    if is_system_folder(folder.resolve()):
        raise LcgenError(
            f"Solutions run with {folder} in sight, and could read the others there. "
            "Move those to a folder of their own, and name that."
        )
    keep_private(folder)


def problem_number(path: Path, code: str, starters: Mapping[int, str], language: str = "python3") -> int | None:
    """Return the problem that a relative path names.

    A number that begins a name goes before one within a name, and the file's before its folders'. The first whose
    starter the code fills wins, so `0001/2.py` and `Solution2.py` need not be problem 2. Failing that, only a number
    that begins a name counts.
    """
    for number in numbers_in(path):
        if number in starters and not LANGUAGES[language].missing_entry_points(code, starters[number]):
            return number
    return next((int(match[0]) for match in _matches(path) if match.start() == 0), None)


def numbers_in(path: Path) -> list[int]:
    """Return the numbers that may be a relative path's problem, the likeliest first."""
    return [int(match[0]) for match in sorted(_matches(path), key=lambda match: match.start() > 0)]


def source_files(folder: Path, extensions: Collection[str]) -> Iterator[Path]:
    """Yield the relative path of each file with one of these extensions, but for hidden and installed ones."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in _NOT_SOLUTIONS]
        inside = Path(parent).relative_to(folder)
        for name in names:
            stem, _, extension = name.rpartition(".")
            if stem and extension.lower() in extensions and name[0] != "." and Path(parent, name).is_file():
                yield inside / name


def _matches(path: Path) -> list[re.Match[str]]:
    names = [path.stem, *(name for name in reversed(path.parts[:-1]) if not _is_range(name))]
    return [match for name in names if (match := _NUMBER.search(name))]


def _is_range(name: str) -> bool:
    """`0400-0499` is a range, and `0456-132-pattern` is a problem."""
    match = _RANGE.search(name)
    return match is not None and int(match[1]) < int(match[2])
