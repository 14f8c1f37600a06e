"""Finds out what a solution prints for one case, by running that case alone. Capturing it is `program.py`'s job."""

import contextlib
from collections.abc import Sequence

from lcgen.cases.suites import Suite
from lcgen.cases.testset import SourcedCase, TestSet
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.judge.program import Execution
from lcgen.judge.runner import TestResult
from lcgen.problems.signature import Case
from lcgen.verdicts import Judgement, Reason

# An endless loop has printed all that anyone will read long before this.
_GLANCE_SECONDS = 0.25


def failing_small(test_set: TestSet, judgement: Judgement) -> SourcedCase | None:
    """Return the case that a judgement shows, if it is a small one."""
    return next((each for each in test_set.small if judgement.case and each.id == judgement.case.id), None)


def is_late(judgement: Judgement) -> bool:
    """Whether it ran out of time on the case that it shows."""
    return bool(judgement.case) and judgement.reason in (Reason.TIME_LIMIT, Reason.SLOW)


def runs_alone(
    judge: Judge, suite: Suite, language: str, code: str, cases: Sequence[Case], *, briefly: bool = False
) -> list[Execution]:
    """Return a run on each case, or none if the judge is in trouble. With `briefly`, each gets only a moment."""
    seconds = _GLANCE_SECONDS if briefly and suite.signature else None
    with contextlib.suppress(NotBuilt), judge.build(suite, language, code, seconds) as program:
        return [program.run([case]) for case in cases]
    return []


def printed_to_show(judge: Judge, test_set: TestSet, language: str, code: str, result: TestResult) -> str:
    """Return what the code prints for the small case that it failed, which runs again; else all that it printed.

    What it printed for dozens of cases would bury the lines of the one that is shown.
    """
    if result.printed and (failing := failing_small(test_set, result.outcome)):
        for run in runs_alone(judge, test_set.suite, language, code, [failing.case], briefly=is_late(result.outcome)):
            return run.printed
    return result.printed
