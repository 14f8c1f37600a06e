"""One repetition, whatever shows it: its code, results, help and grade. It is the only code that records one.

It neither prints nor asks. The terminal's front is `editor_repetition`, and the browser's is `web`.
"""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lcgen.cases.bundle import bundled
from lcgen.cases.suites import suite_for
from lcgen.errors import LcgenError
from lcgen.judge.judge import Judge
from lcgen.model.client import Client
from lcgen.model.hosts import host_urls
from lcgen.model.keys import practice_key
from lcgen.oracles.references import References
from lcgen.practice.assistant import Assistant
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.coach import Coach
from lcgen.practice.drafts import about_set_aside
from lcgen.practice.history import History, Repetition
from lcgen.practice.options import PracticeOptions
from lcgen.practice.outcome import Outcome
from lcgen.practice.overrides import Overrides
from lcgen.practice.queue import QueueEntry
from lcgen.practice.review import Review, unavailable
from lcgen.practice.schedule import Card, Grade
from lcgen.practice.workspace import opened
from lcgen.settings import CaseOptions


@dataclass(frozen=True)
class PracticeSetup:
    """What all repetitions of one `lcgen practice` share. The catalogue has the whole dataset, not its outline."""

    catalogue: Catalogue
    history: History
    options: PracticeOptions
    sandboxed: bool
    cases: CaseOptions


class OpenRepetition:
    """A repetition in progress. `coach` runs and reviews its code, and `assistant` helps. It ends with `record` or
    `leave`; without either, the code stays for next time."""

    def __init__(self, coach: Coach, history: History) -> None:
        self.coach, self.assistant = coach, Assistant(coach)
        self.problem, self.workspace = coach.problem, coach.workspace
        self._history = history
        self._aside: list[Path] = []

    @property
    def card(self) -> Card:
        """The problem's schedule before this repetition's grade."""
        return self._history.cards().get(self.problem.frontend_id, Card())

    def review(self) -> Review:
        """Return the review of the saved code, or why there is none."""
        try:
            return self.coach.review()
        except LcgenError as error:
            return unavailable(str(error))

    def reset(self) -> str:
        """Go back to the starter. The code is set aside, and the results say where, as does the line returned."""
        self._aside += self.workspace.replace(self.problem.starters[self.workspace.language])
        line = f"This is the starter.{about_set_aside(self._aside)}"
        self.coach.forget_save(line)
        return line

    def record(self, grade: Grade, outcome: Outcome, review: Review | None, now: datetime) -> str:
        """End it with a grade for the outcome that the user saw, and return a line on that. Raises LcgenError."""
        judgement, text = outcome.judgement, review.text if review and review.grade else ""
        results = (judgement.cases_passed, judgement.cases_total, self.coach.saves, outcome.code.lstrip("\n"), text)
        repetition = Repetition(
            self.problem.frontend_id, now, self.workspace.language, grade, *results, self.coach.tally.effort
        )
        card = self._history.record(repetition)
        self.coach.dismiss()
        self._aside += self.workspace.close(recorded=outcome.code)
        return f"{self.problem.title}: {grade}. It is due again on {card.due}.{about_set_aside(self._aside)}"

    def leave(self) -> str:
        """End it without a grade, and return a line on that."""
        self.coach.dismiss()
        if not self.workspace.is_untouched:
            return f"Nothing was recorded. Your code is kept for next time.{about_set_aside(self._aside)}"
        self.workspace.close(recorded="")
        return f"Nothing was recorded.{about_set_aside(self._aside)}"


@contextlib.contextmanager
def open_repetition(
    entry: QueueEntry, setup: PracticeSetup, say: Callable[[str], None], *, withholding: bool = False
) -> Iterator[OpenRepetition]:
    """Lend a repetition. `say` is told of a long wait. Raises LcgenError, and the user's code is then kept.

    With `withholding`, only the examples run and there is no help, until `coach.reveal`.
    """
    problem, catalogue, history, options = entry.problem, setup.catalogue, setup.history, setup.options
    earlier = history.repetitions().get(problem.frontend_id, [])
    overrides = Overrides(problem, history.slugs_of(problem.frontend_id))
    url = host_urls([options.host] if options.host else [])[0]
    key = practice_key(url)
    references = References(setup.cases.references, catalogue.dataset)
    layout, pictures = catalogue.dataset.layout(problem), catalogue.dataset.pictures(problem)
    links = [f"{layout.place_of(address)}: {path.as_uri()}" for address, path in pictures.items()]
    with (
        opened(problem, entry.language, links) as workspace,
        Judge(setup.sandboxed) as judge,
        Client(url, key) as client,
    ):
        # References would answer the very inputs of a bundled set, while the user waits.
        shipped = bundled(problem, suite_for(problem))
        if not (shipped and shipped.size) and references.is_due(catalogue.library, judge, problem):
            say("Building cases from your references...")
            references.update(catalogue.library, judge, problem)
        sources = (earlier, setup.cases.examples_only, references, overrides)
        coach = Coach(problem, workspace, catalogue, judge, client, options, *sources, withholding=withholding)
        try:
            yield OpenRepetition(coach, history)
        finally:
            coach.dismiss()
