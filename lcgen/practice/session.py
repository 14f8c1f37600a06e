"""The round of a practice session: queue, editor, grade, and back. Each of those is a file of its own."""

from collections.abc import Callable, Set
from dataclasses import replace
from datetime import date
from functools import partial

from lcgen.errors import LcgenError
from lcgen.practice import control
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.history import History
from lcgen.practice.options import PracticeOptions
from lcgen.practice.queue import Queue, build_queue
from lcgen.practice.screens.queue import QueueApp
from lcgen.settings import CaseOptions


def practise(
    catalogue: Catalogue,
    history: History,
    options: PracticeOptions,
    sandboxed: bool,
    cases: CaseOptions,
    whole_catalogue: Callable[[], Catalogue],
) -> None:
    """Offer the queue until the user quits. `catalogue` needs only the dataset's outline."""

    def queue_for(topics: Set[str]) -> Queue:
        return build_queue(catalogue, history, options, date.today(), topics)

    notice = catalogue.study_list.missing_from(catalogue.dataset) if catalogue.study_list else ""
    screen = QueueApp(queue_for, catalogue.topics, frozenset(), notice, history)
    while entry := screen.run():
        # The judge and the model's client take longer to import than the queue takes to open.
        from lcgen.practice.editor_repetition import repeat
        from lcgen.practice.repetition import PracticeSetup

        before = len(history.in_order())
        try:
            whole = whole_catalogue()
            entry = replace(entry, problem=whole.dataset.problem(entry.problem.frontend_id))
            message = repeat(entry, PracticeSetup(whole, history, options, sandboxed, cases))
        except LcgenError as error:
            message = str(error)
        # One key takes back only the grade that was just given.
        undo = partial(control.undo, history) if len(history.in_order()) > before else None
        screen = QueueApp(queue_for, catalogue.topics, screen.topics, message, history, undo)
