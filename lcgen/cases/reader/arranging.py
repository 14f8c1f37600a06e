"""Gives one argument of a drawn input a telling form, by its type. Whether the input stays valid is checked after."""

import itertools
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from lcgen.cases.reader import patterns, trees
from lcgen.cases.reader.blueprint import Blueprint
from lcgen.cases.reader.expressions import EVERY, Ref
from lcgen.cases.reader.facts import DistinctPairs, Graph
from lcgen.cases.reader.patterns import PATTERNS, RELATIVES, Pattern, like
from lcgen.cases.reader.ranges import Range
from lcgen.cases.reader.scope import item_type
from lcgen.cases.reader.trees import Tree
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Kind, Parameter, Value

Arrangement: TypeAlias = Callable[[SeededRandom, Value], Value]
"""Takes an argument that is not empty, and leaves it as it is."""

_NEAR_MISS = 0.4
# Brackets are only by the way in an alphabet of all printable characters.
_FULL_ALPHABET = 90


def arrangements(blueprint: Blueprint, parameter: Parameter) -> Iterator[Arrangement]:
    """Yield the forms for one argument. One that comes twice is tried twice as often."""
    ref, item = Ref(parameter.name), item_type(parameter.type)
    if not item or blueprint.choices(ref):
        return
    if parameter.type.kind is Kind.TREE_NODE:
        yield from _tree_arrangements(blueprint.ranges[ref.at(EVERY)])
    elif parameter.name in edge_lists(blueprint):
        yield from (
            partial(_small_graph, parent) for parent in (chain_parent, star_parent, lambda node: (node - 1) // 2)
        )
    elif blueprint.tuple_width(ref.at(EVERY)):
        yield from (partial(_patterned, pattern) for pattern in PATTERNS[:4])
    elif item.kind is Kind.STRING:
        yield from [_related_words] * 6 + [_carrying_words] * 2
        yield from (partial(_by_cells, pattern) for pattern in PATTERNS[-5:])
    elif item_type(item):
        yield from (partial(each, pattern) for pattern in PATTERNS for each in (_by_cells, _by_rows))
        yield from (_symmetric_grid, _related_words)
    else:
        yield from (partial(_patterned, pattern) for pattern in PATTERNS)
        yield from (partial(_patterned, pattern) for pattern in _text_patterns(set(blueprint.choices(ref.at(EVERY)))))


def edge_lists(blueprint: Blueprint) -> list[str]:
    """Return the arguments that list a graph's edges. Later pairs of nodes are taken for queries."""
    simple = [fact.column for fact in blueprint.facts(DistinctPairs) if blueprint.is_index(fact.column.at(1))]
    in_turn = [each.name for each in blueprint.domain.parameters if Ref(each.name, (EVERY,)) in simple]
    return [fact.argument for fact in blueprint.facts(Graph)] or in_turn[:1]


def chain_parent(node: int) -> int:
    """Return the node that another hangs from in a chain."""
    return node - 1


def star_parent(node: int) -> int:
    """Return the node that another hangs from in a star."""
    return 0


def spanned(edges: list[list[int]], parent: Callable[[int], int]) -> list[list[int]]:
    """Return a graph whose first edges hang each node from its `parent`. Weights stay, and all edges lead upwards."""
    first, last = min(min(row[:2]) for row in edges), max(max(row[:2]) for row in edges)
    spine = [(first + parent(node), first + node) for node in range(1, last - first + 1)]
    others = ((min(row[:2]), max(row[:2])) for row in edges) if len(spine) < len(edges) else ()
    return [[*ends, *row[2:]] for ends, row in zip(dict.fromkeys([*spine, *others]), edges, strict=False)]


def _text_patterns(alphabet: set[Value]) -> list[Pattern]:
    has_brackets = any(alphabet.issuperset(pair) for pair in patterns.BRACKETS)
    found: list[Pattern] = [patterns.balanced] * (12 if has_brackets and len(alphabet) < _FULL_ALPHABET else 0)
    found += [patterns.recased] * 3 if alphabet.issuperset("aA") else []
    return found + ([patterns.vowelled] * 2 if alphabet.issuperset(patterns.VOWELS) else [])


def _small_graph(parent: Callable[[int], int], rng: SeededRandom, edges: list[list[int]]) -> list[list[int]]:
    edges = spanned(edges, parent)
    if rng.chance(_NEAR_MISS):
        edges[-1][:2] = edges[-1][1::-1] if rng.chance(0.5) else (edges[-1][0], edges[0][0])
    return rng.shuffled(edges) if rng.chance(0.5) else edges


def _patterned(pattern: Pattern, rng: SeededRandom, value: Value) -> Value:
    items = pattern(rng, list(value)) if value else []
    return like(value, patterns.nearly(rng, items) if rng.chance(_NEAR_MISS) else items)


def _by_rows(pattern: Pattern, rng: SeededRandom, rows: list[Value]) -> list[Value]:
    return [_patterned(pattern, rng, row) for row in rows]


def _by_cells(pattern: Pattern, rng: SeededRandom, rows: list[Value]) -> list[Value]:
    cells = iter(_patterned(pattern, rng, [cell for row in rows for cell in row]))
    return [like(row, list(itertools.islice(cells, len(row)))) for row in rows]


def _symmetric_grid(rng: SeededRandom, rows: list[Value]) -> list[Value]:
    size = len(rows)
    if any(len(row) != size for row in rows):
        return rows
    return [[rows[min(row, column)][max(row, column)] for column in range(size)] for row in range(size)]


def _related_words(rng: SeededRandom, words: list[Value]) -> list[Value]:
    """Anagrams, prefixes and the like of earlier words, or two of them joined. Equal lengths may have to stay."""
    keeps_length = len({len(word) for word in words}) == 1
    favourite, related = rng.choice(RELATIVES), words[:1]
    for word in words[1:]:
        model = rng.choice(related)
        relative = (
            like(word, rng.choice((favourite, favourite, *rng.shuffled(RELATIVES)[:1]))(rng, list(model)))
            if model
            else word
        )
        relative = rng.choice((relative,) * 5 + (model + rng.choice(related), model[:-1] + word[:1], word))
        related.append(relative if relative and (len(relative) == len(word) or not keeps_length) else word)
    return rng.shuffled(related)


def _carrying_words(rng: SeededRandom, words: list[str]) -> list[str]:
    pair = patterns.carrying(rng, rng.choice("".join(words) or "b"))
    return rng.shuffled([*pair, *words[2:]])


def _tree_arrangements(values: Range) -> Iterator[Arrangement]:
    def reshaped(rng: SeededRandom, tree: Tree) -> Tree:
        nodes, lean = len(trees.values_of(tree)), rng.choice((0, 0.5, 1))
        return rng.choice((tree, tree, trees.complete(nodes), trees.chain(nodes, lambda: rng.chance(lean))))

    def search_tree(rng: SeededRandom, tree: Tree) -> Tree:
        found = sorted(trees.values_of(tree))
        start = max(values[0], min(found[0], values[1] - len(found) + 1))
        rising = found if len(set(found)) == len(found) else range(start, start + len(found))
        return trees.filled(reshaped(rng, tree), rising)

    def symmetric(rng: SeededRandom, tree: Tree) -> Tree:
        return trees.symmetric(tree, mirrors=rng.chance(0.7))

    def complete(rng: SeededRandom, tree: Tree) -> Tree:
        return list(trees.values_of(tree))

    def any_shape(rng: SeededRandom, tree: Tree) -> Tree:
        return trees.filled(
            reshaped(rng, tree), sorted(trees.values_of(tree)) if rng.chance(0.3) else trees.values_of(tree)
        )

    def missed(form: Arrangement, rng: SeededRandom, tree: Tree) -> Tree:
        return trees.nearly(rng, form(rng, tree))

    for form in (search_tree, symmetric, complete, any_shape):
        yield from (form, partial(missed, form))
    yield from [lambda rng, tree: trees.broken_far_down(rng, search_tree(rng, tree))] * 3
