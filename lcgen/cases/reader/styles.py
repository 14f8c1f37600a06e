"""Where in their ranges the values of one input fall. Keeping to the facts is the drawing's job."""

from dataclasses import dataclass
from enum import Enum, auto

from lcgen.cases.reader.expressions import HUGE
from lcgen.cases.reader.ranges import Range
from lcgen.cases.seeded import SeededRandom

# A number that may be this large cannot be the count of a right solution's steps, so a small input may hold it.
NO_STEP_COUNT = 10**8
# A problem whose sizes end below this may take exponential time.
ROOMY = 50
_TIGHT_REACH = 5


class Values(Enum):
    """Which values of its range a column gets."""

    CLOSE = auto()
    """A few, next to zero, so that ties and collisions occur."""
    LOWEST = auto()
    HIGHEST = auto()
    """A few, at the top, where sums and products overflow."""
    ENDS = auto()
    ANY = auto()


@dataclass(frozen=True)
class Style:
    """The look of one input."""

    values: Values
    variety: int
    """How many different values count as a few."""
    reach: int = HUGE
    """How far above its least a size may be."""
    is_large: bool = False

    def sizes(self, low: int, high: int) -> Range:
        """Return the range for the lengths of rows or words."""
        reach = self.reach if self.is_large or high >= ROOMY else min(self.reach, _TIGHT_REACH)
        return low, min(high, low + reach)

    def size(self, rng: SeededRandom, low: int, high: int) -> int:
        """Return the length of an argument, or a number that bounds lengths or items."""
        low, high = self.sizes(low, high)
        return high if self.is_large else max(rng.several(2, low, high))

    def for_places(self) -> "Style":
        """Return the style for a number that is a place in a list, or a node."""
        return self

    def number(self, rng: SeededRandom, low: int, high: int) -> int:
        """Return an argument that is a number, and no size."""
        if self.is_large:
            quarter = (high - low) // 4
            return high if self.values is Values.HIGHEST else rng.between(low + quarter, high - quarter)
        if self.values is Values.LOWEST or (self.values is not Values.CLOSE and high >= NO_STEP_COUNT):
            return self.column(rng, 1, low, high)[0]
        if high >= NO_STEP_COUNT and rng.chance(0.2):
            return rng.between(*_close(low, high, 10 ** rng.between(2, 5)))
        return rng.between(*_close(low, high, rng.choice((self.variety, self.variety + self.reach))))

    def window(self, low: int, high: int, least: int = 1) -> Range:
        """Return the part of a range to draw from. It holds at least `least` values if the range does."""
        width = max(self.variety, least)
        windows = {
            Values.CLOSE: _close(low, high, width),
            Values.LOWEST: (low, min(high, low + width - 1)),
            Values.HIGHEST: (max(low, high - width + 1), high),
        }
        return windows.get(self.values, (low, high))

    def column(self, rng: SeededRandom, count: int, low: int, high: int) -> list[int]:
        """Return that many numbers from a range."""
        if self.values is Values.ENDS:
            ends = (low, high, min(low + 1, high), max(high - 1, low), min(max(0, low), high))
            return [rng.choice(ends) for _ in range(count)]
        return rng.several(count, *self.window(low, high))


def _close(low: int, high: int, width: int) -> Range:
    start = max(low, min(-(width // 2), high - width + 1))
    return start, min(high, start + width - 1)
