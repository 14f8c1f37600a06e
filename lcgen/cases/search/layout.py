"""Learns what parts a problem's inputs have, from valid ones. What can be done with a part is in `parts`."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from lcgen.cases.kit.draw import Arguments
from lcgen.cases.kit.promised import flat
from lcgen.cases.search.parts import (
    ArgumentList,
    BinaryTree,
    CallSequence,
    Day,
    Items,
    Leaf,
    OneCall,
    Part,
    Row,
    TableRows,
    Text,
)
from lcgen.cases.suites import Suite
from lcgen.problems.signature import Kind, Method, Table, Value

_WIDEST_ROW = 6
# Strings that come from so few, each of them this often, are a problem's fixed words.
_MOST_WORDS, _USES_OF_A_WORD = 12, 10
_ITEMS_KEPT = 200
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def layout_of(suite: Suite, inputs: Sequence[Arguments], free_text: Collection[str] = ()) -> Part:
    """Return the part that is a whole input. In a table, only the columns in `free_text` get new strings."""
    signature, first = suite.signature, inputs[0]
    if signature and signature.constructor and len(first) == 2 and first[0][:1] == [signature.constructor.name]:
        given = defaultdict(list)
        calls = [call for names, arguments in inputs for call in zip(names[1:], arguments[1:], strict=True)]
        for name, arguments in calls:
            given[name].append(arguments)
        methods = {each.name: Row(_parts(given[each.name], each)) for each in signature.methods if given[each.name]}
        constructor = Row(_parts([arguments[0] for _, arguments in inputs], signature.constructor))
        return CallSequence(constructor, Items(OneCall(methods), _some(calls)))
    return ArgumentList(_parts(inputs, signature.methods[0] if signature else None, free_text))


def _parts(
    inputs: Sequence[Sequence[Value]], method: Method | None, free_text: Collection[str] = ()
) -> tuple[Part, ...]:
    # An adapter's example may give more than the method takes, or less.
    types = [each.type for each in method.parameters] if method else []
    trees = {place: each.depth for place, each in enumerate(types) if each.innermost is Kind.TREE_NODE}
    return tuple(
        _table(values, free_text) if isinstance(values[0], Table) else _part(values, trees.get(place))
        for place, values in enumerate(zip(*inputs, strict=True))
    )


def _part(values: Sequence[Value], depth_of_trees: int | None = None) -> Part:
    kinds = set(map(type, values))
    if kinds == {str} and not _are_fixed_words(values):
        return _text(values)
    if kinds != {list} or not (items := flat(values)):
        return _leaf(values)
    if depth_of_trees == 0:
        return BinaryTree(_leaf([each for each in items if each is not None]))
    if depth_of_trees is None and len(widths := set(map(len, values))) == 1 and max(widths) <= _WIDEST_ROW:
        return Row(tuple(map(_part, zip(*values, strict=True))))
    return Items(_part(items, depth_of_trees and depth_of_trees - 1), _some(items))


def _table(tables: Sequence[Table], free_text: Collection[str]) -> Part:
    rows = flat(table.rows for table in tables)
    cells: list[Part] = []
    for name, column in zip(tables[0].columns, zip(*rows, strict=True), strict=True):
        texts = [cell for cell in column if isinstance(cell, str)]
        is_day = bool(texts) and all(map(_DATE.fullmatch, texts))
        cells.append(_text(texts) if name in free_text else Day(_leaf(column).seen) if is_day else _leaf(column))
    return TableRows(Items(Row(tuple(cells)), _some(rows)))


def _text(values: Sequence[str]) -> Text:
    characters = flat(values)
    return Text(_leaf(characters), _some(characters))


def _leaf(values: Sequence[Value]) -> Leaf:
    """Values are told apart by their text, as 1 equals True and a nested list has no hash."""
    by_text = {repr(value): value for value in values}
    return Leaf(tuple(by_text[text] for text, _ in Counter(map(repr, values)).most_common()))


def _are_fixed_words(values: Sequence[str]) -> bool:
    words = set(values)
    return (
        set(map(len, words)) <= {1} or not any(words) or len(words) <= min(_MOST_WORDS, len(values) // _USES_OF_A_WORD)
    )


def _some(items: Sequence[Value]) -> tuple[Value, ...]:
    return tuple(items[:: 1 + len(items) // _ITEMS_KEPT])
