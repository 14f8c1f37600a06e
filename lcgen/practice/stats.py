"""What `lcgen practice stats` says: counts, progress by list and topic, the weakest topics and the coming week."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from lcgen.practice.catalogue import Catalogue
from lcgen.practice.effort import clock_time
from lcgen.practice.history import History, Hold
from lcgen.practice.schedule import Grade
from lcgen.problems.study_lists import StudyListEntry, study_lists

_BAR_WIDTH = 20
_WEAKEST = 5
_POOR = (Grade.AGAIN, Grade.HARD)
# Of each problem: one that was hard a year ago and has been easy since is no weakness.
_RECENT_GRADES = 3


@dataclass(frozen=True)
class ProgressRow:
    """How far the user is with a study list, one of its groups, or a topic."""

    name: str
    total: int
    practised: int
    known: int
    """Those whose last grade was good or easy, or that were skipped without one."""
    is_group: bool = False

    @property
    def text(self) -> str:
        """A line with a bar."""
        name, total = f"  {self.name}" if self.is_group else self.name, self.total
        bar = ("#" * (_BAR_WIDTH * self.known // total)).ljust(_BAR_WIDTH * self.practised // total, "+")
        return f"  {name:<28}{bar:.<{_BAR_WIDTH}} {self.practised:>4} of {total:<5,}{self.known:>4} known"


class PracticeStats:
    """One reading of the history."""

    def __init__(self, catalogue: Catalogue, history: History, today: date) -> None:
        self._catalogue, self._today = catalogue, today
        self._cards, self._repetitions, self._holds = history.cards(), history.repetitions(), history.holds()
        self._ids = {slug: number for number, slug in history.slug_pairs() if number in catalogue.by_id}
        self._ids |= {problem.known_slug: problem.frontend_id for problem in catalogue}
        self._added = set(history.wishes())
        self._plan = history.plan()
        self._due = [card.due for key, card in self._cards.items() if key not in self._holds]
        self._by_topic: dict[str, list[int]] = {}
        for problem in catalogue:
            for topic in set(problem.topics):
                self._by_topic.setdefault(topic, []).append(problem.frontend_id)

    def text(self, study_list: str | None) -> str:
        """Return every section that has something to say. The groups of `study_list` are shown in any case."""
        sections = {
            "": (f"{name:<18}{count:>9}" for name, count in self.counts().items()),
            "Study lists, practised and known": (each.text for each in self.lists(study_list)),
            "Topics, practised and known": (each.text for each in self.topics()),
            "Weakest topics": (
                f"  {topic:<28}{share} recent grades were again or hard" for topic, share in self.weakest().items()
            ),
            "The coming week": (
                f"  {day:%a} {day}{count:>5}  {'#' * min(count, 50)}".rstrip() for day, count in self.week().items()
            ),
        }
        bodies = {title: "\n".join(lines) for title, lines in sections.items()}
        return "\n\n".join(f"{title}\n{body}".lstrip("\n") for title, body in bodies.items() if body)

    def counts(self) -> dict[str, str]:
        """Return each total under its name."""
        repetitions = [each for earlier in self._repetitions.values() for each in earlier]
        grades = Counter(each.grade for each in repetitions)
        counts = {
            "Problems on offer": len(self._catalogue.by_id),
            "Scheduled": len(self._cards),
            "Due today": sum(due <= self._today for due in self._due),
            "Suspended": sum(kind is Hold.SUSPENDED for kind in self._holds.values()),
            "Repetitions": len(repetitions),
            **{f"  graded {grade}": grades[grade] for grade in Grade},
            "Attempts tested": sum(each.saves for each in repetitions),
        }
        spent = clock_time(sum(each.effort.seconds or 0 for each in repetitions))
        return {name: f"{count:,}" for name, count in counts.items()} | {"Time spent": spent}

    def lists(self, named: str | None) -> list[ProgressRow]:
        """Return each study list, and the groups of the named one or else of the one that the user follows."""
        ids = {name: self._in_dataset(each.entries) for name, each in study_lists().items()}
        # The lists overlap, so without a plan the one that the user follows is the longest that they added whole.
        added = (name for name in ids if ids[name] and {*self._added, *self._holds} >= set(ids[name]))
        followed = named or (self._plan and self._plan.study_list)
        followed = followed or max(added, key=lambda name: len(ids[name]), default=None)
        rows: list[ProgressRow] = []
        for name, each in study_lists().items():
            rows += self._progress(name, ids[name])
            for title, entries in each.groups.items() if name == followed else ():
                rows += (replace(row, is_group=True) for row in self._progress(title, self._in_dataset(entries)))
        return rows

    def topics(self) -> list[ProgressRow]:
        """Return the topics that were practised, the most practised first."""
        counts = {topic: sum(key in self._cards for key in ids) for topic, ids in self._by_topic.items()}
        practised = sorted(filter(counts.get, counts), key=lambda topic: (-counts[topic], topic))
        return [row for topic in practised for row in self._progress(topic, self._by_topic[topic])]

    def weakest(self) -> dict[str, str]:
        """Return the weakest topics, each with how many of its recent grades were poor, such as `2 of 3`."""
        rows = []
        for topic, ids in self._by_topic.items():
            grades = [each.grade for key in ids for each in self._repetitions.get(key, [])[-_RECENT_GRADES:]]
            if poor := sum(grade in _POOR for grade in grades):
                # Two more in the divisor, so that one bad day does not outrank a lasting weakness.
                rows.append((-poor / (len(grades) + 2), topic, f"{poor} of {len(grades)}"))
        return {topic: share for _, topic, share in sorted(rows)[:_WEAKEST]}

    def week(self) -> dict[date, int]:
        """Return the reviews on each of the next seven days; nothing if none is scheduled."""
        counts = Counter(max(due, self._today) for due in self._due)
        return {day: counts[day] for day in (self._today + timedelta(days) for days in range(7) if counts)}

    def _progress(self, name: str, ids: Sequence[int]) -> Iterator[ProgressRow]:
        practised = [key for key in ids if key in self._cards]
        last = (each.grade for key in practised for each in self._repetitions.get(key, [])[-1:])
        known = len(practised) - sum(grade in _POOR for grade in last)
        if ids:
            yield ProgressRow(name, len(ids), len(practised), known)

    def _in_dataset(self, entries: Iterable[StudyListEntry]) -> list[int]:
        return [self._ids[entry.slug] for entry in entries if entry.slug in self._ids]
