"""The terminal beside a windowed editor, and mock interviews, with the real judge."""

import os
import shutil
import time
from unittest import mock

from lcgen.cases.own import typed_case
from lcgen.cases.suites import suite_for
from lcgen.errors import LcgenError
from lcgen.library.case_files import add_own
from lcgen.practice.assistant import Assistant, HelpKind
from lcgen.practice.coach import WITHHELD
from lcgen.practice.editor import edit
from lcgen.practice.editor_choice import Editor
from lcgen.practice.history import Hold, StudyPlan
from lcgen.practice.mock import choose_unseen, open_mock, report
from lcgen.practice.options import PracticeOptions
from lcgen.practice.queue import QueueEntry
from lcgen.practice.repetition import PracticeSetup
from lcgen.practice.screens.panes import PanesApp
from lcgen.practice.workspace import opened
from lcgen.problems.problem import Difficulty
from lcgen.settings import CaseOptions
from tests.integration.test_practice import ONLY_EXAMPLES, PROBLEM, RIGHT, CoachCase, TerminalCase
from tests.support.needs import need
from tests.support.practice import TODAY, drive, shows
from tests.support.problems import make_problem, raw_problem, write_dataset


def add_hidden_case(library):
    add_own(library, PROBLEM, typed_case(suite_for(PROBLEM), [1000], 1011))


class WindowTest(CoachCase):
    def edit(self, script, steps, *arguments, deadline=None, **options):
        """The script is VS Code. `steps` gives those of `drive`, for the screen."""
        (program := self.root / "code").write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        assistant = Assistant(self.coach(**options))
        with mock.patch.object(PanesApp, "run", lambda app: drive(app, *steps(app))):
            edit(assistant, Editor((str(program), *arguments)), deadline)

    def save(self, code):
        return lambda: self.workspace.solution.write_text(code)

    def test_the_terminal_shows_the_statement_each_save_and_the_help(self):
        add_hidden_case(self.library)

        def steps(app):
            yield from (shows(app, "#statement", "11 more than n"), (self.root / "opened").exists)
            yield from (self.save(ONLY_EXAMPLES), shows(app, "#results", "To debug this case"))
            yield from ("n", shows(app, "#help", "Hint 1 of"), "t", "7", "enter", shows(app, "#help", "answer: 18"))
            yield from (self.save(RIGHT), shows(app, "#results", "Passed: 3 of 3"))
            yield from ("v", shows(app, "#review", "Proposed grade: good"), "enter")

        self.edit(f'echo "$@" >{self.root}/given; touch {self.root}/opened', steps)
        self.assertIn("n = 1000\n", (self.workspace.folder / "debug.py").read_text())
        self.assertEqual((self.root / "given").read_text(), f"{self.workspace.folder} {self.workspace.solution}\n")

    def test_it_ends_when_an_editor_that_waits_is_closed_or_the_time_is_up(self):
        self.edit("", lambda app: [lambda: app.return_code == 0], "--wait")
        self.repetition.close()
        self.edit("", lambda app: [lambda: app.return_code == 0], deadline=time.monotonic() + 0.2, withholding=True)

    def test_an_editor_that_fails_leaves_the_terminal_at_work(self):
        self.edit(
            "echo no display >&2; exit 1", lambda app: [shows(app, "#help", "yourself.\nno display"), "q"], "--wait"
        )


class MockTest(CoachCase):
    def setup(self):
        return PracticeSetup(self.catalogue(), self.history, PracticeOptions(host=self.server.url), True, CaseOptions())

    def chosen(self, count, difficulty=None):
        return [entry.problem.frontend_id for entry in choose_unseen(self.setup(), count, difficulty)]

    def test_only_unseen_problems_are_drawn(self):
        self.graded(11, TODAY)
        self.graded(12, TODAY)
        self.history.hold([12, 13], Hold.REMOVED)
        self.history.release([12])
        with opened(make_problem(14), "cpp") as workspace:
            workspace.solution.write_text("begun")
        self.assertEqual(sorted(self.chosen(2)), [15, 16])
        self.assertRaisesRegex(LcgenError, "Only 2 such", self.chosen, 3)

    def test_the_followed_list_comes_first_and_the_easier_problem_too(self):
        slugs = {217: "contains-duplicate", 704: "binary-search", 2: "add-two-numbers"}
        write_dataset(
            self.root, [*(raw_problem(key, problem_slug=slugs[key]) for key in slugs), *map(raw_problem, (4, 11))]
        )
        self.history.set_plan(StudyPlan("blind-75", None, 20))
        self.assertEqual([self.chosen(1), self.chosen(2), self.chosen(3)], [[2], [217, 2], [217, 2, 4]])
        self.assertEqual(self.chosen(3, Difficulty.EASY), [217, 704, 11])

    def test_topics_and_hidden_cases_come_only_at_the_end(self):
        add_hidden_case(self.library)
        entries = [QueueEntry(make_problem(number), "python3", None) for number in (11, 12, 13)]
        with open_mock(entries, self.setup(), 45, print) as interview:
            first, second, _ = interview.repetitions
            first.workspace.solution.write_text(ONLY_EXAMPLES)
            self.assertIn("Passed: 2 of 2", first.coach.test().text)
            self.assertEqual(first.assistant.answer(HelpKind.TOPICS), WITHHELD)
            second.workspace.solution.write_text(RIGHT.replace("11", "12"))
            os.utime(second.workspace.solution, (0, time.time() + interview.seconds_left + 90))
            text = report(interview.finish())
        self.assertRegex(
            text, r"^You solved 0 of 3 in time\.\n\nPlus 11 \(Easy\)\n  Wrong answer: 2 of 3 .*\n.*\n  Topics: Math"
        )
        self.assertRegex(text, r"(?s)Passed.*saved 1:30 after the end.*Plus 13 \(Easy\)\n  Not attempted")

    def test_neovim_saves_and_ends_when_the_time_is_up(self):
        need(shutil.which("nvim"), "Neovim is not installed")
        typing = ("-c", "call setline(1, '# typed in time')", "--cmd", "set shortmess+=WF")
        editor = Editor(("nvim", "--headless", "--clean", *typing))
        edit(Assistant(self.coach(withholding=True)), editor, time.monotonic() + 0.3)
        self.assertTrue(self.workspace.code().startswith("# typed in time"))


class MockCommandTest(TerminalCase):
    def test_from_the_first_problem_to_its_grade(self):
        write_dataset(self.root, [raw_problem(11)])
        self.converse(
            ["mock", "--problems", "1", "--root", self.root, "--host", self.server.url],
            ("Begin?", "\n"),
            ("end with e [e]", "\n"),
            ("You solved 1 of 1 in time", "\n"),
            ("Proposed: easy", "\r"),
            ("Plus 11: easy. It is due again", ""),
        )
        self.assertEqual([each.code for each in self.history.in_order()], [RIGHT])
