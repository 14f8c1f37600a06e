"""The test sets that ship with lcgen, and the command that builds them."""

import json
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cases import bundle, by_id
from lcgen.cases.agreement import Agreement
from lcgen.cases.entry import Entry
from lcgen.cases.kit import promised
from lcgen.cases.kit.brute_force import at_most
from lcgen.cases.needs import Need
from lcgen.cases.suites import suite_for
from lcgen.judge.judge import Judge
from lcgen.library.case_files import load_test_set
from lcgen.library.store import Library
from lcgen.oracles.bundling import bundle_problem
from lcgen.oracles.folders import ReferenceFolder
from lcgen.problems.study_lists import study_lists
from lcgen.verdicts import Source, Verdict
from tests.support import recipes
from tests.support.highest import RIGHT, STARTS_AT_ZERO, HighestCase, code
from tests.support.judging import need_judge
from tests.support.problems import make_problem, solution

NO_LIBRARY = Library(Path(__file__).parent / "no-library")
WRONG_SOLUTIONS = json.loads(Path(__file__).with_name("wrong_solutions.json").read_text("utf-8"))


class ShippedTest(unittest.TestCase):
    def test_it_is_under_fifteen_megabytes(self):
        self.assertIn(sum(path.stat().st_size for path in bundle.FOLDER.iterdir()), range(1_000_000, 15_000_000))

    def test_no_set_has_an_open_disagreement_and_each_entry_says_why_its_set_lacks_a_kind_of_case(self):
        for path in sorted(bundle.FOLDER.glob("????.xz")):
            for name, line in bundle.read_lines(path).items():
                stored = json.loads(line)
                with self.subTest(name):
                    self.assertEqual(stored.get("contested", 0), 0)
                    self.assertEqual(set(stored.get("lacks", ())), set(by_id.entry_named(name).lacks))

    def test_it_is_the_default_with_no_set_up_and_whatever_the_statement_says(self):
        need_judge("python3")
        test_set, right = load_test_set(NO_LIBRARY, make_problem(4)), solution(4, "python3")
        with Judge() as judge:
            found = [
                judge.test(test_set, "python3", text).judgement
                for text in (right, right.replace("sorted(nums1 + nums2)", "sorted({*nums1, *nums2})"))
            ]
        self.assertEqual([each.verdict for each in found], [Verdict.PASSED, Verdict.FAILED])
        self.assertGreater(found[0].sources[Source.BUNDLED], 100)
        self.assertIs(found[1].case.source, Source.BUNDLED)

    def test_another_problem_of_the_same_number_gets_none(self):
        self.assertTrue(load_test_set(NO_LIBRARY, make_problem(9, frontend_id=4)).is_examples_only)


class RealProblemsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.problems = {problem.frontend_id: problem for problem in recipes.real_problems()}

    def test_nearly_every_problem_has_a_set(self):
        covered = {
            number
            for number, problem in self.problems.items()
            if (found := bundle.bundled(problem, suite_for(problem))) and found.size
        }
        self.assertGreaterEqual(sum("python3" in self.problems[number].starters for number in covered), 2650)
        self.assertGreaterEqual(sum("pythondata" in self.problems[number].starters for number in covered), 89)
        listed = {each.frontend_id for each in study_lists()["neetcode-150"].entries}
        self.assertEqual((listed & self.problems.keys()) - covered, set())

    def test_no_change_to_a_generator_has_orphaned_a_large_case(self):
        changed = recipes.changed_sources()
        lost = recipes.orphans(
            self.problems.values(), lambda problem, used: used & changed or problem.frontend_id % 97 == 1
        )
        self.assertEqual(lost, [], "build their sets again, then run: python -m tests.support.recipes")

    def test_known_wrong_solutions_fail(self):
        need_judge(*{each["language"] for each in WRONG_SOLUTIONS})
        with Judge() as judge:
            for each in WRONG_SOLUTIONS:
                with self.subTest(each["name"]):
                    test_set = load_test_set(NO_LIBRARY, self.problems[each["frontend_id"]])
                    found = judge.test(test_set, each["language"], each["code"]).judgement
                    self.assertEqual(found.verdict, each["verdict"], found.detail)


class CommandTest(HighestCase):
    def setUp(self):
        super().setUp()
        self.right = (
            self.references("first", a_py=code("max(a)")),
            self.references("second", a_py=code("sorted(a)[-1]")),
        )
        self.wrong = self.references("wrong", a_py=code(STARTS_AT_ZERO["python3"]))

    def command(self, name, *folders, flags=()):
        words = (word for folder in folders for word in ("--references", folder))
        return self.lcgen("cases", "bundle", "--out", self.root.parent / name, *words, *flags)

    def build(self, name, *folders, flags=()):
        status, printed = self.command(name, *folders, flags=flags)
        self.assertEqual(status, 0, printed)
        path = bundle.path_of(self.root.parent / name, 11)
        return path.read_bytes(), Agreement.model_validate_json(bundle.read_lines(path)[self.problem.name])

    def bundled(self, *folders, **members):
        """Build in this process, as if the problem's entry had these members."""
        found = [ReferenceFolder(each, self.dataset) for each in folders]
        with Judge() as judge, mock.patch.object(by_id, "entry_named", lambda _: type("Ours", (Entry,), members)()):
            return bundle_problem(judge, self.problem, found)

    def test_every_build_gives_the_same_bytes_and_has_the_limits(self):
        content, built = self.build("one", *self.right)
        self.assertEqual(self.build("two", *self.right)[0], content)
        self.assertEqual({case.expected == max(case.arguments[0]) for case in built.small}, {True})
        self.assertLessEqual({(-1000,), (-1,), (0,), (1,), (1000,)}, {tuple(case.arguments[0]) for case in built.small})
        self.assertEqual(built.lacks, ())

    def test_an_open_disagreement_is_shown_and_not_stored(self):
        status, printed = self.command("one", self.right[0], self.wrong)
        self.assertEqual((status, bundle.read_lines(bundle.path_of(self.root.parent / "one", 11))), (1, {}))
        self.assertRegex(printed, r"not stored: .* as on a = \[-\d\] \| first: 11-a.py: -\d \| wrong: 11-a.py: 0")

    def test_a_brute_force_settles_it_and_the_inputs_that_expose_the_wrong_author_stay(self):
        def solve(_, a):
            at_most(len(a), 100)
            return max(a)

        built = self.bundled(self.right[0], self.wrong, solve=solve)
        self.assertEqual(built.refusals, ())
        self.assertIn("wrong: 11-a.py differs from our brute force", built.findings)
        self.assertEqual({case.expected == max(case.arguments[0]) for case in built.agreement.small}, {True})
        self.assertLess(min(case.expected for case in built.agreement.small), 0)
        # The wrong author is none for the inputs that the brute force declines.
        self.assertEqual(built.agreement.lacks, (Need.FULL_SIZE,))

    def test_a_brute_force_alone_decides_nothing(self):
        self.assertRegex(
            self.bundled(*self.right, solve=lambda _, a: abs(max(a))).refusals[0], "too few of the answers"
        )

    def test_authors_who_are_wrong_in_different_ways_leave_the_cases_that_one_of_them_gets_right(self):
        other = self.references("other", a_py=code("max(a) if max(a) >= -9 else 1"))
        built = self.bundled(self.wrong, other, solve=lambda _, a: max(a))
        self.assertEqual(built.refusals, ())
        self.assertIn(min(case.expected for case in built.agreement.small), range(-9, 0))

    def test_a_drawn_input_that_breaks_a_promise_is_refused(self):
        built = self.bundled(*self.right, validate=lambda _, a: promised.that(len(a) != 5, "a has not five items"))
        self.assertRegex(built.refusals[0], r"breaks the promise that a has not five items: a = \[")

    def test_either_kind_of_case_can_be_kept_while_the_other_is_built_again(self):
        whole, path = self.build("one", *self.right)[1], bundle.path_of(self.root.parent / "one", 11)
        bundle.store(path, {self.problem.name: whole.model_copy(update={"small": whole.small[:3], "large": ()})})
        again = self.build("one", *self.right, flags=["--large-only"])[1]
        self.assertEqual((again.small, again.large, len(whole.large) > 4), (whole.small[:3], whole.large, True))
        marked = whole.large[0].model_copy(update={"expected": 5000})
        bundle.store(path, {self.problem.name: again.model_copy(update={"large": (marked,)})})
        again = self.build("one", *self.right, flags=["--keep-large"])[1]
        self.assertEqual((again.small, again.large), (whole.small, (marked, *whole.large[1:])))

    def test_a_librarys_majority_is_one_author_and_no_more_and_its_mistakes_choose_cases(self):
        library = Library(self.root.parent / "other")
        rarely_wrong = "max(a) if a[:2] != [2, -2] else 0"
        library.save(
            self.problem, {each: code(body, each) for each, body in (RIGHT | {"python3": rarely_wrong}).items()}
        )
        other = Library(self.root.parent / "another")
        other.save(self.problem, {each: code(RIGHT[each], each) for each in ("python3", "javascript")})
        built = self.bundled(self.right[0], other.root, library.root).agreement
        self.assertIn([2, -2], [case.arguments[0][:2] for case in built.small])
        alone = self.bundled(self.references("useless", a_py=code("min(a)")), other.root).agreement
        self.assertEqual((alone.size, alone.remark[:22]), (0, "fewer than two authors"))
