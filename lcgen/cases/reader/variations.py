"""Makes a small change to an example. Whether the result is still valid is for the domain to say."""

from collections.abc import Sequence

from lcgen.cases.reader.scope import EXACT_RANGES, item_type
from lcgen.cases.seeded import SeededRandom
from lcgen.problems.signature import Kind, Parameter, Type, Value


def vary(rng: SeededRandom, parameters: Sequence[Parameter], example: Sequence[Value]) -> tuple[Value, ...]:
    """Return the example with one argument changed a little. The example itself stays as it is."""
    place = rng.between(0, len(example) - 1)
    return (*example[:place], _changed(rng, parameters[place].type, example[place]), *example[place + 1 :])


def _changed(rng: SeededRandom, type_: Type, value: Value) -> Value:
    if type_.kind in EXACT_RANGES and value is not None:
        nudged = value + rng.choice((-2, -1, 1, 2))
        return nudged if nudged in EXACT_RANGES[type_.kind] else value
    item = item_type(type_)
    if not item or not value:
        return value
    items = list(value)
    one, other = rng.several(2, 0, len(items) - 1)
    # Moving the items of a tree's level order would leave nodes without a parent.
    match "change" if type_.kind is Kind.TREE_NODE else rng.choice(("change", "copy", "swap", "drop", "repeat")):
        case "change":
            items[one] = _changed(rng, item, items[one])
        case "copy":
            items[one] = items[other]
        case "swap":
            items[one], items[other] = items[other], items[one]
        case "drop":
            del items[one]
        case "repeat":
            items.insert(one, items[other])
    return "".join(items) if type_.kind is Kind.STRING else items
