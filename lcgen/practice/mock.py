"""A mock interview, whatever shows it: unseen problems, one clock for all, and a report. It neither prints nor asks.

The terminal's front is `editor_mock`. Each problem is an ordinary repetition, which withholds until the end.
"""

import contextlib
import itertools
import random
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from lcgen.errors import LcgenError
from lcgen.languages import LANGUAGES
from lcgen.practice.catalogue import USUAL_LANGUAGE
from lcgen.practice.drafts import PracticeDraft
from lcgen.practice.effort import clock_time
from lcgen.practice.outcome import Outcome
from lcgen.practice.queue import QueueEntry, entry_for
from lcgen.practice.repetition import OpenRepetition, PracticeSetup, open_repetition
from lcgen.problems.problem import Difficulty, Problem
from lcgen.problems.study_lists import study_lists

# One problem is a Medium one, and two are an Easy and a Medium one.
_USUAL_MIX = (Difficulty.MEDIUM, Difficulty.EASY, Difficulty.HARD, Difficulty.MEDIUM)


def choose_unseen(setup: PracticeSetup, count: int, difficulty: Difficulty | None) -> list[QueueEntry]:
    """Draw problems that the user has never opened, easiest first. Raises LcgenError if there are too few.

    They are of the catalogue's list, if it has one. Otherwise the list that the user follows comes first, then the
    other study lists, since interviews ask those most, and then all the rest.
    """
    catalogue, history = setup.catalogue, setup.history
    seen = {*history.cards(), *history.repetitions(), *history.holds()}
    lists = {name: {entry.slug for entry in each.entries} for name, each in study_lists().items()}
    followed = lists[plan.study_list] if (plan := history.plan()) else set()
    listed = set().union(*lists.values())
    language = setup.options.lang or USUAL_LANGUAGE
    unseen = [each for each in catalogue if each.frontend_id not in seen and language in each.starters]
    random.shuffle(unseen)
    unseen.sort(key=lambda each: (each.known_slug not in followed, each.known_slug not in listed))
    chosen: list[Problem] = []
    for wanted in itertools.islice(itertools.cycle([difficulty] if difficulty else _USUAL_MIX), count):
        nearest = sorted(unseen, key=lambda each: each.difficulty is not wanted)
        allowed = (each for each in nearest if each not in chosen and difficulty in (None, each.difficulty))
        chosen += itertools.islice(filter(_has_no_draft, allowed), 1)
    if len(chosen) < count:
        raise LcgenError(
            f"Only {len(chosen)} such problems are unseen. Give fewer --problems, or no list and no --difficulty."
        )
    chosen.sort(key=lambda each: list(Difficulty).index(each.difficulty))
    return [entry_for(each, catalogue, setup.options, date.today(), {}, {}) for each in chosen]


@dataclass(frozen=True)
class MockResult:
    """How one problem went."""

    repetition: OpenRepetition
    outcome: Outcome | None
    """On the whole test set. None if the user wrote nothing."""
    seconds_late: int
    """How long after the end it was last saved, in an editor that cannot be stopped."""

    @property
    def text(self) -> str:
        """Its lines of the report."""
        problem, seconds = self.repetition.problem, self.repetition.coach.tally.effort.seconds or 0
        verdict = self.outcome.text.partition("\n")[0] if self.outcome else "Not attempted"
        late = f", and saved {clock_time(self.seconds_late)} after the end" if self.seconds_late else ""
        lines = [f"{problem.title} ({problem.difficulty})", verdict, f"Time spent: {clock_time(seconds)}{late}"]
        return "\n  ".join([*lines, f"Topics: {', '.join(problem.topics)}"] if problem.topics else lines)


@dataclass(frozen=True)
class MockInterview:
    """The clock starts when it is made."""

    repetitions: Sequence[OpenRepetition]
    deadline: float
    """A reading of the monotonic clock."""

    @property
    def seconds_left(self) -> float:
        """Negative once the time is up."""
        return self.deadline - time.monotonic()

    def finish(self) -> list[MockResult]:
        """Stop withholding, and run every case. The front then records or leaves each repetition."""
        end, results = time.time() + self.seconds_left, []
        for repetition in self.repetitions:
            repetition.coach.reveal()
            if repetition.workspace.is_untouched:
                results.append(MockResult(repetition, None, 0))
            else:
                results.append(MockResult(repetition, repetition.coach.test(), _seconds_late(repetition, end)))
        return results


@contextlib.contextmanager
def open_mock(
    entries: Sequence[QueueEntry], setup: PracticeSetup, minutes: int, say: Callable[[str], None]
) -> Iterator[MockInterview]:
    """Lend an interview. `say` is told of a long wait. On LcgenError, the user's code is kept."""
    with contextlib.ExitStack() as stack:
        repetitions = [stack.enter_context(open_repetition(each, setup, say, withholding=True)) for each in entries]
        yield MockInterview(repetitions, time.monotonic() + 60 * minutes)


def report(results: Sequence[MockResult]) -> str:
    """Return how the interview went."""
    solved = sum(bool(each.outcome and each.outcome.judgement.is_right and not each.seconds_late) for each in results)
    return "\n\n".join([f"You solved {solved} of {len(results)} in time.", *(each.text for each in results)])


def _has_no_draft(problem: Problem) -> bool:
    return all(PracticeDraft(problem.frontend_id, language).is_untouched for language in LANGUAGES)


def _seconds_late(repetition: OpenRepetition, end: float) -> int:
    """Neovim saves as the time ends, which may take it a moment."""
    solution = repetition.workspace.solution
    late = round(solution.stat().st_mtime - end) if solution.exists() else 0
    return late if late > 5 else 0
