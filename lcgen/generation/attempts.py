"""The replies that a unit has paid for: gets the next, and forgets those that were their host's fault.

It keeps the unit's journal and tells the hosts what each reply was worth, but it examines none.
"""

import functools
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from lcgen.errors import StorageError
from lcgen.generation.context import RunContext
from lcgen.generation.hosts import Caller, Charge, Ruling, is_in_doubt
from lcgen.generation.journal import Exchange, Journal
from lcgen.library.record import KEPT, Attempt, GivenUp
from lcgen.model.request import Ending, Request
from lcgen.verdicts import Judgement

RETRIES = 3
NON_CODE = "non_code"


class Rejected(Exception):
    """An attempt gave nothing to keep. The message says why, for a person or the model."""

    def __init__(self, outcome: str, error: str, code: str = "", judgement: Judgement | None = None) -> None:
        super().__init__(error)
        self.outcome, self.code, self.judgement = outcome, code, judgement


@dataclass(frozen=True)
class Question:
    """A request, and what the record must know of it."""

    request: Request
    saw_language: str | None = None
    led: bool = False
    saw_write_up: bool = False


@dataclass(frozen=True)
class SpentAttempt:
    """A reply that was rejected."""

    exchange: Exchange
    rejection: Rejected


class AttemptLog:
    """One unit's attempts with one model. They begin with those that an earlier run left in the journal."""

    def __init__(self, caller: Caller, context: RunContext, journal: Journal, given_up: GivenUp | None) -> None:
        self._caller, self._context, self._journal = caller, context, journal
        self._hosts = context.hosts
        self._unexamined = deque(journal.read())
        self._charges: dict[Exchange, Charge] = {}  # Of this run's replies: an earlier run's say nothing of a host.
        self._kept: Exchange | None = None
        self.spent: list[SpentAttempt] = []
        if given_up:
            crashed = any(each.outcome == Ending.OUTAGE for each in given_up.generation.attempts)
            self._hosts.recall_failure(caller, crashed=crashed)

    @property
    def none_left(self) -> bool:
        """Whether all the unit's attempts were rejected."""
        return len(self.spent) > RETRIES

    def for_record(self) -> list[Attempt]:
        """Return the attempts as a record holds them."""
        outcomes = [(each.exchange, each.rejection.outcome) for each in self.spent]
        return [
            Attempt(
                outcome=outcome,
                think=exchange.think,
                prompt_tokens=exchange.reply.prompt_tokens,
                output_tokens=exchange.reply.output_tokens,
                seconds=round(exchange.reply.seconds, 3),
                calls_at_once=round(exchange.reply.calls_at_once, 2),
                saw_language=exchange.saw_language,
                led=exchange.led,
                saw_write_up=exchange.saw_write_up,
                model=self._context.model,
            )
            for exchange, outcome in outcomes + ([(self._kept, KEPT)] if self._kept else [])
        ]

    def next_exchange(self, question: Callable[[list[SpentAttempt]], Question]) -> Exchange:
        """Return the journal's next reply, or else ask the question that follows those spent. Raises Withdrawn."""
        if self._unexamined:
            self._hosts.step_aside(self._caller)
        while not self._unexamined:
            try:
                host = self._hosts.take_slot(self._caller, question(self.spent).request.think)
                self._forget_refunded()
                asked = question(self.spent)  # A refund, or another language's solution, may have come meanwhile.
                if charge := self._hosts.call(host, self._caller, asked.request):
                    self._pay(asked, charge)  # In the slot, so that a kill loses no more replies than there are slots.
            finally:
                self._hosts.step_aside(self._caller)
        return self._unexamined.popleft()

    def has_code(self, exchange: Exchange) -> None:
        """Note that a reply holds code, before the judge has seen it."""
        if charge := self._charges.get(exchange):
            self._hosts.gave_code(charge)

    def keep(self, exchange: Exchange) -> None:
        """Note the reply that is kept."""
        if charge := self._charges.get(exchange):
            self._hosts.gave_right_code(charge)
        self._kept = exchange
        self._forget_refunded()

    def reject(self, exchange: Exchange, rejection: Rejected) -> None:
        """Spend an attempt. Wait for a refund if that is likely."""
        charge = self._charges.get(exchange)
        code = exchange.reply.ending is Ending.COMPLETE and rejection.outcome != NON_CODE
        if charge and rejection.judgement and rejection.judgement.is_slow:
            self._hosts.gave_right_code(charge)
        elif charge:
            self._hosts.rejected(charge, code=code)
        elif is_in_doubt(exchange.reply, code=code) and not self._journal.confirms(exchange):
            return  # The run that got it ended before it could tell whose fault that was.
        self.spent.append(SpentAttempt(exchange, rejection))
        self._forget_refunded()

    def _pay(self, asked: Question, charge: Charge) -> None:
        think = None if charge.reply.think_refused else asked.request.think
        exchange = Exchange(charge.reply, think, asked.saw_language, asked.led, asked.saw_write_up)
        self._charges[exchange] = charge
        charge.write_down = functools.partial(self._journal.note, exchange)
        for _ in range(charge.attempts):
            self._unexamined.append(exchange)
            self._context.tally.call(charge.reply)
            try:
                self._journal.add(exchange)
            except StorageError as error:
                self._context.stop.fail(error)

    def _forget_refunded(self) -> None:
        refunded = {exchange for exchange, charge in self._charges.items() if charge.ruling is Ruling.REFUNDED}
        self.spent = [each for each in self.spent if each.exchange not in refunded]
