"""What the brute forces of our own share, such as declining an input. They are in the problems' entries."""

from collections.abc import Iterator
from itertools import combinations


class TooLarge(Exception):
    """A brute force would take too long on this input."""


def at_most(size: float, limit: float) -> None:
    """Decline the input if a measure of its size is over the limit."""
    if size > limit:
        raise TooLarge


def stretches(length: int) -> Iterator[tuple[int, int]]:
    """Yield the start and the stop of every slice that is not empty."""
    return combinations(range(length + 1), 2)
