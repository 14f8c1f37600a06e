"""The slips that make mutants, which cases are kept, and long answers that a checker does not need. Runs no sandbox."""

import ast
import random
import unittest

from lcgen.cases.suites import suite_for
from lcgen.oracles.kept_cases import MOST_CASES, cases_to_keep
from lcgen.oracles.slips import slips_of
from lcgen.problems.signature import Case
from tests.support.problems import make_problem
from tests.unit.test_generators import real_problems

SUITE = suite_for(make_problem(7))
CODE = """\
def mean(a: list[int], k: int = 2):
    total = 0
    for x in sorted(a):
        total += x * x
        if x < k:
            seen.add(x)
    return total // k"""


class SlipsTest(unittest.TestCase):
    def test_each_kind_is_planted_alone_and_taken_back(self):
        tree, mutants = ast.parse(CODE), []
        for slip in slips_of(tree, 100):
            with slip.planted():
                compile(ast.fix_missing_locations(tree), "mutant", "exec")
                mutants.append(ast.unparse(tree))
        for old, new in (
            ("x < k", "x <= k"),
            ("x * x", "_wrap_32(x * x)"),
            ("sorted(a)", "sorted([*{}.fromkeys(a)])"),
            ("total // k", "total / k"),
            ("seen.add(x)", "pass"),
            ("total += ", "total = "),
            ("seen.add(x)", "seen.add(x)\n            break"),
        ):
            self.assertIn(ast.unparse(ast.parse(CODE)).replace(old, new), mutants)
        self.assertEqual(ast.dump(tree), ast.dump(ast.parse(CODE)))
        self.assertEqual(len(slips_of(tree, 5)), 5)


class KeepingTest(unittest.TestCase):
    def test_a_required_case_the_one_that_exposes_a_mistake_and_a_rare_answer_are_kept(self):
        numbers = random.Random(1).sample(range(1000, 10_000), 3000)
        cases = {index: Case((number,), index == 2777) for index, number in enumerate(numbers)}
        exposed = {index: frozenset({0, 1} if index == 2333 else {0}) for index in cases}
        kept = cases_to_keep(SUITE, cases, exposed, required=[2999], searched=range(200, 2999))
        self.assertEqual((len(kept), {2333, 2777, 2999} - set(kept)), (MOST_CASES, set()))
        self.assertGreater(sum(index < 200 for index in kept), 100)


class LongAnswerTest(unittest.TestCase):
    def shortened(self, name, arguments, expected):
        rule = suite_for(real_problems()[name]).rule
        case = Case(arguments, rule.shorten(Case(arguments, expected)))
        return lambda answer: rule.accepts(case, answer)

    def test_a_checker_that_needs_no_expected_value_still_checks(self):
        accepts = self.shortened("0324-wiggle-sort-ii", ([1, 2, 3],), [1, 3, 2])
        self.assertEqual(list(map(accepts, ([2, 3, 1], [1, 2, 3], None))), [True, False, False])
        self.assertIsNone(suite_for(real_problems()["0870-advantage-shuffle"]).rule.shorten)

    def test_a_class_keeps_the_results_that_are_not_random(self):
        calls = ["RandomizedSet", "insert", "insert", "getRandom"], [[], [1], [2], []]
        accepts = self.shortened("0380-insert-delete-getrandom-o1", calls, [None, True, True, 1])
        answers = [None, True, True, 2], [None, True, False, 1], [None, True, True, 3], [None, True]
        self.assertEqual(list(map(accepts, answers)), [True, False, False, False])
