"""Finds how many calls at once a host gains from, where the server does not tell. It has no clock, and makes no call.

A search doubles the calls for as long as that pays, and settles on the best number that it saw. It is repeated at
growing intervals, since replies get longer and servers are restarted.
"""

from lcgen.generation.hosts.throughput import Glance, Throughput, ThroughputMeter

MOST_CALLS = 128
FIRST_INTERVAL, LONGEST_INTERVAL = 30.0, 1800.0
_GAIN, _LOSS = 1.05, 0.85
_FURTHEST = 4
"""Times the best number so far. One doubling that gains nothing may be noise."""


class Tuner:
    """One host's number of calls. Use it only while the line is held still."""

    def __init__(self) -> None:
        self.calls = 1
        self.best: Throughput | None = None
        """What the last search settled on."""
        self.only_queues = False
        """Whether that search ended because further calls only waited, and no other has begun."""
        self.most_streaming = 0
        """Since the latest search began."""
        self._ceiling, self._short_at = MOST_CALLS, 0
        self._search: list[Throughput] = []
        self._meter: ThroughputMeter | None = ThroughputMeter(self.calls)
        self._interval, self._until_search = FIRST_INTERVAL, 0.0

    def observe(self, glance: Glance, in_flight: int) -> None:
        """Take in what a working host has done since the last look, and perhaps change `calls`."""
        self.most_streaming = max(self.most_streaming, glance.streaming)
        if self._meter is None:
            self._until_search -= glance.seconds
            if self._until_search <= 0:
                # Starting lower lets the number fall too, where no queue bounds it. Noise would else only raise it.
                self._try(self.calls if self.only_queues else max(1, self.calls // 2))
                self.only_queues, self.most_streaming = False, 0
        elif in_flight == self.calls and (measured := self._meter.add(glance)):
            self._go_on(measured)

    def refused(self, others: int) -> None:
        """Note that the host had no room for a call beside so many others."""
        self._settle(min(self.calls, others))

    def ran_short(self) -> None:
        """Note that the host has broken down, or that a reply took too long, perhaps for all the calls beside it."""
        if self._search:
            if self.calls == self._short_at:  # Once may be chance. Twice, and that number is not tried again.
                self._ceiling = self._search[-1].calls
            self._short_at = self.calls
        self.only_queues = False
        self._settle(max(1, self.calls // 2))
        self.search_soon()

    def search_soon(self) -> None:
        """Start the intervals between searches anew."""
        self._until_search, self._interval = min(self._until_search, FIRST_INTERVAL), FIRST_INTERVAL

    def _go_on(self, latest: Throughput) -> None:
        only_queues = bool(self._search) and latest.only_queues_more_than(self._search[-1])
        if not only_queues:
            self._search.append(latest)
        best, *others = self._search
        for each in others:
            best = each if each.tokens_a_second >= _GAIN * best.tokens_a_second else best
        has_fallen = latest.tokens_a_second < _LOSS * best.tokens_a_second
        if only_queues or has_fallen or latest.calls >= min(_FURTHEST * best.calls, self._ceiling):
            self.best, self.only_queues = best, only_queues
            self._settle(min(best.calls, self.most_streaming) if latest.served else best.calls)
        else:
            self._try(min(2 * latest.calls, self._ceiling))

    def _try(self, calls: int) -> None:
        self.calls, self._meter = calls, ThroughputMeter(calls)

    def _settle(self, calls: int) -> None:
        if self._meter:
            self._until_search, self._interval = self._interval, min(2 * self._interval, LONGEST_INTERVAL)
        self.calls, self._meter, self._search = calls, None, []
