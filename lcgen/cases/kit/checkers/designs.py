"""Checkers of the methods of design classes whose results are random or free. Other methods are compared as usual.

One is called as `checker(answers, calls)`: the results of those methods in turn, and every call from the constructor
on. Each result must be one that may be returned, and random ones must not be grossly biased: see `fairness`.
"""

import bisect
import math
from collections import Counter, defaultdict
from itertools import accumulate, groupby, permutations
from typing import NamedTuple

from lcgen.cases.kit.checkers.common import same_items, within
from lcgen.cases.kit.checkers.fairness import FEWEST_RESULTS, is_even, is_in_proportion
from lcgen.cases.kit.comparisons import TOLERANCE
from lcgen.problems.signature import Value

_LEAST_RADIUS = 0.1


class MethodCall(NamedTuple):
    """One call of a design class."""

    method: str
    arguments: list[Value]


def members_of_set(answers: list[int], calls: list[MethodCall]) -> bool:
    """Values that are in the set at the time."""
    return _are_members(answers, calls, most_copies=1)


def members_of_multiset(answers: list[int], calls: list[MethodCall]) -> bool:
    """Values of which a copy is left at the time."""
    return _are_members(answers, calls, most_copies=len(calls))


def values_of_list(answers: list[int], calls: list[MethodCall]) -> bool:
    """Values of the list."""
    return _are_drawn_from(answers, Counter(calls[0].arguments[0]))


def shuffles(answers: list[list[int]], calls: list[MethodCall]) -> bool:
    """The array in any order, whatever its order was before."""
    numbers = calls[0].arguments[0]
    if not all(same_items(answer, numbers) for answer in answers):
        return False
    if len(set(numbers)) < len(numbers):
        return True
    # Code that goes on from its last result evens out over time, so its moves are measured from there too.
    places = range(len(numbers))
    for starts in ([numbers] * len(answers), [numbers, *answers]):
        for place in {*places[:4], *places[-4:]}:
            moved = [answer.index(start[place]) for answer, start in zip(answers, starts, strict=False)]
            if not is_even(moved, len(numbers)):
                return False
    if len(numbers) > 5:
        return True
    ranks = {order: rank for rank, order in enumerate(permutations(numbers))}
    return is_even([ranks[tuple(answer)] for answer in answers], len(ranks))


def indices_of_targets(answers: list[int], calls: list[MethodCall]) -> bool:
    """For each target, an index at which it stands."""
    numbers = calls[0].arguments[0]
    targets = [call.arguments[0] for call in calls[1:]]
    if not within(answers, 0, len(numbers) - 1) or [numbers[index] for index in answers] != targets:
        return False
    copies: Counter[int] = Counter()
    ranks = []
    for number in numbers:
        ranks.append(copies[number])
        copies[number] += 1
    picked = defaultdict(list)
    for index in answers:
        picked[numbers[index]].append(ranks[index])
    return all(is_even(found, copies[target]) for target, found in picked.items())


def indices_of_weights(answers: list[int], calls: list[MethodCall]) -> bool:
    """Indices of the weights, which are all positive."""
    weights = calls[0].arguments[0]
    return within(answers, 0, len(weights) - 1) and is_in_proportion(answers, weights)


def numbers_off_blacklist(answers: list[int], calls: list[MethodCall]) -> bool:
    """Numbers below the limit that are not banned."""
    limit, banned = calls[0].arguments
    if not within(answers, 0, limit - 1) or not set(banned).isdisjoint(answers):
        return False
    banned = sorted(banned)
    return is_even([answer - bisect.bisect(banned, answer) for answer in answers], limit - len(banned))


def points_in_circle(answers: list[tuple[float, float]], calls: list[MethodCall]) -> bool:
    """Points in the circle or on it."""
    radius, centre_x, centre_y = calls[0].arguments
    reach = radius + TOLERANCE * max(1, radius)
    # The square comes first, because a huge integer cannot be made a float.
    if not all(
        centre_x - reach <= x <= centre_x + reach
        and centre_y - reach <= y <= centre_y + reach
        and math.hypot(x - centre_x, y - centre_y) <= reach
        for x, y in answers
    ):
        return False
    # Four rings of equal area, each in four quarters. In a tiny circle, rounding would decide between them.
    offsets = [((x - centre_x) / radius, (y - centre_y) / radius) for x, y in answers]
    parts = [4 * min(3, int(4 * (x * x + y * y))) + 2 * (x < 0) + (y < 0) for x, y in offsets]
    return radius < _LEAST_RADIUS or is_even(parts, 16)


def points_in_rectangles(answers: list[tuple[int, int]], calls: list[MethodCall]) -> bool:
    """Points in one of the rectangles or on it."""
    rectangles = calls[0].arguments[0]
    starts = [0, *accumulate((x2 - x1 + 1) * (y2 - y1 + 1) for x1, y1, x2, y2 in rectangles)]
    ranks = []
    for x, y in answers:
        for start, (x1, y1, x2, y2) in zip(starts, rectangles, strict=False):
            if x1 <= x <= x2 and y1 <= y <= y2:
                ranks.append(start + (x - x1) * (y2 - y1 + 1) + y - y1)
                break
        else:
            return False
    return is_even(ranks, starts[-1])


def unflipped_cells(answers: list[tuple[int, int]], calls: list[MethodCall]) -> bool:
    """Cells of the grid, none twice between resets."""
    rows, columns = calls[0].arguments
    cells = iter(answers)
    flipped: list[int] = []
    ranks = defaultdict(list)  # among the free cells, for each number of them
    for call in calls[1:]:
        if call.method == "reset":
            flipped.clear()
            continue
        row, column = next(cells)
        cell = row * columns + column
        if cell in flipped or not (0 <= row < rows and 0 <= column < columns):
            return False
        ranks[rows * columns - len(flipped)].append(cell - bisect.bisect(flipped, cell))
        bisect.insort(flipped, cell)
    return all(is_even(found, free) for free, found in ranks.items())


def keys_of_extreme_count(answers: list[str], calls: list[MethodCall]) -> bool:
    """Keys with the greatest or the least count at the time, or "" if there is no key."""
    keys = iter(answers)
    counts: dict[str, int] = {}
    keys_per_count: Counter[int] = Counter()  # it has far fewer entries to search than there are keys
    for method, arguments in calls[1:]:
        if method in ("inc", "dec"):
            before = counts.get(arguments[0], 0)
            counts[arguments[0]] = after = before + (1 if method == "inc" else -1)
            keys_per_count[before] -= 1
            keys_per_count[after] += 1
            if not keys_per_count[before]:
                del keys_per_count[before]
            continue
        extreme = (max if method == "getMaxKey" else min)(filter(None, keys_per_count), default=None)
        key = next(keys)
        if not (counts.get(key) == extreme if extreme else key == ""):
            return False
    return True


def _are_members(answers: list[int], calls: list[MethodCall], most_copies: int) -> bool:
    values = iter(answers)
    copies: Counter[int] = Counter()
    for method, run in groupby(calls[1:], key=lambda call: call.method):
        if method not in ("insert", "remove"):
            if not _are_drawn_from([next(values) for _ in run], copies):
                return False
            continue
        for _, (value,) in run:
            copies[value] = min(copies[value] + 1, most_copies) if method == "insert" else max(copies[value] - 1, 0)
    return True


def _are_drawn_from(answers: list[int], copies: Counter[int]) -> bool:
    """Whether they are values that have copies, each as likely as it has copies."""
    if not all(copies[answer] for answer in answers):
        return False
    if len(answers) < FEWEST_RESULTS:  # a large collection is not gone through for each of many short runs
        return True
    places = {value: place for place, value in enumerate(+copies)}
    return is_in_proportion([places[answer] for answer in answers], [copies[value] for value in places])
