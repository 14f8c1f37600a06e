"""Shell scripts: our cases for each of the four problems, and each verdict."""

import unittest

from lcgen.cases.by_id import all_entries
from lcgen.cases.suites.shell import ShellSuite
from lcgen.judge.judge import Judge
from lcgen.verdicts import Reason, Verdict
from tests.support.judging import on_suite
from tests.support.needs import need

SHELL_CASES = {entry.name[5:]: entry.shell_cases for entry in all_entries() if entry.shell_cases}
RIGHT = {
    "word-frequency": "xargs -n1 < words.txt | sort | uniq -c | sort -rn | awk '{print $2, $1}'",
    "valid-phone-numbers": r"grep -xP '(\d{3}-|\(\d{3}\) )\d{3}-\d{4}' file.txt",
    "transpose-file": 'for n in $(seq $(head -1 file.txt | wc -w)); do cut -d" " -f$n file.txt | paste -sd" "; done',
    "tenth-line": "sed -n 10p file.txt",
}


def suite(slug):
    return ShellSuite(starters={"bash": ""}, signature=None, cases=SHELL_CASES.get(slug, ()))


class ShellTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.judge = cls.enterClassContext(Judge())
        obstacle = cls.judge.obstacle("bash")
        need(obstacle is None, obstacle and obstacle.detail)

    def judged(self, code, verdict, reason=None, slug="tenth-line"):
        judgement = on_suite(self.judge, suite(slug), "bash", code)
        self.assertEqual((judgement.verdict, judgement.reason), (verdict, reason), judgement.detail)
        return judgement

    def test_each_problem_has_a_script_that_passes(self):
        for slug in SHELL_CASES:
            with self.subTest(slug):
                self.judged(RIGHT[slug], Verdict.PASSED, slug=slug)

    def test_a_wrong_answer_shows_the_file_and_the_lines(self):
        judgement = self.judged("head -10 file.txt | tail -1", Verdict.FAILED, Reason.WRONG_ANSWER)
        self.assertEqual((judgement.case.expected, judgement.case.actual), ("[]", '["verse 9 of the song"]'))
        self.assertIn("file.txt = ", judgement.case.input)

    def test_a_syntax_error_names_its_line(self):
        judgement = self.judged("true\nfi", Verdict.FAILED, Reason.COMPILE_ERROR)
        self.assertIn("solution.sh: line 2", judgement.detail)

    def test_a_missing_file_is_a_runtime_error(self):
        judgement = self.judged("sed -n 10p other.txt", Verdict.FAILED, Reason.RUNTIME_ERROR)
        self.assertIn("other.txt", judgement.detail)

    def test_a_problem_without_cases_is_compiled(self):
        self.judged("true", Verdict.COMPILED, Reason.NO_CASES, slug="a-newer-problem")

    def test_an_endless_loop_meets_the_time_limit(self):
        with self.judge.build(suite("tenth-line"), "bash", "while :; do :; done") as program:
            judgement = program.check(SHELL_CASES["tenth-line"], cpu_seconds=0.5)
        self.assertEqual(judgement.reason, Reason.TIME_LIMIT, judgement.detail)
