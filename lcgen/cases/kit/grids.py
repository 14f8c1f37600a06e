"""Draws grids and boards. Connected cells are in `regions`, and plain tables of numbers in `draw`."""

from collections.abc import Sequence
from itertools import product

from lcgen.cases.kit.draw import Arguments, Draw, Item
from lcgen.cases.kit.manners import Form, Look

Grid = list[list[int]]


def sprinkled(draw: Draw, count: int, usual: Item, rare: Sequence[Item]) -> list[Item]:
    """Return cells, of which anything from hardly any to a good third are rare ones, such as walls."""
    share = draw.choice((0.02, 0.1, 0.2) if draw.is_large else (0.05, 0.15, 0.25, 0.4))
    return [draw.choice(rare) if draw.chance(share) else usual for _ in range(count)]


def rows_of(cells: Sequence[Item], columns: int) -> list[list[Item]]:
    """Return the cells as the rows of a grid."""
    return [list(cells[start : start + columns]) for start in range(0, len(cells), columns)]


def lines_of(cells: Sequence[str], columns: int) -> list[str]:
    """Return the cells as a grid whose rows are strings."""
    return ["".join(row) for row in rows_of(cells, columns)]


def bit_grid(draw: Draw, rows: int, columns: int, *shares: float) -> Grid:
    """Return zeros and ones, whose share of ones is about one of `shares`."""
    share = draw.choice(shares)
    return [[int(draw.chance(share)) for _ in range(columns)] for _ in range(rows)]


def mostly_ones(draw: Draw) -> Arguments:
    """Few gaps, and none at the two corners."""
    grid = bit_grid(draw, *draw.sides(1, 1000), 0.6, 0.8, 0.9, 0.99)
    grid[0][0] = grid[-1][-1] = 1
    return (grid,)


def grid_with_sources(draw: Draw, rows: int, columns: int, source: int) -> list[list[int]]:
    """Zeros and ones with at least one `source`. A chain has just one, in its last cell, and a star a few."""
    cells = [1 - source] * (rows * columns)
    if draw.form is Form.CHAIN:
        cells[-1] = source
        return rows_of(cells, columns)
    if draw.look is Look.FALLING:
        cells[: len(cells) // 2] = [source] * (len(cells) // 2)
    most = 3 if draw.form is Form.STAR else draw.choice((1 + len(cells) // 6, 2 * len(cells)))
    for place in draw.several(draw.between(1, most), 0, len(cells) - 1):
        cells[place] = source
    return rows_of(cells, columns)


def placed_rectangles(
    draw: Draw, rows: int, columns: int, shapes: Sequence[tuple[int, int]], apart: bool
) -> list[list[int]]:
    """Rectangles of these shapes that do not overlap. If `apart`, they meet only at corners."""
    taken: set[tuple[int, int]] = set()
    found = []
    for _ in range(draw.between(1, 1 + rows * columns // (8 if draw.is_large else 2))):
        height, width = draw.choice(shapes)
        top, left = draw.between(0, rows - 1), draw.between(0, columns - 1)
        down, across = range(top, min(rows, top + height)), range(left, min(columns, left + width))
        if taken.isdisjoint(product(down, across)):
            taken.update(product(range(top - apart, down.stop + apart), across))
            taken.update(product(down, range(left - apart, across.stop + apart)))
            found.append([top, left, down[-1], across[-1]])
    return found


def walled_board(draw: Draw, cells: int, wall: str, marks: str) -> list[str]:
    """Floor and walls, with each of the marks once."""
    board = sprinkled(draw, cells, ".", wall)
    for place, mark in zip(draw.different(len(marks), 0, cells - 1), marks, strict=True):
        board[place] = mark
    return board
