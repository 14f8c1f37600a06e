"""A large case drawn again at a smaller size is valid, and has the shape of the large one."""

import unittest
from dataclasses import replace

from lcgen.cases import by_id
from lcgen.cases.agreement import AgreedCase, Agreement, Times
from lcgen.cases.candidates import candidates_for, follow
from lcgen.cases.identity import case_id
from lcgen.cases.kit.draw import Draw
from lcgen.cases.kit.manners import Scale
from lcgen.cases.smaller import follow_smaller, smaller_draws
from lcgen.cases.suites import suite_for
from lcgen.cases.testset import TestSet
from lcgen.cases.validity import validator_for
from lcgen.verdicts import Source
from tests.support.constrained import constrained_problem


def listed(longest=2000):
    limits = [f"1 <= a.length <= {longest}", "-10^6 <= a[i] <= 10^6"]
    return constrained_problem("vector<int> a", "Solve it.", limits, ["a = [1,2,5]", "a = [3,4]"])


def large_cases(problem):
    signature = suite_for(problem).signature
    drawn = ((recipe, follow(recipe, signature)) for recipe in candidates_for(problem).large)
    return [(AgreedCase(recipe=recipe, input_hash=case_id(full)), full) for recipe, full in drawn]


def pairs_of(problem):
    """Return each large input that has a smaller draw, with that draw, by its style."""
    signature, cases = suite_for(problem).signature, large_cases(problem)
    found = smaller_draws(signature, cases, lambda _: True)
    return {
        case.recipe["style"]: (full, follow_smaller(signature, case.recipe, full, found[case.input_hash].shrink))
        for case, full in cases
        if case.input_hash in found
    }


class ReadProblemTest(unittest.TestCase):
    def test_each_style_keeps_its_shape(self):
        lists = {style: smaller[0] for style, (_, smaller) in pairs_of(listed()).items()}
        self.assertEqual(len(lists["random"]), 40)
        self.assertEqual(lists["equal"], [10**6] * 40)
        self.assertEqual(lists["rising"], sorted(set(lists["rising"])))
        self.assertEqual(lists["falling"], sorted(set(lists["falling"]), reverse=True))

    def test_promises_that_a_cut_would_break_are_kept(self):
        limits = ["1 <= k <= a.length <= 1000", "1 <= a[i] <= a.length", "All the values of a are unique."]
        problem = constrained_problem(
            "vector<int> a, int k", "Solve it.", limits, ["a = [2,1,3], k = 2", "a = [1], k = 1"]
        )
        pairs, validator = pairs_of(problem), validator_for(problem)
        self.assertGreater(len(pairs), 2)
        for full, smaller in pairs.values():
            self.assertIsNone(validator.broken(smaller))
            self.assertEqual(sorted(smaller[0]), list(range(1, len(smaller[0]) + 1)))
            self.assertGreaterEqual(len(full[0]), 10 * len(smaller[0]))

    def test_a_grid_shrinks_on_both_sides(self):
        limits = ["m == grid.length", "n == grid[i].length", "1 <= m, n <= 64", "0 <= grid[i][j] <= 9"]
        problem = constrained_problem("vector<vector<int>> grid", "Solve it.", limits, ["grid = [[1,2],[3,4],[5,6]]"])
        (grid,) = pairs_of(problem)["random"][1]
        self.assertEqual({len(row) for row in grid}, {len(grid)})
        self.assertIn(len(grid), range(5, 17))

    def test_a_number_is_its_own_size(self):
        signature = suite_for(constrained_problem("int n", "Solve it.", ["1 <= n <= 10^6"], ["n = 3"])).signature
        (smaller,) = smaller_draws(signature, [(AgreedCase(input_hash="a"), (10**6,))], lambda _: True).values()
        self.assertEqual((smaller.size, smaller.full_size), (10**6 // 256, 10**6))

    def test_limits_that_are_too_small_to_show_growth_give_none(self):
        self.assertEqual(pairs_of(listed(longest=100)), {})

    def test_a_draw_that_the_validator_refuses_is_left_out(self):
        problem = listed()
        self.assertEqual(smaller_draws(suite_for(problem).signature, large_cases(problem), lambda _: False), {})

    def test_a_set_has_no_pair_for_a_draw_that_now_leads_to_another_input(self):
        suite, cases = suite_for(problem := listed()), large_cases(problem)[:1]
        smaller = smaller_draws(suite.signature, cases, lambda _: True)
        stored = Agreement(source=Source.BUNDLED, large=(cases[0][0],))
        test_set = TestSet(suite, agreements=(stored,), more_times=Times(smaller=smaller))
        self.assertEqual([(each.smaller_size, each.full_size) for each in test_set.pairs], [(40, 2000)])
        other = {name: each.model_copy(update={"shrink": 7}) for name, each in smaller.items()}
        self.assertEqual(replace(test_set, more_times=Times(smaller=other)).pairs, ())


class GeneratorTest(unittest.TestCase):
    def test_sizes_shrink_but_for_those_that_are_constants_of_the_problem(self):
        draw = Draw(1, Scale.LARGEST, shrink=16)
        self.assertEqual([draw.size(1, 3200), draw.size(500, 3200), draw.size(1, 26)], [200, 500, 26])

    def test_a_class_that_an_adapter_drives_is_sized_by_its_input(self):
        entry = by_id.entry_named("0297-serialize-and-deserialize-binary-tree")
        signature = suite_for(listed()).signature
        recipe = entry.generator.recipes[0]
        case = AgreedCase(recipe=recipe, input_hash="a"), entry.generator.follow(recipe)
        found = smaller_draws(replace(signature, constructor=signature.methods[0]), [case], lambda _: True)
        self.assertGreater(found["a"].full_size, 16 * found["a"].size)

    def test_a_design_class_gets_fewer_calls_which_are_valid(self):
        for name in ("0146-lru-cache", "0355-design-twitter"):
            entry = by_id.entry_named(name)
            recipe = entry.generator.recipes[0]
            full, smaller = entry.generator.follow(recipe), entry.generator.smaller(recipe, 16)
            entry.validate(*smaller)
            self.assertEqual(set(smaller[0]), set(full[0]))
            self.assertAlmostEqual(len(full[0]) / len(smaller[0]), 16, delta=2)
