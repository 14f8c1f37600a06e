"""What the attempts came to: when units passed, what repair gained, and the kinds of error. Tokens are in `costs`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from lcgen.library.record import KEPT
from lcgen.publish.report.units import NOT_SOLVED, IdRange, MeasuredUnit, by_difficulty, by_id_range, grouped


@dataclass(frozen=True)
class Ladder:
    """How many of a group's units passed at each attempt as written, how many only once mended, and how many never."""

    passed_at: tuple[int, ...]
    mended: int
    not_solved: int

    @property
    def total(self) -> int:
        """All its units."""
        return sum(self.passed_at) + self.mended + self.not_solved

    @property
    def repaired(self) -> int:
        """The units that passed only at a later attempt."""
        return sum(self.passed_at[1:])

    @property
    def shares(self) -> list[float]:
        """The pass rate after each attempt, of code as the model wrote it."""
        return [sum(self.passed_at[:count]) / self.total for count in range(1, len(self.passed_at) + 1)]


@dataclass(frozen=True)
class Repair:
    """The decided units whose attempts are on record."""

    overall: Ladder
    difficulties: Mapping[str, Ladder]
    id_ranges: Mapping[IdRange, Ladder]
    first_errors: Mapping[str, Ladder]
    """The units whose first attempt was rejected, by its outcome, commonest first."""
    translated: int
    """Those that passed as a translation of their problem's lead."""
    helped: int
    """Those that passed after the model was shown another language's solution, other than as a lead."""
    saw_write_up: int
    """Those that passed after the model was shown the problem's write-up."""
    replaced: int
    """Those that passed in a later run, in place of code that had failed or was disputed."""


@dataclass(frozen=True)
class ErrorKind:
    """How often one thing went wrong."""

    name: str
    solutions: int
    """In solutions that are in the library."""
    attempts: int
    """In attempts that were rejected."""


def repair_of(units: list[MeasuredUnit]) -> Repair | None:
    """Return None unless some decided unit has its attempts on record."""
    counted = [unit for unit in units if unit.rated_attempts]
    if not counted:
        return None
    rungs = max(len(unit.rated_attempts) for unit in counted)

    def ladder(group: list[MeasuredUnit]) -> Ladder:
        counts = Counter(unit.passed_at for unit in group if unit.passed_at)
        mended = sum(unit.passed_mended for unit in group)
        passed_at = tuple(counts[number] for number in range(1, rungs + 1))
        return Ladder(passed_at, mended, len(group) - counts.total() - mended)

    late = [unit for unit in counted if unit.passed_at != 1]
    errors = grouped(late, lambda unit: {unit.rated_attempts[0].outcome} - {KEPT})
    passed = [unit for unit in counted if unit.passed_at or unit.passed_mended]
    ways = [unit.rated_attempts[: unit.passed_at] for unit in passed]
    return Repair(
        overall=ladder(counted),
        difficulties={name: ladder(group) for name, group in by_difficulty(counted).items()},
        id_ranges={span: ladder(group) for span, group in by_id_range(counted).items()},
        first_errors={name: ladder(errors[name]) for name in sorted(errors, key=lambda name: -len(errors[name]))},
        translated=sum(any(each.led for each in way) for way in ways),
        helped=sum(any(each.saw_language and not each.led for each in way) for way in ways),
        saw_write_up=sum(any(each.saw_write_up for each in way) for way in ways),
        replaced=sum(bool(unit.record.failed_hashes or unit.record.saw_dispute) for unit in passed),
    )


def error_kinds(units: list[MeasuredUnit]) -> list[ErrorKind]:
    """Return each kind of error in the verdicts and the attempts, commonest first."""
    bad = (unit.record.outcome for unit in units if unit.standing in NOT_SOLVED and unit.code is not None)
    solutions = Counter(str(judgement.reason or judgement.verdict) for judgement in bad)
    attempts = Counter(each.outcome for unit in units for each in unit.all_attempts)
    del attempts[KEPT]
    return [ErrorKind(name, solutions[name], attempts[name]) for name, _ in (solutions + attempts).most_common()]
