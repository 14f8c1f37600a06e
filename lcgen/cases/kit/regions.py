"""Grows and finds the connected cells of a grid, such as islands. Whole grids are in `grids`."""

from collections.abc import Container
from itertools import product
from typing import TypeAlias

from lcgen.cases.kit.draw import Draw
from lcgen.cases.kit.manners import Form

Cell: TypeAlias = tuple[int, int]


def all_cells(rows: int, columns: int) -> list[Cell]:
    """Return the cells of a grid, row by row."""
    return list(product(range(rows), range(columns)))


def cells_beside(cell: Cell) -> list[Cell]:
    """Return a cell's four neighbours, which may lie outside the grid."""
    row, column = cell
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


def marked_grid(rows: int, columns: int, cells: Container[Cell]) -> list[list[int]]:
    """Return a grid with ones at these cells, and zeros elsewhere."""
    return [[int((row, column) in cells) for column in range(columns)] for row in range(rows)]


def grown_region(draw: Draw, start: Cell, count: int, free: Container[Cell]) -> set[Cell]:
    """At most so many connected cells; winding ones in a chain."""
    found, edge = set[Cell](), [start]
    while edge and len(found) < count:
        cell = edge.pop(draw.between(max(0, len(edge) - 3) if draw.form is Form.CHAIN else 0, len(edge) - 1))
        if cell not in found:
            found.add(cell)
            edge += [near for near in cells_beside(cell) if near in free and near not in found]
    return found


def region_around(start: Cell, free: Container[Cell]) -> set[Cell]:
    """Return `start` and the free cells that are connected to it."""
    found, waiting = {start}, [start]
    for cell in waiting:
        fresh = [near for near in cells_beside(cell) if near in free and near not in found]
        found.update(fresh)
        waiting += fresh
    return found
