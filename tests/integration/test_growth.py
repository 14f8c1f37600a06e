"""Growth with the real judge. Each solution here is far from the line, so that no clock decides."""

import contextlib
import io
import json
import unittest
from pathlib import Path
from unittest import mock

from benchmarks import slow_marks
from lcgen.cases import bundle
from lcgen.cases.agreement import AgreedCase, Agreement
from lcgen.cases.identity import case_id, problem_hash
from lcgen.cases.testset import TestSet
from lcgen.judge import runner
from lcgen.judge.judge import Judge
from lcgen.judge.program import Program
from lcgen.library.case_files import load_test_set
from lcgen.library.store import Library
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.fastest import times_of
from lcgen.verdicts import Reason, Source, Verdict
from tests.support import recipes
from tests.support.constrained import constrained_problem
from tests.support.highest import HighestCase, code, entry
from tests.support.judging import need_judge

NO_LIBRARY = Library(Path(__file__).parent / "no-library")
RIGHT_SOLUTIONS = json.loads(Path(__file__).with_name("right_solutions.json").read_text("utf-8"))
TEMPLATES = {
    "python3": "import functools\nclass Solution:\n    def solve(self, a):\n        %s",
    "java": "class Solution {\n    public int solve(int[] a) {\n        %s\n    }\n}",
    "javascript": "var solve = function(a) {\n    %s\n};",
}
ONE_PASS = "%s best = a[0]; for (%s i = 0; i < a.length; i++) best = Math.max(best, a[i]); return best;"
ALL_PAIRS = """%s best = 0;
for (%s i = 0; i < a.length; i++) {
    %s above = 0;
    for (%s j = 0; j < a.length; j++) above += a[j] > a[i] ? (a[j] - a[i]) %% (j + 7) + 1 : 0;
    if (above == 0) best = a[i];
}
return best;"""
LINEAR, QUADRATIC = "max(x for x in a)", "max([min(x, max(a)) for x in a])"


def agreed(problem):
    """Return large cases whose answer is the highest value, without asking any solution."""
    drawn = DrawnInputs.of(problem)
    large = tuple(
        AgreedCase(recipe=recipe, input_hash=case_id(arguments), expected=max(arguments[0]))
        for recipe, arguments in zip(drawn.recipes, drawn.large, strict=True)
    )
    return drawn.suite, Agreement(
        source=Source.BUNDLED, problem_hash=problem_hash(problem, drawn.suite), large=large[-3:]
    )


class MeasuredCase(unittest.TestCase):
    """A problem whose best known solution is `best`, in Python."""

    constraints, best = (), ""

    @classmethod
    def setUpClass(cls):
        need_judge(*TEMPLATES)
        cls.judge = cls.enterClassContext(Judge())
        limits, examples = ["-10^6 <= a[i] <= 10^6", *cls.constraints], ["a = [1,3,8]\nOutput: 8"]
        starters = {key: template % "" for key, template in TEMPLATES.items()}
        problem = constrained_problem("vector<int> a", "Return the highest.", limits, examples, starters=starters)
        suite, agreement = agreed(problem)
        times = times_of(cls.judge, problem, agreement, [("python3", TEMPLATES["python3"] % cls.best)])
        cls.test_set = TestSet(suite, agreements=(agreement.model_copy(update={"times": times}),))

    def judged(self, language, body):
        judgement = self.judge.test(self.test_set, language, TEMPLATES[language] % body).judgement
        self.assertTrue(judgement.is_right, judgement.detail)
        return judgement


class LinearBestTest(MeasuredCase):
    constraints, best = ("1 <= a.length <= 3000",), "return max(a)"

    def test_a_jit_hides_no_power_and_adds_none(self):
        for language, word in (("java", "int"), ("javascript", "let")):
            with self.subTest(language):
                self.assertFalse(self.judged(language, ONE_PASS % ((word,) * 2)).is_slow)
                self.assertRegex(self.judged(language, ALL_PAIRS % ((word,) * 4)).detail, "best known as about n\\.")

    def test_remembering_answers_neither_hides_a_power_nor_earns_a_mark(self):
        remembered = "return highest(tuple(a))\n@functools.cache\ndef highest(a):\n    return "
        self.assertGreater(self.judged("python3", remembered + QUADRATIC).usage.growth, 1.5)
        self.assertFalse(self.judged("python3", remembered + LINEAR).is_slow)

    def test_a_crowded_processor_gets_more_time_and_so_does_one_that_became_crowded(self):
        real_run, limits = Program.run, []

        def run(program, cases, cpu_seconds=None):
            """A timed run that gets under 30 s is cut short."""
            limits.extend(filter(None, [cpu_seconds]))
            return real_run(program, cases, 0.01 if cpu_seconds and cpu_seconds < 30 else cpu_seconds)

        with (
            mock.patch.object(Program, "run", run),
            mock.patch.multiple(runner, recent_work=lambda: 0.005, fixed_work=lambda: 0.01),
        ):
            self.judged("python3", "return sum(range(len(a) * 3000)) and max(a)")
        self.assertEqual((int(limits[0]), int(limits[-1])), (20, 40))


class ConstantBestTest(MeasuredCase):
    constraints, best = ("1 <= a.length <= 20000", "a is sorted in ascending order."), "return a[-1]"

    def test_calls_of_microseconds_are_told_from_a_scan(self):
        self.assertLess(self.test_set.times.growth, 0.5)
        self.assertFalse(self.judged("python3", "return a[len(a) - 1]").is_slow)
        self.assertFalse(self.judged("javascript", "return a[a.length - 1];").is_slow)
        self.assertTrue(self.judged("python3", f"return {LINEAR}").is_slow)


class BestKnownTest(HighestCase):
    """The bundle knows only a quadratic solution."""

    def setUp(self):
        super().setUp()
        self.given(entry(longest=1000))
        self.problem, self.out = self.dataset.problem(11), self.root.parent / "bundled"
        self.enterContext(mock.patch.object(bundle, "FOLDER", self.out))
        self.suite, self.agreement = agreed(self.problem)
        self.bundle(self.agreement.large)
        self.time()
        self.store(11, "python3", code(QUADRATIC))

    def bundle(self, large):
        bundle.store(
            bundle.path_of(self.out, 11), {self.problem.name: self.agreement.model_copy(update={"large": large})}
        )

    def time(self):
        """Run `cases time`, and return how many solutions it built."""
        words = "--out", self.out, "--references", self.references("poor", a_py=code(QUADRATIC))
        with mock.patch.object(Judge, "build", autospec=True, side_effect=Judge.build) as build:
            self.assertEqual(self.lcgen("cases", "time", "--languages", "python3", *words)[0], 0)
        return build.call_count

    def verified(self):
        return {each["language"]: each for each in self.json_of("verify")}

    def test_a_reference_lowers_it(self):
        before = self.verified()["python3"]
        self.assertEqual((before["verdict"], before["best_growth"] > 1.5), ("passed", True))
        self.lcgen("cases", "build", "--references", self.references(a_py=code(LINEAR)))
        after = self.verified()["python3"]
        self.assertEqual((after["reason"], after["growth"] > 1.5, after["best_growth"] < 1.35), ("slow", True, True))
        (self.root / "mine.py").write_text(code(LINEAR))
        said = self.lcgen("judge", 11, self.root / "mine.py")[1]
        self.assertIn("Its time grows as about n, and the best known as about n.", said)

    def test_a_solution_of_the_library_lowers_it_for_as_long_as_it_is_there(self):
        self.store(11, "python", code(LINEAR, "python"))
        found = self.verified()
        self.assertEqual((found["python3"]["reason"], found["python"]["verdict"]), ("slow", "passed"))
        with mock.patch.object(Judge, "build", side_effect=AssertionError("nothing is due")):
            self.assertEqual(self.verified(), found)
        self.store(11, "python", code(QUADRATIC, "python"))
        self.assertEqual({each["verdict"] for each in self.verified().values()}, {"passed"})

    def test_a_set_is_timed_again_once_its_large_cases_change_and_has_no_growth_until_then(self):
        self.assertEqual(self.time(), 0)
        self.bundle(self.agreement.large[1:])
        self.assertIsNone(self.stored_set().times.growth)
        self.assertEqual(self.time(), 1)
        self.assertGreater(self.stored_set().times.growth, 1.5)
        self.bundle(self.agreement.large)
        self.assertEqual(self.time(), 1)

    def test_the_benchmark_labels_by_stated_complexity_and_lists_misses(self):
        folder = self.root.parent / "doocs" / "0011.Highest"
        folder.mkdir(parents=True)
        stated = (f"<!-- solution:start -->\nThe time complexity is $O({each})$.\n" for each in ("n^2", r"n \log n"))
        (folder / "README_EN.md").write_text("".join(stated))
        for name, body in (("Solution.py", QUADRATIC), ("Solution2.py", LINEAR)):
            (folder / name).write_text(code(body))
        where = "--dataset", self.root / "dataset/merged_problems.json", "--results", self.root / "results"
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            slow_marks.main([*map(str, ["run", folder.parent, *where])])
            slow_marks.main(["compare", *[str(self.root / "results")] * 2])
        for part in ("Missed: 0011", "| Worse | 0 of 1 ", "| Not worse | 0 of 1 ", "They differ on 0 of 2"):
            self.assertIn(part, printed.getvalue())


class RealProblemsTest(unittest.TestCase):
    def test_known_right_solutions_pass_or_are_slow(self):
        problems = {problem.frontend_id: problem for problem in recipes.real_problems()}
        need_judge(*{each["language"] for each in RIGHT_SOLUTIONS})
        with Judge() as judge:
            for each in RIGHT_SOLUTIONS:
                with self.subTest(each["name"]):
                    test_set = load_test_set(NO_LIBRARY, problems[each["frontend_id"]])
                    found = judge.test(test_set, each["language"], each["code"]).judgement
                    wanted = (Verdict.DISPUTED, Reason.SLOW) if each["verdict"] == "slow" else (Verdict.PASSED, None)
                    self.assertEqual((found.verdict, found.reason), wanted, found.detail or found.usage)
