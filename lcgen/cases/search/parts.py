"""The parts that inputs are made of: how each is taken apart, filled and changed a little. Checks no promise.

A change makes new lists and shares what it leaves alone, so nothing here may alter a value in place.
"""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import TypeAlias

from lcgen.cases.kit.promised import children, nodes_of
from lcgen.cases.kit.trees import level_order
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Value

Leaves: TypeAlias = list[tuple["Leaf", Value]]

_STEPS = (-2, -1, -1, 1, 1, 2)
_LIST_CHANGES = (
    *("item", "item", "item", "item", "item", "item", "drop", "drop", "repeat", "insert", "insert"),
    *("swap", "copy", "copy", "shift", "reverse", "sort", "cut", "rename"),
)


class Part(ABC):
    """What stands at one place of all a problem's inputs."""

    @abstractmethod
    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        """Return the value with one small change. `nearby` are numbers of the same input, and its lengths."""

    @abstractmethod
    def leaves(self, value: Value) -> Leaves:
        """Return the value's numbers, characters and other plain values, in order, each with its part."""

    @abstractmethod
    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        """Return a value of the same shape, whose leaves are taken from `new`."""


@dataclass(frozen=True, eq=False)
class Leaf(Part):
    """A plain value. One that is no integer only ever becomes another of those that were seen."""

    seen: tuple[Value, ...]
    """The commonest first."""

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The integers among those seen, in order."""
        return tuple(sorted(each for each in self.seen if type(each) is int))

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        if type(value) is not int or rng.chance(0.15):
            # The product favours the common ones, so that values repeat.
            return self.seen[rng.between(0, rng.between(0, len(self.seen) - 1))]
        if rng.chance(0.5) or not nearby:
            return value + rng.choice(_STEPS)
        one, other = rng.choice(nearby), rng.choice(nearby)
        ends = self.numbers[0], self.numbers[-1]
        return rng.choice(
            (one, one, one + rng.choice(_STEPS), one + other, one * other, -value, value * 2, value // 2, *ends)
        )

    def leaves(self, value: Value) -> Leaves:
        return [(self, value)]

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return next(new)


@dataclass(frozen=True, eq=False)
class Day(Leaf):
    """A date in a table."""

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        with contextlib.suppress(TypeError):  # It is null.
            return str(date.fromisoformat(value) + timedelta(rng.choice(_STEPS)))
        return super().changed(rng, value, nearby)


@dataclass(frozen=True)
class Row(Part):
    """A list whose places each have a meaning of their own, such as an edge or a call's arguments."""

    places: tuple[Part, ...]

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        if not self.places:
            return value
        row, (one, other) = list(value), rng.several(2, 0, len(self.places) - 1)
        if one != other and type(row[one]) is type(row[other]) is int and rng.chance(0.2):
            row[one], row[other] = row[other], row[one]
        else:
            row[one] = self.places[one].changed(rng, row[one], nearby)
        return row

    def leaves(self, value: Value) -> Leaves:
        return [leaf for part, item in zip(self.places, value, strict=True) for leaf in part.leaves(item)]

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return [part.filled(item, new) for part, item in zip(self.places, value, strict=True)]


@dataclass(frozen=True)
class Items(Part):
    """A list of any length."""

    item: Part
    seen: tuple[Value, ...]
    """Some of its items."""

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        if not value:
            return [rng.choice(self.seen)]
        items, (one, other) = list(value), rng.several(2, 0, len(value) - 1)
        if isinstance(self.item, Items) and len(set(map(len, items))) == 1 and items[0] and rng.chance(0.15):
            return with_place_changed(rng, items)
        match rng.choice(_LIST_CHANGES):
            case "drop":
                del items[one]
            case "repeat":
                items.insert(rng.choice((one, other)), items[other])
            case "insert":
                new = rng.choice(self.seen) if rng.chance(0.4) else self.item.changed(rng, items[other], nearby)
                items.insert(rng.between(0, len(items)), new)
            case "swap":
                items[one], items[other] = items[other], items[one]
            case "copy":
                items[one] = items[other]
            case "shift" if type(items[one]) is type(items[other]) is int:
                items[one] += 1
                items[other] -= 1
            case "reverse":
                items[min(one, other) :] = items[min(one, other) :][::-1]
            case "sort":
                items.sort(key=lambda each: (0, each) if type(each) is int else (1, str(each)))
            case "cut":
                items = items[min(one, other) : max(one, other) + 1]
            case "rename":
                new = self.item.changed(rng, items[one], nearby)
                items = [new if each == value[one] else each for each in value]
            case _:
                items[one] = self.item.changed(rng, items[one], nearby)
        return items

    def leaves(self, value: Value) -> Leaves:
        if isinstance(item := self.item, Leaf):
            return [(item, each) for each in value]
        return [leaf for each in value for leaf in item.leaves(each)]

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return [self.item.filled(each, new) for each in value]


@dataclass(frozen=True)
class Text(Items):
    """A string. A cell of a table may be null instead."""

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        return "".join(super().changed(rng, value, nearby))

    def leaves(self, value: Value) -> Leaves:
        return super().leaves(value or "")

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return value and "".join(super().filled(value, new))


@dataclass(frozen=True)
class BinaryTree(Part):
    """A level order."""

    node: Leaf

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        values, links = nodes_of(value), children(value)
        if not values:
            return [rng.choice(self.node.seen)]
        (one, other), side, root = rng.several(2, 0, len(values) - 1), rng.between(0, 1), 0
        match rng.choice(("value", "value", "value", "swap", "mirror", "prune", "grow", "grow", "descend")):
            case "value":
                values[one] = self.node.changed(rng, values[one], nearby)
            case "swap":
                values[one], values[other] = values[other], values[one]
            case "mirror":
                links[one].reverse()
            case "prune":
                links[one][side] = None
            case "grow":
                values.append(self.node.changed(rng, values[one], nearby))
                links.append(rng.shuffled([links[one][side], None]))
                links[one][side] = len(values) - 1
            case "descend":
                root = one
        return level_order(root, lambda place: (values[place], links[place][0], links[place][1]))

    def leaves(self, value: Value) -> Leaves:
        return [(self.node, each) for each in nodes_of(value)]

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return [None if each is None else next(new) for each in value]


@dataclass(frozen=True)
class TableRows(Part):
    """A table of an SQL or pandas problem."""

    rows: Items

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        return replace(value, rows=tuple(map(tuple, self.rows.changed(rng, value.rows, nearby))))

    def leaves(self, value: Value) -> Leaves:
        return self.rows.leaves(value.rows)

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return replace(value, rows=tuple(map(tuple, self.rows.filled(value.rows, new))))


@dataclass(frozen=True)
class OneCall(Part):
    """One call of a design class, as its method's name and its arguments."""

    methods: Mapping[str, Row]

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        return value[0], self.methods[value[0]].changed(rng, value[1], nearby)

    def leaves(self, value: Value) -> Leaves:
        return self.methods[value[0]].leaves(value[1])

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return value[0], self.methods[value[0]].filled(value[1], new)


@dataclass(frozen=True)
class CallSequence(Part):
    """The whole input of a design class: the names of its calls, the constructor's first, and their arguments."""

    constructor: Row
    calls: Items

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        first, calls = value[1][0], _calls(value)
        if self.constructor.places and rng.chance(0.2):
            return _sequence(value, self.constructor.changed(rng, first, nearby), calls)
        # A fault in what an object remembers shows only in a later call, most often one that was made before.
        later = [*calls, rng.choice(calls)] if calls and rng.chance(0.2) else self.calls.changed(rng, calls, nearby)
        return _sequence(value, first, later or calls)

    def leaves(self, value: Value) -> Leaves:
        return self.constructor.leaves(value[1][0]) + self.calls.leaves(_calls(value))

    def filled(self, value: Value, new: Iterator[Value]) -> Value:
        return _sequence(value, self.constructor.filled(value[1][0], new), self.calls.filled(_calls(value), new))


@dataclass(frozen=True)
class ArgumentList(Row):
    """The whole input of a function or a query."""

    def changed(self, rng: SeededRandom, value: Value, nearby: Sequence[int]) -> Value:
        weights = [1 if isinstance(part, Leaf) else 3 for part in self.places]
        place = rng.choice([place for place, weight in enumerate(weights) for _ in range(weight)])
        arguments, before = list(value), value[place]
        if not isinstance(self.places[place], Items):
            arguments[place] = self.places[place].changed(rng, before, nearby)
            return arguments
        # Lists that are equally long often must be, and a number that gives their length must follow it.
        alike = [at for at, part in enumerate(self.places) if isinstance(part, Items) and len(value[at]) == len(before)]
        if before and len(alike) > 1 and rng.chance(0.25):
            for at, items in zip(alike, with_place_changed(rng, [value[at] for at in alike]), strict=True):
                arguments[at] = items
        else:
            arguments[place] = self.places[place].changed(rng, before, nearby)
        if (growth := len(arguments[place]) - len(before)) and rng.chance(0.5):
            counts = (len(before), len(before) + 1)
            return [each + growth if type(each) is int and each in counts else each for each in arguments]
        return arguments


def with_place_changed(rng: SeededRandom, rows: Sequence[Value]) -> list[Value]:
    """Return equally long lists or strings, each without its item at one place, or each with that twice."""
    place, times = rng.between(0, len(rows[0]) - 1), rng.choice((0, 2))
    return [row[:place] + row[place : place + 1] * times + row[place + 1 :] for row in rows]


def _calls(value: Value) -> list[tuple[str, Value]]:
    return list(zip(value[0][1:], value[1][1:], strict=True))


def _sequence(value: Value, first: Value, calls: Sequence[tuple[str, Value]]) -> Value:
    return [[value[0][0], *(name for name, _ in calls)], [first, *(given for _, given in calls)]]
