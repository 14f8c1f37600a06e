"""Arithmetic on a problem's arguments, as data, and its value on one input. Reading it from text is done elsewhere."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import repeat
from typing import NamedTuple, TypeAlias

from lcgen.problems.signature import Value

EVERY = None
# Stands for "no limit". It is an integer, so that arithmetic on limits stays exact.
HUGE = 10**40


class Ref(NamedTuple):
    """A part of an argument, or that part's length. `edges[i][0]` has the steps (EVERY, 0).

    Strings, linked lists and trees count as lists of their characters or values.
    """

    argument: str
    steps: tuple[int | None, ...] = ()
    is_length: bool = False

    @property
    def length(self) -> "Ref":
        """The length of this part."""
        return Ref(self.argument, self.steps, True)

    @property
    def is_column(self) -> bool:
        """Whether it stands for many values. They are then given as one flat list."""
        return EVERY in self.steps

    def at(self, *steps: int | None) -> "Ref":
        """Return a part of this part."""
        return Ref(self.argument, self.steps + steps)

    def covers(self, other: "Ref") -> bool:
        """Whether all that `other` stands for is among what this stands for."""
        return (self.argument, self.is_length, len(self.steps)) == (
            other.argument,
            other.is_length,
            len(other.steps),
        ) and all(mine in (EVERY, theirs) for mine, theirs in zip(self.steps, other.steps, strict=True))

    def __str__(self) -> str:
        indices = ("ijkl"[min(depth, 3)] if step is EVERY else step for depth, step in enumerate(self.steps))
        return self.argument + "".join(f"[{index}]" for index in indices) + ".length" * self.is_length


@dataclass(frozen=True)
class Operation:
    """One of OPERATORS on two expressions."""

    operator: str
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True)
class Total:
    """One of TOTALS over a column."""

    function: str
    column: Ref


Expression: TypeAlias = int | Ref | Operation | Total
Lookup: TypeAlias = Callable[[Ref], Value]


def power(base: int, exponent: int) -> int:
    """Return base^exponent for natural numbers, or HUGE if that is less."""
    exponent = max(0, exponent)
    return HUGE if base > 1 and exponent * math.log10(base) > 40 else int(base**exponent)


OPERATORS: Mapping[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "^": power,
    "min": min,
    "max": max,
}
TOTALS: Mapping[str, Callable[[Value], Value]] = {
    "sum": sum,
    "min": lambda column: min(column, default=HUGE),
    "max": lambda column: max(column, default=-HUGE),
    # Of a list's length: the `i` of `edges[i] != i`.
    "places": lambda length: list(range(length)),
}


def evaluate(expression: Expression, lookup: Lookup) -> Value:
    """Return an expression's value: a list if it is about a column."""
    match expression:
        case Ref():
            return lookup(expression)
        case Total(function, column):
            return TOTALS[function](lookup(column))
        case Operation(name, left, right):
            return pairwise(OPERATORS[name], evaluate(left, lookup), evaluate(right, lookup))
    return expression


def pairwise(function: Callable[[Value, Value], Value], left: Value, right: Value) -> Value:
    """Apply a function to two values, or row by row if either is a column. IndexError if two columns do not line up."""
    if not isinstance(left, list):
        return list(map(function, repeat(left), right)) if isinstance(right, list) else function(left, right)
    if isinstance(right, list) and len(left) != len(right):
        raise IndexError("the columns differ in length")
    return list(map(function, left, right if isinstance(right, list) else repeat(right)))


def leaves(expression: Expression) -> Iterator[Ref | Total]:
    """Yield all in an expression that depends on the input."""
    if isinstance(expression, Operation):
        yield from leaves(expression.left)
        yield from leaves(expression.right)
    elif not isinstance(expression, int):
        yield expression
