"""The processes that draw large cases: they give what the judge's own would, and none is left behind."""

import os
import signal
import subprocess
import sys
import unittest

import psutil

from lcgen.cases import bundle
from lcgen.cases.suites import suite_for
from lcgen.cases.testset import TestSet
from lcgen.judge.drawers import Drawers
from lcgen.judge.process import JudgeFault
from tests.support.recipes import real_problems


class DrawersTest(unittest.TestCase):
    def drawers(self, draws_at_home):
        drawers = Drawers(draws_at_home)
        self.addCleanup(drawers.close)
        return drawers

    def test_the_first_draws_start_nothing_and_the_later_ones_share_a_process_that_closing_ends(self):
        drawers = self.drawers(2)
        first, second, third, fourth = (drawers.call(os.getpid) for _ in range(4))
        self.assertEqual((first, second, third), (os.getpid(), os.getpid(), fourth))
        self.assertNotEqual(third, os.getpid())
        drawers.close()
        self.assertFalse(psutil.pid_exists(third))

    def test_a_killed_one_is_a_fault_of_the_judge_and_is_replaced(self):
        drawers = self.drawers(0)
        os.kill(drawers.call(os.getpid), signal.SIGKILL)
        self.assertRaisesRegex(JudgeFault, "draws large cases ended", drawers.call, os.getpid)
        self.assertEqual(drawers.call(sum, [1, 2]), 3)

    def test_none_outlives_a_judge_that_is_killed(self):
        script = (
            "import os; from lcgen.judge.drawers import Drawers\n"
            "drawers = Drawers(0); drawers.call(os.getpid); os.kill(os.getpid(), 9)"
        )
        # The drawer holds the other end of stderr, so this returns only once it has ended.
        ending = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120, check=False)
        self.assertEqual((ending.returncode, ending.stderr), (-signal.SIGKILL, b""))

    def test_cases_of_the_reader_and_of_a_generator_are_the_same_as_at_home(self):
        drawers = self.drawers(0)
        for problem in (each for each in real_problems() if each.frontend_id in (300, 732)):
            suite = suite_for(problem)
            here, there = (TestSet(suite, agreements=(bundle.bundled(problem, suite),)) for _ in range(2))
            pairs = [(each.full, each.smaller) for each in there.draw_pairs(drawers.call)]
            self.assertEqual((len(there.large), bool(pairs)), (there.large_count, True))
            self.assertEqual((there.large, pairs), (here.large, [(each.full, each.smaller) for each in here.pairs]))
