"""A machine in trouble makes no verdict: a really small disk, real ulimits, and a toolchain that breaks."""

import contextlib
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lcgen.cases.suites import suite_for
from lcgen.files import cache_dir
from lcgen.judge import bubblewrap
from lcgen.judge.builder import Builder, NotBuilt
from lcgen.judge.confinement import View
from lcgen.judge.judge import Judge
from lcgen.judge.process import JudgeFault, Limits
from lcgen.judge.sandbox import Sandbox
from lcgen.judge.warm import WarmPool
from lcgen.languages.toolchain import Command, WarmCompiler
from lcgen.library.store import Library
from lcgen.problems.dataset import load_dataset
from lcgen.verdicts import Reason, Verdict
from tests.support.judging import need_judge, on_examples, plus_seven
from tests.support.problems import make_problem, raw_problem, solution, write_dataset

GO = "func plus7(n int) int {\n    return n + 7\n}"
RIGHT = {"cpp": solution(7, "cpp"), "golang": GO}
CRASH = plus_seven("1 / 0")
FILLS_UP = """
import os, sys
from lcgen.files import cache_dir
from lcgen.judge.judge import Judge
from tests.integration.test_machine_faults import GO, with_go
from lcgen.problems.entries import parse_entry
from tests.support.judging import on_examples

def show(code):
    judgement = on_examples(judge, parse_entry(with_go(), {}), "golang", code)
    print(judgement.reason or judgement.verdict, bool(judgement.conditions_hash), "MB free" in judgement.detail)

with Judge() as judge:
    show("func plus7(n int) int { return m }")
    disk, ballast = os.statvfs(cache_dir() / "scratch"), cache_dir() / "scratch" / "ballast"
    assert disk.f_blocks * disk.f_frsize == 300 << 20
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, disk.f_bavail * disk.f_frsize - (1 << 20))
    show(GO)
    ballast.unlink()
    show(GO)
"""


def with_go():
    entry = raw_problem(7)
    return entry | {"code_snippets": entry["code_snippets"] | {"golang": "func plus7(n int) int {\n    \n}"}}


class FullDiskTest(unittest.TestCase):
    def test_a_disk_that_fills_up_just_after_a_passed_self_test(self):
        need_judge("golang")
        small_disk = ["--dev-bind", "/", "/", "--size", str(300 << 20), "--tmpfs", cache_dir() / "scratch"]
        command = [bubblewrap.find(), *small_disk, sys.executable, "-c", FILLS_UP]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        expected = ["compile_error True False", "judge_fault False True", "passed True False"]
        self.assertEqual(result.stdout.splitlines(), expected, result.stderr)


class UlimitTest(unittest.TestCase):
    def setUp(self):
        need_judge("python3", *RIGHT)
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        write_dataset(self.root, [with_go()])
        self.library = Library(self.root)

    def verify(self, *options, ulimit="-c 0"):
        command = ["sh", "-c", f'ulimit {ulimit} && exec "$@"', "sh", sys.executable, "-m", "lcgen", "verify", "--json"]
        result = subprocess.run([*command, *options], cwd=self.root, capture_output=True, text=True, check=False)
        self.assertNotIn("Traceback", result.stderr)
        return {line["language"]: line for line in map(json.loads, result.stdout.splitlines())}

    def save(self, codes):
        [self.problem] = load_dataset(self.root / "dataset" / "merged_problems.json").problems
        self.library.save(self.problem, codes)

    def assert_faults(self, lines, languages, words):
        self.assertEqual({key: line["reason"] for key, line in lines.items()}, dict.fromkeys(languages, "judge_fault"))
        for line in lines.values():
            self.assertIn(words, line["detail"])

    def test_right_code_is_unchecked_until_the_limit_is_lifted(self):
        self.save(RIGHT)
        self.assert_faults(self.verify(ulimit="-v 600000"), RIGHT, "ulimit -v")
        self.assertEqual([line["verdict"] for line in self.verify().values()], ["passed", "passed"])
        self.assert_faults(self.verify("--force", "--languages", "golang", ulimit="-f 200"), ["golang"], "ulimit -f")
        self.assertIs(self.library.units(self.problem)["golang"].record.judgement.verdict, Verdict.PASSED)

    def test_a_warm_compiler_that_cannot_start(self):
        need_judge("java")
        code = "class Solution {\n    public int plus7(int n) {\n        return n + 7;\n    }\n}"
        write_dataset(self.root, [raw_problem(7, code_snippets={"java": code.replace("return n + 7;", "")})])
        self.save({"java": code})
        self.assert_faults(self.verify(ulimit="-v 600000"), ["java"], "ulimit -v")

    def test_memory_that_is_within_our_limit_and_beyond_the_user_s(self):
        self.save({"python3": plus_seven("bytes(800 << 20)")})
        self.assert_faults(self.verify(ulimit="-v 600000"), ["python3"], "ulimit -v")

    def test_force_replaces_a_current_verdict(self):
        self.save({"python3": solution(7, "python3")})
        self.verify()
        record = self.library.units(self.problem)["python3"].record
        false = record.judgement.model_copy(update={"verdict": Verdict.FAILED, "self_tested": True})
        self.library.save(self.problem, records={"python3": record.model_copy(update={"judgement": false})})
        self.assertEqual(self.verify()["python3"]["verdict"], "failed")
        self.assertEqual(self.verify("--force")["python3"]["verdict"], "passed")
        self.assertEqual(self.library.units(self.problem)["python3"].record.judgement, record.judgement)


class StalledCompilerTest(unittest.TestCase):
    def test_is_a_fault_at_the_idle_limit(self):
        need_judge("python3")
        sandbox = self.enterContext(contextlib.closing(Sandbox()))
        hangs = Command(("sh", "-c", "i=0; while [ $i -lt 50000 ]; do i=$((i+1)); done; sleep 20; echo ok"))
        with sandbox.folder() as folder, self.assertRaisesRegex(JudgeFault, "did not answer"):
            WarmPool(sandbox, View(folder), Limits(idle_seconds=0)).compile(WarmCompiler(hangs), folder)


class CostTest(unittest.TestCase):
    def setUp(self):
        need_judge("python3")
        real = Builder.self_test_failure
        self.self_test = self.enterContext(
            mock.patch.object(Builder, "self_test_failure", autospec=True, side_effect=real)
        )
        self.judge = self.enterContext(Judge())

    def reason(self, code):
        return on_examples(self.judge, make_problem(7), "python3", code).reason

    def test_a_pass_costs_no_self_test_and_a_failure_one_however_often_it_is_run(self):
        self.assertEqual((self.reason(plus_seven("pass")), self.self_test.call_count), (None, 0))
        self.assertIs(self.reason(plus_seven("assert n == 1")), Reason.RUNTIME_ERROR)
        self.assertIs(self.reason(plus_seven("return 0")), Reason.WRONG_ANSWER)
        self.assertEqual([call.args[1] for call in self.self_test.call_args_list], [True, False])

    def test_builds_that_have_failed_by_then_share_one(self):
        suite = suite_for(make_problem(7))
        with contextlib.ExitStack() as stack:
            for _ in range(3):
                self.assertTrue(stack.enter_context(self.judge.build(suite, "python3", CRASH)).run(suite.cases).stop)
        self.assertEqual(self.self_test.call_count, 1)

    def test_a_failure_from_before_the_mending_does_not_stand_after_it(self):
        suite, real = suite_for(make_problem(7)), self.self_test.side_effect
        with self.assertRaisesRegex(NotBuilt, "It broke"), self.judge.build(suite, "python3", CRASH) as program:
            program.run(suite.cases)
            self.self_test.side_effect = ["It broke."]
            self.assertIs(self.reason(CRASH), Reason.JUDGE_FAULT)
            self.self_test.side_effect = real
            self.assertIsNone(self.judge.breakdown("python3"))

    def test_no_kind_of_failure_stands_while_the_self_test_fails(self):
        self.self_test.side_effect = lambda builder, rebuild: "It broke."
        for code in (CRASH, plus_seven("("), plus_seven("return 0"), plus_seven("raise MemoryError")):
            self.assertIs(self.reason(code), Reason.JUDGE_FAULT)
        self.assertIn("It broke.", self.judge.breakdown("python3").detail)
        self.self_test.side_effect = lambda builder, rebuild: None
        self.assertEqual((self.reason(CRASH), self.judge.breakdown("python3")), (Reason.RUNTIME_ERROR, None))

    def test_a_toolchain_that_cannot_get_ready_on_a_short_machine_is_tried_again(self):
        self.self_test.side_effect = ["It broke."] * 9
        with Judge(retest=True) as judge, mock.patch("lcgen.judge.pool._FAULT_SECONDS", -1):
            with (
                mock.patch("psutil.virtual_memory", return_value=mock.Mock(available=1 << 20)),
                mock.patch.object(Builder, "prepare"),
            ):
                self.assertRegex(judge.obstacle("python3").detail, "cannot judge python3 now.*\nOnly 1 MB of memory")
            self.self_test.side_effect = lambda builder, rebuild: None
            self.assertIsNone(judge.obstacle("python3"))
