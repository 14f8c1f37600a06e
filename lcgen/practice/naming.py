"""Turns the words and files by which a user names problems into those problems, in order. Changes nothing."""

from collections.abc import Sequence
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.files import read_text
from lcgen.library.selection import problems_named
from lcgen.problems.dataset import Dataset
from lcgen.problems.problem import Problem
from lcgen.problems.study_lists import StudyList, study_lists


def named_problems(words: Sequence[str], dataset: Dataset) -> list[Problem]:
    """Return each problem once, for words that `problems_named` takes and for files of them. Raises LcgenError."""
    if unquoted := dataset.titled(" ".join(words)):
        return [unquoted]
    known = {problem.slug for problem in dataset.problems}
    names = []
    for word in words:
        names += slugs_in(Path(word)) if word not in known and Path(word).is_file() else [word]
    return problems_named(dataset, names)


def one_problem(name: str, dataset: Dataset) -> Problem:
    """Return the problem that a number, slug or title names. Raises LcgenError, with a suggestion for a near miss."""
    if " " in name:
        return dataset.problem(name)
    problem, *others = problems_named(dataset, [name])
    if others:
        raise LcgenError(f"{name} is not one problem. To put them all first, run: lcgen practice add {name}")
    return problem


def find_study_list(name: str) -> StudyList | None:
    """Return the list with this name, however it is spaced: `NeetCode 150` is `neetcode-150`."""
    wanted = "".join(filter(str.isalnum, name.lower()))
    return next((each for each in study_lists().values() if each.name.replace("-", "") == wanted), None)


def study_list_named(name: str) -> StudyList:
    """Likewise, but raises LcgenError if there is none."""
    if study_list := find_study_list(name):
        return study_list
    raise LcgenError(f"There is no study list {name!r}. Choose from: {' '.join(study_lists())}")


def slugs_in(path: Path) -> list[str]:
    """Return the names in a file that has one a line, where # starts a comment."""
    lines = (line.partition("#")[0].strip().lower() for line in read_text(path).splitlines())
    return [line for line in lines if line]
