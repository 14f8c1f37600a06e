"""Shows a case so that it can be read at once: drawn where it has a shape, and by its size where it is large."""

from collections.abc import Iterator, Mapping

from lcgen.cases.kit.comparisons import EXACT, LongAnswer
from lcgen.cases.suites import Suite
from lcgen.cases.suites.calls import DesignSuite, FunctionSuite
from lcgen.judge.baselines import described
from lcgen.judge.messages import shortened
from lcgen.practice.drawings import (
    ValueDrawing,
    calls_drawing,
    grid_drawing,
    is_grid,
    node_drawings,
    shape_of,
    table_drawing,
)
from lcgen.practice.parts import PartKind, ShownPart, note
from lcgen.problems.signature import Case, Kind, Table, Value

_READABLE_LENGTH = 600
_START_LENGTH = 70


def case_parts(suite: Suite, case: Case, answers: Mapping[str, Value]) -> list[ShownPart]:
    """Return the input, and each answer under its label. Of two answers, what differs is marked."""
    parts = [_input(suite, case)]
    values = list(answers.values())
    # Under another rule, answers may differ in many places and still both be right.
    is_compared = len(values) == 2 and (suite.rule.name == EXACT.name or isinstance(values[0], Table))
    for (label, value), other in zip(answers.items(), reversed(values), strict=True):
        drawings = tuple(_answer_drawings(suite, case, label, value, other if is_compared else None))
        text = "" if isinstance(value, Table) else _readable(suite, value)
        parts.append(ShownPart(PartKind.VALUE, text, label, drawings))
    if isinstance(suite, DesignSuite):
        parts.append(ShownPart(PartKind.VALUE, "", drawings=(_calls(suite, case, answers),)))
    elif is_compared and any(len(suite.show(each)) > _READABLE_LENGTH for each in values):
        parts += _first_difference(suite, *values)
    return parts


def input_in_brief(suite: Suite, case: Case) -> str:
    """Return an input in one short line."""
    return shortened(" ".join(suite.show_input(case).split()), _START_LENGTH)


def _input(suite: Suite, case: Case) -> ShownPart:
    if tables := [each for each in case.arguments if isinstance(each, Table)]:
        values = ", ".join(suite.show(each) for each in case.arguments if not isinstance(each, Table))
        return ShownPart(PartKind.VALUE, values, "Input", tuple(table_drawing(each.name, each) for each in tables))
    text = suite.show_input(case)
    if len(text) > _READABLE_LENGTH and suite.signature:
        text = f"{described(suite, case)}. It begins: {text[:_START_LENGTH]}..."
    drawings = (each for name, value in _named(suite, case) for each in _input_drawings(suite, name, value))
    return ShownPart(PartKind.VALUE, shortened(text, 2 * _READABLE_LENGTH), "Input", tuple(drawings))


def _named(suite: Suite, case: Case) -> list[tuple[str, Value]]:
    if not suite.signature or suite.signature.constructor:
        return []
    names = (parameter.name for parameter in suite.signature.methods[0].parameters)
    return list(zip(names, case.arguments, strict=False))


def _input_drawings(suite: Suite, name: str, value: Value) -> Iterator[ValueDrawing]:
    assert suite.signature
    type_ = next(each.type for each in suite.signature.methods[0].parameters if each.name == name)
    if is_grid(name, value):
        yield grid_drawing(name, value)
    # An adapter's list may end in a cycle or in another list, which its values do not show.
    elif not suite.adapter or type_.kind is Kind.TREE_NODE:
        yield from node_drawings(name, value, type_)


def _answer_drawings(suite: Suite, case: Case, title: str, value: Value, other: Value) -> Iterator[ValueDrawing]:
    if isinstance(value, Table):
        yield table_drawing(title, value, other)
    elif isinstance(suite, FunctionSuite):
        shapes = [shape_of(given) for name, given in _named(suite, case) if is_grid(name, given)]
        if suite.answer_type.depth == 2 and shape_of(value) in shapes:
            yield grid_drawing(title, value, other)
        else:
            yield from node_drawings(title, value, suite.answer_type, other)


def _calls(suite: DesignSuite, case: Case, answers: Mapping[str, Value]) -> ValueDrawing:
    calls = [f"{name}({', '.join(map(suite.show, given))})" for name, given in zip(*case.arguments, strict=True)]
    results = {label.lower(): each for label, each in answers.items() if isinstance(each, list)}
    differing = (index for index, row in enumerate(zip(*results.values(), strict=True)) if row[0] != row[-1])
    return calls_drawing(calls, results, next(differing, None) if suite.rule.name == EXACT.name else None)


def _readable(suite: Suite, value: Value) -> str:
    text = suite.show(value)
    if isinstance(value, LongAnswer) or len(text) <= _READABLE_LENGTH or not isinstance(value, list | str):
        return shortened(text, _READABLE_LENGTH)
    size = f"{len(value):,} {'characters' if isinstance(value, str) else 'items'}"
    return shortened(f"{size}. It begins: {text[:_START_LENGTH]}...", _READABLE_LENGTH)


def _first_difference(suite: Suite, first: Value, second: Value) -> Iterator[ShownPart]:
    if isinstance(first, list | str) and type(first) is type(second):
        for index, pair in enumerate(zip(first, second, strict=False)):
            if pair[0] != pair[1]:
                one, other = (shortened(suite.show(each), _START_LENGTH) for each in pair)
                yield note(f"They first differ at index {index:,}: {one} and {other}.")
                return
