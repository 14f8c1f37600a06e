"""Works out the range of each number and length from the comparisons, by interval arithmetic. Picks no value."""

from collections.abc import Sequence
from typing import TypeAlias

from lcgen.cases.reader.expressions import HUGE, OPERATORS, Expression, Operation, Ref
from lcgen.cases.reader.facts import Formula

Range: TypeAlias = tuple[int, int]
"""Both ends are included."""

_ANY = (-HUGE, HUGE)
# Enough for a chain of four, in any order. Contradictory comparisons would creep on for ever.
_MOST_ROUNDS = 4


class DeadEnd(Exception):
    """The values that were picked so far leave no way to go on."""


class Ranges:
    """What each part can still be. The ranges may be too wide, so an input needs checking all the same."""

    def __init__(self, comparisons: Sequence[Formula], known: dict[Ref, Range]) -> None:
        self._comparisons, self._known = comparisons, dict(known)

    @classmethod
    def of(cls, comparisons: Sequence[Formula], known: dict[Ref, Range]) -> "Ranges":
        """Return the ranges that follow from the comparisons. Raises DeadEnd."""
        ranges = cls([each for each in comparisons if each.relation != "!="], known)
        ranges._settle()
        # A comparison with a constant has now said all that it can.
        ranges._comparisons = [each for each in ranges._comparisons if not _is_simple(each)]
        return ranges

    def fixing(self, ref: Ref, value: int) -> "Ranges":
        """Return the ranges that are left once a part has this value. Raises DeadEnd."""
        if self._known.get(ref) == (value, value):
            return self
        ranges = Ranges(self._comparisons, self._known | {ref: (value, value)})
        ranges._settle()
        return ranges

    def __getitem__(self, ref: Ref) -> Range:
        found = [each for other, each in self._known.items() if other.covers(ref)] if ref.steps else []
        lows, highs = zip(self._range(ref), *found, strict=True)
        return max(lows), min(highs)

    def _settle(self) -> None:
        for _ in range(_MOST_ROUNDS):
            before = dict(self._known)
            for each in self._comparisons:
                (low, high), (other_low, other_high) = self._range(each.left), self._range(each.right)
                gap, is_equation = each.relation == "<", each.relation == "=="
                self._narrow(each.left, other_low if is_equation else -HUGE, other_high - gap)
                self._narrow(each.right, low + gap, high if is_equation else HUGE)
            if before == self._known:
                return

    def _range(self, expression: Expression) -> Range:
        match expression:
            case int():
                return expression, expression
            case Ref():
                return self._known.get(expression, (0, HUGE) if expression.is_length else _ANY)
            case Operation(operator, left, right) if operator != "%":
                lefts, rights = self._range(left), self._range(right)
                if operator not in ("/", "//") or rights[0] > 0:
                    apply = OPERATORS["//" if operator == "/" else operator]
                    corners = [apply(one, other) for one in lefts for other in rights]
                    return max(-HUGE, min(corners)), min(HUGE, max(corners))
        return _ANY

    def _narrow(self, expression: Expression, low: int, high: int) -> None:
        if isinstance(expression, Ref):
            old = self._range(expression)
            self._known[expression] = new = max(low, old[0]), min(high, old[1])
            if new[0] > new[1]:
                raise DeadEnd
        elif isinstance(expression, Operation):
            left, right = expression.left, expression.right
            (left_low, left_high), (right_low, right_high) = self._range(left), self._range(right)
            match expression.operator:
                case "+":
                    self._narrow(left, low - right_high, high - right_low)
                    self._narrow(right, low - left_high, high - left_low)
                case "-":
                    self._narrow(left, low + right_low, high + right_high)
                    self._narrow(right, left_low - high, left_high - low)
                case "*" if left_low > 0 and right_low > 0:
                    self._narrow(left, -(-low // right_high), high // right_low)
                    self._narrow(right, -(-low // left_high), high // left_low)
                case "/" | "//" if isinstance(right, int) and right > 0:
                    self._narrow(left, low * right, high * right + right - 1)
                case "min":
                    self._narrow(left, low, HUGE)
                    self._narrow(right, low, HUGE)


def _is_simple(comparison: Formula) -> bool:
    return {type(comparison.left), type(comparison.right)} == {int, Ref}
