"""Facts that a drawing does not aim at, and meets by changing what it has drawn. Reads no text.

A repair may break another fact, so the domain checks the input afterwards.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from lcgen.cases.reader.expressions import EVERY, Ref
from lcgen.cases.reader.facts import Given
from lcgen.cases.reader.patterns import like
from lcgen.cases.reader.ranges import DeadEnd
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Value

Drawn: TypeAlias = dict[str, Value]
"""The arguments by name."""


class Repairable(ABC):
    """A fact that can make itself true."""

    @abstractmethod
    def holds(self, given: Given) -> bool:
        """Whether it is true of this input."""

    @abstractmethod
    def repair(self, drawn: Drawn, rng: SeededRandom) -> None:
        """Replace arguments so that the fact holds. Raises DeadEnd."""


@dataclass(frozen=True)
class Among(Repairable):
    """Each value of a part occurs in a column."""

    part: Ref
    column: Ref

    def holds(self, given: Given) -> bool:
        return set(given.every(self.part)) <= set(given.every(self.column))

    def repair(self, drawn: Drawn, rng: SeededRandom) -> None:
        pool = list(dict.fromkeys(_values(drawn, self.column)))
        if len(pool) < len(_values(drawn, self.part)):
            raise DeadEnd
        picks = iter(rng.shuffled(pool))
        replace_values(drawn, self.part, lambda _: next(picks))


@dataclass(frozen=True)
class Apart(Repairable):
    """No value of a part occurs in a column."""

    part: Ref
    column: Ref

    def holds(self, given: Given) -> bool:
        return set(map(repr, given.every(self.part))).isdisjoint(map(repr, given.every(self.column)))

    def repair(self, drawn: Drawn, rng: SeededRandom) -> None:
        if self.part.is_column:
            taken = set(map(repr, _values(drawn, self.column)))
            drawn[self.part.argument] = [each for each in drawn[self.part.argument] if repr(each) not in taken]


@dataclass(frozen=True)
class Includes(Repairable):
    """A value occurs somewhere in a column."""

    column: Ref
    value: int | str

    def holds(self, given: Given) -> bool:
        return self.value in given.every(self.column)

    def repair(self, drawn: Drawn, rng: SeededRandom) -> None:
        values = _values(drawn, self.column)
        if values and self.value not in values:
            values[rng.between(0, len(values) - 1)] = self.value
            changed = iter(values)
            replace_values(drawn, self.column, lambda _: next(changed))


@dataclass(frozen=True)
class NoRepeats(Repairable):
    """No list or string of a part holds a value twice. Two of them may share values."""

    ref: Ref

    def holds(self, given: Given) -> bool:
        return all(len(set(each)) == len(each) for each in given.every(self.ref))

    def repair(self, drawn: Drawn, rng: SeededRandom) -> None:
        replace_values(drawn, self.ref, lambda row: like(row, list(dict.fromkeys(row))))


@dataclass(frozen=True)
class SortedColumns(Repairable):
    """Each column of a grid is in order. Sorting them leaves sorted rows sorted."""

    argument: str
    descending: bool = False

    def holds(self, given: Given) -> bool:
        grid = given.arguments[self.argument]
        return bool(grid == self._sorted(grid))

    def repair(self, drawn: Drawn, rng: SeededRandom) -> None:
        drawn[self.argument] = self._sorted(drawn[self.argument])

    def _sorted(self, grid: list[list[int]]) -> list[list[int]]:
        columns = (sorted(column, reverse=self.descending) for column in zip(*grid, strict=False))
        return list(map(list, zip(*columns, strict=True)))


@dataclass(frozen=True)
class SortedCells(Repairable):
    """A grid is in order if it is read row after row."""

    argument: str

    def holds(self, given: Given) -> bool:
        cells = given.every(Ref(self.argument, (EVERY, EVERY)))
        return cells == sorted(cells)

    def repair(self, drawn: Drawn, rng: SeededRandom) -> None:
        ref = Ref(self.argument, (EVERY, EVERY))
        cells = iter(sorted(_values(drawn, ref)))
        replace_values(drawn, ref, lambda _: next(cells))


def _values(drawn: Drawn, ref: Ref) -> list[Value]:
    """All the steps of a repaired part are EVERY. The gaps of a tree are no values."""

    def walk(value: Value, depth: int) -> Iterator[Value]:
        if depth:
            yield from (each for item in value for each in walk(item, depth - 1))
        elif value is not None:
            yield value

    return list(walk(drawn[ref.argument], len(ref.steps)))


def replace_values(drawn: Drawn, ref: Ref, change: Callable[[Value], Value]) -> None:
    """Replace each value of a part. The lists that held them stay as they are."""

    def walk(value: Value, depth: int) -> Value:
        return like(value, [walk(item, depth - 1) for item in value]) if depth else change(value)

    drawn[ref.argument] = walk(drawn[ref.argument], len(ref.steps))
