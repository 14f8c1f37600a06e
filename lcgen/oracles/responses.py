"""Asks one built solution for its answers to inputs that have no expected value yet. Compares nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from lcgen.cases.suites import Suite
from lcgen.judge.builder import NotBuilt
from lcgen.judge.judge import Judge
from lcgen.judge.messages import shortened
from lcgen.judge.program import Execution, Program
from lcgen.judge.speed import seconds_for
from lcgen.problems.signature import Case, Value
from lcgen.verdicts import Judgement, Reason, Usage, Verdict

Arguments: TypeAlias = Mapping[int, tuple[Value, ...]]
"""Generated inputs, by their index."""

# A crash ends a run, and the inputs behind it need another.
_MOST_RUNS = 12
_SAID_LENGTH = 100


@dataclass
class Outcomes:
    """What a solution did with some inputs, by their index. It never reached those that are in neither."""

    answers: dict[int, Value] = field(default_factory=dict)
    stops: dict[int, Judgement] = field(default_factory=dict)
    abandoned: set[int] = field(default_factory=set)
    """Those that it was not asked about, as it had crashed too often."""

    def add(self, other: "Outcomes") -> None:
        """Take in what it did with further inputs."""
        self.answers |= other.answers
        self.stops |= other.stops
        self.abandoned |= other.abandoned

    @property
    def timed_out(self) -> bool:
        """Whether it ran out of time."""
        return any(stop.reason is Reason.TIME_LIMIT for stop in self.stops.values())

    def said(self, suite: Suite, index: int) -> str:
        """Return, briefly, its answer to an input or why it gave none."""
        if index in self.answers:
            return shortened(suite.show(self.answers[index]), _SAID_LENGTH)
        return (
            shortened(self.stops[index].detail.splitlines()[-1], _SAID_LENGTH) if index in self.stops else "no answer"
        )

    def crashed_on(self, index: int) -> bool:
        """Whether this input made it crash."""
        return index in self.stops and self.stops[index].reason is not Reason.TIME_LIMIT

    def fails(self, suite: Suite, index: int, case: Case) -> bool:
        """Whether it gave a wrong answer to a case, or crashed on it."""
        return not suite.rule.accepts(case, self.answers[index]) if index in self.answers else self.crashed_on(index)

    def is_stopped_by(self, index: int) -> bool:
        """Whether it crashed on this input, or had run out of time by then."""
        return index in self.stops or (self.timed_out and max(self.stops) < index)


@dataclass(frozen=True)
class Responses:
    """One solution's work on a problem's generated inputs."""

    small: Outcomes
    large: Outcomes
    usage: Usage | None
    """None unless it answered all the large ones."""


def collect(
    judge: Judge, language: str, program: Program, small: Arguments, large: Arguments, share: float = 1
) -> Responses:
    """Run the small inputs, then the large ones, each in a `share` of the language's time. Raises NotBuilt.

    Call it within `Judge.build`.
    """
    start_up = judge.start_up(language)
    seconds = start_up.cpu_seconds + seconds_for(language) * share
    on_small, _ = answers_to(program, small, seconds)
    on_large, execution = answers_to(program, {} if on_small.timed_out else large, seconds)
    usage = execution.usage_beyond(start_up) if execution and not on_large.stops else None
    return Responses(on_small, on_large, usage)


def answers_to(
    program: Program, inputs: Arguments, seconds: float, most_runs: int = _MOST_RUNS
) -> tuple[Outcomes, Execution | None]:
    """Run the inputs in their order, going on after a crash. Also returns the last run, if it ended well."""
    outcomes, waiting, run = Outcomes(), list(inputs), None
    for _ in range(most_runs):
        if not waiting or outcomes.timed_out:
            break
        run = program.run([Case(inputs[index], None) for index in waiting], seconds)
        if run.stop and run.stop.verdict is Verdict.UNCHECKED:
            raise NotBuilt(run.stop)
        # A limit that was passed during the last case may be noticed only after its answer.
        answered = min(len(run.answers), len(waiting) - 1) if run.stop else len(waiting)
        outcomes.answers |= zip(waiting[:answered], run.answers, strict=False)
        if run.stop:
            outcomes.stops[waiting[answered]] = run.stop
        waiting = waiting[answered + 1 :]
    outcomes.abandoned = set() if outcomes.timed_out else set(waiting)
    return outcomes, run if run and not run.stop else None
