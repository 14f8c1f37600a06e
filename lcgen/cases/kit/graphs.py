"""Draws trees and graphs as lists of edges, with no loop and no edge twice. Binary trees are in `trees`.

The nodes are the `nodes` numbers from `first` on. A number of `edges` that cannot be had becomes the nearest that can.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

from lcgen.cases.kit.draw import Draw
from lcgen.cases.kit.manners import Form


def parents(draw: Draw, nodes: int, rising: bool = False) -> list[int]:
    """Return each node's parent in a tree whose root is 0, with -1. If `rising`, a parent is less than its child."""
    if draw.form is Form.RANDOM:
        reach = draw.choice((2, 5, nodes, nodes))
        above = [draw.between(max(0, child - reach), child - 1) for child in range(1, nodes)]
    else:
        above = [child - 1 if draw.form is Form.CHAIN else 0 for child in range(1, nodes)]
    labels = [0, *(range(1, nodes) if rising else draw.permutation(nodes - 1, 1))]
    found = [-1] * nodes
    for child, parent in enumerate(above, 1):
        found[labels[child]] = labels[parent]
    return found


def tree_edges(draw: Draw, nodes: int, first: int = 0, downward: bool = False) -> list[list[int]]:
    """Return the edges of a tree. If `downward`, each is `[parent, child]` and the root is `first`."""
    pairs = [(parent, child) for child, parent in enumerate(parents(draw, nodes)) if child]
    # A chain keeps its end at the first node, where a search starts and so goes deepest.
    keeps_root = downward or draw.form is Form.CHAIN or draw.chance(0.5)
    labels = range(first, first + nodes) if keeps_root else draw.permutation(nodes, first)
    return _written(draw, pairs, labels, turn=not downward)


def connected_graph(draw: Draw, nodes: int, edges: int, first: int = 0) -> list[list[int]]:
    """Return the edges of a connected undirected graph."""
    tree = [(parent, child) for child, parent in enumerate(parents(draw, nodes, rising=True)) if child]
    return _written(draw, _rising_pairs(draw, nodes, edges, tree), draw.permutation(nodes, first), turn=True)


def simple_graph(draw: Draw, nodes: int, edges: int, first: int = 0, directed: bool = False) -> list[list[int]]:
    """Return the edges of any graph. Only a `directed` one may have both `[a, b]` and `[b, a]`."""
    pairs = _rising_pairs(draw, nodes, edges, _backbone(draw, nodes, edges))
    if directed:
        back = max(edges - len(pairs), draw.between(0, len(pairs) // 2))
        turned = [(end, start) for start, end in _rising_pairs(draw, nodes, back, [])]
        pairs = pairs[: edges - len(turned)] + turned
    return _written(draw, pairs, draw.permutation(nodes, first), turn=not directed)


def acyclic_graph(draw: Draw, nodes: int, edges: int, first: int = 0, rising: bool = False) -> list[list[int]]:
    """Return the edges of a directed graph with no cycle. If `rising`, each ends at its higher node."""
    labels = range(first, first + nodes) if rising else draw.permutation(nodes, first)
    return _written(draw, _rising_pairs(draw, nodes, edges, _backbone(draw, nodes, edges)), labels, turn=False)


def weighted(draw: Draw, edges: Sequence[Sequence[int]], low: int, high: int) -> list[list[int]]:
    """Return the edges, or any rows, each with one more value."""
    return [[*edge, weight] for edge, weight in zip(edges, draw.numbers(len(edges), low, high), strict=True)]


def sparse_edge_count(draw: Draw, nodes: int) -> int:
    """Return a number of edges that may leave the graph in parts, or give it cycles."""
    return draw.between(nodes // 2, 2 * nodes)


def route_edge_count(draw: Draw, nodes: int, most: int, least: int = 0) -> int:
    """Return a number of edges: one and a half a node in a large draw, and otherwise up to two."""
    if draw.is_large:
        return min(most, nodes * 3 // 2)
    return draw.between(least, min(nodes * (nodes - 1) // 2, 2 * nodes))


def path_edges(draw: Draw, nodes: Sequence[int]) -> list[list[int]]:
    """The neighbours along a path, shuffled and each in either order."""
    return draw.shuffled([a, b] if draw.chance(0.5) else [b, a] for a, b in pairwise(nodes))


def node_pairs(draw: Draw, count: int, nodes: int) -> list[list[int]]:
    """Pairs of two different nodes, which may repeat."""
    return [draw.different(2, 0, nodes - 1) for _ in range(count)]


def nearly_acyclic_graph(draw: Draw, nodes: int, edges: int, first: int) -> list[list[int]]:
    """Edges with no cycle, but at times for one more."""
    found = acyclic_graph(draw, nodes, edges, first)
    if found and draw.chance(0.3):
        found.append(draw.choice((draw.choice(found)[::-1], draw.different(2, first, first + nodes - 1))))
    return found


def _backbone(draw: Draw, nodes: int, edges: int) -> list[tuple[int, int]]:
    if draw.form is Form.RANDOM:
        return []
    return [(parent, child) for child, parent in enumerate(parents(draw, min(nodes, edges + 1), rising=True)) if child]


def _rising_pairs(draw: Draw, nodes: int, count: int, given: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The given pairs, and others until there are `count`."""
    pairs = dict.fromkeys(given)
    is_dense = 4 * count > nodes * (nodes - 1)
    for pair in draw.shuffled(combinations(range(nodes), 2)) if is_dense else ():
        if len(pairs) < count:
            pairs[pair] = None
    while not is_dense and len(pairs) < count:
        ends = iter(draw.several(2 * (count - len(pairs)), 0, nodes - 1))
        pairs |= {(a, b) if a < b else (b, a): None for a, b in zip(ends, ends, strict=True) if a != b}
    return list(pairs)


def _written(draw: Draw, pairs: Iterable[tuple[int, int]], labels: Sequence[int], turn: bool) -> list[list[int]]:
    return draw.shuffled(
        [labels[b], labels[a]] if turn and draw.chance(0.5) else [labels[a], labels[b]] for a, b in pairs
    )
