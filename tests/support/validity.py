"""Says what is wrong with an input, by a problem's signature and as much of its constraints as can be read."""

import contextlib
import re

from lcgen.cases.by_id import entry_for
from lcgen.cases.reader import reading
from lcgen.cases.reader.facts import Given, NotUnderstood
from lcgen.cases.reader.phrases import plain_facts, property_facts, tidy
from lcgen.cases.reader.scope import EXACT_RANGES, Scope, Unreadable
from lcgen.cases.reader.widening import widened
from lcgen.problems.examples import examples_of
from lcgen.problems.signature import Kind
from lcgen.problems.starters import signature_of
from lcgen.problems.tables import is_about_tables
from tests.support.table_validity import table_fault_finder

_NUMBER = r"-?(?:\d+ ?\* ?)?\d+(?:\^\d+)?(?: ?- ?1)?"
_BOUNDS = re.compile(rf"({_NUMBER}) <= ([\w\[\]., ]+) <= ({_NUMBER})\.?")
_PART = re.compile(r"(\w+)((?:\[[a-z]\])*)(\.length)?")
_CALL_LIMIT = re.compile(rf"[Aa]t most ({_NUMBER}) calls")


def fault_finder(problem):
    """Return a function that lists the faults of one input."""
    if is_about_tables(problem):
        return table_fault_finder(problem)
    signature, examples = signature_of(problem), [case.arguments for case in examples_of(problem)]
    if entry_for(problem).adapter:
        return lambda given: [] if len(given) == len(examples[0]) else ["not as many arguments as an example has"]
    if signature.constructor:
        return lambda given: list(_call_faults(signature, problem.text.constraints, *given))
    parameters = signature.methods[0].parameters
    lines = _readable_lines(problem, parameters, examples)

    def faults(arguments):
        if found := list(_type_faults(parameters, arguments)):
            return found
        given = Given(parameters, arguments)
        return [line for line, facts in lines.items() if not given.satisfies(facts)]

    return faults


def _readable_lines(problem, parameters, examples):
    """The facts of each constraint that the reader understands and the examples bear out."""
    scope = Scope(parameters, [each for each in examples if len(each) == len(parameters)])
    lines = {line: tidy(line) for line in problem.text.constraints}
    found = {"the sizes that it defines": reading._definitions(problem.text.statement, list(lines.values()), scope)}
    for read in (plain_facts, lambda *given: property_facts(*given, [f for facts in found.values() for f in facts])):
        for line in [line for line in lines if line not in found]:
            # The reader is made for some types only, and trips over the others.
            with contextlib.suppress(Unreadable, NotUnderstood, TypeError):
                if scope.bears_out(facts := read(lines[line], scope)):
                    found[line] = facts
    return {line: list(widened(facts, problem, scope, entry_for(problem).hints)) for line, facts in found.items()}


def _type_faults(parameters, arguments):
    if len(parameters) != len(arguments):
        yield f"{len(arguments)} arguments for {len(parameters)} parameters"
    else:
        pairs = zip(parameters, arguments, strict=True)
        yield from (f"{each.name} is no {each.type}" for each, value in pairs if not _fits(value, each.type))


def _fits(value, type_):
    match type_.kind:
        case Kind.INT | Kind.LONG:
            return type(value) is int and value in EXACT_RANGES[type_.kind]
        case Kind.DOUBLE:
            return type(value) in (int, float)
        case Kind.BOOL:
            return type(value) is bool
        case Kind.CHAR | Kind.STRING:
            return type(value) is str and (type_.kind is Kind.STRING or len(value) == 1)
        case Kind.ARRAY:
            return type(value) is list and all(_fits(item, type_.item) for item in value)
    if type(value) is not list or (type_.kind is Kind.TREE_NODE and not _is_level_order(value)):
        return False
    values = [item for item in value if item is not None or type_.kind is Kind.LIST_NODE]
    return all(type(item) is int and item in EXACT_RANGES[Kind.INT] for item in values)


def _is_level_order(values):
    places = 1
    for value in values:
        if not places:
            return False
        places += -1 if value is None else 1
    return values[-1:] != [None]


def _call_faults(signature, constraints, names, arguments):
    methods = {method.name: method for method in signature.methods}
    if names[0] != signature.constructor.name or not methods.keys() >= set(names[1:]):
        yield "a call of an unknown name"
        return
    values = {}
    for method, given in zip([signature.constructor, *map(methods.get, names[1:])], arguments, strict=True):
        yield from _type_faults(method.parameters, given)
        for parameter, value in zip(method.parameters, given, strict=False):
            values.setdefault(parameter.name, []).append(value)
    for line in constraints:
        if limit := _CALL_LIMIT.search(line):
            counted = [name for name in methods if re.search(rf"\b{name}\b", line)] or methods
            counts = [names.count(name) for name in counted]
            if (max if "each" in line else sum)(counts) > _value(limit[1]):
                yield line
        elif bounds := _BOUNDS.fullmatch(line.strip()):
            found = [value for part in bounds[2].split(",") for value in _numbers_named(part.strip(), values)]
            if found and not _value(bounds[1]) <= min(found) <= max(found) <= _value(bounds[3]):
                yield line


def _numbers_named(text, values):
    if not (part := _PART.fullmatch(text)):
        return []
    found = values.get(part[1], [])
    for _ in range(part[2].count("[")):
        found = [item for whole in found for item in whole]
    return [value for value in (map(len, found) if part[3] else found) if type(value) in (int, float)]


def _value(number):
    sign, factor, base, power, less = re.fullmatch(
        r"(-?)(?:(\d+)\*)?(\d+)(?:\^(\d+))?(-1)?", number.replace(" ", "")
    ).groups()
    return (-1 if sign else 1) * int(factor or 1) * int(base) ** int(power or 1) - bool(less)
