"""Chooses today's problems: due reviews, then new ones. Showing them is the queue screen's job."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date

from lcgen.languages import LANGUAGES
from lcgen.practice.catalogue import USUAL_LANGUAGE, Catalogue
from lcgen.practice.history import History, ProblemKey, Repetition
from lcgen.practice.options import PracticeOptions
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
    """Which flag shortened it, if one did."""


def build_queue(
    catalogue: Catalogue, history: History, options: PracticeOptions, today: date, topics: Set[str]
) -> Queue:
    """Return the queue, among problems with any of `topics`. What was graded today counts against the limits."""
    cards, repetitions, holds = history.cards(), history.repetitions(), history.holds()

    def on_offer(keys: Iterable[ProblemKey]) -> Iterator[Problem]:
        problems = filter(None, map(catalogue.by_id.get, (key for key in keys if key not in holds)))
        return (each for each in problems if not topics or topics & set(each.topics))

    done = sum(each.time.date() == today for earlier in repetitions.values() for each in earlier)
    room = max(0, options.limit - done)
    room_for_new = max(0, options.new - sum(earlier[0].time.date() == today for earlier in repetitions.values()))
    due_keys = sorted((key for key, card in cards.items() if card.due <= today), key=lambda key: cards[key].due)
    wishes = dict.fromkeys([] if catalogue.study_list else history.wishes())
    new_keys = (key for key in {**wishes, **catalogue.by_id} if key not in cards)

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
    notice = f"Shortened by {' and '.join(flags)}{counted}. Raise {'both' if flags[1:] else 'it'} for more."
    entries = (entry_for(each, catalogue, options, today, cards, repetitions) for each in chosen)
    return Queue(tuple(entries), notice if flags else "")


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
