"""Chooses today's problems: due reviews, then new ones. Showing them is the queue screen's job."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date

from lcgen.languages import LANGUAGES
from lcgen.practice.catalogue import USUAL_LANGUAGE, Catalogue
from lcgen.practice.history import History, ProblemKey, Repetition
from lcgen.practice.options import PracticeOptions
from lcgen.practice.planning import PlanStatus, plan_status
from lcgen.practice.schedule import Card
from lcgen.problems.problem import Problem


@dataclass(frozen=True)
class QueueEntry:
    """A problem to practise, and in which language."""

    problem: Problem
    language: str
    days_overdue: int | None
    """None for a new problem."""


@dataclass(frozen=True)
class Queue:
    """What is left of today."""

    entries: tuple[QueueEntry, ...]
    notice: str
    """Where the user's plan stands, and which flag shortened it, if one did."""


def build_queue(
    catalogue: Catalogue, history: History, options: PracticeOptions, today: date, topics: Set[str]
) -> Queue:
    """Return the queue, among problems with any of `topics`. What was graded today counts against the limits.

    Under a plan, new problems come from its list, and its pace stands in for the limits that `options` do not name.
    """
    cards, repetitions, holds = history.cards(), history.repetitions(), history.holds()

    def on_offer(keys: Iterable[ProblemKey]) -> Iterator[Problem]:
        problems = filter(None, map(catalogue.by_id.get, (key for key in keys if key not in holds)))
        return (each for each in problems if not topics or topics & set(each.topics))

    status = _followed(catalogue, history, today)
    if status and status.pace:
        # With the list done, problems that the user adds still need room.
        paced = {"limit": status.plan.limit, "new": status.pace.new if status.unseen else options.new}
        options = options.model_copy(update=paced | options.model_dump(exclude_unset=True))
    done, done_new = history.done_on(today)
    room, room_for_new = max(0, options.limit - done), max(0, options.new - done_new)
    due_keys = sorted((key for key, card in cards.items() if card.due <= today), key=lambda key: cards[key].due)
    wishes = dict.fromkeys([] if catalogue.study_list else history.wishes())
    listed = [each.frontend_id for each in status.unseen] if status else []
    others = catalogue.by_id if topics or not status else ()
    new_keys = (key for key in dict.fromkeys([*wishes, *listed, *others]) if key not in cards)

    def is_wanted(problem: Problem) -> bool:
        # SQL or JavaScript would mean a download, so it comes unasked only where the library shows that it runs.
        is_usual = (options.lang or USUAL_LANGUAGE) in problem.starters
        return is_usual or problem.frontend_id in wishes or bool(topics or catalogue.passed(problem))

    # One more than fits, to tell whether a flag left anything out.
    due = list(itertools.islice(on_offer(due_keys), room + 1))
    new = list(itertools.islice(filter(is_wanted, on_offer(new_keys)), min(room, room_for_new) + 1))
    chosen = [*due, *new[:room_for_new]][:room]
    flags = []
    if len(chosen) == room and len(due) + len(new) > room:
        flags.append(f"--limit {options.limit}")
    if len(new) > room_for_new and len(due) + room_for_new <= room:
        flags.append(f"--new {options.new}")
    counted = f", counting the {done} done today" if done else ""
    shortened = f"Shortened by {' and '.join(flags)}{counted}. Raise {'both' if flags[1:] else 'it'} for more."
    entries = (entry_for(each, catalogue, options, today, cards, repetitions) for each in chosen)
    notices = [status.summary if status else "", shortened if flags else ""]
    return Queue(tuple(entries), "\n".join(filter(None, notices)))


def _followed(catalogue: Catalogue, history: History, today: date) -> PlanStatus | None:
    """The plan has no say while the user keeps to another list."""
    plan = history.plan()
    if not plan or (catalogue.study_list and catalogue.study_list.name != plan.study_list):
        return None
    return plan_status(catalogue, history, today, plan)


def entry_for(
    problem: Problem,
    catalogue: Catalogue,
    options: PracticeOptions,
    today: date,
    cards: Mapping[ProblemKey, Card],
    repetitions: Mapping[ProblemKey, Sequence[Repetition]],
) -> QueueEntry:
    """Return a problem of the catalogue in the language that is named, else the last one used for it, else Python."""
    used = [each.language for each in reversed(repetitions.get(problem.frontend_id, []))]
    language = next((key for key in (options.lang, *used, USUAL_LANGUAGE) if key and key in problem.starters), None)
    language = language or next(key for key in (*catalogue.passed(problem), *problem.starters) if key in LANGUAGES)
    card = cards.get(problem.frontend_id)
    return QueueEntry(problem, language, (today - card.due).days if card else None)
