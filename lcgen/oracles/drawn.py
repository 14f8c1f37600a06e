"""The generated inputs that solutions are asked about, and asking one of them. What counts as agreement is not here."""

import contextlib
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Self

from lcgen.cases.candidates import candidates_for, follow
from lcgen.cases.identity import as_json
from lcgen.cases.reader.facts import NotUnderstood
from lcgen.cases.reader.recipes import Recipe
from lcgen.cases.suites import Suite, suite_for
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.judge.speed import noise_of
from lcgen.oracles.responses import Responses, collect
from lcgen.problems.problem import Problem
from lcgen.problems.signature import Signature, Value
from lcgen.verdicts import NOT_JUDGED, Verdict

_HEAVY_CHARACTERS = 50_000
# How many large inputs may have more than so many characters. Every language must parse and solve each.
_MOST_LONGER_THAN = {_HEAVY_CHARACTERS: 4, 2_000: 7}


@dataclass(frozen=True)
class DrawnInputs:
    """A problem's candidates, each kind in the order in which it is run. An input that takes too long ends a run."""

    problem: Problem
    suite: Suite
    small: tuple[tuple[Value, ...], ...]
    large: tuple[tuple[Value, ...], ...]
    recipes: tuple[Recipe, ...]
    """One for each of `large`."""

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """Draw them. Raises NotUnderstood."""
        suite = suite_for(problem)
        if not suite.cases:
            raise NotUnderstood("it has no example that can be decided, to put solutions to the test first")
        candidates, examples = candidates_for(problem), {as_json(case.arguments) for case in suite.cases}
        small = {as_json(each): each for each in candidates.small}
        large = _large(candidates.large, suite.signature, small.keys() | examples) if suite.signature else []
        return cls(
            problem,
            suite,
            tuple(small[text] for text in sorted(small, key=_likely_cost) if text not in examples),
            tuple(arguments for _, arguments in large),
            tuple(recipe for recipe, _ in large),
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
                small, large = dict(enumerate(self.small)), dict(enumerate(self.large))
                responses = collect(judge, language, program, small, large, share)
                set_up = first_run.cpu_seconds - judge.start_up(language).cpu_seconds
                responses = replace(responses, set_up_seconds=set_up if set_up > noise_of(language) else 0)
        except NotBuilt as stop:
            if stop.judgement.is_fault:
                raise
        if judge.closed:  # Closing kills programs, which looks like a crash.
            raise NotBuilt(NOT_JUDGED)
        return responses


def _large(
    recipes: Iterable[Recipe], signature: Signature, taken: Collection[str]
) -> list[tuple[Recipe, tuple[Value, ...]]]:
    """Draw as many as are affordable. Light ones go first, by size, and heavy ones stay in the order of worth."""
    drawn: dict[str, tuple[Recipe, tuple[Value, ...]]] = {}
    for recipe in recipes:
        if any(sum(len(text) > length for text in drawn) == most for length, most in _MOST_LONGER_THAN.items()):
            break
        with contextlib.suppress(NotUnderstood):  # Not every shape fits the constraints.
            arguments = follow(recipe, signature)
            if (text := as_json(arguments)) not in taken:
                drawn.setdefault(text, (recipe, arguments))
    return [drawn[text] for text in sorted(drawn, key=lambda text: min(len(text), _HEAVY_CHARACTERS))]


def _likely_cost(text: str) -> tuple[bool, int]:
    """Inputs with big numbers come last."""
    return bool(re.search(r"\d{4}", text)), len(text)
