"""Draws the inputs of problems about subarrays and sliding windows. Queries on ranges are in `intervals`."""

from functools import reduce
from operator import or_

from lcgen.cases.kit.draw import LOWER, Arguments, Draw
from lcgen.cases.kit.intervals import span
from lcgen.cases.kit.manners import Look
from lcgen.cases.kit.worst_cases import is_largest, varied


def any_subarray(draw: Draw, values: list[int]) -> list[int]:
    """Return a stretch of at least one of the values."""
    start, end = span(draw, 0, len(values) - 1)
    return values[start : end + 1]


def window_width(draw: Draw, count: int) -> int:
    """Return a width. A large draw's is wide and still moves often, so that rescanning the window is slow."""
    return count // draw.between(2, 3) if draw.is_large else draw.between(1, count)


def values_and_width(draw: Draw, most: int, low: int, high: int) -> Arguments:
    """Any values, and the width of a window on them."""
    nums = draw.numbers(draw.size(1, most), low, high)
    return nums, window_width(draw, len(nums))


def text_and_anagram(draw: Draw, most: int) -> tuple[str, str]:
    """A text, and the letters of a part of it, of which one may be wrong."""
    count = draw.size(1, most)
    text = draw.text(count, draw.choice(("ab", "abc", LOWER)))
    length = count // 2 if draw.is_large else draw.between(1, 1 + count // 2)
    start = count - length if draw.is_large else draw.between(0, count - length)
    letters = "".join(draw.shuffled(text[start : start + length]))
    if not draw.is_large and draw.chance(0.1):
        return text, text + letters
    return text, draw.altered(letters, "abz") if draw.chance(0.45) else letters


def values_and_or_target(draw: Draw, low: int) -> Arguments:
    """Right solutions pay for each bit of each item, so only the worst case is long: it needs both of its ends."""
    if is_largest(draw, Look.RISING):
        return [2**28, *draw.several(60_000, 1, 7), 2**27], 2**28 + 2**27 + 7 + low
    count = draw.size(1, 12_000)
    nums = [1 << bit for bit in draw.numbers(count, 0, 29)] if draw.chance(0.3) else varied(draw, count, low, 10**9)
    target = draw.near(reduce(or_, any_subarray(draw, nums)), low, 10**9)
    return nums, target if draw.chance(0.6) else draw.number(low, 10**9)


def valleys(draw: Draw, count: int, reach: int, low: int, high: int) -> list[int]:
    """Return values that mostly fall for about `reach` places and then rise for as many."""
    if is_largest(draw, Look.RISING, Look.HIGHEST):
        # From each place the plateau goes far, and from only a few far enough.
        return [high - (at % (2 * reach + 10) > 0) for at in range(count)]
    if draw.chance(0.4):
        return varied(draw, count, low, high)
    values: list[int] = []
    while len(values) < count:
        values += sorted(draw.numbers(reach + draw.between(0, 2), low, high), reverse=True)
        values += sorted(draw.numbers(reach + draw.between(0, 2), low, high))
    return values[:count]
