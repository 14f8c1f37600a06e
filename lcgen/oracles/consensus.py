"""Turns solutions' answers into stored cases, by a given way to decide each input. Runs nothing and stores nothing."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from lcgen.cases.agreement import AgreedCase, Agreement
from lcgen.cases.identity import as_json, problem_hash
from lcgen.cases.reader.scope import EXACT_RANGES
from lcgen.cases.suites import Suite
from lcgen.judge.messages import shortened
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.kept_cases import Exposed, cases_to_keep
from lcgen.oracles.responses import Outcomes, Responses
from lcgen.problems.signature import Case, Kind, Type, Value
from lcgen.verdicts import Source

_SHOWN_LENGTH = 300
_LONGEST_ANSWER = 400
"""Characters. Of a large case's longer answer only a hash is kept, where the problem's rule allows."""


@dataclass(frozen=True)
class Majority:
    """An answer, and how many of those that answered share it."""

    answer: Value
    agreeing: int
    answering: int


class NoMajority(Enum):
    """Why an input makes no case."""

    TOO_FEW = "too few solutions answered"
    CONTESTED = "too few of the answers agree"
    OVERFLOWS = "its answer does not fit the signature, so it cannot be a valid input"


Decide: TypeAlias = Callable[[Suite, tuple[Value, ...], int, Sequence[Outcomes]], Majority | NoMajority]
"""Takes an input with its index, and what each solution did."""
Exposing: TypeAlias = Callable[[Mapping[int, Case]], Exposed]
"""Takes the agreed small cases by index."""
Decisions: TypeAlias = tuple[list[Majority | NoMajority], list[Majority | NoMajority]]
"""One for each small input, and one for each large one."""


def decisions(inputs: DrawnInputs, responses: Collection[Responses], decide: Decide) -> Decisions:
    """Decide every input."""
    suite, on_small, on_large = inputs.suite, [each.small for each in responses], [each.large for each in responses]
    small = [decide(suite, arguments, index, on_small) for index, arguments in enumerate(inputs.small)]
    return small, [decide(suite, arguments, index, on_large) for index, arguments in enumerate(inputs.large)]


def agree(inputs: DrawnInputs, made: Decisions, source: Source, exposing: Exposing | None = None) -> Agreement:
    """Keep the large cases that were decided, and the most useful of the small ones."""
    suite, (small, large) = inputs.suite, made
    decided = {index: each for index, each in enumerate(small) if isinstance(each, Majority)}
    cases = {index: Case(inputs.small[index], each.answer) for index, each in decided.items()}
    kept = cases_to_keep(suite, cases, exposing(cases) if exposing else {}, inputs.limits, inputs.searched)
    agreement = Agreement(
        source=source,
        problem_hash=problem_hash(inputs.problem, suite),
        small=tuple(_case(decided[index], index=index, arguments=inputs.small[index]) for index in kept),
        large=tuple(_large_case(inputs, index, each) for index, each in enumerate(large) if isinstance(each, Majority)),
        contested=[*small, *large].count(NoMajority.CONTESTED),
        spare=len(decided) - len(kept),
    )
    if agreement.size:
        return agreement
    cause = "the solutions differ on every input" if agreement.contested else "too few answers fit the signature"
    return agreement.model_copy(update={"remark": cause})


def left_out(
    inputs: DrawnInputs, responses: Mapping[str, Responses], small: Sequence[int], large: Sequence[int] = ()
) -> Iterator[str]:
    """Yield the inputs of these indices, shortest first, each with what every solution said of it."""
    for indices, given, is_large in ((small, inputs.small, False), (large, inputs.large, True)):
        for index in sorted(indices, key=lambda index: len(as_json(given[index]))):
            outcomes = ((name, each.large if is_large else each.small) for name, each in responses.items())
            shown = shortened(inputs.suite.show_input(Case(given[index], None)), _SHOWN_LENGTH)
            yield " | ".join([shown, *(f"{name}: {each.said(inputs.suite, index)}" for name, each in outcomes)])


def best_supported(suite: Suite, arguments: tuple[Value, ...], answers: Sequence[Value]) -> Majority | None:
    """Return the answer that most of the answers match under the problem's rule. None if the rule accepts none."""
    tallies, best = _tallies(answers), None
    for candidate, _ in tallies:
        case = Case(arguments, candidate)
        if suite.rule.accepts(case, candidate):
            agreeing = sum(
                count for answer, count in tallies if answer is candidate or suite.rule.accepts(case, answer)
            )
            if best is None or agreeing > best.agreeing:
                best = Majority(candidate, agreeing, len(answers))
    return best


def misfits(suite: Suite, arguments: tuple[Value, ...], answer: Value) -> bool:
    """Whether an answer is not of the signature's type, as after an overflow or where there is none."""
    if suite.signature is None or suite.adapter:
        return False
    if not suite.signature.constructor:
        return not _fits(answer, suite.answer_type)
    returns = {method.name: method.returns for method in suite.signature.methods}
    return not all(_fits(got, returns[name]) for name, got in zip(arguments[0][1:], answer[1:], strict=True))


def _fits(value: Value, type_: Type) -> bool:
    if type_.item or type_.kind in (Kind.LIST_NODE, Kind.TREE_NODE):
        item = type_.item or Type(Kind.INT)
        if isinstance(value, list) and item.kind in EXACT_RANGES and set(map(type, value)) == {int}:
            value = [min(value), max(value)]  # The same result, many times sooner.
        has_gaps = type_.kind is Kind.TREE_NODE
        return isinstance(value, list) and all(_fits(each, item) or (has_gaps and each is None) for each in value)
    if type_.kind in (*EXACT_RANGES, Kind.DOUBLE):
        if type(value) not in (int, float) or (isinstance(value, float) and not math.isfinite(value)):
            return False
        return type_.kind is Kind.DOUBLE or (value == int(value) and int(value) in EXACT_RANGES[type_.kind])
    return isinstance(value, {Kind.BOOL: bool, Kind.STRING: str, Kind.CHAR: str}.get(type_.kind, object))


def _case(majority: Majority, **fields: Value) -> AgreedCase:
    counts = {"expected": majority.answer, "agreeing": majority.agreeing, "answering": majority.answering}
    return AgreedCase(**counts | fields)


def _large_case(inputs: DrawnInputs, index: int, majority: Majority) -> AgreedCase:
    case = _case(majority, index=index, recipe=inputs.recipes[index], input_hash=inputs.large_ids[index])
    return with_short_answer(inputs.suite, case, inputs.large[index])


def with_short_answer(suite: Suite, case: AgreedCase, arguments: tuple[Value, ...]) -> AgreedCase:
    """Return the case with a hash in place of a long answer, where the problem's rule allows."""
    if (shorten := suite.rule.shorten) and len(as_json(case.expected)) > _LONGEST_ANSWER:
        return case.model_copy(update={"expected": None, "long_answer": shorten(Case(arguments, case.expected))})
    return case


def _tallies(answers: Sequence[Value]) -> list[tuple[Value, int]]:
    """Each distinct answer with its count, commonest first. Most are equal, and equality is far cheaper than a rule."""
    distinct: list[Value] = []
    for answer in answers:
        if answer not in distinct:
            distinct.append(answer)
    return sorted(((answer, answers.count(answer)) for answer in distinct), key=lambda tally: -tally[1])
