"""Checkers of answers about graphs: orders, colourings, weights and layouts. Binary trees are in `trees`."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, groupby, pairwise

from lcgen.cases.kit.checkers.common import distinct, has_size, same_items, within

HEAVIEST_EDGE = 2 * 10**9


def course_order(answer: list[int], expected: list[int], courses: int, prerequisites: list[list[int]]) -> bool:
    """Every course, after those that it needs; or nothing."""
    if not expected:
        return not answer
    return _is_order(answer, courses, ((needed, course) for course, needed in prerequisites))


def grouped_order(
    answer: list[int], expected: list[int], items: int, _: int, groups: list[int], before: list[list[int]]
) -> bool:
    """Every item, after those that it needs and next to the rest of its group (-1 is none); or nothing."""
    if not expected:
        return not answer
    if not _is_order(answer, items, ((needed, item) for item in range(items) for needed in before[item])):
        return False
    return distinct([group for group, _ in groupby(groups[item] for item in answer) if group != -1])


def matrix_of_two_orders(
    answer: list[list[int]], expected: list[list[int]], size: int, above: list[list[int]], left_of: list[list[int]]
) -> bool:
    """A square of zeros with 1 to `size` in it, meeting the conditions on rows and on columns; or nothing."""
    if not expected:
        return not answer
    if not has_size(answer, size, size) or not same_items(filter(None, chain(*answer)), range(1, size + 1)):
        return False
    rows = {number: index for index, row in enumerate(answer) for number in row}
    columns = {number: index for row in answer for index, number in enumerate(row)}
    return _precede(rows, above) and _precede(columns, left_of)


def four_colouring(answer: list[int], _: list[int], nodes: int, edges: list[list[int]]) -> bool:
    """A colour from 1 to 4 for each node, counted from 1, unlike those of its neighbours."""
    return len(answer) == nodes and within(answer, 1, 4) and all(answer[a - 1] != answer[b - 1] for a, b in edges)


def grid_of_graph(answer: list[list[int]], _: object, nodes: int, edges: list[list[int]]) -> bool:
    """The nodes in a rectangle, side by side just where an edge joins them."""
    if not same_items(chain(*answer), range(nodes)) or not has_size(answer, len(answer), len(answer[0])):
        return False
    sides = chain.from_iterable(map(pairwise, chain(answer, zip(*answer, strict=True))))
    return same_items(map(frozenset, sides), map(frozenset, edges))


def weights_for_distance(
    answer: list[tuple[int, int, int]],
    expected: list[tuple[int, int, int]],
    _: int,
    edges: list[list[int]],
    source: int,
    destination: int,
    distance: int,
) -> bool:
    """The edges, each -1 replaced by a weight, such that the shortest path has that length; or nothing."""
    if not expected:
        return not answer
    given = {frozenset((a, b)): weight for a, b, weight in edges}
    return (
        same_items((frozenset((a, b)) for a, b, _ in answer), given.keys())
        and all(1 <= weight <= HEAVIEST_EDGE and given[frozenset((a, b))] in (-1, weight) for a, b, weight in answer)
        and _distance(answer, source, destination) == distance
    )


def _is_order(answer: list[int], size: int, conditions: Iterable[Sequence[int]]) -> bool:
    return same_items(answer, range(size)) and _precede({item: place for place, item in enumerate(answer)}, conditions)


def _precede(places: Mapping[int, int], conditions: Iterable[Sequence[int]]) -> bool:
    return all(places[earlier] < places[later] for earlier, later in conditions)


def _distance(edges: list[tuple[int, int, int]], source: int, destination: int) -> int | None:
    neighbours = defaultdict(list)
    for a, b, weight in edges:
        neighbours[a].append((weight, b))
        neighbours[b].append((weight, a))
    queue = [(0, source)]
    while queue:
        distance, node = heapq.heappop(queue)
        if node == destination:
            return distance
        for weight, neighbour in neighbours.pop(node, ()):
            heapq.heappush(queue, (distance + weight, neighbour))
    return None
