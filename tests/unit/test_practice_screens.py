"""Drives the real Textual screens by their keys."""

import threading
import unittest
from datetime import timedelta
from types import SimpleNamespace

from textual.widgets import OptionList

from lcgen.practice import control
from lcgen.practice.effort import Effort
from lcgen.practice.options import PracticeOptions
from lcgen.practice.outcome import Outcome
from lcgen.practice.queue import build_queue
from lcgen.practice.review import Review, proposed_grade
from lcgen.practice.schedule import Card, Grade
from lcgen.practice.screens.grade import GradeApp
from lcgen.practice.screens.queue import QueueApp
from lcgen.verdicts import Judgement, Reason, Usage, Verdict
from tests.support.practice import TODAY, PracticeCase, drive, shows

SLOW = Judgement(verdict=Verdict.DISPUTED, reason=Reason.SLOW, usage=Usage(cpu_seconds=2, peak_bytes=0))


class QueueScreenTest(PracticeCase):
    def setUp(self):
        super().setUp()
        self.app = self.queue_app(PracticeOptions(new=3))
        self.picker = ("f", lambda: any(each.option_count for each in self.app.screen.query(OptionList)))

    def queue_app(self, options, undo=None):
        catalogue = self.catalogue()
        return QueueApp(
            lambda topics: build_queue(catalogue, self.history, options, TODAY, topics),
            catalogue.topics,
            frozenset(),
            "",
            self.history,
            undo,
        )

    def opened(self, *steps):
        return drive(self.app, *steps).problem.frontend_id

    def test_moves_and_opens(self):
        self.assertEqual(self.opened(shows(self.app, "#notice", "--new 3"), "j", "down", "k", "l"), 12)

    def test_suspends_and_undoes_once(self):
        self.graded(11, TODAY)
        self.app = self.queue_app(PracticeOptions(), lambda: control.undo(self.history))
        steps = ("s", shows(self.app, "#message", "plus-12: suspended"), "u", "u", shows(self.app, "#message", "Took"))
        self.assertEqual(self.opened(*steps, "j", "l"), 13)

    def test_skips_ahead(self):
        drive(self.app, "j", "a", shows(self.app, "#message", "plus-12: skipped to"), "q")
        self.assertEqual((list(self.history.cards()), self.history.in_order()), ([12], []))

    def test_quits(self):
        self.assertIsNone(drive(self.app, "h"))
        self.assertEqual(self.app.return_code, 0)

    def test_enter_picks_the_highlighted_topic(self):
        self.assertEqual(self.opened(*self.picker, "enter", shows(self.app, "#heading", "in Graph"), "enter"), 13)

    def test_space_picks_several(self):
        heading = shows(self.app, "#heading", "3 to practise today in Binary Tree, Math")
        self.assertEqual(self.opened(*self.picker, "j", "space", "j", "j", "space", "enter", heading, "j", "l"), 15)

    def test_escape_keeps_the_choice_and_c_clears_it(self):
        kept = (*self.picker, "enter", *self.picker, "j", "space", "escape", shows(self.app, "#heading", "in Graph"))
        self.assertEqual(self.opened(*kept, *self.picker, "c", shows(self.app, "#heading", "3 to"), "l"), 11)


class GradeScreenTest(unittest.TestCase):
    def app(self, passed, review, gate=None, card=None):
        verdict = (
            {"verdict": Verdict.PASSED} if passed == 2 else {"verdict": Verdict.FAILED, "reason": Reason.WRONG_ANSWER}
        )
        outcome = Outcome("code", Judgement(**verdict, cases_passed=passed, cases_total=2))
        unaided = SimpleNamespace(coach=SimpleNamespace(tally=SimpleNamespace(effort=Effort())))
        return GradeApp(
            "Plus", outcome, "", card or Card(), TODAY, lambda: (gate is None or gate.wait(60)) and review, unaided
        )

    def test_the_previews_of_an_early_repetition_are_what_it_earns(self):
        app = self.app(2, Review(""), card=Card(TODAY + timedelta(28), 38, 250, 4))
        previews = {"again": "tomorrow", "hard": "in 28 days", "good": "in 38 days", "easy": "in 38 days"}
        self.assertEqual(
            drive(app, *(shows(app, f"#{name}", days) for name, days in previews.items()), "enter"), "good"
        )

    def test_the_model_s_grade_is_selected_and_its_text_stays_text(self):
        app = self.app(2, Review("use a[i] and [bold]\x1b[2Jb[/]", Grade.EASY))
        self.assertEqual(drive(app, shows(app, "#review", "[bold]b[/]"), "enter"), Grade.EASY)

    def test_passing_nothing_is_proposed_as_again_and_can_be_changed(self):
        app = self.app(0, Review("splendid", Grade.EASY))
        steps = (shows(app, "#review", "splendid"), shows(app, "#proposal", "again"), "h", "l", "enter")
        self.assertEqual(drive(app, *steps), Grade.HARD)

    def test_a_late_review_does_not_move_the_user_s_choice(self):
        gate = threading.Event()
        app = self.app(1, Review("late", Grade.AGAIN), gate)
        self.assertEqual(
            drive(app, "right", lambda: gate.set() or True, shows(app, "#review", "late"), "enter"), Grade.HARD
        )

    def test_a_reviewer_that_nobody_asked_for_is_not_missed(self):
        app = self.app(2, Review("No server answers.", is_absent=True))
        steps = (lambda: app.review, lambda: not app.query_one("#review").display, "enter")
        self.assertEqual(drive(app, *steps), Grade.GOOD)

    def test_the_tests_and_the_looks_bound_the_proposal(self):
        passed, easy = Judgement(verdict=Verdict.PASSED), Review("", Grade.EASY)
        partly = Judgement(verdict=Verdict.FAILED, cases_passed=30)
        for judgement, review, effort, grade in (
            (passed, easy, Effort(hints=1), Grade.GOOD),
            (passed, None, Effort(hints=3), Grade.HARD),
            (passed, easy, Effort(saw_editorial=True), Grade.AGAIN),
            (passed, None, Effort(saw_solution=True), Grade.AGAIN),
            (SLOW, easy, None, Grade.HARD),
            (partly, easy, None, Grade.HARD),
            (partly, None, None, Grade.AGAIN),
            (Judgement(verdict=Verdict.UNCHECKED), None, None, None),
        ):
            self.assertEqual(proposed_grade(judgement, review, effort or Effort()), grade)

    def test_the_results_compare_the_time(self):
        usage = Usage(cpu_seconds=0.03, peak_bytes=0, baseline_seconds=0.024, best_seconds=0.012, best_language="cpp")
        best = " The fastest known solution in C++ would take"
        for fields, ending in (
            ({}, f"{best} about 12 ms."),
            ({"best_seconds": 0.0002, "best_growth": 1}, f"{best} under 1 ms."),
            ({"best_seconds": None}, ""),
            ({"best_seconds": None, "growth": 0}, "\nIts time grows as about log n or less."),
            (
                {"growth": 2, "best_growth": 1},
                f"{best} about 12 ms.\nIts time grows as about n², and the best known as about n.",
            ),
        ):
            text = Outcome("", Judgement(verdict=Verdict.PASSED, usage=usage.model_copy(update=fields))).text
            self.assertEqual(text, f"Passed\nThe large cases took 30 ms.{ending}")
        self.assertEqual(Outcome("", SLOW).text, "Right, but slow")

    def test_escape_gives_no_grade(self):
        self.assertEqual(drive(self.app(2, Review("no model")), "escape"), "later")
