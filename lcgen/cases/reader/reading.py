"""Reads a whole problem as facts about its inputs, or says which line stands in the way. Draws no input."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from lcgen.cases.reader.expressions import Operation, Ref
from lcgen.cases.reader.facts import Avoids, Distinct, Fact, Formula, Given, Graph, NotUnderstood, OneOf, Shape, Sorted
from lcgen.cases.reader.formulas import comparisons, define_sizes
from lcgen.cases.reader.hints import Hints
from lcgen.cases.reader.notation import restated_facts
from lcgen.cases.reader.phrases import as_formulas, plain_facts, property_facts, tidy
from lcgen.cases.reader.promises import promised_facts, size_formulas
from lcgen.cases.reader.scope import Scope, Unreadable
from lcgen.cases.reader.widening import widened
from lcgen.problems.damage import statement_is_damaged
from lcgen.problems.examples import examples_of
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Kind, Method, Parameter, Value
from lcgen.problems.starters import signature_of

_DRAWABLE = (Kind.INT, Kind.LONG, Kind.CHAR, Kind.STRING, Kind.LIST_NODE, Kind.DOUBLE, Kind.BOOL)


@dataclass(frozen=True)
class Domain:
    """The valid inputs of one problem."""

    parameters: tuple[Parameter, ...]
    facts: tuple[Fact, ...]
    examples: tuple[tuple[Value, ...], ...]
    has_long_answer: bool = False
    """Whether the answer is a list or a tree, which may be far longer than the input."""

    def admits(self, arguments: Sequence[Value]) -> bool:
        """Whether arguments of the right types satisfy every fact."""
        return Given(self.parameters, arguments).satisfies(self.facts)


def domain_of(problem: Problem, hints: Hints, *, widest: bool = False) -> Domain:
    """Return what the constraints and the statement allow. Raises NotUnderstood unless all of it is clear.

    The `widest` domain is without the known coincidences of the examples. Stored votes rest on the other.
    """
    if statement_is_damaged(problem):
        raise NotUnderstood("its statement is damaged. To mend it, run: lcgen dataset restore")
    method = _method(problem)
    parameters = method.parameters
    examples = tuple(case.arguments for case in examples_of(problem))
    if not examples or any(len(arguments) != len(parameters) for arguments in examples):
        raise NotUnderstood("it has no example that lists the function's arguments")
    scope, statement = Scope(parameters, examples), problem.text.statement
    lines = {" ".join(line.split()): tidy(line) for line in problem.text.constraints}
    restated, is_restated = hints.restated, bool(hints.restated) or hints.harmless
    facts = _definitions(statement, [*lines.values(), *restated], scope) + _booleans(scope)
    facts += _constraints(lines, restated, scope, facts, is_restated)
    guesses = promised_facts(statement, scope, facts, is_restated=is_restated)
    facts += [fact for fact in guesses if not (widest and _is_coincidence(fact, hints))]
    facts = list(map(_remainder_first, widened(facts, problem, scope, hints))) if widest else facts
    return Domain(
        parameters, tuple(dict.fromkeys(facts)), examples, method.returns.kind in (Kind.ARRAY, Kind.TREE_NODE)
    )


def _remainder_first(fact: Fact) -> Fact:
    """A drawing aims at `n % 3 == 0`, but not at `0 == n % 3`."""
    match fact:
        case Formula(0, "==", Operation("%") as remainder):
            return Formula(remainder, "==", 0)
    return fact


def _is_coincidence(guess: Fact, hints: Hints) -> bool:
    match guess:
        case Formula(0, "<", Ref(steps=(0,), is_length=False)):
            return hints.any_values
        case Formula(left, _, right):
            return hints.any_sizes and not any(isinstance(side, Ref) and side.steps for side in (left, right))
        case Graph(shape=shape):
            return hints.any_sizes and shape is not Shape.ACYCLIC
    return hints.any_values and isinstance(guess, Sorted | Distinct | Avoids)


def _method(problem: Problem) -> Method:
    signature = signature_of(problem)
    if not signature or signature.constructor or len(signature.methods) > 1 or not signature.methods[0].parameters:
        raise NotUnderstood("it is not a plain function")
    for parameter in signature.methods[0].parameters:
        if parameter.type.innermost not in _DRAWABLE and parameter.type.kind is not Kind.TREE_NODE:
            raise NotUnderstood(f"we cannot generate {parameter.name}, whose type is {parameter.type}")
    return signature.methods[0]


def _definitions(statement: str, lines: Sequence[str], scope: Scope) -> list[Fact]:
    """Teach the scope the problem's names, and return the facts that come with them."""
    tuples = scope.name_fields("\n".join([statement, *lines]))
    facts: list[Fact] = [Formula(ref.length, "==", length) for ref, length in tuples]
    for formula in (formula for line in lines for formula in as_formulas(line, scope)):
        facts += define_sizes(formula, scope)
    for formula in size_formulas(statement, scope):
        facts += define_sizes(formula, scope)
        with contextlib.suppress(Unreadable):
            facts += comparisons(formula, scope)
    return [fact for fact in facts if scope.bears_out([fact])]


def _booleans(scope: Scope) -> list[Fact]:
    levels = (level for name in scope.types for level in scope.levels(Ref(name)))
    return [OneOf(ref, (False, True)) for ref, type_ in levels if type_.kind is Kind.BOOL]


def _constraints(
    lines: dict[str, str], restated: Sequence[str], scope: Scope, known: Sequence[Fact], is_restated: bool
) -> list[Fact]:
    """In a restated problem, our own lines stand in for those that cannot be read."""
    facts: list[Fact] = []
    waiting = []
    for line, tidied in lines.items():
        try:
            found = plain_facts(tidied, scope)
        except Unreadable:
            waiting.append(line)
            continue
        if scope.bears_out(found):
            facts += found
        elif not is_restated:
            raise NotUnderstood(f'an example breaks the constraint "{line}", as we read it')
    for line in restated:
        try:
            facts += restated_facts(line, scope, [*known, *facts])
        except Unreadable:
            raise NotUnderstood(f'our own reading of it, "{line}", does not fit its arguments') from None
    # Properties come second: "a valid tree" needs the range of the nodes, wherever that stands.
    for line in waiting:
        try:
            facts += property_facts(lines[line], scope, [*known, *facts])
        except Unreadable:
            if not is_restated:
                raise NotUnderstood(f'we do not understand the constraint "{line}"') from None
    return facts
