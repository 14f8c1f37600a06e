"""Adds the searched inputs to a problem's drawn ones, and finds the wrong code that each exposes. Decides no answer."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from lcgen.cases.by_id import entry_for
from lcgen.cases.entry import TableEntry
from lcgen.cases.identity import as_json
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.search.changes import changed_inputs
from lcgen.cases.search.found import Search
from lcgen.cases.search.layout import layout_of
from lcgen.cases.search.limits import PartLimit, crossed_limits, limits_of
from lcgen.cases.search.parts import Part
from lcgen.cases.search.tiny import tiny_inputs
from lcgen.cases.validity import validator_for
from lcgen.judge.judge import Judge
from lcgen.oracles.drawn import DrawnInputs, likely_cost
from lcgen.oracles.mutants import InputGroup, Thoroughness, try_mutants

_CHANGED, _TINY = 1300, 900
# Each costs a fresh database.
_CHANGED_TABLES = 60
# How many steps the solution may take on each input of a kind, and on all. Limits may be dear; the rest need not be.
_DRAWN_STEPS, _LIMIT_STEPS, _SEARCHED_STEPS = (1_500, 40_000), (600_000, 600_000), (1_500, 200_000)


@dataclass(frozen=True)
class Searched:
    """A problem's inputs with those that the search found."""

    inputs: DrawnInputs
    exposed: Mapping[int, frozenset[object]]
    """The mutants that each small input exposes, by its index."""
    layout: Part
    limits: Sequence[PartLimit]


def search_from(inputs: DrawnInputs, seed: int) -> Search:
    """Return a search that starts from a problem's valid examples and drawn inputs."""
    entry, validator = entry_for(inputs.problem), validator_for(inputs.problem)
    examples = [case.arguments for case in inputs.suite.cases if not validator.broken(case.arguments)]
    known = [*examples, *inputs.small]
    layout = layout_of(inputs.suite, known, entry.free_text if isinstance(entry, TableEntry) else ())
    return Search(layout, validator, known, seed)


def with_search(judge: Judge, inputs: DrawnInputs, programs: Sequence[str]) -> Searched:
    """Search for more inputs, and try the mutants of some Python solutions on all. Raises NotBuilt.

    Inputs that the first of those solutions finds dear are left out, but for the few that its limits need.
    """
    search = search_from(inputs, inputs.problem.frontend_id)
    if inputs.suite.signature is None:
        return Searched(_with(inputs, [], changed_inputs(search, _CHANGED_TABLES)), {}, search.layout, ())
    limits = limits_of(search)
    crossed = [each for each in crossed_limits(search, limits) if search.take(each) or each in inputs.small]
    inputs = replace(inputs, small=tuple(each for each in inputs.small if each not in crossed))
    changed = changed_inputs(search, _CHANGED)
    found = search.rng.shuffled([*changed, *tiny_inputs(search, changed, _TINY)])
    exposed: defaultdict[str, set[object]] = defaultdict(set)
    for number, code in enumerate(programs):
        groups = (
            InputGroup(inputs.small, *_DRAWN_STEPS),
            InputGroup(crossed, *_LIMIT_STEPS),
            InputGroup(found, *_SEARCHED_STEPS),
        )
        tried = try_mutants(judge, inputs.suite, code, groups if number == 0 else _only_cheap(groups), Thoroughness())
        every = [*inputs.small, *crossed, *found]
        for mutant, places in tried.exposing.items():
            for place in places:
                exposed[as_json(every[place])].add((number, mutant))
        if number == 0 and tried.steps:
            is_cheap = [each is not None for each in tried.steps[len(inputs.small) :]]
            found = list(compress(found, is_cheap[len(crossed) :]))
            crossed = _affordable(crossed, is_cheap, limits, search.layout)
    inputs = _with(inputs, crossed, found)
    by_index = {
        at: frozenset(exposed[text]) for at, each in enumerate(inputs.small) if (text := as_json(each)) in exposed
    }
    return Searched(inputs, by_index, search.layout, limits)


def _only_cheap(groups: Sequence[InputGroup]) -> list[InputGroup]:
    return [each._replace(most_each=min(each.most_each, Thoroughness().mutant_steps)) for each in groups]


def _affordable(
    crossed: Sequence[Arguments], is_cheap: Sequence[bool], limits: Sequence[PartLimit], layout: Part
) -> list[Arguments]:
    """A dear input stays if it is the first to reach some limit."""
    kept = list(compress(crossed, is_cheap))
    for limit in limits:
        if not any(limit.is_reached(layout, each) for each in kept):
            kept += [each for each in crossed if limit.is_reached(layout, each)][:1]
    return kept


def _with(inputs: DrawnInputs, crossed: Sequence[Arguments], found: Sequence[Arguments]) -> DrawnInputs:
    first, last = len(inputs.small), len(inputs.small) + len(crossed)
    more = [each for group in (crossed, found) for each in sorted(group, key=lambda each: likely_cost(as_json(each)))]
    return replace(
        inputs, small=(*inputs.small, *more), limits=range(first, last), searched=range(last, first + len(more))
    )
