"""Tests and reviews the code in one workspace, and writes what came of it there. Starts no editor, records nothing."""

import contextlib
import threading
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from pathlib import Path

from lcgen.cases.testset import TestSet
from lcgen.errors import LcgenError
from lcgen.files import write_atomically
from lcgen.judge.builder import NotBuilt
from lcgen.judge.cancellation import Cancellation
from lcgen.judge.judge import Judge
from lcgen.judge.program import Execution
from lcgen.library.case_files import load_test_set
from lcgen.model.client import Client
from lcgen.model.prompt import PassedSolution
from lcgen.oracles.references import References
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.history import Repetition, since_last_time
from lcgen.practice.options import PracticeOptions
from lcgen.practice.outcome import Outcome
from lcgen.practice.overrides import Overrides
from lcgen.practice.review import Review, ask_for_review, proposed_grade, unavailable
from lcgen.practice.save_run import SaveRun
from lcgen.practice.solutions import ShownSolution, find_solutions
from lcgen.practice.tally import EffortTally
from lcgen.practice.workspace import Workspace, statement_of
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case
from lcgen.verdicts import NOT_JUDGED, Judgement, Verdict

WITHHELD = "That is withheld until the end."


class _Save:
    """One version of the code. Whoever holds the lock first runs it, and the others wait for the outcome."""

    def __init__(self, code: str) -> None:
        self.code, self.lock, self.cancellation = code, threading.Lock(), Cancellation()
        self.outcome: Outcome | None = None


class Coach:
    """One repetition's judge and reviewer. Thread-safe. Making one raises LcgenError for a bad override."""

    def __init__(
        self,
        problem: Problem,
        workspace: Workspace,
        catalogue: Catalogue,
        judge: Judge,
        client: Client,
        options: PracticeOptions,
        earlier: Sequence[Repetition],
        examples_only: bool,
        references: References,
        overrides: Overrides,
        *,
        withholding: bool = False,
    ) -> None:
        self.problem, self.workspace, self.library = problem, workspace, catalogue.library
        self.dataset = catalogue.dataset
        self.saves = 0
        self.is_withholding = withholding
        """Whether only the examples run, and there is neither help nor a review."""
        self.listeners: list[Callable[[Outcome | str], None]] = []
        """Each is told what the results pane is: an outcome, or a note such as `Running...`. None may block."""
        self.tally = EffortTally(workspace.effort, self.write)
        self._judge, self._client, self._options, self._earlier = judge, client, options, earlier
        self._examples_only, self._references, self._overrides = examples_only, references, overrides
        self.test_set = self._load_test_set()
        self._reviewing, self._showing = threading.Lock(), threading.RLock()
        self._is_dismissed = False
        self._save: _Save | None = None
        self._reviews: dict[str, Review] = {}

    def obstacle(self) -> Judgement | None:
        """Return why no code can be run here, if anything stands in the way. The first call may take a while."""
        return self._judge.obstacle(self.workspace.language)

    def warm_up(self) -> None:
        """Do what would otherwise slow the first save: start the compiler, and draw the large cases."""
        with contextlib.suppress(NotBuilt):
            self._judge.start_up(self.workspace.language)
        self.test_set.large  # noqa: B018

    def test(self) -> Outcome:
        """Run the saved code, unless it is what ran last, and show the results.

        Earlier code that still runs is cancelled, and whoever waits for it gets this outcome instead.
        """
        while True:
            with self._showing:
                if self._is_dismissed:
                    return Outcome("", NOT_JUDGED)
                code = self.workspace.code()
                if not self._save or self._save.code != code:
                    self.saves += 1
                    self._replace_save(_Save(code))
                    self._show_results(self._save, "Running...")
                save = self._save
            assert save
            # A toolchain's first use prepares it, which no later save should have to begin again.
            self.obstacle()
            with save.lock, save.cancellation.applied():
                save.outcome = save.outcome or self._run(save)
            if not save.cancellation.is_cancelled:
                self._show_results(save, save.outcome)
                return save.outcome

    @property
    def has_passed(self) -> bool:
        """Whether the code that is saved now was tested, and passed."""
        outcome = self._save and self._save.outcome
        return bool(outcome and outcome.judgement.verdict is Verdict.PASSED and outcome.code == self.workspace.code())

    def run_case(self, language: str, code: str, case: Case, seconds: float | None = None) -> Execution:
        """Run any code on one input, for `seconds` or else the usual time. Raises NotBuilt."""
        with self._judge.build(self.test_set.suite, language, code, seconds) as program:
            return program.run([case])

    def reload_cases(self) -> None:
        """Take up a change to the test set: the next test runs even if the code is the same."""
        with self._showing:
            self.test_set = self._load_test_set()
            self._replace_save(None)

    def reveal(self) -> None:
        """Stop withholding: the next test runs every case, and there is help."""
        self.is_withholding = False
        self.reload_cases()

    def forget_save(self, note: str) -> None:
        """Stop running the last save, and show a note in place of its results."""
        with self._showing:
            self._replace_save(None)
            self._show_results(None, note)

    @cached_property
    def solutions(self) -> list[ShownSolution]:
        """Those that are right, best first. Raises LcgenError if the user's own reference is not."""
        sources = (self.library, self._earlier, self._references, self._overrides)
        return find_solutions(self.problem, self.workspace.language, self.test_set, self._judge, *sources)

    def review(self) -> Review:
        """Have the saved code reviewed, unless that is done already, and show the review."""
        if self.is_withholding:
            self._show_review(WITHHELD)
            return Review(WITHHELD)
        with self._reviewing:
            outcome = self.test()
            review = self._reviews.get(outcome.code)
            if review is None:
                self._show_review(f"Asking {self._options.model}...")
                review = self._ask(outcome)
                self._reviews |= {outcome.code: review} if review.grade else {}
            grade = proposed_grade(outcome.judgement, review, self.tally.effort)
            self._show_review(review.text, f"Proposed grade: {grade}" if grade else "", self.since_last_time(outcome))
            return review

    def since_last_time(self, outcome: Outcome) -> str:
        """Return the line that compares an outcome with the last repetition's; empty for a new problem."""
        if not self._earlier:
            return ""
        passed, total = outcome.judgement.cases_passed, outcome.judgement.cases_total
        return since_last_time(self._earlier[-1], date.today(), passed, total)

    def write(self, path: Path, text: str) -> None:
        """Write a file of the workspace, unless the repetition is over: late work must not bring the folder back."""
        with self._showing:
            if not self._is_dismissed:
                write_atomically(path, text)

    def dismiss(self) -> None:
        """End the repetition: what runs is cancelled, and from now on nothing is written to its workspace."""
        with self._showing:
            self._is_dismissed = True
            self._replace_save(None)

    def _load_test_set(self) -> TestSet:
        test_set = load_test_set(self.library, self.problem, with_vote=True, examples_only=self._examples_only)
        if self.is_withholding:
            return TestSet(self._overrides.applied_to(test_set.suite))
        return self._overrides.test_set(test_set)

    def _replace_save(self, save: _Save | None) -> None:
        if self._save:
            self._save.cancellation.cancel()
        self._save = save

    def _run(self, save: _Save) -> Outcome:
        show = partial(self._show_results, save)
        outcome = SaveRun(self._judge, self.test_set, self.workspace.language, save.code, show).outcome()
        if outcome.judgement.is_right:
            self.write(self.workspace.passed, f"{save.code}\n")
        return outcome

    def _ask(self, outcome: Outcome) -> Review:
        try:
            reference = next((PassedSolution(each.language, each.code) for each in self.solutions), None)
        except LcgenError as error:
            return unavailable(str(error))
        language, statement = self.workspace.language, statement_of(self.problem)
        return ask_for_review(self._client, self._options, statement, reference, language, outcome.code, outcome.text)

    def _show_results(self, save: _Save | None, results: Outcome | str) -> None:
        with self._showing:
            if save is self._save:
                self.write(self.workspace.results, f"{results if isinstance(results, str) else results.text}\n")
                for listener in self.listeners.copy():
                    listener(results)

    def _show_review(self, *paragraphs: str) -> None:
        self.write(self.workspace.review, "\n\n".join(filter(None, paragraphs)) + "\n")
