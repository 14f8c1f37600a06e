"""Draws lists with an order, repeats or an answer built in. Plain lists are in `draw`, and windows in `subarrays`."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from lcgen.cases.kit.draw import Arguments, Draw, Item
from lcgen.cases.kit.manners import Form
from lcgen.cases.kit.near_misses import nudged
from lcgen.cases.kit.numbers import INT_MAX


def some_of(draw: Draw, items: Sequence[Item], least: int = 0, most: int | None = None) -> list[Item]:
    """Return from `least` to `most` of the items, in any order."""
    return draw.sample(items, draw.between(least, len(items) if most is None else min(most, len(items))))


def subsequence(draw: Draw, items: Sequence[Item], count: int) -> list[Item]:
    """Return that many of the items, in their order."""
    return [items[place] for place in sorted(draw.different(count, 0, len(items) - 1))]


def unrepeated(values: Sequence[int], low: int, high: int) -> list[int]:
    """Return the values, with each that equals the one before it moved to the next of the range."""
    found: list[int] = []
    for value in values:
        found.append(value if found[-1:] != [value] else value + 1 if value < high else low)
    return found


def cut_into_runs(draw: Draw, values: Sequence[int], count: int) -> list[list[int]]:
    """The values cut into that many runs."""
    return [list(values[start:end]) for start, end in pairwise([0, *accumulate(draw.parts(len(values), count))])]


def repeated_values(values: Sequence[int], counts: Sequence[int]) -> list[int]:
    """Return each value as often as its count says."""
    return [value for value, count in zip(values, counts, strict=True) for _ in range(count)]


def shuffled_unless_chain(draw: Draw, values: list[int]) -> list[int]:
    """A chain keeps the order, which has the answer last."""
    return values if draw.form is Form.CHAIN else draw.shuffled(values)


def alone_among_repeats(draw: Draw, alone: int, times: int, most: int, low: int, high: int) -> list[int]:
    """Return a list in which `alone` values stand once, and every other one `times` times."""
    values = draw.shuffled(draw.distinct(draw.size(0, (most - alone) // times) + alone, low, high))
    return shuffled_unless_chain(draw, values[alone:] * times + values[:alone])


def sorted_and_rotated(draw: Draw, values: list[int]) -> list[int]:
    """Return the values sorted and then turned, at times by none or one place."""
    nums = sorted(values)
    turn = draw.choice((0, 1, len(nums) - 1, *draw.several(5, 0, len(nums) - 1)))
    return nums[turn:] + nums[:turn]


def with_plateau(draw: Draw, limit: int) -> list[int]:
    """Return values from `-limit` to `limit`, of which one may fill most of the list."""
    count = draw.size(1, 5000)
    values = draw.numbers(min(count, draw.choice((2, 3, count, count))), -limit, limit)
    return values + [draw.choice(values)] * (count - len(values))


def alternating_bits(draw: Draw, count: int) -> list[int]:
    """Zeros and ones in turn, but for up to two places."""
    slips, bits = draw.several(draw.choice((0, 0, 1, 2)), 1, count), [draw.between(0, 1)]
    for place in range(1, count):
        bits.append(bits[-1] ^ (place not in slips))
    return bits


def run_ends(draw: Draw) -> list[bool]:
    """For each item, whether it ends a run. A large chain is nearly all one run."""
    count = draw.size(1, 10**5)
    if draw.is_large and draw.form is Form.CHAIN:
        return [at == 9 for at in range(count)]
    odds = draw.choice((0.1, 0.3, 0.6))
    return [draw.chance(odds) for _ in range(count)]


def straights(draw: Draw, most: int, low: int) -> Arguments:
    """Shuffled runs of consecutive values, all of one width, and that width. Either may be off by one."""
    count = draw.size(1, most)
    width = draw.between(1, min(count, draw.choice((3, 5, count))))
    cards = [start + step for start in draw.numbers(count // width, low, 10**9 - width) for step in range(width)]
    return draw.shuffled(nudged(draw, cards, low, 10**9)), min(len(cards), width + draw.chance(0.1))


def one_pair_to_target(draw: Draw, count: int, limit: int) -> tuple[list[int], int]:
    """The pair comes last. A value that would make another pair gives way to a harmless one."""
    first = draw.number(-limit, limit)
    target = max(-limit, min(limit, first + (first if draw.chance(0.15) else draw.number(-limit, limit))))
    seen, others, harmless = {first, target - first}, [], list[int]()
    for value in draw.numbers(count - 2, -limit, limit):
        if target - value not in seen:
            seen.add(value)
            others.append(value)
            harmless += [value] * (2 * value != target)
        elif harmless:
            others.append(draw.choice(harmless))
    draw.require(2 * len(others) >= count - 3)
    return [*others, first, target - first], target


def with_bounded_product(values: list[int], cuts: bool) -> list[int]:
    """Return the values, with each that would take their product past 32 bits as 0 if `cuts`, or else as its sign."""
    product, nums = 1, []
    for value in values:
        fits = product * abs(value) <= INT_MAX
        nums.append(value if fits else 0 if cuts else value // abs(value))
        product = product * abs(nums[-1]) or 1
    return nums


def finishing_times(draw: Draw, count: int, last: int) -> list[int]:
    """Rising times whose gaps tie."""
    return list(accumulate(draw.several(count, 1, min(last // count, draw.choice((2, 4, last))))))
