"""The subcommands of `lcgen practice` that show or change the queue and the history. None opens an editor."""

import sys
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

from lcgen.cli.practice_library import DatasetSources, library_with_dataset
from lcgen.errors import LcgenError
from lcgen.library.store import Library
from lcgen.practice import control, planning
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.history import History, StudyPlan
from lcgen.practice.naming import named_problems, slugs_in, study_list_named
from lcgen.practice.renames import open_history
from lcgen.practice.whereabouts import practice_library, remember_library
from lcgen.problems.dataset import load_dataset
from lcgen.problems.outline import load_outline
from lcgen.problems.problem import Problem
from lcgen.settings import LibraryOptions
from lcgen.terminal import unfiltered


def plan(
    study_list: str | None = None,
    /,
    *,
    until: date | None = None,
    limit: Annotated[int | None, Parameter(validator=validators.Number(gte=1, lte=1000))] = None,
    drop: bool = False,
    where: LibraryOptions = LibraryOptions(),
    sources: DatasetSources = DatasetSources(),
) -> None:
    """Follow a study list, at a pace that covers it with its reviews by a date. With no arguments, show the plan.

    Parameters
    ----------
    study_list
        blind-75, neetcode-150 or grind-75. Default: the one that you follow.
    until
        The deadline, as YYYY-MM-DD. Default: the one that you have, if it lies ahead.
    limit
        The most repetitions that you can do on a day, reviews included. Default: as before, or 20.
    drop
        Forget the list and its deadline.
    """
    if drop and (study_list or until):
        raise LcgenError("--drop forgets the plan, and takes neither a list nor --until. Give one or the other.")
    if drop:
        print(planning.drop_plan(_history(where)))
        return
    where, today = library_with_dataset(where, sources), date.today()
    catalogue = _catalogue(where)
    history = open_history(catalogue.dataset, catalogue.library)
    if not (study_list or until or limit):
        print(planning.describe_plan(catalogue, history, today))
        return
    if not (before := history.plan() or (study_list and StudyPlan(study_list, None, planning.USUAL_LIMIT))):
        raise LcgenError("Name the list to follow, as in: lcgen practice plan neetcode-150 --until YYYY-MM-DD")
    listed = study_list_named(study_list or before.study_list)
    deadline = until or (before.until if before.has_deadline(today) else None)
    print(planning.set_plan(catalogue, history, today, StudyPlan(listed.name, deadline, limit or before.limit)))


def list_problems(*, where: LibraryOptions = LibraryOptions()) -> None:
    """List every problem: its slug; its due date, `new`, `suspended` or `removed`; and its number of repetitions."""
    catalogue = _catalogue(where)
    history = open_history(catalogue.dataset, catalogue.library)
    cards, repetitions, holds, names = history.cards(), history.repetitions(), history.holds(), history.names()
    keys = dict.fromkeys([*sorted(cards, key=lambda key: cards[key].due), *history.wishes(), *catalogue.by_id])
    width = max((len(names[key]) for key in keys), default=0)
    for key in keys:
        state = holds.get(key) or (cards[key].due if key in cards else "new")
        print(f"{names[key]:<{width}}  {state!s:<10}  {len(repetitions.get(key, ()))}")


def stats(study_list: str | None = None, /, *, where: LibraryOptions = LibraryOptions()) -> None:
    """Show your counts, your progress by study list and topic, your weakest topics and the coming week.

    Parameters
    ----------
    study_list
        The list whose groups are shown. Default: the one that you follow or added.
    """
    from lcgen.practice.stats import PracticeStats

    name = study_list and study_list_named(study_list).name
    catalogue = _catalogue(where)
    history = open_history(catalogue.dataset, catalogue.library)
    print(PracticeStats(catalogue, history, date.today()).text(name))


def topics(*, where: LibraryOptions = LibraryOptions()) -> None:
    """List the topics, each with its number of problems."""
    for topic, count in _catalogue(where).topics():
        print(f"{topic} ({count})")


def add(*slugs: str, list_path: Path | None = None, where: LibraryOptions = LibraryOptions()) -> None:
    """Put problems first among the new ones, in this order. If any is unknown, none is added.

    Parameters
    ----------
    slugs
        Slugs such as two-sum, titles, numbers, ranges, study lists such as blind-75, or files of them.
    list_path
        A file with one slug a line; # starts a comment.
    """
    _change(control.add, (*slugs, *(slugs_in(list_path) if list_path else ())), where)


def skip(*slugs: str, where: LibraryOptions = LibraryOptions()) -> None:
    """Skip problems that you know already. Their next review is three weeks off or more."""
    _change(control.skip, slugs, where)


def remove(*slugs: str, where: LibraryOptions = LibraryOptions()) -> None:
    """Take problems out of the queue and forget their schedule, until you add them again. Their history stays."""
    _change(control.remove, slugs, where)


def suspend(*slugs: str, where: LibraryOptions = LibraryOptions()) -> None:
    """Keep problems out of the queue until you resume them. Their schedule stays."""
    _change(control.suspend, slugs, where)


def resume(*slugs: str, where: LibraryOptions = LibraryOptions()) -> None:
    """Let suspended problems into the queue again."""
    _change(control.resume, slugs, where)


def undo(*, where: LibraryOptions = LibraryOptions()) -> None:
    """Take back the last grade. The problem then opens with that repetition's code."""
    print(control.undo(_history(where)))


def export(*, csv: bool = False, where: LibraryOptions = LibraryOptions()) -> None:
    """Print the whole history as JSON.

    Parameters
    ----------
    csv
        Print only the repetitions, as CSV.
    """
    from lcgen.practice.export import history_csv, history_json

    # Neither holds a control character but the line ends, and those of CSV have a carriage return.
    unfiltered(sys.stdout).write((history_csv if csv else history_json)(_history(where)))


def _change(
    change: Callable[[History, list[Problem]], list[str]], words: tuple[str, ...], where: LibraryOptions
) -> None:
    where = practice_library(where)
    dataset = load_dataset(where.dataset_path, restored=False)
    if not (problems := named_problems(words, dataset)):
        raise LcgenError("No problem was named. Give a slug such as two-sum, a number, or a list such as blind-75.")
    print(*change(open_history(dataset, Library(where.root)), problems), sep="\n")
    remember_library(where)


def _history(where: LibraryOptions) -> History:
    """For the commands that also work without a dataset, or on a disk that is only read."""
    where = practice_library(where)
    try:
        return open_history(load_outline(where.dataset_path), Library(where.root))
    except LcgenError:
        return History({})


def _catalogue(where: LibraryOptions) -> Catalogue:
    where = practice_library(where)
    return Catalogue(load_outline(where.dataset_path), Library.existing(where.root))
