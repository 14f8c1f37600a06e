"""The pages around the repetitions: today's queue, all problems, and progress. A repetition's is `problem_routes`."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Request
from fastapi.responses import HTMLResponse

from lcgen.errors import LcgenError
from lcgen.practice import control
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.naming import study_list_named
from lcgen.practice.queue import build_queue
from lcgen.practice.repetition import PracticeSetup
from lcgen.practice.stats import PracticeStats
from lcgen.practice.web.parameters import NamedProblem, Setup
from lcgen.practice.web.rendering import whole_page
from lcgen.problems.problem import Problem
from lcgen.problems.study_lists import study_lists

router = APIRouter()
_MOST_LISTED = 200


@router.get("/")
def today(request: Request, setup: Setup, topic: Annotated[tuple[str, ...], Query()] = ()) -> HTMLResponse:
    """The queue, among the problems with any of these topics."""
    catalogue, day = setup.catalogue, date.today()
    queue = build_queue(catalogue, setup.history, setup.options, day, set(topic))
    missing = catalogue.study_list.missing_from(catalogue.dataset) if catalogue.study_list else ""
    done = [each for each in setup.history.in_order() if each.time.date() == day]
    titles = {each.frontend_id: each.title for each in catalogue.dataset.problems}
    choice = {"topics": catalogue.topics(), "chosen": topic}
    return whole_page(request, "today", 200, queue=queue, missing=missing, done=done, titles=titles, **choice)


@router.get("/problems")
def problems(request: Request, setup: Setup, words: str = "", study_list: str = "") -> HTMLResponse:
    """The problems whose number, title, difficulty or topics have all the words, in a list's groups if one is named."""
    found = [each for each in _all_on_offer(setup) if _has_words(each, words)]
    found.sort(key=lambda each: each.frontend_id)
    groups = {"": found[:_MOST_LISTED]}
    if study_list:
        by_slug = {each.known_slug: each for each in found}
        groups = {
            title: [by_slug[entry.slug] for entry in entries if entry.slug in by_slug]
            for title, entries in study_list_named(study_list).groups.items()
        }
    history, more = setup.history, 0 if study_list else len(found[_MOST_LISTED:])
    state = {"cards": history.cards(), "holds": history.holds(), "repetitions": history.repetitions()}
    choice = {"words": words, "study_list": study_list, "study_lists": study_lists()}
    return whole_page(request, "problems", 200, groups=groups, more=more, **state, **choice)


@router.get("/progress")
def progress(request: Request, setup: Setup) -> HTMLResponse:
    """What `lcgen practice stats` says."""
    return whole_page(request, "progress", stats=PracticeStats(_all_on_offer(setup), setup.history, date.today()))


@router.post("/queue/{name}/{change}")
def change_queue(
    setup: Setup, problem: NamedProblem, change: Literal["add", "skip", "suspend", "resume"]
) -> dict[str, str]:
    """Do what the subcommand of that name does."""
    return {"message": getattr(control, change)(setup.history, [problem])[0]}


@router.post("/undo")
def undo(setup: Setup, count: Annotated[int, Body(embed=True)]) -> dict[str, str]:
    """Take back the last grade, if the history still has `count` repetitions."""
    if len(setup.history.in_order()) != count:
        raise LcgenError("That is no longer the last grade. To take back the last one, run: lcgen practice undo")
    return {"message": control.undo(setup.history)}


def _all_on_offer(setup: PracticeSetup) -> Catalogue:
    return Catalogue(setup.catalogue.dataset, setup.catalogue.library)


def _has_words(problem: Problem, words: str) -> bool:
    text = " ".join([problem.title, problem.slug, problem.difficulty, *problem.topics]).lower()
    return all(word in text or word.rstrip(".") == str(problem.frontend_id) for word in words.lower().split())
