"""Writes facts as JSON and reads them back. Stored recipes hold this form, so it may grow but never change.

A fact is a list that starts with a word. A part of an argument is a string: the argument's position, then a step for
each index, then `#` for its length. `edges[i][0]` of the second argument is "1.*.0", and `nums.length` is "0#".
"""

from collections.abc import Sequence

from lcgen.cases.reader.expressions import EVERY, Expression, Operation, Ref, Total
from lcgen.cases.reader.facts import (
    RELATIONS,
    Avoids,
    Distinct,
    DistinctPairs,
    Fact,
    Formula,
    Graph,
    OneOf,
    SearchTree,
    Shape,
    Sorted,
)
from lcgen.cases.reader.repairs import Among, Apart, Includes, NoRepeats, SortedCells, SortedColumns
from lcgen.problems.signature import Value

_SHAPES = {"connected": Shape.CONNECTED, "acyclic": Shape.ACYCLIC, "rooted": Shape.ROOTED}


def encode(fact: Fact, names: Sequence[str]) -> list[Value]:
    """Return a fact as JSON. `names` are those of the parameters, in order."""
    match fact:
        case Formula(left, relation, right):
            return [relation, _written(left, names), _written(right, names)]
        case OneOf(ref, choices):
            are_characters = all(isinstance(each, str) and len(each) == 1 for each in choices)
            return ["in", _written(ref, names), "".join(choices) if are_characters else list(choices)]
        case DistinctPairs(column, directed):
            return ["pairs", _written(column, names), directed]
        case Distinct(column):
            return ["distinct", _written(column, names)]
        case Sorted(ref, descending):
            return ["sorted", _written(ref, names), descending]
        case Avoids(ref, pattern):
            return ["avoids", _written(ref, names), pattern]
        case Among(part, column):
            return ["among", _written(part, names), _written(column, names)]
        case Apart(part, column):
            return ["apart", _written(part, names), _written(column, names)]
        case Includes(column, value):
            return ["includes", _written(column, names), value]
        case NoRepeats(ref):
            return ["no repeats", _written(ref, names)]
        case SortedColumns(argument, descending):
            return ["sorted columns", names.index(argument), descending]
        case SortedCells(argument):
            return ["sorted cells", names.index(argument)]
        case SearchTree(argument):
            return ["search", names.index(argument)]
        case Graph(argument, first, last, shape):
            word = next(word for word, each in _SHAPES.items() if each is shape)
            return [word, names.index(argument), first, _written(last, names)]
    raise TypeError(f"no JSON form for {fact}")


def decode(data: Sequence[Value], names: Sequence[str]) -> Fact:
    """Return the fact that `encode` wrote. Raises ValueError for one that it did not."""
    match data:
        case [relation, left, right] if relation in RELATIONS:
            return Formula(_read(left, names), relation, _read(right, names))
        case ["in", ref, choices]:
            return OneOf(_ref(ref, names), tuple(choices))
        case ["pairs", column, directed]:
            return DistinctPairs(_ref(column, names), directed)
        case ["distinct", column]:
            return Distinct(_ref(column, names))
        case ["sorted", ref, descending]:
            return Sorted(_ref(ref, names), descending)
        case ["avoids", ref, pattern]:
            return Avoids(_ref(ref, names), pattern)
        case ["among", part, column]:
            return Among(_ref(part, names), _ref(column, names))
        case ["apart", part, column]:
            return Apart(_ref(part, names), _ref(column, names))
        case ["includes", column, value]:
            return Includes(_ref(column, names), value)
        case ["no repeats", ref]:
            return NoRepeats(_ref(ref, names))
        case ["sorted columns", position, descending]:
            return SortedColumns(names[position], descending)
        case ["sorted cells", position]:
            return SortedCells(names[position])
        case ["search", position]:
            return SearchTree(names[position])
        case [word, position, first, last] if word in _SHAPES:
            return Graph(names[position], first, _read(last, names), _SHAPES[word])
    raise ValueError(f"unknown fact {data}")


def _written(expression: Expression, names: Sequence[str]) -> Value:
    match expression:
        case Ref(argument, steps, is_length):
            path = [names.index(argument), *("*" if step is EVERY else step for step in steps)]
            return ".".join(map(str, path)) + "#" * is_length
        case Operation(operator, left, right):
            return [operator, _written(left, names), _written(right, names)]
        case Total(function, column):
            return [function, _written(column, names)]
    return expression


def _read(data: Value, names: Sequence[str]) -> Expression:
    match data:
        case str():
            return _ref(data, names)
        case [operator, left, right]:
            return Operation(operator, _read(left, names), _read(right, names))
        case [function, column]:
            return Total(function, _ref(column, names))
    return int(data)


def _ref(text: str, names: Sequence[str]) -> Ref:
    position, *steps = text.removesuffix("#").split(".")
    return Ref(names[int(position)], tuple(EVERY if step == "*" else int(step) for step in steps), text.endswith("#"))
