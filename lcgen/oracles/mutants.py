"""Has the sandbox try a Python solution's mutants, and says which inputs expose each. Keeps no case itself.

A mutant has one small slip, from `slips`. `trial` runs them all in one process.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lcgen.cases.kit.draw import Arguments
from lcgen.cases.suites import Suite
from lcgen.cases.suites.calls import FunctionSuite
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.languages import LANGUAGES
from lcgen.languages.job import Job
from lcgen.problems.signature import Case, Kind, Method, Parameter, Signature, Type, Value
from lcgen.verdicts import Verdict

LANGUAGE = "python3"

_STARTER = "class Solution:\n    def tried(self, number):\n"
_METHOD = Method("tried", (Parameter("number", Type(Kind.INT)),), Type(Kind.OTHER))
_STEPS = -1
_FRAME = """\
_names, _slips, _trial = dict(globals()), {{}}, {{}}
exec({slips!r}, _slips)
exec({trial!r}, _trial)
_tried = _trial["Trial"]({plan!r}, _names, _slips["slips_of"])
{starter}        return _tried.steps if number == {steps} else _tried.exposing(number)
"""
# A mutant can use up the memory or the time, and those behind it then need another process.
_MOST_RUNS = 3
# Where several answers are right, a mutant's other answer often is too.
_MORE_WHERE_ANSWERS_VARY = 8


class InputGroup(NamedTuple):
    """Inputs, and how many steps the solution may take for each and for all."""

    inputs: Sequence[Arguments]
    most_each: int
    most_in_all: int


@dataclass(frozen=True)
class Thoroughness:
    """How hard to try."""

    most_mutants: int = 100
    enough: int = 2
    """A mutant that so many inputs expose is run no further."""
    most_runs: int = 24_000
    """Of all mutants together."""
    fewest_runs: int = 300
    """Each mutant gets these, whatever the others have used."""
    mutant_steps: int = 1_500
    """Mutants are run only on inputs that take the solution so many steps at most."""
    free_steps: int = 60
    seconds: float = 4


@dataclass(frozen=True)
class Tried:
    """Inputs are known by their place among those of all groups."""

    steps: Sequence[int | None] = ()
    """What each input takes, or None if that is more than its group allows. Empty if the code could not be run."""
    exposing: dict[int, list[int]] = field(default_factory=dict)
    """For each mutant by its number, the first inputs on which it crashes, never ends or gives a wrong answer."""


def try_mutants(
    judge: Judge,
    suite: Suite,
    code: str,
    groups: Sequence[InputGroup],
    thoroughness: Thoroughness,
    numbers: Sequence[int] | None = None,
) -> Tried:
    """Run Python code, and then its mutants or those of `numbers`. Raises NotBuilt if the machine is at fault."""
    inputs = [each for group in groups for each in group.inputs]
    starter = suite.starters[LANGUAGE]
    job = Job(
        code, starter, LANGUAGES[LANGUAGE].entry_points(starter), suite.signature, suite.reports_argument, suite.adapter
    )
    plan = asdict(thoroughness) | {
        "enough": thoroughness.enough * (1 if suite.rule.name == "exact" else _MORE_WHERE_ANSWERS_VARY),
        "code": code,
        "job": job.as_json(),
        "lines": [suite.line(Case(each, None)) for each in inputs],
        "groups": [(len(each.inputs), each.most_each, each.most_in_all) for each in groups],
    }
    source = _FRAME.format(slips=_source("slips"), trial=_source("trial"), plan=plan, starter=_STARTER, steps=_STEPS)
    answers = _answers(
        judge,
        suite,
        source,
        [_STEPS, *(range(thoroughness.most_mutants) if numbers is None else numbers)],
        thoroughness,
    )
    steps = answers.pop(_STEPS, ())
    exposing = {
        number: [place for place, right, got in found if not _is_right_too(suite, inputs[place], right, got)]
        for number, found in answers.items()
        if found is not None
    }
    return Tried(steps, exposing)


def _answers(
    judge: Judge, suite: Suite, source: str, waiting: list[int], thoroughness: Thoroughness
) -> dict[int, Value]:
    frame = FunctionSuite(starters={LANGUAGE: _STARTER}, signature=Signature((_METHOD,)), cases=(), rule=suite.rule)
    answers: dict[int, Value] = {}
    with judge.build(frame, LANGUAGE, source) as program:
        for _ in range(_MOST_RUNS):
            run = program.run([Case((number,), None) for number in waiting], thoroughness.seconds)
            if run.stop and run.stop.verdict is Verdict.UNCHECKED:
                raise NotBuilt(run.stop)
            answers |= zip(waiting, run.answers, strict=False)
            waiting = waiting[len(run.answers) + 1 :]
            if not waiting or _STEPS not in answers:
                break
    return answers


def _is_right_too(suite: Suite, arguments: Arguments, right: Value, got: Value) -> bool:
    """`got` is a word, and no result line, if the mutant gave no answer."""
    if isinstance(got, str):
        return False
    case = Case(arguments, None)
    try:
        return suite.rule.accepts(Case(arguments, suite.answer(case, right)), suite.answer(case, got))
    except (ValueError, LookupError, TypeError):
        return False


@cache
def _source(module: str) -> str:
    return Path(__file__).with_name(f"{module}.py").read_text("utf-8")
