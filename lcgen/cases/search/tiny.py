"""Goes through all the ways to fill the shortest inputs with a few simple values. Finds no long input."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice, product, repeat

from lcgen.cases.identity import as_json
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.search.found import Search
from lcgen.cases.search.parts import CallSequence, Leaf
from lcgen.problems.signature import Value

_MOST_SHAPES = 24
_MOST_LEAVES = 12
_TRIES_AN_INPUT = 2
_FEW_VALUES = 12
_FEW_CALLS, _LONGEST_ORDER, _MOST_ORDERS = 4, 5, 64


def tiny_inputs(search: Search, others: Sequence[Arguments], count: int) -> list[Arguments]:
    """Return up to so many new inputs, in the shapes of the known ones and of `others` that have the fewest values.

    Each shape gets as many different values as lets its share hold every filling. Where even two are too many for
    that, or the problem has only three, it gets a sample. A design class gets every short order of a few calls.
    """
    if isinstance(search.layout, CallSequence):
        return list(islice(filter(search.take, islice(_call_orders(search), count * _TRIES_AN_INPUT)), count))
    layout, shapes = search.layout, dict[str, tuple[int, Arguments]]()
    for arguments in (*search.known, *others):
        if 0 < (size := len(layout.leaves(arguments))) <= _MOST_LEAVES:
            shapes.setdefault(as_json(layout.filled(arguments, repeat("0"))), (size, arguments))
    smallest = [each for _, each in sorted(shapes.values(), key=lambda pair: pair[0])[:_MOST_SHAPES]]
    found: list[Arguments] = []
    tries = count * _TRIES_AN_INPUT
    for done, shape in enumerate(smallest):
        share = min(tries, count - len(found)) // (len(smallest) - done)
        for values in _fillings(search, shape, share):
            tries -= 1
            if search.take(arguments := tuple(layout.filled(shape, iter(values)))):
                found.append(arguments)
    return found


def _call_orders(search: Search) -> Iterator[Arguments]:
    """The calls come from one known input at a time, so that they concern the same keys."""
    for names, given in search.rng.shuffled(search.known[: len(search.known) // 2 + 1]):
        calls = list({as_json(call): call for call in zip(names[1:], given[1:], strict=True)}.values())
        # One of each method goes before a second of any.
        few = [*{name: (name, each) for name, each in calls}.values()]
        few = search.rng.shuffled([*few, *(call for call in calls if call not in few)][: max(_FEW_CALLS, len(few))])
        for length in range(2, _LONGEST_ORDER + 1):
            orders = list(product(few[:_FEW_CALLS], repeat=length))
            for order in search.rng.shuffled(orders)[:_MOST_ORDERS]:
                yield [names[0], *(name for name, _ in order)], [given[0], *(each for _, each in order)]


def _fillings(search: Search, shape: Arguments, most: int) -> Iterator[Sequence[Value]]:
    leaves = search.layout.leaves(shape)
    simplest = {part: _simplest(part, most) for part in dict.fromkeys(part for part, _ in leaves)}
    choices = [
        [value] if _is_fixed(search, shape, place) else simplest[part] for place, (part, value) in enumerate(leaves)
    ]
    variety, widest = 2, max(map(len, choices))
    while variety < widest and math.prod(min(variety + 1, len(each)) for each in choices) <= most:
        variety += 1
    if widest > 3 or variety == widest:
        choices = [each[:variety] for each in choices]
    if math.prod(map(len, choices)) <= most:
        return product(*choices)
    return ([search.rng.choice(each) for each in choices] for _ in range(most))


def _is_fixed(search: Search, shape: Arguments, place: int) -> bool:
    """Whether a leaf is a number that the shape decides, as `n` is for a tree's edges."""
    leaves = search.layout.leaves(shape)
    part, value = leaves[place]
    if type(value) is not int or len(leaves) == 1 or sum(each is part for each, _ in leaves) > 1:
        return False
    values = [each for _, each in leaves]
    nudged = ([*values[:place], value + step, *values[place + 1 :]] for step in (-1, 1, 2))
    return not any(search.admits(search.layout.filled(shape, iter(each))) for each in nudged)


def _simplest(leaf: Leaf, most: int) -> Sequence[Value]:
    """Numbers go by their distance from zero, and other values by how common they are."""
    if not leaf.numbers:
        return leaf.seen
    low, high = leaf.numbers[0], leaf.numbers[-1]
    middle = max(low, min(0, high))
    near = (
        range(max(low, middle - most), min(high, middle + most) + 1)
        if len(leaf.numbers) > _FEW_VALUES
        else leaf.numbers
    )
    return sorted(near, key=lambda number: (abs(number), -number))
