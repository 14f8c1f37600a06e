"""A built solution: runs it on cases and weighs its answers. Building it is the builder's job."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lcgen.cases.identity import case_id
from lcgen.cases.kit.comparisons import LongAnswer
from lcgen.cases.suites.suite import Suite
from lcgen.judge.confinement import View
from lcgen.judge.messages import VALUE_LENGTH, case_lines, run_failure, shortened
from lcgen.judge.process import JudgeFault, Limits, ProcessEnd
from lcgen.judge.sandbox import Sandbox
from lcgen.judge.speed import rounded
from lcgen.languages.toolchain import Command, Toolchain
from lcgen.problems.signature import Case, Value
from lcgen.verdicts import FailingCase, Judgement, Reason, Usage, Verdict

_DECODER = json.JSONDecoder(strict=False)


@dataclass(frozen=True)
class Execution:
    """One process's work on a list of cases."""

    answers: tuple[Value, ...]
    """In the order of the cases, as far as it got."""
    stop: Judgement | None
    """Why it got no further, or the limit that it passed on the way."""
    cpu_seconds: float
    """With the start-up of the runtime and the sandbox, which a run on no cases measures."""
    peak_bytes: int
    printed: str
    case_seconds: tuple[float, ...] = ()
    """The CPU time of the solution's own calls, for each answer. Empty unless the driver gave them all."""

    def usage_beyond(self, start_up: "Execution") -> Usage:
        """Return the time of its calls, or else of its process, and its memory, less what a runtime needs to start."""
        seconds = sum(self.case_seconds) if self.case_seconds else max(0, self.cpu_seconds - start_up.cpu_seconds)
        return Usage(cpu_seconds=rounded(seconds), peak_bytes=max(0, self.peak_bytes - start_up.peak_bytes))


@dataclass(frozen=True)
class Program:
    """A solution that can be run any number of times, as long as its builder's block lasts."""

    suite: Suite
    toolchain: Toolchain
    sandbox: Sandbox
    command: Command | None
    """None if there is nothing to run."""
    view: View
    limits: Limits
    callable: bool
    """False if this language's driver cannot call this problem's code."""
    report: Callable[[Judgement], None]
    """Is told of each failure, which may be the machine's doing. Raises JudgeFault."""

    def run(self, cases: Sequence[Case], cpu_seconds: float | None = None) -> Execution:
        """Run all the cases in one process, as LeetCode does. With a limit, they are timed. Raises JudgeFault."""
        if self.command is None:
            return Execution((), None, 0, 0, "")
        cases = cases if self.callable else ()
        limits = replace(self.limits, cpu_seconds=cpu_seconds) if cpu_seconds else self.limits
        with self.sandbox.folder() as folder:
            requests, results = folder / "cases.jsonl", folder / "results.jsonl"
            self.write_cases(cases, requests)
            ending = self.sandbox.run(*self.invocation([requests], results, is_timed=bool(cpu_seconds)), limits)
            return self.execution(cases, results.read_bytes(), ending, limits)

    def write_cases(self, cases: Sequence[Case], path: Path) -> None:
        """Write them as the driver reads them."""
        with path.open("w", encoding="utf-8") as file:
            file.writelines(part for case in cases for part in (self.suite.line(case), "\n"))

    def invocation(self, requests: Sequence[Path], results: Path, *, is_timed: bool) -> tuple[Command, View]:
        """Return the command that answers the cases in some files, and what it sees. Makes `results` empty."""
        assert self.command
        results.touch()
        env = {**self.command.env, "LCGEN_CASES": "\n".join(map(str, requests)), "LCGEN_RESULTS": results}
        return (
            replace(self.command, env={**env, "LCGEN_TIMED": "1"} if is_timed else env),
            replace(self.view, readable=(*self.view.readable, *requests), writable=(results,)),
        )

    def execution(self, cases: Sequence[Case], results: bytes, ending: ProcessEnd, limits: Limits) -> Execution:
        """Return what came of cases, given the driver's results and how it ended. Raises JudgeFault."""
        # The last piece has no line end: it is empty, or was cut off by a crash.
        lines = results.split(b"\n")[:-1]
        parts = [_without_time(line) for line in lines[: len(cases)]]
        answers = tuple(self._answer(case, text) for case, (text, _) in zip(cases, parts, strict=False))
        times = tuple(seconds for _, seconds in parts if seconds is not None)
        # A crash on the way out, after the last answer, is one that LeetCode would not see either.
        finished = len(answers) == len(cases) and not ending.exceeded and (bool(cases) or ending.succeeded)
        tidy = replace(ending, stderr=ending.stderr.replace(f"{self.view.folder}/", ""))
        stop = None if finished else run_failure(tidy, self.toolchain, limits)
        if stop:
            self.report(stop)
        return Execution(
            answers,
            stop,
            ending.cpu_seconds,
            ending.peak_bytes,
            ending.stdout,
            times if len(times) == len(answers) else (),
        )

    def check(self, cases: Sequence[Case], cpu_seconds: float | None = None) -> Judgement:
        """Run the cases and judge the answers. With none to run, good code is `compiled`. Raises JudgeFault."""
        return self.assess(cases, self.run(cases, cpu_seconds))

    def assess(self, cases: Sequence[Case], run: Execution) -> Judgement:
        """Judge a run on these cases."""
        if run.stop and (run.stop.reason is Reason.COMPILE_ERROR or run.stop.verdict is Verdict.UNCHECKED):
            return run.stop
        if not cases or not self.callable:
            detail = "It builds, but the problem has no case that can be run and decided in this language."
            return Judgement(verdict=Verdict.COMPILED, reason=Reason.NO_CASES, detail=detail)
        answered = list(zip(cases, run.answers, strict=False))
        right = [self.suite.rule.accepts(case, answer) for case, answer in answered]
        counts = {"cases_passed": sum(right), "cases_total": len(cases)}
        if not all(right):
            judgement = wrong_answer(self.suite, *answered[right.index(False)])
            self.report(judgement)
        elif run.stop:
            judgement = stopped_at(self.suite, cases[min(len(answered), len(cases) - 1)], run.stop)
        else:
            return Judgement(verdict=Verdict.PASSED).model_copy(update=counts)
        right += [False] * (len(cases) - len(right))
        missed = (case for case, is_right in zip(cases, right, strict=True) if not is_right)
        evidence = {
            "marks": "".join("+" if is_right else "-" for is_right in right),
            "misses_example": any(case is example for case in missed for example in self.suite.cases),
        }
        return judgement.model_copy(update=counts | evidence)

    def _answer(self, case: Case, line: bytes) -> Value:
        try:
            return self.suite.answer(case, _DECODER.decode(line.decode(errors="replace")))
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise JudgeFault(f"The driver's result cannot be read ({error}): {line[:200]!r}") from error


def wrong_answer(suite: Suite, case: Case, answer: Value) -> Judgement:
    """Return the judgement that shows a wrong answer beside its input and the expected value."""
    shown = _shown(suite, case, shortened(suite.show(answer), VALUE_LENGTH))
    hint = "" if isinstance(case.expected, LongAnswer) else shortened(suite.hint(case, answer), VALUE_LENGTH)
    detail = f"{case_lines(shown)}\n{hint}".rstrip()
    return Judgement(verdict=Verdict.FAILED, reason=Reason.WRONG_ANSWER, detail=detail, case=shown)


def stopped_at(suite: Suite, case: Case, stop: Judgement) -> Judgement:
    """Return `Execution.stop` with the case that the program was working on."""
    shown = _shown(suite, case, None)
    detail = f"{case_lines(shown)}\n{stop.detail}"
    return stop.model_copy(update={"detail": detail, "case": shown})


def _without_time(line: bytes) -> tuple[bytes, float | None]:
    text, _, nanoseconds = line.rpartition(b" ")
    return (text, int(nanoseconds) / 1e9) if nanoseconds.isdigit() else (line, None)


def _shown(suite: Suite, case: Case, actual: str | None) -> FailingCase:
    return FailingCase(
        input=shortened(suite.show_input(case), VALUE_LENGTH),
        expected=shortened(suite.show(case.expected), VALUE_LENGTH),
        actual=actual,
        id=case_id(case.arguments),
    )
