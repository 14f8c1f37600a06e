"""The suite of an SQL or pandas problem, and when two tables are the same. What a cell means is in `cells.py`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lcgen.cases.by_id import entry_for
from lcgen.cases.entry import TableEntry
from lcgen.cases.rules import REVISION, Rule
from lcgen.cases.suites import cells
from lcgen.cases.suites.suite import Suite
from lcgen.problems.examples import examples_of
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case, Table, Value

_FUNCTION = re.compile(r"FUNCTION (\w+)")
_ORDER = re.compile(r"^Return\b.*?\b(?:ordered|sorted) by\b(.*)", re.MULTILINE)


@dataclass(frozen=True, kw_only=True)
class TableSuite(Suite):
    """Sends `tables`, plain `values` and `changes`. The driver's answer is `columns` and `rows`, or a plain value."""

    changes_table: bool = False
    """Whether the answer of an SQL solution is the first table afterwards."""

    def request(self, case: Case) -> Value:
        return {
            "tables": [_typed(argument) for argument in case.arguments if isinstance(argument, Table)],
            "values": [argument for argument in case.arguments if not isinstance(argument, Table)],
            "changes": self.changes_table,
        }

    def answer(self, case: Case, line: list[Value]) -> Value:
        if not isinstance(line[0], dict) or line[0].keys() != {"columns", "rows"}:
            return line[0]
        columns = (self._call(case),) if line[0]["columns"] is None else tuple(line[0]["columns"])
        return Table("", columns, ("",) * len(columns), tuple(map(tuple, line[0]["rows"])))

    def show_input(self, case: Case) -> str:
        return "\n".join(map(self.show, case.arguments))

    def show(self, value: Value) -> str:
        if not isinstance(value, Table):
            return super().show(value)
        rows = [["null" if cell is None else str(cell) for cell in row] for row in (value.columns, *value.rows)]
        return "\n".join([value.name or "a table", *(f"| {' | '.join(row)} |" for row in rows)])

    def hint(self, case: Case, answer: Value) -> str:
        if not isinstance(case.expected, Table) or not isinstance(answer, Table):
            return ""
        if _names(case.expected) != _names(answer):
            return f"The columns must be named {', '.join(case.expected.columns)}."
        return "The rows are right, but their order is not." if _same(case.expected, answer, ()) else ""

    def _call(self, case: Case) -> str:
        """The name of a stored function's column. The query that calls it is the driver's, so no solution names it."""
        function = _FUNCTION.findall(self.starters["mysql"])[0]
        return f"{function}({', '.join(str(each) for each in case.arguments if not isinstance(each, Table))})"


def table_suite(problem: Problem) -> TableSuite:
    """Return the examples of an SQL or pandas problem as a suite."""
    cases, found = examples_of(problem), entry_for(problem)
    entry = found if isinstance(found, TableEntry) else TableEntry()
    if entry.misprint:
        cases = tuple(_corrected(case, *entry.misprint) for case in cases)
    keys = _sort_keys(problem, cases[0].expected) if cases and isinstance(cases[0].expected, Table) else ()
    return TableSuite(
        starters=problem.starters, signature=None, cases=cases, rule=table_rule(keys), changes_table=entry.changes_table
    )


def table_rule(sort_keys: Sequence[str] = ()) -> Rule:
    """Return the rule by which rows come in any order that gives these columns the expected one."""

    def accepts(case: Case, actual: Value) -> bool:
        if isinstance(case.expected, Table):
            return isinstance(actual, Table) and _same(case.expected, actual, sort_keys)
        return bool(actual == case.expected)

    name = "ordered-rows" if sort_keys else "rows"
    return Rule(name, accepts, f"{REVISION} {name} {list(sort_keys)}")


def _corrected(case: Case, wrong: str, right: str) -> Case:
    rows = [
        tuple(cell.replace(wrong, right) if isinstance(cell, str) else cell for cell in row)
        for row in case.expected.rows
    ]
    return replace(case, expected=replace(case.expected, rows=tuple(rows)))


def _sort_keys(problem: Problem, expected: Table) -> Sequence[str]:
    """The columns that the statement orders by. Missing one lets more orders pass, and never fails a right one."""
    # The exercises in pandas alone are about data frames, whose rows have an order.
    if set(problem.starters) == {"pythondata"}:
        return expected.columns
    wanted = " ".join(_ORDER.findall(problem.text.statement)).lower().replace("_", " ")
    columns = {column.lower().replace("_", " "): column for column in expected.columns}
    # The longest first, so that "driver name" is not also taken for "name".
    names = "|".join(map(re.escape, sorted(columns, key=len, reverse=True)))
    keys = [columns[name] for name in re.findall(rf"\b(?:{names})\b", wanted)]
    return keys if keys and _obeys(expected, keys[0]) else ()


def _obeys(table: Table, key: str) -> bool:
    """False for an example whose own numbers are not in the order that its statement asks for."""
    column = [row[table.columns.index(key)] for row in table.rows]
    numbers = [cell for cell in column if isinstance(cell, int | float)]
    return sorted(numbers) in (numbers, numbers[::-1])


def _same(expected: Table, actual: Table, sort_keys: Sequence[str]) -> bool:
    if _names(expected) != _names(actual):
        return False
    keys = [place for place, name in enumerate(_names(expected)) if name in map(str.lower, sort_keys)]
    wanted, got = _comparable_rows(expected), _comparable_rows(actual)
    return Counter(wanted) == Counter(got) and all(
        one[key] == other[key] for one, other in zip(wanted, got, strict=True) for key in keys
    )


def _names(table: Table) -> list[str]:
    return sorted(column.lower() for column in table.columns)


def _comparable_rows(table: Table) -> list[tuple[Value, ...]]:
    """With the cells in the order of `_names`."""
    places = sorted(range(len(table.columns)), key=lambda place: table.columns[place].lower())
    return [tuple(cells.comparable(row[place]) for place in places) for row in table.rows]


def _typed(table: Table) -> Value:
    columns = [cells.stored(kind, [row[place] for row in table.rows]) for place, kind in enumerate(table.types)]
    return {
        "name": table.name,
        "columns": [(name, kind) for name, (kind, _) in zip(table.columns, columns, strict=True)],
        "rows": list(zip(*(values for _, values in columns), strict=True)),
    }
