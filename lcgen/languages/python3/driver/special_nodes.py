"""Adapters for problems with a `Node` of their own, or whose examples name a node by its value or place."""

from .adapter import adapter, require
from .nodes import as_node, list_nodes, make_list, make_tree, shown, tree_nodes

_EMPTY_BY_DEFAULT = ("neighbors", "children")


def _record(*fields):
    """Return a class with these fields, which are given by position or name."""

    def initialise(self, *values, **named):
        given = {"val": named.pop("x", 0)}
        given.update(zip(fields, values), **named)
        for field in fields:
            setattr(self, field, [] if field in _EMPTY_BY_DEFAULT and given.get(field) is None else given.get(field))

    # Only as far as it is a tree or a list: its other links may lead in circles.
    links = ("left", "right") if "left" in fields else ("next",) if "next" in fields else ()
    printing = {"__repr__": lambda self: shown(self, *links)} if "val" in fields else {}
    return type("Node", (object,), dict(printing, __init__=initialise))


_NextNode = _record("val", "left", "right", "next")
_GraphNode = _record("val", "neighbors")
_RandomNode = _record("val", "next", "random")
_NaryNode = _record("val", "children")
_LevelNode = _record("val", "prev", "next", "child")
_QUARTERS = ("topLeft", "topRight", "bottomLeft", "bottomRight")
_QuadNode = _record("val", "isLeaf", *_QUARTERS)
_Employee = _record("id", "importance", "subordinates")


def _at(nodes, index):
    return nodes[index] if 0 <= index < len(nodes) else None


def _find(root, value):
    return next(node for node in tree_nodes(root) if node is not None and node.val == value)


@adapter(Node=_NextNode)
def next_pointers(solution, tree):
    """Give each level as its `next` pointers lead through it."""
    first, levels = solution(make_tree(tree, _NextNode)), []
    while first is not None:
        level = list_nodes(first)
        levels.append([node.val for node in level])
        first = next((child for node in level for child in (node.left, node.right) if child is not None), None)
    return levels


@adapter(Node=_GraphNode)
def clone_graph(solution, neighbours):
    """Give the copy's neighbours, by value. Values count from 1."""
    nodes = [_GraphNode(number + 1) for number in range(len(neighbours))]
    for node, numbers in zip(nodes, neighbours):
        node.neighbors = [nodes[number - 1] for number in numbers]
    found = {}
    pending = [solution(_at(nodes, 0))]
    while pending:
        node = as_node(pending.pop())
        if node is not None and found.get(node.val) is not node:
            require(node not in nodes, "the copy holds a node of the original")
            require(node.val not in found, "the copy holds one node twice")
            found[node.val] = node
            pending += node.neighbors
    return [[other.val for other in found[number].neighbors] for number in sorted(found)]


@adapter(Node=_RandomNode)
def random_list(solution, rows):
    """Rows are `[value, random]`, both ways."""
    nodes = list_nodes(make_list([value for value, _ in rows], node=_RandomNode))
    for node, (_, link) in zip(nodes, rows):
        node.random = _at(nodes, link)
    copies = list_nodes(solution(_at(nodes, 0)))
    require(set(copies).isdisjoint(nodes), "the copy holds a node of the original")
    require(list_nodes(_at(nodes, 0)) == nodes, "the original list was changed")
    places = {node: place for place, node in enumerate(copies)}
    places[None] = -1
    require(all(node.random in places for node in copies), "a random pointer leads out of the copy")
    return [[node.val, places[node.random]] for node in copies]


def _looped(values, position):
    nodes = list_nodes(make_list(values))
    if nodes:
        nodes[-1].next = _at(nodes, position)
    return nodes


@adapter()
def has_cycle(solution, values, position):
    """The tail leads to `position`."""
    return bool(solution(_at(_looped(values, position), 0)))


@adapter()
def cycle_start(solution, values, position):
    """Give the returned node's place."""
    nodes = _looped(values, position)
    found = as_node(solution(_at(nodes, 0)))
    require(found is None or found in nodes, "the returned node is not in the list")
    return -1 if found is None else nodes.index(found)


@adapter()
def intersection(solution, first, second, skip_first, skip_second):
    """The lists share what follows the skipped nodes. Give the returned node's value, or 0."""
    shared = make_list(first[skip_first:])
    found = solution(make_list(first[:skip_first], shared), make_list(second[:skip_second], shared))
    return 0 if as_node(found) is None else found.val


@adapter()
def delete_node(solution, values, doomed):
    """Give the list afterwards."""
    head = make_list(values)
    solution(list_nodes(head)[values.index(doomed)])
    return [node.val for node in list_nodes(head)]


@adapter()
def common_ancestor(solution, tree, first, second):
    """Give the returned node's value."""
    root = make_tree(tree)
    found = solution(root, _find(root, first), _find(root, second))
    return None if as_node(found) is None else found.val


@adapter()
def distance_k(solution, tree, target, distance):
    """The target is passed as a node."""
    root = make_tree(tree)
    return solution(root, _find(root, target), distance)


@adapter()
def cloned_tree(solution, tree, target):
    """Give the value of the returned node, which must be the clone's."""
    original, clone = make_tree(tree), make_tree(tree)
    found = solution(original, clone, _find(original, target))
    require(as_node(found) is not None and found in tree_nodes(clone), "the returned node is not in the cloned tree")
    return found.val


def _quad_rows(node):
    require(as_node(node) is not None, "a node of the quad tree is missing")
    below = [] if node.isLeaf else [row for quarter in _QUARTERS for row in _quad_rows(getattr(node, quarter))]
    return [[int(bool(node.isLeaf)), int(bool(node.val))]] + below


def _make_quad(rows):
    is_leaf, value = next(rows)
    return _QuadNode(bool(value), bool(is_leaf), *(None if is_leaf else _make_quad(rows) for _ in _QUARTERS))


@adapter(Node=_QuadNode)
def quad_tree(solution, grid):
    """Give `[is leaf, value]` of each node, parents first."""
    return _quad_rows(solution(grid))


@adapter(Node=_QuadNode)
def quad_tree_union(solution, first, second):
    """Trees come and go as in `quad_tree`."""
    return _quad_rows(solution(_make_quad(iter(first)), _make_quad(iter(second))))


@adapter(Node=_NaryNode)
def nary_tree(solution, rows):
    """Rows are `[value, child, ...]`. Give what the solution returns."""
    nodes = [_NaryNode(row[0]) for row in rows]
    for node, row in zip(nodes, rows):
        node.children = [nodes[link] for link in row[1:]]
    return solution(_at(nodes, 0))


@adapter(Node=_LevelNode)
def multilevel_list(solution, rows):
    """Rows are `[value, next, child]`. Give the flat list's values."""
    nodes = [_LevelNode(row[0]) for row in rows]
    for node, (_, following, child) in zip(nodes, rows):
        node.next, node.child = _at(nodes, following), _at(nodes, child)
        if node.next is not None:
            node.next.prev = node
    flat = list_nodes(solution(_at(nodes, 0)))
    for before, node in zip([None] + flat, flat):
        require(node.prev is before and node.child is None, "the result is not a flat, doubly linked list")
    return [node.val for node in flat]


@adapter(Employee=_Employee)
def employees(solution, rows, wanted):
    """Rows are `[id, importance, subordinate's id, ...]`."""
    return solution([_Employee(row[0], row[1], row[2:]) for row in rows], wanted)
