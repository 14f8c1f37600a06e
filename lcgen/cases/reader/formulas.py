"""Reads formulas such as `1 <= k, nums[i] <= 10^5` as comparisons. Python's parser finds the syntax; nothing is run."""

import ast
import contextlib
import functools
import itertools
import re
from collections.abc import Iterator

from lcgen.cases.reader.expressions import EVERY, OPERATORS, TOTALS, Expression, Operation, Ref, Total, leaves
from lcgen.cases.reader.facts import Formula
from lcgen.cases.reader.scope import NUMBERS, Scope, Unreadable
from lcgen.problems.signature import Kind

_RELATION = re.compile(r"(<=|>=|==|!=|<|>|=)")
_MIRRORED = {">": "<", ">=": "<="}
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "^"}
_SPELLINGS = {
    r"\^": "**",
    r"(?<=\d) x (?=\d)": "*",
    r"\b(?:Tree|List)?[Nn]ode\.": "Node.",
}
_LONGEST = 300
# Foreign signs; `50,000`; and `2n` and `starti+1`, which a damaged statement has for 2^n and start_(i+1).
_DOUBTFUL = re.compile(r"[^\w\s\[\]().,+*/%^-]|\d,\d{3}|\b\d+[a-z]|\wi[+-]1")


def comparisons(formula: str, scope: Scope) -> list[Formula]:
    """Return what a chain of comparisons says. Raises Unreadable."""
    facts = []
    for left, relation, right in _links(formula):
        for owner in _owners(scope, left, right):
            reader = _Reader(scope, owner)
            sides = reader.operand(left, relation), reader.operand(right, relation)
            # `a[i] < b[i]` goes row by row. `a[i] < a[j]` is a claim of another kind.
            if len(reader.indices) > 1:
                raise Unreadable
            facts.append(Formula(sides[0], relation, sides[1]))
    return facts


def parts(text: str, scope: Scope) -> list[Ref]:
    """Return the parts of the arguments that a text such as `words[i]` or `u_i` stands for. Raises Unreadable."""
    node = _parse(text)
    return [_Reader(scope, owner).part(node) for owner in _owners(scope, node)]


def define_sizes(formula: str, scope: Scope) -> list[Formula]:
    """Learn `n` from the likes of `n == nums.length` or `nums.length == 2 * n`. Returns what that takes for granted."""
    facts = []
    with contextlib.suppress(Unreadable):
        equations = [(left, right) for left, relation, right in _links(formula) if relation == "=="]
        for unknown, known in [*equations, *((right, left) for left, right in equations)]:
            with contextlib.suppress(Unreadable):
                size = _Reader(scope, None).number(known)
                if isinstance(size, Ref) and size.is_length:
                    first = Ref(size.argument, tuple(step or 0 for step in size.steps), True)
                    facts += _solve(unknown, first, scope)
    return facts


def _solve(unknown: ast.expr, size: Ref, scope: Scope) -> list[Formula]:
    facts: list[Formula] = []
    value: Expression
    match unknown:
        case ast.Name(name):
            value = size
        case ast.BinOp(ast.Name(name), ast.Add() | ast.Sub() as sign, ast.Constant(int(amount))):
            value = Operation("-" if isinstance(sign, ast.Add) else "+", size, amount)
        case ast.BinOp(ast.Constant(int(factor)), ast.Mult(), ast.Name(name)) if factor > 0:
            value, facts = Operation("//", size, factor), [Formula(Operation("%", size, factor), "==", 0)]
        case _:
            return []
    if name in scope.types or name in scope.sizes or scope.owners(name):
        return []
    scope.sizes[name] = value
    return facts


def _links(formula: str) -> Iterator[tuple[ast.expr, str, ast.expr]]:
    pieces = _RELATION.split(formula)
    if len(pieces) < 3:
        raise Unreadable
    sides = [list(node.elts) if isinstance(node, ast.Tuple) else [node] for node in map(_parse, pieces[::2])]
    relations = ["==" if relation == "=" else relation for relation in pieces[1::2]]
    # `a == 1, b == 2` is two claims, not a chain through the list `1, b`.
    if any(len(side) > 1 and "==" in relations[place : place + 2] for place, side in enumerate(sides[1:-1])):
        raise Unreadable
    neighbours = list(itertools.pairwise(sides))
    # In `a[i].length == b[j].length == 2` the two columns need not line up.
    plain = [side for side, piece in zip(sides, pieces[::2], strict=True) if "[" not in piece]
    if plain and set(relations) == {"=="}:
        neighbours = [(side, plain[0]) for side in sides if side is not plain[0]]
    for (lefts, rights), relation in zip(neighbours, relations, strict=True):
        for left, right in itertools.product(lefts, rights):
            yield (right, _MIRRORED[relation], left) if relation in _MIRRORED else (left, relation, right)


@functools.lru_cache(maxsize=1024)
def _parse(text: str) -> ast.expr:
    if len(text) > _LONGEST or _DOUBTFUL.search(text):
        raise Unreadable
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    try:
        return ast.parse(text.strip(), mode="eval").body
    except SyntaxError as error:
        raise Unreadable from error


def _owners(scope: Scope, *nodes: ast.expr) -> list[str | None]:
    """`edges` and `queries` may both have a field `u_i`. What is said of it is then said of each."""
    names = [each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)]
    owners = [found for name in names if (found := scope.owners(name))]
    common: list[str | None] = [name for name in scope.types if owners and all(name in each for each in owners)]
    return common or [None]


class _Reader:
    """Turns the syntax of one comparison into expressions."""

    def __init__(self, scope: Scope, owner: str | None) -> None:
        self._scope, self._owner = scope, owner
        self.indices: set[tuple[str, ...]] = set()
        """The index letters of each column that was read."""

    def operand(self, node: ast.expr, relation: str) -> Expression:
        if relation == "!=" and isinstance(node, ast.Name) and Ref(node.id) in self._scope.arguments(Kind.STRING):
            return Ref(node.id)
        return self.number(node)

    def number(self, node: ast.expr) -> Expression:
        match node:
            case ast.Constant(int(value)):
                return int(value)
            case ast.UnaryOp(ast.USub(), operand):
                return _combine("-", 0, self.number(operand))
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return _combine(_OPERATORS[type(sign)], self.number(left), self.number(right))
            case ast.Call(ast.Name("floor"), [ast.BinOp(left, ast.Div(), right)]):
                return _combine("//", self.number(left), self.number(right))
            case ast.Call(ast.Name("min" | "max" as function), [_, _, *_] as operands):
                return functools.reduce(functools.partial(_combine, function), map(self.number, operands))
            case ast.Call(ast.Name(function), [operand]) if function in TOTALS:
                return Total(function, self._column(operand))
            case ast.Name(name) if name in self._scope.sizes:
                return self._scope.sizes[name]
        ref = self.part(node)
        if self._scope.type_of(ref).kind not in (*NUMBERS, Kind.DOUBLE):
            raise Unreadable
        return ref

    def part(self, node: ast.expr) -> Ref:
        ref, letters = self._walk(node)
        self._scope.type_of(ref)
        if len(set(letters)) < len(letters):
            raise Unreadable
        self.indices |= {letters} if letters else set()
        return ref

    def _column(self, node: ast.expr) -> Ref:
        ref, _ = list(self._scope.levels(self._walk(node)[0]))[-1]
        if not ref.is_column or self._scope.type_of(ref).kind not in NUMBERS:
            raise Unreadable
        return ref

    def _walk(self, node: ast.expr) -> tuple[Ref, tuple[str, ...]]:
        match node:
            case ast.Name(name) if name in self._scope.types:
                return Ref(name), ()
            case ast.Name(name) if self._owner or len(self._scope.owners(name)) == 1:
                if owners := self._scope.owners(name):
                    ref = self._scope.fields[self._owner or owners[0]][name]
                    return ref, ("j" if name.endswith("_j") else "i",) * ref.is_column
            case ast.Attribute(ast.Name("Node") as whole, "val"):
                return self._walk(whole)
            case ast.Attribute(whole, "length" | "size"):
                ref, letters = self._walk(whole)
                return ref.length, letters
            case ast.Subscript(whole, index):
                ref, letters = self._walk(whole)
                if isinstance(index, ast.Name) and self._is_free(index.id):
                    return ref.at(EVERY), (*letters, index.id)
                return ref.at(self._place(index)), letters
        raise Unreadable

    def _is_free(self, name: str) -> bool:
        return name in ("i", "j", "k", "r", "c") or (
            name in ("row", "col") and name not in self._scope.types and not self._scope.owners(name)
        )

    def _place(self, index: ast.expr) -> int:
        match self.number(index):
            case int(place) if place >= 0:
                return place
            case Operation("-", Ref(is_length=True), 1):
                return -1
        raise Unreadable


def _combine(operator: str, left: Expression, right: Expression) -> Expression:
    if any(leaves(left)) or any(leaves(right)) or operator == "/" or (right == 0 and operator in ("//", "%")):
        return Operation(operator, left, right)
    return int(OPERATORS[operator](left, right))
