"""Reads the lines that restate a problem's promises in its hints. LeetCode's own wordings are read in `phrases`.

A line is a formula or an alphabet, as a constraint would put it, or one of the sentences below. Each sentence has one
meaning, and may be narrower than the statement, so the examples need not bear it out.
"""

import re
from collections.abc import Sequence

from lcgen.cases.reader import properties
from lcgen.cases.reader.expressions import EVERY, Ref, Total
from lcgen.cases.reader.facts import Avoids, Distinct, DistinctPairs, Fact, Formula, Sorted
from lcgen.cases.reader.formulas import comparisons, parts
from lcgen.cases.reader.phrases import plain_facts
from lcgen.cases.reader.repairs import Among, Apart, Includes, NoRepeats, SortedCells, SortedColumns
from lcgen.cases.reader.scope import Scope, Unreadable

_GRAPHS = {"connected": properties.connected, "acyclic": properties.acyclic}


def restated_facts(line: str, scope: Scope, known: Sequence[Fact]) -> list[Fact]:
    """Return what one of our own lines says. Raises Unreadable if it names what the problem lacks."""

    def part(text: str) -> Ref:
        return parts(text, scope)[0]

    def items(text: str) -> Ref:
        return ref if (ref := part(text)).is_column else ref.at(EVERY)

    def innermost(text: str) -> Ref:
        return list(scope.levels(part(text)))[-1][0]

    match line.split(" "):
        case [*names, "is" | "are", "distinct"]:
            return [Distinct(items(name)) for name in names if name != "and"]
        case [name, "has", "no", "repeats"]:
            return [NoRepeats(part(name))]
        case [name, "starts", "with", "a", "pair", "of", "its", "own" | "own,", *either_order]:
            return [DistinctPairs(part(name), directed=not either_order)]
        case [name, "is", "sorted", *downwards]:
            return [Sorted(part(name), bool(downwards))]
        case ["the", "columns", "of", name, "are", "sorted", *downwards]:
            return [SortedColumns(part(name).argument, bool(downwards))]
        case ["the", "cells", "of", name, "are", "sorted"]:
            return [SortedCells(part(name).argument)]
        case [value, "is", "in", name] if re.fullmatch(r"\d+|'.'", value):
            return [Includes(innermost(name), int(value) if value.isdigit() else value[1])]
        case [value, "is", "in", name]:
            return [Among(part(value), innermost(name))]
        case [value, "is", "not", "in", name]:
            return [Apart(part(value), items(name))]
        case [name, "avoids", *pattern]:
            return [Avoids(part(name), " ".join(pattern))]
        case [name, "is", shape] if shape in _GRAPHS:
            return _graph(_GRAPHS[shape], part(name), scope, known)
        case [*rest, name, relation, "i"]:
            column = part(name)
            before = comparisons(" ".join([*rest, name]), scope) if rest else []
            return [*before, Formula(column, relation, Total("places", Ref(column.argument).length))]
    return plain_facts(line, scope)


def _graph(shape: properties.Property, ref: Ref, scope: Scope, known: Sequence[Fact]) -> list[Fact]:
    for reading in shape(ref, scope, known):
        return reading
    raise Unreadable
