"""Puts a fact into words, for someone whose input breaks it. Reading facts from words is done elsewhere."""

from lcgen.cases.reader.expressions import Expression, Operation, Total
from lcgen.cases.reader.facts import (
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

_SHAPES = {
    Shape.CONNECTED: "joins all the nodes",
    Shape.ACYCLIC: "has no cycle",
    Shape.ROOTED: "is a tree whose edges lead away from its first node",
}


def worded(fact: Fact) -> str:
    """Return what is true of an input that bears the fact out."""
    match fact:
        case Formula(left, relation, right):
            return f"{_written(left)} {relation} {_written(right)}"
        case OneOf(ref, choices):
            are_characters = all(isinstance(each, str) and len(each) == 1 for each in choices)
            return f"{ref} is one of {''.join(choices) if are_characters else list(choices)!r}"
        case DistinctPairs(column, directed):
            return f"no two {column} start with the same two values{'' if directed else ', in either order'}"
        case Distinct(column):
            return f"no two {column} are equal"
        case Sorted(ref, descending):
            return f"{ref} is in {'falling' if descending else 'rising'} order"
        case Avoids(ref, pattern):
            return f"nothing in {ref} matches the pattern {pattern!r}"
        case Among(part, column):
            return f"{part} is one of {column}"
        case Apart(part, column):
            return f"{part} is none of {column}"
        case Includes(column, value):
            return f"some {column} is {value!r}"
        case NoRepeats(ref):
            return f"{ref} holds no value twice"
        case SortedColumns(argument, descending):
            return f"each column of {argument} is in {'falling' if descending else 'rising'} order"
        case SortedCells(argument):
            return f"{argument} is in rising order, row after row"
        case SearchTree(argument):
            return f"{argument} is a search tree"
        case Graph(argument, shape=shape):
            return f"{argument} {_SHAPES[shape]}"
    raise TypeError(f"no words for {fact}")


def _written(expression: Expression, *, is_inner: bool = False) -> str:
    match expression:
        case Operation("min" | "max" as function, left, right):
            return f"{function}({_written(left)}, {_written(right)})"
        case Operation(operator, left, right):
            text = f"{_written(left, is_inner=True)} {operator} {_written(right, is_inner=True)}"
            return f"({text})" if is_inner else text
        case Total("places", _):
            return "i"
        case Total(function, column):
            return f"{function}({column})"
    return str(expression)
