"""Names a large input in a few bytes, and draws it from them alone. Reads no text.

Stored cases hold these recipes with a digest of the input, so what a style draws must not change unnoticed.
"""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

from lcgen.cases.reader import trees
from lcgen.cases.reader.arranging import chain_parent, edge_lists, spanned, star_parent
from lcgen.cases.reader.blueprint import Blueprint
from lcgen.cases.reader.drawing import Drawing, settled
from lcgen.cases.reader.encoding import decode, encode
from lcgen.cases.reader.expressions import EVERY, Ref
from lcgen.cases.reader.facts import Formula, Given, NotUnderstood
from lcgen.cases.reader.inputs import REACHES
from lcgen.cases.reader.magnitudes import Spread, WideStyle
from lcgen.cases.reader.patterns import like, neighbour
from lcgen.cases.reader.ranges import DeadEnd
from lcgen.cases.reader.reading import Domain
from lcgen.cases.reader.scope import item_type
from lcgen.cases.reader.styles import Values
from lcgen.cases.seeded import SeededRandom
from lcgen.cases.shrinking import shrunk
from lcgen.problems.signature import Kind, Parameter, Type, Value

Recipe: TypeAlias = dict[str, Value]
"""A JSON object. One for a drawn input has the keys `facts`, `style` and `seed`."""

# A little over the commonest limit, so that a list of 100,000 has room for other arguments.
MOST_LARGE_VALUES = 105_000
_MIDDLE_VALUES = 500

_DIFFERENT = WideStyle(Values.ANY, 1, is_large=True, spread=Spread.DIFFERENT, tops_numbers=True)
_STYLES = {
    "random": WideStyle(Values.ANY, 1, is_large=True),
    # All values at their highest; a star, or a complete binary tree.
    "equal": WideStyle(Values.HIGHEST, 1, is_large=True, tops_numbers=True),
    "middle": WideStyle(Values.CLOSE, 20, is_large=True),
    # All different, rising and then falling, so that one input is the worst for a scan in either direction.
    "peak": replace(_DIFFERENT, tops_numbers=False, floors_numbers=True),
    # All values at their lowest, but for the last.
    "last": WideStyle(Values.LOWEST, 1, is_large=True),
    # All different and in order; a chain.
    "rising": _DIFFERENT,
    "falling": _DIFFERENT,
    # Ties are what makes a search branch.
    "ties": WideStyle(Values.CLOSE, 3, is_large=True),
    "close": WideStyle(Values.CLOSE, 12, is_large=True),
    "ends": WideStyle(Values.ENDS, 3, is_large=True),
}
_UNORDERED = ("random", "middle", "ties", "close", "ends")
_WIDENED_AFTER = 3
_NEARLY_AS_MANY = 0.6


def recipes_for(blueprint: Blueprint, seed: int) -> tuple[Recipe, ...]:
    """Return recipes for a domain's large inputs, the most useful first."""
    parameters, styles = blueprint.domain.parameters, list(_STYLES)
    if not any(item_type(each.type) for each in parameters):
        styles = ["equal", "random"]
    elif edge_lists(blueprint) or any(each.type.kind is Kind.TREE_NODE for each in parameters):
        styles.insert(0, styles.pop(styles.index("rising")))
    facts = [encode(fact, [each.name for each in parameters]) for fact in blueprint.domain.facts]
    return tuple({"facts": facts, "style": style, "seed": seed} for style in styles)


def draw(recipe: Recipe, parameters: tuple[Parameter, ...]) -> tuple[Value, ...]:
    """Return the input that a recipe names. Raises NotUnderstood if it is unknown, or leads to no valid input."""
    return _drawn(recipe, _blueprint(recipe, parameters))


def draw_smaller(
    recipe: Recipe, parameters: tuple[Parameter, ...], full: tuple[Value, ...], shrink: int
) -> tuple[Value, ...]:
    """Return an input like `full`, the recipe's own, with each size divided by `shrink`. Raises NotUnderstood."""
    blueprint, given = _blueprint(recipe, parameters), Given(parameters, full)
    rows = (ref.length for each in parameters for ref in _rows(Ref(each.name), each.type))
    limits = [
        Formula(ref, "<=", max(blueprint.ranges[ref][0], shrunk(max(given.every(ref), default=0), shrink)))
        for ref in (*blueprint.sizes, *(ref for ref in rows if not blueprint.choices(ref.at())))
    ]
    return _drawn(recipe, Blueprint(Domain(parameters, (*blueprint.domain.facts, *limits), ())))


def _rows(ref: Ref, type_: Type) -> Iterator[Ref]:
    """The lists and strings within a part."""
    if (item := item_type(type_)) and item_type(item):
        yield ref.at(EVERY)
        yield from _rows(ref.at(EVERY), item)


def _blueprint(recipe: Recipe, parameters: tuple[Parameter, ...]) -> Blueprint:
    with contextlib.suppress(LookupError, ValueError):
        facts = tuple(decode(fact, [each.name for each in parameters]) for fact in recipe["facts"])
        if recipe["style"] in _STYLES and "seed" in recipe:
            return Blueprint(Domain(parameters, facts, ()))
    raise NotUnderstood("a stored recipe is not one that this version of lcgen can follow")


def _drawn(recipe: Recipe, blueprint: Blueprint) -> tuple[Value, ...]:
    name, style, rng = recipe["style"], _STYLES[recipe["style"]], SeededRandom(recipe["seed"])
    parameters = blueprint.domain.parameters
    limit, tries = _MIDDLE_VALUES if name == "middle" else MOST_LARGE_VALUES, 0
    while drawing := _largest(blueprint, style, rng, limit, is_square=name in (*_UNORDERED, "equal")):
        with contextlib.suppress(DeadEnd):
            drawn = drawing.arguments()
            formed = [_formed(blueprint, name, *each) for each in zip(parameters, drawn, strict=True)]
            if formed != list(drawn) and blueprint.admits(arguments := settled(blueprint, formed, rng)):
                return arguments
            if blueprint.admits(drawn):
                return drawn
        # A limit that the drawing cannot aim at is easier to meet with less, and repeats are rarer among more values.
        limit, tries = drawing.volume * 2 // 3, tries + 1
        if tries == _WIDENED_AFTER:
            style = replace(_STYLES["middle"], variety=100, has_slack=True)
    raise NotUnderstood("we found no large input that satisfies all its constraints")


def _largest(blueprint: Blueprint, style: WideStyle, rng: SeededRandom, limit: int, is_square: bool) -> Drawing | None:
    """Under a limit on `m * n`, the first size takes all, unless a lesser reach leaves nearly as many values."""
    fitting = (each for each in _drawings(blueprint, style, rng) if each.volume <= limit)
    first = next(fitting, None)
    if first and is_square and blueprint.limits_area():
        return [first, *(each for each in fitting if each.volume >= first.volume * _NEARLY_AS_MANY)][-1]
    return first


def _drawings(blueprint: Blueprint, style: WideStyle, rng: SeededRandom) -> Iterator[Drawing]:
    for reach in REACHES:
        with contextlib.suppress(DeadEnd):
            yield Drawing(blueprint, replace(style, reach=reach), rng)


def _formed(blueprint: Blueprint, style: str, parameter: Parameter, value: Value) -> Value:
    ref = Ref(parameter.name)
    if style in _UNORDERED or not item_type(parameter.type) or not value or blueprint.choices(ref):
        return value
    if parameter.type.kind is Kind.TREE_NODE:
        values = sorted(trees.values_of(value))
        shape = trees.complete(len(values)) if style == "equal" else trees.chain(len(values), lambda: style == "rising")
        return trees.filled(shape, values)
    if parameter.name in edge_lists(blueprint):
        edges = spanned(value, star_parent if style == "equal" else chain_parent)
        return edges[::-1] if style in ("falling", "peak") else edges
    if style == "last":
        return like(value, [*value[:-1], neighbour(value[-1], 1)])
    if style == "equal" or blueprint.tuple_width(ref):
        return value
    ordered = sorted(value, reverse=style == "falling")
    return like(value, ordered[::2] + ordered[1::2][::-1] if style == "peak" else ordered)
