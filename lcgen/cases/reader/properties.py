"""The ways in which an argument can be sorted, distinct, a tree and so on. Finding those words is done elsewhere.

Prose seldom says exactly what it means: "distinct edges" may or may not rule out [1,2] beside [2,1]. So each property
yields its readings, and all that the examples bear out are kept. A reading too many only narrows the inputs.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from lcgen.cases.reader.expressions import EVERY, Expression, Operation, Ref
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
from lcgen.cases.reader.repairs import Apart, NoRepeats, SortedColumns
from lcgen.cases.reader.scope import NUMBERS, Scope, item_type
from lcgen.problems.signature import Kind

Readings: TypeAlias = Iterator[list[Fact]]
Property: TypeAlias = Callable[[Ref, Scope, Sequence[Fact]], Readings]
"""Takes a part of an argument, and the facts that are known so far."""


def borne_out(property_: Property, ref: Ref, scope: Scope, known: Sequence[Fact]) -> list[Fact]:
    """Return the facts of every reading that all the examples satisfy."""
    return [fact for reading in property_(ref, scope, known) if scope.bears_out(reading) for fact in reading]


def distinct(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """No item, row or edge occurs twice."""
    if not ref.is_column and not item_type(scope.type_of(ref)):
        return
    column = ref if ref.is_column else ref.at(EVERY)
    yield [Distinct(column)]
    if _is_table(Ref(ref.argument), scope) and column.steps == (EVERY,):
        if any(each in known for width in range(2, 6) for each in _width(column, width)):
            yield [DistinctPairs(column, directed=True)]
            yield [DistinctPairs(column, directed=False)]
        else:
            yield [Distinct(column.at(EVERY))]
            if ref.is_column:
                yield [NoRepeats(column)]


def apart(one: Ref, other: Ref, scope: Scope) -> list[Fact]:
    """Return what "`one` and `other` are distinct" may say of the two together, if the examples bear it out."""
    type_ = scope.type_of(one)
    if type_ != scope.type_of(other):
        return []
    facts: list[Fact] = []
    if type_.kind in NUMBERS and one.argument == other.argument:
        facts = [Formula(one, "!=", other)]
    elif type_.item and not one.steps and not other.steps:
        facts = [Apart(one.at(EVERY), other.at(EVERY))]
    return facts if scope.bears_out(facts) else []


def distinct_anywhere(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """As `distinct`, or only the first place of each row is, as an id would be."""
    yield from distinct(ref, scope, known)
    if _is_table(ref, scope):
        yield [Distinct(ref.at(EVERY, 0))]


def in_order(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """Sorted either way, with or without ties."""
    if item_type(scope.type_of(ref)) and scope.type_of(ref).kind is not Kind.TREE_NODE:
        descending = not scope.bears_out([Sorted(ref)])
        yield [Sorted(ref, descending)]


def rows_and_columns_in_order(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """A grid whose rows are each sorted, or whose columns are."""
    if _is_table(ref, scope):
        yield from in_order(ref.at(EVERY), scope, known)
        yield [SortedColumns(ref.argument, not scope.bears_out([SortedColumns(ref.argument)]))]


def strictly_in_order(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """Sorted, and no ties."""
    key = ref.at(EVERY, 0) if _is_table(ref, scope) else ref.at(EVERY)
    for reading in in_order(ref, scope, known):
        yield [*reading, Distinct(key)]


def permutation(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """Each number from 0, or from 1, occurs once."""
    if not ref.steps and (item := scope.type_of(ref).item) and item.kind in NUMBERS:
        items = ref.at(EVERY)
        for first, relation in ((0, "<"), (1, "<=")):
            yield [Distinct(items), Formula(first, "<=", items), Formula(items, relation, ref.length)]


def search_tree(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """A binary search tree, with no value twice."""
    if scope.type_of(ref).kind is Kind.TREE_NODE:
        yield [SearchTree(ref.argument), Distinct(ref.at(EVERY))]


def no_self_loops(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """No edge ends where it starts."""
    if _nodes(ref, scope, known):
        yield [Formula(ref.at(EVERY, 0), "!=", ref.at(EVERY, 1))]


def simple_graph(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """No loops, and no edge twice."""
    if _nodes(ref, scope, known):
        yield from no_self_loops(ref, scope, known)
        yield from distinct(ref, scope, known)


def tree(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """The edges of a tree, which may all have to lead from parent to child."""
    if nodes := _nodes(ref, scope, known):
        count = Formula(ref.length, "==", Operation("-", nodes[1], nodes[0]))
        yield [count, Graph(ref.argument, *nodes, Shape.CONNECTED)]
        yield [count, Graph(ref.argument, *nodes, Shape.ROOTED)]


def connected(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """A path joins any two nodes."""
    if nodes := _nodes(ref, scope, known):
        enough = Formula(Operation("-", nodes[1], nodes[0]), "<=", ref.length)
        yield [enough, Graph(ref.argument, *nodes, Shape.CONNECTED)]


def acyclic(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """A directed graph with no cycle."""
    if nodes := _nodes(ref, scope, known):
        yield [Graph(ref.argument, *nodes, Shape.ACYCLIC)]


def no_leading_zeros(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """Digits that spell a number, which may or may not be zero itself."""
    for text in _strings_with("0", ref, scope, known):
        yield [Avoids(text, "^0")]
        yield [Avoids(text, "^0(?=.)")]
    if not ref.steps and (item := item_type(scope.type_of(ref))) and item.kind in NUMBERS:
        yield [Formula(0, "<", ref.at(0))]


def single_spaced(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """Words with one space between them, and none at either end."""
    for text in _strings_with(" ", ref, scope, known):
        yield [Avoids(text, "^ | $|(?<= ) ")]


def rectangular(ref: Ref, scope: Scope, known: Sequence[Fact]) -> Readings:
    """All rows, or all strings, are equally long."""
    whole = Ref(ref.argument)
    if len(list(scope.levels(whole))) > 2:
        yield [Formula(whole.at(EVERY).length, "==", whole.at(0).length)]


def _strings_with(character: str, ref: Ref, scope: Scope, known: Sequence[Fact]) -> Iterator[Ref]:
    for text, type_ in scope.levels(ref):
        alphabets = (fact.choices for fact in known if isinstance(fact, OneOf) and fact.ref == text.at(EVERY))
        if type_.kind is Kind.STRING and any(character in alphabet for alphabet in alphabets):
            yield text


def _is_table(ref: Ref, scope: Scope) -> bool:
    return not ref.steps and scope.type_of(ref).depth == 2


def _width(row: Ref, width: int) -> tuple[Fact, Fact]:
    return Formula(row.length, "==", width), Formula(width, "==", row.length)


def _nodes(ref: Ref, scope: Scope, known: Sequence[Fact]) -> tuple[int, Expression] | None:
    """The first and the last node, if the rows' first two places are bounded as the nodes of a graph would be."""
    if not _is_table(ref, scope) or not any(fact in known for n in (2, 3, 4) for fact in _width(ref.at(EVERY), n)):
        return None
    first = last = None
    for fact in known:
        match fact:
            case Formula(0 | 1 as low, "<=", Ref() as start) if start.covers(ref.at(EVERY, 0)):
                first = low
            case Formula(Ref() as end, "<" | "<=", Ref(steps=()) | Operation()) if end.covers(ref.at(EVERY, 1)):
                last = fact.right if fact.relation == "<=" else Operation("-", fact.right, 1)
    return None if first is None or last is None else (first, last)
