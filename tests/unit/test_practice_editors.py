"""Which editor opens, what it finds in the draft's folder, and the calls that a case becomes."""

import os
from unittest import mock

from lcgen.cases.suites import suite_for
from lcgen.cases.suites.adapted import AdaptedSuite
from lcgen.errors import LcgenError
from lcgen.practice.editor_choice import Editor, EditorKind, chosen_editor
from lcgen.practice.folders.writing import write_debug_program, write_folder
from lcgen.practice.workspace import opened
from lcgen.problems.signature import Case, Method, Parameter, Signature, Type
from tests.support.practice import PracticeCase
from tests.support.problems import make_problem

STARTERS = {
    "python3": make_problem(11).starters["python3"],
    "golang": "func plus11(n int) int {\n\n}",
    "java": "public class Solution {\n    public int plus11(int n) {\n\n    }\n}",
    "rust": "impl Solution {\n    pub fn plus11(n: i32) -> i32 {\n\n    }\n}\n\n/**\n * Your object is made so.\n */",
}
PROBLEM = make_problem(11, code_snippets=STARTERS)


class ChoiceTest(PracticeCase):
    def chosen(self, named=None, **variables):
        for name in ("nvim", "nano", "code", "my editor"):
            (self.root / name).touch(0o755)
        with mock.patch.dict(os.environ, {"PATH": str(self.root), **variables}, clear=True):
            editor = chosen_editor(named)
        return " ".join([editor.name, *editor.command[1:]])

    def test_the_option_comes_first_then_visual_then_editor_then_neovim(self):
        self.assertEqual(self.chosen("none", VISUAL="code"), "")
        self.assertEqual(self.chosen(VISUAL="code --wait", EDITOR="nano"), "code --wait")
        self.assertEqual(self.chosen(VISUAL="", EDITOR="nano"), "nano")
        self.assertEqual(self.chosen(EDITOR=str(self.root / "my editor")), "my editor")
        self.assertEqual(self.chosen(), "nvim")

    def test_an_editor_that_is_missing_is_named_and_not_passed_over(self):
        for text in ("zed --wait", "'code"):
            self.assertRaisesRegex(LcgenError, r"\$EDITOR names .* not installed", self.chosen, EDITOR=text)

    def test_who_has_a_window(self):
        kinds = {
            EditorKind.NEOVIM: ["/opt/nvim --clean"],
            EditorKind.TERMINAL: ["vim", "nano -w", "hx", "emacs -nw"],
            EditorKind.WINDOW: ["", "code", "subl -w", "pycharm.sh", "gvim -f", "emacs", "unknown --wait"],
        }
        with mock.patch.dict(os.environ, DISPLAY=":9"):
            for kind, commands in kinds.items():
                self.assertEqual({Editor(tuple(each.split())).kind for each in commands}, {kind})


class FolderFilesTest(PracticeCase):
    def test_what_an_editor_needs_is_no_code_of_the_user_s_and_leaves_with_the_draft(self):
        for language in STARTERS:
            with self.subTest(language), opened(PROBLEM, language) as workspace:
                for _ in range(2):
                    workspace.ready_for_editor(shows_one_file=True)
                    write_folder(workspace.folder, suite_for(PROBLEM), language)
                self.assertTrue(workspace.is_untouched)
                self.assertNotRegex(workspace.solution.read_text(), r"public class|/\*\*|(?s:package.*package)")
                self.assertEqual((workspace.close(recorded=""), workspace.folder.exists()), ([], False))

    def test_the_judge_gets_no_header_and_the_editor_s_line_numbers(self):
        with opened(PROBLEM, "golang") as workspace:
            workspace.solution.write_text("func mine() {}\n")
            workspace.ready_for_editor(shows_one_file=False)
            self.assertEqual(workspace.solution.read_text(), "package main\n\nfunc mine() {}\n")
            self.assertEqual((workspace.code(), workspace.is_untouched), ("\n\nfunc mine() {}", False))
            self.assertEqual(workspace.close(recorded="func mine() {}"), [])

    def test_the_user_s_own_files_are_neither_replaced_nor_removed(self):
        suite = suite_for(PROBLEM)
        with opened(PROBLEM, "rust") as workspace:
            mine = [workspace.folder / name for name in ("Cargo.lock", "Cargo.toml", "debug.rs")]
            for path in mine:
                path.write_text("mine")
            write_folder(workspace.folder, suite, "rust")
            self.assertIsNone(write_debug_program(workspace.folder, suite, "rust", suite.cases[0]))
            workspace.close(recorded="")
        self.assertEqual({path: path.read_text() for path in workspace.folder.iterdir()}, dict.fromkeys(mine, "mine"))


class DebugProgramTest(PracticeCase):
    def program(self, adapter, parameters, *arguments):
        method = Method("solve", tuple(Parameter(name, Type.parse("other")) for name in parameters), Type.parse("int"))
        starter = f"class Solution:\n    def solve(self, {', '.join(parameters)}):"
        given = {"starters": {"python3": starter}, "cases": (), "rule": suite_for(PROBLEM).rule, "adapter": adapter}
        suite = AdaptedSuite(signature=Signature((method,)), **given)
        path = write_debug_program(self.root, suite, "python3", Case(arguments, 0))
        return path and path.read_text().partition("Solution\n\n")[2].partition("\nsubject")[0].splitlines()

    def test_leetcode_s_notations_become_linked_nodes(self):
        for given, lines in {
            ("has_cycle", ("head",), (4, 5), 1): ["nodes = lcList((4, 5))", "head = lcJoin(nodes, lcAt(nodes, 1))"],
            ("intersection", ("a", "b"), 8, (1, 8), (2, 3, 8), 1, 2): [
                "a = lcList((1, 8))",
                "b = lcJoin(lcList((2, 3)), lcAt(a, 1))",
            ],
            ("delete_node", ("node",), (4, 5), 5): ["head = lcList((4, 5))", "node = lcAt(head, 1)"],
            ("common_ancestor", ("root", "p", "q"), (2, 1), 1, 2): [
                "root = lcTree((2, 1))",
                "p = lcFind(root, 1)",
                "q = lcFind(root, 2)",
            ],
            ("next_pointers", ("root",), (1, None, 2, 3)): [
                "root = lcNodes([[1, -1, 1, -1], [2, 2, -1, -1], [3, -1, -1, -1]])"
            ],
            ("clone_graph", ("node",), ((2,), (1,))): ["node = lcNodes([[1, 1], [2, 0]])"],
            ("random_list", ("head",), ((7, None), (8, 0))): ["head = lcNodes([[7, 1, -1], [8, -1, 0]])"],
            ("multilevel_list", ("head",), (1, 2, None, 3)): [
                "head = lcNodes([[1, -1, 1, 2], [2, 0, -1, -1], [3, -1, -1, -1]])"
            ],
        }.items():
            self.assertEqual(self.program(*given), lines)

    def test_there_is_none_for_a_large_case_or_an_api_of_the_judge_s(self):
        self.assertIsNone(self.program("has_cycle", ("head",), list(range(5000)), 0))
        self.assertIsNone(self.program("mountain_array", ("target", "array"), [1, 2, 1], 2))
