"""The calls to a run's hosts, and all waiting for them. Their order is `slots`', and what they show is `monitor`'s."""

import logging
import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from lcgen.generation.hosts.health import Event, HostHealth, State
from lcgen.generation.hosts.monitor import IN_A_ROW, Charge, Monitor, Ruling
from lcgen.generation.hosts.slots import Caller, Host, Place, Slots, Withdrawn
from lcgen.generation.hosts.tuning import Tuning
from lcgen.generation.stop import Stop
from lcgen.model.request import Ending, Message, Request

if TYPE_CHECKING:
    from lcgen.model.client import Client
    from lcgen.model.preflight import Readiness

PROBE_SECONDS = 0.5
LONGEST_PAUSE = 60.0
_UNDER_WAY = (Place.COMING, Place.WAITING, Place.CALLING, Place.ELSEWHERE)

log = logging.getLogger(__name__)


class Hosts(Slots):
    """All the servers of a run, for any number of threads. Stopping the run cancels the calls in flight."""

    def __init__(self, clients: Sequence["Client"], readiness: "Readiness", outage_wait: float, stop: Stop) -> None:
        super().__init__([Host(client, readiness.calls[client.url] or 1) for client in clients])
        self.clients, self.urls = tuple(clients), tuple(client.url for client in clients)
        self._outage_wait, self._stop = outage_wait, stop
        self._monitor = Monitor(self._hosts, stop)
        untold = [host for host in self._hosts if not readiness.calls[host.client.url]]
        self._tunings = {host: Tuning(host, readiness.num_ctx) for host in untold}
        for host in self._hosts:
            if host.client.url in readiness.away:
                self._monitor.move(host, Event.FAILED, f"{host.client.url} does not answer.")
            threading.Thread(target=self._watch, args=[host], name="host", daemon=True).start()
        stop.listen(lambda _: self._cancel())

    def recall_failure(self, caller: Caller, *, crashed: bool) -> None:
        """Note, before its first call, that an earlier run gave a caller up, perhaps because it `crashed` a host."""
        caller.given_up_before = True
        caller.outages = caller.crashes = IN_A_ROW * crashed

    def call(self, host: Host, caller: Caller, request: Request) -> Charge | None:
        """Make a call in the caller's slot. Returns None if it cost nothing: ask again. Raises Withdrawn."""
        worked = host.health.works or self._answers_a_greeting(host, request)
        reply = host.client.ask(request)
        if reply.ending is Ending.CANCELLED:
            raise Withdrawn
        with self._changing():
            if host in self._tunings and self._tunings[host].was_one_too_many(reply):
                return None
            if reply.ending is Ending.NO_MODEL:
                self._lacks_model(host, reply.detail)
                return None
            if reply.ending is Ending.OUTAGE:
                return self._monitor.outage(host, caller, reply, worked, self._in(*_UNDER_WAY))
            charge = self._monitor.replied(host, caller, reply)
            if charge.ruling is Ruling.OPEN:
                return charge
        host.client.unload(request.model)  # It has stalled once too often.
        return None

    def gave_code(self, charge: Charge) -> None:
        """Note that a reply holds code. Call it before the judge, whose word may be long in coming."""
        with self._changing():
            self._monitor.gave_code(charge)

    def gave_right_code(self, charge: Charge) -> None:
        """Note that a reply's code held."""
        with self._changing():
            self._monitor.gave_right_code(charge)

    def rejected(self, charge: Charge, *, code: bool) -> None:
        """Note that a reply, with `code` or without, came to nothing. Wait while the next calls may refund it."""

        def is_open() -> bool:
            return charge.ruling is Ruling.OPEN and charge.caller.place is not Place.WITHDRAWN

        def doubts() -> list[Charge]:
            return self._monitor.without_code(*self._hosts) if is_open() else []

        with self._changing():
            self._monitor.rejected(charge, code=code)
        with self._lock:
            if charge.reply.stalled:
                self._changed.wait_for(lambda: not (is_open() and (charge.host.calls or self._in(Place.COMING))))
            while charge in (seen := doubts()):
                paid = sum(each.caller is charge.caller and each.ruling is Ruling.OPEN for each in seen)
                if not self._changed.wait_for(lambda: doubts() != seen, PROBE_SECONDS * 2 ** min(paid - 1, 2)):
                    return

    def remarks(self) -> list[str]:
        """Return what the run's summary should say of the hosts."""
        faulty = " ".join(sorted(self._monitor.ever_faulty))
        return [f"Hosts found faulty: {faulty} (see stderr.log)"] if faulty else []

    def _answers_a_greeting(self, host: Host, request: Request) -> bool:
        """Only a prompt that is no caller's can tell a dead engine from callers who each bring it down."""
        with self._lock:
            if not self._monitor.lacks_a_witness(host, self._in(*_UNDER_WAY)):
                return False
        greeting = replace(request, messages=(Message("user", "Say hello."),), max_tokens=16)
        return host.client.ask(greeting).ending in {Ending.COMPLETE, Ending.CUT_OFF}

    def _lacks_model(self, host: Host, why: str) -> None:
        is_news = host.health.state is not State.NO_MODEL
        self._monitor.move(host, Event.LACKED_MODEL, why)
        if is_news and any(other.health.state is not State.NO_MODEL for other in self._hosts):
            log.error("%s\nThis run goes on without that host, until it can run the model.", why)

    def _watch(self, host: Host) -> None:
        """Tune the host, end each of its pauses, and stop the run if no host can serve it."""
        while not self._stop.wait(PROBE_SECONDS):
            with self._changing():
                now, health, healths = self._stop.seconds_awake(), host.health, [each.health for each in self._hosts]
                if host in self._tunings:
                    self._tunings[host].look()
            if all(each.state is State.NO_MODEL for each in healths):
                self._stop.fail(health.why)
            elif all(not each.works and now - each.since >= self._outage_wait for each in healths):
                if all(each.is_paused for each in healths):  # Else a last trial is under way.
                    self._stop.fail(
                        f"No host has served a call for {self._outage_wait:g} s. {health.why}\nStart the server "
                        "again (Ollama: `ollama serve`), then run the same command; nothing is lost."
                    )
            elif self._is_time_to_probe(health, now) and host.client.alive():
                with self._changing():
                    self._monitor.move(host, Event.ANSWERED_PROBE)

    def _is_time_to_probe(self, health: HostHealth, now: float) -> bool:
        """Pauses grow while a host answers our probes and fails its calls."""
        growing = LONGEST_PAUSE if health.state is State.NO_MODEL else PROBE_SECONDS * 2 ** min(health.pauses - 1, 10)
        pause = min(growing, LONGEST_PAUSE, self._outage_wait / 4)
        return health.paused_at is not None and now >= max(health.paused_at + pause, health.not_before)

    def _cancel(self) -> None:
        self.close()
        for client in self.clients:
            client.close()
