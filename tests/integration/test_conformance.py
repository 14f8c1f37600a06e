"""Puts every language through the same problems with its real toolchain. A new language is picked up by itself."""

import itertools
import re
import unittest
from dataclasses import replace
from functools import partial
from pathlib import Path

from markdown_it import MarkdownIt

from lcgen.judge.judge import Judge
from lcgen.judge.kept_process import keeping_process
from lcgen.languages import LANGUAGES
from lcgen.languages.toolchain import toolchain_of
from lcgen.verdicts import Reason, Verdict
from tests.integration.conformance.problems import CHECKS
from tests.support.judging import on_suite
from tests.support.needs import need

SOLUTIONS = Path(__file__).parent / "conformance"
ONE_NUMBER_TYPE = {"javascript", "typescript"}
TIMED = {"lists", "design", "hidden_api"}
# Their CPU clocks move in whole milliseconds, unless the driver sees to it.
COARSE_CLOCKS = {"javascript", "typescript", "racket", "erlang", "elixir"}
# C prints no object, and the others show a record's fields by themselves.
OWN_PRINTING = {"c", "rust", "racket", "erlang", "elixir"}
MUST_HAVE_ADAPTERS = {"python3", "cpp", "java", "javascript"}


def sections(key):
    tokens = MarkdownIt().parse((SOLUTIONS / f"{key}.md").read_text("utf-8"))
    found = {}
    for before, token in itertools.pairwise(tokens):
        if before.type == "heading_open":
            name = token.content
        elif token.type == "fence":
            found[name] = token.content
    return found


class Conformance:
    key = ""

    @classmethod
    def setUpClass(cls):
        cls.judge = cls.enterClassContext(Judge())
        obstacle = cls.judge.obstacle(cls.key)
        need(obstacle is None, obstacle and obstacle.detail)
        cls.sections = sections(cls.key)

    def check(self, check):
        code = self.sections[check.section]
        suite = replace(check.suite, starters={self.key: self.sections[check.starter or check.section]})
        if check.reason is Reason.TIME_LIMIT:
            with self.judge.build(suite, self.key, code) as program:
                limits = replace(program.limits, cpu_seconds=0.3 + 2 * program.run(()).cpu_seconds)
                run = replace(program, limits=limits).run(suite.cases)
                judgement = program.assess(suite.cases, run)
            self.assertEqual(run.printed, "looping\n")
        elif check.section == "trees" and self.key not in OWN_PRINTING:
            with self.judge.build(suite, self.key, code) as program:
                run = program.run(suite.cases)
                judgement = program.assess(suite.cases, run)
            self.assertRegex(run.printed, r"^TreeNode\[1,2,3,null,4](@\w+)?\n", judgement.detail)
        elif check.section in TIMED:
            start_up = partial(self.judge.start_up, self.key)
            with self.judge.build(suite, self.key, code) as built, keeping_process(built, start_up) as program:
                if check.section == "lists" and toolchain_of(self.key).keeps_process:
                    self.assertIs(program.check(suite.cases).verdict, Verdict.PASSED)
                    self.assertIsNotNone(program.process.arrival)
                run = program.run(suite.cases, cpu_seconds=10)
                judgement = program.assess(suite.cases, run)
            self.assertEqual(len(run.case_seconds), len(suite.cases), judgement.detail)
            self.assertLess(sum(run.case_seconds), run.cpu_seconds)
            if self.key in COARSE_CLOCKS:
                self.assertTrue(any(round(each * 1e9) % 10**6 for each in run.case_seconds), run.case_seconds)
        else:
            judgement = on_suite(self.judge, suite, self.key, code)
        self.assertEqual((judgement.verdict, judgement.reason), (check.verdict, check.reason), judgement.detail)
        if check.reason is Reason.COMPILE_ERROR:
            line = code[: code.index("HERE")].count("\n") + 1
            self.assertRegex(judgement.detail, re.compile(rf"solution\S*?(:|\(|\W+line |.* on line ){line}\b", re.I))
            self.assertNotIn("scratch", judgement.detail)
        if check.reason in (Reason.WRONG_ANSWER, Reason.RUNTIME_ERROR):
            self.assertEqual(
                (judgement.case.input, judgement.case.expected), ("nums = [], bonus = -2147483648", "-2147483648")
            )
            self.assertEqual(judgement.case.actual, "-2147483647" if check.reason is Reason.WRONG_ANSWER else None)


def _applies(name, key):
    if adapter := CHECKS[name].suite.adapter:
        return key in MUST_HAVE_ADAPTERS or adapter in toolchain_of(key).adapters
    return name != "wide_numbers" or key not in ONE_NUMBER_TYPE


def _test_class(key):
    tests = {
        f"test_{name}": lambda self, c=check: self.check(c) for name, check in CHECKS.items() if _applies(name, key)
    }
    return type(key, (Conformance, unittest.TestCase), {"key": key, "__module__": __name__, **tests})


# Databases, pandas and the shell have no such problems; their tests are their own.
globals().update({key: _test_class(key) for key in LANGUAGES if toolchain_of(key) and toolchain_of(key).takes_calls})
