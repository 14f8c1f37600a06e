"""Chooses a problem's small candidates: which styles and changes, and how many of each. Each is valid."""

import contextlib
import itertools
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from lcgen.cases.reader.arranging import Arrangement, arrangements
from lcgen.cases.reader.blueprint import Blueprint
from lcgen.cases.reader.drawing import Drawing, settled
from lcgen.cases.reader.inputs import Inputs, by_size
from lcgen.cases.reader.magnitudes import Spread, WideStyle
from lcgen.cases.reader.patterns import RELATIVES, like
from lcgen.cases.reader.ranges import DeadEnd
from lcgen.cases.reader.relating import Relation, interleaved, relations
from lcgen.cases.reader.styles import Values
from lcgen.cases.reader.variations import vary
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Kind, Type, Value

Arguments: TypeAlias = tuple[Value, ...]

MOST_SMALL = 200
LONGEST_SMALL = 1500
"""In characters of JSON."""

_MOST_VALUES = 250
_VARIATIONS, _EXTREMES, _FIRST_CHANGES = 24, 36, 50
_TRIES = 3
# Keeps these inputs from repeating the draws of `Inputs`, which are among them.
_OWN_SEEDS = 10**6

# Few items at the ends of the range, then numbers of every size, then middle sizes.
_EXTREME_STYLES = (
    *(WideStyle(values, 2, reach) for values in (Values.HIGHEST, Values.LOWEST) for reach in (1, 3, 12)),
    *(WideStyle(Values.ENDS, 3, reach) for reach in (1, 2, 3, 4, 8)),
    *(WideStyle(Values.CLOSE, 6, reach, spread=Spread.NOTABLE) for reach in (1, 2, 4, 8)),
    *(WideStyle(Values.CLOSE, 12, reach, spread=Spread.MAGNITUDES) for reach in (2, 5, 12)),
    *(WideStyle(Values.ANY, 30, reach) for reach in (2, 15)),
    *(WideStyle(Values.CLOSE, variety, reach) for variety, reach in ((25, 6), (120, 10), (3, 40), (25, 40), (120, 40))),
)
# What an input looks like before it is changed.
_BASE_STYLES = (
    *(WideStyle(Values.CLOSE, variety, reach) for variety in (2, 4, 9, 25) for reach in (3, 5, 8, 14)),
    *(WideStyle(Values.CLOSE, variety, reach=30) for variety in (3, 25)),
    WideStyle(Values.CLOSE, 8, reach=6, spread=Spread.MAGNITUDES),
    *(WideStyle(values, 4, reach=5) for values in (Values.ANY, Values.ENDS, Values.HIGHEST)),
)


def small_candidates(blueprint: Blueprint, seed: int) -> tuple[Arguments, ...]:
    """Return up to MOST_SMALL different valid inputs, none of them an example, smallest first."""
    return _Chooser(blueprint, seed).choose()


class _Chooser:
    def __init__(self, blueprint: Blueprint, seed: int) -> None:
        self._blueprint, self._domain, self._seed = blueprint, blueprint.domain, seed
        self._rng = SeededRandom(seed + _OWN_SEEDS)
        self._found: dict[str, Arguments] = {}
        self._seen = set(map(_text, self._domain.examples))
        self._arrangements = [list(arrangements(blueprint, each)) for each in self._domain.parameters]

    def choose(self) -> tuple[Arguments, ...]:
        for arguments in Inputs(self._domain, self._seed).small:
            self._keep(arguments)
        self._add(_VARIATIONS, [self._variation, self._variation, self._rebuilt_example])
        extremes = [partial(self._drawn, style) for style in _EXTREME_STYLES]
        self._add(_EXTREMES, extremes)
        related, arranged = self._rng.shuffled(self._related()), self._rng.shuffled(self._arranged())
        self._add(_FIRST_CHANGES, related)
        self._add(MOST_SMALL, arranged)
        self._add(MOST_SMALL, extremes)
        return tuple(sorted(self._found.values(), key=by_size))

    def _add(self, count: int, makers: Sequence[Callable[[], Arguments]]) -> None:
        goal = min(MOST_SMALL, len(self._found) + count)
        for make in itertools.islice(itertools.cycle(makers), (goal - len(self._found)) * _TRIES):
            with contextlib.suppress(DeadEnd):
                self._keep(make())
            if len(self._found) == goal:
                return

    def _keep(self, arguments: Arguments) -> None:
        text = _text(arguments)
        if text not in self._seen and len(text) <= LONGEST_SMALL and self._blueprint.admits(arguments):
            # Read back, so that no two rows are one object.
            self._found[text] = tuple(json.loads(text))
        self._seen.add(text)

    def _drawn(self, style: WideStyle) -> Arguments:
        style = replace(style, has_long_answer=self._domain.has_long_answer)
        while (drawing := Drawing(self._blueprint, style, self._rng)).volume > _MOST_VALUES and style.reach:
            style = replace(style, reach=style.reach // 2)
        return drawing.arguments()

    def _variation(self) -> Arguments:
        arguments = self._rng.choice(self._domain.examples)
        for _ in range(self._rng.between(1, 3)):
            arguments = vary(self._rng, self._domain.parameters, arguments)
        return arguments

    def _rebuilt_example(self) -> Arguments:
        """An example's values are the ones that the problem is about, such as the letters of a word to look for."""
        arguments = list(self._rng.choice(self._domain.examples))
        place = self._rng.between(0, len(arguments) - 1)
        if self._domain.parameters[place].type.kind in (Kind.ARRAY, Kind.STRING, Kind.LIST_NODE):
            for relative in self._rng.shuffled(RELATIVES)[:2]:
                if items := list(arguments[place]):
                    arguments[place] = like(arguments[place], relative(self._rng, items))
        return tuple(arguments)

    def _arranged(self) -> Iterator[Callable[[], Arguments]]:
        for place, forms in enumerate(self._arrangements):
            yield from (partial(self._arrange, place, form) for form in forms)

    def _related(self) -> Iterator[Callable[[], Arguments]]:
        types = [each.type for each in self._domain.parameters]
        for source, target in itertools.permutations(range(len(types)), 2):
            yield from (partial(self._relate, source, target, way) for way in relations(types[source], types[target]))
        if types == [Type(Kind.STRING)] * 3:
            yield from [self._interleave] * 40

    def _arrange(self, place: int, form: Arrangement) -> Arguments:
        arguments = self._base(place)
        arguments[place] = form(self._rng, arguments[place])
        return settled(self._blueprint, arguments, self._rng)

    def _relate(self, source: int, target: int, relation: Relation) -> Arguments:
        arguments = self._base(source)
        if self._arrangements[source] and self._rng.chance(0.2):
            arguments[source] = self._rng.choice(self._arrangements[source])(self._rng, arguments[source])
        if arguments[source]:
            arguments[target] = relation(self._rng, arguments[source], arguments[target])
        return settled(self._blueprint, arguments, self._rng)

    def _interleave(self) -> Arguments:
        one, other, _ = self._base(0)
        return one, other, interleaved(self._rng, one, other)

    def _base(self, place: int) -> list[Value]:
        """Return an input whose argument at that place is not empty."""
        arguments = list(self._drawn(self._rng.choice(_BASE_STYLES)))
        if not arguments[place]:
            raise DeadEnd
        return arguments


def _text(arguments: Arguments) -> str:
    return json.dumps(arguments, separators=(",", ":"))
