"""Checkers of answers that fill a grid or point into one. Grids that lay out a graph are in `graphs`."""

from itertools import chain, compress, pairwise, product
from operator import sub

from lcgen.cases.kit.checkers.common import has_size, same_items, within


def peak_cell(answer: tuple[int, int], _: object, grid: list[list[int]]) -> bool:
    """The row and column of a number greater than its four neighbours."""

    def inside(row: int, column: int) -> bool:
        return 0 <= row < len(grid) and 0 <= column < len(grid[0])

    row, column = answer
    neighbours = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return inside(row, column) and all(grid[row][column] > grid[r][c] for r, c in neighbours if inside(r, c))


def cells_by_distance(answer: list[tuple[int, int]], _: object, rows: int, columns: int, row: int, column: int) -> bool:
    """Every cell, the nearest to the given one first."""
    distances = [abs(r - row) + abs(c - column) for r, c in answer]
    return same_items(answer, product(range(rows), range(columns))) and distances == sorted(distances)


def grid_with_sums(answer: list[list[int]], _: object, row_sums: list[int], column_sums: list[int]) -> bool:
    """A grid without negative numbers whose rows and columns have these sums."""
    return (
        has_size(answer, len(row_sums), len(column_sums))
        and min(map(min, answer)) >= 0
        and list(map(sum, answer)) == row_sums
        and list(map(sum, zip(*answer, strict=True))) == column_sums
    )


def two_binary_rows(
    answer: list[list[int]], expected: list[list[int]], upper: int, lower: int, column_sums: list[int]
) -> bool:
    """Two rows of zeros and ones with these sums; or nothing."""
    if not expected:
        return not answer
    return within(chain(*answer), 0, 1) and grid_with_sums(answer, expected, [upper, lower], column_sums)


def highest_peak(answer: list[list[int]], expected: list[list[int]], water: list[list[int]]) -> bool:
    """Heights that are 0 on water and change by 1 at most from cell to cell, with the highest top."""
    if not has_size(answer, len(water), len(water[0])):
        return False
    across = (map(sub, row, row[1:]) for row in answer)
    down = (map(sub, upper, lower) for upper, lower in pairwise(answer))
    return (
        min(chain(*answer)) >= 0
        and not any(compress(chain(*answer), chain(*water)))
        and set(chain(*across, *down)) <= {-1, 0, 1}
        and max(chain(*answer)) == max(chain(*expected), default=None)
    )


def half_empty_rows(answer: list[int], expected: list[int], grid: list[list[int]]) -> bool:
    """Rising indices of rows in which no column is more than half ones; or nothing."""
    if not expected or not answer:
        return answer == expected
    return (
        answer == sorted(set(answer))
        and within(answer, 0, len(grid) - 1)
        and all(sum(column) <= len(answer) // 2 for column in zip(*(grid[row] for row in answer), strict=True))
    )


def grid_with_paths(answer: list[str], expected: list[str], rows: int, columns: int, paths: int = 1) -> bool:
    """Free cells and walls that leave so many ways right and down from corner to corner; or nothing."""
    if not expected:
        return not answer
    if not has_size(answer, rows, columns) or not set(chain(*answer)) <= {".", "#"}:
        return False
    ways = [1] + [0] * (columns - 1)
    for row in answer:
        for column, cell in enumerate(row):
            ways[column] = 0 if cell == "#" else ways[column] + (ways[column - 1] if column else 0)
    return ways[-1] == paths
