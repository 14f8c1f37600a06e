"""What `merge` decides for a unit, with a judge that reads markers."""

import tempfile
import unittest
from pathlib import Path

from lcgen.judge.judge import conditions_hash_with
from lcgen.library.case_files import load_test_set
from lcgen.library.record import DeepResult, FailedRuns, Generation, GivenUp, UnitRecord
from lcgen.library.selection import Chosen
from lcgen.library.store import Library
from lcgen.verdicts import Judgement, Verdict
from lcgen.verification.merging import MergeResult, merge_problem
from tests.support.problems import make_problem
from tests.support.runs import MarkerJudge, judged_as, marked

PROBLEM = make_problem(5)
BY_THEM = Generation(model="theirs")


class MergingTest(unittest.TestCase):
    def setUp(self):
        top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.ours, self.theirs, self.judge = Library(top / "ours"), Library(top / "theirs"), MarkerJudge()

    def put(self, library, marker, record=None):
        record = record or UnitRecord(generation=BY_THEM if library is self.theirs else None)
        library.save(PROBLEM, {"cpp": marked(5, "cpp", marker)} if marker else {}, {"cpp": record})

    def merge(self, dry_run=False):
        merged = merge_problem(self.ours, self.theirs, self.judge, Chosen(PROBLEM, ("cpp",)), dry_run=dry_run)
        return merged.units["cpp"].result if merged.units else None

    @property
    def unit(self):
        return self.ours.units(PROBLEM)["cpp"]

    @property
    def marker(self):
        return self.unit.code and self.unit.code.rpartition("// ")[2]

    def test_the_order_of_solutions_decides(self):
        for ours, theirs, result in [
            (None, "fine", MergeResult.FILLED),
            (None, "SLOW 9", MergeResult.FILLED),
            (None, "WRONG", MergeResult.FAILED),
            (None, "FAULT", MergeResult.NOT_RUN),
            ("WRONG", "SLOW 9", MergeResult.REPLACED),
            ("SLOW 9", "TAKES 1", MergeResult.REPLACED),
            ("TAKES 1", "TAKES 0.5", MergeResult.REPLACED),
            ("TAKES 1 GROWS 2", "TAKES 2 GROWS 1", MergeResult.REPLACED),
            ("TAKES 1", "TAKES 0.9", MergeResult.NOT_BETTER),
            ("fine", "LONE", MergeResult.NOT_BETTER),
            ("WRONG", "LACKS", MergeResult.NOT_BETTER),
            ("BROKEN", "WRONG", MergeResult.FAILED),
            ("FAULT", "fine", MergeResult.NOT_RUN),
            ("fine", None, None),
        ]:
            with self.subTest(ours=ours, theirs=theirs):
                self.setUp()
                self.put(self.ours, ours)
                self.put(self.theirs, theirs)
                self.assertEqual((self.merge(dry_run=True), self.marker), (result, ours))
                is_taken = result in (MergeResult.FILLED, MergeResult.REPLACED)
                self.assertEqual((self.merge(), self.marker), (result, theirs if is_taken else ours))
                self.assertEqual(self.unit.record.generation, BY_THEM if is_taken else None)

    def test_replaced_code_is_kept_with_its_verdict_after_what_they_had_replaced(self):
        self.put(self.ours, "WRONG")
        self.put(self.theirs, "BROKEN")
        self.put(self.theirs, "fine")
        self.merge()
        kept = [(each.code.split()[-1], each.outcome.verdict) for each in self.unit.record.replaced]
        self.assertEqual(kept, [("BROKEN", Verdict.UNCHECKED), ("WRONG", Verdict.FAILED)])
        self.assertIsNone(self.merge())

    def test_a_record_s_claim_replaces_nothing(self):
        self.put(self.ours, "SLOW 9", judged_as("SLOW 9"))
        self.put(self.theirs, "WRONG", judged_as("fine"))
        self.assertEqual((self.merge(), self.marker), (MergeResult.FAILED, "SLOW 9"))

    def test_current_verdicts_spare_the_judging_of_a_shard_and_of_an_older_clone(self):
        self.put(self.theirs, "SLOW 9", judged_as("SLOW 9"))
        self.assertIs(self.merge(), MergeResult.FILLED)
        self.put(self.ours, "fine", judged_as("fine"))
        self.assertEqual((self.merge(), self.marker, self.judge.codes), (MergeResult.NOT_BETTER, "fine", []))

    def test_code_that_was_replaced_here_does_not_come_back_for_its_time(self):
        self.put(self.ours, "TAKES 1")
        self.put(self.ours, "TAKES 2")
        self.put(self.theirs, "TAKES 1")
        self.assertIs(self.merge(), MergeResult.NOT_BETTER)

    def test_a_win_by_time_must_repeat(self):
        self.put(self.ours, "TAKES 2")
        self.put(self.theirs, "TAKES 1")
        test = self.judge.test
        self.judge.test = lambda cases, key, code: test(cases, key, code if len(self.judge.codes) < 2 else "TAKES 2")
        self.assertIs(self.merge(), MergeResult.NOT_BETTER)

    def test_code_that_cannot_be_run_fills_a_unit_but_replaces_nothing(self):
        self.judge.unjudgeable.add("cpp")
        self.put(self.theirs, "WRONG", judged_as("WRONG"))
        self.assertIs(self.merge(), MergeResult.FAILED)
        self.put(self.theirs, "LONE", judged_as("LONE"))
        self.assertIs(self.merge(), MergeResult.FILLED)
        self.put(self.theirs, "fine", judged_as("fine"))
        self.assertEqual((self.merge(), self.marker), (MergeResult.NOT_RUN, "LONE"))

    def test_of_the_same_code_the_verdict_on_our_cases_is_taken_without_a_toolchain(self):
        self.judge.conditions_hash = self.judge.is_current = lambda *_: False
        basis = conditions_hash_with("g++ 99", load_test_set(self.ours, PROBLEM), "cpp")
        fresh = Judgement(verdict=Verdict.FAILED, toolchain="g++ 99", conditions_hash=basis)
        stale = Judgement(verdict=Verdict.PASSED, toolchain="g++ 99", conditions_hash="other cases")
        self.put(self.ours, "same", UnitRecord(judgement=stale))
        self.put(self.theirs, "same", UnitRecord(judgement=fresh, deep=DeepResult(judgement=stale)))
        self.assertIs(self.merge(), MergeResult.RECORD_TAKEN)
        self.put(self.theirs, "same", UnitRecord(judgement=stale))
        self.assertEqual((self.merge(), self.unit.record.judgement, self.unit.record.deep), (None, fresh, None))

    def test_two_current_verdicts_that_differ_are_settled_by_judging(self):
        self.put(self.ours, "fine", judged_as("BROKEN"))
        self.put(self.theirs, "fine", judged_as("fine"))
        self.assertEqual((self.merge(), self.unit.record.outcome.verdict), (MergeResult.RECORD_TAKEN, Verdict.PASSED))

    def test_a_unit_that_rests_there_rests_here(self):
        runs, given_up = FailedRuns(count=2, prompt_hash="p"), GivenUp(error="no", generation=BY_THEM)
        self.put(self.theirs, None, UnitRecord(failed_runs=runs, given_up=given_up))
        self.merge()
        self.assertEqual(
            (self.unit.code, self.unit.record.failed_runs, self.unit.record.given_up), (None, runs, given_up)
        )

    def test_code_that_the_user_saves_meanwhile_stays(self):
        self.put(self.ours, "WRONG")
        self.put(self.theirs, "fine")
        path, test = self.ours.path(PROBLEM), self.judge.test

        def test_while_editing(*arguments):
            path.write_text(path.read_text().replace("WRONG", "mine"))
            return test(*arguments)

        self.judge.test = test_while_editing
        self.assertEqual(
            (self.merge(), self.marker, self.unit.record.outcome.verdict), (None, "mine", Verdict.UNCHECKED)
        )
