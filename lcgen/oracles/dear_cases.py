"""Sees to the dear cases that a bundled set needs and can afford: long answers, full size and limits. Stores none."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from lcgen.cases.agreement import AgreedCase
from lcgen.cases.by_id import entry_for
from lcgen.cases.identity import as_json
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.kit.numbers import INT_MAX, INT_MIN
from lcgen.cases.suites import Suite
from lcgen.cases.suites.calls import FunctionSuite
from lcgen.judge.judge import Judge
from lcgen.oracles.authors import Authors, sound_solutions
from lcgen.oracles.consensus import Majority, NoMajority, agree, with_short_answer
from lcgen.oracles.drawn import DrawnInputs
from lcgen.oracles.folders import Reference
from lcgen.oracles.searching import Searched
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Kind
from lcgen.verdicts import Source

# Of an answer that must be stored whole, once compressed. The one case of full size may take more.
_MOST_BYTES, _MOST_BYTES_AT_FULL_SIZE = 5_000, 120_000
_MOST_INPUTS_TRIED, _MOST_SOLUTIONS_TRIED = 2, 3
_RESULTS_FOR_BIAS = 300


def affordable(cases: Mapping[str, AgreedCase]) -> dict[str, AgreedCase]:
    """Return the cases, by their ids, whose answers take little room."""
    return {name: case for name, case in cases.items() if _bytes(case) <= _MOST_BYTES}


def with_full_size(
    judge: Judge,
    drawn: DrawnInputs,
    authors: Sequence[Sequence[Reference]],
    agreed: Mapping[str, AgreedCase],
    kept: Mapping[str, AgreedCase],
) -> dict[str, AgreedCase]:
    """Return `kept`, and one case of full size if it has none: that of `agreed` with the shortest answer, or a new one.

    An author's first solution may have run out of time on the inputs before it, or be the plain one. So for a new
    case, each author's solutions are asked in turn about that input alone. Raises NotBuilt.
    """
    full = drawn.of_full_size
    if not full or full.keys() & kept.keys():
        return dict(kept)
    found = [agreed[name] for name in full if name in agreed]
    for place in () if found else islice(full.values(), _MOST_INPUTS_TRIED):
        if found := list(_asked_alone(judge, replace(drawn.with_large([place]), small=()), authors)):
            break
    best = sorted((case for case in found if _bytes(case) <= _MOST_BYTES_AT_FULL_SIZE), key=_bytes)[:1]
    return {**kept, **{case.input_hash: case for case in best}}


def with_hardest(
    judge: Judge, drawn: DrawnInputs, authors: Sequence[Sequence[Reference]], kept: Mapping[str, AgreedCase]
) -> dict[str, AgreedCase]:
    """Return `kept`, and the entry's hardest input. As the last, it may need asking alone. Raises NotBuilt."""
    recipes = entry_for(drawn.problem).hardest_recipes
    lacking = [at for at, name in enumerate(drawn.large_ids) if drawn.recipes[at] in recipes and name not in kept]
    found = _asked_alone(judge, replace(drawn.with_large(lacking), small=()), authors) if lacking else ()
    return {**kept, **affordable({case.input_hash: case for case in found})}


def with_limits(
    searched: Searched,
    decided: Sequence[Majority | NoMajority],
    small: Sequence[AgreedCase],
    large: Sequence[Arguments],
) -> tuple[list[AgreedCase], bool]:
    """Return the small cases, with one for each limit that only a long answer reaches, and whether all limits are.

    `decided` is about the small inputs. A limit whose answer does not fit the signature is none.
    """
    inputs, kept, are_reached = searched.inputs, list(small), True
    others = [*(case.arguments for case in inputs.suite.cases), *large]
    for limit in searched.limits:
        if any(limit.is_reached(searched.layout, each) for each in (*(case.arguments or () for case in kept), *others)):
            continue
        reaching = {at: decided[at] for at in inputs.limits if limit.is_reached(searched.layout, inputs.small[at])}
        cases = (
            with_short_answer(
                inputs.suite, AgreedCase(arguments=inputs.small[at], expected=each.answer), inputs.small[at]
            )
            for at, each in reaching.items()
            if isinstance(each, Majority)
        )
        found = list(islice((case for case in cases if _bytes(case) <= _MOST_BYTES_AT_FULL_SIZE), 1))
        kept += found
        are_reached &= bool(found) or all(each is NoMajority.OVERFLOWS for each in reaching.values())
    return kept, are_reached


def lacks_bias_test(problem: Problem, inputs: Iterable[Arguments]) -> bool:
    """Whether a problem's results are random, and no input asks for enough of them to show a bias."""
    checker = entry_for(problem).checker
    return bool(checker and checker.is_random) and all(_results(each) < _RESULTS_FOR_BIAS for each in inputs)


def lacks_wide_answer(suite: Suite, cases: Iterable[AgreedCase]) -> bool:
    """Whether a function returns 64 bits, and yet code that counts in 32 would give every answer."""
    returns_long = isinstance(suite, FunctionSuite) and suite.answer_type.kind is Kind.LONG
    return returns_long and all(INT_MIN <= case.expected <= INT_MAX for case in cases)


def _asked_alone(judge: Judge, inputs: DrawnInputs, authors: Sequence[Sequence[Reference]]) -> Sequence[AgreedCase]:
    """The case is fair only if a solution in the slowest language has time to spare on it."""
    found, is_fair = Authors(inputs, None), False
    for number, solutions in enumerate(authors):
        asked = islice(sound_solutions(judge, inputs, solutions), _MOST_SOLUTIONS_TRIED)
        for each, responses in islice(((each, said) for each, said in asked if said.large.answers), 1):
            found.sound[str(number)], is_fair = responses, is_fair or each.language == "python3"
        if is_fair and len(found.sound) > 1:
            return agree(inputs, found.decided(), Source.BUNDLED).large
    return ()


def _results(arguments: Arguments) -> int:
    """How many results a random problem's input asks for: it is a list of calls, or their number."""
    return len(arguments[0]) if isinstance(arguments[0], list) else int(arguments[0])


def _bytes(case: AgreedCase) -> int:
    return len(zlib.compress(as_json(case.expected).encode()))
