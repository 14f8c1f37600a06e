"""Whether two JSON values are the same answer, with or without regard to order. Knows no particular problem."""

import json
import marshal
import sys
from dataclasses import dataclass
from functools import lru_cache

from lcgen.files import digest
from lcgen.problems.signature import Value

TOLERANCE = 1e-5
_START_LENGTH = 60
# This format of marshal writes equal values alike, whichever of their parts are one object.
_WITHOUT_SHARING = 2


@dataclass(frozen=True)
class LongAnswer:
    """Stands in for an expected value that is too long to store."""

    rule: str
    """The name of the comparison that `hash` was made for."""
    hash: str
    start: str


@dataclass(frozen=True)
class Comparison:
    """Equality, perhaps but for the order of the answer's items (outer), or of the items of each of those (inner)."""

    name: str
    free_outer: bool = False
    free_inner: bool = False

    def holds(self, expected: Value, actual: Value, *, tolerant: bool = False) -> bool:
        """Whether `actual`, of any shape, equals `expected`. Numbers may differ by TOLERANCE only if `tolerant`."""
        try:
            return _same(self.arranged(expected), self.arranged(actual), tolerant)
        except RecursionError:
            return False

    def shortened(self, value: Value) -> LongAnswer:
        """Return what all values that are exactly equal under this comparison have in common."""
        return _shortened(self, marshal.dumps(value, _WITHOUT_SHARING))

    def arranged(self, value: Value) -> Value:
        """Return a value with the items sorted whose order is free."""
        if self.free_inner and isinstance(value, list):
            value = list(map(_sorted, value))
        return _sorted(value) if self.free_outer else value


EXACT = Comparison("exact")
ANY_ORDER = Comparison("any-order", free_outer=True)
ANY_INNER_ORDER = Comparison("any-inner-order", free_inner=True)
ANY_NESTED_ORDER = Comparison("any-nested-order", free_outer=True, free_inner=True)

COMPARISONS = {each.name: each for each in (EXACT, ANY_ORDER, ANY_INNER_ORDER, ANY_NESTED_ORDER)}


@lru_cache(maxsize=32)
def _shortened(comparison: Comparison, value: bytes) -> LongAnswer:
    """The right solutions of all languages give the same few long answers, and some write 2 as 2.0."""
    text = json.dumps(marshal.loads(value))
    plain = json.loads(text, parse_float=lambda number: int(x) if (x := float(number)).is_integer() else x)
    text = json.dumps(comparison.arranged(plain), separators=(",", ":"))
    return LongAnswer(comparison.name, digest(text)[:12], text[:_START_LENGTH])


def _is_number(value: Value) -> bool:
    return type(value) in (int, float)  # not isinstance: to Python, True is an int


def _sorted(value: Value) -> Value:
    if not isinstance(value, list):
        return value
    try:
        return sorted(value)
    except TypeError:  # as among trees, whose gaps are None
        return sorted(value, key=_rank)


def _rank(value: Value) -> tuple[int, Value]:
    """A slow sort key that agrees with Python's order, and goes on where that cannot compare two types."""
    if _is_number(value):
        return 0, value
    if isinstance(value, list):
        return 1, [_rank(item) for item in value]
    return (2, value) if isinstance(value, str) else (3, repr(value))


def _same(expected: Value, actual: Value, tolerant: bool) -> bool:
    if _is_number(expected) and _is_number(actual):
        # Python compares an int with a float exactly, however large.
        return bool(expected == actual) or (tolerant and _close(expected, actual))
    if type(expected) is not type(actual):
        return False
    if isinstance(expected, list):
        if not tolerant and {*map(type, expected), *map(type, actual)} <= {int, str, type(None)}:
            return bool(expected == actual)  # the same result, many times sooner
        return len(expected) == len(actual) and all(map(_same, expected, actual, [tolerant] * len(actual)))
    if isinstance(expected, dict):
        return expected.keys() == actual.keys() and all(_same(expected[key], actual[key], tolerant) for key in actual)
    return bool(expected == actual)


def _close(expected: float, actual: float) -> bool:
    if not abs(expected) <= sys.float_info.max:
        return False
    # The small extra keeps a difference of just TOLERANCE, which binary fractions cannot hold exactly.
    slack = TOLERANCE * max(1.0, abs(expected)) * (1 + 1e-9)
    return expected - slack <= actual <= expected + slack
