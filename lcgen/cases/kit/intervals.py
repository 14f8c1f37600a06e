"""Draws intervals, and the ranges that queries and updates name."""

from collections.abc import Callable
from itertools import accumulate

from lcgen.cases.kit.draw import Draw
from lcgen.cases.kit.grids import rows_of
from lcgen.cases.kit.manners import Form


def interval(draw: Draw, low: int, high: int, shortest: int = 0) -> list[int]:
    """Return `[start, end]` within the range, with `end - start >= shortest`."""
    start, end = sorted((draw.number(low, high - shortest), draw.number(low, high - shortest)))
    return [start, end + shortest]


def disjoint_intervals(draw: Draw, count: int, low: int, high: int, shortest: int = 0, gap: int = 1) -> list[list[int]]:
    """Return rising intervals with `end - start >= shortest`. Each starts `gap` or more after the last one's end."""
    fixed = count * (shortest + gap) - gap
    ends = sorted(draw.numbers(2 * count, low, high - fixed))
    step = shortest + gap
    return [[ends[2 * place] + place * step, ends[2 * place + 1] + place * step + shortest] for place in range(count)]


def span(draw: Draw, low: int, high: int) -> list[int]:
    """Return `[start, end]` anywhere in the range, whatever the look."""
    return sorted(draw.several(2, low, high))


def crowded_spans(draw: Draw, count: int, low: int, high: int) -> list[list[int]]:
    """Any spans, but those of a large chain cover nearly the whole range."""
    if draw.is_large and draw.form is Form.CHAIN:
        margin = (high - low) // 50
        return [[low + draw.between(0, margin), high - draw.between(0, margin)] for _ in range(count)]
    return [span(draw, low, high) for _ in range(count)]


def index_ranges(draw: Draw, count: int, length: int) -> list[list[int]]:
    """Return `count` rows of `[first, last]` within a list of that length."""
    return [sorted(pair) for pair in rows_of(draw.several(2 * count, 0, length - 1), 2)]


def range_updates(draw: Draw, count: int, most: int, greatest: int) -> list[list[int]]:
    """Return at most `most` rows of `[first, last, amount]` within a list of `count` items."""
    amounts = draw.several(draw.size(1, most, 4), 1, greatest)
    return [[*sorted(draw.several(2, 0, count - 1)), amount] for amount in amounts]


def range_totals(count: int, ranges: list[list[int]]) -> list[int]:
    """What rows of `[first, last, amount]` add to each place."""
    steps = [0] * (count + 1)
    for first, last, amount in ranges:
        steps[first] += amount
        steps[last + 1] -= amount
    return list(accumulate(steps[:-1]))


def intervals_and_length(draw: Draw, count: int) -> tuple[list[list[int]], int]:
    """Intervals that share no point, shuffled, and a length that about reaches from one to another."""
    found = disjoint_intervals(draw, count, 1, 10**9)
    first, last = span(draw, 0, count - 1)
    length = draw.choice((found[last][1] - found[first][0] + 1, draw.between(1, found[-1][1])))
    return draw.shuffled(found), draw.near(length, 1, 10**9)


def query_range(draw: Draw, length: int) -> list[int]:
    """The first and last index of a range. Those of a large chain are long, which is the slowest."""
    if draw.is_large and draw.form is Form.CHAIN:
        return [draw.between(0, length // 20), length - 1 - draw.between(0, length // 20)]
    return sorted(draw.several(2, 0, length - 1))


def query_rectangle(draw: Draw, rows: int, columns: int) -> list[int]:
    """Return `[top, left, bottom, right]`. That of a large chain covers nearly all of the grid."""
    (top, bottom), (left, right) = query_range(draw, rows), query_range(draw, columns)
    return [top, left, bottom, right]


def interval_source(draw: Draw, low: int, shortest: int) -> Callable[[], list[int]]:
    """A source of intervals up to 10^9 that share their ends. Large draws have short ones, so that many stay apart."""
    marks = sorted(draw.distinct(draw.size(6, 30_000), low, 10**9))
    reach = draw.choice((1, 3) if draw.is_large else (1, 2, 4, len(marks)))

    def span() -> list[int]:
        start = draw.between(0, len(marks) - 1 - shortest)
        return [marks[start], marks[min(len(marks) - 1, start + draw.between(shortest, reach))]]

    return span
