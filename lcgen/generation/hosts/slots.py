"""Who gets the model next, and on which host. Makes no call, and only reads a host's health.

Many more callers are under way than there are slots. Each holds a slot only for its call, and the slot is handed on in
the same step in which it is given back.
"""

import contextlib
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

from lcgen.generation.hosts.health import HostHealth

if TYPE_CHECKING:
    from lcgen.model.client import Client

# Bounds the threads and locks when callers pile up, as behind a slow judge. A host needs two problems of 19 languages.
_MOST_CALLERS = 32
_MOST_CALLERS_PER_HOST = 40
# Starting a caller takes the interpreter's lock. Hundreds at once would hold up the first of them, and every stream.
_MOST_STARTING = 16


class Withdrawn(Exception):
    """The caller gets no more calls in this run."""


@dataclass(eq=False)
class Host:
    """One server. The line moves its calls, `tuning` its slots, and `monitor` all the rest."""

    client: "Client"
    slots: int
    calls: set["Caller"] = field(default_factory=set)
    cached: tuple["Group | None", str | None] = (None, None)
    """The group that it served last, and the think level. A change of either loses the server's prefix cache."""
    health: HostHealth = field(default_factory=HostHealth)
    last_code: float = 0
    last_right_code: float = 0


@dataclass(eq=False)
class Group:
    """Callers whose prompts begin alike, which are those of one problem, and the host that began to serve them."""

    host: Host | None = None


class Place(Enum):
    """Where a caller is."""

    HELD = auto()
    """Not started, and without a thread."""
    COMING = auto()
    WAITING = auto()
    CALLING = auto()
    ELSEWHERE = auto()
    WITHDRAWN = auto()


@dataclass(frozen=True)
class FailedCall:
    """Where and when a call came to nothing."""

    host: Host | None = None
    at: float = 0
    without_code: bool = False


@dataclass(eq=False)
class Caller:
    """One who waits for slots, and keeps its place in line for all its calls. Others read only its name."""

    name: str
    group: Group
    turn: threading.Condition
    place: Place
    think: str | None = None
    failed: FailedCall = field(default_factory=FailedCall)
    outages: int = 0
    """Those that it has met since its last reply."""
    crashes: int = 0
    """Those of them that it seems to have caused."""
    given_up_before: bool = False


class Slots:
    """The line for the hosts' slots, for any thread. Callers are served as they joined, one group after another."""

    def __init__(self, hosts: Sequence[Host]) -> None:
        self._hosts = hosts
        self._lock = threading.RLock()
        self._changed = threading.Condition(self._lock)
        self._callers: list[Caller] = []
        self._closed = False

    def join(self, names: list[str]) -> list[Caller]:
        """Put a group at the end of the line. Those behind wait until each takes a slot, steps aside or leaves."""
        with self._lock:
            group, place = Group(), Place.WITHDRAWN if self._closed else Place.COMING
            callers = [Caller(name, group, threading.Condition(self._lock), place) for name in names]
            self._callers += callers
        return callers

    def take_slot(self, caller: Caller, think: str | None) -> Host:
        """Wait for a slot, and return its host. Step aside afterwards. Raises Withdrawn."""
        with self._lock:
            caller.think = think
            self._move([caller], Place.WAITING)
            caller.turn.wait_for(lambda: caller.place is not Place.WAITING)
            for host in self._hosts:
                if caller in host.calls:
                    return host
            raise Withdrawn

    def step_aside(self, caller: Caller) -> None:
        """Hand on the caller's slot, if it has one, and let those behind it go first until it asks again."""
        with self._lock:
            for host in self._hosts:
                host.calls.discard(caller)
            self._move([caller], Place.ELSEWHERE)

    def hold(self, callers: list[Caller]) -> None:
        """Let those behind these callers go first, until they are released."""
        self._move(callers, Place.HELD, only=Place.COMING)

    def release(self, callers: list[Caller]) -> None:
        """Give held callers their turn again. Start them at once."""
        self._move(callers, Place.COMING, only=Place.HELD)

    def withdraw(self, callers: list[Caller]) -> None:
        """Give these callers no further slot. Their calls in flight go on."""
        self._move(callers, Place.WITHDRAWN)

    def leave(self, caller: Caller) -> None:
        """Take a caller out of the line for good, whether or not it has called."""
        with self._lock:
            self._callers.remove(caller)
            self.withdraw([caller])

    def close(self) -> None:
        """Withdraw every caller, now and later."""
        with self._lock:
            self._closed = True
            self.withdraw(self._callers)

    def has_room(self) -> bool:
        """Whether another group should join the line, so that no slot will find it empty."""
        with self._lock:
            # A group's held callers cost one lock, and no thread.
            load = len({caller.group if caller.place is Place.HELD else caller for caller in self._callers})
            if load >= _MOST_CALLERS + _MOST_CALLERS_PER_HOST * len(self._hosts) + 3 * self._slots:
                return False
            ready, starting = self._in(Place.COMING, Place.WAITING), len(self._in(Place.COMING))
            not_begun = {caller.group for caller in ready if caller.group.host is None}
            return (len(ready) < 2 * self._slots and starting < _MOST_STARTING) or len(not_begun) < len(self._hosts)

    def wait_for_room(self) -> None:
        """Return when `has_room`, or the line is closed."""
        with self._lock:
            self._changed.wait_for(lambda: self._closed or self.has_room())

    def share_without_work(self) -> float:
        """Return the share of all slots that could take a call, and that no caller wants."""
        with self._lock:
            free = sum(max(0, host.slots - len(host.calls)) for host in self._hosts if not host.health.is_paused)
            return max(0, free - len(self._in(Place.COMING, Place.WAITING))) / self._slots

    @property
    def _slots(self) -> int:
        return sum(host.slots for host in self._hosts)

    def _in(self, *places: Place) -> list[Caller]:
        return [caller for caller in self._callers if caller.place in places]

    @contextlib.contextmanager
    def _changing(self) -> Iterator[None]:
        """Hold the line still while hosts or callers change, then fill every slot that can be filled."""
        with self._lock:
            yield
            while self._serve_one():
                pass
            self._changed.notify_all()

    def _move(self, callers: list[Caller], target: Place, only: Place | None = None) -> None:
        with self._changing():
            for caller in callers:
                if caller.place is not Place.WITHDRAWN and only in {None, caller.place}:
                    caller.place = target
                    caller.turn.notify()

    def _serve_one(self) -> bool:
        free = [host for host in self._hosts if not host.health.is_paused and len(host.calls) < host.slots]
        if not free:
            return False
        sound = {host for host in self._hosts if not (host.health.is_paused or host.health.is_faulty)}
        # A caller whose thread is still starting keeps its turn; else the order of calls would be a race.
        coming = next((index for index, caller in enumerate(self._callers) if caller.place is Place.COMING), None)
        pairs = [(host, caller) for caller in self._callers[:coming] if caller.place is Place.WAITING for host in free]
        pairs = [pair for pair in pairs if _is_allowed(*pair, sound) and (coming is None or not _has_other_host(*pair))]
        if not pairs:
            return False
        host, caller = min(pairs, key=lambda pair: _drawbacks(pair[0], pair[1], sound))
        if caller.group.host is None or caller.group.host.health.is_paused:
            caller.group.host = host
        host.cached, caller.place = (caller.group, caller.think), Place.CALLING
        host.calls.add(caller)
        caller.turn.notify()
        return True


def _is_allowed(host: Host, caller: Caller, sound: set[Host]) -> bool:
    # A host that has given right code since may take the retry, or a fast host would wait for a slow one.
    if caller.failed.host is host and caller.failed.at > host.last_right_code and sound - {host}:
        return False
    # A crash breaks off every call in flight, so those who may have caused it are tried apart.
    others = [other for other in host.calls if other.outages] if caller.outages else []
    return not others or (host.health.works and all(each.crashes < 2 for each in (caller, *others)))


def _drawbacks(host: Host, caller: Caller, sound: set[Host]) -> tuple[int, ...]:
    """Return what speaks against this pair, weightiest first. Among equals, the earliest caller wins."""
    # Whether a host is at fault shows best on the callers that have not met its trouble.
    outages = 0 if host.health.works else caller.outages
    no_code = caller.failed.without_code and caller.failed.at > host.last_code
    is_retry_here = caller.failed.host is host and len(sound) > 1
    group, think = host.cached
    other_level = caller.group is group and caller.think != think
    return outages, no_code, is_retry_here, caller.group is not group, other_level, _has_other_host(host, caller)


def _has_other_host(host: Host, caller: Caller) -> bool:
    owner = caller.group.host
    if owner is None or owner.health.is_paused:
        return False
    return owner not in {host, caller.failed.host} and caller.group is not host.cached[0]
