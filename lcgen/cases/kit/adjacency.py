"""Writes graphs as lists of neighbours or as matrices. Lists of edges are in `graphs`."""

from lcgen.cases.kit.draw import Draw
from lcgen.cases.kit.graphs import simple_graph


def neighbour_lists(count: int, edges: list[list[int]], directed: bool = False) -> list[list[int]]:
    """Return each node's neighbours."""
    found = [list[int]() for _ in range(count)]
    for one, other in edges:
        found[one].append(other)
        if not directed:
            found[other].append(one)
    return found


def adjacency_matrix(draw: Draw, least: int, most: int) -> list[list[int]]:
    """Return a sparse undirected graph as a matrix with ones on its diagonal."""
    count = draw.size(least, most) if draw.is_large else min(draw.size(least, most), draw.between(9, 14))
    matrix = [[int(row == column) for column in range(count)] for row in range(count)]
    for one, other in simple_graph(draw, count, draw.between(count // 3, count)):
        matrix[one][other] = matrix[other][one] = 1
    return matrix
