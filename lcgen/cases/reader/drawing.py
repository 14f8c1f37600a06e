"""Draws one input, aiming to satisfy a domain's facts. Whether it does is for the domain to say."""

import contextlib
import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lcgen.cases.reader import shapes
from lcgen.cases.reader.blueprint import Blueprint
from lcgen.cases.reader.expressions import EVERY, Ref, evaluate
from lcgen.cases.reader.facts import Avoids, Distinct, Formula, Given, Graph, SearchTree, Sorted
from lcgen.cases.reader.patterns import like
from lcgen.cases.reader.ranges import DeadEnd
from lcgen.cases.reader.repairs import replace_values
from lcgen.cases.reader.scope import NUMBERS, item_type
from lcgen.cases.reader.styles import Style, Values
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Kind, Type, Value

_MOST_BATCHES = 8


class Drawing:
    """One attempt at an input. Sizes are picked at once, and the values by `arguments`. Both raise DeadEnd."""

    def __init__(self, blueprint: Blueprint, style: Style, rng: SeededRandom) -> None:
        self._blueprint, self._style, self._rng = blueprint, style, rng
        self._ranges = blueprint.ranges
        self._known: dict[Ref, Value] = {}
        self._letters: dict[Sequence[Value], Sequence[Value]] = {}
        for ref in blueprint.sizes:
            self._fix(ref, style.size(rng, *self._ranges[ref]))
        for ref in blueprint.numbers:
            self._fix(ref, (style.for_places() if blueprint.is_index(ref) else style).number(rng, *self._ranges[ref]))

    @property
    def volume(self) -> int:
        """About how many values the input will hold."""
        return sum(self._volume(Ref(each.name), each.type) for each in self._blueprint.domain.parameters)

    def arguments(self) -> tuple[Value, ...]:
        """Return the input."""
        parameters = self._blueprint.domain.parameters
        # A number that is still open is bounded by a total, such as the sum of an array.
        in_turn = sorted(parameters, key=lambda each: each.type.kind in NUMBERS)
        drawn = {each.name: self._argument(Ref(each.name), each.type) for each in in_turn}
        for fact in self._blueprint.repairable:
            fact.repair(drawn, self._rng)
        return tuple(drawn[each.name] for each in parameters)

    def _fix(self, ref: Ref, value: int) -> None:
        if choices := self._blueprint.choices(ref):
            value = self._rng.choice(choices)
        low, high = self._ranges[ref]
        step = self._blueprint.step(ref)
        value -= value % step - (step if value - value % step < low else 0)
        if not low <= value <= high:
            raise DeadEnd
        self._ranges, self._known[ref] = self._ranges.fixing(ref, value), value

    def _volume(self, ref: Ref, type_: Type) -> int:
        item = item_type(type_)
        if not item or self._blueprint.choices(ref):
            return 1
        return sum(self._style.sizes(*self._ranges[ref.length])) * self._volume(ref.at(EVERY), item) // 2

    def _argument(self, ref: Ref, type_: Type) -> Value:
        value = self._known[ref] if ref in self._known else self._draw(ref, type_, 1)[0]
        for steps, number in self._blueprint.pins(ref.argument):
            with contextlib.suppress(IndexError):
                functools.reduce(list.__getitem__, steps[:-1], value)[steps[-1]] = number
        if graphs := [fact for fact in self._blueprint.facts(Graph) if fact.argument == ref.argument]:
            nodes = range(graphs[0].first, int(evaluate(graphs[0].last, self._known.__getitem__)) + 1)
            ends = ref.at(EVERY, 0), ref.at(EVERY, 1)
            rising = any(Formula(ends[0], each, ends[1]) in self._blueprint.domain.facts for each in ("<", "<="))
            edges = shapes.edges(self._rng, nodes, len(value), [graph.shape for graph in graphs], rising)
            return [[*edge, *row[2:]] for edge, row in zip(edges, value, strict=False)]
        if type_.kind is Kind.TREE_NODE:
            is_search_tree = SearchTree(ref.argument) in self._blueprint.domain.facts
            return shapes.binary_tree(self._rng, sorted(value) if is_search_tree else value)
        return value

    def _draw(self, ref: Ref, type_: Type, count: int) -> list[Value]:
        """Return all the values of one part: one for an argument, and a whole column for the items of a list."""
        rules = [fact for fact in self._blueprint.facts(Distinct) if fact.column == ref]
        is_graph = any(fact.argument == ref.argument for fact in self._blueprint.facts(Graph))
        if not count:
            values = []
        elif rules and type_.kind in NUMBERS:
            values = self._different_numbers(ref, count)
        elif rules and not is_graph:
            values = self._different(ref, type_, count, rules)
        else:
            values = self._batch(ref, type_, count)
        self._known[ref] = values if ref.is_column else values[0]
        return values

    def _batch(self, ref: Ref, type_: Type, count: int) -> list[Value]:
        if choices := self._blueprint.choices(ref):
            few = self._few(choices)
            return [few[place] for place in self._rng.several(count, 0, len(few) - 1)]
        item = item_type(type_)
        if type_.kind is Kind.DOUBLE:
            low, high = self._ranges[ref]
            hundredths = replace(self._style, variety=self._style.variety * 100)
            return [each / 100 for each in hundredths.column(self._rng, count, low * 100, high * 100)]
        if not item:
            return self._numbers(ref, count)
        if width := self._blueprint.tuple_width(ref):
            rows = list(map(list, zip(*(self._draw(ref.at(at), item, count) for at in range(width)), strict=True)))
        else:
            lengths = self._rng.several(count, *self._style.sizes(*self._ranges[ref.length]))
            self._known.setdefault(ref.length, lengths)
            items = self._draw(ref.at(EVERY), item, sum(lengths))
            rows = [items[start:end] for start, end in itertools.pairwise([0, *itertools.accumulate(lengths)])]
        for order in (fact for fact in self._blueprint.facts(Sorted) if fact.ref == ref):
            rows = [sorted(row, reverse=order.descending) for row in rows]
        return self._strings(ref, rows) if type_.kind is Kind.STRING else rows

    def _strings(self, ref: Ref, rows: list[list[str]]) -> list[str]:
        strings = list(map("".join, rows))
        for fact in (fact for fact in self._blueprint.facts(Avoids) if fact.ref == ref):
            stand_in = next((each for each in self._blueprint.choices(ref.at(EVERY)) if each not in " 0"), "")
            strings = [stand_in.join(re.split(fact.pattern, each)) for each in strings]
        return strings

    def _few(self, choices: Sequence[Value]) -> Sequence[Value]:
        """The same few for every argument, so that strings have something in common."""
        if self._style.values in (Values.ANY, Values.ENDS):
            return choices
        if choices not in self._letters:
            self._letters[choices] = choices if self._rng.chance(0.5) else self._rng.shuffled(choices)
        letters = self._letters[choices][:: -1 if self._style.values is Values.HIGHEST else 1][: self._style.variety]
        return [*letters, " "] if " " in choices else letters

    def _numbers(self, ref: Ref, count: int) -> list[int]:
        low, high = self._ranges[ref]
        if low > high:
            raise DeadEnd
        # Places in a list, or nodes, are spread over all of it however few the other values are.
        style = replace(self._style.for_places(), values=Values.ANY) if self._blueprint.is_index(ref) else self._style
        values = style.column(self._rng, count, low, high)
        lows, highs, taken = [low] * count, [high] * count, []
        for relation, others in self._limits(ref, count):
            if relation in ("<", "<=", "=="):
                highs = [min(mine, int(other) - (relation == "<")) for mine, other in zip(highs, others, strict=True)]
            if relation in (">", ">=", "=="):
                lows = [max(mine, int(other) + (relation == ">")) for mine, other in zip(lows, others, strict=True)]
            if relation == "!=":
                taken.append(others)
            for place, (value, low, high) in enumerate(zip(values, lows, highs, strict=True)):
                if not low <= value <= high:
                    values[place] = style.column(self._rng, 1, low, max(low, high))[0]
        for others in taken:
            for place in (place for place in range(count) if values[place] == others[place]):
                values[place] += 1 if values[place] < highs[place] else -1
        return values

    def _limits(self, ref: Ref, count: int) -> Iterator[tuple[str, list[Value]]]:
        """What the values that are already drawn ask of this part, row by row."""
        for relation, expression in self._blueprint.limits(ref):
            with contextlib.suppress(KeyError, IndexError, ZeroDivisionError):
                others = evaluate(expression, self._known.__getitem__)
                others = others if isinstance(others, list) else [others] * count
                if len(others) == count:
                    yield relation, others

    def _different_numbers(self, ref: Ref, count: int) -> list[int]:
        low, high = self._ranges[ref]
        if high - low + 1 < count:
            raise DeadEnd
        return self._rng.different(count, *self._style.window(low, high, count + self._style.variety))

    def _different(self, ref: Ref, type_: Type, count: int, rules: Sequence[Distinct]) -> list[Value]:
        style, values = self._style, []
        for _ in range(_MOST_BATCHES):
            values += self._batch(ref, type_, count)
            for rule in rules:
                values = list({rule.key(value): value for value in values}.values())
            # What was drawn for this batch must not pass for a limit on the next.
            self._known = {part: value for part, value in self._known.items() if not _is_within(part, ref)}
            if len(values) >= count:
                self._style = style
                return values[:count]
            self._style = replace(self._style, variety=self._style.variety * (100 if style.is_large else 2))
        raise DeadEnd


def settled(blueprint: Blueprint, arguments: Sequence[Value], rng: SeededRandom) -> tuple[Value, ...]:
    """Return a changed input with its sorted lists sorted again, and other such facts repaired. Raises DeadEnd."""
    parameters = blueprint.domain.parameters
    drawn = {each.name: value for each, value in zip(parameters, arguments, strict=True)}
    for order in blueprint.facts(Sorted):
        replace_values(drawn, order.ref, functools.partial(_in_order, order.descending))
    for fact in blueprint.repairable:
        if not Given(parameters, list(drawn.values())).satisfies([fact]):
            fact.repair(drawn, rng)
    return tuple(drawn.values())


def _in_order(descending: bool, items: Value) -> Value:
    return like(items, sorted(items, reverse=descending))


def _is_within(part: Ref, column: Ref) -> bool:
    return part.argument == column.argument and part.is_column
