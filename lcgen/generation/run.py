"""A run that has work, from its first difficulty to its summary. `opening` plans it, and reaches the model.

Who calls the units, and on which threads, is not decided here. That is Prefect's part, in `flows` and `tasks`.
"""

import dataclasses
import logging
from collections.abc import Iterator

from lcgen.errors import ExitStatus
from lcgen.generation import notices
from lcgen.generation.context import RunContext
from lcgen.generation.difficulty import DifficultyRun
from lcgen.generation.outlook import outlook
from lcgen.generation.pace import JudgeBacklogWatch
from lcgen.generation.plan import Plan, Planner, Work
from lcgen.generation.summary import Count, RunSummary
from lcgen.model.preflight import Readiness
from lcgen.problems.problem import Difficulty
from lcgen.progress import Share, counted

log = logging.getLogger(__name__)


class Run:
    """A run that has work to do and a model to do it with."""

    # Without a __dict__, Prefect takes this for an opaque value, and does not copy a dataset into its database.
    __slots__ = (
        "_context",
        "_fallback",
        "_first_planner",
        "_pace",
        "_parts",
        "_plan",
        "_planned",
        "_planner",
        "_summary",
        "cache",
        "stop",
    )

    def __init__(self, plan: Plan, planner: Planner, context: RunContext, fallback: Readiness | None) -> None:
        self.stop, self.cache = context.stop, context.cache
        self._plan, self._planner, self._context, self._fallback = plan, planner, context, fallback
        self._first_planner, self._planned = planner, len(plan.work)
        self._parts: list[DifficultyRun] = []
        self._summary = ""
        self._pace = JudgeBacklogWatch(context.hosts, context.judge.backlog, context.stop)
        self._pace.start()

    def announce(self) -> None:
        """Log what is to be done, and each thing that the user should know first."""
        plan, context, options = self._plan, self._context, self._context.options
        if plan.work:
            log.info("%s, with %s on %s", notices.size(plan), options.model, " ".join(context.hosts.urls))
        for line in notices.for_fallback(plan, options):
            log.info(line)
        log.info("Logging to %s", context.logs.failures_path.parent)
        of_models = dict.fromkeys([*context.readiness.warnings, *(self._fallback.warnings if self._fallback else ())])
        for warning in (*of_models, *notices.unjudged(plan, context.judge, options), *notices.damaged(plan, options)):
            log.warning(warning)

    def difficulties(self) -> Iterator[Difficulty]:
        """Yield those that have work, in order, until the run stops; then likewise for the fallback model."""
        tally = self._context.tally
        for name in _unit_names(self._plan.for_fallback):
            tally.mark(name, Count.LEFT)
        yield from self._with_work()
        if self._fallback is None or self.stop.cause:
            return
        self._context = dataclasses.replace(self._context, readiness=self._fallback, is_fallback=True)
        self._planner = self._planner.of_fallback(self._plan)
        self._plan = self._planner.plan(self.stop)
        self._planned += len(self._plan.work)
        for name in _unit_names(self._plan.work):
            tally.mark(name, *(tally.marks(name) - {Count.LEFT}))
        if self._plan.work:
            log.info("%s, with the fallback model %s", notices.size(self._plan), self._context.model)
        yield from self._with_work()

    def title(self, difficulty: Difficulty) -> str:
        """Return what to call a difficulty of the present pass."""
        return f"{difficulty}-fallback" if self._context.is_fallback else difficulty.value

    def _with_work(self) -> Iterator[Difficulty]:
        for difficulty in self._plan.units():
            if not self.stop.cause:
                yield difficulty
            else:
                certain = [work for work in self._plan.of(difficulty) if not work.verifying]
                self._context.tally.add(Count.LEFT, sum(len(work.languages) for work in certain))

    def difficulty_run(self, difficulty: Difficulty) -> DifficultyRun:
        """Return the part of the run that generates one difficulty."""
        self._parts.append(DifficultyRun(difficulty, self._plan.of(difficulty), self._planner, self._context))
        return self._parts[-1]

    def progress(self) -> Share:
        """From any thread, return how far the whole run has come."""
        tally = self._context.tally
        counts = f"{counted(tally.kept, 'solution')} kept", f"{counted(tally[Count.GIVEN_UP], 'unit')} given up"
        return Share(sum(part.done for part in self._parts), self._planned, counts)

    def wait_until_written(self, timeout: float) -> None:
        """From any thread, wait until no finished work is only in memory."""
        if self._parts:
            self._parts[-1].wait(timeout)

    @property
    def status(self) -> ExitStatus:
        """How the run has gone so far."""
        if self.stop.cause:
            return self.stop.cause.status
        tally = self._context.tally
        is_unmended = self._context.options.takes_disputed and tally.some_disputed
        return ExitStatus.SOME_FAILED if tally.some_failed or is_unmended else ExitStatus.OK

    def conclude(self) -> str:
        """Log and return the summary: what changed, tokens, time, the library's totals, and what to run next."""
        context, cause = self._context, self.stop.cause
        is_hurried = cause and cause.urgent  # Reading a whole library takes seconds.
        totals = [] if is_hurried else outlook(context.library, self._first_planner, context.options, context.tally)
        self._summary = self._text(totals)
        log.info(self._summary)
        return self._summary

    def summary(self) -> RunSummary:
        """From any thread, return what `conclude` gave, or else the run's own counts so far."""
        return RunSummary(self._summary or self._text([]), self.status)

    def _text(self, totals: list[str]) -> str:
        cause, tally, options = self.stop.cause, self._context.tally, self._context.options
        lines = [
            *tally.lines(),
            *totals,
            *self._context.hosts.remarks(),
            *self._pace.remarks(),
            *notices.resting(self._planner.resting | tally.resting, options),
        ]
        if cause and cause.status is not ExitStatus.CANNOT_RUN:
            lines.append(f"{cause.message} To go on, run the same command again.")
        if tally.some_failed:
            lines.append(f"To retry what failed, run: {options.replay_command(self._context.logs.failures_path)}")
        if tally.some_failed or (not cause and (tally[Count.LEFT] or tally.some_disputed)):
            lines.append(notices.improving(options))
        return "\n".join(lines)


def _unit_names(work: list[Work]) -> list[str]:
    return [f"{each.problem.name}/{language}" for each in work for language in each.languages]
