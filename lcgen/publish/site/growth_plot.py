"""Lays out a problem's plot of time against size, on logarithmic axes. Drawing it is the job of `growth_plot.html`.

Every place is a percentage of the plot's width or height, from the top left, so that text keeps its size on any screen.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from lcgen.publish.site.catalog import ListedSolution

LABEL_PIXELS = 15
_LEAST_PIXELS, _GUIDE_LABEL_PIXELS = 210, 34
# The judge's clocks count no finer, and a logarithm needs more than nothing.
_LEAST_SECONDS = 5e-7
# Beyond the last size is room for the strokes that lead to the labels.
_LEFT, _RIGHT, _TOP = 5, 88, 4
# In powers of ten: the least that the axis of time spans, and how far the guide stays below every line.
_LEAST_TIME_SPAN, _GUIDE_GAP = 2, 0.35
_MOST_SIZE_TICKS = 4


class Point(NamedTuple):
    """A place in the plot or, before scaling, the logarithms of a size and a time."""

    x: float
    y: float


class Tick(NamedTuple):
    """A value that is named on an axis."""

    at: float
    text: str


@dataclass(frozen=True)
class PlottedLine:
    """A solution's times at the least and the greatest size, and the height of its label."""

    solution: ListedSolution
    start: Point
    end: Point
    label_y: float


@dataclass(frozen=True)
class SlopeGuide:
    """The slope of the best known growth. It lies below every line, and its height means nothing."""

    growth: float
    start: Point
    end: Point


@dataclass(frozen=True)
class GrowthPlot:
    """All that is drawn. Its labels stay apart at `least_pixels` of height, or more."""

    lines: Sequence[PlottedLine]
    guide: SlopeGuide | None
    size_ticks: Sequence[Tick]
    time_ticks: Sequence[Tick]
    least_pixels: int


@dataclass(frozen=True)
class _LogAxis:
    """Puts the logarithms from `low` to `high` at the places from `first` to `last`."""

    low: float
    high: float
    first: float
    last: float

    def place(self, logarithm: float) -> float:
        return round(self.first + (self.last - self.first) * (logarithm - self.low) / (self.high - self.low), 1)

    def multiples(self, *digits: int) -> list[tuple[float, int, int]]:
        """The place, digit and power of each digit times a power of ten that is on the axis."""
        powers = range(math.floor(self.low), math.floor(self.high) + 1)
        found = ((power + math.log10(digit), digit, power) for power in powers for digit in digits)
        return [(self.place(at), digit, power) for at, digit, power in found if self.low <= at <= self.high]


def growth_plot(solutions: Sequence[ListedSolution]) -> GrowthPlot | None:
    """Return the plot of those solutions that were timed at several sizes. None if there is none."""
    measured = [
        (each, _logarithms(*each.timings[0]), _logarithms(*each.timings[-1])) for each in solutions if each.timings
    ]
    if not measured:
        return None
    measured.sort(key=lambda each: -each[2].y)
    points = [point for _, *ends in measured for point in ends]
    sizes = _LogAxis(min(each.x for each in points), max(each.x for each in points), _LEFT, _RIGHT)
    known = (each.usage.best_growth for each, *_ in measured if each.usage)
    best = min((each for each in known if each is not None), default=None)
    guide = () if best is None else _below(points, best, fmean((sizes.low, sizes.high)), sizes.high)
    low, high = min(each.y for each in (*points, *guide)), max(each.y for each in points)
    spare = max(0, _LEAST_TIME_SPAN - (high - low)) / 2
    pixels = max(_LEAST_PIXELS, LABEL_PIXELS * (len(measured) + 2))
    times = _LogAxis(low - spare, high + spare, 100 - 100 * _GUIDE_LABEL_PIXELS / pixels, _TOP)

    def placed(point: Point) -> Point:
        return Point(sizes.place(point.x), times.place(point.y))

    labels = _spread([times.place(end.y) for *_, end in measured], 100 * LABEL_PIXELS / pixels)
    return GrowthPlot(
        lines=[
            PlottedLine(solution, placed(start), placed(end), label)
            for (solution, start, end), label in zip(measured, labels, strict=True)
        ],
        guide=None if best is None else SlopeGuide(best, *map(placed, guide)),
        size_ticks=_size_ticks(sizes),
        time_ticks=[Tick(at, _time_text(power)) for at, _, power in times.multiples(1)],
        least_pixels=pixels,
    )


def _logarithms(size: int, seconds: float) -> Point:
    return Point(math.log10(size), math.log10(max(seconds, _LEAST_SECONDS)))


def _below(points: Sequence[Point], slope: float, left: float, right: float) -> tuple[Point, Point]:
    """The ends of a line of this slope that passes just below all the points."""
    height = min(each.y - slope * each.x for each in points) - _GUIDE_GAP
    return Point(left, height + slope * left), Point(right, height + slope * right)


def _spread(wanted: Sequence[float], gap: float) -> list[float]:
    """Move rising places as little as possible, so that they are `gap` apart and half of that inside the plot."""
    # With the gaps taken out, the places need only rise. Neighbours that do not are moved to their mean.
    runs: list[list[float]] = []
    for number, place in enumerate(wanted):
        runs.append([place - number * gap])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    most = 100 - gap * (len(wanted) - 0.5)
    starts = [min(max(fmean(run), gap / 2), most) for run in runs for _ in run]
    return [round(start + number * gap, 1) for number, start in enumerate(starts)]


def _size_ticks(axis: _LogAxis) -> list[Tick]:
    found = axis.multiples(1, 3)
    if len(found) > _MOST_SIZE_TICKS:
        found = axis.multiples(1)
        found = found[:: math.ceil(len(found) / _MOST_SIZE_TICKS)]
    return [Tick(at, _size_text(digit, power)) for at, digit, power in found]


def _size_text(digit: int, power: int) -> str:
    if power < 3:
        return str(digit * 10**power)
    return f"{digit * 10 ** (power - 3)}k" if power < 6 else f"{digit}e{power}"


def _time_text(power: int) -> str:
    unit, least = ("s", 0) if power >= 0 else ("ms", -3) if power >= -3 else ("\N{MICRO SIGN}s", -6)
    return f"{10.0 ** (power - least):g} {unit}"
