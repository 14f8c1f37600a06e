"""LeetCode's list and tree nodes, and the way from JSON to values and back. Calls no solution."""

MOST_NODES = 2000000
_MOST_SHOWN = 100
# The items that `encode` would leave as they are, so that a list of them needs no call for each.
_TEXT = type(b"".decode())
_PLAIN_ITEMS = {
    "int[]": {int}, "long[]": {int}, "double[]": {float, int}, "bool[]": {bool}, "char[]": {_TEXT}, "string[]": {_TEXT},
}  # fmt: skip
_OWN_NODES = (
    "the result is made of the solution's own class {own}, and LeetCode takes only its {given}. "
    "Delete the definition of {own} and use {given}, which is already defined."
)
_NO_NODE = (
    "the result has a value of type {} where a node is due, and LeetCode refuses that. "
    "Return linked nodes, and None for no node."
)


def shown(first, *links):
    """Return how a node prints: its class, and the first values that its links lead through, in level order."""
    nodes, values = [first], []
    for node in nodes:
        values.append("null" if node is None else str(getattr(node, "val", node)))
        nodes += [] if node is None else [getattr(node, link, None) for link in links]
        if len(values) > _MOST_SHOWN and len(nodes) > len(values):
            values[-1] = "..."
            break
    while values[-1] == "null":
        values.pop()
    return "{}[{}]".format(type(first).__name__, ",".join(values))


class ListNode(object):
    """A singly linked list."""

    def __init__(self, val=0, next=None):
        self.val, self.next = val, next

    def __repr__(self):
        return shown(self, "next")


class TreeNode(object):
    """A binary tree."""

    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right

    def __repr__(self):
        return shown(self, "left", "right")


def make_list(values, tail=None, node=ListNode):
    """Return the list of `values`, followed by `tail`."""
    for value in reversed(values):
        head = node(value)
        head.next, tail = tail, head
    return tail


def as_node(value):
    """Return a value that stands where a node is due. Raises TypeError unless it is one, or None."""
    if value is not None and not hasattr(value, "val"):
        raise TypeError(_NO_NODE.format(type(value).__name__))
    return value


def list_nodes(head):
    """Return the nodes that `next` leads through."""
    nodes = []
    while as_node(head) is not None:
        nodes.append(head)
        head = head.next
        if len(nodes) > MOST_NODES:
            raise ValueError("the returned list has a cycle")
    return nodes


def make_tree(values, node=TreeNode):
    """Return the tree that has this level order."""
    nodes = [None if value is None else node(value) for value in values]
    children = iter(nodes[1:])
    for parent in nodes:
        if parent is not None:
            parent.left, parent.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def tree_nodes(root):
    """Return a tree's nodes in level order, with None for each gap before the last node."""
    nodes = [root]
    for node in nodes:
        if as_node(node) is not None:
            nodes += (node.left, node.right)
        if len(nodes) > MOST_NODES:
            raise ValueError("the returned tree has a cycle")
    while nodes and nodes[-1] is None:
        nodes.pop()
    return nodes


def decode(value, kind):
    """Return the argument that `value` stands for. As on LeetCode, Python 2's text is `unicode`."""
    if "_node" not in kind:
        return value
    if kind.endswith("[]"):
        return [decode(item, kind[:-2]) for item in value]
    return make_list(value) if kind == "list_node" else make_tree(value)


def _checked(first, given):
    """Return the first node of a result, unless it is of a class that the solution defined: LeetCode refuses that."""
    if not isinstance(as_node(first), given):
        raise TypeError(_OWN_NODES.format(own=first.__class__.__name__, given=given.__name__))
    return first


def evaluated(value, kind):
    """Return `value` with lists in place of its generators and other lazy parts, whose work is then done."""
    if not kind.endswith("[]") or not hasattr(value, "__iter__"):
        return value
    items = value if type(value) is list else list(value)
    # This runs on the solution's clock, so rows that are lists already get no call each.
    if not kind.endswith("[][]") or (not kind.endswith("[][][]") and set(map(type, items)) <= {list, tuple}):
        return items
    return [evaluated(item, kind[:-2]) for item in items]


def encode(value, kind):
    """Return a copy of `value` that JSON can hold. As on LeetCode, any iterable will do for a list."""
    if kind == "void" or value is None:
        return None
    if type(value) is list and kind in _PLAIN_ITEMS and set(map(type, value)) <= _PLAIN_ITEMS[kind]:
        return value[:]
    if kind.endswith("[]") and hasattr(value, "__iter__"):
        return [encode(item, kind[:-2]) for item in value]
    if kind == "list_node":
        return [node.val for node in list_nodes(_checked(value, ListNode))]
    if kind == "tree_node":
        return [None if node is None else node.val for node in tree_nodes(_checked(value, TreeNode))]
    # Python's solutions give 0 for False and False for 0, and LeetCode takes both.
    if kind == "bool" and value in (0, 1):
        return bool(value)
    if bytes is str and isinstance(value, bytes):  # Python 2
        return value.decode("utf-8", "replace")
    return int(value) if kind in ("int", "long") and isinstance(value, bool) else value
