"""Tells the user how each unit ended: in the log, the summary's counts and failures.jsonl. Writes no solution."""

import logging

from lcgen.errors import LcgenError
from lcgen.generation.choosing import Origin
from lcgen.generation.context import RunContext
from lcgen.generation.failures import Failure
from lcgen.generation.resting import RUNS_BEFORE_RESTING
from lcgen.generation.summary import Count
from lcgen.generation.unit import Solution, Unit
from lcgen.growth import in_words
from lcgen.library.order import is_better
from lcgen.library.record import UnitRecord, code_hash
from lcgen.problems.problem import Problem
from lcgen.verdicts import Judgement, Reason, Source, Verdict

log = logging.getLogger(__name__)


class UnitOutcomes:
    """The outcomes of one problem's units. What a fallback model has yet to try is no failure."""

    def __init__(self, problem: Problem, context: RunContext) -> None:
        self._problem, self._context, self._tally, self._report = problem, context, context.tally, context.report
        self.failed = 0

    def kept(self, unit: Unit, solution: Solution) -> None:
        """Note the code that a unit ends with."""
        record, outcome = solution.record, solution.record.outcome
        verdict = f"{outcome.verdict} as slow" if outcome.reason is Reason.SLOW else outcome.verdict
        evidence = f": {outcome.evidence}" if outcome.evidence else ""
        if solution.origin is Origin.LIBRARY:
            log.info("%s stays as it is, %s%s", unit.name, verdict, evidence)
            self._tally.mark(unit.name, Count.UNCHANGED)
            return
        attempts = record.generation.attempts if record.generation and solution.origin is Origin.MODEL else ()
        tokens, seconds = sum(each.output_tokens for each in attempts), sum(each.seconds for each in attempts)
        how = [f"attempt {len(attempts)}, {tokens:,} tokens, {seconds:.0f} s" if unit.attempts else "from the cache"]
        how = (how if attempts else []) + [f"mended: {', '.join(record.mends)}"] * bool(record.mends)
        gain = _gain(unit.old_outcome, outcome) if unit.stored.code is not None else None
        if gain:
            self._tally.name(unit.name, *gain)
            how.append(gain[1])
        log.info("%s %s (%s)%s", unit.name, verdict, "; ".join(how), evidence)
        counts = {
            Count.EXAMPLES_ONLY: outcome.verdict is Verdict.PASSED and outcome.case_counts.keys() == {Source.EXAMPLE},
            Count.REPAIRED: len(attempts) > 1,
            Count.TRANSLATED: attempts and attempts[-1].led,
            Count.MENDED: record.mends,
            Count.REPLACED: unit.stored.code is not None and code_hash(solution.code) != unit.stored.record.code_hash,
            Count.BY_FALLBACK: attempts and self._context.is_fallback,
            Count.CACHED: attempts and not unit.attempts,
            Count.SLOW: outcome.reason is Reason.SLOW,
            **({gain[0]: True} if gain else {}),
        }
        self._tally.mark(unit.name, outcome.verdict, *(count for count, holds in counts.items() if holds))

    def written(self, unit: Unit, record: UnitRecord) -> None:
        """Note what the library now says of a unit."""
        rests = record.failed_runs and record.failed_runs.count >= RUNS_BEFORE_RESTING
        (self._tally.resting.add if rests else self._tally.resting.discard)((self._problem.frontend_id, unit.language))

    def unimproved(self, unit: Unit) -> None:
        """Note that slow code stays."""
        log.warning("%s stays as it is: none of %d attempts was right and faster", unit.name, len(unit.attempts))
        self._tally.mark(unit.name, *self._tally.marks(unit.name), Count.SLOW)

    def given_up(self, unit: Unit) -> None:
        """Note a unit that has spent its attempts."""
        reason, attempts = unit.attempts[-1].outcome, len(unit.attempts)
        if model := self._context.next_model:
            log.warning("%s is left to %s after %d attempts: %s", unit.name, model, attempts, reason)
            self.left(unit)
            return
        self.failed += 1
        log.error("%s given up after %d attempts (retry=%d): %s", unit.name, attempts, attempts - 1, reason)
        self._tally.mark(unit.name, Count.GIVEN_UP)
        self._tally.name(unit.name, Count.GIVEN_UP, reason)
        failure = Failure.of(
            self._problem,
            language=unit.language,
            reason=reason,
            error=str(unit.rejection),
            retry_count=attempts - 1,
            attempts=attempts,
            candidate=unit.candidate or None,
        )
        self._report(failure)

    def left(self, unit: Unit) -> None:
        """Note a unit that still has attempts to make."""
        self._tally.mark(unit.name, *self._tally.marks(unit.name), Count.LEFT)

    def hopeless(self, failure: Failure) -> None:
        """Note that the problem's other languages are not tried."""
        if model := self._context.next_model:
            log.warning("%s is not solved, so all of it is left to %s", self._problem.name, model)
            return
        log.error("%s is hopeless: %s", self._problem.name, failure.error)
        self._tally.mark(self._problem.name, Count.HOPELESS)
        self._tally.name(self._problem.name, Count.HOPELESS, self._problem.difficulty)
        self._report(failure)

    def saved_by_hand(self, unit: Unit) -> None:
        """Note that the user's code stays, in place of whatever became of the unit."""
        log.warning("%s: you saved a solution while the model worked on it, so yours stays", unit.name)
        self._tally.mark(unit.name, Count.SAVED_BY_HAND)

    def broke(self, error: Exception, unit: Unit | None = None) -> None:
        """Note what no rule foresaw: a file that turned unreadable, or a bug."""
        self.failed += 1
        traceback = None if isinstance(error, LcgenError) else error
        log.error("%s: %s", unit.name if unit else self._problem.name, error, exc_info=traceback)
        self._tally.add(Count.BROKEN)
        self._report(Failure.of(self._problem, language=unit and unit.language, reason="error", error=str(error)))


def _gain(old: Judgement, new: Judgement) -> tuple[Count, str] | None:
    """Return in which way right code is better than what it replaces, with a remark on that."""
    if not (new.is_right and is_better(new, old)):
        return None
    if not old.is_right:
        return (Count.RIGHTED, f"was {old.reason}") if old.is_improvable else None
    if not (old.usage and new.usage):
        return Count.FASTER, "was slow"
    before, after = (each.growth is not None and in_words(each.growth) for each in (old.usage, new.usage))
    growths = f", {before} to {after}" if before and after and before != after else ""
    return Count.FASTER, f"{old.usage.cpu_seconds * 1000:,.1f} ms to {new.usage.cpu_seconds * 1000:,.1f} ms{growths}"
