"""One unit's way through a run, and the record of it. Repeating its attempts is the caller's job.

What an attempt asks is decided in `asking`, its reply comes through `attempts`, and `choosing` says what is kept.
"""

import dataclasses
import json
import logging
from typing import Any

from pydantic import BaseModel

from lcgen.generation import cache
from lcgen.generation.asking import WRONG_ALGORITHM, Asker, Feedback
from lcgen.generation.attempts import AttemptLog, Rejected
from lcgen.generation.choosing import Chooser, JudgedCode, Origin
from lcgen.generation.context import ProblemContext
from lcgen.generation.hosts import Caller
from lcgen.generation.journal import Journal
from lcgen.library.order import Standing
from lcgen.library.record import Attempt, DeepResult, FailedRuns, Generation, GivenUp, UnitRecord
from lcgen.model.prompt import PassedSolution
from lcgen.verdicts import Judgement, Reason, Verdict

log = logging.getLogger(__name__)


class Solution(BaseModel, frozen=True):
    """The code that a unit ends with, and its record. This is what the cache holds."""

    code: str
    origin: Origin
    record: UnitRecord


class Unit:
    """A unit that is being generated. It remembers its attempts; one thread at a time may use it."""

    def __init__(self, language: str, caller: Caller, shared: ProblemContext) -> None:
        problem, stored, context = shared.problem, shared.stored[language], shared.run
        self.problem, self.language, self.stored = problem, language, stored
        self.caller, self.name = caller, caller.name
        self._context, self._siblings, self._history = context, shared.siblings, shared.history
        self._rejections = 0
        self._failed_runs = shared.history.failed_runs(language)
        self._before = _last_attempts(stored.record) if self._failed_runs else ()
        self._chooser = Chooser(language, shared)
        own = [each.outcome for each in self._before if each.model == context.model]
        self._asker = Asker(problem, language, context, self.sibling, own)
        self._last_outcome = next((each.outcome for each in reversed(self._before) if each.outcome in set(Reason)), "")
        # A plain run is the spec's, in which a missing unit begins with the three messages.
        is_retry = context.options.verifies or context.options.replay or context.is_fallback
        if is_retry and self._failed_runs and (last := stored.record.given_up) and last.candidate:
            self._asker.first_feedback = Feedback(last.candidate, last.candidate_error, self._last_outcome)

        asked = dataclasses.asdict(dataclasses.replace(self._asker.first, idle_timeout=0, call_timeout=0))
        runs = stored.record.failed_runs
        # Replies are judged anew when they are read back, so other cases or another lead are no reason to ask again.
        self._conditions = [json.dumps([asked, runs and runs.count, context.forced_pass, context.is_fallback])]
        self._journal_path = cache.journal_path(context.cache, self.cache_key)
        self._conditions += [self._chooser.test_set.fingerprint, str(context.judge.can_judge(language))]
        self._log = AttemptLog(caller, context, Journal(self._journal_path), stored.record.given_up)

    @property
    def cache_key(self) -> str:
        """Stands for all that decides which code it ends with."""
        return cache.entry_name(self.problem, self.language, self.stored, *self._conditions)

    @property
    def attempts(self) -> list[Attempt]:
        """Those that it has made with this pass's model."""
        return self._log.for_record()

    @property
    def rejection(self) -> Rejected | None:
        """Why its last reply was rejected."""
        return self._log.spent[-1].rejection if self._log.spent else None

    @property
    def candidate(self) -> str:
        """The last code that was rejected."""
        return next((each.rejection.code for each in reversed(self._log.spent) if each.rejection.code), "")

    @property
    def given_up(self) -> bool:
        """Whether all its attempts were rejected, and no more will be made."""
        return self._log.none_left

    @property
    def standing(self) -> Standing:
        """That of the best code which this run knows it to have."""
        return self._chooser.standing

    @property
    def has_failed_before(self) -> bool:
        """Whether the library has bad code for it, or an earlier run has failed at it."""
        return self._failed_runs is not None or self.stored.record.outcome.is_improvable

    @property
    def lacked_an_algorithm(self) -> bool:
        """Whether it has failed before for more than its syntax, or has waited for a language that did."""
        outcome = self._asker.first_feedback.outcome if self._asker.first_feedback else self._last_outcome
        return outcome in WRONG_ALGORITHM if outcome else bool(self._failed_runs and not self._before)

    @property
    def was_tried_before(self) -> bool:
        """Whether the model had attempts at it in a run that failed."""
        return bool(self._before)

    @property
    def old_outcome(self) -> Judgement:
        """The latest that is known of the library's code."""
        return self._old_record().outcome

    @property
    def stays_slow(self) -> bool:
        """Whether the library has slow code for it. That stays if no attempt is better, and is no failure."""
        return self._old_record().outcome.reason is Reason.SLOW

    def sibling(self) -> PassedSolution | None:
        """Return the solution in another language that would help it most, if one is better than what it has."""
        least = Standing.PASSED if self.standing >= Standing.SLOW else Standing.SLOW
        return self._siblings.best(least, near=self.language, without=[self.language])

    def without_model(self) -> Solution | None:
        """Judge its bad code again, and try the mends. Returns a solution if no call is needed. Raises Withdrawn."""
        if self.stored.code is None or not self.stored.record.outcome.is_improvable:
            return None
        present = self._chooser.examine_old()
        outcome = self.stored.record.outcome if present.result.outcome.is_fault else present.result.outcome
        if outcome.is_improvable:
            self._asker.first_feedback = Feedback(present.code, outcome.detail, str(outcome.reason))
        return None if present.result.outcome.is_improvable or self._context.options.force else self._final_solution()

    def follow(self, lead: PassedSolution) -> None:
        """Have it translate this solution. Call it before the first attempt, and before reading `cache_key`."""
        self._asker.lead = lead
        self._conditions += [lead.language, lead.code]

    def attempt(self) -> Solution:
        """Make the next attempt. Raises Rejected if that spent it, and Withdrawn if it could not be made.

        The last attempt settles for the best so far, if there is one.
        """
        while True:
            try:
                return self._attempt()
            except Rejected:
                if len(self._log.spent) > self._rejections:  # Else it is made again in place of one that was refunded.
                    self._rejections += 1
                    raise

    def best_so_far(self) -> Solution | None:
        """Return the best new code, if that is better than the library's. Raises Withdrawn."""
        new = self._chooser.replacement()
        if new is None:
            return None
        old, fields = self.stored.record, _verdicts(new)
        if new.origin is Origin.MENDED:
            fields = old.code_fields() | fields | {"mends": (*old.mends, *new.mends)}
            fields["unimproved"] = self._generation() if self.attempts else None
        else:
            was_disputed = self._old_record().outcome.verdict is Verdict.DISPUTED
            fields |= {"generation": self._generation(), "mends": new.mends, "saw_dispute": was_disputed}
        runs = self._counted(1) if new.result.outcome.is_improvable else None
        record = UnitRecord(**fields, failed_runs=runs, forced_in=self._context.forced_pass)
        return Solution(code=new.code, origin=new.origin, record=record)

    def record_of_failure(self) -> UnitRecord:
        """Return its record after a run that gave it no better code, with its attempts if it made them all."""
        # A fallback model's pass belongs to the run that the first model has counted.
        count = (self._failed_runs.count if self._failed_runs else 0) + (not self._context.is_fallback)
        update: dict[str, object] = {"failed_runs": self._counted(count)}
        if self.given_up and self.stays_slow:
            # The attempts that wrote the code stay in `generation`, and must not be counted twice.
            update["unimproved"] = self._generation(with_earlier=self.stored.record.unimproved is not None)
        elif self.given_up:
            last = self._asker.feedback(self._log.spent)
            code, error = (last.code, last.error) if last and last.code else ("", "")
            generation = self._generation()
            update["given_up"] = GivenUp(
                error=str(self.rejection), generation=generation, candidate=code, candidate_error=error
            )
        return self._old_record().model_copy(update=update)

    def forget(self) -> None:
        """Delete its replies and its cached code, once its outcome is in the library."""
        cache.remove(self._journal_path)
        cache.remove(self._context.cache / self.cache_key)

    def _attempt(self) -> Solution:
        exchange = self._log.next_exchange(self._asker.question)
        try:
            code = self._chooser.code_of(exchange.reply)
            self._log.has_code(exchange)
            self._chooser.examine(code)
        except Rejected as rejection:
            number = len(self._log.spent) + 1
            where = f" on {exchange.reply.host}" if len(self._context.hosts.urls) > 1 else ""
            log.warning("%s attempt %d%s: %s: %s", self.name, number, where, rejection.outcome, rejection)
            self._log.reject(exchange, rejection)
            if self.given_up and (best := self.best_so_far()):
                return best
            raise
        self._log.keep(exchange)
        return self._final_solution()

    def _final_solution(self) -> Solution:
        """Return the new code or else the old, when no attempt could do better."""
        if best := self.best_so_far():
            return best
        assert self.stored.code is not None
        update = {"given_up": None, "failed_runs": None, "unimproved": self._generation() if self.attempts else None}
        return Solution(
            code=self.stored.code, origin=Origin.LIBRARY, record=self._old_record().model_copy(update=update)
        )

    def _old_record(self) -> UnitRecord:
        """Return the library's record, with what this run has found of the code."""
        old, record = self._chooser.old, self.stored.record
        fields = _verdicts(old) if old and not old.result.outcome.is_fault else {}
        return record.model_copy(update=fields | {"forced_in": self._context.forced_pass or record.forced_in})

    def _counted(self, count: int) -> FailedRuns:
        has_sibling = self._siblings.any_stand(Standing.PASSED, besides=self.language)
        fallback = self._context.model if self._context.is_fallback else None
        return self._history.counted(self.language, count, has_sibling=has_sibling, fallback_model=fallback)

    def _generation(self, with_earlier: bool = True) -> Generation:
        """A fallback model's attempts follow those of the first model."""
        first_model = self._context.options.model if self._context.is_fallback and with_earlier else None
        attempts = (*(each for each in self._before if each.model == first_model), *self.attempts)
        return Generation(model=self._context.model, think=attempts[-1].think, attempts=attempts)


def _verdicts(judged: JudgedCode) -> dict[str, Any]:
    result = judged.result
    return {"judgement": result.judgement, "deep": DeepResult.of(result.vote, result.usage)}


def _last_attempts(record: UnitRecord) -> tuple[Attempt, ...]:
    """Return those of the last run that failed at a unit, each with its model."""
    last = record.given_up.generation if record.given_up else record.unimproved
    if last is None and record.outcome.verdict is Verdict.DISPUTED:
        last = record.generation
    return tuple(each.model_copy(update={"model": last.model_of(each)}) for each in last.attempts) if last else ()
