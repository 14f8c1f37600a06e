"""What is read out of constraints and statements, and which problems are refused."""

import string
import unittest

from lcgen.cases.reader.alphabets import characters
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.reader.hints import Hints
from lcgen.cases.reader.inputs import inputs_for
from lcgen.cases.reader.reading import domain_of
from lcgen.cases.reader.scope import Unreadable
from tests.support.constrained import constrained_problem

LIMITS = ["1 <= a.length <= 50", "0 <= a[i] <= 99"]


def array_problem(statement="Return the sum.", constraints=LIMITS, example="a = [3,1,3]"):
    return constrained_problem("vector<int> a", statement, constraints, [example])


class RefusalTest(unittest.TestCase):
    def assert_refused(self, problem, reason):
        with self.assertRaises(NotUnderstood) as caught:
            inputs_for(problem, Hints())
        self.assertIn(reason, str(caught.exception))

    def test_a_constraint_that_is_not_understood_is_quoted(self):
        for line in (
            "Every number but one occurs twice.",
            "a is sorted and then rotated.",
            "a[i] != a[j]",
            "1 <= a[i] <= q",
            "a[i] <= 50,000",
            "a[i] <= 2n - 1",
            "a[i] <= exit(3)",
            "a[i] <= " + "(" * 400 + "9" + ")" * 400,
        ):
            with self.subTest(line[:40]):
                self.assert_refused(array_problem(constraints=[*LIMITS, line]), f'the constraint "{line}"')

    def test_a_promise_that_is_not_understood_is_quoted(self):
        for sentence in (
            "It is guaranteed that some pair adds up to ten.",
            "You may assume that there is one peak.",
            "The input is generated such that the walk ends.",
            "You are given a valid schedule a.",
            "You are given an array a in which exactly one number is odd.",
            "You are given an array a that was sorted before it was cut in two.",
        ):
            with self.subTest(sentence):
                self.assert_refused(array_problem(f"{sentence} Return the sum."), sentence)

    def test_words_about_the_answer_promise_nothing(self):
        for statement in (
            "Given an array a, return the number of distinct valid pairs, sorted.",
            "Return the product. The test cases are generated so that the answer fits in a 32-bit integer.",
            "Return the winner's score, assuming both players play optimally.",
        ):
            with self.subTest(statement):
                self.assertTrue(domain_of(array_problem(statement), Hints()).admits([[5, 5, 2]]))

    def test_examples_must_satisfy_the_constraints(self):
        self.assert_refused(array_problem(example="a = [100]"), 'an example breaks the constraint "0 <= a[i] <= 99"')
        self.assert_refused(array_problem(constraints=[*LIMITS, "All the values of a are unique."]), "are unique")

    def test_nothing_may_be_left_open(self):
        self.assert_refused(array_problem(constraints=LIMITS[:1]), "do not limit a[i]")
        self.assert_refused(array_problem(constraints=LIMITS[1:]), "do not limit a.length")
        text = constrained_problem("string s", "Return its length.", ["1 <= s.length <= 9"], ['s = "ab"'])
        self.assert_refused(text, "which characters s may hold")

    def test_a_damaged_statement_names_the_cure(self):
        self.assert_refused(array_problem("The array obeys these rules:\nReturn the sum."), "lcgen dataset restore")

    def test_a_flattened_subscript_is_not_taken_for_a_sum(self):
        constraints = ["1 <= a.length <= 9", "0 <= hi <= 9", "0 <= ti < ti+1 <= 99"]
        problem = constrained_problem("vector<vector<int>> a", "a[i] = [ti, hi].", constraints, ["a = [[1,2]]"])
        self.assert_refused(problem, "ti < ti+1")

    def test_other_types_are_named(self):
        problem = constrained_problem("Node* x", "Return its floor.", ["0 <= x <= 9"], ["x = 0.5"])
        self.assert_refused(problem, "x, whose type is other")


class ValidatorTest(unittest.TestCase):
    def test_each_kind_of_fact_rejects_what_breaks_it(self):
        edges = ["1 <= n <= 9", "0 <= e.length <= 9", "e[i] = [u_i, v_i]", "0 <= u_i, v_i < n"]
        graph = "int n, vector<vector<int>> e", "n = 3, e = [[1,0],[1,2]]"
        array, tree = ("vector<int> a", "a = [1,2,3]"), ("TreeNode* root", "root = [2,1,3]")
        words = "vector<string> w", 'w = ["ab","c"]'
        for (parameters, example), constraints, good, bad in (
            (array, ["sum(a) <= 7"], [[3, 4]], [[4, 4]]),
            (array, ["a.length is odd."], [[4]], [[4, 4]]),
            (array, ["a is sorted in non-decreasing order."], [[4, 4]], [[4, 3]]),
            (array, ["a is sorted in non-descending order."], [[4, 4]], [[4, 3]]),
            (array, ["a[i] <= 2 × 10^1"], [[20]], [[21]]),
            (array, ["a contains every integer from 1 to n exactly once"], [[2, 1]], [[3, 1]]),
            (array, ["a contains all distinct values."], [[2, 1]], [[2, 2]]),
            (array, ["The initial set of a contains no duplicates."], [[2, 1]], [[2, 2]]),
            (words, ["The total length of all strings in w does not exceed 3."], [["a", "bc"]], [["ab", "cd"]]),
            (words, ["w[i] consists of lowercase English letters between 'a' and 'c'."], [["cab"]], [["d"]]),
            (graph, [*edges, "[u_i, v_i] != [u_j, v_j]"], [3, [[0, 1], [0, 2]]], [3, [[0, 1], [0, 1]]]),
            (graph, [*edges, "v_i = 0 or v_i = 2"], [3, [[1, 2], [2, 0]]], [3, [[1, 2], [0, 1]]]),
            (array, ["a is strictly increasing."], [[4, 5]], [[4, 4]]),
            (array, ["a is a permutation of the integers from 1 to n."], [[2, 1]], [[3, 1]]),
            (tree, ["root is a valid binary search tree."], [[5, 2, None, None, 4]], [[5, 2, None, None, 6]]),
            (graph, [*edges, "e represents a valid tree."], [2, [[0, 1]]], [4, [[0, 1], [1, 2], [2, 0]]]),
            (graph, [*edges, "There are no repeated edges."], [3, [[0, 1], [0, 2]]], [3, [[0, 1], [1, 0]]]),
            (graph, [*edges, "The graph is a DAG."], [3, [[0, 1], [1, 2]]], [3, [[0, 1], [1, 2], [2, 0]]]),
        ):
            with self.subTest(constraints[-1]):
                domain = domain_of(constrained_problem(parameters, "Return a number.", constraints, [example]), Hints())
                self.assertEqual((domain.admits(good), domain.admits(bad)), (True, False))

    def test_lengths_that_match_in_every_example_stay_matched(self):
        def admits_unequal(*examples):
            problem = constrained_problem("vector<int> a, vector<int> b", "Return a number.", [], examples)
            return domain_of(problem, Hints()).admits([[1], [1, 2]])

        self.assertFalse(admits_unequal("a = [1], b = [2]", "a = [1,1], b = [2,2]"))
        self.assertTrue(admits_unequal("a = [1], b = [2]", "a = [1,1], b = [2]"))


class AlphabetTest(unittest.TestCase):
    def test_phrases(self):
        for phrase, expected in {
            "only lowercase English letters": string.ascii_lowercase,
            "lower and upper case English letters, digits, and '_'": string.ascii_letters + string.digits + "_",
            "digits from '2' to '5'": "2345",
            "lowercase English letters from 'a' to 'c'": "abc",
            "the digits 0 and 1": "01",
            "uppercase English letters and spaces ' '": string.ascii_uppercase + " ",
            "parentheses only '()[]'": "()[]",
        }.items():
            with self.subTest(phrase):
                self.assertCountEqual(characters(phrase), expected)

    def test_an_unknown_word_makes_a_phrase_unreadable(self):
        for phrase in ("distinct lowercase English letters", "lowercase letters and exactly one '*'", "letters"):
            with self.subTest(phrase), self.assertRaises(Unreadable):
                characters(phrase)
