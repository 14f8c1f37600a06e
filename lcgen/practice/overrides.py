"""Reads the plain files by which a user corrects a problem's reference, cases or comparison. Never writes them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from lcgen.cases.kit.comparisons import COMPARISONS
from lcgen.cases.own import typed_case
from lcgen.cases.rules import rule_for
from lcgen.cases.suites import Suite
from lcgen.cases.testset import TestSet
from lcgen.errors import LcgenError
from lcgen.files import data_dir
from lcgen.languages import LANGUAGES
from lcgen.problems.json_files import UnreadableError, read_json
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case
from lcgen.problems.values import BadExampleError


class Overrides:
    """One problem's files in `overrides/` of the user's data directory. Bad files raise LcgenError.

    They lie in a folder that is named for its id, or for one of `slugs`: all that it has had, latest first.
    """

    def __init__(self, problem: Problem, slugs: Sequence[str]) -> None:
        self._problem = problem
        self._folders = [data_dir() / "overrides" / name for name in (str(problem.frontend_id), *slugs)]

    def reference(self, language: str) -> Path | None:
        """Return the file of the user's reference solution in a language, if there is one."""
        return self._file(f"reference.{LANGUAGES[language].extension}")

    def applied_to(self, suite: Suite) -> Suite:
        """Return the suite with the user's comparison and cases."""
        if path := self._file("problem.json"):
            settings, names = _read(path), list(COMPARISONS)
            if not isinstance(settings, dict) or set(settings) - {"comparison"}:
                raise _refusal(path, 'it should be like {"comparison": "any-order"}')
            if "comparison" in settings and settings["comparison"] not in names:
                raise _refusal(path, f"the comparison should be one of {', '.join(names)}")
            suite = replace(suite, rule=rule_for(self._problem, settings.get("comparison")))
        if path := self._file("tests.json"):
            suite = replace(suite, cases=_cases(path, suite))
        return suite

    def test_set(self, test_set: TestSet) -> TestSet:
        """Return the set to practise on: the problem's, under the user's comparison, or else the user's cases alone."""
        suite = self.applied_to(test_set.suite)
        if self._file("tests.json"):
            return TestSet(replace(suite, cases=()), suite.cases)
        return replace(test_set, suite=suite)

    def _file(self, name: str) -> Path | None:
        return next((folder / name for folder in self._folders if (folder / name).exists()), None)


def _cases(path: Path, suite: Suite) -> tuple[Case, ...]:
    entries = _read(path)
    if suite.signature is None:
        raise _refusal(path, "only the cases of a function or a class can be replaced")
    if not isinstance(entries, list) or not entries:
        raise _refusal(path, 'it should be a list of cases like {"input": [[2, 7], 9], "expected": [0, 1]}')
    cases = []
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or not isinstance(entry.get("input"), list) or "expected" not in entry:
            raise _refusal(path, f'case {number} needs "input", a list of arguments, and "expected"')
        try:
            cases.append(typed_case(suite, entry["input"], entry["expected"]))
        except BadExampleError as error:
            raise _refusal(path, f"in case {number}, {error}") from error
    return tuple(cases)


def _read(path: Path) -> Any:
    try:
        return read_json(path)
    except UnreadableError as error:
        raise _refusal(path, str(error)) from error


def _refusal(path: Path, cause: str) -> LcgenError:
    return LcgenError(f"Cannot use {path}: {cause}. Mend or remove it, then open the problem again.")
