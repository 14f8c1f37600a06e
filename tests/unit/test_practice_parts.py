"""How a case, a formula and a write-up's steps read in a terminal."""

import textwrap
import unittest
from dataclasses import replace

from lcgen.cases.rules import rule_for
from lcgen.cases.suites.tables import TableSuite, table_rule
from lcgen.practice.case_parts import case_parts
from lcgen.practice.formulas import with_plain_formulas
from lcgen.practice.hint_steps import hint_steps
from lcgen.practice.outcome import printed_parts
from lcgen.practice.parts import as_text
from lcgen.problems.signature import Case, Table
from tests.integration.conformance.problems import DESIGN, IN_PLACE, LISTS, NESTED, NUMBERS, TREES
from tests.support.problems import make_problem

WRITE_UP = r"""### Solution 1: Counting

Count up from $\textit{n}$, one step at a time. Stop after eleven steps, since by then the number has grown by enough. Then the secret follows.

The time complexity is $O(n \times \log n)$, and the space complexity is $O(1)$.

### Solution 2: Addition

Add at once, like so:

The time complexity is $O(1)$."""  # noqa: E501


def shown(suite, arguments, *answers, comparison="exact"):
    if suite.signature:
        suite = replace(suite, rule=rule_for(make_problem(11), comparison))
    return as_text(case_parts(suite, Case(arguments, None), dict(zip(("Expected", "Actual"), answers, strict=False))))


class CasePartsTest(unittest.TestCase):
    def assert_ends(self, text, ending):
        self.assertEqual(text[text.rindex("\n\n") + 2 :], textwrap.dedent(ending).strip("\n"))

    def test_trees_stand_side_by_side_with_their_differences_marked(self):
        drawn = """
            root        Expected     Actual
            ┌───1─┐     ┌─1────┐     ┌─1─┐
            2─┐   3     3   ┌──2     3   2─┐
              4             4*             4*"""
        right, wrong = [1, 3, 2, None, None, 4], [1, 3, 2, None, None, None, 4]
        self.assert_ends(shown(TREES, ([1, 2, 3, None, 4],), right, wrong), drawn)

    def test_lists_in_an_array_are_drawn_and_empty_ones_are_not(self):
        drawn = """
            chains[1]     Expected     Actual
            4 → 5         4 → 5*       4"""
        self.assert_ends(shown(LISTS, ([[], [4, 5]],), [4, 5], [4]), drawn)

    def test_a_grid_is_drawn_and_other_rows_are_not(self):
        drawn = """
            grid     Expected     Actual
            a .      a  #*        a  .*
            . 1      #  1         #  1"""
        given, right, wrong = [["a", "."], [".", "1"]], [["a", "#"], ["#", "1"]], [["a", "."], ["#", "1"]]
        self.assert_ends(shown(IN_PLACE, (given, "#"), right, wrong), drawn)
        self.assertNotIn("*", shown(IN_PLACE, (given, "#"), right, wrong, comparison="any-order"))
        self.assertEqual(shown(NESTED, ([[1, 2], [3, 4]],), []), "Input: rows = [[1,2],[3,4]]\nExpected: []")

    def test_an_answer_of_any_shape_can_be_shown(self):
        for suite, given in ((TREES, ([1],)), (LISTS, ([[1]],)), (IN_PLACE, ([["a"]], "#"))):
            for wrong in (None, 7, "text", [None], [[], 1], [[1], None], {"a": 1}, [{"a": 1}], ["a"], [7] * 999):
                self.assertIn("Actual: ", shown(suite, given, [["a"]] if suite is IN_PLACE else [1], wrong))

    def test_a_large_case_is_told_by_its_size(self):
        many = list(range(50_000))
        text = shown(NUMBERS, (many, 3), many, [*many[:40_000], -1])
        self.assertRegex(text, r"^Input: nums has 50,000 items, bonus = 3\. It begins: nums = \[0,1,2,")
        self.assertIn("\nActual: 40,001 items. It begins: [0,1,", text)
        self.assertIn("They first differ at index 40,000: 40000 and -1.", text)
        self.assertLess(len(text), 500)

    def test_a_class_s_calls_end_at_the_wrong_one(self):
        drawn = """
            Calls
            | call            | expected | actual |
            | RunningTally(1) |          |        |
            | total()         | 1        | 0      | *
            and 1 more"""
        calls = (["RunningTally", "total", "total"], [[1], [], []])
        self.assert_ends(shown(DESIGN, calls, [None, 1, 1], [None, 0, 0]), drawn)

    def test_a_table_s_missing_and_spare_rows_are_marked(self):
        def table(*rows):
            return Table("Pets", ("age",), ("int",), tuple((each,) for each in rows))

        suite = TableSuite(starters={}, signature=None, cases=(), rule=table_rule())
        drawn = """
            Pets         Expected      Actual
            | age  |     | age |       | age |
            | null |     | 1   |       | 1.0 |
                         | 2   | *     | 1   | *"""
        self.assertEqual(shown(suite, (table(None),), table(1, 2), table(1.0, 1)), textwrap.dedent(drawn).strip("\n"))

    def test_repeated_prints_are_counted_and_long_ones_cut(self):
        text = as_text(printed_parts("start\n" + "again\n" * 500))
        self.assertEqual(text, "On this input it printed:\nstart\nagain  [and again, many times]")
        self.assertRegex(as_text(printed_parts("\n".join(map(str, range(500))))), r"\n39\n\[\.\.\. and more lines]$")
        self.assertEqual(printed_parts(" \n"), ())


class WriteUpStepsTest(unittest.TestCase):
    def test_the_target_comes_first_and_the_idea_last(self):
        steps = hint_steps(make_problem(11, hints=["Count up."]), WRITE_UP, None)
        target, own, idea = (with_plain_formulas(each.text) for each in steps)
        self.assertRegex(target, r"^There are 2 ways\.\n\n- The time complexity is O\(n × log n\).*\n- .*O\(1\)\.$")
        self.assertEqual(own, "Count up.")
        self.assertRegex(
            idea, r"^\*\*Counting\.\*\* Count up from n, .*enough\.\n\n\*\*Addition\.\*\* Add .* so \.\.\.$"
        )

    def test_without_a_write_up_the_target_is_the_best_known_growth(self):
        self.assertEqual([each.text[-9:] for each in hint_steps(make_problem(11), "", 2)], ["about n²."])
        self.assertEqual(hint_steps(make_problem(11), "", None), ())

    def test_formulas_become_plain_and_lose_nothing(self):
        for tex, plain in (
            (r"$\left\lfloor \frac{\textit{n} + 1}{2} \right\rfloor$", "⌊(n + 1)/2⌋"),
            (r"$a \bmod 10^9 \gt \gcd(b, 2^{i-1})$", "a mod 10⁹ > gcd(b, 2^(i-1))"),
            (r"$$\{x_{1}\} \& \sqrt{n+1} \binom{n}{k}$$", "{x_1} & √(n+1) C(n, k)"),
            ("costs $5 or $6, and `$a$`", "costs $5 or $6, and `$a$`"),
        ):
            self.assertEqual(with_plain_formulas(tex), plain)
        cases = "$$\n\\begin{cases} a*b, & i = 0 \\\\ c*d \\end{cases}\n$$"
        self.assertEqual(with_plain_formulas(f"$a*b$\n{cases}", as_code=True), "`a*b`\n```\na*b, i = 0\nc*d\n```")
