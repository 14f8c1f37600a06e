"""A case as variables and calls, in no language's syntax. Each language's `debug` template spells them.

Its `leetcode` template defines the helpers that terms name:

| `lcAt(head, index)`   | A list's node, or none                                             |
| `lcJoin(head, tail)`  | The list `head`, with `tail` after its end                         |
| `lcFind(root, value)` | A tree's node                                                      |
| `lcNodes(rows)`       | The first `Node`. A row is a value and the rows that it links to   |
"""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from lcgen.cases.suites import Suite
from lcgen.cases.suites.calls import PrefixSuite
from lcgen.judge.messages import VALUE_LENGTH, shortened
from lcgen.languages import LANGUAGES
from lcgen.languages.job import Job
from lcgen.problems.signature import Case, Kind, Method, Type, Value

_INT, _LIST, _TREE = Type(Kind.INT), Type(Kind.LIST_NODE), Type(Kind.TREE_NODE)


@dataclass(frozen=True)
class Term:
    """A value of a `type`; or else the helper `name` applied to `arguments`; or else the variable `name`."""

    type: Type | None = None
    value: Value = None
    name: str = ""
    arguments: tuple["Term", ...] = ()
    declared: str = ""
    """How the starter declares the parameter that it is passed to, such as `List<String> words`."""


@dataclass(frozen=True)
class Invocation:
    """One call to the solution. Its result is printed beside `expected`, or goes into the variable `kept`."""

    method: str
    arguments: tuple[Term, ...]
    expected: str = ""
    kept: str = ""


@dataclass(frozen=True)
class DebugProgram:
    """Its parts, in the order in which they run."""

    owner: str
    """The class that has the methods. Empty if they are plain functions."""
    hidden: int | None = None
    """What `isBadVersion` or `guess` knows."""
    variables: tuple[tuple[str, Term], ...] = ()
    construction: tuple[Term, ...] | None = None
    """The constructor's arguments, for a design class."""
    calls: tuple[Invocation, ...] = ()
    changed: tuple[str, str] | None = None
    """The variable that holds the answer afterwards, and what is expected of it."""


@dataclass(frozen=True)
class NodeType:
    """A problem's own `Node`: its fields, in its constructor's order."""

    links: tuple[str, ...]
    has_many: bool = False
    """Whether its one link is a list of nodes."""
    values: tuple[str, ...] = ("val",)
    is_boolean: bool = False


_QUARTERS = NodeType(("topLeft", "topRight", "bottomLeft", "bottomRight"), values=("val", "isLeaf"), is_boolean=True)
NODE_TYPES = {
    "next_pointers": NodeType(("left", "right", "next")),
    "clone_graph": NodeType(("neighbors",), has_many=True),
    "random_list": NodeType(("next", "random")),
    "nary_tree": NodeType(("children",), has_many=True),
    "multilevel_list": NodeType(("prev", "next", "child")),
    "quad_tree": _QUARTERS,
    "quad_tree_union": _QUARTERS,
}

# The examples of these name the node that is to be returned.
_NODE_ANSWERS = dict.fromkeys(("common_ancestor", "cloned_tree", "intersection"), "the node ")
_NODE_ANSWERS["cycle_start"] = "the node at index "


def debug_program(suite: Suite, language: str, case: Case) -> DebugProgram | None:
    """Return the program for a case; None if the problem has no calls, or lends an API that only the judge has."""
    if not suite.signature or (suite.adapter and suite.adapter not in _ADAPTED):
        return None
    speller = _Speller(suite, language)
    if suite.signature.constructor and not suite.adapter:
        return speller.design(case)
    method, given = suite.signature.methods[0], suite.request(case)
    names = speller.variable_names(method)
    passed = speller.declaring(method, [Term(name=name) for name in names])
    terms = [Term(parameter.type, value) for parameter, value in zip(method.parameters, given, strict=False)]
    variables = tuple(zip(names, speller.declaring(method, terms), strict=False))
    expected = _NODE_ANSWERS.get(suite.adapter or "", "") + speller.shown(case.expected)
    call = Invocation(speller.job.spelling(method), passed, "" if method.returns.kind is Kind.VOID else expected)
    program = DebugProgram(speller.owner, variables=variables, calls=(call,))
    if isinstance(suite, PrefixSuite):
        call = replace(call, expected=str(len(case.expected)))
        return replace(program, calls=(call,), changed=(names[0], f"it to start with {expected}"))
    if suite.adapter == "delete_node":
        return replace(_deleted(program, *given), changed=("head", expected))
    if suite.adapter in ("tree_codec", "url_codec"):
        back = Invocation(speller.job.spelling(suite.signature.methods[1]), (Term(name="text"),), expected)
        return replace(program, construction=(), calls=(replace(call, expected="", kept="text"), back))
    if adapt := _ADAPTED.get(suite.adapter or ""):
        return adapt(program, *given)
    return replace(program, changed=(names[0], expected)) if suite.reports_argument else program


class _Speller:
    """Knows the names and declarations in one language's starter."""

    def __init__(self, suite: Suite, language: str) -> None:
        syntax, starter = LANGUAGES[language], suite.starters[language]
        self.job = Job("", starter, syntax.entry_points(starter), suite.signature)
        self.owner = next(reversed(syntax.wrapper_names(starter)), "")
        self._suite, self._bare = suite, syntax.bare(starter)

    def design(self, case: Case) -> DebugProgram:
        signature = self._suite.signature
        assert signature and signature.constructor
        methods = {method.name: method for method in signature.methods}
        (_, first, _), *others = zip(*case.arguments, case.expected, strict=True)
        calls = []
        for name, given, result in others:
            expected = "" if methods[name].returns.kind is Kind.VOID else self.shown(result)
            calls.append(Invocation(self.job.spelling(methods[name]), self._values(methods[name], given), expected))
        return DebugProgram(self.owner, construction=self._values(signature.constructor, first), calls=tuple(calls))

    def shown(self, value: Value) -> str:
        return shortened(self._suite.show(value), VALUE_LENGTH)

    def declaring(self, method: Method, terms: Sequence[Term]) -> tuple[Term, ...]:
        return tuple(replace(term, declared=text) for term, text in zip(terms, self._declared(method), strict=False))

    def variable_names(self, method: Method) -> list[str]:
        """The starter's own, since a name from another language's may be a keyword here."""
        names = []
        for number, (parameter, text) in enumerate(zip(method.parameters, self._declared(method), strict=True), 1):
            words = (word for word in re.findall(r"\b[a-z]\w*", text) if word != self.job.spelling(method))
            alike = (word for word in words if word.replace("_", "").lower() == parameter.name.replace("_", "").lower())
            names.append(next(alike, f"argument{number}"))
        return names

    def _values(self, method: Method, given: Sequence[Value]) -> tuple[Term, ...]:
        pairs = zip(method.parameters, given, strict=False)
        return self.declaring(method, [Term(parameter.type, value) for parameter, value in pairs])

    def _declared(self, method: Method) -> list[str]:
        found = re.search(rf"\b{re.escape(self.job.spelling(method))}\s*\(([^()]*)\)", self._bare)
        count, parts = len(method.parameters), found[1].split(",") if found else []
        # Counted from the end, since `self` comes first.
        return [part.strip() for part in ([""] * count + parts)[len(parts) :]]


def _helper(name: str, *arguments: Term | str | int) -> Term:
    terms = (
        Term(name=one) if isinstance(one, str) else Term(_INT, one) if isinstance(one, int) else one
        for one in arguments
    )
    return Term(name=name, arguments=tuple(terms))


def _with_terms(program: DebugProgram, *terms: Term, before: tuple[tuple[str, Term], ...] = ()) -> DebugProgram:
    """Give the call's arguments these values."""
    names = (argument.name for argument in program.calls[0].arguments)
    return replace(program, variables=(*before, *zip(names, terms, strict=True)))


def _first(program: DebugProgram) -> str:
    return program.calls[0].arguments[0].name


def _cycle(program: DebugProgram, values: list[int], position: int) -> DebugProgram:
    looped = _helper("lcJoin", "nodes", _helper("lcAt", "nodes", position))
    return _with_terms(program, looped, before=(("nodes", Term(_LIST, values)),))


def _intersection(program: DebugProgram, first: list[int], second: list[int], skip: int, own: int) -> DebugProgram:
    joined = _helper("lcJoin", Term(_LIST, second[:own]), _helper("lcAt", _first(program), skip))
    return _with_terms(program, Term(_LIST, first), joined)


def _deleted(program: DebugProgram, values: list[int], doomed: int) -> DebugProgram:
    place = values.index(doomed) if doomed in values else -1  # The user's own case may break the promise.
    return _with_terms(program, _helper("lcAt", "head", place), before=(("head", Term(_LIST, values)),))


def _ancestor(program: DebugProgram, tree: Value, *values: int) -> DebugProgram:
    return _with_terms(program, Term(_TREE, tree), *(_helper("lcFind", _first(program), each) for each in values))


def _distance(program: DebugProgram, tree: Value, target: int, distance: int) -> DebugProgram:
    return _with_terms(program, Term(_TREE, tree), _helper("lcFind", _first(program), target), Term(_INT, distance))


def _cloned(program: DebugProgram, tree: Value, target: int) -> DebugProgram:
    return _with_terms(program, Term(_TREE, tree), Term(_TREE, tree), _helper("lcFind", _first(program), target))


def _hiding(program: DebugProgram, _: int, hidden: int) -> DebugProgram:
    return replace(program, hidden=hidden)


def _linked(rows_of: Callable[[Value], Iterator[list[int]]]) -> Callable[[DebugProgram, Value], DebugProgram]:
    return lambda program, given: _with_terms(
        program, _helper("lcNodes", Term(Type.parse("int[][]"), [*rows_of(given)]))
    )


def _tree_rows(level_order: list[int | None]) -> Iterator[list[int]]:
    numbers = itertools.count(1)
    children = (-1 if value is None else next(numbers) for value in level_order[1:])
    return ([value, next(children, -1), next(children, -1), -1] for value in level_order if value is not None)


def _graph_rows(neighbours: list[list[int]]) -> Iterator[list[int]]:
    return ([number, *(other - 1 for other in others)] for number, others in enumerate(neighbours, 1))


def _random_rows(rows: list[list[int]]) -> Iterator[list[int]]:
    return (
        [value, following if following < len(rows) else -1, link] for following, (value, link) in enumerate(rows, 1)
    )


def _multilevel_rows(rows: list[list[int]]) -> Iterator[list[int]]:
    previous = {following: place for place, (_, following, _) in enumerate(rows)}
    return ([value, previous.get(place, -1), *links] for place, (value, *links) in enumerate(rows))


# Each takes the program of a plain call, and the arguments that the judge's adapter of that name takes.
# None stands for one that `debug_program` deals with by itself.
_ADAPTED: dict[str, Callable[..., DebugProgram] | None] = {
    **dict.fromkeys(("quad_tree", "rand7", "delete_node", "tree_codec", "url_codec")),
    "has_cycle": _cycle,
    "cycle_start": _cycle,
    "intersection": _intersection,
    "common_ancestor": _ancestor,
    "distance_k": _distance,
    "cloned_tree": _cloned,
    "bad_version": _hiding,
    "guess_number": _hiding,
    "next_pointers": _linked(_tree_rows),
    "clone_graph": _linked(_graph_rows),
    "random_list": _linked(_random_rows),
    "nary_tree": _linked(iter),
    "multilevel_list": _linked(_multilevel_rows),
}
