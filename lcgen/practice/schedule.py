"""SM-2: when a problem is due again after a grade. Knows no clock and stores nothing."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

_LOWEST_EASE = 130
# A century: further `easy` grades would run off the calendar.
_LONGEST_INTERVAL = 36_500
# About where three `good` grades lead, with room to spread a whole list that is skipped at once.
_SKIPPED_DAYS, _SKIPPED_SPREAD = 21, 21


class Grade(StrEnum):
    """How a repetition went, worst first."""

    AGAIN = "again"
    HARD = "hard"
    GOOD = "good"
    EASY = "easy"


_QUALITY = {Grade.HARD: 3, Grade.GOOD: 4, Grade.EASY: 5}


@dataclass(frozen=True)
class Card:
    """Where a problem stands in the schedule."""

    due: date = date.min
    interval: int = 0
    """Days."""
    ease: int = 250
    """SM-2's E-Factor in hundredths, in which its arithmetic is exact."""
    streak: int = 0
    """Repetitions since the last `again`, less the early ones."""

    def after(self, grade: Grade, today: date) -> "Card":
        """Return the card as this grade leaves it. Before it is due, it earns only what the days that passed show."""
        full = self.after_full_interval(grade, today)
        if grade is Grade.AGAIN or today >= self.due:
            return full
        remaining = min((self.due - today).days, self.interval)
        elapsed = self.interval - remaining
        # Recalling it starts its interval anew, but one that was hard is not put off for that alone.
        interval = max(remaining if grade is Grade.HARD else self.interval, self._grown(elapsed))
        ease = self.ease + round((full.ease - self.ease) * elapsed / self.interval)
        return Card(today + timedelta(interval), interval, ease, self.streak)

    def after_full_interval(self, grade: Grade, today: date) -> "Card":
        """Return the card as this grade leaves it, if it is due."""
        if grade is Grade.AGAIN:
            return Card(today + timedelta(1), 1, self.ease, 0)
        interval = {0: 1, 1: 6}.get(self.streak, self._grown(self.interval))
        shortfall = 5 - _QUALITY[grade]
        ease = max(_LOWEST_EASE, self.ease + 10 - shortfall * (8 + 2 * shortfall))
        return Card(today + timedelta(interval), interval, ease, self.streak + 1)

    def skipped(self, today: date, load: Counter[date]) -> "Card":
        """Return the card of a problem that the user knows: weeks further off, on the day with the least `load`."""
        soonest = max(_SKIPPED_DAYS, self._grown(self.interval))
        interval = min(range(soonest, soonest + _SKIPPED_SPREAD), key=lambda days: load[today + timedelta(days)])
        return Card(today + timedelta(interval), interval, self.ease, max(self.streak, 2))

    def _grown(self, days: int) -> int:
        return min(-(-days * self.ease // 100), _LONGEST_INTERVAL)
