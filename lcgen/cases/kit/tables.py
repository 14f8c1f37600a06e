"""Draws the rows of small tables, rich in ties and in rows without a partner. It knows no problem and no schema.

A generator returns a list of rows for each table of the problem's example, in the example's order of tables and of
columns, and then any plain values. `lcgen.cases.table_inputs` gives them the example's names and types.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from typing import Self

from lcgen.cases.kit.draw import Draw, Retry
from lcgen.cases.kit.manners import Look, Scale
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Value

Row = tuple[Value, ...]
Rows = list[Row]


@dataclass(frozen=True)
class Unique:
    """A column that takes each of these values at most once."""

    values: Sequence[Value]


@dataclass(frozen=True)
class Listed:
    """A column whose cells are these, in this order. It sets the number of rows."""

    values: Sequence[Value]


Column = Unique | Listed | Sequence[Value]
"""A plain sequence holds the values that a cell may take. A foreign key is the list of its partner's ids."""

ID = Unique(range(1, 41))
# One capital and then small letters: such words sort alike in MySQL, which ignores case, and in the C locale.
NAMES = ("Ada", "Ben", "Emma", "Ivo", "Kim", "Kimi", "Mara", "Mo", "Noor", "Omar", "Uma", "Zoe")
THINGS = ("Bell", "Cup", "Desk", "Fan", "Kite", "Lamp", "Pen", "Pencil", "Rug", "Vase")
PLACES = ("Bern", "Cairo", "Lima", "Oslo", "Pune", "Quito", "Riga", "Turin")
FIELDS = ("Art", "Design", "Law", "Music", "Sport", "Travel")
# Of several lengths, so that they sort otherwise as text.
AMOUNTS = (5, 20, 90, 100, 150, 300, 1000, 2500)


class TableDraw(SeededRandom):
    """The choices for one input. `fullness`, from 0 to 1, is how near its tables come to their most rows."""

    def __init__(self, seed: int, fullness: float) -> None:
        super().__init__(seed)
        self._fullness = fullness

    @classmethod
    def like(cls, draw: Draw) -> Self:
        """Return the choices whose fullness follows a draw's scale."""
        fullness = {Scale.LEAST: 0 if draw.look is Look.CLOSE else 0.1, Scale.TINY: 0.7}.get(draw.scale, 1)
        return cls(draw.between(0, 2**32), fullness)

    def count(self, most: int, least: int = 0) -> int:
        """Return a number of rows. Now and then it is the least, so that an empty table meets a full one."""
        if not self._fullness or self.chance(0.03):
            return least
        high = max(1, round(most * self._fullness))
        return max(least, self.between(high - high // 3, high))

    def sample(self, values: Iterable[Value], count: int) -> list[Value]:
        """Return up to that many of the values, in a random order."""
        return self.shuffled(values)[:count]

    def table(self, *columns: Column, most: int = 10, least: int = 0, key: Sequence[int] = ()) -> Rows:
        """Return rows, no two of which agree at all the places in `key`. A column with no values leaves none."""
        given = [len(column.values) for column in columns if isinstance(column, Listed)]
        count = given[0] if given else self.count(most, least)
        rows = list(zip(*(self._cells(column, count) for column in columns), strict=False))
        return [alike[0] for alike in groups(rows, *key)] if key else rows

    def numbered(self, rows: Sequence[Row]) -> Rows:
        """Return the rows shuffled, each after an id that says nothing of their order."""
        ids = self.different(len(rows), 1, 2 * len(rows) + 1)
        return [(number, *row) for number, row in zip(ids, self.shuffled(rows), strict=True)]

    def pairs(self, left: Sequence[Value], right: Sequence[Value], most: int) -> tuple[Listed, Listed]:
        """Return the two columns of a compound key."""
        chosen = self.sample(product(left, right), self.count(most))
        return Listed(column_of(chosen)), Listed(column_of(chosen, 1))

    def forest(self, most: int, least: int = 0, roots: float = 0.2) -> tuple[Listed, Listed]:
        """Return a column of ids and one of their parents, with no cycle. `roots` is the chance of a further null."""
        ids = self.sample(ID.values, self.count(most, least))
        reach = self.choice((1, 2, 3, most))
        links = self.shuffled(
            (node, self.choice(ids[:place][-reach:]) if place and not self.chance(roots) else None)
            for place, node in enumerate(ids)
        )
        return Listed(column_of(links)), Listed(column_of(links, 1))

    def week(self, length: int = 7) -> list[str]:
        """Return days in a row, which mostly cross the end of a month, a year or a leap February."""
        return days(self.choice(("2019-12-28", "2020-02-26", "2021-02-25", "2021-07-29", "2022-05-07")), length)

    def _cells(self, column: Column, count: int) -> Sequence[Value]:
        if isinstance(column, Listed):
            return column.values
        if isinstance(column, Unique):
            return self.sample(column.values, count)
        # Keeping to a few of the values makes ties, and leaves some of a partner's rows unused.
        few = self.sample(column, self.choice((3, 4, 6, len(column))))
        return [self.choice(few) for _ in range(count)] if few else []


def column_of(rows: Iterable[Row], place: int = 0) -> list[Value]:
    """Return one column's cells: by default the first, which holds the ids."""
    return [row[place] for row in rows]


def groups(rows: Iterable[Row], *places: int) -> list[Rows]:
    """Return the rows that agree at these places, group by group."""
    found = defaultdict(list)
    for row in rows:
        found[tuple(row[place] for place in places)].append(row)
    return list(found.values())


def later(day: str, distance: int) -> str:
    """Return the date that many days on."""
    return str(date.fromisoformat(day) + timedelta(distance))


def days(first: str, count: int) -> list[str]:
    """Return dates in a row."""
    return [later(first, distance) for distance in range(count)]


def require(promise: object) -> None:
    """Give up this draw unless it holds."""
    if not promise:
        raise Retry


def require_clear_rounding(value: float, places: int = 2) -> None:
    """Refuse a value on or near a half: pandas rounds it to even, and MySQL divides to only four more digits."""
    require(abs(value * 10**places % 1 - 0.5) > 0.03)


def require_one_commonest(values: Sequence[Value]) -> None:
    """Refuse values of which none, or more than one, occurs most often."""
    counts = [values.count(value) for value in set(values)]
    require(counts and counts.count(max(counts)) == 1)
