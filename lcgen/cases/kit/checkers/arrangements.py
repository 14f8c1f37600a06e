"""Checkers of answers that reorder or regroup all the numbers given. Choosing some of them is in `selections`."""

from collections import Counter
from itertools import chain, pairwise
from operator import gt

from lcgen.cases.kit.checkers.common import distinct, has_size, neighbours_differ, same_items, within


def wiggle(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """The numbers, going strictly up and down in turn."""
    steps = enumerate(pairwise(answer))
    return same_items(answer, numbers) and all(a > b if index % 2 else a < b for index, (a, b) in steps)


def evens_first(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """The numbers, with no odd one before an even one."""
    return same_items(answer, numbers) and all(a % 2 <= b % 2 for a, b in pairwise(answer))


def parity_of_index(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """The numbers, the even ones at the even indices."""
    return same_items(answer, numbers) and all(number % 2 == index % 2 for index, number in enumerate(answer))


def no_equal_neighbours(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """The numbers, with equal ones kept apart."""
    return same_items(answer, numbers) and neighbours_differ(answer)


def no_average_of_neighbours(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """The numbers, none halfway between its neighbours."""
    return same_items(answer, numbers) and neighbours_differ(b - a for a, b in pairwise(answer))


def greatest_advantage(answer: list[int], expected: list[int], ours: list[int], theirs: list[int]) -> bool:
    """Our numbers, beating theirs at as many indices as can be."""
    return same_items(answer, ours) and sum(map(gt, answer, theirs)) == sum(map(gt, expected, theirs))


def pancake_flips(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """Lengths of prefixes to reverse, ten for each number at most, that sort the numbers."""
    if len(answer) > 10 * len(numbers) or not within(answer, 1, len(numbers)):
        return False
    stack = list(numbers)
    for length in answer:
        stack[:length] = stack[length - 1 :: -1]
    return stack == sorted(numbers)


def array_of_neighbours(answer: list[int], _: list[int], pairs: list[list[int]]) -> bool:
    """An array whose adjacent pairs are those given, either way round."""
    return same_items(map(frozenset, pairwise(answer)), map(frozenset, pairs))


def chained_pairs(answer: list[tuple[int, int]], _: object, pairs: list[list[int]]) -> bool:
    """The pairs, each starting where the one before it ends."""
    return same_items(answer, map(tuple, pairs)) and all(a[1] == b[0] for a, b in pairwise(answer))


def groups_of_own_size(answer: list[list[int]], _: object, sizes: list[int]) -> bool:
    """Everyone in one group, of the size that they ask for."""
    return (
        all(answer)
        and same_items(chain.from_iterable(answer), range(len(sizes)))
        and all(sizes[person] == len(group) for group in answer for person in group)
    )


def fewest_distinct_rows(answer: list[list[int]], _: object, numbers: list[int]) -> bool:
    """The numbers in as few rows as can be, with no repeat in a row."""
    return (
        len(answer) == max(Counter(numbers).values())
        and same_items(chain.from_iterable(answer), numbers)
        and all(map(distinct, answer))
    )


def close_triples(answer: list[list[int]], expected: list[list[int]], numbers: list[int], spread: int) -> bool:
    """The numbers in threes, none wider than `spread`; or nothing."""
    if not expected:
        return not answer
    return (
        has_size(answer, len(numbers) // 3, 3)
        and same_items(chain.from_iterable(answer), numbers)
        and all(max(triple) - min(triple) <= spread for triple in answer)
    )
