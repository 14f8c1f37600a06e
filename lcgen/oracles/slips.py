"""Plants the slips that people and models make in Python code, one at a time. Runs nothing.

It is loaded in the sandbox beside `trial`, so it imports nothing of lcgen.
"""

import ast
import contextlib
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

WRAP_32, WRAP_64 = "_wrap_32", "_wrap_64"
"""Functions that mutants call, and that whoever runs them lends."""

_OTHER_SIGNS: Mapping[type, Sequence[type]] = {
    ast.Lt: (ast.LtE, ast.NotEq),
    ast.LtE: (ast.Lt, ast.Eq),
    ast.Gt: (ast.GtE, ast.NotEq),
    ast.GtE: (ast.Gt, ast.Eq),
    ast.Eq: (ast.GtE, ast.LtE),
    ast.NotEq: (ast.Lt, ast.Gt),
}
_OTHER_OPERATORS: Mapping[type, type] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.BitOr: ast.BitXor,
    ast.BitXor: ast.BitOr,
}
_OTHER_FUNCTIONS = {
    "min": "max",
    "max": "min",
    "bisect_left": "bisect_right",
    "bisect_right": "bisect_left",
    "all": "any",
}
_OTHER_METHODS = {"bisect_left": "bisect_right", "bisect_right": "bisect_left", "popleft": "pop"}
# What may be left out, so that its argument is used as it is.
_FORGOTTEN = {"abs", "sorted", "set", "reversed"}
_COUNTING = {"sorted", "Counter", "SortedList", "sum"}
_GROWING = (ast.Add, ast.Sub, ast.Mult, ast.LShift, ast.Pow)


class Slip(NamedTuple):
    """Other values for one field of some nodes."""

    changes: tuple[tuple[ast.AST, str, object], ...]

    @contextlib.contextmanager
    def planted(self) -> Iterator[None]:
        """Change the tree for the length of a `with` block."""
        before = [getattr(node, field) for node, field, _ in self.changes]
        for node, field, value in self.changes:
            setattr(node, field, value)
        try:
            yield
        finally:
            for (node, field, _), value in zip(self.changes, before, strict=True):
                setattr(node, field, value)


def slips_of(tree: ast.AST, most: int) -> list[Slip]:
    """Return up to so many slips, the same for the same code. Those of all the arithmetic at once come first."""
    single = [Slip((change,)) for node in _running(tree) for change in _changes(node)]
    spread = sorted(enumerate(single), key=lambda pair: zlib.crc32(b"%d" % pair[0]))
    return [*filter(None, (_all_wrapped(tree, name) for name in (WRAP_32, WRAP_64))), *(slip for _, slip in spread)][
        :most
    ]


def _running(tree: ast.AST) -> Iterator[ast.AST]:
    """Every node but annotations and assertions, by which `trial` counts steps."""
    if isinstance(tree, ast.Assert):
        return
    yield tree
    for field, value in ast.iter_fields(tree):
        for child in () if field in ("annotation", "returns") else value if isinstance(value, list) else [value]:
            yield from _running(child) if isinstance(child, ast.AST) else ()


def _changes(node: ast.AST) -> Iterator[tuple[ast.AST, str, object]]:
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns", "decorator_list", "func", "target", "targets"):
            continue
        if isinstance(value, ast.expr):
            others = [*_other_expressions(value), *(_other_tests(value) if field == "test" else ())]
            others += _other_walks(value) if field == "iter" else ()
            yield from ((node, field, other) for other in others)
        for place, item in enumerate(value) if isinstance(value, list) else ():
            if isinstance(item, ast.expr):
                yield from (
                    (node, field, [*value[:place], other, *value[place + 1 :]]) for other in _other_expressions(item)
                )
            elif isinstance(item, ast.stmt) and not isinstance(node, ast.Module | ast.ClassDef):
                yield from (
                    (node, field, [*value[:place], *others, *value[place + 1 :]]) for others in _other_statements(item)
                )


def _other_statements(node: ast.stmt) -> Iterator[list[ast.stmt]]:
    """A dropped statement, a dropped update, and an exit that comes early."""
    match node:
        case ast.Expr(ast.Call()) | ast.Delete() | ast.Assign([ast.Subscript() | ast.Attribute()]):
            yield [ast.Pass()]
        case ast.Assign([ast.Name(name)], value) if name in {
            each.id for each in ast.walk(value) if isinstance(each, ast.Name)
        }:
            yield [ast.Pass()]
        case ast.AugAssign(target, operator, value):
            yield [ast.Pass()]
            yield [ast.Assign([target], value)]
            if isinstance(operator, ast.Add | ast.Mult) and not isinstance(value, ast.Constant):
                yield [node, _wrapped_again(target, WRAP_32)]
        case ast.Continue():
            yield [ast.Break()]
            yield [ast.Pass()]
        case ast.Break():
            yield [ast.Continue()]
        case ast.While(test, body, []):
            yield [ast.While(test, [*body, ast.Break()], [])]
        case ast.For(target, items, [*first, ast.If(test, body, [])], []):
            yield [ast.For(target, items, [*first, ast.If(test, [*body, ast.Break()], [])], [])]
        case ast.If(test, body, [_, *_]):
            yield [ast.If(test, body, [])]


def _other_tests(node: ast.expr) -> Iterator[ast.expr]:
    yield ast.Constant(False)
    if not isinstance(node, ast.Constant):
        yield ast.Constant(True)


def _other_walks(node: ast.expr) -> Iterator[ast.expr]:
    """A loop that misses its first or last item, or takes equal items once."""
    for cut in ("1:", ":-1"):
        yield _expression(f"_[{cut}]", _expression("[*_]", node))
    if isinstance(node, ast.Name):
        yield _expression("{}.fromkeys(_)", node)


def _other_expressions(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.Compare(left, signs, operands):
            for place, sign in enumerate(signs):
                for other in _OTHER_SIGNS.get(type(sign), ()):
                    yield ast.Compare(left, [*signs[:place], other(), *signs[place + 1 :]], operands)
        case ast.BoolOp(operator, values):
            yield ast.BoolOp(ast.Or() if isinstance(operator, ast.And) else ast.And(), values)
            yield from (ast.BoolOp(operator, [*values[:at], *values[at + 1 :]] * 2) for at in range(len(values)))
        case ast.BinOp():
            yield from _other_arithmetic(node)
        case ast.Constant(int(number)) if not isinstance(number, bool):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Name("inf", ast.Load()):
            yield from (ast.Constant(0), ast.Constant(10**9))
        case ast.Call(ast.Name(name), arguments, keywords):
            if name in _OTHER_FUNCTIONS:
                yield ast.Call(ast.Name(_OTHER_FUNCTIONS[name], ast.Load()), arguments, keywords)
            if name in ("min", "max") and len(arguments) > 1:
                yield from (each for each in arguments if not isinstance(each, ast.Starred))
            if name in _FORGOTTEN and len(arguments) == 1:
                yield _expression("[*_]", arguments[0]) if name != "abs" else arguments[0]
            if name in _COUNTING and arguments:
                yield ast.Call(node.func, [_expression("[*{}.fromkeys(_)]", arguments[0]), *arguments[1:]], keywords)
        case ast.Call(ast.Attribute(whole, name), arguments, keywords) if name in _OTHER_METHODS:
            yield ast.Call(ast.Attribute(whole, _OTHER_METHODS[name], ast.Load()), arguments, keywords)


def _other_arithmetic(node: ast.BinOp) -> Iterator[ast.expr]:
    """Also as languages with fixed integers do it: they wrap, and divide towards zero."""
    left, right = node.left, node.right
    match node.op:
        case ast.FloorDiv():
            yield ast.BinOp(left, ast.Div(), right)
            yield _expression("int(_)", ast.BinOp(left, ast.Div(), right))
        case ast.Mod():
            yield left
            yield _expression("int(fmod(*_))", ast.Tuple([left, right], ast.Load()))
        case ast.Add() | ast.Sub() if isinstance(right, ast.Constant):
            pass  # The constant's own slips say as much.
        case operator if type(operator) in _OTHER_OPERATORS:
            yield ast.BinOp(left, _OTHER_OPERATORS[type(operator)](), right)
            yield left
    if isinstance(node.op, ast.Mult) and not isinstance(left, ast.List):
        yield _expression(f"{WRAP_32}(_)", node)


def _all_wrapped(tree: ast.AST, wrap: str) -> Slip | None:
    """Every sum and product wraps."""
    changes: list[tuple[ast.AST, str, object]] = []
    for node in _running(tree):
        for field, value in ast.iter_fields(node):
            items = value if isinstance(value, list) else [value]
            wrapped = [each for item in items for each in _wrapped(item, wrap)]
            if any(new is not old for new, old in zip(wrapped, items, strict=False)) or len(wrapped) > len(items):
                changes.append((node, field, wrapped if isinstance(value, list) else wrapped[0]))
    return Slip(tuple(changes)) if changes else None


def _wrapped(node: object, wrap: str) -> list[object]:
    match node:
        case ast.BinOp(op=operator) if isinstance(operator, _GROWING):
            return [_expression(f"{wrap}(_)", node)]
        case ast.Call(ast.Name("sum")):
            return [_expression(f"{wrap}(_)", node)]
        case ast.AugAssign(target, operator) if isinstance(operator, _GROWING):
            return [node, _wrapped_again(target, wrap)]
    return [node]


def _wrapped_again(target: ast.expr, wrap: str) -> ast.stmt:
    return ast.Assign([target], ast.parse(f"{wrap}({ast.unparse(target)})", mode="eval").body)


def _expression(template: str, filling: ast.expr) -> ast.expr:
    """Return the template's expression with `filling` in place of the name `_`."""

    class Filler(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            return filling if node.id == "_" else node

    filled: ast.expr = Filler().visit(ast.parse(template, mode="eval").body)
    return filled
