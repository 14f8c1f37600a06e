"""Makes one argument out of another, by their types, so that a search succeeds or only just fails.

Whether the input stays valid is checked after.
"""

import functools
import math
import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from lcgen.cases.reader import patterns, trees
from lcgen.cases.reader.patterns import RELATIVES, Pattern, like
from lcgen.cases.reader.scope import NUMBERS, item_type
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Kind, Type, Value

Relation: TypeAlias = Callable[[SeededRandom, Value, Value], Value]
"""Takes the source, which is not empty, and the argument as it was drawn. Returns the new argument."""

_NEAR_MISS = 0.35

# What a target, a limit or a count may have to equal.
_MEASURES: tuple[Callable[[SeededRandom, list[int]], int], ...] = (
    lambda rng, values: rng.choice(values),
    lambda rng, values: rng.choice((values[0], values[-1])),
    lambda rng, values: rng.choice((min(values), max(values))),
    lambda rng, values: sum(rng.shuffled(values)[: rng.between(2, 4)]),
    lambda rng, values: sum(_stretch(rng, values)),
    lambda rng, values: sum(values) // rng.choice((1, 1, 2)),
    lambda rng, values: abs(rng.choice(values) - rng.choice(values)),
    lambda rng, values: math.prod(_stretch(rng, values)[:3]),
    lambda rng, values: functools.reduce(rng.choice((operator.xor, operator.or_)), _stretch(rng, values)),
)


def relations(source: Type, target: Type) -> Iterator[Relation]:
    """Yield the ways to make an argument of the target's type from one of the source's."""
    item, target_item = item_type(source), item_type(target)
    if source.kind is Kind.TREE_NODE:
        yield from _from_tree(target)
    elif target.kind in NUMBERS and source.kind in NUMBERS:
        yield lambda rng, number, _: _off(rng, number * rng.choice((1, 1, -1, 2, 3, rng.between(4, 12))))
    elif target.kind in NUMBERS and item:
        yield lambda rng, items, _: _off(rng, rng.choice((len(items), len(set(map(repr, items))))))
        if source.innermost in (*NUMBERS, Kind.LIST_NODE):
            yield from (partial(_measured, measure) for measure in _MEASURES)
    elif target == item:
        yield lambda rng, items, _: rng.choice(items)
        if target.kind is Kind.STRING:
            yield from [
                lambda rng, words, _: _missed(rng, "".join(rng.choice(words) for _ in range(rng.between(1, 4))))
            ] * 5
    elif source == target and item:
        yield from (partial(_relative, relative) for relative in RELATIVES)
    elif source.kind is Kind.STRING and target_item == source:
        yield from [lambda rng, text, words: _like_many(words, [_missed(rng, _stretch(rng, text)) for _ in words])] * 2
        yield from [_pieces] * 3
    elif source.depth == 2 and source.innermost is Kind.CHAR and target.innermost is Kind.STRING:
        yield from [_walked] * 8


def interleaved(rng: SeededRandom, one: str, other: str) -> str:
    """Return the characters of two strings, each in its order, or nearly that."""
    turns = rng.shuffled([iter(one)] * len(one) + [iter(other)] * len(other))
    return str(_missed(rng, "".join(map(next, turns))))


def _from_tree(target: Type) -> Iterator[Relation]:
    if target.kind is Kind.TREE_NODE:
        copies: tuple[Relation, ...] = (
            lambda rng, tree, _: list(tree),
            lambda rng, tree, _: trees.mirrored(tree),
            lambda rng, tree, _: trees.mirrored(tree, lambda: rng.chance(0.5)),
            lambda rng, tree, _: trees.subtree(rng, tree),
        )
        yield from copies
        yield from (partial(_nearly_tree, copy) for copy in copies)
    elif target.kind in NUMBERS:
        yield from [lambda rng, tree, _: _off(rng, sum(trees.downward_path(rng, tree)))] * 3
        yield lambda rng, tree, _: sum(_stretch(rng, trees.downward_path(rng, tree)))
        for measure in _MEASURES[:4]:
            yield partial(_measured, measure)
    elif item_type(target) == Type(Kind.INT):
        yield from [lambda rng, tree, _: _missed(rng, _stretch(rng, trees.downward_path(rng, tree)))] * 4


def _nearly_tree(copy: Relation, rng: SeededRandom, tree: Value, drawn: Value) -> Value:
    return trees.nearly(rng, copy(rng, tree, drawn))


def _measured(measure: Callable[[SeededRandom, list[int]], int], rng: SeededRandom, source: Value, drawn: int) -> int:
    values = list(_numbers(source))
    return _off(rng, measure(rng, values)) if values else drawn


def _numbers(value: Value) -> Iterator[int]:
    if isinstance(value, list):
        yield from (each for item in value for each in _numbers(item))
    elif value is not None:
        yield value


def _relative(relative: Pattern, rng: SeededRandom, source: Value, _: Value) -> Value:
    return _missed(rng, like(source, relative(rng, list(source))))


def _pieces(rng: SeededRandom, text: str, words: list[str]) -> list[str]:
    """Words that spell the text, among some that do not."""
    width = len(words[0]) if len(words) > 1 and len({len(word) for word in words}) == 1 else 0
    pieces, rest = list[str](), text
    while rest:
        cut = width or rng.between(1, 4)
        pieces, rest = [*pieces, rest[:cut]], rest[cut:]
    kept = [piece for piece in pieces if len(piece) >= width and rng.chance(0.9)]
    return rng.shuffled(dict.fromkeys([*kept, *words[: rng.between(0, 2)]]))


def _like_many(drawn: list[str], words: list[str]) -> list[str]:
    """Words that were drawn with no repeats may have to stay so."""
    return list(dict.fromkeys(words)) if len(set(drawn)) == len(drawn) else words


def _walked(rng: SeededRandom, grid: list[list[str]], drawn: Value) -> Value:
    """A word, or each of several, is spelled by a walk over the grid, which may return to a cell."""
    if isinstance(drawn, list):
        return _like_many(drawn, [_walked(rng, grid, word) for word in drawn])
    cells = [(row, column) for row, line in enumerate(grid) for column in range(len(line))]
    path, may_return = [rng.choice(cells)] if cells else [], rng.chance(0.3)
    while path and len(path) < len(drawn):
        row, column = path[-1]
        around = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
        if not (free := [cell for cell in around if cell in cells and (may_return or cell not in path)]):
            break
        path.append(rng.choice(free))
    return _missed(rng, "".join(grid[row][column] for row, column in path))


def _stretch(rng: SeededRandom, items: Value) -> Value:
    start, last = sorted(rng.several(2, 0, len(items) - 1))
    return items[start : last + 1]


def _off(rng: SeededRandom, number: int) -> int:
    return number + rng.choice((-1, 1)) * rng.chance(_NEAR_MISS)


def _missed(rng: SeededRandom, value: Value) -> Value:
    return like(value, patterns.nearly(rng, list(value))) if rng.chance(_NEAR_MISS) else value
