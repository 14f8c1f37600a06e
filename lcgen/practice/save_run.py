"""Holds one save to the test set, and tells what is known as early as it can. Which save counts is the coach's job."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from lcgen.cases.testset import SourcedCase, TestSet
from lcgen.judge.judge import Judge
from lcgen.judge.messages import case_lines
from lcgen.judge.printed import failing_small, is_late, runs_alone
from lcgen.judge.runner import TestResult
from lcgen.practice.case_parts import case_parts, input_in_brief
from lcgen.practice.outcome import Outcome, printed_parts
from lcgen.practice.parts import PartKind, ShownPart, note
from lcgen.verdicts import Verdict

# Nearly all right code answers the small cases together in far less. Other code runs again, with its due.
_PATIENCE_SECONDS = 0.6
_MOST_EXAMPLES = 3
_STUCK = "It has not answered this small input yet. It runs on until its time is up, or you save again."


@dataclass(frozen=True)
class SaveRun:
    """`show` is given each note and outcome on the way."""

    judge: Judge
    test_set: TestSet
    language: str
    code: str
    show: Callable[[Outcome | str], None]

    def outcome(self) -> Outcome:
        """Run the code, and return how it did."""
        # A database's start-up takes longer than any patience, and a query has no loop.
        result = self._test(_PATIENCE_SECONDS if self.test_set.suite.signature else None)
        if self.test_set.suite.signature and is_late(result.outcome) and self._small(result):
            self._show_if_stuck(result)
            result = self._test(None)
        outcome = self._without_prints(result)
        if not result.printed:
            return outcome
        self.show(outcome)  # Telling its printed lines apart takes more runs.
        return replace(outcome, prints=tuple(self._prints(result)))

    def _test(self, small_seconds: float | None) -> TestResult:
        def before_large(right: int) -> None:
            self.show(f"{right} cases right. Running the large ones...")

        return self.judge.test(self.test_set, self.language, self.code, before_large, small_seconds)

    def _small(self, result: TestResult) -> SourcedCase | None:
        return failing_small(self.test_set, result.outcome)

    def _show_if_stuck(self, result: TestResult) -> None:
        """The time may have gone on the cases before, so the one at which it ran out is tried alone."""
        suite, failing = self.test_set.suite, self._small(result)
        assert failing
        for run in runs_alone(self.judge, suite, self.language, self.code, [failing.case], briefly=True):
            if run.stop:
                parts = (note(_STUCK), *case_parts(suite, failing.case, {"Expected": failing.case.expected}))
                prints = printed_parts(run.printed)
                self.show(replace(self._without_prints(result), failure=parts, prints=prints, is_stuck=True))

    def _without_prints(self, result: TestResult) -> Outcome:
        test_set, judgement, shown = self.test_set, result.outcome, result.outcome.case
        if judgement.verdict is Verdict.FAILED:  # Code that does not build has none of them right.
            sources = test_set.sources
            judgement = judgement.model_copy(update={"cases_total": sum(sources.values()), "sources": sources})
        if not shown:
            return Outcome(self.code, judgement)
        small = self._small(result)
        failing = small or next(each for each in test_set.large if each.id == shown.id)
        said = judgement.detail.removeprefix(case_lines(shown)).removesuffix(failing.support).strip()
        answers = {"Expected": failing.case.expected} | ({} if shown.actual is None else {"Actual": result.answer})
        case = case_parts(test_set.suite, failing.case, answers)
        parts = [ShownPart(PartKind.ERROR, said), *case] if shown.actual is None else [*case, note(said)]
        failure = (each for each in (*parts, ShownPart(PartKind.ASIDE, failing.support)) if each.text or each.drawings)
        return Outcome(self.code, judgement, tuple(failure), test_set.suite.show_input(small.case) if small else "")

    def _prints(self, result: TestResult) -> Iterator[ShownPart]:
        """Those for the case that is shown, if it is small; else those for the first examples."""
        suite, failing = self.test_set.suite, self._small(result)
        cases = [failing.case] if failing else suite.cases[:_MOST_EXAMPLES]
        runs = runs_alone(self.judge, suite, self.language, self.code, cases, briefly=is_late(result.outcome))
        for number, (case, run) in enumerate(zip(cases, runs, strict=False), 1):
            where = "this input" if failing else f"example {number} ({input_in_brief(suite, case)})"
            yield from printed_parts(run.printed, where)
        if not failing and not any(run.printed for run in runs):
            yield from printed_parts(result.printed, "other cases than the examples")
