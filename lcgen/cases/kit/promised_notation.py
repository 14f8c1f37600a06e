"""Checks the notation of an input that goes to an adapter, whose types no signature gives. See `promised`."""

from lcgen.cases.kit import promised
from lcgen.cases.kit.promised import Limits
from lcgen.problems.signature import Value


def integer(name: str, value: Value, limits: Limits) -> None:
    """Check that a value of unknown type is an integer within its limits."""
    promised.that(type(value) is int, f"{name} is an integer")
    promised.number(name, value, limits)


def list_of(name: str, values: Value, kind: type, *, nulls: bool = False) -> None:
    """Check that a value of unknown type is a list whose items are of one type or, with `nulls`, None."""
    holds = isinstance(values, list) and all(type(value) is kind or (nulls and value is None) for value in values)
    promised.that(holds, f"{name} is a list of {kind.__name__}{' or null' * nulls} items")


def integers(name: str, values: Value, count: Limits, limits: Limits) -> None:
    """Check that a value of unknown type is a list of integers, its length and its values."""
    list_of(name, values, int)
    promised.numbers(name, values, count, limits)


def level_order(name: str, values: Value, count: Limits, limits: Limits) -> None:
    """Check that a value of unknown type is a binary tree, how many nodes it has, and their values."""
    node_list(name, values)
    promised.binary_tree(name, values, count, limits)


def node_list(name: str, values: Value, kind: type = int) -> None:
    """Check that a value of unknown type is a list of nodes with nulls between them."""
    list_of(name, values, kind, nulls=True)
    promised.that(None not in values[:1] + values[-1:], f"{name} neither starts nor ends with null")


def nary_tree(root: Value, limits: Limits) -> None:
    """Check a level order in which a null opens each node's children: up to 10,000 nodes on up to 1,000 levels."""
    node_list("root", root)
    promised.numbers("root without its nulls", promised.nodes_of(root), (0, 10**4), limits)
    depths, parent = [1], -1
    for value in root[1:]:
        if value is None:
            parent += 1
        else:
            promised.that(0 <= parent < len(depths), "each node of root but the first has a parent")
            depths.append(depths[parent] + 1)
    promised.that(depths[-1] <= 1000, "root has at most 1,000 levels")
