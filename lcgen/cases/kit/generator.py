"""Chooses the draws that a generator is called with, and names the large ones. Holds no generator itself."""

import contextlib
import json
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import TypeAlias

from lcgen.cases.kit.draw import Arguments, Draw, Retry
from lcgen.cases.kit.manners import Form, Look, Scale
from lcgen.problems.signature import Value

Function: TypeAlias = Callable[[Draw], Arguments]

MOST_SMALL = 200
LONGEST_SMALL = 1500

# The lengths of these three have no common factor, so going round them all at once gives every combination.
_SCALES = (
    Scale.TINY,
    Scale.SMALL,
    Scale.LEAST,
    Scale.MIDDLE,
    Scale.SMALL,
    Scale.TINY,
    Scale.SMALL,
    Scale.MIDDLE,
    Scale.TINY,
)
_LOOKS = (
    *(Look.CLOSE, Look.ANY, Look.CLOSE, Look.ENDS, Look.CLOSE, Look.RISING, Look.CLOSE),
    *(Look.HIGHEST, Look.ANY, Look.CLOSE, Look.FALLING, Look.CLOSE, Look.EQUAL),
)
_FORMS = (Form.RANDOM, Form.RANDOM, Form.CHAIN, Form.RANDOM, Form.STAR)
_LARGE = (
    (Scale.LARGEST, Look.ANY, Form.RANDOM),
    (Scale.LARGEST, Look.RISING, Form.CHAIN),
    (Scale.LARGEST, Look.HIGHEST, Form.STAR),
    (Scale.HUNDREDS, Look.CLOSE, Form.RANDOM),
    (Scale.LARGEST, Look.FALLING, Form.STAR),
    (Scale.LARGEST, Look.EQUAL, Form.CHAIN),
    (Scale.LARGEST, Look.CLOSE, Form.RANDOM),
    (Scale.LARGEST, Look.ENDS, Form.RANDOM),
    (Scale.LARGEST, Look.ANY, Form.STAR),
    (Scale.LARGEST, Look.CLOSE, Form.CHAIN),
)
_MOST_DRAWS = 1500
_MOST_REPEATS = 40
_SMALLER_TRIES = 4


@dataclass(frozen=True)
class Generator:
    """The function that draws one problem's inputs."""

    problem: str
    function: Function

    def small(self, most: int = MOST_SMALL) -> tuple[Arguments, ...]:
        """Return different small inputs. Asking for fewer gives the first of them."""
        found: dict[str, None] = {}
        repeats = 0
        for turn in range(_MOST_DRAWS):
            manner = _SCALES[turn % len(_SCALES)], _LOOKS[turn % len(_LOOKS)], _FORMS[turn % len(_FORMS)]
            with contextlib.suppress(Retry):
                text = self._drawn(turn, *manner)
                repeats = repeats + 1 if text in found else 0
                if len(text) <= LONGEST_SMALL:
                    found[text] = None
            if len(found) == most or repeats == _MOST_REPEATS:
                break
        return tuple(tuple(json.loads(text)) for text in found)

    @property
    def recipes(self) -> tuple[Value, ...]:
        """What `follow` makes the large inputs from, the most useful first."""
        return tuple({"problem": self.problem, "draw": [each.value for each in manner]} for manner in _LARGE)

    def follow(self, recipe: Value) -> Arguments:
        """Return the input that one of `recipes` stands for."""
        scale, look, form = recipe["draw"]
        return self.large(Scale(scale), Look(look), Form(form))

    def smaller(self, recipe: Value, shrink: int) -> Arguments | None:
        """Return an input like the recipe's, with each size divided by `shrink`. None if such draws are given up."""
        scale, look, form = recipe["draw"]
        for turn in islice(_large_turns(Look(look)), _SMALLER_TRIES):
            with contextlib.suppress(Retry):
                return tuple(json.loads(self._drawn(turn, Scale(scale), Look(look), Form(form), shrink)))
        return None

    def large(self, scale: Scale, look: Look, form: Form) -> Arguments:
        """Return an input of that manner or, if such draws are given up, of the nearest that is not."""
        for turn, manner in zip(_large_turns(look), _fallbacks(scale, look, form), strict=False):
            with contextlib.suppress(Retry):
                return tuple(json.loads(self._drawn(turn, *manner)))
        return self.small(1)[0]

    def _drawn(self, turn: int, scale: Scale, look: Look, form: Form, shrink: int = 1) -> str:
        draw = Draw(zlib.crc32(f"{self.problem} {turn}".encode()), scale, look, form, shrink)
        return json.dumps(self.function(draw), separators=(",", ":"))


def _large_turns(look: Look) -> Iterator[int]:
    return count(_MOST_DRAWS + list(Look).index(look))


def _fallbacks(scale: Scale, look: Look, form: Form) -> Iterator[tuple[Scale, Look, Form]]:
    """Dear draws get few tries, and cheap ones many."""
    yield from [(scale, look, form)] * 2
    yield from [(scale, Look.ANY, form), (scale, Look.CLOSE, form)]
    for smaller in (Scale.HUNDREDS, Scale.MIDDLE):
        yield from [(smaller, look, form), (smaller, Look.ANY, Form.RANDOM), (smaller, Look.CLOSE, Form.RANDOM)] * 8
