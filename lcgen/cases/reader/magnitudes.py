"""A style whose numbers are those at which code goes wrong. The vote's inputs do not use it."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto

from lcgen.cases.reader.ranges import Range
from lcgen.cases.reader.styles import NO_STEP_COUNT, ROOMY, Style, Values
from lcgen.cases.seeded import SeededRandom

_MOST_STEPS = 20_000
# Ten items are few enough for exponential time, but not for an answer that lists every subset or order.
_EXPONENTIAL_REACH = 10


class Spread(Enum):
    """How numbers are scattered over their range."""

    PLAIN = auto()
    MAGNITUDES = auto()
    """Each number of digits is as likely as any other."""
    NOTABLE = auto()
    """At or next to a power, a square, a palindrome or an end of the range."""
    DIFFERENT = auto()


@dataclass(frozen=True)
class WideStyle(Style):
    """A style with a spread."""

    spread: Spread = Spread.PLAIN
    has_long_answer: bool = False
    """Whether the answer may grow with the numbers, as a list does."""
    tops_numbers: bool = False
    """Whether the lone numbers of a large input are at their highest."""
    floors_numbers: bool = False
    """Whether they are at their lowest, as a step or a tolerance is when it makes the most work."""
    has_slack: bool = False
    """Whether the sizes of a large input stop short of their highest, which leaves room for other facts."""

    def size(self, rng: SeededRandom, low: int, high: int) -> int:
        size = super().size(rng, low, high)
        return size - (size - low) // 3 if self.has_slack else size

    def sizes(self, low: int, high: int) -> Range:
        if high < ROOMY and not self.is_large and not self.has_long_answer:
            return low, min(high, low + min(self.reach, _EXPONENTIAL_REACH))
        return super().sizes(low, high)

    def for_places(self) -> "WideStyle":
        # A window as wide as its list leaves nothing to slide.
        return replace(self, values=Values.ANY, spread=Spread.PLAIN, tops_numbers=False, floors_numbers=False)

    def number(self, rng: SeededRandom, low: int, high: int) -> int:
        if self.is_large:
            return high if self.tops_numbers else low if self.floors_numbers else super().number(rng, low, high)
        if self.spread is Spread.PLAIN and self.values is Values.CLOSE:
            return super().number(rng, low, high)
        if high < NO_STEP_COUNT:
            # It may count a right solution's steps, and a small input must be quick.
            longest = (5 if high < ROOMY else 130) if self.has_long_answer else min(_MOST_STEPS, 100 + high // 50)
            high = min(high, max(low, 0) + longest)
        return self.column(rng, 1, low, high)[0]

    def column(self, rng: SeededRandom, count: int, low: int, high: int) -> list[int]:
        if self.spread is Spread.DIFFERENT and count <= high - low + 1:
            return rng.different(count, low, high)
        if self.spread in (Spread.PLAIN, Spread.DIFFERENT):
            return super().column(rng, count, low, high)
        pick = _notable if self.spread is Spread.NOTABLE else _any_magnitude
        pool = [_signed(rng, pick(rng, max(-low, high, 1)), low, high) for _ in range(min(count, self.variety))]
        return pool + [rng.choice(pool) for _ in range(count - len(pool))]


def _any_magnitude(rng: SeededRandom, most: int) -> int:
    bits = rng.between(1, most.bit_length())
    return rng.between(1 << bits >> 1, min(most, (1 << bits) - 1))


def _notable(rng: SeededRandom, most: int) -> int:
    near = most if rng.chance(0.3) else _any_magnitude(rng, most)
    digits = str(near)
    half = digits[: (len(digits) + 1) // 2]
    threes = 1
    while threes * 3 <= near:
        threes *= 3
    notable = (
        1 << near.bit_length() - 1,
        1 << near.bit_length() - 1,
        10 ** (len(digits) - 1),
        10 ** (len(digits) - 1) + rng.between(2, 9),
        int(half.ljust(len(digits), "0")),
        int(digits[0] * len(digits)),
        int(half + half[::-1][len(digits) % 2 :]),
        math.isqrt(near) ** 2,
        threes,
        most,
    )
    return rng.choice(notable) + rng.choice((-1, 0, 0, 1))


def _signed(rng: SeededRandom, size: int, low: int, high: int) -> int:
    fitting = [each for each in (size, -size) if low <= each <= high]
    return rng.choice(fitting) if fitting else rng.between(low, high)
