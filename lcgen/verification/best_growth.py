"""Lets a library's own solution lower a problem's best known growth. Judging the others again is `verify`'s job."""

import contextlib
from collections.abc import Iterable

from lcgen.cases.agreement import STEEPER, Times
from lcgen.cases.testset import TestSet
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.library.store import Library, StoredUnit
from lcgen.problems.problem import Problem


def seems_better(unit: StoredUnit) -> bool:
    """Whether a right solution grew clearly less steeply than the best known, and has yet to be timed as they were."""
    usage = unit.record.judgement.usage
    if unit.record.times or not usage or usage.growth is None or usage.best_growth is None:
        return False
    return usage.best_growth - usage.growth >= STEEPER


def lower_best_growth(
    library: Library, judge: Judge, problem: Problem, languages: Iterable[str], test_set: TestSet
) -> bool:
    """Time the solutions that seem better, and store their times. Returns whether one is. Raises ProblemBusy."""
    if (test_set.times.growth or 0) < 1 + STEEPER:
        return False
    from lcgen.oracles.fastest import best_times  # Slow to import, for a run with nothing to do.

    units = library.units(problem)
    for language in (each for each in languages if seems_better(units[each])):
        code = units[language].code or ""
        with contextlib.suppress(NotBuilt):  # The next run tries again.
            times = best_times(judge, test_set, [(language, code)]) or Times()
            with library.lock(problem, wait=False):
                if (unit := library.units(problem)[language]).code == code:
                    library.save(problem, records={language: unit.record.model_copy(update={"times": times})})
                    if times.lowers(test_set.times):
                        return True
    return False
