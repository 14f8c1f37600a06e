"""The repetitions that pages have open, and the code that they send. A page needs no step to open one again."""

import contextlib
import threading
from dataclasses import dataclass
from datetime import datetime

from lcgen.errors import LcgenError
from lcgen.files import digest, write_atomically
from lcgen.languages import LANGUAGES
from lcgen.practice.drafts import about_set_aside
from lcgen.practice.outcome import Outcome
from lcgen.practice.queue import QueueEntry
from lcgen.practice.repetition import OpenRepetition, PracticeSetup, open_repetition
from lcgen.practice.review import Review
from lcgen.problems.problem import Problem

# Each may keep a compiler running.
_MOST_OPEN = 3


@dataclass
class Grading:
    """What the user was shown when they were asked for a grade."""

    outcome: Outcome
    time: datetime
    review: Review | None = None


@dataclass
class PageRepetition:
    """An open repetition, with what only a page needs."""

    repetition: OpenRepetition
    closing: contextlib.ExitStack
    grading: Grading | None = None

    @property
    def version(self) -> str:
        """Stands for the code that is stored now."""
        return digest(self.repetition.workspace.code())

    def store(self, code: str, version: str) -> str:
        """Store code that was typed over `version`. Any newer code is set aside, and the result says where."""
        workspace = self.repetition.workspace
        if version != self.version:
            return about_set_aside(workspace.replace(code)).strip()
        write_atomically(workspace.solution, f"{code.rstrip()}\n")
        return ""


class OpenRepetitions:
    """The few that were used last. Thread-safe."""

    def __init__(self, setup: PracticeSetup) -> None:
        self.setup = setup
        self._open: dict[tuple[Problem, str], PageRepetition] = {}
        self._lock = threading.RLock()

    def get(self, problem: Problem, language: str) -> PageRepetition:
        """Return one, opening it if need be. Raises LcgenError, as when a terminal has it open."""
        if language not in problem.starters.keys() & LANGUAGES.keys():
            raise LcgenError(f"{problem.title} has no such starter. It has: {' '.join(problem.starters)}")
        with self._lock:
            page = self._open.pop((problem, language), None) or self._opened(problem, language)
            self._open[problem, language] = page
            if len(self._open) > _MOST_OPEN:
                self.leave(next(iter(self._open.values())))
            return page

    def leave(self, page: PageRepetition) -> str:
        """End one without a grade, and return a line on that."""
        with self._lock, contextlib.ExitStack() as stack:
            stack.callback(self.forget, page)
            return page.repetition.leave()

    def forget(self, page: PageRepetition) -> None:
        """Let go of one that has ended, so that a terminal can open its problem."""
        with self._lock:
            self._open = {key: each for key, each in self._open.items() if each is not page}
            page.closing.close()

    def close(self) -> None:
        """Leave them all."""
        for page in list(self._open.values()):
            self.leave(page)

    def _opened(self, problem: Problem, language: str) -> PageRepetition:
        stack = contextlib.ExitStack()
        lent = open_repetition(QueueEntry(problem, language, None), self.setup, print)
        return PageRepetition(stack.enter_context(lent), stack)
