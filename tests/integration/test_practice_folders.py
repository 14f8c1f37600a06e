"""Real language servers and compilers on a draft's folder, and its debug program."""

import shutil
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

from lcgen.languages import LANGUAGES
from lcgen.practice.folders.marks import remove_files
from lcgen.practice.folders.writing import own_programs, write_debug_program, write_folder
from tests.integration.conformance.problems import CHECKS
from tests.integration.test_conformance import sections
from tests.support import language_tools
from tests.support.needs import need

# What the program for each conformance section's first case prints.
PRINTED = {
    "trees": "Got [1,3,2,null,null,4], expected [1,3,2,null,null,4]",
    "lists": "Got [4,-5,6], expected [4,-5,6]",
    "in_place": 'Got [["a","#"],["#","1"]], expected [["a","#"],["#","1"]]',
    "design": "Got 3999999999, expected 3999999999\nGot true, expected true\n",
    "special_nodes": "the node 5",
    "hidden_api": "Got 4, expected 4",
    "round_trip": "Got [1,null,-2,3], expected [1,null,-2,3]",
    "prefix": "Got 2, expected 2\nGot [3,2",
    "text": '"back\\\\slash!"',
}


class Folders:
    key = ""
    debugged = ()
    """Few where a build is dear."""

    def setUp(self):
        need(own_programs(self.key), f"Run: lcgen toolchains install {self.key}")
        need(language_tools.SERVERS.installed, "Run: python -m tests.support.language_tools")
        home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder, self.env = home / "my drafts" / self.key, language_tools.environment(self.key, home)
        self.solution = self.folder / f"solution.{LANGUAGES[self.key].extension}"

    def write(self, section):
        code = sections(self.key)[section]
        suite = replace(CHECKS[section].suite, starters={self.key: code})
        write_folder(self.folder, suite, self.key)
        write_debug_program(self.folder, suite, self.key, suite.cases[0])
        language_tools.save(code, self.key, self.folder, self.env)

    def test_a_right_solution_gets_no_complaint_and_a_misspelt_name_gets_one(self):
        need(self.key != "cpp" or shutil.which("clangd"), "clangd is not installed")
        self.write("trees")
        with language_tools.checking(self.key, self.folder, self.env) as complaints:
            self.assertEqual(complaints(), [])
            self.solution.write_text(self.solution.read_text().replace("TreeNode", "TreeNod"))
            self.assertRegex("\n".join(complaints()), r"\bTreeNod\b")

    def test_the_debug_program_runs_the_case_and_nothing_of_ours_is_left(self):
        for section in self.debugged:
            with self.subTest(section):
                self.write(section)
                self.assertIn(PRINTED[section], language_tools.run_debug_program(self.key, self.folder, self.env))
        remove_files(self.folder, self.key)
        self.assertEqual(list(self.folder.iterdir()), [self.solution])


class PythonFolderTest(Folders, unittest.TestCase):
    key, debugged = "python3", tuple(PRINTED)


class CppFolderTest(Folders, unittest.TestCase):
    key, debugged = "cpp", ("design", "lists")


class GoFolderTest(Folders, unittest.TestCase):
    key, debugged = "golang", ("trees", "lists", "design", "special_nodes", "hidden_api")


class JavaFolderTest(Folders, unittest.TestCase):
    key, debugged = "java", ("design", "in_place")


class TypeScriptFolderTest(Folders, unittest.TestCase):
    key, debugged = "typescript", ("text", "lists", "design", "special_nodes", "round_trip")


class RustFolderTest(Folders, unittest.TestCase):
    key, debugged = "rust", ("text", "design", "in_place")
