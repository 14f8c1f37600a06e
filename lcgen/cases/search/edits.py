"""Varies a large input where draws leave a gap: its `k`, a grid of one line, and arguments of unlike size. Draws none.

Stored recipes hold these edits, so what one does must not change.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from lcgen.cases.kit.draw import Arguments
from lcgen.cases.kit.promised import flat
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.shrinking import shrunk
from lcgen.problems.signature import Kind, Parameter, Value

Edit: TypeAlias = list[Value]
"""`["set", place, number]`, `["cut", length]` for every list of the longest length, `["halve", place]`, or
`["tail", place, length]` to keep the end of one string."""

_SHORTEST = 50
_ENOUGH_ITEMS = 1000
_WRAP = 2**32


def edited(arguments: Arguments, edits: Sequence[Edit]) -> Arguments:
    """Return the input after the edits. Raises NotUnderstood for one that is unknown."""
    found = list(arguments)
    for edit in edits:
        match edit:
            case ["set", int(place), int(number)]:
                found[place] = number
            case ["cut", int(length)]:
                whole = _length(found)
                found = [each[:length] if _length([each]) == whole else each for each in found]
            case ["halve", int(place)]:
                cells, width = flat(found[place]), len(found[place][0]) // 2 or 2
                found[place] = [cells[start : start + width] for start in range(0, len(cells) // 2 * 2, width)]
            case ["tail", int(place), int(length)]:
                found[place] = found[place][-length:]
            case _:
                raise NotUnderstood("a stored recipe is not one that this version of lcgen can follow")
    return tuple(found)


def smaller_edits(edits: Sequence[Edit], shrink: int) -> list[Edit]:
    """Return the edits that do the same to a smaller draw."""
    return [each if each[0] == "halve" else [*each[:-1], shrunk(each[-1], shrink)] for each in edits]


def window_edits(
    parameters: Sequence[Parameter], top: Arguments, admits: Callable[[Arguments], bool]
) -> Iterator[list[Edit]]:
    """Yield the edits that give a long list of top values a `k` that is middling, small, and just under its length.

    The first is also the worst for code whose time grows with `k`. The others are cut to what a sum needs to overflow.
    """
    length = _length(top)
    places = [at for at, each in enumerate(parameters) if each.type.kind in (Kind.INT, Kind.LONG)]
    places.sort(key=lambda at: parameters[at].name != "k")
    middling = ([["set", at, length // 3]] for at in places if length >= _SHORTEST)
    for edits in islice((each for each in middling if admits(edited(top, each))), 1):
        yield edits
        place = edits[0][1]
        highest = max((each[0] for each in top if _length([each]) == length and type(each[0]) is int), default=0)
        overflowing = _WRAP // highest if highest * length > _WRAP // 2 else 0
        for enough, number in ((_ENOUGH_ITEMS, lambda _: 3), (max(_ENOUGH_ITEMS, overflowing), lambda size: size - 1)):
            ways: list[list[Edit]] = [[["cut", enough], ["set", place, number(enough)]]] if enough < length else []
            ways.append([["set", place, number(length)]])
            yield from islice((each for each in ways if admits(edited(top, each))), 1)


def grid_edits(arguments: Arguments, admits: Callable[[Arguments], bool]) -> Iterator[list[Edit]]:
    """Yield the edit that makes a grid of one long line into two, where a search has a choice of ways."""
    for place, grid in enumerate(arguments):
        is_grid = isinstance(grid, list) and bool(grid) and all(isinstance(row, list) and row for row in grid[:1])
        if is_grid and min(len(grid), len(grid[0])) == 1 and max(len(grid), len(grid[0])) >= _ENOUGH_ITEMS:
            edits: list[Edit] = [["halve", place]]
            yield from [edits] if admits(edited(arguments, edits)) else []


def pattern_edits(arguments: Arguments, admits: Callable[[Arguments], bool]) -> Iterator[list[Edit]]:
    """Yield the edit that halves the second of two long strings, if it is one letter but for its last.

    It then nearly matches at every place of the first. At full length it has only one place, and at random none.
    """
    long = [at for at, each in enumerate(arguments) if isinstance(each, str) and len(each) >= _ENOUGH_ITEMS]
    if len(long) < 2:
        return
    text, pattern = arguments[long[0]], arguments[long[1]]
    edits: list[Edit] = [["tail", long[1], len(text) // 2]]
    is_near_miss = len({*text[:-1], *pattern[:-1]}) == 1 and pattern[-1] != pattern[0]
    if is_near_miss and len(pattern) > len(text) // 2 and admits(edited(arguments, edits)):
        yield edits


def lopsided_edits(top: Arguments, admits: Callable[[Arguments], bool]) -> Iterator[list[Edit]]:
    """Yield the edits that leave one number of several at its top and set the other large ones to 1.

    Code that counts from one to another, or takes one from another again and again, ends at once if both are alike.
    """
    large = [at for at, each in enumerate(top) if type(each) is int and each >= _ENOUGH_ITEMS]
    for kept in large if len(large) > 1 and not _length(top) else ():
        edits: list[Edit] = [["set", at, 1] for at in large if at != kept]
        yield from [edits] if admits(edited(top, edits)) else []


def _length(arguments: Sequence[Value]) -> int:
    return max((len(each) for each in arguments if isinstance(each, list | str)), default=0)
