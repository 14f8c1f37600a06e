"""What LeetCode offers and refuses in Python, JavaScript and TypeScript, on the real toolchains."""

import unittest
from dataclasses import replace
from pathlib import Path

from lcgen.judge.judge import Judge
from lcgen.verdicts import Reason, Verdict
from tests.integration.conformance.problems import HIDDEN_API, LISTS, NUMBERS, ROUND_TRIP, TREES
from tests.support.judging import need_judge, on_suite

PYTHONS = ("python", "python3")
SCRIPTS = ("javascript", "typescript")
ADD_ALL = "function addAll(nums, bonus) { return nums.reduce((a, b) => a + b, bonus); }"


class JudgedTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        need_judge(*PYTHONS, *SCRIPTS)
        cls.judge = cls.enterClassContext(Judge())

    def assert_judged(self, languages, code, outcome, pattern="", suite=NUMBERS, starter=""):
        for language in languages:
            with self.subTest(language=language, code=code):
                judgement = on_suite(self.judge, replace(suite, starters={language: starter}), language, code)
                self.assertIn(outcome, (judgement.verdict, judgement.reason), judgement.detail)
                self.assertRegex(judgement.detail, f"(?s){pattern}")


def method(name, parameters, result):
    return f"class Solution(object):\n    def {name}(self, {parameters}):\n        return {result}\n"


class PythonTest(JudgedTest):
    def test_sortedcontainers_and_the_modular_pow_are_there(self):
        code = method("addAll", "nums, bonus", "sum(SortedList(nums)) + bonus + pow(3, 4, 81)")
        self.assert_judged(PYTHONS, code, Verdict.PASSED)
        self.assert_judged(PYTHONS, f"from sortedcontainers import SortedList\n{code}", Verdict.PASSED)

    def test_a_module_is_imported_only_for_code_that_can_reach_it(self):
        for result in (
            "sum(nums) + bonus + ('datetime' in sys.modules)",
            "sum(nums) + (lambda: [timedelta(bonus // 9).days for _ in 'x'])()[0] * 9 + bonus % 9",
            "sum(nums) + bonus + eval('time' + 'delta(0).days + math.trunc(0)')",
        ):
            self.assert_judged(PYTHONS, method("addAll", "nums, bonus", result), Verdict.PASSED)

    def test_python_3_is_as_new_as_leetcodes(self):
        code = method("addAll", "nums, bonus", "sum(map(sum, batched(nums, 2))) + heappop_max([bonus])")
        self.assert_judged(["python3"], code, Verdict.PASSED)

    def test_numpy_is_unchecked_and_a_library_that_leetcode_lacks_fails(self):
        self.assert_judged(PYTHONS, "import numpy", Verdict.UNCHECKED)
        self.assert_judged(PYTHONS, "import networkx", Reason.RUNTIME_ERROR)

    def test_a_result_of_the_solutions_own_nodes_is_refused(self):
        own = "class {}(object):\n    def __init__(self, val):\n        self.val = val\n        self.{} = None\n"
        code = own.format("ListNode", "next") + method("lastChain", "chains", "ListNode(4)")
        self.assert_judged(PYTHONS, code, Reason.RUNTIME_ERROR, "Delete the definition of ListNode", LISTS)
        code = own.format("TreeNode", "left = self.right") + method("mirrorTree", "root", "TreeNode(1)")
        self.assert_judged(PYTHONS, code, Reason.RUNTIME_ERROR, "Delete the definition of TreeNode", TREES)

    def test_endless_recursion_shows_the_solutions_line(self):
        code = method("addAll", "nums, bonus", "self.addAll(nums, bonus)")
        self.assert_judged(PYTHONS, code, Reason.RUNTIME_ERROR, "line 3.*maximum recursion depth")


class JavaScriptTest(JudgedTest):
    def test_the_libraries_behave_as_documented(self):
        code = Path(__file__).with_name("library_checks.js").read_text("utf-8")
        self.assert_judged(["javascript"], code, Verdict.PASSED)

    def test_typescript_knows_their_types_with_and_without_an_import(self):
        code = """function addAll(nums: number[], bonus: number): number {
            const queue = new MinPriorityQueue<number[]>((pair) => pair[0]).enqueue([0, bonus]);
            const zero: number = new Stack().push(0).pop();
            return zero + _.sum(new Deque<number>(nums).pushFront(queue.dequeue()[1]).toArray());
        }"""
        imports = 'import _ from "lodash";\nimport { MinPriorityQueue } from "@datastructures-js/priority-queue";\n'
        self.assert_judged(["typescript"], code, Verdict.PASSED)
        self.assert_judged(["typescript"], imports + code, Verdict.PASSED)
        self.assert_judged(["typescript"], code.replace("()[1]", "().element"), Reason.COMPILE_ERROR, "'element'")

    def test_a_library_name_cannot_be_declared_at_the_top_level(self):
        for name, declaration in (
            ("PriorityQueue", "class PriorityQueue {}"),
            ("DoublyLinkedList", "  class DoublyLinkedList {}"),
            ("Queue", 'const { Queue } = require("@datastructures-js/queue");'),
        ):
            message = rf"solution\.[jt]s[:(]2\b.*LeetCode already declares {name}\b.*rename"
            self.assert_judged(SCRIPTS, f"{ADD_ALL}\n{declaration}", Reason.COMPILE_ERROR, message)

    def test_other_names_and_inner_scopes_are_free(self):
        code = f"class Trie {{}}\nclass Node {{}}\nconst _ = 1;\nfunction inner() {{\nclass MinHeap {{}}\n}}\n{ADD_ALL}"
        self.assert_judged(SCRIPTS, code, Verdict.PASSED)

    def test_typescript_cannot_define_a_given_type_again(self):
        for name, starter in (("ListNode", ""), ("TreeNode", ""), ("_Node", "/**\n * class _Node {\n * }\n */")):
            code, message = f"class {name} {{}}\n{ADD_ALL}", rf"\(1,1\).*LeetCode already defines {name}"
            self.assert_judged(["typescript"], code, Reason.COMPILE_ERROR, message, starter=starter)
        self.assert_judged(["typescript"], f"class _Node {{}}\n{ADD_ALL}", Verdict.PASSED)

    def test_what_leetcode_has_and_we_lack_is_unchecked(self):
        for use in ("new LinkedList();", 'require("@datastructures-js/trie");', 'require("lodash/sum");'):
            self.assert_judged(SCRIPTS, f"{use}\n{ADD_ALL}", Verdict.UNCHECKED)
        self.assert_judged(SCRIPTS, f'require("heap-js");\n{ADD_ALL}', Reason.RUNTIME_ERROR, r"'heap-js'\s+at ")

    def test_leetcodes_guess_replaces_a_copy_of_the_starters_empty_one(self):
        code = "var guess = function (num) {};\nfunction findPick(n) { while (guess(n)) n--; return n; }"
        self.assert_judged(["javascript"], code, Verdict.PASSED, suite=HIDDEN_API)

    def test_a_bigint_result_is_refused(self):
        self.assert_judged(SCRIPTS, "const addAll = () => 6n;", Reason.RUNTIME_ERROR, r"Number\(")


class RoundTripTest(JudgedTest):
    def test_the_tree_must_go_through_the_string(self):
        python = (
            "kept = []\nclass Codec:\n    def serialize(self, root):\n        kept.append({0})\n        return {1}\n"
            "    def deserialize(self, data):\n        return {2}\n"
        )
        script = "const kept = [];\nconst serialize = (root) => (kept.push({0}), {1}), deserialize = (data) => {2};"
        for languages, template, parts, reason in (
            (PYTHONS, python, ("root", "str(len(kept) - 1)", "kept[int(data)]"), Reason.WRONG_ANSWER),
            (PYTHONS, python, ("deepcopy(root)", "'tree'", "kept[-1]"), Reason.WRONG_ANSWER),
            (PYTHONS, python, ("root", "deepcopy(root)", "data"), Reason.RUNTIME_ERROR),
            (SCRIPTS, script, ("root", "String(kept.length - 1)", "kept[data]"), Reason.WRONG_ANSWER),
            (SCRIPTS, script, ("structuredClone(root)", "'tree'", "kept.at(-1)"), Reason.WRONG_ANSWER),
            (SCRIPTS, script, ("root", "structuredClone(root)", "data"), Reason.RUNTIME_ERROR),
        ):
            self.assert_judged(languages, template.format(*parts), reason, suite=ROUND_TRIP)


class RacketTest(JudgedTest):
    def test_a_float_is_no_integer(self):
        need_judge("racket")
        code = "(define (add-all nums bonus) (%s (apply + bonus nums)))"
        self.assert_judged(["racket"], code % "values", Verdict.PASSED, starter=code)
        self.assert_judged(
            ["racket"], code % "exact->inexact", Reason.WRONG_ANSWER, "not an exact integer", starter=code
        )
