"""The problems that exist only in JavaScript and TypeScript, and the virtual clock that they run on."""

import tomllib
import unittest
from pathlib import Path

from lcgen.cases.by_id import all_entries
from lcgen.judge.judge import Judge
from lcgen.problems.problem import Difficulty, Problem
from lcgen.verdicts import Reason, Verdict
from tests.support.judging import need_judge, on_examples

SOLUTIONS = tomllib.loads(Path(__file__).with_name("script_solutions.toml").read_text("utf-8"))
IDS = {entry.name[5:]: int(entry.name[:4]) for entry in all_entries() if entry.script_file}


class ScriptsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        need_judge("javascript", "typescript")
        cls.judge = cls.enterClassContext(Judge())

    def judged(self, slug, code, language="javascript"):
        problem = Problem(IDS.get(slug, 9000), slug, slug, Difficulty.EASY, {"javascript": "", "typescript": ""})
        return on_examples(self.judge, problem, language, code)

    def assert_passes(self, *arguments):
        judgement = self.judged(*arguments)
        self.assertIs(judgement.verdict, Verdict.PASSED, judgement.detail)

    def test_right_code_passes_and_a_likely_mistake_fails(self):
        self.assertEqual(SOLUTIONS.keys(), IDS.keys())
        for slug, entry in SOLUTIONS.items():
            with self.subTest(slug):
                self.assert_passes(slug, entry["code"])
                judgement = self.judged(slug, entry["code"].replace(*entry["mistake"]))
                self.assertIn(judgement.reason, (Reason.WRONG_ANSWER, Reason.RUNTIME_ERROR), judgement.detail)

    def test_typescript_may_extend_a_built_in_type_and_the_next_solution_does_not_see_it(self):
        code = SOLUTIONS["array-prototype-last"]["code"]
        self.assert_passes("array-prototype-last", f"interface Array<T> {{ last(): T | -1 }}\n{code}", "typescript")
        self.assertIs(self.judged("array-prototype-last", code, "typescript").reason, Reason.COMPILE_ERROR)

    def test_every_way_to_wait_follows_the_virtual_clock(self):
        for wait in (
            "const end = Date.now() + millis; while (new Date() < end);",
            "const end = performance.now() + millis; while (performance.now() < end) await new Promise(setImmediate);",
            'await require("node:timers/promises").setTimeout(millis);',
            'await require("util").promisify(setTimeout)(millis);',
        ):
            with self.subTest(wait):
                self.assert_passes("sleep", f"async function sleep(millis) {{ {wait} }}")

    def test_a_promise_that_never_settles_is_called_that(self):
        for executor in ("() => {}", "() => setInterval(() => {}, 500)"):
            with self.subTest(executor):
                judgement = self.judged("sleep", f"const sleep = () => new Promise({executor});")
                self.assertIs(judgement.reason, Reason.RUNTIME_ERROR)
                self.assertIn("never settles", judgement.detail)

    def test_an_error_in_a_timer_or_a_lost_promise_shows_the_solutions_line_alone(self):
        for executor in ("() => setTimeout(() => missing, 5)", "async () => missing"):
            with self.subTest(executor):
                detail = self.judged("sleep", f"\nconst sleep = () => new Promise({executor});").detail
                self.assertIn("missing is not defined", detail)
                self.assertRegex(detail, r"solution\.js:2:")
                self.assertNotRegex(detail, r"solution\.js:3:|\.cjs")

    def test_a_problem_without_cases_of_ours_is_only_compiled(self):
        self.assertIs(self.judged("a-newer-problem", "var f = () => 1;").verdict, Verdict.COMPILED)
