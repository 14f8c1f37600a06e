"""The search for inputs: limits, tiny inputs, changes and edits. Every one must be valid. Runs no solution."""

import itertools
import unittest

from lcgen.cases.candidates import follow
from lcgen.cases.identity import as_json
from lcgen.cases.own import typed_arguments
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.search.changes import changed_inputs
from lcgen.cases.search.edits import edited, grid_edits, lopsided_edits
from lcgen.cases.search.limits import crossed_limits, limits_of
from lcgen.cases.search.tiny import tiny_inputs
from lcgen.cases.smaller import follow_smaller
from lcgen.cases.validity import validator_for
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.searching import search_from
from tests.support.constrained import constrained_problem
from tests.unit.test_generators import real_problems

LIST = ["1 <= a.length <= 100", "-50 <= a[i] <= 10^9"]


def search(parameters, constraints, example, statement="Return the score.", seed=1):
    return search_from(DrawnInputs.of(constrained_problem(parameters, statement, constraints, [example])), seed)


def crossed(*problem, **more):
    found = search(*problem, **more)
    return crossed_limits(found, limits_of(found))


class LimitsTest(unittest.TestCase):
    def test_two_numbers_meet_at_every_limit_and_at_small_values(self):
        found = crossed("int a, int b", ["-2^31 <= a, b <= 2^31 - 1", "b != 0"], "a = 7, b = 3")
        values = (-(2**31), -1, 0, 1, 2**31 - 1)
        self.assertLessEqual({(a, b) for a in values for b in values if b}, set(found))
        self.assertNotIn(0, [b for _, b in found])

    def test_one_number_makes_room_for_another(self):
        found = crossed("int left, int right", ["3 <= left <= right <= 77777"], "left = 4, right = 9")
        self.assertLessEqual({(3, 3), (3, 77777), (77777, 77777)}, set(found))

    def test_distinct_items_rise_together(self):
        found = crossed("vector<int>& a", [*LIST, "All the values of a are distinct."], "a = [4,1,2]")
        self.assertTrue(any(len(a) > 2 and max(a) == 10**9 and min(a) > 10**8 for (a,) in found))
        self.assertTrue(any(len(a) > 2 and min(a) == -50 for (a,) in found))


class TinyTest(unittest.TestCase):
    def test_all_short_lists_of_digits_are_tried(self):
        found = search("vector<int>& a", ["1 <= a.length <= 2", "0 <= a[i] <= 9"], "a = [4,1]")
        tried = {tuple(a) for (a,) in (*found.known, *tiny_inputs(found, [], 900))}
        self.assertEqual(tried, {each for length in (1, 2) for each in itertools.product(range(10), repeat=length)})

    def test_a_design_class_gets_short_orders_of_its_calls(self):
        found = search_from(DrawnInputs.of(real_problems()["0155-min-stack"]), 1)
        orders = {tuple(names[1:]) for names, _ in tiny_inputs(found, [], 900)}
        self.assertIn(("push", "pop", "push", "getMin"), orders)
        self.assertEqual({each[0] for each in orders}, {"push"})


class ChangesTest(unittest.TestCase):
    def test_they_are_new_and_the_same_for_a_seed(self):
        problem = "vector<int>& a, int k", [*LIST, "1 <= k <= a.length"], "a = [4,1,2], k = 2"
        first, again, other = (changed_inputs(search(*problem, seed=seed), 300) for seed in (1, 1, 2))
        self.assertEqual((first, len(set(map(as_json, first)))), (again, 300))
        self.assertNotEqual(first, other)
        self.assertTrue(all(1 <= k <= len(a) and min(a) >= -50 for a, k in first))

    def test_every_kind_of_input_is_changed_and_keeps_its_types(self):
        names = (
            "0020-valid-parentheses",
            "0033-search-in-rotated-sorted-array",
            "0146-lru-cache",
            "0200-number-of-islands",
            "0236-lowest-common-ancestor-of-a-binary-tree",
            "0450-delete-node-in-a-bst",
            "3436-find-valid-emails",
        )
        for name in names:
            with self.subTest(name):
                inputs = DrawnInputs.of(real_problems(*names)[name])
                before = as_json(inputs.small)
                found = changed_inputs(search_from(inputs, 1), 60)
                self.assertEqual((len(found) > 30, as_json(inputs.small)), (True, before))
                for each in found:
                    self.assertEqual(as_json(typed_arguments(inputs.suite, list(each))), as_json(each))
                    self.assertIsNone(validator_for(inputs.problem).broken(each))


class EditsTest(unittest.TestCase):
    def test_top_values_meet_a_small_a_middling_and_a_long_window(self):
        lines = ["1 <= a.length <= 60000", "0 <= a[i] <= 10^5", "1 <= k <= a.length"]
        inputs = DrawnInputs.of(constrained_problem("vector<int>& a, int k", "Sum.", lines, ["a = [4,1], k = 2"]))
        pairs = [pair for pair in zip(inputs.recipes, inputs.large, strict=True) if "edits" in pair[0]]
        self.assertEqual(
            [(len(a), k, min(a)) for _, (a, k) in pairs],
            [(42949, 42948, 10**5), (1000, 3, 10**5), (60000, 20000, 10**5)],
        )
        self.assertEqual(follow(pairs[0][0], inputs.suite.signature), pairs[0][1])

    def test_a_grid_of_one_line_becomes_two(self):
        for grid, sides in (([list(range(2001))], (2, 1000)), ([[each] for each in range(2001)], (1000, 2))):
            (edits,) = grid_edits((grid,), lambda _: True)
            (halved,) = edited((grid,), edits)
            self.assertEqual((len(halved), *set(map(len, halved))), sides)
        self.assertEqual(list(grid_edits((grid,), lambda _: False)), [])

    def test_a_pattern_of_half_the_length_nearly_matches_everywhere(self):
        lines = ["1 <= s.length, t.length <= 3000", "s and t consist of only lowercase English letters."]
        inputs = DrawnInputs.of(constrained_problem("string s, string t", "Find it.", lines, ['s = "ab", t = "b"']))
        smaller = follow_smaller(inputs.suite.signature, inputs.recipes[-1], inputs.large[-1], 30)
        for (text, pattern), length in ((inputs.large[-1], 3000), (smaller, 100)):
            self.assertEqual((len(text), len(pattern)), (length, length // 2))
            self.assertEqual((len(set(text[:-1])), text.find(pattern)), (1, length // 2))

    def test_each_large_number_meets_a_one_where_that_is_valid(self):
        def lopsided(top, admits):
            return [edited(top, edits) for edits in lopsided_edits(top, admits)]

        self.assertEqual(lopsided((5000, 9000, 7), lambda _: True), [(5000, 1, 7), (1, 9000, 7)])
        self.assertEqual(lopsided((5000, 5000), lambda pair: pair[0] <= pair[1]), [(1, 5000)])
        self.assertEqual(lopsided(([1, 2], 5000, 5000), lambda _: True), [])

    def test_an_edit_of_a_later_release_is_refused(self):
        self.assertRaises(NotUnderstood, edited, ([1],), [["fold", 0]])
