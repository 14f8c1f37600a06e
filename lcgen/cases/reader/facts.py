"""What can be known about a problem's inputs, and whether an input bears it out. Reads no text and draws nothing."""

import graphlib
import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import Protocol

from lcgen.cases.reader.expressions import EVERY, Expression, Ref, evaluate, pairwise
from lcgen.problems.signature import Kind, Parameter, Value

RELATIONS: Mapping[str, Callable[[Value, Value], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
}


class NotUnderstood(Exception):
    """A problem gets no generated inputs; the message says why."""


class Given:
    """One input, whose parts can be looked up."""

    def __init__(self, parameters: Sequence[Parameter], arguments: Sequence[Value]) -> None:
        self.arguments = {parameter.name: value for parameter, value in zip(parameters, arguments, strict=True)}
        self._parts = {Ref(name): [value] for name, value in self.arguments.items()}
        for parameter in parameters:
            if parameter.type.kind is Kind.TREE_NODE:
                values = [value for value in self.arguments[parameter.name] if value is not None]
                self._parts[Ref(parameter.name)] = [values]

    def every(self, ref: Ref) -> list[Value]:
        """Return all that a ref stands for. IndexError if the input has no such part."""
        if ref not in self._parts:
            if ref.is_length:
                self._parts[ref] = list(map(len, self.every(ref.at())))
            else:
                wholes, step = self.every(Ref(ref.argument, ref.steps[:-1])), ref.steps[-1]
                self._parts[ref] = [*chain.from_iterable(wholes)] if step is EVERY else [each[step] for each in wholes]
        return self._parts[ref]

    def lookup(self, ref: Ref) -> Value:
        """Return a column as a list, and anything else as it is."""
        return self.every(ref) if ref.is_column else self.every(ref)[0]

    def satisfies(self, facts: Iterable["Fact"]) -> bool:
        """Whether all the facts hold."""
        return self.first_broken(facts) is None

    def first_broken(self, facts: Iterable["Fact"]) -> "Fact | None":
        """Return the first fact that does not hold. One about a part that the input lacks does not."""
        for fact in facts:
            try:
                if not fact.holds(self):
                    return fact
            except (IndexError, ZeroDivisionError):
                return fact
        return None


class Fact(Protocol):
    """Something that is true of every valid input."""

    def holds(self, given: Given) -> bool:
        """Whether it is true of this one."""


@dataclass(frozen=True)
class Formula:
    """One of RELATIONS between two expressions, in every row if they are about columns."""

    left: Expression
    relation: str
    right: Expression

    def holds(self, given: Given) -> bool:
        # Most facts are plain limits, and a search checks thousands of inputs.
        if self.relation == "<=" and type(self.left) is int and type(self.right) is Ref:
            return bool(self.left <= min(given.every(self.right), default=self.left))
        if self.relation == "<=" and type(self.right) is int and type(self.left) is Ref:
            return bool(max(given.every(self.left), default=self.right) <= self.right)
        sides = evaluate(self.left, given.lookup), evaluate(self.right, given.lookup)
        result = pairwise(RELATIONS[self.relation], *sides)
        return all(result) if isinstance(result, list) else bool(result)


@dataclass(frozen=True)
class OneOf:
    """Numbers, characters or strings come from a few choices."""

    ref: Ref
    choices: tuple[Value, ...]

    def holds(self, given: Given) -> bool:
        return set(given.every(self.ref)) <= set(self.choices)


@dataclass(frozen=True)
class Distinct:
    """No two values of a column are equal."""

    column: Ref

    def holds(self, given: Given) -> bool:
        keys = list(map(self.key, given.every(self.column)))
        return len(set(keys)) == len(keys)

    def key(self, value: Value) -> Value:
        """Return what must not occur twice."""
        return tuple(map(self.key, value)) if isinstance(value, list) else value


@dataclass(frozen=True)
class DistinctPairs(Distinct):
    """No two rows start with the same two values; unless `directed`, not in the other order either."""

    directed: bool

    def key(self, value: Value) -> Value:
        first, second = value[0], value[1]
        return (first, second) if self.directed or first < second else (second, first)


@dataclass(frozen=True)
class Sorted:
    """A list or string is in order; equal neighbours are allowed."""

    ref: Ref
    descending: bool = False

    def holds(self, given: Given) -> bool:
        return all(list(each) == sorted(each, reverse=self.descending) for each in given.every(self.ref))


@dataclass(frozen=True)
class Avoids:
    """A string has no match of a pattern, which matches single characters that are out of place."""

    ref: Ref
    pattern: str

    def holds(self, given: Given) -> bool:
        return not any(map(re.compile(self.pattern).search, given.every(self.ref)))


@dataclass(frozen=True)
class SearchTree:
    """A binary tree's values rise from left to right."""

    argument: str

    def holds(self, given: Given) -> bool:
        gaps = [(float("-inf"), float("inf"))]
        for place, value in enumerate(given.arguments[self.argument]):
            low, high = gaps[place]
            if value is not None:
                if not low < value < high:
                    return False
                gaps += [(low, value), (value, high)]
        return True


class Shape(StrEnum):
    """What the edges of a graph form."""

    CONNECTED = "connected"
    ACYCLIC = "acyclic"
    """As a directed graph."""
    ROOTED = "rooted"
    """A tree whose edges all lead away from its first node."""


@dataclass(frozen=True)
class Graph:
    """The rows of an argument start with the two ends of an edge, among the nodes `first` to `last`."""

    argument: str
    first: int
    last: Expression
    shape: Shape

    def holds(self, given: Given) -> bool:
        edges = [(row[0], row[1]) for row in given.arguments[self.argument]]
        if self.shape is Shape.ACYCLIC:
            return _is_acyclic(edges)
        nodes = range(self.first, int(evaluate(self.last, given.lookup)) + 1)
        if self.shape is Shape.ROOTED:
            return len(edges) == len(nodes) - 1 and _reaches_all(nodes, edges)
        return _reaches_all(nodes, [*edges, *((end, start) for start, end in edges)])


def _is_acyclic(edges: Iterable[tuple[int, int]]) -> bool:
    sorter: graphlib.TopologicalSorter[int] = graphlib.TopologicalSorter()
    for start, end in edges:
        sorter.add(end, start)
    try:
        sorter.prepare()
    except graphlib.CycleError:
        return False
    return True


def _reaches_all(nodes: range, edges: Iterable[tuple[int, int]]) -> bool:
    ends: dict[int, list[int]] = {}
    for start, end in edges:
        ends.setdefault(start, []).append(end)
    reached = [nodes.start]
    for node in reached:
        reached += ends.pop(node, ())
    found = set(reached)
    return len(found) == len(nodes) and all(node in nodes for node in found)
