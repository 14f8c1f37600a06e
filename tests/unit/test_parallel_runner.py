"""The suite's own runner: CI counts from its last lines, so no failure may go missing there."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tests.support.parallel import TESTS, all_modules

MIXED = """
import unittest

class Mixed(unittest.TestCase):
    def test_right(self): pass
    def test_wrong(self): self.fail("the reason")
    def test_skipped(self): self.skipTest("")
"""


class ParallelRunnerTest(unittest.TestCase):
    def run_modules(self, **sources):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for name, source in sources.items():
            (folder / f"{name}.py").write_text(source)
        command, env = [sys.executable, "-m", "tests.support.parallel", *sources], {"PYTHONPATH": str(folder)}
        result = subprocess.run(command, cwd=TESTS.parent, env=os.environ | env, capture_output=True, text=True)
        self.assertEqual(result.returncode, 1, result.stderr)
        return result.stdout

    def test_the_counts_of_all_modules_add_up(self):
        output = self.run_modules(first=MIXED, second=MIXED, broken="raise ValueError('on import')")
        self.assertIn("Ran 6 tests", output)
        self.assertCountEqual(output.splitlines()[-1][8:-1].split(", "), ["failures=2", "skipped=2", "errors=1"])
        self.assertEqual((output.count("AssertionError: the reason"), output.count("on import")), (2, 1))

    def test_a_worker_that_dies_is_an_error(self):
        self.assertTrue(self.run_modules(dying="import os; os._exit(0)").endswith("FAILED (errors=1)\n"))

    def test_it_finds_both_kinds_of_test(self):
        self.assertLessEqual({"tests.unit.test_parallel_runner", "tests.integration.test_flow"}, {*all_modules()})
