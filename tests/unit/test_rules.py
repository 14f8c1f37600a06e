"""Which rule a problem gets, how the plain comparisons behave, and when a fingerprint changes."""

import importlib.util
import itertools
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cases.by_id import all_entries
from lcgen.cases.entry import Entry
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.comparisons import COMPARISONS, EXACT
from lcgen.cases.rules import rule_for
from lcgen.errors import LcgenError
from lcgen.problems.dataset import load_dataset
from lcgen.problems.examples import examples_of
from lcgen.problems.signature import Case
from tests.support.answers import JUNK, calls
from tests.support.needs import real_data
from tests.support.problems import make_problem

TALLY = """class Tally:

    def __init__(self):

    def add(self, n: int) -> None:

    def total(self) -> int:

    def mean(self) -> float:

    def seen(self) -> List[int]:
"""


def returning(annotation, name="9000-made-up", parameters="n: int"):
    starter = f"class Solution:\n    def solve(self, {parameters}) -> {annotation}:\n        "
    return make_problem(int(name[:4]), problem_slug=name[5:], code_snippets={"python3": starter})


def accepts(problem, expected, actual, comparison=None):
    return rule_for(problem, comparison).accepts(Case((0,), expected), actual)


class DefaultRuleTest(unittest.TestCase):
    def test_integers_are_exact_at_any_size(self):
        problem = returning("int")
        self.assertTrue(accepts(problem, 2**53 + 1, 2**53 + 1))
        self.assertFalse(accepts(problem, 2**53 + 1, 2**53))
        self.assertFalse(accepts(problem, 2**53 + 1, float(2**53)))
        self.assertFalse(accepts(problem, 10**6, 10**6 + 1))

    def test_a_whole_float_is_an_integer(self):
        self.assertTrue(accepts(returning("List[int]"), [2, 3], [2.0, 3]))
        self.assertFalse(accepts(returning("int"), 2, 2.000001))

    def test_values_of_different_types_differ(self):
        for expected, actual in [(1, True), (False, 0), ([1], [True]), ("1", 1), ([], None), ("", None), (["a"], "a")]:
            with self.subTest(expected=expected, actual=actual):
                self.assertFalse(accepts(returning("int"), expected, actual))

    def test_order_length_and_spaces_matter(self):
        self.assertFalse(accepts(returning("List[int]"), [1, 2], [2, 1]))
        self.assertFalse(accepts(returning("List[List[int]]"), [[1], [2]], [[1]]))
        self.assertFalse(accepts(returning("str"), "a", "a "))

    def test_objects_are_compared_by_key(self):
        self.assertTrue(accepts(returning("int"), {"a": 1, "b": [2]}, {"b": [2.0], "a": 1}))
        self.assertFalse(accepts(returning("int"), {"a": 1}, {"a": True}))
        self.assertFalse(accepts(returning("int"), {"a": 1}, {"b": 1}))

    def test_doubles_may_be_off_absolutely_or_relatively(self):
        problem = returning("List[float]")
        for expected, near, far in [(0.0, 1e-5, 2e-5), (0.33333, 0.33334, 0.33335), (1e9, 10**9 + 9000, 1.00002e9)]:
            with self.subTest(expected=expected):
                self.assertTrue(accepts(problem, [expected], [near]))
                self.assertFalse(accepts(problem, [expected], [far]))

    def test_doubles_changed_in_place_may_be_off(self):
        self.assertTrue(accepts(returning("None", parameters="nums: List[float]"), [0.5], [0.500001]))

    def test_a_problem_without_a_signature_is_compared_exactly(self):
        problem = make_problem(9000, code_snippets={"bash": "# Write a script."})
        self.assertTrue(accepts(problem, "a", "a"))
        self.assertFalse(accepts(problem, 0.5, 0.500001))

    def test_junk_on_either_side_is_rejected_by_every_comparison(self):
        for comparison in COMPARISONS:
            rule = rule_for(returning("List[float]"), comparison)
            for right in (1.0, [1.0], [[1.0, 2.0], []]):
                with self.subTest(comparison=comparison, right=right):
                    values = [*JUNK, JUNK, *([junk] for junk in JUNK)]
                    self.assertFalse(any(rule.accepts(Case((), right), junk) for junk in values))
                    self.assertFalse(any(rule.accepts(Case((), junk), right) for junk in values))


class DesignTest(unittest.TestCase):
    problem = make_problem(9000, code_snippets={"python3": TALLY})
    case = Case(calls(["Tally"], ["add", 1], ["total"], ["mean"], ["seen"]), [None, None, 10**6, 0.5, [1, 2]])

    def test_only_the_methods_that_return_doubles_may_be_off(self):
        self.assertTrue(rule_for(self.problem).accepts(self.case, [None, None, 10**6, 0.500001, [1, 2]]))
        self.assertFalse(rule_for(self.problem).accepts(self.case, [None, None, 10**6 + 1, 0.5, [1, 2]]))

    def test_there_must_be_one_result_for_each_call(self):
        for actual in (self.case.expected[:-1], [*self.case.expected, None], *JUNK):
            self.assertFalse(rule_for(self.problem).accepts(self.case, actual))

    def test_a_round_trip_through_a_class_is_one_answer(self):
        self.assertTrue(rule_for(self.problem).accepts(Case(("text",), "text"), "text"))
        self.assertFalse(rule_for(self.problem).accepts(Case(("text",), "text"), "test"))

    def test_any_order_frees_each_result_and_never_the_calls(self):
        rule = rule_for(self.problem, "any-order")
        self.assertTrue(rule.accepts(self.case, [None, None, 10**6, 0.5, [2, 1]]))
        self.assertFalse(rule.accepts(self.case, [None, 10**6, None, 0.5, [1, 2]]))


class OrderTest(unittest.TestCase):
    def test_each_problem_is_free_only_at_its_own_depth(self):
        expected, outer, inner = [[1, 2], [3, 4]], [[3, 4], [1, 2]], [[2, 1], [3, 4]]
        for name, allowed in {
            "1834-single-threaded-cpu": [],
            "0046-permutations": [outer],
            "2215-find-the-difference-of-two-arrays": [inner],
            "0078-subsets": [outer, inner],
        }.items():
            with self.subTest(name):
                problem = returning("List[List[int]]", name)
                answers = (outer, inner, [[1, 3], [2, 4]])
                self.assertEqual([answer for answer in answers if accepts(problem, expected, answer)], allowed)

    def test_repeats_count(self):
        self.assertFalse(accepts(returning("List[int]"), [1, 1, 2], [1, 2, 2], "any-order"))

    def test_trees_with_gaps_can_be_reordered(self):
        trees = [[1, None, 2], [1, 2], [10], [2], [1, None, 3]]
        rule = rule_for(returning("List[Optional[TreeNode]]"), "any-order")
        self.assertTrue(all(rule.accepts(Case((), trees), list(order)) for order in itertools.permutations(trees)))

    def test_doubles_may_be_off_in_any_order(self):
        self.assertTrue(accepts(returning("List[float]"), [10.0, 2.0], [2.000001, 9.999999], "any-order"))


class ChoiceOfRuleTest(unittest.TestCase):
    def test_an_entry_needs_both_the_number_and_the_slug(self):
        names = ["0210-course-schedule-ii", "0210-made-up", "9000-course-schedule-ii", "0046-made-up"]
        rules = [rule_for(returning("List[int]", name)).name for name in names]
        self.assertEqual(rules, ["course-order", "exact", "exact", "exact"])

    def test_a_named_comparison_replaces_the_rule(self):
        self.assertFalse(accepts(returning("List[int]", "0001-two-sum"), [0, 1], [1, 0], "exact"))
        self.assertEqual(rule_for(returning("int", "0210-course-schedule-ii"), "any-order").name, "any-order")

    def test_an_unknown_name_is_refused_with_the_known_ones(self):
        with self.assertRaisesRegex(LcgenError, r"'sorted'.*any-order"):
            rule_for(returning("int"), "sorted")

    def test_threads_are_undecidable_and_random_results_are_not(self):
        self.assertFalse(rule_for(returning("None", "1117-building-h2o")).decidable)
        self.assertTrue(rule_for(returning("int", "0528-random-pick-with-weight")).decidable)

    def test_no_entry_has_two_rules(self):
        for entry in all_entries():
            self.assertLessEqual(
                bool(entry.checker) + (entry.comparison is not EXACT) + (not entry.is_decidable), 1, entry.name
            )


class FingerprintTest(unittest.TestCase):
    def fingerprint_of(self, source):
        """The fingerprint of a problem whose checker is `source`, as a fresh process would find it."""
        path = Path(self.enterContext(tempfile.TemporaryDirectory()), "checker.py")
        path.write_text(source)
        spec = importlib.util.spec_from_file_location(path.parent.name, path)
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        with (
            mock.patch.dict(sys.modules, {spec.name: module}),
            mock.patch.object(Entry, "checker", Checker(module.odd)),
        ):
            return rule_for(returning("int")).fingerprint

    def test_it_follows_the_revision_and_not_our_source_text(self):
        source = "def _rest(n): return n % 2\ndef odd(answer: int, _):\n    'Odd.'\n    return _rest(answer) == 1\n"
        original = self.fingerprint_of(source)
        self.assertEqual(self.fingerprint_of("# Why.\n" + source.replace("Odd.", "Not even.")), original)
        self.assertEqual(self.fingerprint_of(source.replace("_rest", "_remainder")), original)
        with mock.patch("lcgen.cases.rules.REVISION", -1):
            self.assertNotEqual(self.fingerprint_of(source), original)

    def test_different_rules_have_different_fingerprints(self):
        names = [
            "9000-made-up",
            "0001-two-sum",
            "0078-subsets",
            "1117-building-h2o",
            "0089-gray-code",
            "0932-beautiful-array",
        ]
        problems = [*(returning("int", name) for name in names), returning("float")]
        self.assertEqual(len({rule_for(problem).fingerprint for problem in problems}), len(problems))


class RealDatasetTest(unittest.TestCase):
    def test_every_rule_accepts_its_examples(self):
        problems = {problem.name: problem for problem in load_dataset(real_data() / "merged_problems.json.gz").problems}
        # Later problems come through `lcgen dataset add`, and have only their samples.
        names = (entry.name for entry in all_entries() if entry.checker or entry.comparison is not EXACT)
        for name in filter(problems.get, names):
            with self.subTest(name):
                rule, cases = rule_for(problems[name]), examples_of(problems[name])
                self.assertEqual({rule.accepts(case, case.expected) for case in cases}, {True})
