"""Draws the largest inputs on which a plain solution is slowest, and tells a generator when one is wanted."""

from itertools import pairwise, product

from lcgen.cases.kit.draw import Draw
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.kit.numbers import any_magnitude

DEEP_UNION_LOOKS = (Look.RISING, Look.HIGHEST, Look.FALLING)


def is_largest(draw: Draw, *looks: Look) -> bool:
    """Whether this is a largest draw with one of the looks. Every set has ANY, RISING, HIGHEST and FALLING."""
    return draw.scale is Scale.LARGEST and draw.look in looks


def varied(draw: Draw, count: int, low: int, high: int) -> list[int]:
    """Return values by the look. A few are at times runs or of mixed magnitudes; the largest HIGHEST are all equal."""
    if is_largest(draw, Look.HIGHEST):
        return [high] * count
    if not draw.is_large and draw.chance(0.1):
        return [any_magnitude(draw, max(low, 0), high) for _ in range(count)]
    values = draw.numbers(count, low, high)
    if not draw.is_large and draw.chance(0.2):
        return [value for value in values for _ in range(draw.between(1, 3))][:count]
    return values


def late_peak(draw: Draw, values: list[int]) -> list[int]:
    """A large chain falls until its last item, which is the highest, so that every search goes to the end."""
    if not draw.is_large or draw.form is not Form.CHAIN:
        return values
    highest, *rest = sorted(values, reverse=True)
    return [*rest, highest]


def deep_unions(draw: Draw, count: int) -> list[list[int]]:
    """A chain in order, or a star written one way or the other: one of them is deep whichever root is kept."""
    if draw.look is Look.RISING:
        return [[at, at + 1] for at in range(count)]
    return [[0, at] if draw.look is Look.HIGHEST else [at, 0] for at in range(1, count + 1)]


def successors(draw: Draw) -> list[int]:
    """Return each node's one successor: cycles with tails. The largest are one long cycle, one long tail or a hub."""
    count = draw.size(2, 10**5)
    if is_largest(draw, Look.RISING):
        return [*range(1, count), 0]
    if is_largest(draw, Look.FALLING):
        return [*range(1, count), count - 2]
    if is_largest(draw, Look.HIGHEST):
        # The labels that point at the hub add up to over 2^31, beside many cycles of two.
        return [at ^ 1 if at < count // 4 else 7 for at in range(count)]
    if draw.chance(0.3):
        return [(at + step) % count for at, step in enumerate(draw.several(count, 1, count - 1))]
    order, edges, done = draw.shuffled(range(count)), [0] * count, 0
    while done < count:
        if count - done > 1 and (not done or draw.chance(0.25)):
            cycle = order[done : done + draw.choice((2, any_magnitude(draw, 2, count - done)))]
            for node, following in pairwise([*cycle, cycle[0]]):
                edges[node] = following
            done += len(cycle)
        else:
            edges[order[done]] = order[draw.choice((done - 1, draw.between(0, done - 1)))]
            done += 1
    return edges


def layered_edges(nodes: int, width: int, first: int = 0) -> list[list[int]]:
    """Edges from each node of a layer to all of the next. The first and the last node are layers of their own."""
    layers = [[first], *rows_of(range(first + 1, first + nodes - 1), width), [first + nodes - 1]]
    return [list(edge) for pair in pairwise(layers) for edge in product(*pair)] if nodes > 1 else []


def total_off_the_step(draw: Draw, most_items: int, highest: int) -> tuple[list[int], int]:
    """Multiples of a step, and a total that is none, so that it needs the one item that is nearly as large."""
    step = draw.choice((2, 2, 3))
    total = (highest // step - draw.between(1, 9)) * step + 1
    items = [step * times for times in range(1, draw.size(8, most_items))]
    return draw.shuffled(items + [total - step * draw.between(0, 12)] * draw.chance(0.7)), total


def with_lone_marks(draw: Draw, alphabet: str, filler: str, marks: list[str]) -> str:
    """In a chain, each mark stands once between long fillings, so no long part has even counts."""
    count = draw.size(1, 10**5)
    if draw.form is not Form.CHAIN:
        return draw.text(count, alphabet)
    filling = filler * max(0, count // (len(marks) + 1) - 2)
    return filling + "".join(mark + filling for mark in draw.shuffled(marks))
