"""A repetition in the terminal: the editor, then the grade screen. What a repetition is and does is in `repetition`."""

import sys
from datetime import datetime
from functools import partial

from lcgen.practice.editor import edit
from lcgen.practice.editor_choice import Editor, chosen_editor
from lcgen.practice.preparation import prepare_language
from lcgen.practice.queue import QueueEntry
from lcgen.practice.repetition import OpenRepetition, PracticeSetup, open_repetition
from lcgen.practice.schedule import Grade
from lcgen.practice.screens.grade import GradeApp
from lcgen.terminal import unfiltered


def repeat(entry: QueueEntry, setup: PracticeSetup) -> str:
    """Take the user through a repetition, and return a line on how it ended. On LcgenError, their code is kept."""
    editor = chosen_editor(setup.options.editor)
    prepare_language(entry.language, setup.sandboxed, setup.options.fetch)
    with open_repetition(entry, setup, partial(print, flush=True)) as repetition:
        edit(repetition.assistant, editor)
        return grade(repetition, editor)


def grade(repetition: OpenRepetition, editor: Editor) -> str:
    """Show the grade screen, and the editor again as often as the user wants. Returns a line on how it ended."""
    coach, assistant = repetition.coach, repetition.assistant
    while True:
        print("Running the cases...", end="\r", file=unfiltered(sys.stdout), flush=True)
        outcome = coach.test()
        # One moment for the previews and the record, so that they agree across midnight.
        now, since = datetime.now().astimezone(), coach.since_last_time(outcome)
        title = repetition.problem.title
        screen = GradeApp(title, outcome, since, repetition.card, now.date(), repetition.review, assistant)
        print("\x1b[K", end="", file=unfiltered(sys.stdout), flush=True)
        choice = screen.run()
        if isinstance(choice, Grade):
            return repetition.record(choice, screen.outcome, screen.review, now)
        if choice == "reset":
            repetition.reset()
        elif choice != "edit":
            return repetition.leave()
        edit(assistant, editor)
