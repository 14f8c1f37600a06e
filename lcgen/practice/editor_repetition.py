"""A repetition in the terminal: the editor, then the grade screen. What a repetition is and does is in `repetition`."""

import sys
from datetime import datetime
from functools import partial

from lcgen.practice.editor import edit
from lcgen.practice.editor_choice import editor_command
from lcgen.practice.preparation import prepare_language
from lcgen.practice.queue import QueueEntry
from lcgen.practice.repetition import PracticeSetup, open_repetition
from lcgen.practice.schedule import Grade
from lcgen.practice.screens.grade import GradeApp
from lcgen.terminal import unfiltered


def repeat(entry: QueueEntry, setup: PracticeSetup) -> str:
    """Take the user through a repetition, and return a line on how it ended. On LcgenError, their code is kept."""
    command = editor_command()
    prepare_language(entry.language, setup.sandboxed, setup.options.fetch)
    with open_repetition(entry, setup, partial(print, flush=True)) as repetition:
        coach, assistant = repetition.coach, repetition.assistant
        while True:
            edit(assistant, command)
            print("Running the cases...", end="\r", file=unfiltered(sys.stdout), flush=True)
            outcome = coach.test()
            # One moment for the previews and the record, so that they agree across midnight.
            now, since = datetime.now().astimezone(), coach.since_last_time(outcome)
            title = entry.problem.title
            screen = GradeApp(title, outcome, since, repetition.card, now.date(), repetition.review, assistant)
            print("\x1b[K", end="", file=unfiltered(sys.stdout), flush=True)
            choice = screen.run()
            if isinstance(choice, Grade):
                return repetition.record(choice, screen.outcome, screen.review, now)
            if choice == "reset":
                repetition.reset()
            elif choice != "edit":
                return repetition.leave()
