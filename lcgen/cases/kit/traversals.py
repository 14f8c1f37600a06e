"""Walks a binary tree that is given as a level order. Drawing one is in `trees`."""

from collections.abc import Container


def child_places(tree: list[int | None]) -> dict[int, list[int]]:
    """The places of each node's children in a level order, left first."""
    nodes = [place for place, value in enumerate(tree) if value is not None]
    return {
        place: [child for child in (2 * rank + 1, 2 * rank + 2) if child < len(tree) and tree[child] is not None]
        for rank, place in enumerate(nodes)
    }


def places_and_depths(tree: list[int | None], flipped: Container[int] = ()) -> list[tuple[int, int]]:
    """Each node's place and depth, in preorder; right first below the flipped places."""
    children, waiting, walk = child_places(tree), [(0, 0)], []
    while waiting:
        place, depth = waiting.pop()
        walk.append((place, depth))
        waiting += [(child, depth + 1) for child in children[place][:: 1 if place in flipped else -1]]
    return walk


def preorder(tree: list[int | None], flipped: Container[int] = ()) -> list[int | None]:
    """Return the values, parents first; right first below the flipped places."""
    return [tree[place] for place, _ in places_and_depths(tree, flipped)]


def postorder(tree: list[int | None]) -> list[int | None]:
    """Return the values, children first."""
    return preorder(tree, range(len(tree)))[::-1]
