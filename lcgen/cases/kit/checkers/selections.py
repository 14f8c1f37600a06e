"""Checkers of answers that choose items, indices or cuts in the arrays given. Grids and graphs have their own files."""

from collections import Counter
from itertools import accumulate, pairwise
from operator import ne

from lcgen.cases.kit.checkers.common import distinct, is_subsequence, neighbours_differ, same_items, within

NO_PAIR = (-1, -1)


def peak_index(answer: int, _: int, numbers: list[int]) -> bool:
    """The index of a number greater than its neighbours."""
    neighbours = (index for index in (answer - 1, answer + 1) if 0 <= index < len(numbers))
    return 0 <= answer < len(numbers) and all(numbers[answer] > numbers[index] for index in neighbours)


def neither_extreme(answer: int, _: int, numbers: list[int]) -> bool:
    """A number between the least and the greatest; or -1."""
    return answer in (set(numbers) - {min(numbers), max(numbers)} or {-1})


def far_apart_indices(
    answer: tuple[int, int], expected: tuple[int, int], numbers: list[int], index_gap: int, value_gap: int
) -> bool:
    """Two indices that are far enough apart, as are their numbers; or no pair."""
    if expected == NO_PAIR:
        return answer == NO_PAIR
    i, j = answer
    return within(answer, 0, len(numbers) - 1) and abs(i - j) >= index_gap and abs(numbers[i] - numbers[j]) >= value_gap


def fair_swap(answer: tuple[int, int], _: object, first: list[int], second: list[int]) -> bool:
    """A number of each array, whose exchange evens the sums."""
    given, taken = answer
    return given in first and taken in second and sum(first) - sum(second) == 2 * (given - taken)


def three_equal_parts(answer: tuple[int, int], expected: tuple[int, int], bits: list[int]) -> bool:
    """The end of the first part and the start of the third, all three being one binary number; or no pair."""
    if expected == NO_PAIR:
        return answer == NO_PAIR
    second, third = answer[0] + 1, answer[1]
    parts = (bits[:second], bits[second:third], bits[third:])
    return 0 < second < third < len(bits) and len({bytes(part).lstrip(b"\0") for part in parts}) == 1


def largest_divisible_subset(answer: list[int], expected: list[int], numbers: list[int]) -> bool:
    """As many of the numbers as can be, such that of any two one divides the other."""
    return (
        len(answer) == len(expected)
        and Counter(answer) <= Counter(numbers)
        and all(larger % smaller == 0 for smaller, larger in pairwise(sorted(answer)))
    )


def heaviest_subsequence(answer: list[int], _: list[int], numbers: list[int], length: int) -> bool:
    """The largest numbers, in the order given."""
    return same_items(answer, sorted(numbers, reverse=True)[:length]) and is_subsequence(answer, numbers)


def length_above_threshold(answer: int, expected: int, numbers: list[int], threshold: int) -> bool:
    """The length of a run in which each number, times that length, exceeds the threshold; or -1."""
    if expected == -1:
        return answer == -1
    runs = accumulate(numbers, lambda run, number: run + 1 if number * answer > threshold else 0, initial=0)
    return answer > 0 and max(runs) >= answer


def smallest_pairs(
    answer: list[tuple[int, int]], expected: list[tuple[int, int]], first: list[int], second: list[int], _: int
) -> bool:
    """The pairs with the smallest sums, whichever way ties are broken."""
    in_first, in_second = Counter(first), Counter(second)
    exist = all(count <= in_first[a] * in_second[b] for (a, b), count in Counter(answer).items())
    return exist and same_items(map(sum, answer), map(sum, expected))


def smallest_team(answer: list[int], expected: list[int], skills: list[str], people: list[list[str]]) -> bool:
    """As few people as can be, who have every skill between them."""
    return (
        len(answer) == len(expected)
        and distinct(answer)
        and within(answer, 0, len(people) - 1)
        and set(skills) <= {skill for person in answer for skill in people[person]}
    )


def alternating_words(answer: list[str], expected: list[str], words: list[str], groups: list[int]) -> bool:
    """A longest subsequence of the words in which neighbours are of different groups."""
    group_of = dict(zip(words, groups, strict=True))
    return (
        len(answer) == len(expected)
        and is_subsequence(answer, words)
        and neighbours_differ(group_of[word] for word in answer)
    )


def alternating_word_ladder(answer: list[str], expected: list[str], words: list[str], groups: list[int]) -> bool:
    """As `alternating_words`, and neighbours differ in just one letter."""
    one_letter_apart = all(len(a) == len(b) and sum(map(ne, a, b)) == 1 for a, b in pairwise(answer))
    return one_letter_apart and alternating_words(answer, expected, words, groups)


def without_zero_sum_runs(answer: list[int], _: list[int], numbers: list[int]) -> bool:
    """What is left once runs that sum to zero have been deleted, until there is none."""
    kept, given = [0, *accumulate(answer)], [0, *accumulate(numbers)]
    # Deleting such a run changes no other running total, so each step that is kept is a step of the original.
    return distinct(kept) and kept[-1] == given[-1] and is_subsequence(pairwise(kept), pairwise(given))
