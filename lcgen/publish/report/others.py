"""Reads what `--against` names: a folder of Python files, or another library. Judges nothing."""

from dataclasses import dataclass
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.files import read_text
from lcgen.library.selection import Chosen
from lcgen.library.store import Library
from lcgen.oracles.folders import hide_solutions, problem_number, source_files
from lcgen.problems.dataset import Dataset
from lcgen.publish.report.libraries import TwoLibraries, side_by_side
from lcgen.publish.report.units import PYTHON, MeasuredUnit, grouped, read_units


@dataclass(frozen=True)
class OtherFile:
    """A Python file. `frontend_id` is None if its path names no problem, and `code` is None if it cannot be read."""

    name: str
    """Its path within the folder."""
    frontend_id: int | None
    code: str | None


def find_others(folder: Path, dataset: Dataset) -> list[OtherFile]:
    """Return every Python file under `folder`. Raises LcgenError unless at least one has a problem number."""
    if not folder.is_dir():
        raise LcgenError(f"There is no folder {folder}. Name a library or a folder of Python solutions with --against.")
    hide_solutions(folder)
    starters = {each.frontend_id: each.starters[PYTHON] for each in dataset.problems if PYTHON in each.starters}
    files = []
    for name in sorted(source_files(folder, ["py"])):
        try:
            code = read_text(folder / name)
        except LcgenError:
            code = None
        files.append(OtherFile(name.as_posix(), problem_number(name, code or "", starters), code))
    if all(file.frontend_id is None for file in files):
        raise LcgenError(
            f"No .py file under {folder} has a problem number in its name or its folder's, as 1-two-sum.py and "
            "0001.Two Sum/Solution.py have, nor is it an lcgen library. Name another folder with --against."
        )
    return files


def read_other_library(folder: Path, ours: list[MeasuredUnit]) -> tuple[list[OtherFile], TwoLibraries]:
    """Return its Python solutions to the problems for which we have one, and its records beside ours."""
    library, problems = Library(folder), grouped(ours, lambda unit: [unit.problem])
    theirs = read_units(library, (Chosen(key, tuple(unit.language for unit in problems[key])) for key in problems))
    files = [
        OtherFile(library.path(their.problem).relative_to(folder).as_posix(), their.problem.frontend_id, their.code)
        for our, their in zip(ours, theirs, strict=True)
        if our.language == PYTHON and our.code and their.code
    ]
    return files, side_by_side(ours, theirs, folder.resolve().name)
