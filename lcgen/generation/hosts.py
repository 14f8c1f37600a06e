"""Calls through outages: which failures cost a unit an attempt, when a host is away or back, and when to give up.

The order of calls is `slots`' business, and what a reply is worth is the unit's.
"""

import contextvars
import logging
import threading
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace

from lcgen.generation.slots import Host, Slots, Ticket, Withdrawn
from lcgen.generation.stop import Stop
from lcgen.model.client import Client
from lcgen.model.request import Ending, Reply, Request

STALLS_IN_AN_OUTAGE = 3
ERRORS_IN_AN_OUTAGE = 3
OUTAGES_CHARGED = 3
PROBE_SECONDS = 0.5
LONGEST_REST = 60.0

log = logging.getLogger(__name__)


@dataclass
class _Health:
    answers: int = 0
    losses: int = 0
    """Times that it was lost since its last answer."""
    stalled: set[Ticket] = field(default_factory=set)
    """The units that stalled on it since its last answer."""
    errors: int = 0
    """Server errors in a row that units paid for."""
    faulty: bool = False
    """Whether its server errors are its own fault, and so an outage."""
    unusable: bool = False
    """Whether it last said that it cannot run the model."""


class Hosts:
    """All the servers of a run, for any number of threads. Stopping the run cancels the calls in flight."""

    def __init__(
        self, clients: Sequence[Client], parallel: int, outage_wait: float, stop: Stop, away: Collection[str] = ()
    ) -> None:
        self.slots = Slots([Host(client, parallel) for client in clients])
        self._health = {host: _Health() for host in self.slots.hosts}
        self._outage_wait = outage_wait
        self._stop = stop
        with self.slots.changing():
            for host in self.slots.hosts:
                if host.client.url in away:
                    self._set_aside(host, f"{host.client.url} does not answer.")
        stop.listen(lambda _: self._cancel())

    def ask(self, ticket: Ticket, request: Request, spend: Callable[[Reply], None]) -> None:
        """Call until a reply costs the unit an attempt, and pass that to `spend`. Raises Withdrawn.

        A unit that is charged for outages spends one attempt on each.
        """
        while True:
            host = self.slots.take(ticket)
            was_healthy = host.away_since is None
            try:
                reply = host.client.ask(request)
                if reply.ending is Ending.CANCELLED:
                    raise Withdrawn
                if reply.ending is Ending.SERVER_ERROR and self._is_faulty(host):
                    detail = f"{host.client.url} fails every call, unlike another host. {reply.detail.rstrip('.')}."
                    reply = replace(reply, ending=Ending.OUTAGE, detail=detail)
                if reply.ending not in {Ending.OUTAGE, Ending.NO_MODEL} and not reply.stalled:
                    # Before the slot moves on, so that a kill can never lose more replies than there are slots.
                    spend(reply)
                    self._answered(host, reply)
                    return
                if reply.ending is Ending.NO_MODEL:
                    self._retire(host, reply.detail)
                    continue
                owed = (
                    self._stalled(host, ticket, reply) if reply.stalled else self._cut(host, ticket, reply, was_healthy)
                )
            finally:
                self.slots.pass_turn(ticket)
            for _ in range(owed):
                spend(reply)
            if owed:
                return

    def _answered(self, host: Host, reply: Reply) -> None:
        with self.slots.changing():
            host.away_since = None
            before = self._health[host]
            errors = before.errors + 1 if reply.ending is Ending.SERVER_ERROR else 0
            self._health[host] = _Health(answers=before.answers + 1, errors=errors)

    def _is_faulty(self, host: Host) -> bool:
        """Whether to blame the host for the server error that it has just given.

        A server whose GPU has failed refuses each call at once. As the fastest host, it would take all the work.
        """
        with self.slots.changed:
            health = self._health[host]
            if health.errors + 1 >= ERRORS_IN_AN_OUTAGE:
                serving = (other for other in self.slots.hosts if other.away_since is None)
                health.faulty |= any(not self._health[other].errors for other in serving)
            return health.faulty

    def _stalled(self, host: Host, ticket: Ticket, reply: Reply) -> int:
        """Return the attempts that a stall costs. That depends on how the next units fare, so wait for them."""
        with self.slots.changing():
            health = self._health[host]
            health.stalled.add(ticket)
            if len(health.stalled) >= STALLS_IN_AN_OUTAGE:
                self._lose(host, f"{len(health.stalled)} units in a row have stalled on {host.client.url}.")
            self.slots.pass_turn(ticket)
            losses = health.losses
            self.slots.changed.wait_for(
                lambda: (
                    len(health.stalled) >= STALLS_IN_AN_OUTAGE
                    or health.losses > losses
                    or self._health[host] is not health
                    or self.slots.is_idle(host)
                )
            )
            excused = len(health.stalled) >= STALLS_IN_AN_OUTAGE or health.losses > losses
        if excused:
            log.warning("%s: %s The host is at fault, so no attempt is spent.", ticket.name, reply.detail)
        return 0 if excused else 1

    def _cut(self, host: Host, ticket: Ticket, reply: Reply, was_healthy: bool) -> int:
        """Return the attempts that an outage costs: none, unless this unit seems to be what brings the host down."""
        with self.slots.changing():
            if host.away_since is not None:
                host.away_since += reply.seconds  # While it worked on the call, we were not waiting for it.
            # The last unit has no others to be compared with, but a host that breaks off only its calls is telling.
            served = any(health.answers for health in self._health.values())
            singled_out = reply.broken and (
                ticket.outages >= OUTAGES_CHARGED or (served and self.slots.is_last(ticket))
            )
            self._lose(host, f"{ticket.name}: {reply.detail}")
            if ticket.outages and not was_healthy and not singled_out:
                return 0
            ticket.outages += 1
            if ticket.outages < OUTAGES_CHARGED:
                return 0
            return OUTAGES_CHARGED if ticket.outages == OUTAGES_CHARGED else 1

    def _retire(self, host: Host, why: str) -> None:
        """Seldom try a host that answers but cannot run the model, and stop the run if that is true of all."""
        with self.slots.changing():
            health = self._health[host]
            known, health.unusable = health.unusable, True
            none_left = all(each.unusable for each in self._health.values())
            if host.up and not none_left:  # Else its watcher could stop the run first, and blame an outage.
                self._set_aside(host, why)
        if none_left:
            self._stop.fail(why)
        elif not known:
            log.error("%s\nThis run goes on without that host, until it can run the model.", why)

    def _lose(self, host: Host, why: str) -> None:
        if host.up:
            log.warning("%s Waiting for that host.", why)
            self._set_aside(host, why)

    def _set_aside(self, host: Host, why: str) -> None:
        """Give the host no calls until it answers again. Hold `slots.changed`."""
        host.up, host.away_since = False, host.away_since or time.monotonic()
        self._health[host].losses += 1
        # In the caller's context, so that the thread's log lines are filed under the same run.
        watcher = threading.Thread(target=contextvars.copy_context().run, args=(self._watch, host, why), daemon=True)
        watcher.start()

    def _watch(self, host: Host, why: str) -> None:
        """Wait for a lost host to return, and stop the run if no host has served for too long."""
        rest = self._rest(host)
        overdue = self._overdue()
        while not overdue:
            if self._stop.wait(rest):
                return
            if host.client.alive():
                with self.slots.changing():
                    host.up = True
                    if not self._health[host].unusable:
                        log.info("%s answers again.", host.client.url)
                return
            rest = PROBE_SECONDS
            overdue = self._overdue() and not any(other.up for other in self.slots.hosts)
        self._stop.fail(
            f"No host has served a call for {self._outage_wait:g} s. {why}\n"
            "Start Ollama again with `ollama serve`, then run the same command; nothing is lost."
        )

    def _rest(self, host: Host) -> float:
        """Return the wait before the first probe. It grows while a host answers our probes and fails its calls."""
        health = self._health[host]
        growing = LONGEST_REST if health.unusable else PROBE_SECONDS * 2 ** min(health.losses - 1, 10)
        return max(PROBE_SECONDS, min(growing, LONGEST_REST, self._outage_wait / 4))

    def _overdue(self) -> bool:
        now = time.monotonic()
        with self.slots.changed:
            return all(
                host.away_since is not None and now - host.away_since >= self._outage_wait for host in self.slots.hosts
            )

    def _cancel(self) -> None:
        self.slots.close()
        for host in self.slots.hosts:
            host.client.close()
