"""Chooses a problem's generated inputs: which styles, how many, in what order. Each passes the domain's check."""

import contextlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from lcgen.cases.reader.blueprint import Blueprint
from lcgen.cases.reader.drawing import Drawing
from lcgen.cases.reader.expressions import HUGE
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.reader.hints import Hints
from lcgen.cases.reader.ranges import DeadEnd
from lcgen.cases.reader.reading import Domain, domain_of
from lcgen.cases.reader.styles import Style, Values
from lcgen.cases.reader.variations import vary
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Value

MOST_VALUES = 200_000

_SMALL_STYLES = (
    Style(Values.LOWEST, variety=1, reach=0),
    Style(Values.HIGHEST, variety=1, reach=0),
    Style(Values.LOWEST, variety=1, reach=4),
    Style(Values.HIGHEST, variety=2, reach=4),
    *(Style(Values.ENDS, variety=3, reach=reach) for reach in (2, 5)),
    *(Style(Values.ANY, variety=30, reach=reach) for reach in (3, 7)),
    *(Style(Values.CLOSE, variety, reach) for variety in (2, 3, 5, 10) for reach in (1, 2, 4, 6, 9)),
    *(Style(Values.CLOSE, variety, reach=20) for variety in (2, 4, 12, 40)),
)
_LARGE_STYLES = ((Values.ANY, 1), (Values.HIGHEST, 3))
_VARIATIONS = 6
_TRIES = 5
_FEWEST_SMALL = 3
# The sizes to try for a large input, largest first. Each is a fifth less than the one before.
REACHES = (HUGE, *(100_000 * 4**step // 5**step for step in range(52)))
_MOST_LARGE_TRIES = 6


class Inputs:
    """A problem's generated inputs, each in the form of `Case.arguments`. They depend on the problem alone."""

    def __init__(self, domain: Domain, seed: int) -> None:
        self._domain, self._blueprint, self._seed = domain, Blueprint(domain), seed
        self.small = tuple(sorted(self._draw_small(), key=by_size))
        """Up to 38 different ones, smallest first."""

    @cached_property
    def large(self) -> tuple[tuple[Value, ...], ...]:
        """Up to two, as large as the constraints and MOST_VALUES allow."""
        found: list[tuple[Value, ...]] = []
        for arguments in self._draw_large():
            found += [arguments] if arguments not in (*self.small, *found) else []
        return tuple(found)

    def _draw_small(self) -> list[tuple[Value, ...]]:
        rng = SeededRandom(self._seed)
        found: list[tuple[Value, ...]] = []
        for style in (*_SMALL_STYLES, *[None] * _VARIATIONS):
            for tries in range(_TRIES):
                with contextlib.suppress(DeadEnd):
                    if style:
                        wider = replace(style, variety=style.variety * 2**tries)
                        arguments = Drawing(self._blueprint, wider, rng).arguments()
                    else:
                        arguments = vary(rng, self._domain.parameters, rng.choice(self._domain.examples))
                    if arguments not in (*found, *self._domain.examples) and self._domain.admits(arguments):
                        found.append(arguments)
                        break
        return found

    def _draw_large(self) -> Iterator[tuple[Value, ...]]:
        rng = SeededRandom(self._seed)
        for values, variety in _LARGE_STYLES:
            limit, tries = MOST_VALUES, 0
            for reach in REACHES:
                try:
                    drawing = Drawing(self._blueprint, Style(values, variety, reach, is_large=True), rng)
                except DeadEnd:
                    continue
                if drawing.volume > limit:
                    continue
                with contextlib.suppress(DeadEnd):
                    if self._domain.admits(arguments := drawing.arguments()):
                        yield arguments
                        break
                # Some limit that the drawing cannot aim at, such as one on a sum, is easier to meet with less.
                limit, tries = drawing.volume // 2 + 10, tries + 1
                if tries == _MOST_LARGE_TRIES:
                    break


def inputs_for(problem: Problem, hints: Hints) -> Inputs:
    """Return a problem's generated inputs. Raises NotUnderstood, with a reason for the user to read."""
    inputs = Inputs(domain_of(problem, hints), seed=problem.frontend_id)
    if len(inputs.small) < _FEWEST_SMALL:
        raise NotUnderstood("we found too few inputs that satisfy all its constraints")
    return inputs


def by_size(arguments: tuple[Value, ...]) -> tuple[bool, int, str]:
    """Inputs with big numbers come last: they are harder to read, and one that takes too long ends the run."""
    text = json.dumps(arguments)
    return bool(re.search(r"[\[ -]\d{4}", text)), len(text), text
