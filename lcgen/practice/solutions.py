"""Finds the best solution to show or compare with: the library's, the user's or a reference. Shows nothing."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lcgen.cases.testset import TestSet
from lcgen.errors import LcgenError
from lcgen.files import read_text
from lcgen.judge.judge import Judge
from lcgen.library.order import Standing, best_first, is_better, standing
from lcgen.library.store import Library, UnreadableFile
from lcgen.oracles.references import References
from lcgen.practice.catalogue import USUAL_LANGUAGE
from lcgen.practice.history import Repetition
from lcgen.practice.overrides import Overrides
from lcgen.problems.problem import Problem
from lcgen.verdicts import NOT_JUDGED, Judgement

# The user waits while each is built and run. It holds for their language, and again for all others.
_MOST_TRIED = 3


@dataclass(frozen=True)
class ShownSolution:
    """A solution, with what is known of it."""

    origin: str
    """Such as `the library`."""
    language: str
    code: str
    judgement: Judgement
    was_run: bool = False
    """If not, the judgement is that of the library's record."""


def find_solutions(
    problem: Problem,
    language: str,
    test_set: TestSet,
    judge: Judge,
    library: Library,
    earlier: Sequence[Repetition],
    references: References,
    overrides: Overrides,
) -> list[ShownSolution]:
    """Return right solutions, best first. Among equals this language leads, then Python; then what could be run.

    The user's own reference stands alone. Raises LcgenError if it does not pass.
    """

    def judged(solution: ShownSolution) -> ShownSolution:
        judgement = judge.test(test_set, solution.language, solution.code).judgement
        return replace(solution, judgement=judgement, was_run=True)

    if path := overrides.reference(language):
        own = judged(ShownSolution("your overrides", language, read_text(path), NOT_JUDGED))
        if not own.judgement.is_right:
            raise LcgenError(f"Your reference {path} did not pass.\n{own.judgement.detail}")
        return [own]
    at_hand = _candidates(problem, library, earlier, references)
    python_first = sorted(at_hand, key=lambda each: each.language != USUAL_LANGUAGE)
    # Code that is known to be slow must not use up the turns of code that may yet pass.
    candidates = sorted(_best_first(python_first), key=lambda each: standing(each.judgement) is Standing.SLOW)
    runnable = (each for each in candidates if each.language == language and not judge.obstacle(language))
    found: list[ShownSolution] = []
    for each in map(judged, itertools.islice(runnable, _MOST_TRIED)):
        # Only within one language do times tell which is better.
        found.insert(0 if found and is_better(each.judgement, found[0].judgement) else len(found), each)
    runnable = (each for each in candidates if each.language != language and not judge.obstacle(each.language))
    untried = itertools.islice(runnable, _MOST_TRIED)
    while not any(standing(each.judgement) is Standing.PASSED for each in found):
        if (other := next(untried, None)) is None:
            found += [each for each in candidates if each.judgement.is_right and judge.obstacle(each.language)]
            break
        found.append(judged(other))
    return [each for each in _best_first(found) if each.judgement.is_right]


def _best_first(solutions: list[ShownSolution]) -> list[ShownSolution]:
    by_place = {str(place): each for place, each in enumerate(solutions)}
    return [by_place[place] for place in best_first({place: each.judgement for place, each in by_place.items()})]


def _candidates(
    problem: Problem, library: Library, earlier: Sequence[Repetition], references: References
) -> Iterator[ShownSolution]:
    with contextlib.suppress(UnreadableFile):
        for language, unit in library.units(problem).items():
            if unit.code and standing(unit.record.outcome) > Standing.FAILED:
                yield ShownSolution("the library", language, unit.code, unit.record.outcome)
    latest = {each.language: each for each in earlier if 0 < each.cases_passed == each.cases_total}
    for language, own in latest.items():
        if language in problem.starters:
            yield ShownSolution(f"your repetition of {own.time.date()}", language, own.code, NOT_JUDGED)
    for each in references.found(problem):
        yield ShownSolution(f"your references ({each.name})", each.language, each.code, NOT_JUDGED)
