"""One draw of an input: its sizes, numbers and strings. Trees, graphs and calls are built on it elsewhere."""

import math
import string
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias, TypeVar

from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.cases.seeded import SeededRandom
from lcgen.cases.shrinking import shrunk
from lcgen.problems.signature import Value

Arguments: TypeAlias = tuple[Value, ...]
Item = TypeVar("Item")

MOST_VALUES = 100_000
LOWER, UPPER, DIGITS = string.ascii_lowercase, string.ascii_uppercase, string.digits

# How far above its least a size lies.
_EXTRA = {
    Scale.LEAST: (0, 1),
    Scale.TINY: (1, 4),
    Scale.SMALL: (3, 9),
    Scale.MIDDLE: (10, 36),
    Scale.HUNDREDS: (200, 400),
}


class Retry(Exception):
    """This draw leads to no valid input, and another is to be made."""


class Draw(SeededRandom):
    """Choices that follow a scale, a look and a form. All ranges include both ends; an empty one raises Retry.

    `shrink` divides each size of a largest draw.
    """

    def __init__(
        self, seed: int, scale: Scale = Scale.SMALL, look: Look = Look.ANY, form: Form = Form.RANDOM, shrink: int = 1
    ) -> None:
        super().__init__(seed)
        self.scale, self.look, self.form, self.shrink = scale, look, form, shrink
        self.is_large = scale in (Scale.HUNDREDS, Scale.LARGEST)
        self._variety = self.choice((10, 30) if self.is_large else (2, 3, 4, 6, 10, 20))

    def require(self, condition: object) -> None:
        """Give up this draw unless the condition holds."""
        if not condition:
            raise Retry

    def between(self, low: int, high: int) -> int:
        """Return any number of the range with even odds."""
        self.require(low <= high)
        return super().between(low, high)

    def different(self, count: int, low: int, high: int) -> list[int]:
        """Return different numbers from anywhere in the range, in any order."""
        self.require(count <= high - low + 1)
        return super().different(count, low, high)

    def sample(self, items: Sequence[Item], count: int) -> list[Item]:
        """Return the items at that many different places, in any order."""
        return [items[place] for place in self.different(count, 0, len(items) - 1)]

    def size(self, low: int, high: int, each: int = 1) -> int:
        """Return how many items there are, by the scale. `each` is the number of values that one item costs."""
        self.require(low <= high)
        high = max(low, min(high, MOST_VALUES // each))
        if self.scale is Scale.LARGEST:
            return max(low, shrunk(high, self.shrink))
        fewest, most = _EXTRA[self.scale]
        return self.between(low + min(fewest, (high - low + 1) // 2), min(high, low + most))

    def sides(self, low: int, high: int, cells: int = MOST_VALUES) -> tuple[int, int]:
        """Return the rows and columns of a grid with at most so many cells. For a square, take the lesser."""
        cells = min(cells, MOST_VALUES)
        side = max(low, min(high, math.isqrt(cells)))
        if self.scale is Scale.LARGEST:
            return self.size(low, side), self.size(low, max(low, min(high, cells // side)))
        most = {Scale.LEAST: 1, Scale.TINY: 2, Scale.SMALL: 4, Scale.MIDDLE: 8, Scale.HUNDREDS: 25}[self.scale]
        top = min(side, low + most)
        bottom = (low + top) // 2 if self.is_large or self.chance(0.6) else low
        return self.between(bottom, top), self.between(bottom, top)

    def parts(self, total: int, count: int, least: int = 1) -> list[int]:
        """Return `count` numbers of at least `least` that add up to `total`."""
        spare = total - count * least
        self.require(count > 0 and spare >= 0)
        cuts = [0, *sorted(self.several(count - 1, 0, spare)), spare]
        return [least + end - start for start, end in pairwise(cuts)]

    def number(self, low: int, high: int) -> int:
        """Return one value, by the look."""
        return self.numbers(1, low, high)[0]

    def numbers(self, count: int, low: int, high: int) -> list[int]:
        """Return values, by the look. They may repeat."""
        self.require(low <= high or not count)
        if self.look is Look.ENDS:
            ends = (low, low, min(low + 1, high), max(high - 1, low), high, high, max(low, min(0, high)))
            return [ends[place] for place in self.several(count, 0, len(ends) - 1)]
        if self.look is Look.HIGHEST:
            return [max(low, high - step // 7) for step in self.several(count, 0, 9)]
        low, high = self._window(low, high, self._variety + count * (self.look in (Look.RISING, Look.FALLING)))
        if self.look is Look.EQUAL:
            return self.several(1, low, high) * count
        return self._ordered(self.several(count, low, high))

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        """Return values, by the look, no two equal."""
        self.require(count <= high - low + 1)
        if self.look in (Look.ENDS, Look.HIGHEST):
            lowest = self.between(0, count) if self.look is Look.ENDS else 0
            return self.shuffled([*range(low, low + lowest), *range(high - count + lowest + 1, high + 1)])
        return self._ordered(self.different(count, *self._window(low, high, count + self._variety - 1)))

    def permutation(self, count: int, first: int = 0) -> list[int]:
        """Return the `count` numbers from `first` on, in an order that follows the look."""
        return self._ordered(self.shuffled(range(first, first + count)))

    def grid(self, rows: int, columns: int, low: int, high: int) -> list[list[int]]:
        """Return a table of values, by the look."""
        cells = self.numbers(rows * columns, low, high)
        return [cells[row * columns : (row + 1) * columns] for row in range(rows)]

    def near(self, value: int, low: int, high: int) -> int:
        """Return the value half of the time, and otherwise one more or less, within the range."""
        return max(low, min(high, value + self.choice((-1, 0, 0, 1))))

    def picks(self, count: int, choices: Sequence[Item]) -> list[Item]:
        """Return some of the choices, by the look. They may repeat; to favour one, list it twice."""
        last = len(choices) - 1
        # Unlike extreme numbers, the first and last of a few choices are nothing special.
        is_even = self.look is Look.ENDS and last < 10
        return [choices[place] for place in (self.several if is_even else self.numbers)(count, 0, last)]

    def text(self, length: int, alphabet: str = LOWER) -> str:
        """Return a string, by the look."""
        return "".join(self.picks(length, alphabet))

    def words(
        self, count: int, shortest: int, longest: int, alphabet: str = LOWER, distinct: bool = False
    ) -> list[str]:
        """Return strings that are short unless the draw is large. If `distinct`, they may be fewer than `count`."""
        room = (
            MOST_VALUES // self.shrink // max(1, count)
            if self.scale is Scale.LARGEST
            else shortest + self.choice((1, 2, 3, 6))
        )
        longest = max(shortest, min(longest, room))
        if self.look is Look.EQUAL and not distinct:
            return [self.text(self.between(shortest, longest), alphabet)] * count
        is_varied = self.look is Look.ANY or (distinct and self.is_large)
        places = self.distinct(min(len(alphabet), self._variety), 0, len(alphabet) - 1)
        pool = alphabet if is_varied else "".join(alphabet[place] for place in places)
        lengths = self.several(count, longest if self.look is Look.HIGHEST else shortest, longest)
        found = ["".join([pool[place] for place in self.several(length, 0, len(pool) - 1)]) for length in lengths]
        found = list(dict.fromkeys(found)) if distinct else found
        return sorted(found, reverse=self.look is Look.FALLING) if self.look in (Look.RISING, Look.FALLING) else found

    def altered(self, text: str, alphabet: str = LOWER) -> str:
        """Return the text with one letter drawn anew: a near miss."""
        place = self.between(0, len(text) - 1)
        return text[:place] + self.choice(alphabet) + text[place + 1 :]

    def _window(self, low: int, high: int, width: int) -> tuple[int, int]:
        """The part of a range that the look uses: all of it, or `width` values around zero."""
        if self.look is Look.ANY or (self.scale is Scale.LARGEST and self.look is not Look.CLOSE):
            return low, high
        start = max(low, min(-(width // 2), high - width + 1))
        return start, min(high, start + width - 1)

    def _ordered(self, values: list[int]) -> list[int]:
        return sorted(values, reverse=self.look is Look.FALLING) if self.look in (Look.RISING, Look.FALLING) else values
