"""Draws points in the plane. The cells of a grid are in `grids` and `regions`."""

from itertools import product
from math import isqrt

from lcgen.cases.kit.draw import Draw
from lcgen.cases.kit.manners import Look


def points(draw: Draw, count: int, low: int, high: int) -> list[list[int]]:
    """Return different points `[x, y]`: `count` of them, or all that there are."""
    count = min(count, (high - low + 1) ** 2)
    pairs = zip(draw.numbers(count, low, high), draw.numbers(count, low, high), strict=True)
    found = dict.fromkeys(pairs)
    reach = 1
    while len(found) < count:
        # The look has too few points, so look ever farther from one of them.
        x, y = next(iter(found))
        reach = high - low if draw.look is Look.ANY else reach + 1 + reach // 2
        xs = draw.several(count - len(found), max(low, x - reach), min(high, x + reach))
        ys = draw.several(len(xs), max(low, y - reach), min(high, y + reach))
        found |= dict.fromkeys(zip(xs, ys, strict=True))
    return [list(point) for point in found]


def lattice_points(draw: Draw, count: int, low: int, high: int) -> list[list[int]]:
    """Different points on so few lines that they fill about half of the crossings."""
    side = isqrt(count) + draw.between(1, 2)
    crossings = list(product(draw.distinct(side, low, high), draw.distinct(side, low, high)))
    return [list(point) for point in draw.sample(crossings, count)]
