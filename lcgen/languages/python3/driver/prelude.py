"""The names that LeetCode gives a solution without an import. A problem's own types are its adapter's."""

import marshal
import os
import sys

from .nodes import ListNode, TreeNode

_EVERYWHERE = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "itertools", "functools", "operator", "io", "sys", "json",
)  # fmt: skip
# The built-in names come late: `math.pow` and `operator.pow` must not hide the one that takes a modulus.
_STARRED = _EVERYWHERE + (("statistics", "builtins", "typing") if sys.version_info[0] > 2 else ("__builtin__",))

# With these, code can reach a name that it does not spell out.
_REFLECTION = frozenset(("eval", "exec", "globals", "locals", "vars"))
_INDEX = os.path.join(os.path.dirname(__file__), "names.marshal")


def write_index():
    """Note which module each name comes from. Importing them all takes longer than most solutions run."""
    index = {}
    # Once more at the end: typing has its own Counter and OrderedDict, which are only aliases for annotations.
    for starred in _STARRED + ("collections",):
        module = __import__(starred)
        public = getattr(module, "__all__", None) or [name for name in vars(module) if not name.startswith("_")]
        index.update((name, starred) for name in public if hasattr(module, name))
    with open(_INDEX, "wb") as file:
        marshal.dump(index, file)


def implicit_names(program, with_sorted_containers):
    """Return the globals that compiled code starts with: those of LeetCode's that it can reach."""
    with open(_INDEX, "rb") as file:
        index = marshal.loads(file.read())
    wanted = _names_in(program)
    if wanted & _REFLECTION:
        wanted = set(index).union(_STARRED)
    names = {name: getattr(__import__(index[name]), name) for name in wanted if name in index}
    if with_sorted_containers:
        names.update(_sorted_containers())
    names.update((name, __import__(name)) for name in _STARRED if name in wanted)
    return dict(names, ListNode=ListNode, TreeNode=TreeNode, __name__="solution")


def _names_in(code):
    inner = [_names_in(each) for each in code.co_consts if isinstance(each, type(code))]
    return set(code.co_names).union(*inner)


def _sorted_containers():
    try:
        import sortedcontainers
    except ImportError:
        return {}
    names = {name: getattr(sortedcontainers, name) for name in ("SortedList", "SortedDict", "SortedSet")}
    return dict(names, sortedcontainers=sortedcontainers)
