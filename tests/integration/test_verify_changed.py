"""`lcgen verify` as the gate of a pull request, and on files and shards, with real git and the real judge."""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.errors import LcgenError
from lcgen.library.record import UnitRecord
from lcgen.library.store import Library
from lcgen.verdicts import Verdict
from tests.support.commands import run_lcgen
from tests.support.git import commit_all, git
from tests.support.judging import need_judge
from tests.support.problems import make_problem, raw_problem, solution, write_dataset

SEVEN, EIGHT, NINE = map(make_problem, (7, 8, 9))


def wrong(number, language):
    return solution(number, language).replace("n + ", "n - ")


class GateTest(unittest.TestCase):
    """The library is a folder within its repository. Problem 7 has an old failure in JavaScript."""

    def setUp(self):
        need_judge("python3", "javascript")
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.top / "a library, 100%"
        write_dataset(self.root, map(raw_problem, (7, 8, 9)))
        self.library = Library(self.root)
        self.library.save(SEVEN, {"python3": solution(7, "python3"), "javascript": wrong(7, "javascript")})
        self.library.save(EIGHT, {"python3": wrong(8, "python3")})
        commit_all(self.top)
        self.enterContext(mock.patch.dict(os.environ, GITHUB_ACTIONS=""))

    def verify(self, *arguments):
        return run_lcgen("verify", *arguments, "--root", self.root)

    def chosen(self, *arguments):
        return self.verify(*arguments, "--dry-run").stdout.split()

    def edit(self, problem, old, new):
        path = self.library.path(problem)
        path.write_text(path.read_text().replace(old, new, 1))

    def test_an_old_failure_in_the_same_file_blocks_nobody(self):
        self.edit(SEVEN, "n + 7", "7 + n")
        result = self.verify("--changed", "HEAD", "--json")
        verdicts = [(each["language"], each["verdict"]) for each in map(json.loads, result.stdout.splitlines())]
        self.assertEqual((result.status, verdicts), (0, [("python3", "passed")]))

    def test_new_code_is_judged_whatever_its_record_claims(self):
        self.verify("--frontend-ids", "7", "--languages", "python3")
        passed = self.library.units(SEVEN)["python3"].record.judgement
        self.library.save(SEVEN, {"python3": wrong(7, "python3")}, {"python3": UnitRecord(judgement=passed)})
        result = self.verify("--changed", "HEAD")
        self.assertEqual((result.status, result.stdout.splitlines()[-1]), (1, "1 solution: 1 failed."))
        self.assertIs(self.library.units(SEVEN)["python3"].record.judgement.verdict, Verdict.FAILED)

    def test_only_the_branch_s_own_code_counts_committed_or_not(self):
        git(self.top, "switch", "--create", "contribution")
        self.edit(SEVEN, "n + 7", "7 + n")
        commit_all(self.top)
        git(self.top, "switch", "main")
        self.edit(EIGHT, "n - ", "n + ")
        commit_all(self.top)
        git(self.top, "switch", "contribution")
        self.library.save(NINE, {"cpp": solution(9, "cpp")})
        self.assertEqual(self.chosen("--changed", "main"), ["0007-plus-7/python3", "0009-plus-9/cpp"])
        self.assertEqual(self.chosen(self.library.path(NINE), "--changed", "main"), ["0009-plus-9/cpp"])

    def test_notes_line_ends_and_a_new_name_are_no_change(self):
        path = self.library.path(SEVEN)
        path.write_text(path.read_text() + "\nA note.\n", "utf-16", newline="\r\n")
        self.library.path(EIGHT).rename(path.with_name("0008-eight-more.md"))
        result = self.verify("--changed", "HEAD")
        self.assertEqual((result.status, result.stdout), (0, "No solution that differs from HEAD was judged.\n"))

    def test_what_cannot_be_judged_is_named_and_a_broken_block_fails(self):
        self.library.path(EIGHT).unlink()
        self.library.path(SEVEN).with_name("5000-unknown.md").write_text("# 5000. Unknown\n")
        self.edit(SEVEN, "# 0007. Plus 7\n", "# 0007. Plus 7\n\n## C++\n\n```cpp\nint a;\n```\n")
        result = self.verify("--changed", "HEAD")
        self.assertEqual(result.status, 0)
        for said in ("8.md:1: warning: The Python3 solution is gone", "unknown.md:1: warning", "only under a heading"):
            self.assertIn(said, result.stderr)
        self.library.path(NINE).write_text("# 0009. Plus 9\n\n## Cpp\n\n```cpp\nint a;\n")
        result = self.verify("--changed", "HEAD")
        self.assertEqual(result.status, 1)
        self.assertIn("9.md:3: error: The section Cpp holds no solution", result.stderr)

    def test_a_change_to_the_cases_of_new_code_is_pointed_out(self):
        self.edit(SEVEN, "n + 7", "7 + n")
        (self.root / ".lcgen/cases").mkdir(parents=True)
        (self.root / ".lcgen/cases/0007-plus-7.own.json").write_text('{"dropped": ["abc"]}')
        self.assertIn("own.json:1: warning: These cases have changed", self.verify("--changed", "HEAD").stderr)

    def test_a_problem_that_could_not_be_stored_does_not_pass(self):
        self.edit(SEVEN, "n + 7", "n - 7")
        with self.library.lock(SEVEN, wait=False):
            self.assertEqual(self.verify("--changed", "HEAD").status, 2)

    def test_github_gets_the_line_and_no_command_from_a_solution(self):
        self.edit(SEVEN, "return n + 7", "raise ValueError('100%\\n::error::forged')")
        self.edit(SEVEN, "n - 7", "n - 77")
        os.environ.update(GITHUB_ACTIONS="true", GITHUB_WORKSPACE=str(self.top))
        stdout = self.verify("--changed", "HEAD").stdout
        token = re.match(r"::stop-commands::(\w+)\n", stdout)[1]
        unheeded, _, heeded = stdout.partition(f"\n::{token}::\n")
        self.assertIn("\n  ::error::forged", unheeded)
        file = "a library%2C 100%25/Leetcode-Easy/0001-0100/0007-plus-7.md"
        found = [re.fullmatch(rf"::error file={file},line=(\d+)::(.*)", line) for line in heeded.splitlines()]
        lines = self.library.path(SEVEN).read_text().splitlines()
        self.assertEqual([lines[int(each[1]) - 1].split()[0] for each in found], ["raise", "/**"])
        self.assertIn("100%25%0A", found[0][2])

    def test_files_folders_and_shards_choose_problems(self):
        eight, both = ["0008-plus-8/python3"], ["0007-plus-7/python3", "0007-plus-7/javascript"]
        self.assertEqual(self.chosen(self.library.path(EIGHT), self.root / "dataset"), eight)
        self.assertEqual(self.chosen(self.root / "Leetcode-Easy/0001-0100/.."), both + eight)
        self.assertEqual([self.chosen("--shard", f"{number}/2") for number in (1, 2)], [both, eight])

    def test_bad_input_names_its_cause(self):
        for arguments, cause in {
            ("--changed", "nowhere"): "git knows no commit 'nowhere'",
            ("--changed=--output=x",): "git knows no commit",
            ("--changed", ""): "--changed is empty",
            (self.root / "absent.md",): "There is no",
            (self.top,): "is not in the library",
            ("--shard", "3/2"): "--shard takes K/N",
        }.items():
            with self.subTest(arguments), self.assertRaisesRegex(LcgenError, cause):
                self.verify(*arguments)
        (self.top / ".git").rename(self.top / "away")
        with mock.patch.dict(os.environ, GIT_CEILING_DIRECTORIES=str(self.top.parent), LC_ALL="C"):
            self.assertRaisesRegex(LcgenError, "not a git repository", self.verify, "--changed", "HEAD")
