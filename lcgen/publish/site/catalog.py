"""What the site shows of a library, read once into plain values. Renders nothing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self
from urllib.parse import quote

from lcgen.library.order import best_first, standing
from lcgen.library.record import Generation, UnitRecord
from lcgen.library.selection import Chosen
from lcgen.library.store import Library
from lcgen.problems.problem import Difficulty
from lcgen.problems.study_lists import study_lists
from lcgen.publish.privacy import publishable
from lcgen.publish.speed_bands import SpeedBand, speed_band
from lcgen.verdicts import Judgement, Source, Usage, Verdict, main_source


class ListPlace(NamedTuple):
    """Where a study list has a problem. `position` counts from 1."""

    name: str
    group: str
    position: int


@dataclass(frozen=True)
class ListedSolution:
    """A unit that is done. `generation` is None if no record says who wrote this code."""

    language: str
    code: str
    judgement: Judgement
    generation: Generation | None
    usage: Usage | None
    mends: tuple[str, ...]

    @classmethod
    def of(cls, language: str, code: str, record: UnitRecord) -> Self:
        """Take what a record says of the present code. Replaced and rejected code stays behind."""
        return cls(language, code, record.outcome, record.generation, record.usage, record.mends)

    @property
    def shown_to_model(self) -> list[str]:
        """The languages whose solutions its model saw."""
        attempts = self.generation.attempts if self.generation else ()
        return list(dict.fromkeys(each.saw_language for each in attempts if each.saw_language))

    @property
    def saw_write_up(self) -> bool:
        """Whether its model saw the problem's write-up."""
        return bool(self.generation and any(each.saw_write_up for each in self.generation.attempts))

    @property
    def source(self) -> Source | None:
        """Where most of its cases come from, besides the examples. None if no case was run."""
        return main_source(self.judgement.case_counts)

    @property
    def is_thin(self) -> bool:
        """Whether it passed on the examples alone."""
        return self.judgement.verdict is Verdict.PASSED and self.source is Source.EXAMPLE

    @property
    def growth(self) -> float | None:
        """The power of the input's size by which its time grows, if that was measured."""
        return self.usage.growth if self.usage else None

    @property
    def timings(self) -> list[tuple[int, float]]:
        """Each size at which it was timed, rising, with its seconds. Empty unless there are several."""
        sizes, seconds = (self.usage.sizes, self.usage.seconds_by_size) if self.usage else (None, None)
        found = {size: taken for size, taken in zip(sizes or (), seconds or (), strict=False) if size > 0}
        return sorted(found.items()) if len(found) > 1 else []

    @property
    def speed(self) -> SpeedBand:
        """How its growth stands to the best known."""
        return speed_band(self.judgement, self.usage)


@dataclass(frozen=True)
class ListedProblem:
    """A problem that has a solution. It leaves out the statement, which is LeetCode's."""

    frontend_id: int
    slug: str
    name: str
    title: str
    difficulty: Difficulty
    topics: tuple[str, ...]
    markdown: str
    """Its file, from the library's root."""
    solutions: tuple[ListedSolution, ...]
    missing: tuple[str, ...]
    lists: tuple[ListPlace, ...]

    @property
    def ranked(self) -> list[ListedSolution]:
        """Its solutions, best first."""
        by_language = {solution.language: solution for solution in self.solutions}
        return [by_language[key] for key in best_first({key: each.judgement for key, each in by_language.items()})]

    @property
    def best_languages(self) -> list[str]:
        """Those of the best standing. Its page opens on one of them."""
        best = max(standing(solution.judgement) for solution in self.solutions)
        return [solution.language for solution in self.solutions if standing(solution.judgement) is best]

    @property
    def page(self) -> str:
        """Its page, from the site's root."""
        return f"problems/{self.name}.html"

    @property
    def leetcode(self) -> str:
        """The address of its statement."""
        return f"https://leetcode.com/problems/{quote(self.slug, safe='')}/"


def read_entries(library: Library, chosen: Iterable[Chosen], limit: int | None = None) -> list[ListedProblem]:
    """Return, sorted by id, the first `limit` of the chosen problems that have a solution."""
    entries: list[ListedProblem] = []
    root = library.root.resolve()
    for each in chosen:
        if len(entries) == limit:
            break
        problem, units = each.problem, library.units(each.problem)
        solutions = tuple(
            ListedSolution.of(language, unit.code, publishable(unit.record, root))
            for language, unit in units.items()
            if language in each.languages and unit.code is not None
        )
        if solutions:
            entry = ListedProblem(
                frontend_id=problem.frontend_id,
                slug=problem.slug,
                name=problem.name,
                title=problem.title,
                difficulty=problem.difficulty,
                topics=problem.topics,
                markdown=library.path(problem).relative_to(library.root).as_posix(),
                solutions=solutions,
                missing=tuple(language for language in each.languages if units[language].code is None),
                lists=tuple(_places().get(problem.known_slug, ())),
            )
            entries.append(entry)
    return sorted(entries, key=lambda entry: entry.frontend_id)


def count_verdicts(entries: Iterable[ListedProblem]) -> dict[Verdict, int]:
    """Return how many solutions have each verdict that occurs, in the verdicts' order."""
    counts = Counter(solution.judgement.verdict for entry in entries for solution in entry.solutions)
    return {verdict: counts[verdict] for verdict in Verdict if counts[verdict]}


@cache
def _places() -> dict[str, list[ListPlace]]:
    places: dict[str, list[ListPlace]] = {}
    for name, study_list in study_lists().items():
        listed = ((group, entry) for group, entries in study_list.groups.items() for entry in entries)
        for position, (group, entry) in enumerate(listed, 1):
            places.setdefault(entry.slug, []).append(ListPlace(name, group, position))
    return places
