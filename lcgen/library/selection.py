"""Turns the unit filters into problems and languages. Does not look at what is done, so `--limit` is the caller's."""

import difflib
import logging
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lcgen.errors import LcgenError
from lcgen.languages import LANGUAGES, language_named
from lcgen.library.store import Library
from lcgen.problems.dataset import Dataset
from lcgen.problems.problem import Difficulty, Problem
from lcgen.problems.study_lists import study_lists
from lcgen.settings import Selection
from lcgen.terminal import without_controls

_log = logging.getLogger(__name__)
_RANGE = re.compile(r"([0-9]{1,9})[-\u2013]([0-9]{1,9})")


@dataclass(frozen=True)
class Chosen:
    """A problem, and the keys of its chosen languages in the dataset's order. There is at least one."""

    problem: Problem
    languages: tuple[str, ...]


def choose(dataset: Dataset, selection: Selection) -> list[Chosen]:
    """Return what the filters allow, by difficulty and then id. Raises LcgenError for a value that names nothing."""
    ids = {problem.frontend_id for problem in problems_named(dataset, selection.frontend_ids)}
    difficulties = {_difficulty_named(name) for name in selection.difficulty} or set(Difficulty)
    languages = {language_named(language).key for language in selection.languages} or set(LANGUAGES)
    problems = [
        problem
        for difficulty in Difficulty
        if difficulty in difficulties
        for problem in dataset.problems
        if problem.difficulty is difficulty and (not ids or problem.frontend_id in ids)
    ]
    unknown = {language for problem in problems for language in problem.starters} - LANGUAGES.keys()
    if unknown and not selection.languages:
        _log.warning(
            "Leaving out starters in languages that lcgen does not know: %s",
            without_controls(" ".join(sorted(unknown))),
        )
    chosen = (
        Chosen(problem, tuple(language for language in problem.starters if language in languages))
        for problem in problems
    )
    return [each for each in chosen if each.languages]


def within(library: Library, chosen: Iterable[Chosen], paths: Sequence[Path]) -> list[Chosen]:
    """Return those whose Markdown is among these files and folders. Raises LcgenError for one outside the library."""
    root, places = library.root.resolve(), set()
    for path in paths:
        if not path.exists():
            raise LcgenError(f"There is no {path}. Name a file or folder of the library, or ids with --frontend-ids.")
        # A library's file or folder may be a link to elsewhere.
        spellings = Path(os.path.abspath(path)), path.parent.resolve() / path.name, path.resolve()  # noqa: PTH100
        inside = [each.relative_to(root) for each in spellings if each.is_relative_to(root) and each.name != ".."]
        if not inside:
            raise LcgenError(f"{path} is not in the library {root}. Name its folder with --root.")
        places.update(inside)
    files = {each: library.path(each.problem).relative_to(library.root) for each in chosen}
    return [each for each, file in files.items() if places.intersection((file, *file.parents))]


def problems_named(dataset: Dataset, words: Sequence[str]) -> list[Problem]:
    """Return the problems that numbers, slugs, titles, ranges and study lists name, each once and in the order given.

    Commas part them too. Raises LcgenError for one that names no problem, so only no words give no problems.
    """
    names = _names(dataset, words)
    if words and not names:
        raise LcgenError(f"{' '.join(words)!r} names no problem. Give such as 1, 1-100, two-sum or blind-75.")
    return list(dict.fromkeys(problem for name in names for problem in _named(dataset, name)))


def named_one_by_one(dataset: Dataset, words: Sequence[str]) -> set[Problem]:
    """Return the problems that `words` name by their own number or slug, and not as part of a range or a list."""
    names = _names(dataset, words)
    return {dataset.problem(name) for name in names if not (_RANGE.fullmatch(name) or name.lower() in study_lists())}


def starter_language(problem: Problem, name: str) -> str:
    """Return the key of the language with this name. Raises LcgenError if the problem has no starter in it."""
    language = language_named(name).key
    if language not in problem.starters:
        choices = " ".join(each for each in problem.starters if each in LANGUAGES)
        raise LcgenError(f"{problem.name} has no {language} starter. Give --language one of: {choices}")
    return language


def _names(dataset: Dataset, words: Sequence[str]) -> list[str]:
    names = []
    for word in words:
        parts = word.replace(",", " ").split()
        names += [word] if parts[1:] and dataset.titled(word) else parts
    return names


def _named(dataset: Dataset, name: str) -> Iterable[Problem]:
    if ends := _RANGE.fullmatch(name):
        first, last = int(ends[1]), int(ends[2])
        if first > last:
            raise LcgenError(f"The range {name} runs backwards. Give {last}-{first}.")
        problems = [problem for problem in dataset.problems if first <= problem.frontend_id <= last]
    elif study_list := study_lists().get(name.lower()):
        problems = list(study_list.problems_in(dataset))
        if problems and (missing := study_list.missing_from(dataset)):
            _log.warning("%s", missing)
    else:
        return [_one_named(dataset, name)]
    if not problems:
        raise LcgenError(f"The dataset has no problem in {name}. To update it, run: lcgen dataset fetch")
    return problems


def _one_named(dataset: Dataset, name: str) -> Problem:
    try:
        return dataset.problem(name)
    except LcgenError:
        if near := difflib.get_close_matches(name.lower(), study_lists(), n=1, cutoff=0.7):
            raise LcgenError(f"{name!r} is neither a problem nor a study list. Did you mean {near[0]}?") from None
        raise


def _difficulty_named(name: str) -> Difficulty:
    try:
        return Difficulty(name.capitalize())
    except ValueError:
        raise LcgenError(f"Unknown difficulty {name!r}. Choose from: {' '.join(Difficulty)}") from None
