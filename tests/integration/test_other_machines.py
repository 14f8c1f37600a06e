"""What differs on macOS and Arm, imitated by taking parts away. None of those machines is run."""

import json
import subprocess
import sys
import tempfile
import unittest
import uuid
from pathlib import Path
from unittest import mock

import rattler

from lcgen.judge import bubblewrap, process, toolchains
from lcgen.judge.judge import Judge
from lcgen.judge.process import Limits
from lcgen.languages.toolchain import toolchain_of
from lcgen.verdicts import Verdict
from tests.integration.test_sandbox import marked
from tests.support.judging import need_judge, on_examples, plus_seven
from tests.support.problems import make_problem

# psutil goes on reading the real /proc, where on macOS it would ask the kernel.
AS_ON_MACOS = f"""
import os, runpy, sys
del os.waitid
sys.path.append({str(process._SUPERVISOR.parent)!r})
import usage
usage.PROC = "/absent"
runpy.run_path({str(process._SUPERVISOR)!r}, run_name="__main__")
"""
WITHOUT_PROC = """
import os
from lcgen.judge.judge import Judge, Limits
from tests.support.judging import on_examples, plus_seven
from tests.support.problems import make_problem
assert not os.listdir("/proc")
for body, cpu_seconds in (("pass", 5), ("while True: pass", 1), ("bytearray(3 << 30)", 5), ("time.sleep(600)", 0.5)):
    with Judge(False, limits=Limits(cpu_seconds=cpu_seconds, idle_seconds=0.1 if "sleep" in body else 60)) as judge:
        judgement = on_examples(judge, make_problem(7), "python3", plus_seven(body))
    print(judgement.detail.splitlines()[-1] if judgement.detail else judgement.verdict)
"""


class NoProcTest(unittest.TestCase):
    def setUp(self):
        need_judge("python3")
        script = Path(self.enterContext(tempfile.TemporaryDirectory())) / "supervisor.py"
        script.write_text(AS_ON_MACOS)
        self.enterContext(mock.patch.object(process, "_SUPERVISOR", script))

    def judged(self, body, **limits):
        with Judge(sandboxed=False, limits=Limits(wall_seconds=60, **limits)) as judge:
            return on_examples(judge, make_problem(7), "python3", plus_seven(body))

    def test_each_limit_holds(self):
        for body, limits, words in (
            ("while True: pass", {"cpu_seconds": 0.5}, "0.5 s of CPU time"),
            ("subprocess.run(['sh', '-c', 'while :; do :; done'])", {"cpu_seconds": 0.5}, "0.5 s of CPU time"),
            ("time.sleep(600)", {"idle_seconds": 0.3}, "slept or waited"),
            ("held = b'x' * (1100 << 20); time.sleep(600)", {"idle_seconds": 600}, "ran out of memory"),
            ("[subprocess.Popen(['sleep', '30']) for _ in range(12)]; time.sleep(30)", {"threads": 10}, "processes"),
        ):
            with self.subTest(body):
                judgement = self.judged(body, **limits)
                self.assertIs(judgement.verdict, Verdict.FAILED, judgement.detail)
                self.assertIn(words, judgement.detail)

    def test_right_code_passes_and_leaves_no_process(self):
        mark = uuid.uuid4().hex
        judgement = self.judged(f"subprocess.Popen(['sh', '-c', 'sleep 600; true', {mark!r}])")
        self.assertEqual((judgement.verdict, marked(mark)), (Verdict.PASSED, []), judgement.detail)

    def test_the_kernel_holds_the_limits_where_psutil_is_blind_too(self):
        command = [bubblewrap.find(), "--dev-bind", "/", "/", "--tmpfs", "/proc", sys.executable, "-c", WITHOUT_PROC]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        expected = "passed\nIt used more than 1 s of CPU.*\nIt ran out of memory.*\nIt slept or waited"
        self.assertRegex(result.stdout, expected, result.stderr)


class NoBuildTest(unittest.TestCase):
    def test_a_pin_without_a_build_is_named_and_stops_no_other(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        offered = {
            f"{name}-{version}-0.tar.bz2": {"name": name, "version": version, "build": "0", "build_number": 0}
            for name, version in (("bubblewrap", "0.11"), ("erlang", "27.3"), ("elixir", "1.19"))
        }
        (folder / "noarch").mkdir()
        (folder / "noarch" / "repodata.json").write_text(json.dumps({"packages": offered}))
        solve = rattler.solve
        with (
            mock.patch.dict("os.environ", LCGEN_HOME=str(folder)),
            mock.patch("rattler.solve", lambda _, *specs, **options: solve([folder.as_uri()], *specs, **options)),
            mock.patch("lcgen.conda.install") as install,
        ):
            failures = toolchains.install(["elixir", "erlang"], lambda line: None)
        installed = [call.args[0].environment for call in install.call_args_list]
        self.assertEqual(installed, [bubblewrap.ENVIRONMENT, toolchain_of("erlang").environment])
        self.assertEqual(list(failures), ["elixir"])
        self.assertRegex(failures["elixir"], r"(?s)no build of elixir=1\.17.*for this machine.*PATH")
