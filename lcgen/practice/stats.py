"""What `lcgen practice stats` says: counts, progress by list and topic, the weakest topics and the coming week."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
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
            "": self._counts(),
            "Study lists, practised and known": self._lists(study_list),
            "Topics, practised and known": self._topics(),
            "Weakest topics": self._weakest(),
            "The coming week": self._week(),
        }
        bodies = {title: "\n".join(lines) for title, lines in sections.items()}
        return "\n\n".join(f"{title}\n{body}".lstrip("\n") for title, body in bodies.items() if body)

    def _counts(self) -> Iterator[str]:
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
        yield from (f"{name:<18}{count:>9,}" for name, count in counts.items())
        yield f"{'Time spent':<18}{clock_time(sum(each.effort.seconds or 0 for each in repetitions)):>9}"

    def _lists(self, named: str | None) -> Iterator[str]:
        ids = {name: self._in_dataset(each.entries) for name, each in study_lists().items()}
        # The lists overlap, so without a plan the one that the user follows is the longest that they added whole.
        added = (name for name in ids if ids[name] and {*self._added, *self._holds} >= set(ids[name]))
        followed = named or (self._plan and self._plan.study_list)
        followed = followed or max(added, key=lambda name: len(ids[name]), default=None)
        for name, each in study_lists().items():
            yield from self._progress(name, ids[name])
            for title, entries in each.groups.items() if name == followed else ():
                yield from self._progress(f"  {title}", self._in_dataset(entries))

    def _topics(self) -> Iterator[str]:
        counts = {topic: sum(key in self._cards for key in ids) for topic, ids in self._by_topic.items()}
        for topic in sorted(filter(counts.get, counts), key=lambda topic: (-counts[topic], topic)):
            yield from self._progress(topic, self._by_topic[topic])

    def _weakest(self) -> Iterator[str]:
        rows = []
        for topic, ids in self._by_topic.items():
            grades = [each.grade for key in ids for each in self._repetitions.get(key, [])[-_RECENT_GRADES:]]
            if poor := sum(grade in _POOR for grade in grades):
                # Two more in the divisor, so that one bad day does not outrank a lasting weakness.
                rows.append((-poor / (len(grades) + 2), topic, f"{poor} of {len(grades)}"))
        for _, topic, share in sorted(rows)[:_WEAKEST]:
            yield f"  {topic:<28}{share} recent grades were again or hard"

    def _week(self) -> Iterator[str]:
        counts = Counter(max(due, self._today) for due in self._due)
        for day in (self._today + timedelta(days) for days in range(7) if counts):
            yield f"  {day:%a} {day}{counts[day]:>5}  {'#' * min(counts[day], 50)}".rstrip()

    def _progress(self, name: str, ids: Sequence[int]) -> Iterator[str]:
        """A problem is known if its last grade was good or easy, or if it was skipped without one."""
        practised = [key for key in ids if key in self._cards]
        last = (each.grade for key in practised for each in self._repetitions.get(key, [])[-1:])
        known = len(practised) - sum(grade in _POOR for grade in last)
        if ids:
            bar = ("#" * (_BAR_WIDTH * known // len(ids))).ljust(_BAR_WIDTH * len(practised) // len(ids), "+")
            yield f"  {name:<28}{bar:.<{_BAR_WIDTH}} {len(practised):>4} of {len(ids):<5,}{known:>4} known"

    def _in_dataset(self, entries: Iterable[StudyListEntry]) -> list[int]:
        return [self._ids[entry.slug] for entry in entries if entry.slug in self._ids]
