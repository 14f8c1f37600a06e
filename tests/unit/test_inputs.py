"""Generated inputs satisfy their constraints, by predicates that share no code with the generator."""

import json
import unittest
from itertools import pairwise

from lcgen.cases.reader.hints import Hints
from lcgen.cases.reader.inputs import MOST_VALUES, inputs_for
from lcgen.files import digest
from tests.support.constrained import constrained_problem


def within(values, low, high):
    return all(type(value) is int and low <= value <= high for value in values)


def unique(values):
    return len(set(values)) == len(values)


def components(nodes, edges):
    group = {node: {node} for node in nodes}
    for one, other, *_ in edges:
        merged = group[one] | group[other]
        group |= dict.fromkeys(merged, merged)
    return len({id(each) for each in group.values()})


def has_cycle(edges):
    while edges:
        ends = {end for _, end in edges}
        rest = [edge for edge in edges if edge[0] in ends]
        if rest == edges:
            return True
        edges = rest
    return False


def left_to_right(level_order):
    nodes = [None if value is None else [value] for value in level_order]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node += [next(children, None), next(children, None)]

    def walk(node):
        return [*walk(node[1]), node[0], *walk(node[2])] if node else []

    return walk(nodes[0]) if nodes else []


def count_values(value):
    if isinstance(value, list | tuple):
        return sum(map(count_values, value))
    return len(value) if isinstance(value, str) else 1


# Parameters, statement, constraints, examples, and what all that means.
PROBLEMS = {
    "ranges and a relation": (
        "vector<int> marks, int k",
        "Return the sum of the k best marks.",
        ["1 <= k <= marks.length <= 500", "-2^31 <= marks[i] <= 2^31 - 1"],
        ["marks = [4,1,4], k = 2"],
        lambda marks, k: 1 <= k <= len(marks) <= 500 and within(marks, -(2**31), 2**31 - 1),
    ),
    "a size that only the statement defines": (
        "vector<int> opens, vector<int> closes",
        "You are given two arrays opens and closes, both of length n. Return the busiest hour.",
        ["2 <= n <= 300", "0 <= opens[i] < closes[i] <= 24"],
        ["opens = [1,0], closes = [5,24]"],
        lambda opens, closes: (
            2 <= len(opens) <= 300 and all(0 <= start < end <= 24 for start, end in zip(opens, closes, strict=True))
        ),
    ),
    "a multiple, and a few choices": (
        "vector<int> coins",
        "Return what the first of three players gets.",
        ["coins.length == 3 * n", "1 <= n <= 70", "coins[i] is either 1, 5, or 20."],
        ["coins = [1,5,5]"],
        lambda coins: len(coins) in range(3, 211, 3) and set(coins) <= {1, 5, 20},
    ),
    "a grid with a free corner": (
        "vector<vector<int>> field",
        "Return the length of the shortest walk.",
        [
            *("m == field.length", "n == field[i].length", "1 <= m, n <= 100", "2 <= m * n <= 900"),
            *("field[i][j] is 0 or 1.", "field[0][0] == field[m - 1][n - 1] == 0"),
        ],
        ["field = [[0,1],[1,0]]"],
        lambda field: (
            len({len(row) for row in field}) == 1
            and max(len(field), len(field[0])) <= 100
            and 2 <= len(field) * len(field[0]) <= 900
            and all(within(row, 0, 1) for row in field)
            and field[0][0] == field[-1][-1] == 0
        ),
    ),
    "different words, with a limit on their sum": (
        "vector<string> names, char mark",
        "Return how many names end in the mark.",
        [
            *("1 <= names.length <= 200", "1 <= names[i].length <= 50", "sum(names[i].length) <= 1500"),
            *("names[i] consists of lowercase English letters and '-'.", "All the strings of names are unique."),
            "mark is a lowercase English letter.",
        ],
        ['names = ["ann","jo-jo"], mark = "o"'],
        lambda names, mark: (
            1 <= len(names) <= 200
            and unique(names)
            and within(map(len, names), 1, 50)
            and len("".join(names)) <= 1500
            and set("".join(names)) <= set("abcdefghijklmnopqrstuvwxyz-")
            and mark in list("abcdefghijklmnopqrstuvwxyz")
        ),
    ),
    "a sentence and a numeral": (
        "string line, string price",
        "Return the cost of the line.",
        [
            *("1 <= line.length, price.length <= 400", "line contains only uppercase English letters and spaces."),
            *("All the words in line are separated by a single space.", "price consists of digits."),
            "price does not have leading zeros.",
        ],
        ['line = "SEND HELP", price = "10"'],
        lambda line, price: (
            all(word.isupper() and word.isalpha() for word in line.split(" "))
            and str(int(price)) == price != "0"
            and max(len(line), len(price)) <= 400
        ),
    ),
    "order and distinctness promised by the statement alone": (
        "vector<int> floors, vector<int> calls",
        "You are given a sorted array floors of distinct integers, and an array calls. Return the trips needed.",
        ["1 <= floors.length, calls.length <= 400", "-200 <= floors[i], calls[j] <= 200"],
        ["floors = [-1,3,8], calls = [3,1,1,2]"],
        lambda floors, calls: all(a < b for a, b in pairwise(floors)) and within([*floors, *calls], -200, 200),
    ),
    "a permutation promised by the statement alone": (
        "vector<int> seats",
        "You are given a permutation seats. Return the fewest swaps that sort it.",
        ["1 <= seats.length <= 600", "1 <= seats[i] <= 600"],
        ["seats = [2,3,1]"],
        lambda seats: seats and sorted(seats) == list(range(1, len(seats) + 1)),
    ),
    "queries into a string": (
        "string s, vector<vector<int>> asks",
        "You are given a binary string s and asks, where asks[i] = [from_i, to_i]. Return the ones in each span.",
        ["1 <= s.length, asks.length <= 300", "0 <= from_i <= to_i < s.length"],
        ['s = "0110", asks = [[0,2],[1,1]]'],
        lambda s, asks: set(s) <= {"0", "1"} and asks and all(0 <= start <= end < len(s) for start, end in asks),
    ),
    "a weighted tree promised by the statement alone": (
        "int n, vector<vector<int>> pipes",
        "There is a tree with n nodes, where pipes[i] = [u_i, v_i, w_i]. Return its longest path.",
        ["2 <= n <= 200", "1 <= u_i, v_i <= n", "1 <= w_i <= 9"],
        ["n = 3, pipes = [[2,1,9],[2,3,1]]"],
        lambda n, pipes: (
            len(pipes) == n - 1
            and components(range(1, n + 1), pipes) == 1
            and within([weight for _, _, weight in pipes], 1, 9)
        ),
    ),
    "a simple connected graph": (
        "int n, vector<vector<int>> links",
        "Return the number of bridges.",
        [
            *("2 <= n <= 60", "n - 1 <= links.length <= min(300, n * (n - 1) / 2)", "links[i] == [a_i, b_i]"),
            *("0 <= a_i, b_i < n", "a_i != b_i", "There are no repeated links.", "The graph is connected."),
        ],
        ["n = 3, links = [[0,1],[2,1],[0,2]]"],
        lambda n, links: (
            len(links) <= 300
            and components(range(n), links) == 1
            and all(a != b for a, b in links)
            and unique(list(map(frozenset, links)))
        ),
    ),
    "a directed graph without cycles": (
        "int n, vector<vector<int>> steps",
        "Return the longest chain of steps.",
        [
            *("1 <= n <= 40", "0 <= steps.length <= 200", "steps[i].length == 2", "0 <= steps[i][j] <= n - 1"),
            "The given graph is a directed acyclic graph.",
        ],
        ["n = 3, steps = [[2,0],[0,1]]"],
        lambda n, steps: all(within(step, 0, n - 1) for step in steps) and not has_cycle(steps),
    ),
    "a search tree": (
        "TreeNode* root, int k",
        "Given the root of a binary search tree, return its kth largest value.",
        ["The number of nodes in the tree is n.", "1 <= k <= n <= 300", "0 <= Node.val <= 400"],
        ["root = [5,2,9,null,3], k = 2"],
        lambda root, k: (
            left_to_right(root) == sorted(set(root) - {None})
            and within(left_to_right(root), 0, 400)
            and 1 <= k <= len(left_to_right(root)) <= 300
        ),
    ),
    "a linked list that may be empty": (
        "ListNode* head",
        "Return the number of runs.",
        [
            *("The number of nodes in the list is in the range [0, 50].", "-3 <= Node.val <= 3"),
            "The list is guaranteed to be sorted in ascending order.",
        ],
        ["head = [-1,2,2]"],
        lambda head: len(head) <= 50 and within(head, -3, 3) and head == sorted(head),
    ),
    "a number that a total bounds": (
        "vector<int> jars, long long wanted",
        "Return the fewest jars to open.",
        ["1 <= jars.length <= 100", "1 <= jars[i] <= 10^9", "1 <= wanted <= sum(jars)"],
        ["jars = [3,9], wanted = 10"],
        lambda jars, wanted: within(jars, 1, 10**9) and within([wanted], 1, sum(jars)),
    ),
}
SEEDS = (11, 12, 13)


def generated(name, seed=11):
    return inputs_for(constrained_problem(*PROBLEMS[name][:4], frontend_id=seed), Hints())


class ValidityTest(unittest.TestCase):
    def test_every_input_satisfies_its_constraints(self):
        for name, (*_, is_valid) in PROBLEMS.items():
            for seed in SEEDS:
                with self.subTest(name, seed=seed):
                    inputs = generated(name, seed)
                    self.assertGreaterEqual(len(inputs.small), 25)
                    self.assertEqual(len(inputs.large), 2)
                    self.assertEqual([each for each in (*inputs.small, *inputs.large) if not is_valid(*each)], [])
                    self.assertTrue(unique(list(map(json.dumps, inputs.small))))


class VarietyTest(unittest.TestCase):
    def test_small_inputs_start_with_the_smallest_and_hold_ties_and_both_ends(self):
        small = generated("ranges and a relation").small
        self.assertEqual(len(small[0][0]), 1)
        self.assertTrue(any(len(marks) > 3 and not unique(marks) for marks, _ in small))
        self.assertLessEqual({-(2**31), 0, 2**31 - 1}, {mark for marks, _ in small for mark in marks})

    def test_the_empty_list_is_tried_where_it_is_allowed(self):
        self.assertEqual(generated("a linked list that may be empty").small[0], ([],))

    def test_a_property_is_kept_only_for_the_argument_that_has_it(self):
        small = generated("order and distinctness promised by the statement alone").small
        self.assertTrue(any(calls != sorted(calls) for _, calls in small))

    def test_large_inputs_reach_the_limit(self):
        self.assertEqual([len(marks) for marks, _ in generated("ranges and a relation").large], [500, 500])

    def test_large_inputs_are_capped(self):
        constraints = ["1 <= a.length, a[i].length <= 5000", "0 <= a[i][j] <= 9"]
        problem = constrained_problem("vector<vector<int>> a", "Return the sum.", constraints, ["a = [[1]]"])
        for arguments in inputs_for(problem, Hints()).large:
            self.assertTrue(MOST_VALUES / 2 < count_values(arguments) <= MOST_VALUES)

    def test_there_are_no_large_inputs_where_the_small_ones_cover_all(self):
        inputs = inputs_for(constrained_problem("int n", "Return n.", ["1 <= n <= 5"], ["n = 1"]), Hints())
        self.assertEqual((inputs.small, inputs.large), (((2,), (3,), (4,), (5,)), ()))


class StabilityTest(unittest.TestCase):
    def test_inputs_are_the_same_on_every_machine(self):
        """Stored cases name their large inputs by index. A change here voids every library's votes."""
        drawn = [(inputs.small, inputs.large) for inputs in map(generated, PROBLEMS)]
        self.assertEqual(digest(json.dumps(drawn)), "facb06f06847ee7d94b3")
