"""Candidates go beyond what the examples share by chance, and no further than the problem allows."""

import unittest

from lcgen.cases.candidates import candidates_for
from lcgen.cases.reader.hints import Hints
from lcgen.cases.reader.reading import domain_of
from lcgen.cases.validity import validator_for
from tests.support.constrained import constrained_problem, hinted

EDGES = ["2 <= n <= 9", "edges[i] = [a_i, b_i]", "0 <= a_i, b_i < n"]
PAIRS = "int n, vector<vector<int>>& edges"
EXAMPLE = ["n = 3, edges = [[0,1],[1,2]]"]


def small(problem):
    return candidates_for(problem).small


def has_mirrored_pair(problem):
    return any(a != b and [b, a] in rows for _, rows in small(problem) for a, b in rows)


class WideningTest(unittest.TestCase):
    def tree(self, statement):
        return constrained_problem(PAIRS, statement, [*EDGES, "edges represents a valid tree."], EXAMPLE)

    def test_the_edges_of_an_undirected_tree_point_either_way(self):
        problem = self.tree("An undirected tree has no cycles. Count the children.")
        self.assertTrue(any(len({end for _, end in edges}) < len(edges) for _, edges in small(problem)))
        self.assertFalse(domain_of(problem, Hints(), widest=True).admits((4, [[0, 1], [1, 2], [2, 0]])))
        self.assertFalse(domain_of(problem, Hints()).admits((3, [[1, 0], [2, 0]])))

    def test_edges_that_are_given_a_direction_keep_it(self):
        for statement in ("A tree.", "An undirected tree: a_i is the parent.", "An undirected edge from a_i to b_i."):
            for n, edges in small(self.tree(statement)):
                self.assertEqual(sorted(end for _, end in edges), list(range(1, n)), statement)

    def test_zero_itself_is_drawn_only_where_it_is_allowed(self):
        forms = (
            ("string a", "a consists of digits.", '"12"', "0"),
            ("vector<int>& a", "0 <= a[i] <= 9", "[1,2]", [0]),
        )
        for parameter, digits, example, zero in forms:
            for exception in ("", " except for the zero itself"):
                lines = ["1 <= a.length <= 50", digits, f"a has no leading zeros{exception}."]
                problem = constrained_problem(parameter, "Add one.", lines, [f"a = {example}"])
                self.assertEqual([a for (a,) in small(problem) if a[:1] == zero], [zero] if exception else [])

    def test_a_list_that_spells_no_number_may_start_with_zero(self):
        lines = ["2 <= a.length <= 50", "0 <= a[i] <= 9"]
        problem = constrained_problem("vector<int>& a", "Each integer shifts a string.", lines, ["a = [1,2]"])
        with hinted(any_values=True):
            self.assertTrue(any(a[0] == 0 for (a,) in small(problem)))

    def test_points_may_mirror_each_other_but_edges_may_not(self):
        lines = [*EDGES, "1 <= edges.length <= 9", "All the pairs (a_i, b_i) are unique."]
        problem = constrained_problem(PAIRS, "Count them.", lines, [*EXAMPLE, "n = 3, edges = [[0,1]]"])
        self.assertFalse(has_mirrored_pair(problem))
        self.enterContext(hinted(ordered_pairs=True))
        self.assertTrue(has_mirrored_pair(problem))
        self.assertIsNone(validator_for(problem).broken((3, [[0, 1], [1, 0]])))
        self.assertEqual(validator_for(problem).broken((3, [[0, 1], [0, 1]])), "no two edges[i] are equal")

    def test_distinct_edges_leave_the_scores_free(self):
        lines = [*EDGES, "1 <= edges.length <= 9", "n == scores.length", "1 <= scores[i] <= 99"]
        problem = constrained_problem(
            f"{PAIRS}, vector<int>& scores",
            "Add them.",
            [*lines, "There are no duplicate edges."],
            [f"{EXAMPLE[0]}, scores = [4,5,6]"],
        )
        with hinted(may_repeat=("scores",)):
            found = small(problem)
        self.assertTrue(any(len(set(scores)) < n for n, _, scores in found))
        self.assertTrue(all(len(set(map(frozenset, edges))) == len(edges) for _, edges, _ in found))
