"""The generated inputs that solutions are asked about, and asking one of them. What counts as agreement is not here."""

import contextlib
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Self

from lcgen.cases.by_id import entry_for
from lcgen.cases.candidates import candidates_for, follow, has_top_values
from lcgen.cases.identity import as_json, case_id, size_of
from lcgen.cases.kit.draw import Arguments
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.reader.recipes import Recipe
from lcgen.cases.search.edits import edited, grid_edits, lopsided_edits, pattern_edits, window_edits
from lcgen.cases.suites import Suite, suite_for
from lcgen.cases.suites.calls import FunctionSuite
from lcgen.cases.validity import Validator, validator_for
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.judge.speed import seconds_for
from lcgen.oracles.responses import Responses, answers_to, collect
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Case, Signature
from lcgen.verdicts import NOT_JUDGED, Verdict

_HEAVY_CHARACTERS = 50_000
# How many large inputs may have more than so many characters. Every language must parse and solve each.
_MOST_LONGER_THAN = {_HEAVY_CHARACTERS: 4, 2_000: 7}
_MOST_OF_A_KIND = 2
_SHARE_OF_FULL_SIZE = 0.4
# Of the time that the drawn inputs get.
_LIMITS_SHARE, _SEARCHED_SHARE = 0.5, 0.15
_SHOWN_LENGTH = 300


@dataclass(frozen=True)
class DrawnInputs:
    """A problem's candidates, each kind in the order in which it is run. An input that takes too long ends a run."""

    problem: Problem
    suite: Suite
    small: tuple[Arguments, ...]
    large: tuple[Arguments, ...]
    recipes: tuple[Recipe, ...]
    """One for each of `large`."""
    limits: range = range(0)
    searched: range = range(0)
    """The indices of `small` that `searching` added: crossed limits, and then all others. Each kind has its own run."""
    invalid: tuple[str, ...] = ()
    """What was drawn and then refused by the problem's validator, in words."""

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """Draw them, and check each. Raises NotUnderstood."""
        suite = suite_for(problem)
        if not suite.cases:
            raise NotUnderstood("it has no example that can be decided, to put solutions to the test first")
        candidates, examples = candidates_for(problem), {as_json(case.arguments) for case in suite.cases}
        validator, invalid = validator_for(problem), dict[str, str]()

        def admits(arguments: Arguments) -> bool:
            if promise := validator.broken(arguments):
                invalid.setdefault(promise, suite.show_input(Case(arguments, None))[:_SHOWN_LENGTH])
            return not promise

        small = {as_json(each): each for each in candidates.small if admits(each)}
        large = _large(candidates.large, suite.signature, small.keys() | examples) if suite.signature else []
        large = [(recipe, arguments) for recipe, arguments in large if admits(arguments)]
        large += _edited(large, suite, validator)
        hardest = _large(entry_for(problem).hardest_recipes, suite.signature, ()) if suite.signature else []
        large += [(recipe, arguments) for recipe, arguments in hardest if admits(arguments)]
        return cls(
            problem,
            suite,
            tuple(small[text] for text in sorted(small, key=likely_cost) if text not in examples),
            tuple(arguments for _, arguments in large),
            tuple(recipe for recipe, _ in large),
            invalid=tuple(
                f"a drawn input breaks the promise that {promise}: {shown}" for promise, shown in invalid.items()
            ),
        )

    @property
    def drawn(self) -> range:
        """The indices of `small` that were drawn."""
        return range(len(self.small) - len(self.limits) - len(self.searched))

    @cached_property
    def large_ids(self) -> tuple[str, ...]:
        """The `case_id` of each of `large`."""
        return tuple(map(case_id, self.large))

    @cached_property
    def of_full_size(self) -> dict[str, int]:
        """The place of each large input that is about as large as the largest, by its id. None if a small one is."""
        sizes = list(map(size_of, self.large))
        least = _SHARE_OF_FULL_SIZE * max(sizes, default=0)
        if any(size_of(each) >= least for each in self.small):
            return {}
        return {self.large_ids[place]: place for place, size in enumerate(sizes) if size >= least}

    def with_large(self, places: Sequence[int]) -> Self:
        """Return them with only these of the large ones."""
        return replace(
            self, large=tuple(self.large[at] for at in places), recipes=tuple(self.recipes[at] for at in places)
        )

    def ask(self, judge: Judge, language: str, code: str, share: float = 1) -> Responses | None:
        """Return a solution's responses, or None if it does not pass the examples.

        Raises NotBuilt on trouble of the judge's own, after which nothing may be concluded.
        """
        responses = None
        try:
            with judge.build(self.suite, language, code) as program:
                first_run = program.run(self.suite.cases)
                if (examples := program.assess(self.suite.cases, first_run)).verdict is not Verdict.PASSED:
                    raise NotBuilt(examples)
                small, large = {at: self.small[at] for at in self.drawn}, dict(enumerate(self.large))
                responses = collect(judge, language, program, small, large, share)
                for indices, part in ((self.limits, _LIMITS_SHARE), (self.searched, _SEARCHED_SHARE)):
                    seconds = judge.start_up(language).cpu_seconds + seconds_for(language) * share * (
                        part if self.suite.signature else 1
                    )
                    responses.small.add(answers_to(program, {at: self.small[at] for at in indices}, seconds)[0])
        except NotBuilt as stop:
            if stop.judgement.is_fault:
                raise
        if judge.closed:  # Closing kills programs, which looks like a crash.
            raise NotBuilt(NOT_JUDGED)
        return responses


def _large(recipes: Iterable[Recipe], signature: Signature, taken: Collection[str]) -> list[tuple[Recipe, Arguments]]:
    """Draw as many as are affordable. Light ones go first, by size, and heavy ones stay in the order of worth."""
    drawn: dict[str, tuple[Recipe, Arguments]] = {}
    for recipe in recipes:
        if any(sum(len(text) > length for text in drawn) == most for length, most in _MOST_LONGER_THAN.items()):
            break
        with contextlib.suppress(NotUnderstood):  # Not every shape fits the constraints.
            arguments = follow(recipe, signature)
            if (text := as_json(arguments)) not in taken:
                drawn.setdefault(text, (recipe, arguments))
    return [drawn[text] for text in sorted(drawn, key=lambda text: min(len(text), _HEAVY_CHARACTERS))]


def _edited(
    large: Sequence[tuple[Recipe, Arguments]], suite: Suite, validator: Validator
) -> list[tuple[Recipe, Arguments]]:
    """They come last, so that one which takes too long costs no other."""
    if not isinstance(suite, FunctionSuite):
        return []

    def admits(arguments: Arguments) -> bool:
        return not validator.broken(arguments)

    tops = [(recipe, each) for recipe, each in large if has_top_values(recipe)][:1]
    windows = [(*top, edits) for top in tops for edits in window_edits(suite.method.parameters, top[1], admits)]
    lopsided = ((*top, edits) for top in tops for edits in lopsided_edits(top[1], admits))
    grids = ((recipe, each, edits) for recipe, each in large for edits in grid_edits(each, admits))
    patterns = ((recipe, each, edits) for recipe, each in large for edits in pattern_edits(each, admits))
    found: list[tuple[Recipe, Arguments]] = []
    for recipe, base, edits in (
        *reversed(windows),
        *islice(grids, _MOST_OF_A_KIND),
        *islice(lopsided, _MOST_OF_A_KIND),
        *islice(patterns, 1),
    ):
        if all((arguments := edited(base, edits)) != each for _, each in (*large, *found)):
            found.append(({"base": recipe, "edits": edits}, arguments))
    return found


def likely_cost(text: str) -> tuple[bool, int]:
    """Return a sort key for an input's JSON. Inputs with big numbers come last."""
    return bool(re.search(r"\d{4}", text)), len(text)
