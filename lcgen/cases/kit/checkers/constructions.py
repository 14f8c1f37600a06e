"""Checkers of lists that a solution makes up to fit a description. Strings and grids have their own files."""

from itertools import pairwise, permutations
from math import prod

from lcgen.cases.kit.checkers.common import distinct, same_items, within
from lcgen.cases.kit.checkers.fairness import is_even

LAKES = 10**9


def gray_code(answer: list[int], _: list[int], bits: int, start: int = 0) -> bool:
    """Every number of so many bits, from `start` round to it again, changing one bit at a time."""
    return (
        same_items(answer, range(2**bits))
        and answer[0] == start
        and all((a ^ b).bit_count() == 1 for a, b in pairwise([*answer, start]))
    )


def distinct_gaps(answer: list[int], _: list[int], size: int, gaps: int) -> bool:
    """1 to `size`, with just so many different gaps between neighbours."""
    return same_items(answer, range(1, size + 1)) and len({abs(a - b) for a, b in pairwise(answer)}) == gaps


def no_average_between(answer: list[int], _: list[int], size: int) -> bool:
    """1 to `size`, no number standing between two whose average it is."""
    if not same_items(answer, range(1, size + 1)):
        return False
    seen = bytearray(size + 1)
    for number in answer:
        # Of two numbers equally far from this one, both must have come already, or neither.
        reach = min(number - 1, size - number)
        if seen[number - reach : number] != seen[number + reach : number : -1]:
            return False
        seen[number] = 1
    return True


def ups_and_downs(answer: list[int], _: list[int], pattern: str) -> bool:
    """0 to the pattern's length, rising at each `I` and falling at each `D`."""
    steps = "".join("I" if a < b else "D" for a, b in pairwise(answer))
    return steps == pattern and same_items(answer, range(len(pattern) + 1))


def distinct_zero_sum(answer: list[int], _: list[int], size: int) -> bool:
    """So many different numbers that sum to zero."""
    return len(answer) == size and distinct(answer) and sum(answer) == 0


def zero_free_addends(answer: tuple[int, int], _: object, total: int) -> bool:
    """Two positive numbers without the digit 0 that sum to the total."""
    return sum(answer) == total and within(answer, 1, total) and "0" not in "".join(map(str, answer))


def most_even_addends(answer: list[int], _: list[int], total: int) -> bool:
    """As many different positive even numbers as can sum to the total; or nothing."""
    if total % 2:
        return not answer
    positive_and_even = all(number > 0 and number % 2 == 0 for number in answer)
    # One more would add up to at least 2 + 4 + 6 and so on.
    are_most = (len(answer) + 1) * (len(answer) + 2) > total
    return are_most and sum(answer) == total and distinct(answer) and positive_and_even


def fibonacci_split(answer: list[int], expected: list[int], digits: str) -> bool:
    """The digits cut into three or more 32-bit numbers, each the sum of the two before it; or nothing."""
    if not expected:
        return not answer
    return (
        len(answer) >= 3
        and within(answer, 0, 2**31 - 1)
        and "".join(map(str, answer)) == digits
        and answer[2:] == [a + b for a, b in pairwise(answer[:-1])]
    )


def missing_rolls(answer: list[int], expected: list[int], rolls: list[int], mean: int, missing: int) -> bool:
    """Rolls of a die that bring those given to the mean; or nothing."""
    if not expected:
        return not answer
    return len(answer) == missing and within(answer, 1, 6) and sum(answer + rolls) == mean * (len(rolls) + missing)


def rolls_of_ten(answer: list[int], _: list[int], count: int) -> bool:
    """So many numbers from 1 to 10, with no gross bias."""
    return len(answer) == count and within(answer, 1, 10) and is_even([roll - 1 for roll in answer], 10)


def array_of_subset_sums(answer: list[int], _: list[int], size: int, sums: list[int]) -> bool:
    """An array whose subsets have just these sums."""
    if len(answer) != size:
        return False
    found = [0]
    for number in answer:
        found += [total + number for total in found]
    return same_items(found, sums)


def array_of_midpoints(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """An array that gives the numbers when one positive amount is both added to it and taken from it."""
    amount = min(answer, default=0) - min(numbers)
    return amount > 0 and same_items((middle + side for middle in answer for side in (-amount, amount)), numbers)


def best_arrows(answer: list[int], expected: list[int], arrows: int, rival: list[int]) -> bool:
    """All the arrows, spread over the rings so as to outshoot the rival for the most points."""

    def points(shots: list[int]) -> int:
        return sum(ring for ring, (ours, theirs) in enumerate(zip(shots, rival, strict=False)) if ours > theirs)

    all_shot = len(answer) == len(rival) and sum(answer) == arrows and within(answer, 0, arrows)
    return all_shot and points(answer) == points(expected)


def stack_operations(answer: list[str], _: list[str], target: list[int], highest: int) -> bool:
    """Pushes of 1, 2, 3... and pops, which stop as soon as the stack is the target."""
    stack: list[int] = []
    pushed = 0
    for operation in answer:
        if stack == target:
            return False
        if operation == "Push" and pushed < highest:
            pushed += 1
            stack.append(pushed)
        elif operation == "Pop" and stack:
            stack.pop()
        else:
            return False
    return stack == target


def lakes_to_dry(answer: list[int], expected: list[int], rains: list[int]) -> bool:
    """A lake to empty on each dry day and -1 on the others, so that no rain meets a full lake; or nothing."""
    if not expected:
        return not answer
    if len(answer) != len(rains):
        return False
    full = set()
    for filled, dried in zip(rains, answer, strict=True):
        if filled and dried == -1 and filled not in full:
            full.add(filled)
        elif not filled and 1 <= dried <= LAKES:
            full.discard(dried)
        else:
            return False
    return True


def closest_factors(answer: list[int], expected: list[int], product: int, count: int) -> bool:
    """So many positive numbers with this product, the greatest as near to the least as can be."""
    return (
        len(answer) == len(expected) == count
        and within(answer, 1, product)
        and prod(answer) == product
        and max(answer) - min(answer) == max(expected) - min(expected)
    )


def rested_fixtures(answer: list[tuple[int, int]], expected: list[tuple[int, int]], teams: int) -> bool:
    """Every ordered pair of teams once, with no team in two matches running; or nothing."""
    if not expected:
        return not answer
    return same_items(answer, permutations(range(teams), 2)) and all(
        set(one).isdisjoint(following) for one, following in pairwise(answer)
    )
