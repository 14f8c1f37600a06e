"""Draws trees of numbered nodes in special forms, and queries on them. Plain ones are in `graphs`."""

from collections.abc import Sequence

from lcgen.cases.kit.draw import Arguments, Draw
from lcgen.cases.kit.graphs import parents, tree_edges
from lcgen.cases.kit.manners import Form


def node_queries(draw: Draw, most: int, first: int, last: int) -> list[list[int]]:
    """Queries between any two nodes, which may be one and the same."""
    return [draw.several(2, first, last) for _ in range(draw.size(1, most, 5))]


def two_trees(draw: Draw, fewest: int, most: int) -> tuple[list[list[int]], list[list[int]]]:
    """Return the edges of two trees, which are both of full size in a large draw."""
    larger = draw.size(fewest, most, 4)
    sizes = draw.shuffled((larger, larger if draw.is_large else draw.between(fewest, larger)))
    return tree_edges(draw, sizes[0]), tree_edges(draw, sizes[1])


def binary_links(draw: Draw, nodes: int) -> list[tuple[int, int]]:
    """The parent and side (0 is left) of each node from 1 on, in a binary tree whose root is 0."""
    if draw.form is Form.STAR:
        return [divmod(node - 1, 2) for node in range(1, nodes)]
    free, links = [(0, 0), (0, 1)], []
    for node in range(1, nodes):
        place = draw.between(len(free) - 2 if draw.form is Form.CHAIN else 0, len(free) - 1)
        free[place], free[-1] = free[-1], free[place]
        links.append(free.pop())
        free += (node, 0), (node, 1)
    return links


def relabelled_parents(above: Sequence[int], labels: Sequence[int]) -> list[int]:
    """Return the parents of a tree whose root was 0, after each node has taken its label."""
    found = [-1] * len(above)
    for child in range(1, len(above)):
        found[labels[child]] = labels[above[child]]
    return found


def parents_with_any_root(draw: Draw, nodes: int) -> list[int]:
    """Return each node's parent, with -1 for the root, which may be any node."""
    return relabelled_parents(parents(draw, nodes, rising=True), draw.shuffled(range(nodes)))


def lettered_tree(draw: Draw) -> Arguments:
    """A tree with a letter at each node."""
    nodes = draw.size(1, 10**5, 2)
    return parents(draw, nodes), draw.text(nodes)
