"""The small problem that a toolchain must solve before it judges anything. Each language brings its own solution.

That solution uses LeetCode's implicit imports and its newest syntax, so a toolchain that is too old fails here.
"""

from lcgen.cases.kit.shell import file_case
from lcgen.cases.rules import Rule
from lcgen.cases.suites.calls import FunctionSuite
from lcgen.cases.suites.shell import ShellSuite
from lcgen.cases.suites.suite import Suite
from lcgen.cases.suites.tables import TableSuite, table_rule
from lcgen.languages import LANGUAGES
from lcgen.languages.toolchain import source_folder
from lcgen.problems.signature import Case, Method, Parameter, Signature, Table, Type

_SIGNATURE = Signature((Method("sumAll", (Parameter("nums", Type.parse("int[]")),), Type.parse("long")),))
_CASES = (Case(([3, 1, 2],), 6), Case(([2_000_000_000, 2_000_000_000],), 4_000_000_000))
_EQUAL = Rule("exact", lambda case, actual: bool(actual == case.expected), "")
_TABLE_CASE = Case(
    (Table("Numbers", ("id", "amount"), ("int", "int"), ((1, 2_000_000_000), (2, 2_000_000_000))),),
    Table("", ("total",), ("",), ((4_000_000_000,),)),
)
_FILE_CASE = file_case("numbers.txt", ["3 1", "2"], ["6"])


def self_test(language: str) -> tuple[Suite, str]:
    """Return the suite, and the language's solution to it."""
    code = (source_folder(language) / "driver" / f"self_test.{LANGUAGES[language].extension}").read_text("utf-8")
    if language in ("mysql", "postgresql", "pythondata"):
        return TableSuite(starters={language: code}, signature=None, cases=(_TABLE_CASE,), rule=table_rule()), code
    if language == "bash":
        return ShellSuite(starters={language: code}, signature=None, cases=(_FILE_CASE,)), code
    return FunctionSuite(starters={language: code}, signature=_SIGNATURE, cases=_CASES, rule=_EQUAL), code
