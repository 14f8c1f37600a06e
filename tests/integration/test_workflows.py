"""The workflows that `lcgen init` writes: actionlint's opinion, and their commands in a clone like GitHub's."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import yaml

from lcgen.library.store import Library
from tests.support.actionlint import ENVIRONMENT
from tests.support.commands import run_lcgen
from tests.support.git import commit_all, git
from tests.support.judging import need_judge
from tests.support.needs import need
from tests.support.problems import make_problem, raw_problem, solution, write_dataset

SEVEN = make_problem(7)


class WorkflowTest(unittest.TestCase):
    def setUp(self):
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.top / "library"
        run_lcgen("init", "--root", self.root, "--install-from", "git+https://git.example/lcgen")
        Library(self.root).save(SEVEN, {"python3": solution(7, "python3"), "cpp": "an old failure"})
        commit_all(self.root)

    def job(self, workflow, job):
        """Run a job's commands, but for those that download. Returns the status and the output of the last."""
        clone = self.top / "clone"
        shutil.rmtree(clone, ignore_errors=True)
        git(self.top, "clone", "--depth", "2", self.root.as_uri(), clone)
        write_dataset(clone, [raw_problem(7)])  # As the cache would.
        variables = {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(clone)}
        variables["PATH"] = f"{self.programs()}{os.pathsep}{os.environ['PATH']}"
        steps = yaml.safe_load((clone / ".github/workflows" / workflow).read_text())["jobs"][job]["steps"]
        for script in (step["run"] for step in steps if "run" in step and "pip install" not in step["run"]):
            command = ["bash", "-eo", "pipefail", "-c", script]
            done = subprocess.run(command, cwd=clone, env=os.environ | variables, capture_output=True, text=True)
            if done.returncode:
                break
        return done.returncode, done.stdout + done.stderr

    def programs(self):
        """Return a folder with this `lcgen`, which only notes what it is told to install."""
        program = self.top / "bin" / "lcgen"
        program.parent.mkdir(exist_ok=True)
        program.write_text(
            f'#!/bin/sh\n[ "$1" = toolchains ] && echo "$@" > "{self.top}/installed" && exit\n'
            f'exec "{sys.executable}" -m lcgen "$@"\n'
        )
        program.chmod(0o755)
        return program.parent

    def test_actionlint_finds_nothing(self):
        need(ENVIRONMENT.installed, "run: python -m tests.support.actionlint")
        programs = ENVIRONMENT.prefix / "bin"
        command = [programs / "actionlint", "-shellcheck", programs / "shellcheck", "-verbose"]
        done = subprocess.run(command, cwd=self.root, capture_output=True, text=True)
        self.assertIn("Found 0 errors in 2 files", done.stderr, done.stdout)

    def test_a_pull_request_installs_and_judges_only_what_it_changes(self):
        need_judge("python3")
        commit_all(self.root)
        self.assertEqual((self.job("check.yml", "check")[0], (self.top / "installed").exists()), (0, False))
        Library(self.root).save(SEVEN, {"python3": solution(7, "python3").replace("+", "-")})
        commit_all(self.root)
        status, output = self.job("check.yml", "check")
        self.assertEqual((status, (self.top / "installed").read_text()), (1, "toolchains install python3\n"))
        self.assertIn("\n::error file=Leetcode-Easy/0001-0100/0007-plus-7.md,line=6::0007-plus-7/python3: fail", output)

    def test_a_push_builds_the_site(self):
        self.assertEqual(self.job("site.yml", "build")[0], 0)
        self.assertTrue((self.top / "clone/site/problems/0007-plus-7.html").exists())
