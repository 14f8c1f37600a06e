"""Large cases that go on in the process of the small ones. That each driver can do so is a conformance test."""

import contextlib
import time
import unittest
from dataclasses import replace
from functools import partial

from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.judge.kept_process import keeping_process
from lcgen.judge.process import Limits
from lcgen.problems.signature import Case
from lcgen.verdicts import Reason
from tests.integration.conformance.problems import RECURSION
from tests.support.judging import need_judge

# It spends its argument in milliseconds of CPU time, and answers how often it was called.
COUNTER = """
let calls = 0;
function depthOf(n) {
  const started = process.cpuUsage();
  while (Object.values(process.cpuUsage(started)).reduce((a, b) => a + b) < 1000 * n);
  %s;
  return ++calls;
}"""


def spending(milliseconds):
    return [Case((milliseconds,), None)]


class KeptProcessTest(unittest.TestCase):
    def setUp(self):
        need_judge("javascript")

    @contextlib.contextmanager
    def program(self, more="", **limits):
        code = COUNTER % more
        with Judge(limits=Limits(**limits)) as self.judge:
            start_up = partial(self.judge.start_up, "javascript")
            suite = replace(RECURSION, starters={"javascript": code})
            with self.judge.build(suite, "javascript", code) as built, keeping_process(built, start_up) as program:
                yield program

    def test_only_the_first_timed_run_shares_the_process(self):
        with self.program() as program:
            runs = [program.run(spending(0), limit) for limit in (None, 5, 5, None)]
        self.assertEqual([run.answers for run in runs], [(1,), (2,), (1,), (1,)])

    def test_each_group_has_its_own_limit(self):
        with self.program() as program:
            program.run(spending(900))
            self.assertIsNone(program.run(spending(150), 0.8).stop)
        with self.program() as program:
            program.run(spending(0))
            stop = program.run(spending(3000), 0.5).stop
        self.assertEqual((stop.reason, stop.detail), (Reason.TIME_LIMIT, "It used more than 0.5 s of CPU time."))

    def test_waiting_for_the_judge_is_not_held_against_it(self):
        with self.program(idle_seconds=0.2) as program:
            program.run(spending(0))
            time.sleep(0.5)
            run = program.run(spending(100), 5)
        self.assertEqual((run.answers, run.stop), ((2,), None))

    def test_what_small_cases_print_stays_apart(self):
        with self.program("console.log(n)") as program:
            printed = [program.run(spending(0)).printed, program.run(spending(1), 5).printed]
        self.assertEqual(printed, ["0\n", "1\n"])

    def test_closing_the_judge_ends_a_process_that_waits(self):
        with self.assertRaises(NotBuilt), self.program() as program:
            program.run(spending(0))
            self.judge.close()
