"""The suite of a problem that exists only in JavaScript and TypeScript. Running a script is the driver's job.

The examples of these problems hold functions, promises and timers, so the cases are our own, in `script_cases/`.
"""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lcgen.cases.entry import Entry
from lcgen.cases.rules import Rule
from lcgen.cases.suites.suite import Suite
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case, Value

# What the driver lends a script. A message explains those that its script uses.
_TOOLS = {
    "now(": "now() is the milliseconds since the start",
    "after(": "after(ms, value) resolves to the value after that time",
    "failAfter(": "failAfter(ms, reason) rejects after that time",
    "outcome(": "outcome(promise) tells how the promise settled, and at what time",
    "thrownBy(": "thrownBy(call) is the message of the error that the call throws",
}


def _same_json(case: Case, actual: Value) -> bool:
    """Keys may come in any order, but true is not 1."""
    return json.dumps(actual, sort_keys=True) == json.dumps(case.expected, sort_keys=True)


_SAME_JSON = Rule("same-json", _same_json, "")


@dataclass(frozen=True, kw_only=True)
class ScriptSuite(Suite):
    """A case is the body of an async function that uses the solution. The answer is what it returns, as JSON."""

    rule: Rule = _SAME_JSON
    adapter: str | None = "script"

    def show_input(self, case: Case) -> str:
        script: str = case.arguments[0]
        return "\n".join([script, *(f"// {meaning}" for call, meaning in _TOOLS.items() if call in script)])


def is_about_javascript(problem: Problem) -> bool:
    """Whether the problem has starters in no other language than JavaScript and TypeScript."""
    return problem.starters.keys() <= {"javascript", "typescript"}


def script_cases(entry: Entry) -> tuple[Case, ...]:
    """Return the cases in an entry's `script_file`."""
    return tuple(
        Case((each["run"].strip(),), json.loads(each["gives"])) for each in _read(entry.script_file)[entry.name]
    )


@cache
def _read(file: str) -> Mapping[str, Value]:
    return tomllib.loads((Path(__file__).with_name("script_cases") / file).read_text("utf-8"))
