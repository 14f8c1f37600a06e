"""The toolchains' commands for macOS, run on Linux. Swift's Clang stands in for Apple's; no Mac is run."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

from lcgen.files import cache_dir
from lcgen.judge.judge import Judge
from lcgen.judge.process import Limits
from lcgen.judge.selftest import self_test
from lcgen.languages.toolchain import toolchain_of
from lcgen.verdicts import Reason, Verdict
from tests.support.judging import need_judge
from tests.support.needs import need

AS_ON_MACOS = """
import json, pathlib, sys
from lcgen.languages import macos
macos.IS_HERE, macos.DEVELOPER_TOOLS = True, pathlib.Path(sys.argv[1])
from lcgen.judge import bubblewrap, sandbox
sandbox.Seatbelt = lambda: bubblewrap.Bubblewrap(bubblewrap.find())
from lcgen.judge.judge import Judge
from lcgen.judge.selftest import self_test
from tests.support.judging import on_suite

shown, language, *solutions = sys.argv[2:]
bubblewrap.Bubblewrap.system += tuple(shown.split(":"))
with Judge() as judge:
    judgements = [on_suite(judge, self_test(language)[0], language, code) for code in solutions]
print(json.dumps([f"{each.reason or each.verdict} {each.toolchain}: {each.detail}" for each in judgements]))
"""
C = "long long sumAll(int* nums, int size) {{\n{}\n}}"
CPP = "class Solution {{ public: long long sumAll(vector<int>& nums) {{\n{}\n}} }};"
DEEP = """
@cache
def depth(calls):
    return calls and depth(calls - 1)

class Solution:
    def sumAll(self, nums):
        return sum(nums) + depth(100_000)
"""
PYTHON_AS_ON_MACOS = "import runpy, sys; sys.platform = 'darwin'; runpy.run_module('python3_driver', None, '__main__')"


class MacToolchainsTest(unittest.TestCase):
    def setUp(self):
        need_judge("javascript", "python3")
        swiftc = shutil.which("swiftc")
        need(swiftc, "there is no Swift, whose Clang has the sanitizers")
        self.swift = Path(swiftc).resolve().parents[1]
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.home / "cache").mkdir()
        (self.home / "cache" / "environments").symlink_to(cache_dir() / "environments")

    def stand_in(self, compiler, flags=""):
        program = self.home / "usr" / "bin" / compiler
        program.parent.mkdir(parents=True)
        program.write_text(f'#!/bin/sh\nexec {self.swift}/bin/{compiler} {flags} "$@"\n')
        program.chmod(0o755)

    def assert_judged(self, language, expected):
        shown = f"{self.swift}:{toolchain_of('cpp').environment.prefix}"
        command = [sys.executable, "-c", AS_ON_MACOS, self.home, shown, language, *expected]
        env = os.environ | {"LCGEN_HOME": str(self.home), "PATH": "/usr/bin:/bin"}
        result = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        for pattern, said in zip(expected.values(), json.loads(result.stdout), strict=True):
            self.assertRegex(said, f"(?s)^{pattern}")

    def test_c(self):
        self.stand_in("clang")
        expected = {
            C.format("long long sum = 0; while (size--) sum += nums[size]; return sum;"): "passed clang ",
            C.format("return nums[size];"): "runtime_error .*heap-buffer-overflow",
            C.format("return nums[0] * 2000000000;"): "runtime_error .*overflow",
            C.format("int absent(void); return absent();"): "compile_error .*absent",
            C.format("int nested(void) { return 1; } return nested();"): "unsupported ",
        }
        self.assert_judged("c", expected)

    def test_cpp(self):
        # The system's C++ library may be too old.
        need_judge("cpp")
        prefix = toolchain_of("cpp").environment.prefix
        when_linking_the_host = f'$(case "$*" in *"-o host"*) echo -Wl,-rpath,{prefix}/lib; esac)'
        self.stand_in("clang++", f"--gcc-install-dir={next(prefix.glob('lib/gcc/*/*'))} {when_linking_the_host}")
        expected = {
            CPP.format("return accumulate(nums.begin(), nums.end(), 0LL);"): r"passed clang\+\+ ",
            CPP.format("return __gnu_pbds::absent;"): "unsupported ",
            CPP.format("return absent;"): "compile_error ",
        }
        self.assert_judged("cpp", expected)

    def test_node_keeps_within_the_smaller_stack(self):
        endless = "var sumAll = function(nums) { return 1 + sumAll(nums); };"
        self.assert_judged("javascript", {endless: "runtime_error .*Maximum call stack"})

    def test_python_recurses_deeply_where_its_first_thread_cannot(self):
        suite, _ = self_test("python3")
        with Judge(limits=Limits(stack_bytes=16 << 20)) as judge, judge.build(suite, "python3", DEEP) as program:
            self.assertEqual(program.check(suite.cases).reason, Reason.RUNTIME_ERROR)
            python = program.command.arguments[:-2]
            as_on_macos = replace(program.command, arguments=(*python, "-c", PYTHON_AS_ON_MACOS))
            judgement = replace(program, command=as_on_macos).check(suite.cases)
        self.assertEqual(judgement.verdict, Verdict.PASSED, judgement.detail)
