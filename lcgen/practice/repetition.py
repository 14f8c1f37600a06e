"""One repetition, from the editor to the grade. It is the only code that records one."""

import sys
from datetime import datetime
from pathlib import Path

from lcgen.cases.bundle import bundled
from lcgen.cases.suites import suite_for
from lcgen.errors import LcgenError
from lcgen.judge.judge import Judge
from lcgen.model.client import Client
from lcgen.model.hosts import host_urls
from lcgen.model.keys import practice_key
from lcgen.oracles.references import References
from lcgen.practice.assistant import Assistant
from lcgen.practice.catalogue import Catalogue
from lcgen.practice.coach import Coach
from lcgen.practice.drafts import about_set_aside
from lcgen.practice.editor import edit
from lcgen.practice.editor_choice import editor_command
from lcgen.practice.history import History, Repetition
from lcgen.practice.options import PracticeOptions
from lcgen.practice.overrides import Overrides
from lcgen.practice.preparation import prepare_language
from lcgen.practice.queue import QueueEntry
from lcgen.practice.review import Review, unavailable
from lcgen.practice.schedule import Card, Grade
from lcgen.practice.screens.grade import GradeApp
from lcgen.practice.workspace import opened
from lcgen.settings import CaseOptions
from lcgen.terminal import unfiltered


def repeat(
    entry: QueueEntry,
    catalogue: Catalogue,
    history: History,
    options: PracticeOptions,
    sandboxed: bool,
    cases: CaseOptions,
) -> str:
    """Take the user through a repetition, and return a line on how it ended. On LcgenError, their code is kept."""
    problem, command = entry.problem, editor_command()
    last = next(reversed(history.repetitions().get(problem.frontend_id, [])), None)
    overrides = Overrides(problem, history.slugs_of(problem.frontend_id))
    url = host_urls([options.host] if options.host else [])[0]
    key = practice_key(url)
    references = References(cases.references, catalogue.dataset)
    prepare_language(entry.language, sandboxed, options.fetch)
    with opened(problem, entry.language) as workspace, Judge(sandboxed) as judge, Client(url, key) as client:
        # References would answer the very inputs of a bundled set, while the user waits.
        shipped = bundled(problem, suite_for(problem))
        if not (shipped and shipped.size) and references.is_due(catalogue.library, judge, problem):
            print("Building cases from your references...", flush=True)
            references.update(catalogue.library, judge, problem)
        coach = Coach(
            problem, workspace, catalogue, judge, client, options, last, cases.examples_only, references, overrides
        )
        try:
            repetition, aside = _edit_and_grade(Assistant(coach), command, history)
        finally:
            coach.dismiss()
        if repetition:
            ending = f"{problem.title}: {repetition.grade}. It is due again on {history.record(repetition).due}."
            aside += workspace.close(recorded=repetition.code)
        elif workspace.is_untouched:
            ending = "Nothing was recorded."
            workspace.close(recorded="")
        else:
            ending = "Nothing was recorded. Your code is kept for next time."
    return ending + about_set_aside(aside)


def _edit_and_grade(assistant: Assistant, command: list[str], history: History) -> tuple[Repetition | None, list[Path]]:
    """Return the repetition, unless the user gave no grade, and the code that they set aside."""
    coach, problem, aside = assistant.coach, assistant.coach.problem, []
    while True:
        edit(assistant, command)
        print("Running the cases...", end="\r", file=unfiltered(sys.stdout), flush=True)
        outcome = coach.test()
        # One moment for the previews and the record, so that they agree across midnight.
        now, card = datetime.now().astimezone(), history.cards().get(problem.frontend_id, Card())
        since = coach.since_last_time(outcome)
        screen = GradeApp(problem.title, outcome, since, card, now.date(), lambda: _review(coach), assistant)
        print("\x1b[K", end="", file=unfiltered(sys.stdout), flush=True)
        choice = screen.run()
        if choice == "reset":
            aside += coach.workspace.replace(problem.starters[coach.workspace.language])
            coach.write(coach.workspace.results, f"This is the starter.{about_set_aside(aside)}\n")
        elif choice != "edit":
            break
    if not isinstance(choice, Grade):
        return None, aside
    judgement, review = screen.outcome.judgement, screen.review.text if screen.review and screen.review.grade else ""
    results = (judgement.cases_passed, judgement.cases_total, coach.saves, screen.outcome.code, review)
    return Repetition(problem.frontend_id, now, coach.workspace.language, choice, *results, coach.tally.effort), aside


def _review(coach: Coach) -> Review:
    try:
        return coach.review()
    except LcgenError as error:
        return unavailable(str(error))
