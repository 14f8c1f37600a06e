"""Renders the text of each of the site's files. Which of them need writing is the build's decision."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import quote

from lcgen.languages import LANGUAGES
from lcgen.problems.problem import Difficulty
from lcgen.problems.study_lists import study_lists
from lcgen.publish.site.catalog import ListedProblem, ListedSolution, count_verdicts
from lcgen.publish.site.growth_plot import growth_plot
from lcgen.publish.site.highlight import highlighted
from lcgen.publish.speed_bands import SpeedBand
from lcgen.publish.templating import base_stylesheet, templates
from lcgen.publish.wording import SOURCE_NAMES, in_words
from lcgen.verdicts import Source, Usage, Verdict, describe_sources

INDEX_FORMAT_VERSION = 1
_PACKAGE = "lcgen.publish.site"
_MEANINGS = {
    Verdict.PASSED: "Ran and gave a right answer on every case. Only LeetCode can say that it is accepted.",
    Verdict.COMPILED: "Builds, but the problem has no case that can be run or decided here.",
    Verdict.UNCHECKED: "Has not been built or run.",
    Verdict.FAILED: "Does not build, or gets a case wrong.",
    Verdict.DISPUTED: "Is right but slow, or differs from a majority or a single reference, which can be wrong.",
}
_SPEEDS = {
    SpeedBand.FAST: "Near the best known growth",
    SpeedBand.BEHIND: "Steeper, but not slow",
    SpeedBand.SLOW: "Slow",
    SpeedBand.UNRATED: "Growth not measured",
}


class Neighbour(NamedTuple):
    """All that a page needs to link to another."""

    frontend_id: int
    title: str
    page: str


@dataclass(frozen=True)
class ProblemPage:
    """Everything that one problem's page depends on."""

    site_title: str
    entry: ListedProblem
    previous: Neighbour | None
    next: Neighbour | None


def problem_pages(entries: Sequence[ListedProblem], site_title: str) -> list[ProblemPage]:
    """Return a page for each entry, linked in their order."""
    links = [None, *(Neighbour(entry.frontend_id, entry.title, entry.page) for entry in entries), None]
    return [ProblemPage(site_title, entry, links[place], links[place + 2]) for place, entry in enumerate(entries)]


def problem_html(page: ProblemPage, stamp: str) -> str:
    """Return one problem's page."""
    values = {"page": page, "entry": page.entry, "plot": growth_plot(page.entry.solutions), "highlighted": highlighted}
    return _render("problem.html", stamp, root="../", site_title=page.site_title, **values)


def index_html(entries: Sequence[ListedProblem], site_title: str, stamp: str) -> str:
    """Return the index. Its data is inside it, since a page opened from disk may not fetch a file."""
    languages = sorted({solution.language for entry in entries for solution in entry.solutions}, key=_display_name)
    solutions = [solution for entry in entries for solution in entry.solutions]
    sources = {solution.source for solution in solutions}
    growths = sorted({in_words(solution.growth) for solution in solutions if solution.growth is not None})
    lists = {place.name for entry in entries for place in entry.lists}
    return _render(
        "index.html",
        stamp,
        root="",
        site_title=site_title,
        entries=entries,
        keys=languages,
        difficulties=list(Difficulty),
        counts=count_verdicts(entries),
        thin=sum(solution.is_thin for solution in solutions),
        sources=[source for source in Source if source in sources],
        speeds=_SPEEDS,
        lists=[name for name in study_lists() if name in lists],
        data={
            "languages": languages,
            "verdicts": list(Verdict),
            "sources": list(Source),
            "sourceNames": SOURCE_NAMES,
            "speeds": list(SpeedBand),
            "growths": growths,
            "rows": [_index_row(entry, languages, growths) for entry in entries],
        },
    )


def _index_row(entry: ListedProblem, languages: list[str], growths: list[str]) -> tuple[object, ...]:
    """A full library has 50,000 solutions, so each is a short list, with places in the index's tables for words."""
    solutions = [
        (
            languages.index(each.language),
            list(Verdict).index(each.judgement.verdict),
            list(Source).index(each.source) if each.source else -1,
            list(SpeedBand).index(each.speed),
            each.judgement.cases_total,
            *([] if each.growth is None else [growths.index(in_words(each.growth))]),
        )
        for each in entry.solutions
    ]
    return entry.frontend_id, entry.title, entry.difficulty, entry.topics, quote(entry.page), entry.lists, solutions


def index_json(entries: Sequence[ListedProblem], stamp: str) -> str:
    """Return the index for scripts."""
    problems = [
        {
            "frontend_id": entry.frontend_id,
            "slug": entry.slug,
            "title": entry.title,
            "difficulty": entry.difficulty,
            "topics": entry.topics,
            "page": entry.page,
            "markdown": entry.markdown,
            "leetcode": entry.leetcode,
            "solutions": {solution.language: _solution_json(solution) for solution in entry.solutions},
            "lists": [place.name for place in entry.lists],
        }
        for entry in entries
    ]
    index = {"generator": stamp, "format_version": INDEX_FORMAT_VERSION, "problems": problems}
    return json.dumps(index, separators=(",", ":")) + "\n"


def _solution_json(solution: ListedSolution) -> dict[str, object]:
    judgement = solution.judgement
    return {
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "model": solution.generation and solution.generation.model,
        "mends": solution.mends,
        "saw_languages": solution.shown_to_model,
        "saw_write_up": solution.saw_write_up,
        "cases_passed": judgement.cases_passed,
        "cases_total": judgement.cases_total,
        "source": solution.source,
        "sources": judgement.case_counts,
        **(solution.usage.model_dump() if solution.usage else dict.fromkeys(Usage.model_fields)),
    }


def assets() -> dict[str, str]:
    """Return the stylesheets and scripts, by their path in the site."""
    own = {file.name: file for file in files(_PACKAGE).joinpath("assets").iterdir() if file.name[0] != "."}
    texts = {"base.css": base_stylesheet()} | {name: own[name].read_text(encoding="utf-8") for name in sorted(own)}
    return {f"assets/{name}": text for name, text in texts.items()}


def _display_name(language: str) -> str:
    return LANGUAGES[language].name.lower()


def _render(template: str, stamp: str, **values: object) -> str:
    shared = {"stamp": stamp, "languages": LANGUAGES, "meanings": _MEANINGS, "describe_sources": describe_sources}
    return templates(_PACKAGE).get_template(template).render(shared | values)
