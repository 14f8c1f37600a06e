"""Says whether an input is one that its problem allows. The promises are in its entry, or found by the reader."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lcgen.cases.by_id import entry_for
from lcgen.cases.kit import promised
from lcgen.cases.kit.promised import BrokenPromise
from lcgen.cases.reader.blueprint import Blueprint
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.reader.reading import domain_of
from lcgen.cases.reader.wording import worded
from lcgen.cases.suites import suite_for
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Kind, Value

_SHAPE = "it has the shape that the examples have"


@dataclass(frozen=True)
class Validator:
    """Checks inputs that have the types of their problem's signature."""

    check: Callable[..., None]
    """Takes the arguments, and raises BrokenPromise."""

    def broken(self, arguments: Sequence[Value]) -> str | None:
        """Return the first promise that an input breaks, such as `k is from 1 to 5`; None if it is valid."""
        try:
            self.check(*arguments)
        except BrokenPromise as promise:
            return str(promise)
        # Signatures do not say how wide a row is, nor anything of what an adapter takes.
        except (LookupError, TypeError, ValueError, ArithmeticError):
            return _SHAPE
        return None


def validator_for(problem: Problem) -> Validator:
    """Return the validator in a problem's entry, or else the reader's. Raises NotUnderstood if there is neither."""
    entry = entry_for(problem)
    if entry.has_validator:
        return Validator(entry.validate)
    blueprint = Blueprint(domain_of(problem, entry.hints, widest=True))
    trees = [(at, each.name) for at, each in enumerate(blueprint.domain.parameters) if each.type.kind is Kind.TREE_NODE]

    def check(*arguments: Value) -> None:
        for place, name in trees:
            promised.one_tree(name, arguments[place])
        if fact := blueprint.broken(arguments):
            raise BrokenPromise(worded(fact))

    return Validator(check)


def complaint(problem: Problem, arguments: Sequence[Value]) -> str | None:
    """Return a sentence that names the promise which a user's input breaks. None if it is valid, or nobody can tell."""
    if any(tuple(arguments) == case.arguments for case in suite_for(problem).cases):
        return None
    try:
        promise = validator_for(problem).broken(arguments)
    except NotUnderstood:
        return None
    return promise and f"That input breaks a promise of {problem.name}, as lcgen reads it: {promise}."
