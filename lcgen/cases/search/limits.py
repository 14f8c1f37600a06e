"""Finds how far each number of an input can go, and crosses those limits, -1, 0 and 1 with each other's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from typing import TypeAlias

from lcgen.cases.identity import as_json
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.search.found import Search
from lcgen.cases.search.parts import Leaf, Part

MOST_CROSSINGS = 72
_WIDEST = 2**53 - 1
_MOST_COMBINATIONS = 40
_LONGEST_BASE = 300

_Setting: TypeAlias = Callable[[Sequence[int], int], Sequence[int]]
"""Takes the numbers of one part and a target, and gives new numbers among which the target is."""


@dataclass(frozen=True)
class PartLimit:
    """The least or the greatest value of one part, such as an argument or a list's items, with an input that has it."""

    part: Leaf
    sign: int
    value: int
    arguments: Arguments

    def is_reached(self, layout: Part, arguments: Arguments) -> bool:
        """Whether an input goes as far."""
        return any(self.sign * each >= self.sign * self.value for each in _numbers(layout, arguments, self.part))


def limits_of(search: Search) -> list[PartLimit]:
    """Return both limits of each part that holds integers."""
    extremes: dict[tuple[Leaf, int], tuple[int, Arguments]] = {}
    for arguments in search.known:
        for part, value in search.layout.leaves(arguments):
            for sign in (-1, 1) if type(value) is int else ():
                if (part, sign) not in extremes or sign * value > sign * extremes[part, sign][0]:
                    extremes[part, sign] = value, arguments
    pushed = [_pushed(search, known, part, sign) for (part, sign), (_, known) in extremes.items()]
    # One part may make room for another: `right` must rise before `left` can.
    return [
        max(
            (
                limit,
                *(_pushed(search, each.arguments, limit.part, limit.sign) for each in pushed if _may_help(each, limit)),
            ),
            key=lambda each: each.sign * each.value,
        )
        for limit in pushed
    ]


def _pushed(search: Search, known: Arguments, part: Leaf, sign: int) -> PartLimit:
    arguments = _towards(search, known, part, sign * _WIDEST)
    furthest = max((sign * each for each in _numbers(search.layout, arguments, part)), default=-_WIDEST)
    return PartLimit(part, sign, sign * furthest, arguments)


def _may_help(other: PartLimit, limit: PartLimit) -> bool:
    return other.sign == limit.sign and limit.sign * other.value > limit.sign * limit.value


def crossed_limits(search: Search, limits: Sequence[PartLimit]) -> list[Arguments]:
    """Return short inputs in which the parts stand at their limits, or at -1, 0 or 1, and one for each other limit."""
    ranges: dict[Leaf, list[int]] = {}
    for limit in sorted(limits, key=lambda each: each.sign):
        ranges.setdefault(limit.part, []).append(limit.value)
    bases = _bases(search, list(ranges))
    crossings = (_set(search, base, targets, ranges) for targets in _combinations(search, ranges) for base in bases)
    found: dict[str, Arguments] = {}
    for arguments in crossings:
        found.setdefault(as_json(arguments), arguments)
        if len(found) == MOST_CROSSINGS:
            break
    # A limit that goes with a length, as an index does, is out of a short input's reach.
    for limit in limits:
        if not any(limit.is_reached(search.layout, each) for each in found.values()):
            found.setdefault(as_json(limit.arguments), limit.arguments)
    return list(found.values())


def _bases(search: Search, parts: Sequence[Leaf]) -> list[Arguments]:
    """The shortest input that has the most of the parts, and the shortest with a few values more, which can add up."""
    short = [each for each in search.known if len(as_json(each)) <= _LONGEST_BASE] or search.known[:1]
    leaves = [search.layout.leaves(each) for each in short]
    present = [len({part for part, _ in each}.intersection(parts)) for each in leaves]
    whole = [place for place, count in enumerate(present) if count == max(present)]
    longer = (
        place for place in whole if len(leaves[place]) >= max(len(leaves[whole[0]]) + 2, 2 * len(leaves[whole[0]]))
    )
    return [short[place] for place in (whole[0], *islice(longer, 1))] if parts else []


def _combinations(search: Search, ranges: dict[Leaf, list[int]]) -> Iterator[dict[Leaf, int | None]]:
    """All ends go first, then each part's values with the others left alone (None), and then the rest."""
    ends = list(ranges.values())
    levels: list[list[int | None]] = [
        [*dict.fromkeys([high, low, *(each for each in (-1, 0, 1) if low < each < high)]), None] for low, high in ends
    ]
    rng, few = search.rng, len(ends) <= 3
    chosen: list[Sequence[int | None]] = [[high for _, high in ends], [low for low, _ in ends]]
    chosen += product(*ends) if few else ()
    chosen += [
        [value if at == place else None for at in range(len(ends))] for place, each in enumerate(ends) for value in each
    ]
    chosen += rng.shuffled(product(*levels)) if few else ([rng.choice(each) for each in levels] for _ in range(20))
    different = islice(dict.fromkeys(map(tuple, chosen)), _MOST_COMBINATIONS + 2 * len(ends))
    return (dict(zip(ranges, targets, strict=True)) for targets in different)


def _set(
    search: Search, arguments: Arguments, targets: dict[Leaf, int | None], ranges: dict[Leaf, list[int]]
) -> Arguments:
    """Twice over, as one part may make room for another."""
    waiting = {part: target for part, target in targets.items() if target is not None}
    for is_last in (False, True):
        for part, target in list(waiting.items()):
            ways = (_with(search.layout, arguments, part, way, target) for way in (_all_set, _shifted, _one_set))
            if reached := next(filter(search.admits, ways), None):
                arguments = reached
                del waiting[part]
            elif is_last and target in ranges[part]:
                arguments = _towards(search, arguments, part, target)
    return arguments


def _towards(search: Search, arguments: Arguments, part: Leaf, target: int) -> Arguments:
    """Return the valid input that comes nearest to the target, by steps that double and then halve."""
    if not (numbers := _numbers(search.layout, arguments, part)):
        return arguments
    moved = partial(_with, search.layout, arguments, part, _one_set)
    good, step, is_growing = min(numbers, key=lambda each: abs(each - target)), 1, True
    sign = 1 if target > good else -1
    while step:
        if is_valid := step <= abs(target - good) and search.admits(moved(good + sign * step)):
            good += sign * step
        is_growing = is_growing and is_valid
        step = step * 2 if is_growing else step // 2
    return arguments if good in numbers else moved(good)


def _all_set(numbers: Sequence[int], target: int) -> Sequence[int]:
    return [target] * len(numbers)


def _shifted(numbers: Sequence[int], target: int) -> Sequence[int]:
    """It keeps them distinct and in order."""
    distance = target - min(numbers, key=lambda each: abs(each - target))
    return [each + distance for each in numbers]


def _one_set(numbers: Sequence[int], target: int) -> Sequence[int]:
    nearest = min(numbers, key=lambda each: abs(each - target))
    places = [place for place, each in enumerate(numbers) if each == nearest]
    # The last of equal numbers can rise in a sorted list, and the first can fall.
    place = places[-1 if target > nearest else 0]
    return [*numbers[:place], target, *numbers[place + 1 :]]


def _with(layout: Part, arguments: Arguments, part: Leaf, setting: _Setting, target: int) -> Arguments:
    leaves = layout.leaves(arguments)
    if not (numbers := [value for each, value in leaves if each is part and type(value) is int]):
        return arguments
    new = iter(setting(numbers, target))
    values = (next(new) if each is part and type(value) is int else value for each, value in leaves)
    return tuple(layout.filled(arguments, values))


def _numbers(layout: Part, arguments: Arguments, part: Leaf) -> list[int]:
    return [value for each, value in layout.leaves(arguments) if each is part and type(value) is int]
