"""Draws binary trees as level orders, with None for a gap. Trees as edges are in `graphs`."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from lcgen.cases.kit.draw import Arguments, Draw
from lcgen.cases.kit.graphs import parents
from lcgen.cases.kit.manners import Form
from lcgen.problems.signature import Value

Node = TypeVar("Node")


def binary_tree(draw: Draw, values: Sequence[int], deepest: int | None = None) -> list[int | None]:
    """Return a tree that has the values from left to right, and at most `deepest` levels if they can hold them."""
    lean = draw.choice((0.0, 0.5, 1.0))

    def open_span(span: tuple[int, int, int]) -> tuple[int, tuple[int, int, int] | None, tuple[int, int, int] | None]:
        start, end, levels = span
        if draw.form is Form.STAR or levels <= (end - start).bit_length():
            root = start + _left_of_complete(end - start)
        elif draw.form is Form.CHAIN:
            root = start if draw.chance(lean) else end - 1
        else:
            root = draw.between(start, end - 1)
        left, right = (start, root, levels - 1), (root + 1, end, levels - 1)
        return values[root], left if start < root else None, right if root + 1 < end else None

    return level_order((0, len(values), deepest or len(values) + 1) if values else None, open_span)


def search_tree(draw: Draw, nodes: int, low: int, high: int) -> list[int | None]:
    """Return a binary search tree of different values."""
    return binary_tree(draw, sorted(draw.distinct(nodes, low, high)))


def level_order(root: Node | None, opened: Callable[[Node], tuple[Value, Node | None, Node | None]]) -> list[Value]:
    """Return the level order of any tree. `opened` gives a node's value, its left child and its right child."""
    order: list[Value] = []
    waiting = deque([root])
    while waiting:
        if (node := waiting.popleft()) is None:
            order.append(None)
        else:
            value, left, right = opened(node)
            order.append(value)
            waiting += (left, right)
    while order and order[-1] is None:
        order.pop()
    return order


def node_values(draw: Draw, tree: list[int | None], count: int) -> list[int]:
    """The values of different nodes; in a large chain, of the deepest."""
    values = [value for value in tree if value is not None]
    return draw.sample(values[-10:] if draw.is_large and draw.form is Form.CHAIN else values, count)


def without_last_gaps(order: list[Value]) -> list[Value]:
    """Return a level order without the Nones at its end."""
    while order[-1] is None:
        order.pop()
    return order


def nary_tree(draw: Draw) -> Arguments:
    """A level order in which None opens each node's children. A node that would lie too deep hangs from the root."""
    values = draw.numbers(draw.size(0, 10**4), 0, 10**4)
    if not values:
        return ([],)
    children, depths = [list[int]() for _ in values], [1]
    for node, above in enumerate(parents(draw, len(values), rising=True)[1:], 1):
        parent = above if depths[above] < 1000 else 0
        children[parent].append(node)
        depths.append(depths[parent] + 1)
    written, waiting = list[int | None](values[:1]), [0]
    for node in waiting:
        written += [None, *(values[child] for child in children[node])]
        waiting += children[node]
    return (without_last_gaps(written),)


def quad_tree(draw: Draw, depth: int, whole: int) -> Value:
    """0, 1, or a list of four trees that are not all the same leaf."""
    if not depth or draw.chance((0.1 if depth == whole else 0.45) / (10 if draw.is_large else 1)):
        return draw.between(0, 1)
    quarters = [quad_tree(draw, depth - 1, whole) for _ in range(4)]
    return quarters[0] if quarters in ([0] * 4, [1] * 4) else quarters


def _left_of_complete(nodes: int) -> int:
    """How many of a complete tree's nodes are left of its root."""
    half = (1 << nodes.bit_length()) // 4
    return min(2 * half - 1, nodes - half) if half else 0
