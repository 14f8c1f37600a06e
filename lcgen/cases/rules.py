"""Makes a problem's Rule out of its signature and its entry. Holds no comparison or checker itself."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from lcgen.cases.by_id import entry_for
from lcgen.cases.kit.checkers import Checker
from lcgen.cases.kit.checkers.designs import MethodCall
from lcgen.cases.kit.checkers.shapes import WrongShapeError, read_as
from lcgen.cases.kit.comparisons import COMPARISONS, EXACT, Comparison, LongAnswer
from lcgen.errors import LcgenError
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case, Kind, Method, Signature, Value
from lcgen.problems.starters import signature_of

# Raise it when a comparison or a checker decides otherwise than before: libraries are then judged again.
REVISION = 1

Accepts: TypeAlias = Callable[[Case, Value], bool]


@dataclass(frozen=True)
class Rule:
    """How the answers to one problem are judged."""

    name: str
    """That of its comparison, such as `any-order`, or of its checker, such as `course-order`."""
    accepts: Accepts
    """Whether a value, of any shape, is a right answer to a case."""
    fingerprint: str
    """Changes when the rule does, or REVISION."""
    decidable: bool = True
    """False if no answer shows a solution to be right or wrong."""
    shorten: Callable[[Case], LongAnswer] | None = None
    """Makes an expected value that `accepts` takes in place of a case's long one. None if it needs the whole value."""


def rule_for(problem: Problem, comparison: str | None = None) -> Rule:
    """Return the problem's rule, or the one that a name in COMPARISONS puts in its place (LcgenError if unknown)."""
    signature = signature_of(problem)
    if comparison is not None:
        if comparison not in COMPARISONS:
            raise LcgenError(f"There is no comparison named {comparison!r}. Use one of: {', '.join(COMPARISONS)}.")
        return _comparison_rule(COMPARISONS[comparison], signature)
    entry = entry_for(problem)
    if entry.checker:
        return _checker_rule(entry.checker)
    return _comparison_rule(entry.comparison, signature, entry.is_decidable)


def _comparison_rule(comparison: Comparison, signature: Signature | None, decidable: bool = True) -> Rule:
    tolerant = sorted(method.name for method in signature.methods if _gives_floats(method)) if signature else []
    is_class = bool(signature and signature.constructor)

    def accepts(case: Case, actual: Value) -> bool:
        if isinstance(case.expected, LongAnswer):
            return comparison.shortened(actual).hash == case.expected.hash
        # Codecs and some iterators are classes too, but their cases are one value and its answer, not a list of calls.
        if not is_class or len(case.arguments) != 2:
            return comparison.holds(case.expected, actual, tolerant=bool(tolerant))
        return _one_result_per_call(case, actual) and all(
            comparison.holds(expected, result, tolerant=method in tolerant)
            for method, expected, result in zip(case.arguments[0], case.expected, actual, strict=True)
        )

    fingerprint = f"{REVISION} {comparison.name} {is_class} {tolerant} {decidable}"
    # In a class, the comparison is of each result and not of the list of them.
    is_hashable = not tolerant and (comparison is EXACT or not is_class)
    shorten = (lambda case: comparison.shortened(case.expected)) if is_hashable else None
    return Rule(comparison.name, accepts, fingerprint, decidable, shorten)


def _checker_rule(checker: Checker) -> Rule:
    check = _check_results(checker) if checker.methods else _check_answer(checker)

    def accepts(case: Case, actual: Value) -> bool:
        try:
            return check(case, actual)
        except WrongShapeError:
            return False

    def shorten(case: Case) -> LongAnswer:
        needed = EXACT.shortened(_fixed_results(checker, case, case.expected)).hash if checker.methods else ""
        return LongAnswer(name, needed, EXACT.shortened(case.expected).start)

    name, fingerprint = (
        checker.function.__name__.replace("_", "-"),
        f"{REVISION} {checker.function.__name__} {checker.methods}",
    )
    return Rule(name, accepts, fingerprint, shorten=shorten if checker.methods or not checker.needs_expected else None)


def _check_answer(checker: Checker) -> Accepts:
    shape = _declared_shape(checker)

    def check(case: Case, actual: Value) -> bool:
        expected = None if isinstance(case.expected, LongAnswer) else read_as(shape, case.expected)
        return checker.function(read_as(shape, actual), expected, *case.arguments)

    return check


def _check_results(checker: Checker) -> Accepts:
    """Give the checker the results of its methods; those of the class's other methods must be as expected."""
    shape = _declared_shape(checker)

    def check(case: Case, actual: Value) -> bool:
        is_long = isinstance(case.expected, LongAnswer)
        if not _one_result_per_call(Case(case.arguments, actual) if is_long else case, actual):
            return False
        fixed = _fixed_results(checker, case, actual)
        if is_long and EXACT.shortened(fixed).hash != case.expected.hash:
            return False
        if not is_long and not EXACT.holds(_fixed_results(checker, case, case.expected), fixed):
            return False
        calls = list(map(MethodCall, *case.arguments))
        free = [result for call, result in zip(calls, actual, strict=True) if call.method in checker.methods]
        return checker.function(read_as(shape, free), calls)

    return check


def _fixed_results(checker: Checker, case: Case, results: list[Value]) -> list[Value]:
    return [result for method, result in zip(case.arguments[0], results, strict=True) if method not in checker.methods]


def _declared_shape(checker: Checker) -> object:
    return next(iter(inspect.signature(checker.function).parameters.values())).annotation


def _one_result_per_call(case: Case, actual: Value) -> bool:
    calls = len(case.arguments[0])
    return all(isinstance(results, list) and len(results) == calls for results in (case.expected, actual))


def _gives_floats(method: Method) -> bool:
    in_place = method.returns.kind is Kind.VOID and method.parameters
    return (method.parameters[0].type if in_place else method.returns).innermost is Kind.DOUBLE
