"""Arranges a domain's facts for drawing: what to pick first, and what bears on each part. Picks nothing itself."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from lcgen.cases.reader.expressions import EVERY, HUGE, Expression, Operation, Ref, Total, leaves
from lcgen.cases.reader.facts import Fact, Formula, Given, NotUnderstood, OneOf
from lcgen.cases.reader.ranges import DeadEnd, Range, Ranges
from lcgen.cases.reader.reading import Domain
from lcgen.cases.reader.repairs import Repairable
from lcgen.cases.reader.scope import EXACT_RANGES, NUMBERS, item_type
from lcgen.problems.signature import Kind, Type, Value

FactType = TypeVar("FactType")

_TURNED = {"<": ">", "<=": ">=", "==": "==", "!=": "!="}
# No real limit comes near this, and arithmetic on HUGE stays above it.
_UNLIMITED = 10**25
_WIDEST_TUPLE = 8


class Blueprint:
    """Raises NotUnderstood if a number, a length or an alphabet is left open."""

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self._comparisons = self.facts(Formula)
        self.repairable = [fact for fact in domain.facts if isinstance(fact, Repairable)]
        self._refs = list(dict.fromkeys(ref for each in self._comparisons for ref in _refs(each.left, each.right)))
        arguments = [(Ref(each.name), each.type) for each in domain.parameters]
        try:
            self.ranges = Ranges.of(self._comparisons, {})
            limits = {ref: each for argument in arguments for ref, each in self._closed_ranges(*argument)}
            self.ranges = Ranges.of(self._comparisons, limits)
        except DeadEnd:
            raise NotUnderstood("its constraints contradict each other, as we read them") from None
        self._all_facts = [*domain.facts, *self._unstated(limits)]
        numbers = [ref for ref, type_ in arguments if type_.kind in NUMBERS]
        lengths = [ref.length for ref, type_ in arguments if item_type(type_) and not self.choices(ref)]
        widths = [ref for ref in self._refs if ref.is_length and ref.steps and not ref.is_column]
        self.sizes = [*filter(self._is_size, numbers), *lengths, *widths]
        self.numbers = [ref for ref in numbers if ref not in self.sizes and not self._awaits_total(ref)]

    def admits(self, arguments: Sequence[Value]) -> bool:
        """Whether arguments satisfy the facts, and what the types ask beyond them. A changed input may break either."""
        return self.broken(arguments) is None

    def broken(self, arguments: Sequence[Value]) -> Fact | None:
        """Return the first of those facts that arguments do not satisfy."""
        return Given(self.domain.parameters, arguments).first_broken(self._all_facts)

    def facts(self, kind: type[FactType]) -> list[FactType]:
        """Return the facts of one kind."""
        return [fact for fact in self.domain.facts if isinstance(fact, kind)]

    def choices(self, ref: Ref) -> Sequence[Value]:
        """Return the values that a part is limited to; none if there is no such list."""
        lists = [fact.choices for fact in self.facts(OneOf) if fact.ref.covers(ref)]
        return tuple(each for each in lists[0] if all(each in other for other in lists[1:])) if lists else ()

    def limits(self, ref: Ref) -> Iterator[tuple[str, Expression]]:
        """Yield the comparisons of a part that its range cannot express, each with the part on the left."""
        for relation, other in self._compared(ref):
            if relation == "!=" or any(isinstance(leaf, Total) or leaf.steps for leaf in leaves(other)):
                yield relation, other

    def is_index(self, ref: Ref) -> bool:
        """Whether a column's upper limit is a size, as that of a place in a list or of a graph's node is."""
        above = [other for relation, other in self._compared(ref) if relation in ("<", "<=")]
        above += [limit for other in _refs(*above) if other.is_column for _, limit in self._compared(other)]
        return any(other in self.sizes for other in _refs(*above))

    def limits_area(self) -> bool:
        """Whether a product of sizes has a limit, as in `m * n <= 10^5`."""
        products = (
            each for each in self._comparisons if isinstance(each.left, Operation) and each.left.operator == "*"
        )
        return any(isinstance(each.right, int) for each in products)

    def step(self, ref: Ref) -> int:
        """Return the number that a part must be a multiple of."""
        for each in self._comparisons:
            match each:
                case Formula(Operation("%", part, int(step)), "==", 0) if part == ref and step > 0:
                    return step
        return 1

    def pins(self, argument: str) -> Iterator[tuple[tuple[int, ...], int]]:
        """Yield the places in an argument that must hold one number, with that number."""
        for ref in self._refs:
            if ref.argument == argument and ref.steps and not ref.is_column and not ref.is_length:
                low, high = self.ranges[ref]
                if low == high:
                    yield tuple(step or 0 for step in ref.steps), low

    def tuple_width(self, ref: Ref) -> int:
        """Return the length of a part whose places each have facts of their own, or else 0."""
        low, high = self.ranges[ref.length]
        depth = len(ref.steps)
        named = [*self._refs, *(fact.ref for fact in self.facts(OneOf))]
        has_places = any(
            other.argument == ref.argument
            and other.steps[:depth] == ref.steps
            and other.steps[depth:][:1] not in ((), (EVERY,))
            and (other.is_column or not other.is_length)
            for other in named
        )
        return low if low == high <= _WIDEST_TUPLE and has_places else 0

    def _unstated(self, limits: dict[Ref, Range]) -> Iterator[Formula]:
        stated = Ranges.of(self._comparisons, {})
        for ref, (low, high) in limits.items():
            yield from [Formula(low, "<=", ref)] if stated[ref][0] < low else []
            yield from [Formula(ref, "<=", high)] if stated[ref][1] > high else []

    def _compared(self, ref: Ref) -> Iterator[tuple[str, Expression]]:
        for each in self._comparisons:
            if isinstance(each.left, Ref) and each.left.covers(ref):
                yield each.relation, each.right
            if isinstance(each.right, Ref) and each.right.covers(ref):
                yield _TURNED[each.relation], each.left

    def _is_size(self, number: Ref) -> bool:
        for each in self._comparisons:
            sides = [(each.left, each.right), (each.right, each.left)][: 1 + (each.relation == "==")]
            for bounded, bound in sides if each.relation != "!=" else ():
                if number in leaves(bound) and any(ref.is_length or ref.steps for ref in _refs(bounded)):
                    return True
        return False

    def _awaits_total(self, number: Ref) -> bool:
        return any(isinstance(leaf, Total) for _, other in self._compared(number) for leaf in leaves(other))

    def _closed_ranges(self, ref: Ref, type_: Type) -> Iterator[tuple[Ref, Range]]:
        """Yield the ranges that the types add to the constraints, for a part and all within it."""
        if self.choices(ref):
            return
        if type_.kind is Kind.CHAR:
            raise NotUnderstood(f"its constraints do not say which characters {ref.argument} may hold")
        item = item_type(type_)
        measure = ref.length if item else ref
        low, high = self.ranges[measure]
        if max(-low, high) > _UNLIMITED and not (low > -_UNLIMITED and self._awaits_total(measure)):
            raise NotUnderstood(f"its constraints do not limit {measure}")
        if item:
            # Only a constraint can allow an empty list.
            has_floor = any(relation in (">", ">=", "==") for relation, _ in self._compared(measure))
            yield measure, (max(low, 0 if has_floor else 1), HUGE)
            for step in range(self.tuple_width(ref)) or [EVERY]:
                yield from self._closed_ranges(ref.at(step), item)
        elif type_.kind in NUMBERS:
            yield measure, (EXACT_RANGES[type_.kind].start, EXACT_RANGES[type_.kind].stop - 1)


def _refs(*expressions: Expression) -> list[Ref]:
    return [leaf for each in expressions for leaf in leaves(each) if isinstance(leaf, Ref)]
