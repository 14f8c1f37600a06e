"""`lcgen merge` as a user runs it, with the real judge."""

import shutil
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.errors import LcgenError
from lcgen.judge.judge import Judge
from lcgen.library.case_files import read_agreement, read_own
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.verdicts import Source, Verdict
from tests.support.commands import run_lcgen
from tests.support.judging import need_judge
from tests.support.problems import make_problem, raw_problem, solution, write_dataset

SEVEN, EIGHT = map(make_problem, (7, 8))
WRONG = solution(8, "python3").replace("n + ", "n - ")


def files(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


class MergeTest(unittest.TestCase):
    def setUp(self):
        need_judge("python3")
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.ours, self.clone = self.top / "ours", self.top / "clone"
        write_dataset(self.ours, map(raw_problem, (7, 8)))
        Library(self.ours).save(SEVEN, {"python3": solution(7, "python3")})
        Library(self.ours).save(EIGHT, {"python3": WRONG})
        shutil.copytree(self.ours, self.clone)

    def merge(self, *arguments):
        return run_lcgen("merge", *arguments, "--root", self.ours)

    def unit(self, problem):
        return Library(self.ours).units(problem)["python3"]

    def test_a_mended_solution_is_taken_survives_a_fresh_clone_and_can_be_reverted(self):
        fresh = shutil.copytree(self.ours, self.top / "fresh")
        Library(self.clone).save(EIGHT, {"python3": solution(8, "python3")})
        before = files(self.top)
        self.assertIn("Nothing was changed", self.merge(self.clone, "--dry-run").stdout)
        self.assertEqual(files(self.top), before)
        result = self.merge(self.clone, fresh)
        self.assertRegex(
            result.stdout, r"^0008-plus-8/python3: passed.*in place of failed.*\n.*better.*: 1.\n.*failed: 1"
        )
        self.assertEqual((result.status, self.unit(EIGHT).code), (0, solution(8, "python3")))
        self.assertLessEqual((files(self.clone) | files(fresh)).items(), before.items())
        run_lcgen("revert", 8, "--language", "python3", "--root", self.ours)
        self.assertEqual((self.unit(EIGHT).code, self.unit(EIGHT).record.outcome.verdict), (WRONG, Verdict.FAILED))

    def test_the_verdicts_of_two_shards_come_together_and_nothing_is_judged_again(self):
        second = shutil.copytree(self.ours, self.top / "second")
        run_lcgen("verify", "--shard", "1/2", "--root", self.clone)
        run_lcgen("verify", "--shard", "2/2", "--root", second)
        with mock.patch.object(Judge, "test", side_effect=AssertionError):
            self.assertIn("for the same code: 2.", self.merge(self.clone, second).stdout)
            self.assertIn("1 passed, 1 failed", run_lcgen("verify", "--root", self.ours).stdout)
            self.assertEqual(self.merge(self.clone, second).stdout, "There was nothing to take.\n")

    def test_their_cases_come_first_and_ours_have_the_last_word(self):
        lucky = solution(7, "python3").replace("n + 7", "n + 7 if n != 3 else 0")
        Library(self.ours).save(SEVEN, {"python3": lucky})
        for root, given, expected in ((self.clone, 3, 10), (self.clone, 4, 99), (self.ours, 4, 11)):
            run_lcgen("cases", "add", 7, "--input", f"n = {given}", "--expected", expected, "--root", root)
        self.assertIn("0007-plus-7: 1 added case\n", self.merge(self.clone).stdout)
        added = [(each.input, each.expected) for each in read_own(Library(self.ours), SEVEN).added]
        self.assertEqual((added, self.unit(SEVEN).code), ([([3], 10), ([4], 11)], solution(7, "python3")))

    def test_a_library_of_the_first_release_brings_its_vote(self):
        released = Path(__file__).parents[1] / "released" / "library"
        dataset, before = released / "dataset" / "merged_problems.json", files(released)
        (empty := self.top / "empty").mkdir()
        run_lcgen("merge", released, "--root", empty, "--dataset", dataset, "--languages", "python3")
        problems = load_dataset(dataset).problems
        votes = [
            {each.name: vote.small for each in problems if (vote := read_agreement(Library(root), each, Source.VOTE))}
            for root in (empty, released)
        ]
        self.assertTrue(votes[0] and any(Library(empty).done(each) for each in problems))
        self.assertEqual((votes[0], files(released)), (votes[1], before))

    def test_what_it_cannot_take_is_named(self):
        (self.clone / "Leetcode-Easy/0001-0100/0099-newer.md").write_text("# 0099. Newer\n")
        Library(self.clone).save(EIGHT, {"python3": solution(8, "python3")})
        with Library(self.ours).lock(EIGHT, wait=False):
            result = self.merge(self.clone)
        self.assertEqual((result.status, self.unit(EIGHT).code), (1, WRONG))
        self.assertRegex(result.stderr, "(?s)dataset lacks, such as 99.*Passed over 0008-plus-8")
        for folders, cause in {
            (): "Name the libraries",
            (self.top / "absent",): "is not a library. Name a folder",
            (self.top,): "These are: .*clone .*ours",
            (self.ours,): "this library itself",
        }.items():
            self.assertRaisesRegex(LcgenError, cause, self.merge, *folders)
