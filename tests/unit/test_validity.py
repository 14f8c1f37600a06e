"""Validators name the promise that an input breaks, whether an entry states it or the reader finds it."""

import unittest

from lcgen.cases.kit import promised
from lcgen.cases.validity import Validator, complaint, validator_for
from tests.support.constrained import constrained_problem
from tests.unit.test_generators import real_problems


class ReaderTest(unittest.TestCase):
    def test_each_kind_of_fact_has_words(self):
        lines = [
            "1 <= a.length <= 9",
            "0 <= a[i] < 2 * a.length",
            "a is sorted in ascending order.",
            "s consists of 'x' and 'y'.",
        ]
        problem = constrained_problem(
            "vector<int>& a, string s", "Count.", [*lines, "1 <= s.length <= 5"], ['a = [1,2], s = "xxy"']
        )
        for arguments, promise in (
            (([0, 3], "x"), None),
            (([], "x"), "1 <= a.length"),
            (([0, 4], "x"), "a[i] < 2 * a.length"),
            (([1, 0], "x"), "a is in rising order"),
            (([0], "z"), "s[i] is one of 'xy'"),
        ):
            self.assertEqual(validator_for(problem).broken(arguments), promise)

    def test_a_level_order_must_be_a_tree(self):
        lines = ["The number of nodes in the tree is in the range [1, 30].", "0 <= Node.val <= 9"]
        problem = constrained_problem("TreeNode* root", "Count.", lines, ["root = [1,2]"])
        self.assertEqual(validator_for(problem).broken(([1, None, None, 2],)), "each node of root has a parent")

    def test_no_input_is_refused_where_the_reader_understands_too_little(self):
        problem = constrained_problem("int n", "Count.", ["1 <= n <= 9", "n pleases the king."], ["n = 1"])
        self.assertIsNone(complaint(problem, (10,)))


class EntryTest(unittest.TestCase):
    def test_a_promise_of_the_prose_is_named(self):
        problem = real_problems()["0169-majority-element"]
        self.assertRegex(complaint(problem, ([1, 2, 3],)), "breaks a promise of 0169-majority-element.*half")
        self.assertIsNone(complaint(problem, ([1, 2, 1],)))

    def test_a_row_that_is_too_short_is_invalid_and_no_crash(self):
        validator = Validator(lambda edges: promised.no_loops("edges", edges))
        self.assertEqual(validator.broken(([[1]],)), "it has the shape that the examples have")

    def test_graphs_and_trees(self):
        for check, valid, invalid in (
            (lambda edges: promised.tree("edges", edges, 4), [[0, 1], [2, 1], [3, 2]], [[0, 1], [1, 2], [2, 0]]),
            (lambda edges: promised.simple_graph("edges", edges), [[0, 1], [1, 2]], [[0, 1], [1, 0]]),
            (lambda edges: promised.acyclic("edges", edges), [[0, 1], [0, 2], [1, 2]], [[0, 1], [1, 2], [2, 0]]),
            (lambda parents: promised.parents("parents", parents), [-1, 2, 0], [-1, 2, 1]),
            (lambda root: promised.search_tree("root", root), [10, 4, None, None, 9], [10, 4, None, None, 12]),
        ):
            self.assertEqual([Validator(check).broken((each,)) is None for each in (valid, invalid)], [True, False])
