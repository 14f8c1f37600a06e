"""A mock interview in the terminal: the user's editor for each problem, the report, then the grades.

What an interview is and does is in `mock`.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from lcgen.errors import LcgenError
from lcgen.practice.consent import agrees
from lcgen.practice.editor import edit
from lcgen.practice.editor_choice import Editor, chosen_editor
from lcgen.practice.editor_repetition import grade
from lcgen.practice.effort import clock_time
from lcgen.practice.mock import MockInterview, open_mock, report
from lcgen.practice.preparation import prepare_language
from lcgen.practice.queue import QueueEntry
from lcgen.practice.repetition import PracticeSetup
from lcgen.progress import counted


def interview(entries: Sequence[QueueEntry], setup: PracticeSetup, minutes: int) -> None:
    """Take the user through it. On LcgenError, their code is kept."""
    editor = chosen_editor(setup.options.editor)
    prepare_language(entries[0].language, setup.sandboxed, setup.options.fetch)
    end = datetime.now() + timedelta(minutes=minutes)
    print(
        f"{counted(len(entries), 'unseen problem')} in {counted(minutes, 'minute')}: begun now, it ends at {end:%H:%M}."
    )
    if not agrees("Until then a save runs only the examples, and there is no help. Begin?"):
        return
    with open_mock(entries, setup, minutes, partial(print, flush=True)) as mock:
        _solve(mock, editor)
        print(f"\n{'The time is up. ' if mock.seconds_left <= 0 else ''}Running all the cases...", flush=True)
        results = mock.finish()
        print(f"\n{report(results)}\n")
        wanted = any(each.outcome for each in results) and agrees("See the details, and grade them for your schedule?")
        for result in results:
            ending = grade(result.repetition, editor) if wanted and result.outcome else result.repetition.leave()
            print(ending if ending.startswith(title := result.repetition.problem.title) else f"{title}: {ending}")


def _solve(mock: MockInterview, editor: Editor) -> None:
    place: int | None = 0
    while place is not None and mock.seconds_left > 0:
        try:
            edit(mock.repetitions[place].assistant, editor, mock.deadline)
        except LcgenError as error:  # The clock goes on, and so may the user.
            print(error)
        place = _next_place(mock, place) if mock.seconds_left > 0 else None


def _next_place(mock: MockInterview, last: int) -> int | None:
    """None to end the interview."""
    print(f"\n{clock_time(int(mock.seconds_left))} left.")
    places: dict[str, int | None] = {"e": None}
    for place, repetition in enumerate(mock.repetitions):
        state = "Not begun" if repetition.workspace.is_untouched else repetition.coach.test().text.partition("\n")[0]
        print(f"  {place + 1}. {repetition.problem.title}: {state}")
        places[str(place + 1)] = place
    usual = str(last + 2) if str(last + 2) in places else "e"
    answer = ""
    while answer not in places:
        try:
            answer = input(f"Open a problem by its number, or end with e [{usual}]: ").strip().lower() or usual
        except EOFError:
            return None
    return places[answer]
