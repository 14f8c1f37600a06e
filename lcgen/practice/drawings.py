"""Lays out a case's trees, lists, grids and tables. `text_drawings` and the page each draw them in their own way."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from lcgen.cases.suites.cells import comparable
from lcgen.cases.suites.suite import compact
from lcgen.judge.messages import shortened
from lcgen.problems.signature import Kind, Table, Type, Value

_MOST_NODES = 40
_MOST_COLUMNS = 20
_MOST_ROWS = 30
_CELL_LENGTH = 60
# Other arrays of rows are edges, intervals or points, and a grid would suggest a shape that they do not have.
_GRID_NAMES = re.compile(r"grid|board|mat(rix)?\d?$|image|img|maze|height|rooms|dungeon|forest|land|water|box", re.I)


@dataclass(frozen=True)
class DrawnValue:
    """A node or a cell."""

    text: str
    differs: bool = False
    """From the one in its place in the other answer."""


@dataclass(frozen=True)
class DrawnNode:
    """A tree's node, in a column of its own."""

    value: DrawnValue
    column: int
    depth: int
    parent_column: int | None


@dataclass(frozen=True)
class TreeDrawing:
    """Its nodes from left to right."""

    title: str
    nodes: tuple[DrawnNode, ...]


@dataclass(frozen=True)
class ListDrawing:
    """A linked list."""

    title: str
    values: tuple[DrawnValue, ...]


@dataclass(frozen=True)
class GridDrawing:
    """A grid or, with a header, a table."""

    title: str
    rows: tuple[tuple[DrawnValue, ...], ...]
    header: tuple[str, ...] = ()
    more_rows: int = 0
    """How many are left out."""


ValueDrawing: TypeAlias = TreeDrawing | ListDrawing | GridDrawing


def is_grid(name: str, value: Value) -> bool:
    """Whether a parameter is a grid that is small enough to draw."""
    return bool(_GRID_NAMES.search(name) and shape_of(value))


def shape_of(value: Value) -> set[int]:
    """Return the sides of a small rectangle of rows, in no order. Empty for any other value."""
    if not (isinstance(value, list) and 0 < len(value) <= _MOST_ROWS):
        return set()
    width, *others = {len(row) if isinstance(row, list | str) else 0 for row in value}
    return {len(value), width} if 0 < width <= _MOST_COLUMNS and not others else set()


def node_drawings(title: str, value: Value, type_: Type, other: Value = None) -> Iterator[ValueDrawing]:
    """Yield the small trees and lists in a value of this type. What differs from `other`, if any, is marked."""
    if not (isinstance(value, list) and 0 < len(value) <= 2 * _MOST_NODES):
        return
    if type_.item:
        for index, item in enumerate(value if len(value) <= _MOST_COLUMNS else ()):
            yield from node_drawings(f"{title}[{index}]", item, type_.item)
    elif type_.kind is Kind.LIST_NODE and len(value) <= _MOST_COLUMNS:
        yield ListDrawing(title, _row(value, other))
    elif type_.kind is Kind.TREE_NODE and 0 < len(by_path := _by_path(value)) <= _MOST_NODES:
        others = _by_path(other) if isinstance(other, list) and len(other) <= 4 * _MOST_NODES else by_path
        # A node stands between its left and right subtrees, as the letter m does between l and r.
        columns = {path: column for column, path in enumerate(sorted(by_path, key=lambda path: f"{path}m"))}
        nodes = (
            DrawnNode(
                DrawnValue(_text(by_path[path]), others.get(path) != by_path[path]),
                column,
                len(path),
                columns[path[:-1]] if path else None,
            )
            for path, column in columns.items()
        )
        yield TreeDrawing(title, tuple(nodes))


def grid_drawing(title: str, rows: Value, other: Value = None) -> GridDrawing:
    """Return a value that has a `shape_of`. What differs from `other` is marked, if that has as many rows."""
    others = other if isinstance(other, list) and len(other) == len(rows) else rows
    return GridDrawing(title, tuple(map(_row, rows, others)))


def table_drawing(title: str, table: Table, other: Value = None) -> GridDrawing:
    """Return a table's first rows. Those that a table `other` with the same columns lacks are marked."""
    is_alike = isinstance(other, Table) and list(map(str.lower, other.columns)) == list(map(str.lower, table.columns))
    spare = [_plain(row) for row in (other if is_alike else table).rows]
    rows = []
    for row in table.rows[:_MOST_ROWS]:
        if is_matched := _plain(row) in spare:
            spare.remove(_plain(row))
        rows.append(tuple(DrawnValue(_text(cell), not is_matched) for cell in row))
    return GridDrawing(title, tuple(rows), tuple(map(_text, table.columns)), len(table.rows) - len(rows))


def calls_drawing(calls: Sequence[str], results: Mapping[str, Sequence[Value]], wrong: int | None) -> GridDrawing:
    """Return a design class's calls beside each named list of results, up to the `wrong` one if there is one."""
    end = min(len(calls), _MOST_ROWS) if wrong is None else wrong + 1
    start = max(0, end - _MOST_ROWS)
    rows = [
        (DrawnValue(_text(calls[index])), *(DrawnValue(_text(each[index], "")) for each in results.values()))
        for index in range(start, end)
    ]
    if wrong is not None:
        rows[-1] = tuple(replace(cell, differs=True) for cell in rows[-1])
    title = f"Calls {start:,} to {end - 1:,}" if start else "Calls"
    return GridDrawing(title, tuple(rows), ("call", *results), len(calls) - end)


def _by_path(level_order: list[Value]) -> dict[str, Value]:
    """Each value by the turns that lead to it, such as `lr`."""
    found, paths = {}, [""]
    for path, value in zip(paths, level_order, strict=False):
        if value is not None:
            found[path] = value
            paths += [f"{path}l", f"{path}r"]
    return found


def _row(values: Sequence[Value], others: Value) -> tuple[DrawnValue, ...]:
    others = others if isinstance(others, list | str) else values
    return tuple(DrawnValue(_text(each), list(others[at : at + 1]) != [each]) for at, each in enumerate(values))


def _plain(row: Sequence[Value]) -> list[Value]:
    return [comparable(cell) for cell in row]


def _text(value: Value, absent: str = "null") -> str:
    text = absent if value is None else value if isinstance(value, str) else compact(value)
    return shortened(text.replace("\n", " ").encode(errors="replace").decode(), _CELL_LENGTH)
