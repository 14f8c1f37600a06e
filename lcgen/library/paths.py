"""Where a problem's files belong in a library. Touches no file: `finding` knows where they are after a renaming."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lcgen.files import MB, TEXT_LIMIT
from lcgen.problems.problem import Difficulty, Problem

BUCKET_SIZE = 100
STATE = ".lcgen"
RECORDS = f"{STATE}/records"
CASES = f"{STATE}/cases"
LOCKS = f"{STATE}/locks"


@dataclass(frozen=True)
class FileKind:
    """One of the files that a problem can have."""

    suffix: str
    size_limit: int
    folder: str = ""
    """Empty for the Markdown, which goes by difficulty and bucket."""

    def place(self, problem: Problem) -> str:
        """Return where the file belongs, within the library."""
        folder = self.folder or _markdown_folders((problem.frontend_id - 1) // BUCKET_SIZE)[problem.difficulty]
        return f"{folder}/{problem.name}.{self.suffix}"

    def folders(self, frontend_id: int) -> Iterable[str]:
        """Return the folders in which it can be, whatever the problem's difficulty was."""
        return [self.folder] if self.folder else _markdown_folders((frontend_id - 1) // BUCKET_SIZE).values()


MARKDOWN = FileKind("md", TEXT_LIMIT)
RECORD = FileKind("json", 64 * MB, RECORDS)
OWN_CASES = FileKind("own.json", 64 * MB, CASES)
REFERENCE_CASES = FileKind("references.json.gz", 128 * MB, CASES)
VOTE_CASES = FileKind("json.gz", 128 * MB, CASES)


def difficulty_folder(difficulty: Difficulty) -> str:
    """Return the name of the folder, such as `Leetcode-Easy`."""
    return f"Leetcode-{difficulty}"


DIFFICULTY_FOLDERS = tuple(map(difficulty_folder, Difficulty))
PARTS = (*DIFFICULTY_FOLDERS, STATE, ".git", "dataset", "logs")
"""The names in a library's root that hold solutions, cases or statements."""


def bucket(frontend_id: int) -> str:
    """Return the range of ids that holds this one, such as `0001-0100`."""
    first = (frontend_id - 1) // BUCKET_SIZE * BUCKET_SIZE + 1
    return f"{first:04d}-{first + BUCKET_SIZE - 1:04d}"


def id_in(file_name: str) -> int | None:
    """Return the id with which the name of a problem's file begins."""
    number = re.match("([0-9]{4,9})-", file_name)
    return int(number[1]) if number else None


def markdown_path(root: Path, problem: Problem) -> Path:
    """Return the file for the problem's solutions."""
    return root / MARKDOWN.place(problem)


def record_path(root: Path, problem: Problem) -> Path:
    """Return the file for the problem's record."""
    return root / RECORD.place(problem)


def lock_path(root: Path, problem: Problem) -> Path:
    """Return the file that a writer of the problem locks, whatever name its dataset gives the problem."""
    return root / f"{LOCKS}/{problem.frontend_id:04d}.lock"


@cache
def _markdown_folders(bucket_index: int) -> Mapping[Difficulty, str]:
    return {each: f"{difficulty_folder(each)}/{bucket(bucket_index * BUCKET_SIZE + 1)}" for each in Difficulty}
