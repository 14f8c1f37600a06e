"""What the names in one problem's text stand for. Reading formulas and sentences with them is done elsewhere."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lcgen.cases.reader.expressions import EVERY, Expression, Ref
from lcgen.cases.reader.facts import Fact, Given
from lcgen.problems.signature import Kind, Parameter, Type, Value

# What every language holds exactly. JavaScript sets the second, and LeetCode's own tests stay within it.
EXACT_RANGES = {Kind.INT: range(-(2**31), 2**31), Kind.LONG: range(1 - 2**53, 2**53)}
NUMBERS = tuple(EXACT_RANGES)
NODES = (Kind.LIST_NODE, Kind.TREE_NODE)
# `edges[i] = [u_i, v_i]` or `start = [row, column]`
TUPLE = re.compile(r"\b(\w+)(\[[a-z]\])? ?(?:==?|is) ?[\[(]([A-Za-z]\w*(?:, ?[A-Za-z]\w*)+)[\])]")


class Unreadable(Exception):
    """A piece of text has no meaning that we know."""


def item_type(type_: Type) -> Type | None:
    """Return the type of what a list, string or tree is made of; None for anything else."""
    if type_.kind in NODES:
        return Type(Kind.INT)
    return Type(Kind.CHAR) if type_.kind is Kind.STRING else type_.item


class Scope:
    """A problem's parameters and examples, and the names that its text has defined."""

    def __init__(self, parameters: Sequence[Parameter], examples: Iterable[Sequence[Value]]) -> None:
        self.types = {parameter.name: parameter.type for parameter in parameters}
        self.examples = [Given(parameters, arguments) for arguments in examples]
        self.sizes: dict[str, Expression] = {}
        """Such as `n`, where that is no parameter."""
        self.fields: dict[str, dict[str, Ref]] = {name: {} for name in self.types}
        """For each argument, the names of its parts, such as `u_i`."""
        for ref in self.arguments(*NODES):
            self.fields[ref.argument] = {"Node": ref.at(EVERY)}

    def arguments(self, *kinds: Kind) -> list[Ref]:
        """Return the arguments of these kinds."""
        return [Ref(name) for name, type_ in self.types.items() if type_.kind in kinds]

    def type_of(self, ref: Ref) -> Type:
        """Return the type of a part. Raises Unreadable if there is no such part."""
        type_ = self.types[ref.argument]
        for _ in range(len(ref.steps) + ref.is_length):
            if not (item := item_type(type_)):
                raise Unreadable
            type_ = item
        return Type(Kind.INT) if ref.is_length else type_

    def levels(self, ref: Ref) -> Iterator[tuple[Ref, Type]]:
        """Yield a part, then its items, then theirs, down to numbers or characters."""
        type_: Type | None = self.type_of(ref)
        while type_:
            yield ref, type_
            ref, type_ = ref.at(EVERY), item_type(type_)

    def name_fields(self, text: str) -> list[tuple[Ref, int]]:
        """Learn the names that a text gives to the places of tuples. Returns each tuple with its length."""
        tuples = []
        for argument, index, listed in TUPLE.findall(text):
            if argument in self.types and self.types[argument].depth == 1 + bool(index):
                ref, names = Ref(argument, (EVERY,) * bool(index)), re.findall(r"\w+", listed)
                self.fields[argument] |= {name: ref.at(place) for place, name in enumerate(names)}
                tuples.append((ref, len(names)))
        return tuples

    def owners(self, name: str) -> list[str]:
        """Return the arguments that have a field of this name. A parameter's own name is no field."""
        return [] if name in self.types else [argument for argument, fields in self.fields.items() if name in fields]

    def bears_out(self, facts: Sequence[Fact]) -> bool:
        """Whether every example satisfies the facts."""
        return all(example.satisfies(facts) for example in self.examples)
