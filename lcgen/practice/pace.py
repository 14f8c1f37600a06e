"""How many problems a day cover a study list by a date. It plays the schedule forward, with every grade `good`.

It stores and words nothing: that is `planning`'s job.
"""

import heapq
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from lcgen.practice.schedule import Card, Grade


@dataclass(frozen=True)
class PlannedDay:
    """What is still to do on a day."""

    day: date
    reviews: int
    new: int


@dataclass(frozen=True)
class StudyPace:
    """A number of new problems a day, and the days that follow from it."""

    new: int
    days: tuple[PlannedDay, ...]
    """From today to the first review of the last new problem, or to the deadline if that comes first."""

    @property
    def covered(self) -> int:
        """How many unseen problems it reaches."""
        return sum(each.new for each in self.days)

    @property
    def busiest(self) -> int:
        """The most repetitions on any of its days."""
        return max(each.reviews + each.new for each in self.days)


@dataclass(frozen=True)
class StudyStanding:
    """Where the user is in a study list."""

    today: date
    cards: Sequence[Card]
    """Of all problems whose reviews come, on the list or not."""
    unseen: int
    done_today: int = 0
    new_today: int = 0

    def pace(self, until: date, limit: int) -> StudyPace:
        """Return the gentlest pace that reaches every problem within `limit` repetitions a day, else the fastest.

        The last day is left for reviews, so that every problem has one.
        """
        days = max(1, (until - self.today).days)
        even = -(-(self.unseen + self.new_today) // days)
        for new in range(min(even, limit), min(self.unseen + self.new_today, limit) + 1):
            pace = StudyPace(new, tuple(self._days(until, limit, new)))
            if pace.covered == self.unseen:
                break
        return pace

    def earliest_end(self, limit: int) -> date:
        """Return the first deadline that `limit` repetitions a day can meet."""
        return list(self._days(date.max, limit, limit))[-1].day

    def least_limit(self, until: date) -> int:
        """Return the fewest repetitions a day that meet the deadline."""
        return next(limit for limit in itertools.count(1) if self.pace(until, limit).covered == self.unseen)

    def _days(self, until: date, limit: int, new_a_day: int) -> Iterator[PlannedDay]:
        """As in the queue, due reviews come first, and new problems get the room that is left."""
        order = itertools.count()
        waiting = sorted((card.due, next(order), card) for card in self.cards)
        day, unseen = self.today, self.unseen
        room, room_for_new = max(0, limit - self.done_today), max(0, new_a_day - self.new_today)
        while True:
            due: list[Card] = []
            while waiting and waiting[0][0] <= day and len(due) < room:
                due.append(heapq.heappop(waiting)[-1])
            new = min(unseen, room_for_new, room - len(due)) if day < until or day == self.today else 0
            yield PlannedDay(day, len(due), new)
            if day >= until or not unseen:
                return
            for card in (each.after(Grade.GOOD, day) for each in (*due, *[Card()] * new)):
                heapq.heappush(waiting, (card.due, next(order), card))
            day, unseen, room, room_for_new = day + timedelta(1), unseen - new, limit, new_a_day
