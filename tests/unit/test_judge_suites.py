"""How cases are sent to a driver, and how its lines and endings are read. Runs no solution."""

import importlib
import unittest

from lcgen.cases.by_id import all_entries
from lcgen.cases.suites import suite_for
from lcgen.cases.suites.adapted import AdaptedSuite
from lcgen.judge.messages import compile_failure, run_failure, shortened
from lcgen.judge.process import Limits, ProcessEnd
from lcgen.languages.job import ALL_ADAPTERS, Job
from lcgen.languages.python3.driver import __main__ as python_driver
from lcgen.languages.toolchain import toolchain_of
from lcgen.problems.signature import Case
from lcgen.verdicts import Reason
from tests.integration.conformance.problems import DESIGN, NESTED, NUMBERS, PREFIX, TREES
from tests.support.problems import make_problem


def adapted(adapter):
    return AdaptedSuite(starters={}, signature=None, cases=(), rule=NUMBERS.rule, adapter=adapter)


class AnswerTest(unittest.TestCase):
    def test_nothing_is_an_empty_list_at_any_depth(self):
        self.assertEqual(NESTED.answer(None, [None]), [])
        self.assertEqual(NESTED.answer(None, [[None, [1]]]), [[], [1]])
        self.assertIsNone(NUMBERS.answer(None, [None]))

    def test_a_tree_loses_its_trailing_gaps(self):
        self.assertEqual(TREES.answer(None, [[1, None, 0, None, None]]), [1, None, 0])

    def test_a_prefix_needs_a_possible_length(self):
        self.assertEqual(PREFIX.answer(None, [1, [4, 5]]), [4])
        for length in (3, -1, None, True):
            self.assertIn("impossible length", PREFIX.answer(None, [length, [4, 5]]))

    def test_a_design_case_goes_by_index_and_comes_back_by_call(self):
        case = Case((["RunningTally", "add", "total"], [[1], [2], []]), [None, None, 3])
        self.assertEqual(DESIGN.request(case), [[1], [[0, [2]], [1, []]]])
        self.assertEqual(DESIGN.answer(case, ["junk from a void method", 4]), [None, None, 4])
        self.assertIn("index 2: total() gave 4", DESIGN.hint(case, [None, None, 4]))

    def test_a_problem_with_an_unknown_type_is_never_called(self):
        starter = "class Solution {\npublic:\n    int plus7(Gadget* n) {\n    }\n};"
        self.assertNotIn(suite_for(make_problem(7, code_snippets={"cpp": starter})).adapter, {None, *ALL_ADAPTERS})


class AdapterTest(unittest.TestCase):
    def test_the_entries_and_the_model_driver_name_the_same_adapters(self):
        self.assertEqual({entry.adapter for entry in all_entries()} - {None}, ALL_ADAPTERS)
        for module in ("hidden_apis", "special_nodes"):  # They register their adapters.
            importlib.import_module(f"{python_driver.__package__}.{module}")
        self.assertEqual(set(python_driver.ADAPTERS), ALL_ADAPTERS)

    def test_nary_trees_become_rows(self):
        request = adapted("nary_tree").request(Case(([9, None, 8, 7, None, None, 6],), None))
        self.assertEqual(request, [[[9, 1, 2], [8], [7, 3], [6]]])

    def test_multilevel_lists_become_rows(self):
        request = adapted("multilevel_list").request(Case(([9, 8, None, None, 7, 6, None, 5],), None))
        self.assertEqual(request, [[[9, 1, -1], [8, -1, 2], [7, 3, 4], [6, -1, -1], [5, -1, -1]]])

    def test_quad_trees_survive_the_way_there_and_back(self):
        tree = [[0, 1], [1, 0], [0, 1], [1, 1], [1, 0], *[None] * 4, [1, 1], [1, 0], [1, 0], [1, 1]]
        suite = adapted("quad_tree_union")
        preorder = suite.request(Case((tree, tree), None))[0]
        self.assertEqual(preorder[3:7], tree[-4:])
        self.assertEqual(suite.answer(None, [preorder]), tree)


class SpellingTest(unittest.TestCase):
    def test_finds_each_language_s_name(self):
        is_above = DESIGN.signature.methods[2]
        for names, prefix, wanted in (
            (("new", "is_above"), "", "is_above"),
            (("is-above",), "", "is-above"),
            (("tallyCreate", "tallyIsAbove"), "Tally", "tallyIsAbove"),
        ):
            self.assertEqual(Job("", "", names, DESIGN.signature).spelling(is_above, prefix), wanted)


class EndingTest(unittest.TestCase):
    toolchain = toolchain_of("python3")

    def test_a_compiler_that_crashes_or_is_silent_proves_nothing(self):
        for status, output in ((139, "Segmentation fault"), (1, ""), (1, "a.o: No space left on device")):
            judgement = compile_failure(ProcessEnd(status, None, 0, 0, "", output), self.toolchain)
            self.assertEqual(judgement.reason, Reason.JUDGE_FAULT)

    def test_a_silent_crash_is_named_by_its_signal(self):
        self.assertIn("SIGSEGV", run_failure(ProcessEnd(139, None, 0, 0, "", ""), self.toolchain, Limits()).detail)

    def test_messages_are_short_and_cannot_steer_a_terminal(self):
        self.assertEqual(shortened("\x1b[31mred\x1b]0;title\x07", 100), "red]0;title")
        text = shortened("start" + "x" * 10_000 + "end", 100)
        self.assertRegex(text, r"^startx+ \[\.\.\. 9908 more characters \.\.\.\] x+end$")
