"""Spoils an input that was built to have an answer, a little and only at times. Builds none itself."""

from lcgen.cases.kit.draw import LOWER, Draw
from lcgen.cases.kit.grids import Grid


def perhaps_off_by_one(draw: Draw, values: list[int], low: int, high: int) -> list[int]:
    """Half of the time, one value is off by one."""
    if draw.chance(0.5):
        place = draw.between(0, len(values) - 1)
        values[place] = max(low, min(high, values[place] + draw.choice((-1, 1))))
    return values


def nudged(draw: Draw, values: list[int], low: int, high: int) -> list[int]:
    """Return a copy in which, half of the time, one item is off by one."""
    place = draw.between(0, len(values) - 1)
    return [*values[:place], draw.near(values[place], low, high), *values[place + 1 :]]


def perhaps_swapped(draw: Draw, values: list[int]) -> list[int]:
    """Half of the time, two items change places."""
    if draw.chance(0.5):
        one, other = draw.several(2, 0, len(values) - 1)
        values[one], values[other] = values[other], values[one]
    return values


def perhaps_swapped_if_small(draw: Draw, nums: list[int]) -> list[int]:
    """Half of the time, two items change places, but never in a large draw."""
    return nums if draw.is_large else perhaps_swapped(draw, nums)


def nudged_cell(draw: Draw, grid: list[list[int]], low: int, high: int) -> list[list[int]]:
    """Half of the time, one cell is off by one."""
    row = draw.choice(grid)
    place = draw.between(0, len(row) - 1)
    row[place] = draw.near(row[place], low, high)
    return grid


def perhaps_changed_cell(draw: Draw, grid: list[list[int]], low: int, high: int) -> list[list[int]]:
    """Half of the time, one cell gets any value, whatever the look."""
    if draw.chance(0.5):
        row = draw.choice(grid)
        row[draw.between(0, len(row) - 1)] = draw.between(low, high)
    return grid


def perhaps_redrawn_cell(draw: Draw, grid: Grid, low: int, high: int) -> Grid:
    """Half of the time, one cell is drawn anew, by the look."""
    if draw.chance(0.5):
        draw.choice(grid)[draw.between(0, len(grid[0]) - 1)] = draw.number(low, high)
    return grid


def perhaps_altered(draw: Draw, text: str, alphabet: str = LOWER) -> str:
    """Half of the time, one letter is drawn anew."""
    return draw.altered(text, alphabet) if draw.chance(0.5) else text


def perhaps_mistyped(draw: Draw, text: str) -> str:
    """Half of the time, one letter becomes one of a few."""
    return draw.altered(text, "abcz") if draw.chance(0.5) else text


def perhaps_misspelt(draw: Draw, text: str, alphabet: str) -> str:
    """Half of the time, two neighbours change places or one letter is drawn anew."""
    if not text or draw.chance(0.5):
        return text
    place = draw.between(0, len(text) - 1)
    swapped = text[:place] + text[place : place + 2][::-1] + text[place + 2 :]
    return draw.choice((swapped, draw.altered(text, alphabet)))


def swapped_letters(draw: Draw, text: str, times: int) -> str:
    """Return the text after that many swaps of any two letters."""
    letters = list(text)
    for _ in range(times):
        one, other = draw.several(2, 0, len(text) - 1)
        letters[one], letters[other] = letters[other], letters[one]
    return "".join(letters)
