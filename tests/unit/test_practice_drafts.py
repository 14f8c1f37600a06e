"""Nothing that a user typed is lost: on reopening, `undo`, a reset, a crash or a grade."""

import os
from unittest import mock

from lcgen.errors import StorageError
from lcgen.languages import LANGUAGES
from lcgen.practice.statement_comments import with_statement, without_statement
from lcgen.practice.workspace import opened
from tests.support.practice import TODAY, PracticeCase
from tests.support.problems import make_problem

PROBLEM = make_problem(11)
STARTER = PROBLEM.starters["python3"].rstrip()


class DraftTest(PracticeCase):
    def leave(self, saved=None, typed=None, language="python3"):
        """Open the problem, and end as a crash would. Returns the workspace."""
        with opened(PROBLEM, language) as workspace:
            if saved:
                workspace.solution.write_text(saved)
            if typed:
                workspace.typed.write_text(typed)
        return workspace

    def test_undo_brings_back_the_graded_code_after_the_problem_was_reopened(self):
        self.graded(11, TODAY, code="graded")
        self.leave()
        self.run_command("undo")
        self.assertEqual((self.leave().code(), self.set_aside()), ("graded", []))

    def test_undo_sets_later_work_aside_and_says_where(self):
        self.graded(11, TODAY, code="first")
        self.graded(11, TODAY, code="second")
        self.leave("saved", "unsaved")
        self.assertRegex(self.run_command("undo"), r"kept in \S+set-aside/11/\S+\.py and ")
        self.run_command("undo")
        self.assertEqual((self.leave().code(), self.set_aside()), ("first", ["saved", "second", "unsaved"]))

    def test_undo_leaves_an_open_problem_alone(self):
        self.graded(11, TODAY, code="graded")
        with opened(PROBLEM, "python3") as workspace:
            self.assertIn("open in another", self.run_command("undo"))
        self.assertEqual((workspace.code(), self.set_aside()), (STARTER, ["graded"]))

    def test_a_grade_stays_if_its_code_cannot_be_saved(self):
        card = self.graded(11, TODAY)
        with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
            self.assertRaises(StorageError, self.run_command, "undo")
        self.assertEqual((self.history.cards(), len(self.history.in_order())), ({11: card}, 1))

    def test_after_a_crash_the_later_text_opens_and_the_other_is_set_aside(self):
        self.leave("saved", "unsaved")
        self.assertEqual((self.leave().code(), self.set_aside()), ("unsaved", ["saved"]))
        os.utime(self.leave("edited elsewhere", "older").typed, (0, 0))
        self.assertEqual((self.leave().code(), self.set_aside()), ("edited elsewhere", ["older", "saved"]))

    def test_a_reset_sets_the_code_aside(self):
        workspace = self.leave("mine")
        workspace.replace(STARTER)
        self.assertEqual((workspace.code(), workspace.is_untouched, self.set_aside()), (STARTER, True, ["mine"]))

    def test_a_grade_removes_only_the_code_that_it_recorded(self):
        workspace = self.leave("saved during the grade screen")
        (notes := workspace.folder / "notes.md").write_text("mine")
        workspace.close(recorded="graded")
        self.assertEqual(list(workspace.folder.iterdir()), [notes])
        self.assertEqual(self.set_aside(), ["saved during the grade screen"])

    def test_a_draft_in_another_language_stays_and_is_named(self):
        self.leave("int mine;", language="cpp")
        self.leave(language="javascript")
        workspace = self.leave()
        self.assertIn("add: --lang cpp\n", workspace.results.read_text())
        workspace.close(recorded="")
        self.assertEqual(self.leave(language="cpp").code(), "int mine;")

    def test_what_stands_among_and_below_the_statement_is_code_and_stays(self):
        workspace = self.leave()
        workspace.ready_for_editor(shows_one_file=True)
        text = workspace.solution.read_text().replace("# Example 1:", "# my note\n# Example 1:") + "def helper(): ...\n"
        self.leave(text).ready_for_editor(shows_one_file=True)
        self.assertEqual(workspace.solution.read_text(), text)
        self.assertEqual(workspace.code(), f"{STARTER}\n\n# my note\ndef helper(): ...")

    def test_the_statement_is_taken_out_again_in_every_language(self):
        statement = "Add one.\n\nAdd one.\\\n"
        for language in LANGUAGES:
            text = with_statement("above", statement, language) + "below"
            self.assertEqual(without_statement(text, statement, language), "above\n\nbelow", language)
