"""The user's changes to the queue, each with the line that reports it. Commands and the queue screen both use them."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from lcgen.practice.history import History, Hold
from lcgen.practice.schedule import Card
from lcgen.problems.problem import Problem


def add(history: History, problems: Sequence[Problem]) -> list[str]:
    """Put problems first among the new ones, in this order."""
    cards, added = history.cards(), set(history.wishes())
    history.wish(_ids(problems))
    return [
        f"{each.slug}: already scheduled, for {cards[each.frontend_id].due}"
        if each.frontend_id in cards
        else f"{each.slug}: {'moved first' if each.frontend_id in added else 'added'}"
        for each in problems
    ]


def remove(history: History, problems: Sequence[Problem]) -> list[str]:
    """Take problems out of the queue, and forget their schedule."""
    history.hold(_ids(problems), Hold.REMOVED)
    return [f"{each.slug}: removed. To start it afresh, run: lcgen practice add {each.slug}" for each in problems]


def suspend(history: History, problems: Sequence[Problem]) -> list[str]:
    """Keep problems out of the queue, with their schedule as it is."""
    history.hold(_ids(problems), Hold.SUSPENDED)
    return [f"{each.slug}: suspended. To bring it back, run: lcgen practice resume {each.slug}" for each in problems]


def resume(history: History, problems: Sequence[Problem]) -> list[str]:
    """Let problems into the queue again."""
    holds = history.holds()
    history.release(_ids(problems))
    return [f"{each.slug}: {'resumed' if each.frontend_id in holds else 'was not suspended'}" for each in problems]


def skip(history: History, problems: Sequence[Problem]) -> list[str]:
    """Schedule problems that the user knows already weeks ahead, with no repetition."""
    cards, skipped = history.cards(), {}
    load = Counter(card.due for card in cards.values())
    for number in _ids(problems):
        skipped[number] = cards.get(number, Card()).skipped(date.today(), load)
        load[skipped[number].due] += 1
    history.schedule(skipped)
    sooner = "To open it sooner, run: lcgen practice"
    return [f"{each.slug}: skipped to {skipped[each.frontend_id].due}. {sooner} {each.slug}" for each in problems]


def undo(history: History) -> str:
    """Take back the last grade. Its code becomes the problem's draft, so that it can be graded again."""
    from lcgen.practice.workspace import restore_draft  # The queue opens sooner without it.

    names = history.names()
    with history.undoing() as last:
        name = names.get(last.problem, str(last.problem))
        whereabouts = restore_draft(last, name)
    card = history.cards().get(last.problem)
    state = f"It is due on {card.due}." if card else "It is not scheduled."
    return f"Took back the grade {last.grade} of {name} from {last.time.date()}. {state} {whereabouts}"


def _ids(problems: Sequence[Problem]) -> list[int]:
    return [problem.frontend_id for problem in problems]
