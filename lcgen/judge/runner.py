"""The one runner: holds a built solution to a test set. Building it, and putting the set together, happen elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import median

from lcgen.cases.testset import Call, SourcedCase, TestSet, cases_of
from lcgen.judge.baselines import TimedCase, Timing, compare
from lcgen.judge.growth import Stopwatch, is_cheap
from lcgen.judge.program import Execution, Program
from lcgen.judge.speed import fixed_work, limit_for, recent_work, rounded, slowdown
from lcgen.problems.signature import Value
from lcgen.verdicts import Judgement, Reason, Source, Usage, Verdict

# A machine that has slowed down by less since the limit was set is not what made a solution miss it.
_NOTABLE_SLOWDOWN = 1.25
_MOST_LOOKS = 3
_LEAK = (
    "It answers this input rightly when it is the only one, so state leaks from earlier calls. LeetCode also runs all "
    "cases in one process. Set up every global, static or class-level variable anew in each call or constructor, and "
    "initialise all memory."
)


@dataclass(frozen=True)
class TestResult:
    """How a solution did on a test set."""

    __test__ = False  # Not for test runners to collect.

    judgement: Judgement
    """On every case but those of a vote."""
    vote: Judgement | None = None
    """On those too. None if the set has none, or the solution did not get that far."""
    usage: Usage | None = None
    """None unless it answered the large cases rightly."""
    printed: str = ""
    answer: Value = None
    """The whole of the wrong answer that the outcome shows."""

    @property
    def outcome(self) -> Judgement:
        """The judgement to show. If it `is_slow`, the solution is right."""
        return self.vote or self.judgement


@dataclass(frozen=True)
class _LargeRun:
    """A group of large cases that was answered rightly, and the limit that it ran under."""

    group: Sequence[SourcedCase]
    limit: float
    execution: Execution


class Runner:
    """One solution's way through one test set.

    `start_up` gives what its runtime costs before it does any work. Large cases are drawn through `draw`.
    """

    def __init__(self, program: Program, language: str, start_up: Callable[[], Execution], draw: Call) -> None:
        self._program, self._language, self._start_up, self._draw = program, language, start_up, draw
        self._stopwatch = Stopwatch(program, language)
        self._right = 0
        self._large_runs: list[_LargeRun] = []
        self._printed = ""
        self._answer: Value = None

    def run(self, test_set: TestSet, before_large: Callable[[int], None]) -> TestResult:
        """Run the cases up to the first group that fails. Raises JudgeFault or NotBuilt.

        Cases that can fail a solution go before those that can only dispute it, and small ones before large ones.
        """
        sources = dict(test_set.sources)
        sources.pop(Source.VOTE, None)
        if not test_set.sources or not self._program.callable:
            return TestResult(self._program.check(()).model_copy(update={"sources": {}}))
        judgement = self._run_sources(test_set, [each for each in sources if each.is_certain], before_large)
        if judgement.verdict is Verdict.PASSED and Source.REFERENCE in sources:
            judgement = self._run_sources(test_set, [Source.REFERENCE], before_large)
        judgement, vote = self._counted(judgement, sources), None
        if judgement.verdict is Verdict.PASSED and Source.VOTE in test_set.sources:
            vote = self._counted(self._run_sources(test_set, [Source.VOTE], before_large), test_set.sources)
        outcome = vote or judgement
        if outcome.verdict is Verdict.PASSED and self._large_runs:
            outcome = self._timed(outcome, test_set)
        judgement, vote = (judgement, outcome) if vote else (outcome, None)
        return TestResult(judgement, vote, outcome.usage, self._printed, self._answer)

    def _timed(self, passed: Judgement, test_set: TestSet) -> Judgement:
        """Add the usage, and dispute a solution whose times show a worse algorithm."""
        timing = self._settled_timing(test_set) if test_set.times.baselines else None
        usages = [run.execution.usage_beyond(self._start_up()) for run in self._large_runs]
        usage = Usage(
            cpu_seconds=rounded(sum(each.cpu_seconds for each in usages)),
            peak_bytes=max(each.peak_bytes for each in usages),
        )
        update: dict[str, object] = {"usage": timing.added_to(usage) if timing else usage}
        if timing and timing.is_slow:
            update |= {"verdict": Verdict.DISPUTED, "reason": Reason.SLOW, "detail": timing.complaint(test_set.suite)}
        return passed.model_copy(update=update)

    def _settled_timing(self, test_set: TestSet) -> Timing | None:
        """Measure on while noise could decide. Fixed work is noisy too, so each further run gets its own reading."""
        work = [recent_work()]
        for looks in range(_MOST_LOOKS + 1):
            timing = self._timing(test_set, median(work))
            if looks == _MOST_LOOKS or not timing or not timing.needs_close_look(looks):
                break
            self._stopwatch.look_closely(self._large_runs[0].limit)
            work.append(fixed_work())
        if not timing or not timing.needs_another_run:
            return timing
        work.append(fixed_work())
        self._large_runs = [self._quicker(run) for run in self._large_runs]
        return self._timing(test_set, median([*work, fixed_work()]))

    def _quicker(self, run: _LargeRun) -> _LargeRun:
        again = self._program.run(cases_of(run.group), run.limit)
        is_quicker = not again.stop and sum(again.case_seconds) < sum(run.execution.case_seconds)
        return replace(run, execution=again) if is_quicker else run

    def _timing(self, test_set: TestSet, work_seconds: float) -> Timing | None:
        timed = [
            TimedCase(*each)
            for run in self._large_runs
            for each in zip(run.group, run.execution.answers, run.execution.case_seconds, strict=False)
        ]
        return compare(timed, self._stopwatch.curve, test_set.times, self._language, work_seconds)

    def _run_sources(
        self, test_set: TestSet, sources: Sequence[Source], before_large: Callable[[int], None]
    ) -> Judgement:
        judgement = Judgement(verdict=Verdict.PASSED)
        if small := [each for each in test_set.small if each.source in sources]:
            judgement = self._checked(small, self._program.run(cases_of(small)), None)
        if judgement.verdict is Verdict.PASSED and sum(test_set.sources[each] for each in sources) > len(small):
            before_large(self._right)
            if large := [each for each in test_set.draw_large(self._draw) if each.source in sources]:
                judgement = self._run_large(large, test_set)
        return judgement

    def _run_large(self, group: Sequence[SourcedCase], test_set: TestSet) -> Judgement:
        pairs = test_set.draw_pairs(self._draw)
        run = partial(self._stopwatch.glance, group, pairs, repeat=is_cheap(group, test_set.times))
        execution = run(seconds := self._limit(recent_work()))
        is_late = execution.stop and execution.stop.reason is Reason.TIME_LIMIT
        if is_late and (longer := self._limit(fixed_work())) > _NOTABLE_SLOWDOWN * seconds:
            execution = run(seconds := longer)
        judgement = self._checked(group, execution, seconds)
        if judgement.verdict is Verdict.PASSED:
            self._large_runs.append(_LargeRun(group, seconds, execution))
        return judgement

    def _limit(self, work_seconds: float) -> float:
        """A crowded processor needs twice the CPU time for the same work, and that must not decide a verdict."""
        return round(self._start_up().cpu_seconds + limit_for(self._language) * slowdown(work_seconds), 1)

    def _checked(self, group: Sequence[SourcedCase], execution: Execution, seconds: float | None) -> Judgement:
        judgement = self._program.assess(cases_of(group), execution)
        self._right += judgement.cases_passed
        self._printed = self._printed or execution.printed
        if judgement.case is None:
            return judgement
        failing = next(each for each in group if each.id == judgement.case.id)
        self._answer = next((got for each, got in zip(group, execution.answers, strict=False) if each is failing), None)
        notes = [_LEAK] if failing is not group[0] and self._passes_alone(failing, judgement, seconds) else []
        return explained(judgement, failing, notes)

    def _passes_alone(self, failing: SourcedCase, judgement: Judgement, seconds: float | None) -> bool:
        # Time and memory add up over cases without any leak, and a query has no state.
        if judgement.reason in (Reason.TIME_LIMIT, Reason.MEMORY_LIMIT) or self._program.suite.signature is None:
            return False
        return self._program.check([failing.case], seconds).verdict is Verdict.PASSED

    def _counted(self, judgement: Judgement, sources: dict[Source, int]) -> Judgement:
        if judgement.reason is Reason.COMPILE_ERROR or judgement.verdict is Verdict.UNCHECKED:
            return judgement
        total = self._right if judgement.verdict is Verdict.PASSED else sum(sources.values())
        return judgement.model_copy(update={"cases_passed": self._right, "cases_total": total, "sources": sources})


def explained(failure: Judgement, failing: SourcedCase, notes: Sequence[str] = ()) -> Judgement:
    """Return a failure with the source of its case. It is only a dispute if that source can be wrong."""
    assert failure.case
    update: dict[str, object] = {
        "case": failure.case.model_copy(update={"source": failing.source}),
        "detail": "\n".join(filter(None, [failure.detail, *notes, failing.support])),
    }
    if not failing.source.is_certain:
        reason = Reason.SLOW if failure.reason is Reason.TIME_LIMIT else Reason.DISAGREES
        update |= {"verdict": Verdict.DISPUTED, "reason": reason}
    return failure.model_copy(update=update)
