"""Gives a binary tree, as a level order, the shapes on which code goes wrong. Knows no constraint."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from lcgen.cases.kit.trees import level_order
from lcgen.cases.seeded import SeededRandom

Tree: TypeAlias = list[int | None]
_Children: TypeAlias = dict[int, tuple[int | None, int | None]]


def values_of(tree: Tree) -> list[int]:
    """Return the values in level order."""
    return [value for value in tree if value is not None]


def filled(shape: Tree, values: Iterable[int]) -> Tree:
    """Return a tree of that shape with the values from left to right. Rising values make a search tree."""
    tree = list(shape)
    for place, value in zip(_left_to_right(shape), values, strict=True):
        tree[place] = value
    return tree


def chain(nodes: int, turns_right: Callable[[], bool]) -> Tree:
    """Return the shape in which no node has two children."""
    shape: Tree = [0] if nodes else []
    for _ in range(nodes - 1):
        shape += (None, 0) if turns_right() else (0, None)
    return shape[:-1] if shape and shape[-1] is None else shape


def complete(nodes: int) -> Tree:
    """Return the shape with no gap."""
    return [0] * nodes


def broken_far_down(rng: SeededRandom, tree: Tree) -> Tree:
    """Return a search tree in which each node still fits its parent, but one does not fit a node above that."""
    children, places, broken = _children(tree), list(_left_to_right(tree)), list(tree)
    pairs = itertools.pairwise(places)
    if far := [(one, other) for one, other in pairs if one not in children[other] and other not in children[one]]:
        above, below = sorted(rng.choice(far))
        broken[below] = tree[above]
        if rng.chance(0.7):
            broken[above] = tree[below]
    return broken


def mirrored(tree: Tree, turns: Callable[[], bool] = lambda: True) -> Tree:
    """Return the tree with the children of each node swapped, wherever `turns` says so."""
    children = {place: pair[::-1] if turns() else pair for place, pair in _children(tree).items()}
    return _written(tree, children, 0)


def symmetric(tree: Tree, *, mirrors: bool = True) -> Tree:
    """Return a root with the tree on its left, and on its right the tree's mirror image or the tree again."""
    children = _children(tree)

    def opened(node: tuple[int, bool]) -> tuple[int | None, tuple[int, bool] | None, tuple[int, bool] | None]:
        place, turned = node
        if place < 0:
            return tree[-1], (0, False), (0, mirrors)
        left, right = (None if each is None else (each, turned) for each in children[place])
        return (tree[place], right, left) if turned else (tree[place], left, right)

    return level_order((-1, False), opened) if tree else []


def subtree(rng: SeededRandom, tree: Tree) -> Tree:
    """Return a node with all below it."""
    children = _children(tree)
    return _written(tree, children, rng.choice(list(children))) if tree else []


def nearly(rng: SeededRandom, tree: Tree) -> Tree:
    """Return the tree but for one thing: a value is off by one, two children are swapped, or one is gone."""
    if not tree:
        return []
    children = _children(tree)
    place = rng.choice(list(children))
    if rng.chance(0.4) or len(children) == 1:
        return [*tree[:place], (tree[place] or 0) + rng.choice((-1, 1)), *tree[place + 1 :]]
    place = rng.choice([place for place, pair in children.items() if pair != (None, None)])
    left, right = children[place]
    children[place] = rng.choice(((right, left), (left, None) if right else (None, None)))
    return _written(tree, children, 0)


def downward_path(rng: SeededRandom, tree: Tree) -> list[int]:
    """Return the values from the root to some leaf."""
    children, path = _children(tree), [0] if tree else []
    while path and (below := [each for each in children[path[-1]] if each]):
        path.append(rng.choice(below))
    return values_of([tree[place] for place in path])


def _children(tree: Sequence[int | None]) -> _Children:
    below = iter([None if value is None else place for place, value in enumerate(tree)][1:])
    return {place: (next(below, None), next(below, None)) for place, value in enumerate(tree) if value is not None}


def _left_to_right(tree: Tree) -> Iterator[int]:
    children, above = _children(tree), list[int]()
    place = 0 if tree else None
    while above or place is not None:
        if place is None:
            yield (parent := above.pop())
            place = children[parent][1]
        else:
            above.append(place)
            place = children[place][0]


def _written(tree: Tree, children: _Children, root: int) -> Tree:
    return level_order(root if tree else None, lambda place: (tree[place], *children[place]))
