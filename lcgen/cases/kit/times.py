"""Draws dates, clock times and timed logs. The dates in SQL tables are in `tables`."""

from datetime import date, timedelta

from lcgen.cases.kit.draw import Arguments, Draw
from lcgen.cases.kit.words import names

LAST_MINUTE = 24 * 60 - 1


def calendar_day(draw: Draw, first: int, last: int) -> date:
    """A day of these years: often of a century year, and often beside the end of February or of the year."""
    year = draw.choice((first, last, min(max(2000, first), last), *draw.several(3, first, last)))
    if draw.chance(0.3):
        return date(year, 3, 1) + timedelta(draw.between(-2, 1))
    if draw.chance(0.2):
        return draw.choice((date(year, 1, 1), date(year, 12, 31)))
    return date(year, 1, 1) + timedelta(draw.between(0, 364))


def clock_time(minute: int, colon: str = ":") -> str:
    """Return a minute of the day as `HH:MM`."""
    return f"{minute // 60:02}{colon}{minute % 60:02}"


def moments(draw: Draw, count: int, last: int = LAST_MINUTE) -> list[int]:
    """Minutes, many of them just an hour apart, or a minute more or less."""
    reach = min(last // 30, 2 + count // 3)
    start = draw.choice((0, last - 30 * reach, draw.between(0, last - 30 * reach)))
    steps = draw.several(count, 0, reach)
    return [draw.near(start + 30 * step, 0, last) if draw.chance(0.85) else draw.between(0, last) for step in steps]


def hidden_time(draw: Draw, hours: int) -> Arguments:
    """A time on a clock of that many hours, with `?` for some digits."""
    time = clock_time(60 * draw.choice((hours - 1, draw.between(0, hours - 1))) + draw.between(0, 59))
    return ("".join("?" if mark != ":" and draw.chance(0.45) else mark for mark in time),)


def visits(draw: Draw, count: int) -> list[tuple[str, int]]:
    """Return pairs of a name and a minute, among so few people that they come again within the hour."""
    people = names(draw, 1 + count // draw.choice((4, 6, 30)), 10)
    return [(draw.choice(people), minute) for minute in moments(draw, count)]
