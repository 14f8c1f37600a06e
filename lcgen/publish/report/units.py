"""Reads the units that a report is about, and groups them. Works out no figure."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from lcgen.languages import LANGUAGES
from lcgen.library.record import KEPT, Attempt, Generation, UnitRecord
from lcgen.library.selection import Chosen
from lcgen.library.store import Library
from lcgen.problems.problem import Difficulty, Problem
from lcgen.publish.privacy import publishable
from lcgen.verdicts import Reason, Source, Verdict, main_source

PYTHON = "python3"
GIVEN_UP = "given_up"
MISSING = "missing"
NOT_SOLVED = (Verdict.DISPUTED, Verdict.FAILED, GIVEN_UP)
DECIDED = (Verdict.PASSED, *NOT_SOLVED)
STANDINGS = (*DECIDED, Verdict.COMPILED, Verdict.UNCHECKED, MISSING)

Key = TypeVar("Key")


@dataclass(frozen=True)
class MeasuredUnit:
    """A unit with all that the library knows of it. `code` is None while it has no solution."""

    problem: Problem
    language: str
    code: str | None
    record: UnitRecord

    @property
    def standing(self) -> str:
        """One of STANDINGS: the verdict of its solution, or why it has none. A slow one is right: it passed."""
        if self.code is not None:
            return Verdict.PASSED if self.record.outcome.is_slow else self.record.outcome.verdict
        return GIVEN_UP if self.record.given_up else MISSING

    @property
    def passed(self) -> bool:
        """Whether it has a solution that is right, even if slow."""
        return self.standing == Verdict.PASSED

    @property
    def decided(self) -> bool:
        """Whether we know if the model solved it."""
        return self.standing in DECIDED

    @property
    def source(self) -> Source | None:
        """Where most of its cases come from, besides the examples. None if no case was run."""
        return main_source(self.record.outcome.case_counts)

    @property
    def generation(self) -> Generation | None:
        """The run that wrote its solution or, without one, that gave up."""
        if self.code is None and self.record.given_up:
            return self.record.given_up.generation
        return self.record.generation

    @property
    def attempts(self) -> tuple[Attempt, ...]:
        """The attempts of that run."""
        return self.generation.attempts if self.generation else ()

    @property
    def generations(self) -> list[Generation]:
        """Every run on record. A run that failed to replace or improve a solution cost tokens too."""
        record = self.record
        runs = (record.generation, record.unimproved, record.given_up and record.given_up.generation)
        return [run for run in runs if run and run.attempts]

    @property
    def all_attempts(self) -> list[Attempt]:
        """Those of every run on record."""
        return [attempt for run in self.generations for attempt in run.attempts]

    @property
    def rated_attempts(self) -> tuple[Attempt, ...]:
        """The attempts that the first-attempt rate goes by. Empty unless it is known what they came to.

        A redo that succeeds replaces the record, so one that fails must count too, or the rate would flatter.
        """
        if self.record.given_up:
            return self.record.given_up.generation.attempts
        return self.generations[0].attempts if self.decided and self.generations else ()

    @property
    def passed_mended(self) -> bool:
        """Whether those attempts gave code that is right only as lcgen has changed it."""
        return self.passed and bool(self.record.mends) and not self.record.given_up

    @property
    def passed_at(self) -> int | None:
        """The number of the first of those attempts that was right as written, even if slow. None if none was."""
        if self.record.given_up or not self.passed or self.passed_mended:
            return None
        right = (number for number, each in enumerate(self.rated_attempts, 1) if each.outcome in (KEPT, Reason.SLOW))
        # Code that was settled for as disputed may have passed since.
        return next(right, len(self.attempts) or None)


@dataclass(frozen=True)
class IdRange:
    """The problems from `first` to `last`, both included."""

    first: int
    last: int

    def __str__(self) -> str:
        # A spreadsheet would take 1-10 for a date.
        return f"{self.first} to {self.last}"


def read_units(library: Library, chosen: Iterable[Chosen], limit: int | None = None) -> list[MeasuredUnit]:
    """Return the chosen units by id; with a limit, those of the first problems that have been worked on."""
    units: list[MeasuredUnit] = []
    problems, root = 0, library.root.resolve()
    for each in chosen:
        if problems == limit:
            break
        stored = library.units(each.problem)
        found = [
            MeasuredUnit(each.problem, language, stored[language].code, publishable(stored[language].record, root))
            for language in each.languages
        ]
        if limit is None or any(unit.standing != MISSING for unit in found):
            units += found
            problems += 1
    return sorted(units, key=lambda unit: unit.problem.frontend_id)


def grouped(
    units: Iterable[MeasuredUnit], keys: Callable[[MeasuredUnit], Iterable[Key]]
) -> dict[Key, list[MeasuredUnit]]:
    """Return the units under each of their keys, in order of first appearance."""
    groups: defaultdict[Key, list[MeasuredUnit]] = defaultdict(list)
    for unit in units:
        for key in keys(unit):
            groups[key].append(unit)
    return dict(groups)


def by_difficulty(units: Iterable[MeasuredUnit]) -> dict[str, list[MeasuredUnit]]:
    """Return the units of each difficulty that has any, easiest first."""
    groups = grouped(units, lambda unit: [unit.problem.difficulty])
    return {difficulty: groups[difficulty] for difficulty in Difficulty if difficulty in groups}


def by_language(units: Iterable[MeasuredUnit]) -> dict[str, list[MeasuredUnit]]:
    """Return the units under their language's name, in the order of the alphabet."""
    return dict(sorted(grouped(units, lambda unit: [LANGUAGES[unit.language].name]).items()))


def by_id_range(units: list[MeasuredUnit], most: int = 15) -> dict[IdRange, list[MeasuredUnit]]:
    """Return the units in at most `most` ranges of one round width. A range with no unit is left out."""
    ids = [unit.problem.frontend_id - 1 for unit in units]
    widths = (step * 10**power for power in range(len(str(max(ids)))) for step in (10, 25, 50))
    width = next(width for width in widths if max(ids) // width - min(ids) // width < most)
    groups = grouped(units, lambda unit: [(unit.problem.frontend_id - 1) // width * width])
    return {IdRange(start + 1, start + width): groups[start] for start in sorted(groups)}
