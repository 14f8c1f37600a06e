"""What validators are written with: each function checks one kind of promise, and names it if it is broken.

A validator gets arguments that already have the signature's types. Every range includes both its ends.
"""

import graphlib
import operator
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeAlias

from lcgen.problems.signature import Value

Limits: TypeAlias = tuple[float, float]
Edges: TypeAlias = Sequence[Sequence[int]]
"""Each row starts with the two ends of an edge."""
Tree: TypeAlias = Sequence[int | None]
"""A binary tree in level order."""

INT32: Limits = -(2**31), 2**31 - 1
_MOST_SHOWN = 12


class BrokenPromise(Exception):
    """An input is not one that its problem allows. The message is the promise, such as `k is from 1 to 5`."""


def that(holds: object, promise: str) -> None:
    """Check any promise. It is worded as what is true of a valid input."""
    if not holds:
        raise BrokenPromise(promise)


def number(name: str, value: float, limits: Limits) -> None:
    """Check that one number lies within its limits."""
    if not limits[0] <= value <= limits[1]:
        raise BrokenPromise(f"{name} is {_worded(limits)}")


def length(name: str, items: Collection[Value], count: Limits) -> None:
    """Check how many items or characters something has."""
    number(f"the length of {name}", len(items), count)


def each(name: str, values: Collection[float], limits: Limits) -> None:
    """Check that all the numbers lie within the limits."""
    if values and not limits[0] <= min(values) <= max(values) <= limits[1]:
        raise BrokenPromise(f"each value of {name} is {_worded(limits)}")


def numbers(name: str, values: Collection[float], count: Limits, limits: Limits) -> None:
    """Check a list's length and values. A linked list is its values."""
    length(name, values, count)
    each(name, values, limits)


def among(name: str, values: Iterable[Value], choices: Collection[Value]) -> None:
    """Check that all items, or all characters of a string, are among the choices."""
    if not set(values) <= set(choices):
        shown = repr(choices) if isinstance(choices, str) else ", ".join(map(repr, list(choices)[:_MOST_SHOWN]))
        is_cut = not isinstance(choices, str) and len(choices) > _MOST_SHOWN
        raise BrokenPromise(f"{name} holds only {shown}{', ...' if is_cut else ''}")


def text(name: str, value: Collection[str], count: Limits, alphabet: Collection[str]) -> None:
    """Check the length and the characters of a string, or of a list of characters."""
    length(name, value, count)
    among(name, value, alphabet)


def words(name: str, values: Sequence[str], count: Limits, lengths: Limits, alphabet: Collection[str]) -> None:
    """Check how many strings a list has, and the length and characters of each."""
    length(name, values, count)
    each(f"the lengths in {name}", list(map(len, values)), lengths)
    among(name, "".join(values), alphabet)


def form(name: str, value: str, pattern: str, description: str) -> None:
    """Check that a whole string matches a pattern. `description` completes "it is"."""
    that(re.fullmatch(pattern, value), f"{name} is {description}")


def rectangle(name: str, cells: Sequence[Collection[Value]], heights: Limits, widths: Limits) -> None:
    """Check that a grid's rows, which may be strings, are equally long, and its sides."""
    length(name, cells, heights)
    that(len(set(map(len, cells))) <= 1, f"the rows of {name} are equally long")
    for row in cells[:1]:
        length(f"a row of {name}", row, widths)


def grid(name: str, cells: Sequence[Sequence[float]], heights: Limits, widths: Limits, limits: Limits) -> None:
    """Check a rectangle of numbers."""
    rectangle(name, cells, heights, widths)
    each(name, flat(cells), limits)


def board(
    name: str, cells: Sequence[Collection[Value]], heights: Limits, widths: Limits, choices: Collection[Value]
) -> None:
    """Check a rectangle whose cells are among a few choices. Its rows may be strings."""
    rectangle(name, cells, heights, widths)
    among(name, flat(cells), choices)


def square(name: str, cells: Sequence[Collection[Value]]) -> None:
    """Check that a grid has as many columns as rows."""
    that(all(len(row) == len(cells) for row in cells), f"{name} is square")


def rows(name: str, values: Sequence[Sequence[float]], count: Limits, *columns: Limits) -> None:
    """Check a list of tuples of numbers, such as edges or queries, with the limits of each place."""
    length(name, values, count)
    that(set(map(len, values)) <= {len(columns)}, f"each row of {name} has {len(columns)} values")
    for place, (column, limits) in enumerate(zip(zip(*values, strict=True), columns, strict=False)):
        each(f"{name}[i][{place}]", column, limits)


def spans(name: str, values: Edges, *, strictly: bool = False) -> None:
    """Check that the first value of each row is at most the second or, if `strictly`, less."""
    holds = all(row[0] + strictly <= row[1] for row in values)
    that(holds, f"{name}[i][0] {'<' if strictly else '<='} {name}[i][1]")


def distinct(name: str, values: Iterable[Value]) -> None:
    """Check that no two items are equal. They may be lists."""
    keys = [tuple(value) if isinstance(value, list) else value for value in values]
    that(len(set(keys)) == len(keys), f"no two items of {name} are equal")


def ascending(name: str, values: Iterable[Value], *, strictly: bool = False) -> None:
    """Check that items are in rising order; with `strictly`, no two are equal."""
    is_before = operator.lt if strictly else operator.le
    that(all(is_before(*pair) for pair in pairwise(values)), f"{name} is in {'strictly ' * strictly}rising order")


def permutation(name: str, values: Collection[int], first: int = 0) -> None:
    """Check that a list holds each of the numbers from `first` on once."""
    last = first + len(values) - 1
    that(sorted(values) == list(range(first, last + 1)), f"{name} holds each of {first} to {last} once")


def same_items(name: str, one: Iterable[Value], other: Iterable[Value]) -> None:
    """Check that two lists or strings differ in order at most. `name` is that of both."""
    that(Counter(one) == Counter(other), f"{name} hold the same items")


def simple_graph(name: str, edges: Edges, *, directed: bool = False) -> None:
    """Check that no edge leads from a node to itself, and none stands twice."""
    no_loops(name, edges)
    pairs = {(row[0], row[1]) if directed or row[0] < row[1] else (row[1], row[0]) for row in edges}
    that(len(pairs) == len(edges), f"no edge of {name} stands twice")


def no_loops(name: str, edges: Edges) -> None:
    """Check that the first two values of each row differ."""
    that(all(row[0] != row[1] for row in edges), f"{name}[i][0] != {name}[i][1]")


def connected(name: str, edges: Edges, nodes: int, first: int = 0) -> None:
    """Check that undirected edges join all the nodes, which are numbered from `first`."""
    found = reached([*edges, *((row[1], row[0]) for row in edges)], first)
    is_all = len(found) == nodes and max(found) == first + nodes - 1 and min(found) == first
    that(is_all, f"{name} joins all the nodes")


def tree(name: str, edges: Edges, nodes: int, first: int = 0) -> None:
    """Check that undirected edges form a tree of all the nodes, which are numbered from `first`."""
    that(len(edges) == nodes - 1, f"{name} has one edge less than there are nodes")
    connected(name, edges, nodes, first)


def parents(name: str, values: Sequence[int], root: int = 0) -> None:
    """Check a tree that gives each node's parent, and -1 for its root."""
    that(0 <= root < len(values) and values[root] == -1, f"the root of {name} has the parent -1")
    edges = [(parent, node) for node, parent in enumerate(values) if node != root]
    that(len(reached(edges, root)) == len(values), f"{name} forms a tree")


def acyclic(name: str, edges: Iterable[Sequence[Value]]) -> None:
    """Check that directed edges form no cycle."""
    sorter: graphlib.TopologicalSorter[Value] = graphlib.TopologicalSorter()
    for row in edges:
        sorter.add(row[1], row[0])
    try:
        sorter.prepare()
    except graphlib.CycleError:
        raise BrokenPromise(f"{name} has no cycle") from None


def one_tree(name: str, level_order: Tree) -> None:
    """Check that a level order is that of a tree."""
    that(len(children(level_order)) == len(nodes_of(level_order)), f"each node of {name} has a parent")


def binary_tree(name: str, level_order: Tree, count: Limits, limits: Limits) -> None:
    """Check that a level order is that of a tree, how many nodes it has, and their values."""
    one_tree(name, level_order)
    values = nodes_of(level_order)
    number(f"the number of nodes of {name}", len(values), count)
    each(name, values, limits)


def search_tree(name: str, level_order: Tree, *, strictly: bool = True) -> None:
    """Check that a binary tree's values rise from left to right."""
    values = in_order(level_order)
    that(all(one + strictly <= other for one, other in pairwise(values)), f"{name} is a search tree")


def calls(
    names: Sequence[str], arguments: Sequence[Sequence[Value]], most: int
) -> Iterator[tuple[str, Sequence[Value]]]:
    """Check how many calls follow a design class's constructor, and return each with its arguments."""
    number("the number of calls", len(names) - 1, (0, most))
    return zip(names[1:], arguments[1:], strict=True)


def flat(cells: Iterable[Iterable[Value]]) -> list[Value]:
    """Return the cells of all rows."""
    return [cell for row in cells for cell in row]


def reached(edges: Iterable[Sequence[Value]], start: Value) -> set[Value]:
    """Return the nodes that directed edges lead to from `start`, and it too."""
    ends: dict[Value, list[Value]] = {}
    for row in edges:
        ends.setdefault(row[0], []).append(row[1])
    found = [start]
    for node in found:
        found += ends.pop(node, ())
    return set(found)


def region(
    cells: Sequence[Sequence[Value]], start: tuple[int, int], is_open: Callable[[Value], bool]
) -> set[tuple[int, int]]:
    """Return the places that steps to side neighbours reach from `start`, over open cells."""
    found, waiting = {start}, [start]
    for row, column in waiting:
        for down, across in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            is_inside = 0 <= down < len(cells) and 0 <= across < len(cells[down])
            if is_inside and (down, across) not in found and is_open(cells[down][across]):
                found.add((down, across))
                waiting.append((down, across))
    return found


def nodes_of(level_order: Tree) -> list[int]:
    """Return the values of a binary tree's nodes, level by level."""
    return [value for value in level_order if value is not None]


def children(level_order: Tree) -> list[list[int | None]]:
    """Return each node's left and right child, as places in `nodes_of`. Nodes without a parent are left out."""
    found: list[list[int | None]] = [[None, None]] if level_order and level_order[0] is not None else []
    for place, value in enumerate(level_order[1:]):
        if value is not None and place // 2 < len(found):
            found[place // 2][place % 2] = len(found)
            found.append([None, None])
    return found


def in_order(level_order: Tree) -> list[int]:
    """Return a binary tree's values from left to right."""
    values, links = nodes_of(level_order), children(level_order)
    found: list[int] = []
    above: list[int] = []
    node = 0 if links else None
    while above or node is not None:
        if node is None:
            found.append(values[node := above.pop()])
            node = links[node][1]
        else:
            above.append(node)
            node = links[node][0]
    return found


def _worded(limits: Limits) -> str:
    low, high = limits
    return f"{low:,}" if low == high else f"from {low:,} to {high:,}"
