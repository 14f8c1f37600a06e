"""Checkers of answers that are trees, in LeetCode's level order. Nothing recurses: a tree may be one long path."""

from dataclasses import dataclass
from typing import TypeAlias

LevelOrder: TypeAlias = list[int | None]
QuadTree: TypeAlias = list[tuple[int, int] | None]


@dataclass(eq=False)
class _Node:
    value: int
    left: "_Node | None" = None
    right: "_Node | None" = None


def balanced_search_tree(answer: LevelOrder, _: LevelOrder, given: LevelOrder) -> bool:
    """A search tree of the values of an array, list or tree, in which no two siblings differ in height by over 1."""
    heights: dict[_Node | None, int] = {None: 0}
    for node in reversed(_nodes(answer)):
        if abs(heights[node.left] - heights[node.right]) > 1:
            return False
        heights[node] = 1 + max(heights[node.left], heights[node.right])
    return _is_search_tree(answer, _values(given))


def search_tree_with(answer: LevelOrder, _: LevelOrder, tree: LevelOrder, added: int) -> bool:
    """A search tree of the tree's values and one more."""
    return _is_search_tree(answer, [*_values(tree), added])


def search_tree_without(answer: LevelOrder, _: LevelOrder, tree: LevelOrder, removed: int) -> bool:
    """A search tree of the tree's values but one."""
    return _is_search_tree(answer, [value for value in _values(tree) if value != removed])


def tree_of_traversals(answer: LevelOrder, _: LevelOrder, preorder: list[int], postorder: list[int]) -> bool:
    """A tree that gives both traversals."""
    return (
        len(_values(answer)) == len(preorder)
        and _walk(answer, "value", "left", "right") == preorder
        and _walk(answer, "left", "right", "value") == postorder
    )


def same_quad_tree(answer: QuadTree, expected: QuadTree, *_: object) -> bool:
    """The expected nodes, each a pair (is a leaf, value), where only a leaf's value matters."""

    def meaning(tree: QuadTree) -> QuadTree:
        return [(0, 0) if node in ((0, 0), (0, 1)) else node for node in tree]

    return meaning(answer) == meaning(expected)


def _is_search_tree(tree: LevelOrder, values: list[int]) -> bool:
    return len(_values(tree)) == len(values) and _walk(tree, "left", "value", "right") == sorted(values)


def _values(tree: LevelOrder) -> list[int]:
    return [value for value in tree if value is not None]


def _nodes(tree: LevelOrder) -> list[_Node]:
    """The nodes that hang from the root, parents before their children."""
    entries = (None if value is None else _Node(value) for value in tree)
    root = next(entries, None)
    nodes = [root] if root else []
    for node in nodes:
        node.left, node.right = next(entries, None), next(entries, None)
        nodes += filter(None, (node.left, node.right))
    return nodes


def _walk(tree: LevelOrder, *parts: str) -> list[int]:
    """The values depth first, taking the parts of each node in the order named."""
    values = []
    pending: list[_Node | int | None] = [*_nodes(tree)[:1]]
    while pending:
        item = pending.pop()
        if isinstance(item, _Node):
            pending += (getattr(item, part) for part in reversed(parts))
        elif item is not None:
            values.append(item)
    return values
