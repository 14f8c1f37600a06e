"""What the brute forces of our own share, such as declining an input. They are in the problems' entries."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import combinations, count
from typing import TypeVar

Item = TypeVar("Item")
State = TypeVar("State", bound=Hashable)


class TooLarge(Exception):
    """A brute force would take too long on this input."""


def at_most(size: float, limit: float) -> None:
    """Decline the input if a measure of its size is over the limit."""
    if size > limit:
        raise TooLarge


def stretches(length: int) -> Iterator[tuple[int, int]]:
    """Yield the start and the stop of every slice that is not empty."""
    return combinations(range(length + 1), 2)


def subsequences(items: Sequence[Item]) -> Iterator[tuple[Item, ...]]:
    """Yield every choice of the items, in their order, from the empty one to the whole."""
    for size in range(len(items) + 1):
        yield from combinations(items, size)


def fewest_moves(
    start: State, moves: Callable[[State], Iterable[State]], is_goal: Callable[[State], bool], most_states: int = 2000
) -> int:
    """Return the least number of moves that lead to a goal, or -1. Declines once it has seen too many states."""
    seen, layer = {start}, {start}
    for made in count():
        if not layer:
            break
        if any(map(is_goal, layer)):
            return made
        at_most(len(seen), most_states)
        layer = {after for state in layer for after in moves(state)} - seen
        seen |= layer
    return -1
