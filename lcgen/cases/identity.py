"""What tells one input from another, and one problem's test set from another's. Holds no case."""

import json
from dataclasses import asdict

from lcgen.cases.suites import Suite
from lcgen.files import digest
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Table, Value

ID_LENGTH = 8


def as_json(value: Value) -> str:
    """Return an input or an answer as compact JSON, in which a table is an object."""
    return json.dumps(value, separators=(",", ":"), default=asdict)


def from_json(value: Value) -> Value:
    """Return one argument or answer that `as_json` wrote, with a table as a Table again."""
    if isinstance(value, dict) and value.keys() == {"name", "columns", "types", "rows"}:
        return Table(value["name"], tuple(value["columns"]), tuple(value["types"]), tuple(map(tuple, value["rows"])))
    return value


def case_id(arguments: tuple[Value, ...]) -> str:
    """Return the name by which messages and commands know a case: a hash of its input."""
    return digest(as_json(arguments))[:ID_LENGTH]


def size_of(value: Value) -> int:
    """Return how many numbers and characters a value holds."""
    if isinstance(value, str):
        return len(value)
    if not isinstance(value, list | tuple):
        return 1
    is_flat = isinstance(value, list) and bool(value) and isinstance(value[0], int | float)
    return len(value) if is_flat else sum(map(size_of, value))


def problem_hash(problem: Problem, suite: Suite) -> str:
    """Return the hash of a problem's id, known slug and signature. Its statement plays no part."""
    return hash_as_named(problem.known_name, suite)


def hash_as_named(name: str, suite: Suite) -> str:
    """Return the `problem_hash` that a problem with this signature had while it was known by `name`."""
    return digest(name, str(suite.signature))[:ID_LENGTH]
