"""What a toolchain is asked to build, and what its driver must do. The judge makes jobs; toolchains only read them.

A driver reads one JSON case a line from the file that LCGEN_CASES names, and appends one JSON array a line to the
file that LCGEN_RESULTS names, flushed after each case. It never sees an expected value.

| Job                | Case                                                        | Result line                      |
|--------------------|-------------------------------------------------------------|----------------------------------|
| function           | `[argument, ...]`                                           | `[result]`                       |
| `reports_argument` | the same                                                    | `[result, first argument after]` |
| design class       | `[[argument, ...], [[method index, [argument, ...]], ...]]` | `[result of each call, ...]`     |
| `adapter`          | the arguments of that adapter in python3's driver           | `[answer]`                       |

For a toolchain that `keeps_process`, LCGEN_CASES holds one path a line. The driver opens each only when it has answered
those before and flushed what the solution printed. One may be an empty pipe, by which the judge holds it back.

Unless LCGEN_TIMED is set, each line that the solution prints goes out at once, so that a crash or a kill loses none.
Where a list or tree node would print as an address, it prints its first 100 values: `TreeNode[1,null,2]`.

Both files are UTF-8, with escapes only where JSON requires them. A void result, a NaN and an infinity may be null.

A result line may end with a space and the case's CPU time in whole nanoseconds: `[7] 1250`. For a function, that is
its call alone. For a design class or an adapter it is all their calls in one stretch, with what the driver does between
them: a CPU clock costs more to read than most such calls do. Work that a result puts off, as a generator does, counts
as the call's. A driver need give the time only if LCGEN_TIMED is set. Without it, the judge takes that of the process.
"""

import json
import re
from dataclasses import dataclass

from lcgen.problems.signature import Kind, Method, Signature

# The parts of a driver for problems with types or an API of their own. python3's are the model for the others.
ALL_ADAPTERS = frozenset(
    {
        *("next_pointers", "clone_graph", "random_list", "has_cycle", "cycle_start", "intersection", "delete_node"),
        *("common_ancestor", "distance_k", "cloned_tree", "quad_tree", "quad_tree_union", "nary_tree"),
        *("multilevel_list", "employees", "bad_version", "guess_number", "rand7", "secret_word", "mountain_array"),
        *("custom_function", "peeking_iterator", "nested_iterator", "nested_parser", "tree_codec", "url_codec"),
    }
)

# The exit status by which a driver says that the solution does not parse. It saves interpreters a second start.
DOES_NOT_COMPILE = 86


@dataclass(frozen=True)
class Job:
    """One solution to build, and how to call it."""

    code: str
    """The solution, with the file headers that LeetCode supplies blanked out, so that its lines keep their numbers."""
    starter: str
    entry_points: tuple[str, ...]
    """The names that the starter declares, as this language spells them."""
    signature: Signature | None
    """None if there is nothing to call: the code is only compiled or parsed."""
    reports_argument: bool = False
    adapter: str | None = None
    """For a problem with types or an API of its own: the name of the driver's part that knows them."""

    @property
    def nodes(self) -> tuple[Kind, ...]:
        """Which of the list node and the tree node its signature has: LeetCode then defines them."""
        methods = (self.signature.constructor, *self.signature.methods) if self.signature else ()
        types = [type for each in methods if each for type in (each.returns, *(one.type for one in each.parameters))]
        return tuple(kind for kind in (Kind.LIST_NODE, Kind.TREE_NODE) if any(each.innermost is kind for each in types))

    def spelling(self, method: Method, prefix: str = "") -> str:
        """Return this language's name for a method, such as `two_sum`; `prefix` is what it puts before the name."""
        wanted = _letters(prefix + method.name)
        for name in (prefix + method.name, *self.entry_points):
            if name in self.entry_points and _letters(name) == wanted:
                return name
        is_function = self.signature is not None and self.signature.constructor is None
        return self.entry_points[0] if is_function and len(self.entry_points) == 1 else method.name

    def as_json(self) -> str:
        """Describe the calls to a driver that needs no generated code. Types are text, such as `int[][]`."""
        constructor = self.signature.constructor if self.signature else None
        methods = self.signature.methods if self.signature else ()
        return json.dumps(
            {
                "constructor": _described(constructor, constructor.name) if constructor else None,
                "methods": [_described(method, self.spelling(method)) for method in methods],
                "reports_argument": self.reports_argument,
                "adapter": self.adapter,
                "nodes": self.nodes,
            }
        )


def _described(method: Method, name: str) -> dict[str, object]:
    return {"name": name, "parameters": [str(each.type) for each in method.parameters], "returns": str(method.returns)}


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()
