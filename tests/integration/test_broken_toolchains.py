"""A toolchain that loses a file while it is in use, and gets it back. Each is a copy, in a home of the test's own."""

import contextlib
import os
import shutil
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cases.suites import suite_for
from lcgen.judge import bubblewrap
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.judge.selftest import self_test
from lcgen.languages.toolchain import toolchain_of
from lcgen.library.store import Library
from lcgen.oracles.drawn import DrawnInputs
from lcgen.verdicts import Reason, Verdict
from lcgen.verification.verify import verify_problem
from tests.support.judging import need_judge, on_examples, on_suite
from tests.support.needs import need
from tests.support.problems import make_problem, solution

UNUSED = shutil.ignore_patterns("include", "share", "npm", "__pycache__", "*.a", "tcl*", "tk*")


class BrokenToolchainTest(unittest.TestCase):
    def copy(self, language):
        """Start a judge whose toolchain is a copy, and return the copy's folder."""
        need_judge(language)
        environment, sandbox = toolchain_of(language).environment, bubblewrap.ENVIRONMENT.prefix
        need(environment.installed, f"Run: lcgen toolchains install {language}")
        original, self.home = environment.prefix, Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(mock.patch.dict(os.environ, LCGEN_HOME=str(self.home)))
        shutil.copytree(original, environment.prefix, symlinks=True, ignore=UNUSED)
        bubblewrap.ENVIRONMENT.prefix.symlink_to(sandbox)
        self.judge = self.enterContext(Judge())
        return environment.prefix

    @contextlib.contextmanager
    def without(self, path):
        path.rename(self.home / "aside")
        yield
        (self.home / "aside").rename(path)

    def test_no_failure_is_stored_and_no_reference_is_dismissed(self):
        prefix, problem = self.copy("python3"), make_problem(7)
        code = f"{solution(7, 'python3')}\nheapify([])"
        library = Library(self.home / "library")
        library.save(problem, {"python3": code})
        self.assertIs(on_examples(self.judge, problem, "python3", "class Solution: pass").verdict, Verdict.FAILED)
        with self.without(next(prefix.glob("lib/python3.*/heapq.py"))):
            record = verify_problem(library, self.judge, problem, ["python3"])["python3"]
            self.assertIs(record.judgement.reason, Reason.JUDGE_FAULT)
            with self.assertRaisesRegex(NotBuilt, "heapq"):
                DrawnInputs(problem, suite_for(problem), (), (), ()).ask(self.judge, "python3", code)
        record = verify_problem(library, self.judge, problem, ["python3"])["python3"]
        self.assertIs(record.judgement.verdict, Verdict.PASSED)

    def test_a_warm_compiler_neither_hides_the_damage_nor_keeps_it(self):
        prefix, (suite, code) = self.copy("typescript"), self_test("typescript")
        self.assertIs(on_suite(self.judge, suite, "typescript", f"{code} (").reason, Reason.COMPILE_ERROR)
        # The running compiler has this file in memory, and so still builds the self-test.
        with self.without(prefix / "lib/node_modules/typescript/lib/lib.es5.d.ts"):
            self.assertIn("self-test fails", self.judge.breakdown("typescript").detail)
            self.assertIs(on_suite(self.judge, suite, "typescript", code).reason, Reason.JUDGE_FAULT)
        self.assertIs(on_suite(self.judge, suite, "typescript", code).verdict, Verdict.PASSED)
