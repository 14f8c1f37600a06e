"""Draws single numbers: sizes, powers, primes and long numerals. Plain ones in a range are in `draw`."""

import math
from functools import cache

from lcgen.cases.kit.draw import DIGITS, Arguments, Draw
from lcgen.cases.kit.strings import even_text

INT_MIN, INT_MAX = -(2**31), 2**31 - 1
MOD = 10**9 + 7
WRAP = 2**32
SOME_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 307, 311, 313)


def costly_size(draw: Draw, low: int, cheap: int, high: int) -> int:
    """Return a size that a right solution pays dearly for. Only a large draw goes beyond `cheap`."""
    return draw.size(low, high if draw.is_large else cheap)


def any_magnitude(draw: Draw, low: int, high: int) -> int:
    """Return a number whose distance from `low` is as likely to have few digits as many."""
    return draw.between(low, min(high, low + 2 ** draw.between(0, (high - low).bit_length())))


@cache
def primes_up_to(most: int) -> list[int]:
    """Return the primes up to `most`, rising."""
    composite = {multiple for step in range(2, math.isqrt(most) + 1) for multiple in range(step**2, most + 1, step)}
    return [number for number in range(2, most + 1) if number not in composite]


def mirrored_number(digits: str) -> int:
    """The palindrome that begins with the first half of the digits."""
    return int(digits[: (len(digits) + 1) // 2] + digits[: len(digits) // 2][::-1])


def long_number(draw: Draw, longest: int, digits: str = DIGITS) -> int:
    """A positive number, often round or just below a round one."""
    length = draw.size(1, longest)
    if digits == DIGITS and draw.chance(0.2):
        return int(draw.choice(("9" * length, "1".ljust(length, "0"))))
    return int(draw.choice(digits[1:]) + even_text(draw, length - 1, digits))


def numeral_range(draw: Draw, longest: int, digits: str = DIGITS) -> tuple[str, str]:
    """Return the two ends of a range as strings of digits. They are at times equal or close."""
    high, other = long_number(draw, longest, digits), long_number(draw, longest, digits)
    low = draw.choice((1, high, max(1, high - draw.between(1, 200)), other, other, other))
    return str(min(low, high)), str(max(low, high))


def near_a_power(draw: Draw, base: int) -> Arguments:
    """Mostly a power of the base within 32 bits, and otherwise a number that looks like one."""
    power = draw.choice([base**exponent for exponent in range(32) if base**exponent <= INT_MAX])
    missed = (power - 1, power + 1, -power, 2 * power, 3 * power, 6 * power, power + power // base, INT_MIN, INT_MAX, 0)
    return (min(INT_MAX, power if draw.chance(0.7) else draw.choice(missed)),)


def products_of_few_primes(draw: Draw) -> Arguments:
    """Most values are an earlier one times a small factor."""
    values, count = [draw.between(2, 5)], draw.size(1, 1000)
    for _ in range(4 * count):
        values.append(draw.choice(values) * draw.choice((2, 2, 3, 5, draw.choice(values))))
        values[-1] = values[-1] if values[-1] <= 10**9 and draw.chance(0.8) else draw.between(2, 30)
    return (draw.shuffled(list(dict.fromkeys(values))[:count]),)


def hidden_number(draw: Draw) -> Arguments:
    """The number is the first, the last, or any. Near the top, the sum of two bounds passes 32 bits."""
    last = draw.number(1, INT_MAX)
    return last, draw.choice((1, last, max(1, last - 1), *draw.several(3, 1, last)))
