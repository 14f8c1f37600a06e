"""`lcgen tidy` with the real judge: what it mends, what it stores, and what it does not run."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cli.tidy import tidy
from lcgen.judge.confinement import NoSandbox
from lcgen.judge.judge import Judge
from lcgen.library.record import Generation, UnitRecord
from lcgen.library.store import Library
from lcgen.settings import LibraryOptions
from lcgen.verdicts import Judgement, Verdict
from tests.support.judging import need_judge
from tests.support.problems import make_problem, raw_problem, write_dataset
from tests.support.slips import SLIPS, STARTERS

BROKEN = SLIPS["javascript"][0]
MENDED = BROKEN.replace("MinHeap", "MyMinHeap")
GO = "func plus7(n int) int { return n + 7 }"


class TidyMendsTest(unittest.TestCase):
    problem = make_problem(7, code_snippets=STARTERS)

    def setUp(self):
        need_judge("javascript")
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_dataset(self.root, [raw_problem(7, code_snippets=STARTERS)])
        self.library = Library(self.root)
        self.tested = self.enterContext(mock.patch.object(Judge, "test", autospec=True, side_effect=Judge.test))

    def save(self, code, **record):
        self.library.save(self.problem, {"javascript": code}, {"javascript": UnitRecord(**record)})

    def tidy(self, **options):
        self.tested.reset_mock()
        with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(output):
            self.assertEqual(tidy(where=LibraryOptions(root=self.root), **options), 0)
        return output.getvalue()

    @property
    def unit(self):
        return self.library.units(self.problem)["javascript"]

    def test_mended_code_is_stored_with_its_verdict_and_history_and_the_old_code_is_kept(self):
        self.save(BROKEN, generation=Generation(model="m"))
        self.assertEqual(self.tidy(), "0007-plus-7/javascript: taken name\nMended 1 solution: 1 javascript.\n")
        record = self.unit.record
        self.assertEqual(
            (self.unit.code, record.judgement.verdict, record.mends, record.generation),
            (MENDED, Verdict.PASSED, ("taken name",), Generation(model="m")),
        )
        self.assertEqual([(old.code, old.judgement.verdict) for old in record.replaced], [(BROKEN, Verdict.FAILED)])
        self.assertEqual((self.tidy(), self.tested.call_count), ("Nothing was changed.\n", 0))

    def test_code_that_no_mend_makes_right_stays_and_is_not_run_again(self):
        self.save(wrong := BROKEN.replace("= 7", "= 8"))
        self.assertEqual((self.tidy(), self.tested.call_count), ("Nothing was changed.\n", 2))
        self.assertEqual((self.unit.code, self.unit.record.judgement.verdict), (wrong, Verdict.FAILED))
        self.assertEqual((self.tidy(), self.tested.call_count), ("Nothing was changed.\n", 0))

    def test_code_that_passes_now_stays_whatever_its_record_said(self):
        # The class stands at the margin, but inside a function, where its name is free.
        right = "var plus7 = function(n) {\nclass MinHeap { top = 7; }\nreturn n + new MinHeap().top; };"
        self.save(right, judgement=Judgement(verdict=Verdict.FAILED))
        self.assertEqual((self.tidy(), self.tested.call_count), ("Nothing was changed.\n", 1))
        self.assertEqual((self.unit.code, self.unit.record.judgement.verdict), (right, Verdict.PASSED))
        self.assertEqual((self.tidy(), self.tested.call_count), ("Nothing was changed.\n", 0))

    def test_a_dry_run_writes_nothing(self):
        self.save(BROKEN)
        before = self.unit
        self.assertIn("Would mend 1 solution: 1 javascript.", self.tidy(dry_run=True))
        self.assertEqual(self.unit, before)

    def test_code_that_is_saved_by_hand_meanwhile_stays(self):
        path, own = self.library.path(self.problem), "var plus7 = n => 7 + n;"
        edit = Library.edit
        for edits_before in (0, 1):
            self.save(BROKEN)
            edits = []

            def save_then_edit(library, problem, decide, edits=edits, edits_before=edits_before):
                if len(edits) == edits_before:
                    path.write_text(path.read_text().replace(BROKEN, own))
                edits.append(edit(library, problem, decide))

            with self.subTest(edits_before), mock.patch.object(Library, "edit", save_then_edit):
                self.assertEqual(self.tidy(), "Nothing was changed.\n")
                self.assertEqual((self.unit.code, self.unit.record.judgement.verdict), (own, Verdict.UNCHECKED))

    def test_without_a_sandbox_headers_go_and_nothing_is_run(self):
        self.library.save(self.problem, {"javascript": BROKEN, "golang": f"package main\n{GO}"})
        with mock.patch("lcgen.judge.judge.Sandbox", side_effect=NoSandbox("There is no sandbox.")):
            output = self.tidy()
        self.assertRegex(output, "(?s)There is no sandbox.*could not be run here: 1")
        self.assertEqual(self.library.solutions(self.problem), {"javascript": BROKEN, "golang": GO})
