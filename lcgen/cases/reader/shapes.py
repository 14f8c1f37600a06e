"""Draws the shapes of binary trees and graphs. The values and weights in them are drawn elsewhere."""

from collections import deque
from collections.abc import Collection, Sequence

from lcgen.cases.reader.facts import Shape
from lcgen.cases.reader.ranges import DeadEnd
from lcgen.cases.seeded import SeededRandom

# The nodes are listed to be shuffled, and a constraint may allow a billion of them.
_MOST_NODES = 2_000_000


def binary_tree(rng: SeededRandom, values: Sequence[int]) -> list[int | None]:
    """Return the level order of a random tree that has these values from left to right."""
    order: list[int | None] = []
    spans = deque([(0, len(values))])
    while spans:
        start, end = spans.popleft()
        if start == end:
            order.append(None)
        else:
            root = rng.between(start, end - 1)
            order.append(values[root])
            spans += [(start, root), (root + 1, end)]
    while order and order[-1] is None:
        order.pop()
    return order


def edges(
    rng: SeededRandom, nodes: range, count: int, shapes: Collection[Shape], rising: bool
) -> list[tuple[int, int]]:
    """Return that many different edges with all the shapes; `rising` ones end at the higher node. Raises DeadEnd."""
    size = len(nodes)
    if count > size * (size - 1) // 2 or size > _MOST_NODES:
        raise DeadEnd
    # Each edge leads from a lower rank to a higher one, so there is no cycle until edges are turned round.
    spanning = range(1, size) if set(shapes) != {Shape.ACYCLIC} else ()
    ranks = dict.fromkeys((rng.between(0, child - 1), child) for child in spanning)
    while len(ranks) < count:
        one, other = rng.between(0, size - 1), rng.between(0, size - 1)
        if one != other:
            ranks[min(one, other), max(one, other)] = None
    keeps_first = Shape.ROOTED in shapes
    labels = nodes if rising else [*nodes[:keeps_first], *rng.shuffled(nodes[keeps_first:])]
    turning = 0.5 if set(shapes) == {Shape.CONNECTED} and not rising else 0
    pairs = ((labels[start], labels[end]) for start, end in ranks)
    return rng.shuffled((end, start) if rng.chance(turning) else (start, end) for start, end in pairs)
