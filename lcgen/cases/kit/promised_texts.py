"""Checks and reads the numbers, brackets and dates that strings spell. See `promised`."""

import calendar
from itertools import accumulate

from lcgen.cases.kit import promised
from lcgen.cases.kit.promised import INT32


def written_integer(name: str, written: str, limits: tuple[int, int]) -> int:
    """Check that a string is an integer within the limits, written in the usual way, and return it."""
    promised.form(name, written, "0|-?[1-9][0-9]{0,18}", "an integer of at most 19 digits, without leading zeros")
    promised.number(name, int(written), limits)
    return int(written)


def applied(symbol: str, left: int, right: int) -> int:
    """Return the result of +, -, * or a / that rounds toward zero, and check that it exists and fits 32 bits."""
    if symbol == "/":
        promised.that(right != 0, "nothing is divided by zero")
        result = abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)
    else:
        result = left * right if symbol == "*" else left + right if symbol == "+" else left - right
    promised.number("each intermediate result", result, INT32)
    return result


def is_balanced(s: str, opener: str) -> bool:
    """Tell whether each opener of a string of two kinds of characters pairs off with a later one of the other kind."""
    depths = list(accumulate((1 if character == opener else -1 for character in s), initial=0))
    return min(depths) == depths[-1] == 0


def balanced_parentheses(name: str, value: str) -> None:
    """Check that the round brackets of a string pair up. Other characters may stand between them."""
    depths = list(accumulate(((char == "(") - (char == ")") for char in value), initial=0))
    promised.that(min(depths) == depths[-1] == 0, f"the parentheses of {name} are balanced")


def calendar_date(name: str, year: int, month: int, day: int, years: promised.Limits) -> None:
    """Check that the calendar has a day, and that it falls within the years."""
    promised.number(f"the year of {name}", year, years)
    promised.number(f"the month of {name}", month, (1, 12))
    promised.number(f"the day of {name}", day, (1, calendar.monthrange(year, month)[1]))
