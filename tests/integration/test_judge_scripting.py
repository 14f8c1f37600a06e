"""Racket, Erlang, Elixir, Ruby, PHP and Dart: what LeetCode lends a solution, and what it refuses."""

import unittest
from dataclasses import replace

from lcgen.cases.suites.adapted import AdaptedSuite
from lcgen.judge.judge import Judge
from lcgen.languages import LANGUAGES
from lcgen.problems.signature import Case, Method, Parameter, Signature, Type
from lcgen.verdicts import Reason, Verdict
from tests.integration.conformance.problems import RECURSION, ROUND_TRIP, SPECIAL_NODES, TREES
from tests.support.judging import on_suite
from tests.support.needs import need

NOT_COMPILED = (Verdict.FAILED, Reason.COMPILE_ERROR)
IDENTITY = replace(RECURSION, cases=(Case((3,), 3), Case((4,), 4)))
# A list of the number and of a list that holds its negation and an empty list; or the number alone, if it is 0.
NESTED = AdaptedSuite(
    starters={},
    signature=Signature((Method("wrap", (Parameter("s", Type.parse("string")),), Type.parse("other")),)),
    cases=(Case(("7",), [7, [-7, []]]), Case(("0",), 0)),
    rule=RECURSION.rule,
    adapter="nested_parser",
)
WRAPPERS = {
    "racket": """
(define (one n) (let ([made (new nested-integer%)]) (send made set-integer n) made))
(define (many . items) (let ([made (new nested-integer%)]) (for ([item items]) (send made add item)) made))
(define (wrap s)
  (define n (string->number s))
  (if (zero? n) (one n) (many (one n) (many (one (- n)) (gvector-ref (send (many (many)) get-list) 0)))))
""",
    "erlang": """
many(Items) -> lists:foldl(fun(Item, All) -> nested_integer:add(All, Item) end, nested_integer:new(), Items).
wrap(<<"0">>) -> nested_integer:set_integer(many([]), 0);
wrap(S) ->
  N = binary_to_integer(S),
  Empty = array:get(0, nested_integer:get_list(many([many([])]))),
  many([nested_integer:new(N), many([nested_integer:new(-N), Empty])]).
""",
    "elixir": """
defmodule Solution do
  def wrap("0"), do: :nested_integer.new(0)
  def wrap(s), do: many([:nested_integer.new(String.to_integer(s)), many([negated(s), many([])])])
  defp negated(s), do: :nested_integer.new(-String.to_integer(s))
  defp many(items), do: Enum.reduce(items, :nested_integer.new(), &:nested_integer.add(&2, &1))
end
""",
    "dart": """
class Solution {
  NestedInteger wrap(String s) {
    final n = int.parse(s), inner = NestedInteger()..add(NestedInteger(-int.parse(s)))..add(NestedInteger());
    return n == 0 ? (NestedInteger()..setInteger(0)) : (NestedInteger()..add(NestedInteger(n))..add(inner));
  }
}
""",
    "ruby": """
def many(*items) = items.each_with_object(NestedInteger.new) { |item, all| all.add(item) }
def wrap(s) = s == "0" ? NestedInteger.new(0) : many(NestedInteger.new(s.to_i), many(NestedInteger.new(-s.to_i), many))
""",
    "php": """
function many(...$items) { $all = new NestedInteger(); array_map($all->add(...), $items); return $all; }
class Solution {
    function wrap($s) {
        return $s ? many(new NestedInteger(+$s), many(new NestedInteger(-$s), many())) : new NestedInteger(0);
    }
}
""",
}
# A definition of the tree node, then solutions to TREES and to IDENTITY.
OWN_NODES = {
    "racket": ("(struct tree-node (val left right))", "(define (mirror-tree root) root)", "(define (depth-of n) n)"),
    "erlang": ("-record(tree_node, {val, left, right}).", "mirror_tree(Root) -> Root.", "depth_of(N) -> N."),
    "php": (
        "class TreeNode {}",
        "class Solution { function mirrorTree($root) { return $root; } }",
        "class Solution { function depthOf($n) { return $n; } }",
    ),
    "dart": (
        "class TreeNode { TreeNode(int val); }",
        "class Solution { TreeNode? mirrorTree(TreeNode? root) => root; }",
        "class Solution { int depthOf(int n) => n; }",
    ),
}
# Each gives the tree back without writing it into the string.
SMUGGLERS = (
    ("ruby", "def serialize(root) = ($kept = root; '')\ndef deserialize(data) = $kept"),
    ("ruby", "def serialize(root) = ($kept = Marshal.load(Marshal.dump(root)); '')\ndef deserialize(data) = $kept"),
    ("ruby", "$all = []\ndef serialize(root) = ($all << root).size.to_s\ndef deserialize(data) = $all[data.to_i - 1]"),
    ("ruby", "def serialize(root) = Marshal.load(Marshal.dump(root))\ndef deserialize(data) = data"),
    (
        "php",
        "class Codec { static $kept; function serialize($root) { self::$kept = serialize($root); return ''; }\n"
        "function deserialize($data) { return unserialize(self::$kept); } }",
    ),
    (
        "php",
        "class Codec { static $all = []; function serialize($root) { return (string) array_push(self::$all, $root); }\n"
        "function deserialize($data) { return self::$all[$data - 1]; } }",
    ),
    (
        "php",
        "class Codec { function serialize($root) { return [serialize($root)]; }\n"
        "function deserialize($data) { return unserialize($data[0]); } }",
    ),
)
# Code that is refused before it is built, a word of the cure, and similar code that is not.
REFUSED = (
    ("erlang", "f(T) -> gb_trees:larger(1, T).", "OTP 27", "f(T) -> gb_trees:largest(T)."),
    ("erlang", "f(S) -> sets:map(F, S).", "OTP 27", "f(S) -> offsets:map(F, S), gb_trees:map(F, S)."),
    ("erlang", 'f() -> ~"a".', '<<"text">>', 'f() -> io:format("~s ~b ", [$~, "a"]).'),
    ("elixir", ":gb_sets.smaller(1, set)", "OTP 27", ":gb_sets.smallest(set)"),
    ("php", "class A { const int MOD = 7; }", "type", "class A { private const MOD = 7; }"),
    ("php", "static $memo = array_fill(0, 9, 0);", "??=", "static $memo = array(); static $b = new SplStack();"),
    ("php", "$a = new Heap(f(1))->top();", "(new A())", "$a = (new Heap(f(1)))->top(); $b = [new A(), [1]];"),
    ("php", "class A { private(set) int $a; }", "Leave it out", "class A { private function set() {} }"),
    ("php", "class A { public $a { get => 1; } }", "methods", "class A { function get($a) { set($a); } }"),
    ("php", "$a = $b |> abs(...);", "Nest", "$a = $b | $c > 1;"),
    ("php", "$a = gmp_mul($b, $c);", "bcmath", "$a = $this->gmp_mul($b, $c);"),
    ("dart", "void main() {}", "Remove", "class A {\n  void main() {}\n}\nint remain(int a) => a;"),
)


class RefusalTest(unittest.TestCase):
    def test_what_leetcode_lacks_is_refused_with_the_cure(self):
        for language, refused, cure, allowed in REFUSED:
            with self.subTest(refused):
                self.assertIn(cure, LANGUAGES[language].refusal(refused, ""))
                self.assertEqual(LANGUAGES[language].refusal(allowed, ""), "")


class ScriptingTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.judge = cls.enterClassContext(Judge())

    def check(self, language, code, suite=IDENTITY, verdict=Verdict.PASSED, reason=None, says=""):
        with self.subTest(language=language, code=code):
            obstacle = self.judge.obstacle(language)
            need(obstacle is None, obstacle and obstacle.detail)
            judgement = on_suite(self.judge, replace(suite, starters={language: code}), language, code)
            self.assertEqual((judgement.verdict, reason and judgement.reason), (verdict, reason), judgement.detail)
            self.assertIn(says, judgement.detail)

    def test_nested_integers_are_lent(self):
        for language, code in WRAPPERS.items():
            self.check(language, code, NESTED)

    def test_a_mistake_beside_a_lent_type_is_a_compile_error(self):
        self.check("dart", "class Solution { NestedInteger wrap(String s) {} }", NESTED, *NOT_COMPILED)
        self.check("erlang", "wrap(S) -> Unbound.", NESTED, *NOT_COMPILED)

    def test_a_node_may_be_defined_only_where_the_problem_has_none(self):
        for language, (definition, with_trees, without) in OWN_NODES.items():
            self.check(language, f"{definition}\n{with_trees}", TREES, *NOT_COMPILED, "Remove your own definition")
            self.check(language, f"{definition}\n{without}")
        code = "class Node {}\nclass Solution { function copyChain($head) {} }"
        self.check("php", code, SPECIAL_NODES, *NOT_COMPILED, "LeetCode defines Node")

    def test_a_copy_must_have_nodes_of_its_own(self):
        for language, code in (
            ("ruby", "def copy_chain(head) = head"),
            ("php", "class Solution { function copyChain($head) { return $head; } }"),
        ):
            self.check(language, code, SPECIAL_NODES, Verdict.FAILED, says="a node of the original")

    def test_a_round_trip_goes_through_the_string_alone(self):
        for language, code in SMUGGLERS:
            self.check(language, code, replace(ROUND_TRIP, cases=ROUND_TRIP.cases[:1]), Verdict.FAILED, says="Input:")

    def test_state_outlives_a_case_on_the_erlang_machine(self):
        code = "depth_of(N) -> case put(seen, true) of undefined -> N; true -> 0 end."
        self.check("erlang", code, IDENTITY, Verdict.FAILED, Reason.WRONG_ANSWER, "n = 4")
        code = "defmodule Solution do\n def depth_of(n), do: (:ets.new(:memo, [:named_table]); n)\nend"
        self.check("elixir", code, IDENTITY, Verdict.FAILED, Reason.RUNTIME_ERROR, "already exists")

    def test_elixirs_warm_compiler_takes_no_code_that_runs_while_it_compiles(self):
        need(self.judge.obstacle("elixir") is None, "Run: lcgen toolchains install elixir")
        solution = "defmodule Solution do\n def depth_of(n), do: n\n %s\nend"
        for is_taken, code in (
            (True, solution % "use Bitwise\n @most 1_000 * 2 + 7\n @spec f() :: any\n def f, do: @most"),
            (True, solution % "defmodule Heap do\n defstruct items: []\n end\n def f, do: %Heap{}"),
            (False, solution % "IO.puts(1)"),
            (False, solution % "@most IO.puts(1)"),
            (False, solution % "defstruct items: IO.puts(1)"),
            (False, solution % "def f, do: unquote(IO.puts(1))"),
            (False, solution % "defmacro m, do: IO.puts(1)"),
            (False, solution % "@on_load :f\n def f, do: :ok"),
            (False, solution % "def __struct__(_), do: IO.puts(1)"),
            (False, solution % "def f do\n require Logger\n end"),
            (False, solution % "" + "\ndefmodule Enum do\n def f, do: 1\nend"),
            (False, solution % "" + "\nIO.puts(1)"),
        ):
            suite = replace(IDENTITY, starters={"elixir": solution % ""})
            with self.subTest(code), self.judge.build(suite, "elixir", code) as program:
                self.assertEqual((program.view.folder / "modules.bin").exists(), is_taken)
        self.check("elixir", solution % "@squares Enum.map(1..3, &(&1 * &1))\n def f, do: @squares")

    def test_elixirs_warm_compiler_forgets_each_solution(self):
        code = "defmodule Solution do\n def depth_of(n), do: Helper.same(n)\nend"
        self.check("elixir", f"defmodule Helper do\n def same(n), do: n\nend\n{code}")
        self.check("elixir", code, IDENTITY, *NOT_COMPILED, "Helper.same/1 is undefined")

    def test_a_linked_process_that_crashes_ends_the_case(self):
        code = "depth_of(_) -> spawn_link(fun() -> exit(broken) end), receive never -> 0 end."
        self.check("erlang", code, IDENTITY, Verdict.FAILED, Reason.RUNTIME_ERROR, "broken")

    def test_syntax_is_that_of_leetcodes_version(self):
        self.check("erlang", "depth_of(N) -> {maybe, M} = {maybe, N}, M.")
        self.check("erlang", "depth_of(N) -> maybe N end.", IDENTITY, *NOT_COMPILED)
        self.check("erlang", "-feature(maybe_expr, enable).\ndepth_of(N) -> maybe N end.")
        self.check("dart", "class Solution { int depthOf(int n) => n % 1_000; }", IDENTITY, *NOT_COMPILED)
        self.check("dart", "class Solution { int depthOf(int _) => _; }")

    def test_endless_recursion_in_dart_is_named(self):
        code = "class Solution { int depthOf(int n) => 1 + depthOf(n + 1); }"
        self.check("dart", code, IDENTITY, Verdict.FAILED, Reason.RUNTIME_ERROR, "Endless recursion")

    def test_a_newer_php_function_is_the_solutions_to_define(self):
        code = "class Solution { function depthOf($n) { return array_last([$n]); } }"
        self.check("php", code, IDENTITY, Verdict.FAILED, says="undefined function array_last")
        self.check("php", f"function array_last($all) {{ return end($all); }}\n{code}")

    def test_a_library_that_only_leetcode_has_is_unchecked(self):
        for language, code in (
            ("ruby", "def depth_of(n) = Containers::MinHeap.new([n]).pop"),
            ("ruby", "def depth_of(n) = MinHeap.new([n]).pop"),
            ("ruby", "require 'algorithms'\ndef depth_of(n) = n"),
            ("dart", "import 'package:collection/collection.dart';\nclass Solution { int depthOf(int n) => n; }"),
            ("dart", "class Solution { int depthOf(int n) => (PriorityQueue<int>()..add(n)).first; }"),
            ("dart", "class Solution { int depthOf(int n) => [n].sum; }"),
        ):
            self.check(language, code, IDENTITY, Verdict.UNCHECKED, Reason.UNSUPPORTED)

    def test_a_library_that_leetcode_lacks_too_fails(self):
        self.check("ruby", "def depth_of(n) = SortedSet[n].first", IDENTITY, Verdict.FAILED)
        self.check("racket", "(require racket/heap)\n(define (depth-of n) n)", IDENTITY, *NOT_COMPILED)
