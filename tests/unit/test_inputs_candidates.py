"""Candidates are valid, expose the usual mistakes, and can be drawn again from their recipes alone."""

import functools
import json
import unittest
from itertools import pairwise

from lcgen.cases.candidates import candidates_for, follow
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.files import digest
from lcgen.oracles.drawn import DrawnInputs
from lcgen.problems.starters import signature_of
from tests.support.constrained import constrained_problem, hinted
from tests.unit.test_inputs import PROBLEMS, components, count_values, left_to_right, unique

TREE = ["The number of nodes in the tree is in the range [1, 3000].", "-5000 <= Node.val <= 5000"]
NUMBERS = ["1 <= a.length <= 300", "-10^9 <= a[i] <= 10^9"]


def drawn(*arguments, **keywords):
    """Return a problem's small inputs, and a function that draws its large ones in turn."""
    return drawn_for(constrained_problem(*arguments, **keywords))


def drawn_for(problem):
    candidates, signature = candidates_for(problem), signature_of(problem)
    return candidates.small, lambda: [follow(json.loads(json.dumps(each)), signature) for each in candidates.large]


@functools.cache
def everything(name):
    small, large = drawn(*PROBLEMS[name][:4])
    return small, large()


def linked(level_order):
    nodes = [None if value is None else [value] for value in level_order]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node += [next(children, None), next(children, None)]
    return list(filter(None, nodes))


def rises(values):
    return all(one < other for one, other in pairwise(values))


class ValidityTest(unittest.TestCase):
    def test_every_candidate_satisfies_its_constraints(self):
        for name, (*_, is_valid) in PROBLEMS.items():
            with self.subTest(name):
                small, large = everything(name)
                self.assertTrue(150 <= len(small) <= 200, len(small))
                self.assertTrue(unique(list(map(json.dumps, small))))
                self.assertLessEqual(max(len(json.dumps(each, separators=(",", ":"))) for each in small), 1500)
                self.assertEqual([each for each in (*small, *large) if not is_valid(*each)], [])

    def assert_all(self, is_valid, small, large):
        self.assertGreater(len(small), 50)
        self.assertEqual([each for each in (*small, *large()) if not is_valid(*each)], [])

    def test_a_changed_number_still_fits_its_type(self):
        constraints = ["1 <= a.length <= 9", "0 <= a[i] <= 2 * 10^9", "0 <= goal <= 10^10"]
        inputs = drawn("vector<int> a, int goal", "Return the ways.", constraints, ["a = [1], goal = 1"])
        self.assert_all(lambda a, goal: goal < 2**31, *inputs)

    def test_a_grid_that_is_sorted_both_ways_stays_so(self):
        statement = "Given a grid sorted both row-wise and column-wise, return its zeros."
        constraints = ["1 <= grid.length, grid[i].length <= 20", "-9 <= grid[i][j] <= 9"]
        inputs = drawn("vector<vector<int>> grid", statement, constraints, ["grid = [[5,3],[4,-1]]"])
        self.assert_all(
            lambda grid: all(list(line) == sorted(line)[::-1] for line in (*grid, *zip(*grid, strict=True))), *inputs
        )

    def test_two_lists_that_are_distinct_together_share_nothing(self):
        constraints = ["1 <= cats.length, dogs.length <= 40", "0 <= cats[i], dogs[i] <= 99"]
        constraints += ["All the positions in cats and dogs are unique."]
        inputs = drawn("vector<int> cats, vector<int> dogs", "Return the gap.", constraints, ["cats = [1], dogs = [2]"])
        self.assert_all(lambda cats, dogs: unique(cats + dogs), *inputs)

    def test_a_row_of_distinct_values_has_no_repeats_though_rows_share_values(self):
        constraints = ["1 <= bags.length, bags[i].length <= 9", "0 <= bags[i][j] <= 20"]
        constraints += ["All the values of bags[i] are unique."]
        inputs = drawn("vector<vector<int>> bags", "Return the commonest.", constraints, ["bags = [[1,2],[2]]"])
        self.assert_all(lambda bags: all(map(unique, bags)), *inputs)

    def test_a_string_that_is_a_shuffle_of_another_is_refused(self):
        constraints = ["1 <= s.length, t.length <= 9", "s and t consist of lowercase English letters."]
        with self.assertRaisesRegex(NotUnderstood, "shuffling"):
            drawn("string s, string t", "We made t by shuffling s.", constraints, ['s = "ab", t = "ba"'])

    def test_floats_and_booleans_are_drawn(self):
        constraints = ["1 <= on.length <= 9", "0 <= share <= 1"]
        small, _ = drawn("vector<bool> on, double share", "Return the cost.", constraints, ["on = [true], share = 0.5"])
        self.assertEqual({repr(each) for on, _ in small for each in on}, {"True", "False"})
        self.assertTrue(all(type(share) is float and 0 <= share <= 1 for _, share in small))
        self.assertGreater(len({share for _, share in small}), 20)

    def test_our_own_lines_stand_in_for_what_cannot_be_read(self):
        constraints = ["2 <= a.length <= 50", "0 <= a[i], key < a.length", "No arrow points at itself, and so on."]
        problem = constrained_problem("vector<int> a, int key", "Assume a key.", constraints, ["a = [1,0], key = 1"])
        with self.assertRaises(NotUnderstood):
            candidates_for(problem)
        with hinted(restated=("a[i] != i", "0 is in a", "key is in a")):
            inputs = drawn_for(problem)
        self.assert_all(lambda a, key: key in a and 0 in a and all(to != at for at, to in enumerate(a)), *inputs)


class ExposureTest(unittest.TestCase):
    def assert_several(self, small, exposes):
        self.assertGreaterEqual(sum(bool(exposes(*each)) for each in small), 4)

    def test_lone_numbers_have_every_magnitude_and_overflow_when_reversed(self):
        small, _ = drawn("int x", "Return it backwards.", ["-2^31 <= x <= 2^31 - 1"], ["x = 12"])
        self.assertEqual({len(str(abs(x))) for (x,) in small}, set(range(1, 11)))
        self.assert_several(small, lambda x: int(str(abs(x))[::-1]) >= 2**31)

    def test_words_are_anagrams_and_have_counts_that_carry(self):
        constraints = [
            "1 <= words.length <= 99",
            "0 <= words[i].length <= 50",
            "words[i] consists of lowercase letters.",
        ]
        small, _ = drawn("vector<string> words", "Return the groups.", constraints, ['words = ["a","bc"]'])

        def groups(words, key):
            return len(set(map(key, words)))

        def packed(word):
            return sum(10 ** (ord(each) - 97) for each in word)

        self.assert_several(small, lambda words: groups(words, str) > groups(words, packed))
        self.assert_several(small, lambda words: groups(words, lambda word: str(sorted(word))) > groups(words, packed))

    def test_trees_are_search_trees_and_ones_that_only_a_grandchild_breaks(self):
        small, _ = drawn("TreeNode* root", "Return its order.", TREE, ["root = [1,2,3]"])

        def children_fit(root):
            return all(
                (not left or left[0] < top) and (not right or top < right[0]) for top, left, right in linked(root)
            )

        self.assert_several(small, lambda root: len(root) > 5 and rises(left_to_right(root)))
        self.assert_several(small, lambda root: children_fit(root) and not rises(left_to_right(root)))

    def test_the_first_large_tree_is_a_rising_chain(self):
        ((root,), *_) = drawn("TreeNode* root", "Return its order.", TREE, ["root = [1,2,3]"])[1]()
        self.assertEqual(root[1::2], [None] * 2999)
        self.assertTrue(rises(root[::2]))

    def test_large_graphs_are_a_chain_and_a_star(self):
        constraints = ["2 <= n <= 500", "edges[i].length == 2", "0 <= edges[i][0], edges[i][1] < n"]
        statement, examples = "You are given a tree.", ["n = 3, edges = [[0,1],[2,1]]"]
        large = drawn("int n, vector<vector<int>> edges", statement, constraints, examples)[1]()
        self.assertTrue(all(n == 500 and components(range(n), edges) == 1 for n, edges in large[:3]))
        degrees = [max(sum(node in edge for edge in edges) for node in range(n)) for n, edges in large[:3]]
        self.assertEqual((degrees[0], degrees[2]), (2, 499))

    def test_a_target_is_hit_and_just_missed_among_large_numbers(self):
        constraints = [*NUMBERS, "-10^9 <= goal <= 10^9"]
        small, _ = drawn("vector<int> a, int goal", "Return its place.", constraints, ["a = [1], goal = 1"])
        self.assert_several(small, lambda a, goal: len(set(a)) > 3 and goal in a)
        self.assert_several(small, lambda a, goal: goal not in a and {goal - 1, goal + 1} & set(a))

    def test_a_second_string_is_an_anagram_or_nearly_the_first(self):
        constraints = ["1 <= s.length, t.length <= 99", "s and t consist of lowercase English letters."]
        small, _ = drawn("string s, string t", "Return the likeness.", constraints, ['s = "a", t = "bc"'])
        self.assert_several(small, lambda s, t: len(set(s)) > 2 and s != t and sorted(s) == sorted(t))
        self.assert_several(small, lambda s, t: len(s) > 3 and s == s[::-1] != s[0] * len(s))


class RecipeTest(unittest.TestCase):
    def test_a_grid_under_a_limit_on_its_area_is_drawn_square_and_thin(self):
        constraints = [
            "m == a.length",
            "n == a[i].length",
            "1 <= m, n <= 900",
            "1 <= m * n <= 900",
            "0 <= a[i][j] <= 9",
        ]
        large = drawn("vector<vector<int>> a", "Return the sum.", constraints, ["a = [[1]]"])[1]()
        self.assertGreater(min(len(large[0][0]), len(large[0][0][0])), 20)
        self.assertEqual(len(large[3][0]), 900)

    def test_one_large_list_rises_and_then_falls_with_its_step_at_the_lowest(self):
        constraints = [*NUMBERS, "2 <= step <= 10^9"]
        a, step = drawn("vector<int> a, int step", "Return the cost.", constraints, ["a = [1], step = 2"])[1]()[3]
        self.assertEqual((rises(a[:150]), rises(a[:149:-1]), step), (True, True, 2))

    def test_the_longer_the_inputs_the_fewer_are_kept_and_the_middle_one_always(self):
        def styles(longest):
            constraints = [f"1 <= a.length <= {longest}", "-10^9 <= a[i] <= 10^9"]
            problem = constrained_problem("vector<int> a", "Return the sum.", constraints, ["a = [1]\nOutput: 1"])
            return [recipe["style"] for recipe in DrawnInputs.of(problem).recipes]

        self.assertEqual(styles(6000), ["middle", "random", "equal", "peak", "last"])
        self.assertEqual((len(styles(60)), len(styles(1000))), (10, 8))

    def test_a_length_that_must_be_a_multiple_is_still_the_largest(self):
        constraints = ["3 <= a.length <= 1000", "a.length % 3 == 0", "0 <= a[i] <= 9"]
        large = drawn("vector<int> a", "Return the sum.", constraints, ["a = [1,2,3]"])[1]()
        self.assertEqual(count_values(large[0]), 999)

    def test_a_recipe_needs_neither_the_text_nor_the_names_of_the_parameters(self):
        problem = constrained_problem("vector<int> a", "Return the sum.", NUMBERS, ["a = [1]"])
        renamed = constrained_problem("vector<int> other", "Anything.", [], ["other = [1]"])
        recipe = candidates_for(problem).large[0]
        facts = [["<=", 1, "0#"], ["<=", "0#", 300], ["<=", -(10**9), "0.*"], ["<=", "0.*", 10**9]]
        self.assertEqual(recipe, {"facts": facts, "style": "random", "seed": 11})
        self.assertEqual(follow(recipe, signature_of(renamed)), follow(recipe, signature_of(problem)))
        with self.assertRaisesRegex(NotUnderstood, "this version"):
            follow(recipe | {"style": "newer"}, signature_of(problem))

    def test_candidates_are_the_same_on_every_machine(self):
        """A change here needs a higher REVISION, and one to the large inputs orphans stored cases."""
        self.assertEqual(digest(json.dumps([everything(name)[0] for name in PROBLEMS])), "f5a1b62e4f7bbd2875ea")
        self.assertEqual(digest(json.dumps([everything(name)[1] for name in PROBLEMS])), "084c477eb39a6e5e6668")
