"""`lcgen judge`, `verify` and `toolchains` as a user runs them, with the real sandbox."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cases.identity import case_id
from lcgen.judge.judge import Judge
from lcgen.library.case_files import load_test_set
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.verdicts import Reason, Verdict
from lcgen.verification.verify import verify_problem
from tests.support.judging import need_judge
from tests.support.problems import make_problem, raw_problem, solution, write_dataset

WRONG = solution(8, "python3").replace("n + 8", "n + 8 + (n > 1)")


class LibraryCase(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        need_judge("python3")

    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_dataset(self.root, map(raw_problem, (7, 8, 9)))
        self.library = Library(self.root)
        self.library.save(make_problem(7), {"python3": solution(7, "python3")})
        self.library.save(make_problem(8), {"python3": WRONG})

    def lcgen(self, *arguments, **env):
        command = [sys.executable, "-m", "lcgen", *map(str, arguments)]
        return subprocess.run(command, cwd=self.root, env=os.environ | env, capture_output=True, text=True, check=False)

    def stored(self, number):
        return self.library.units(make_problem(number))["python3"].record.judgement

    def bare_machine(self):
        """An environment with no toolchain, ours or the system's, and no bubblewrap."""
        return {"LCGEN_HOME": str(self.root / "home"), "PATH": str(self.root / "nothing")}


class VerifyTest(LibraryCase):
    def test_prints_and_stores_verdicts_and_edits_no_solution(self):
        before = {path: path.read_bytes() for path in self.root.rglob("*.md")}
        result = self.lcgen("verify", "--json")
        lines = sorted(map(json.loads, result.stdout.splitlines()), key=lambda line: line["frontend_id"])
        self.assertEqual(result.returncode, 1, result.stderr)
        counts = {"cases_total": 2, "source": "example", "sources": {"example": 2}}
        case = {"input": "n = 20", "expected": "28", "actual": "29", "id": case_id((20,)), "source": "example"}
        counts |= dict.fromkeys(("cpu_seconds", "peak_bytes", "baseline_seconds", "ratio", "growth", "best_growth"))
        counts |= dict.fromkeys(("sizes", "seconds_by_size", "best_seconds", "best_language"))
        passed = {"verdict": "passed", "reason": None, "detail": "", "cases_passed": 2, "case": None}
        failed = {"verdict": "failed", "reason": "wrong_answer", "cases_passed": 1, "case": case}
        failed["detail"] = "Input: n = 20\nExpected: 28\nActual: 29"
        self.assertEqual(
            lines,
            [
                {"frontend_id": "7", "language": "python3", **passed, **counts},
                {"frontend_id": "8", "language": "python3", **failed, **counts},
            ],
        )
        self.assertEqual((self.stored(7).verdict, self.stored(8).verdict), (Verdict.PASSED, Verdict.FAILED))
        self.assertEqual({path: path.read_bytes() for path in before}, before)
        self.assertIn("--improve", result.stderr)

    def test_the_suggested_command_is_for_the_same_library(self):
        said = self.lcgen("verify", "--root", self.root, "--frontend-ids", "8-9", "--languages", "python3").stdout
        command = f"lcgen generate --improve --frontend-ids 8-9 --languages python3 --root {self.root}"
        self.assertIn(f"still to be tried: 2.\nTo improve the library, run: {command}\n", said)

    def test_limit_counts_only_problems_with_work(self):
        self.assertEqual(self.lcgen("verify", "--limit", 1).returncode, 0)
        self.assertEqual(self.stored(8).verdict, Verdict.UNCHECKED)
        self.assertIn("0008-plus-8/python3: failed (wrong_answer)", self.lcgen("verify", "--limit", 1).stdout)

    def test_passes_over_a_problem_that_another_run_holds(self):
        with self.library.lock(make_problem(8), wait=False):
            result = self.lcgen("verify")
        self.assertIn("Passed over 0008-plus-8", result.stderr)
        self.assertEqual((self.stored(7).verdict, self.stored(8).verdict), (Verdict.PASSED, Verdict.UNCHECKED))

    def test_a_verdict_of_the_release_stands_while_its_language_and_cases_do(self):
        need_judge("bash")
        root = Path(shutil.copytree(Path(__file__).parents[1] / "released" / "library", self.root / "released"))
        library, problem = Library(root), load_dataset(root / "dataset" / "merged_problems.json").problem(195)
        judge, stored = self.enterContext(Judge()), library.units(problem)["bash"].record.judgement
        here = stored.model_copy(update={"toolchain": judge.toolchain("bash").version})
        self.assertTrue(judge.is_current(here, load_test_set(library, problem), "bash"))
        self.assertFalse(
            judge.is_current(here.model_copy(update={"toolchain": "bash 3.2"}), load_test_set(library, problem), "bash")
        )
        with mock.patch("lcgen.judge.judge.revision_of", return_value="2"):
            self.assertFalse(judge.is_current(here, load_test_set(library, problem), "bash"))

    def test_judges_again_only_what_changed(self):
        judge = self.enterContext(Judge())
        spy = self.enterContext(mock.patch.object(judge, "test", wraps=judge.test))

        def calls(problem):
            spy.reset_mock()
            verify_problem(self.library, judge, problem, ["python3"])
            return spy.call_count

        problem = make_problem(8)
        self.assertEqual([calls(problem), calls(problem)], [1, 0])
        self.library.save(problem, {"python3": solution(8, "python3")})
        self.assertEqual([calls(problem), calls(problem), self.stored(8).verdict], [1, 0, Verdict.PASSED])
        other_cases = make_problem(8, examples=[{"example_text": "Input: n = 2\nOutput: 10"}])
        self.assertEqual([calls(other_cases), calls(other_cases)], [1, 0])
        with mock.patch("lcgen.judge.judge.revision_of", return_value="a newer driver"):
            self.assertEqual(calls(other_cases), 1)

    def test_without_a_sandbox_nothing_runs_and_no_verdict_is_lost(self):
        self.lcgen("verify", "--frontend-ids", 7)
        result = self.lcgen("verify", **self.bare_machine())
        self.assertEqual(result.returncode, 2)
        self.assertIn("--no-sandbox", result.stderr)
        self.assertEqual((self.stored(7).verdict, self.stored(8).reason), (Verdict.PASSED, "no_sandbox"))

    def test_a_solution_that_cannot_be_run_gives_status_2_whatever_is_stored_for_it(self):
        self.lcgen("verify")
        for more in (("--frontend-ids", 7), ("--limit", 1)):
            result = self.lcgen("verify", "--no-sandbox", *more, **self.bare_machine())
            self.assertEqual(result.returncode, 2)
            self.assertIn("lcgen toolchains install python3", result.stderr)
        self.assertEqual(self.lcgen("verify", "--languages", "cpp", **self.bare_machine()).returncode, 0)

    def test_a_failure_of_an_earlier_release_is_judged_again_and_its_passes_are_not(self):
        judge, problem = self.enterContext(Judge()), make_problem(7)
        passed = verify_problem(self.library, judge, problem, ["python3"])["python3"]
        self.assertTrue(judge.is_current(passed.judgement, load_test_set(self.library, problem), "python3"))
        for verdict, reason in ((Verdict.FAILED, Reason.COMPILE_ERROR), (Verdict.DISPUTED, Reason.DISAGREES)):
            false = passed.judgement.model_copy(update={"verdict": verdict, "reason": reason})
            self.library.save(problem, records={"python3": passed.model_copy(update={"judgement": false})})
            self.assertEqual(verify_problem(self.library, judge, problem, ["python3"])["python3"], passed)


class JudgeCommandTest(LibraryCase):
    def judge(self, content, *more, **env):
        (self.root / "try.py").write_bytes(content)
        return self.lcgen("judge", 7, "try.py", "--language", "python3", *more, **env)

    def test_takes_a_file_as_windows_saves_it(self):
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            result = self.judge(f"# café\n{solution(7, 'python3')}".replace("\n", "\r\n").encode(encoding))
            self.assertEqual(
                result.stdout, "0007-plus-7/python3: passed, 2 of 2 cases right (examples only)\n", result.stderr
            )

    def test_takes_a_slug_and_the_language_of_the_files_name_and_shows_what_was_printed(self):
        (self.root / "mine.PY").write_text(solution(7, "python3").replace("return", "print('saw', n); return"))
        result = self.lcgen("judge", "plus-7", "mine.PY")
        self.assertRegex(result.stdout, r"^0007-plus-7/python3: passed.*\nIt printed:\n  saw \d+\n  saw 20\n$")
        self.assertIn("saw 20", json.loads(self.lcgen("judge", 7, "mine.PY", "--json").stdout)["printed"])
        for name, words in (("mine.txt", "does not tell its language"), ("mine.rs", "has no rust starter")):
            (self.root / name).write_text("code")
            self.assertIn(words, self.lcgen("judge", 7, name).stderr)

    def test_a_failure_shows_only_what_was_printed_for_its_input(self):
        code = solution(7, "python3").replace("return", "print('saw', n); return 0 if n == 20 else")
        self.assertRegex(self.judge(code.encode()).stdout, r"(?s)Input: n = 20\n.*It printed:\n  saw 20\n$")

    def test_what_the_locale_cannot_show_is_escaped(self):
        self.library.save(make_problem(9), {"python3": f"# café\n{solution(9, 'python3')}"})
        self.assertIn("# caf\\xe9\n", self.lcgen("show", 9, PYTHONIOENCODING="ascii").stdout)

    def test_a_missing_toolchain_names_its_cure(self):
        result = self.judge(solution(7, "python3").encode(), "--json", "--no-sandbox", **self.bare_machine())
        line = json.loads(result.stdout)
        self.assertEqual((result.returncode, line["verdict"], line["reason"]), (2, "unchecked", "no_toolchain"))
        self.assertIn("lcgen toolchains install python3", line["detail"])

    def test_bad_input_is_a_short_message(self):
        for result, words in (
            (self.judge(b" \n"), "is empty"),
            (self.judge(b"\x7fELF\0\0"), "is binary"),
            (self.lcgen("judge", 7, "absent.py", "--language", "python3"), "Cannot read absent.py"),
            (self.lcgen("verify", "--limit", 0), "for --limit"),
        ):
            self.assertEqual(result.returncode, 2)
            self.assertIn(words, result.stderr)
            self.assertNotIn("Traceback", result.stderr)


class ToolchainsTest(LibraryCase):
    def on_path(self, script):
        program = self.root / "tools" / "bin" / "python3"
        program.parent.mkdir(parents=True)
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        env = self.bare_machine() | {"PATH": str(program.parent)}
        return self.lcgen("toolchains", "list", "python3", "--no-sandbox", **env).stdout

    def test_uses_one_on_path_that_passes_the_self_test(self):
        self.assertRegex(self.on_path(f'exec {sys.executable} "$@"'), r"python3 +ok +python3 3\.\d+.*, from .*tools")

    def test_refuses_one_on_path_that_does_not(self):
        listing = self.on_path("echo Python 3.4")
        self.assertIn("fails the self-test", listing)
        self.assertIn("lcgen toolchains install python3", listing)
