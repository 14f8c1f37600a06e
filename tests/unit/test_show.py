"""`lcgen show`, on a small library."""

import contextlib
import io
import tempfile
import unittest
from pathlib import Path

from lcgen.cli.show import show
from lcgen.errors import LcgenError
from lcgen.library.record import Attempt, FailedRuns, Generation, GivenUp, UnitRecord
from lcgen.library.store import Library
from lcgen.settings import LibraryOptions
from lcgen.verdicts import Judgement, Source, Verdict
from tests.support.problems import make_problem, raw_problem, solution, write_dataset
from tests.support.site import SLOW_WITHOUT_GROWTH, timed


class ShowTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_dataset(self.root, [raw_problem(7, title="Plus\x1b[2J 7\x07")])
        attempts = (Attempt(outcome="wrong_answer", model="small"), Attempt(outcome="kept", output_tokens=90))
        sources = {Source.EXAMPLE: 2, Source.BUNDLED: 40}
        judgement = Judgement(verdict=Verdict.PASSED, cases_passed=42, cases_total=42, sources=sources)
        given_up = GivenUp(error="no \x1b[31msemicolon", generation=Generation(model="big"))
        Library(self.root).save(
            make_problem(7),
            {language: solution(7, language) for language in ("python3", "javascript")},
            {
                "python3": UnitRecord(judgement=judgement, generation=Generation(model="big", attempts=attempts)),
                "cpp": UnitRecord(given_up=given_up, failed_runs=FailedRuns(count=2, prompt_hash="")),
            },
        )

    def show(self, name, language=None):
        with contextlib.redirect_stdout(io.StringIO()) as output:
            show(name, language=language, where=LibraryOptions(root=self.root))
        return output.getvalue()

    def test_one_unit_has_its_verdict_evidence_attempts_and_code(self):
        self.assertEqual(
            self.show("plus-7", "Python3"),
            "7. Plus 7 (Easy)\n\n"
            "0007-plus-7/python3: passed, 42 of 42 cases right (2 examples, 40 bundled)\n"
            "  Written by big:\n"
            "    attempt 1: wrong_answer, small, 0 tokens, 0.0 s\n"
            "    attempt 2: kept, big, 90 tokens, 0.0 s\n\n"
            f"{solution(7, 'python3').rstrip()}\n",
        )

    def test_all_units_with_the_commands_for_what_is_left(self):
        output = self.show("7")
        for text in (
            "javascript: unchecked",
            solution(7, "javascript").strip(),
            "cpp: missing\n  Given up in 2 runs.\n  The last error: no semicolon",
            f"lcgen verify --frontend-ids 7 --root {self.root}",
            "No solution in: cpp\nTo generate what is missing, run: lcgen generate --frontend-ids 7 --root",
        ):
            self.assertIn(text, output)

    def test_replaced_code_mends_and_the_write_up_are_shown_also_once_the_unit_is_missing(self):
        library, problem = Library(self.root), make_problem(7)
        generation = Generation(model="new\x1b[2J", attempts=(Attempt(outcome="kept", saw_write_up=True),))
        record = UnitRecord(generation=generation, mends=("brackets",))
        library.save(problem, {"python3": "second = 2"}, {"python3": record})
        self.assertIn("0.0 s, saw the write-up\n  Mended without a model: brackets.", self.show("7"))
        library.save(problem, {"python3": "third = 3"})
        library.path(problem).unlink()
        self.assertIn(
            "python3: missing\n\n"
            "  Replaced code 1: passed, 42 of 42 cases right (2 examples, 40 bundled); written by big\n"
            "  Replaced code 2: unchecked (not_judged); written by new; mended: brackets\n",
            self.show("7"),
        )
        self.assertIn("    second = 2\n\nTo bring back replaced code, run: lcgen revert 7", self.show("7", "python3"))

    def shown_with(self, judgement):
        Library(self.root).save(make_problem(7), {"python3": "x = 1"}, {"python3": UnitRecord(judgement=judgement)})
        return self.show("7", "python3")

    def test_growth_stands_beside_the_best_known_where_it_was_measured(self):
        self.assertIn("MB. Its time grows as about n², and the best known as about n.\n", self.shown_with(timed(1, 2)))
        self.assertIn("took 1,000.0 ms of CPU time and 3.1 MB.\n", self.shown_with(timed(1)))

    def test_an_earlier_release_s_padded_baseline_is_not_shown(self):
        self.assertIn("it took 2.5 s of CPU time.\n", self.shown_with(SLOW_WITHOUT_GROWTH))

    def test_a_language_without_a_starter_is_refused(self):
        self.assertRaisesRegex(LcgenError, "no rust starter.*python3 javascript cpp", self.show, "7", "rust")
