"""Records the calls of a design class, and draws their arguments. Keeping preconditions is each generator's job."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat

from lcgen.cases.kit.draw import LOWER, MOST_VALUES, Arguments, Draw
from lcgen.cases.kit.manners import Form, Scale
from lcgen.problems.signature import Value


class Calls:
    """A constructor's call, and those that follow it."""

    def __init__(self, draw: Draw, name: str, *arguments: Value) -> None:
        self._draw, self._names, self._given = draw, [name], [list(arguments)]

    @property
    def arguments(self) -> Arguments:
        """The input, as a case holds it. The draw is given up if no method was called."""
        self._draw.require(len(self._names) > 1)
        return self._names, self._given

    def add(self, method: str, *arguments: Value) -> None:
        """Record a call."""
        self._names.append(method)
        self._given.append(list(arguments))

    def turns(self, most: int, changes: str, questions: str = "", each: int = 4) -> Iterator[str]:
        """Yield the methods to call, at most `most`; the caller adds each call, or skips one that is not allowed.

        Both lists are names between spaces, and a name that stands twice comes twice as often. The first change
        builds the state up. A chain calls only that for a while, so that the rest meet a full object. The last turns
        are questions, as a change that nothing follows shows nothing. `each` is the number of values that a call costs.
        """
        draw, changing, asking = self._draw, changes.split(), questions.split()
        count = draw.size(1, most, each) if draw.is_large else 2 + draw.size(1, most) * 3 // 2 + draw.between(0, 4)
        count = min(count, most, MOST_VALUES // each)
        building = count // 2 if draw.form is Form.CHAIN else count // 5 if draw.chance(0.7) else 0
        methods = changing + asking
        for turn in range(count):
            if turn < building:
                yield changing[0]
            elif asking and turn >= count - 1 - count // 8:
                yield draw.choice(asking)
            else:
                yield draw.choice(methods)

    def mix(
        self, most: int, changes: str, questions: str = "", /, **drawn: Callable[[], Sequence[Value] | None]
    ) -> Arguments:
        """Add a call at each of the `turns`, and return the input.

        `drawn` has a function for each method that takes arguments. It returns them, or None to skip the call.
        """
        for method in self.turns(most, changes, questions):
            if (given := drawn.get(method, tuple)()) is not None:
                self.add(method, *given)
        return self.arguments


def stream(draw: Draw, low: int, high: int) -> Callable[[], int]:
    """Return a source of values that follow the look."""
    batch = 25_000 // draw.shrink if draw.scale is Scale.LARGEST else 400 if draw.is_large else 12
    return chain.from_iterable(draw.numbers(count, low, high) for count in repeat(batch)).__next__


def few(draw: Draw, low: int, high: int) -> Callable[[], int]:
    """Return a source of keys, which are so few that calls meet the same one again."""
    keys = draw.distinct(min(_key_count(draw), high - low + 1), low, high)
    return lambda: draw.choice(keys)


def few_words(draw: Draw, longest: int, alphabet: str = LOWER) -> Callable[[], str]:
    """Return a source of strings, which are so few that calls meet the same one again."""
    words = draw.words(_key_count(draw), 1, longest, alphabet, distinct=True)
    return lambda: draw.choice(words)


def _key_count(draw: Draw) -> int:
    return draw.size(1, 5000) if draw.scale is Scale.LARGEST else 2 + draw.size(1, 5000) // 5 + draw.between(0, 2)
