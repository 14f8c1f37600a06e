"""The suite of a shell problem. Its cases are our own, and stand in its entry."""

from dataclasses import dataclass

from lcgen.cases.rules import Rule
from lcgen.cases.suites.suite import Suite
from lcgen.problems.signature import Case, Value

_SAME_LINES = Rule("same-lines", lambda case, actual: bool(actual == case.expected), "")


@dataclass(frozen=True, kw_only=True)
class ShellSuite(Suite):
    """A case is a file's name and content. The answer is the lines that the script prints."""

    rule: Rule = _SAME_LINES

    def show_input(self, case: Case) -> str:
        name, content = case.arguments
        return f"{name} = {self.show(content)}"

    def hint(self, case: Case, answer: Value) -> str:
        return "The answer is the lines that it prints."
