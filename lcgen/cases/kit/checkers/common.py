"""Small tests that checkers of several topics share. Belongs to no problem."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence, Sized
from itertools import pairwise


def same_items(first: Iterable[Hashable], second: Iterable[Hashable]) -> bool:
    """Whether one is a rearrangement of the other."""
    return Counter(first) == Counter(second)


def distinct(items: Sequence[Hashable]) -> bool:
    """Whether no item comes twice."""
    return len(set(items)) == len(items)


def within(numbers: Iterable[int], lowest: int, highest: int) -> bool:
    """Whether all lie in the range, both ends included."""
    return all(lowest <= number <= highest for number in numbers)


def neighbours_differ(items: Iterable[object]) -> bool:
    """Whether no item equals the one before it."""
    return all(left != right for left, right in pairwise(items))


def is_subsequence(part: Iterable[object], whole: Iterable[object]) -> bool:
    """Whether deleting items of `whole` can leave `part`."""
    rest = iter(whole)
    return all(item in rest for item in part)


def has_size(grid: Sequence[Sized], rows: int, columns: int) -> bool:
    """Whether the grid is a rectangle of that size."""
    return len(grid) == rows and all(len(row) == columns for row in grid)
